#include "app/sharing/link_text.hpp"

#include <zlib.h>

#include <charconv>

#include "app/files/base64.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::pair<std::string_view, std::string_view> cut_at(std::string_view text, char mark) {
  const std::size_t at = text.find(mark);
  return {text.substr(0, at), at == std::string_view::npos ? "" : text.substr(at + 1)};
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool is_safe = base64url_digits.find(c) != std::string_view::npos ||
                         std::string_view(".,:;").find(c) != std::string_view::npos;
    encoded += is_safe ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '%') {
      const std::string_view pair = text.substr(at + 1, 2);
      if (std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16).ptr != pair.data() + 2)
        refuse("a % must have two hexadecimal digits after it; the sign itself is %25");
      at += 2;
    }
    bytes += static_cast<char>(byte);
  }
  return decode_text(bytes);
}

}  // namespace

Link read_link(std::string_view fragment) {
  if (fragment.size() > longest_link)
    refuse("it is longer than the limit of {} characters", with_commas(longest_link));
  const auto [path, query] = cut_at(fragment, '?');
  const auto [kind, subject] = cut_at(path, '/');
  Link link{percent_decoded(kind), percent_decoded(subject)};
  for (const std::string_view flag : split_words(query, "&")) {
    const auto [name, value] = cut_at(flag, '=');
    link.flags[percent_decoded(name)] = percent_decoded(value);
  }
  return link;
}

std::string write_link(const Link& link) {
  std::string text = link.kind + "/" + percent_encoded(link.subject);
  for (char joint = '?'; const auto& [name, value] : link.flags)
    text += std::exchange(joint, '&') + name + (value.empty() ? "" : "=") + percent_encoded(value);
  return text;
}

std::string pack(std::string_view text) {
  uLongf size = compressBound(static_cast<uLong>(text.size()));
  std::string bytes(size, 0);
  if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size,
                reinterpret_cast<const Bytef*>(text.data()), static_cast<uLong>(text.size()),
                Z_DEFAULT_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
  return to_base64({bytes.data(), size}, base64url_digits);
}

std::string unpack(std::string_view letters) {
  // A link at the end of a sentence often takes the full stop or the bracket along.
  letters = letters.substr(0, letters.find_first_not_of(base64url_digits));
  const std::string bytes = from_base64(letters, base64url_digits);
  std::string text(most_link_bytes, 0);
  uLongf size = most_link_bytes;
  const int status =
      uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()));
  if (status != Z_OK && size == most_link_bytes)
    refuse("it holds more than the limit of {} bytes", with_commas(most_link_bytes));
  if (status != Z_OK) refuse("it is damaged, or its end was cut off. Ask for the whole link");
  text.resize(size);
  return text;
}

}  // namespace backtrack
