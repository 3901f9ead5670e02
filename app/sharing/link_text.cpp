#include "app/sharing/link_text.hpp"

#include <zlib.h>

#include <charconv>

#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::pair<std::string_view, std::string_view> cut_at(std::string_view text, char mark) {
  const std::size_t at = text.find(mark);
  return {text.substr(0, at), at == std::string_view::npos ? "" : text.substr(at + 1)};
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool is_safe = base64url.find(c) != std::string_view::npos ||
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

/// Regroups bits, such as from bytes of 8 into digits of 6. Leftover bits are padded with zeros
/// when the new groups are smaller, and otherwise dropped.
std::vector<Bytef> regrouped(std::span<const Bytef> groups, int from, int to) {
  std::vector<Bytef> result;
  unsigned bits = 0;
  int count = 0;
  const auto emit = [&](unsigned value) {
    result.push_back(static_cast<Bytef>(value % (1U << to)));
  };
  for (const Bytef group : groups) {
    bits = bits << from | group;
    for (count += from; count >= to; count -= to) emit(bits >> (count - to));
  }
  if (count > 0 && to < from) emit(bits << (to - count));
  return result;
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
  std::vector<Bytef> bytes(size);
  if (compress2(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()),
                static_cast<uLong>(text.size()), Z_DEFAULT_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
  std::string letters;
  for (const Bytef digit : regrouped({bytes.data(), size}, 8, 6)) letters += base64url[digit];
  return letters;
}

std::string unpack(std::string_view letters) {
  // A link at the end of a sentence often takes the full stop or the bracket along.
  letters = letters.substr(0, letters.find_first_not_of(base64url));
  std::vector<Bytef> digits;
  for (const char letter : letters) digits.push_back(static_cast<Bytef>(base64url.find(letter)));
  const std::vector<Bytef> bytes = regrouped(digits, 6, 8);
  std::string text(most_link_bytes, 0);
  uLongf size = most_link_bytes;
  const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size, bytes.data(),
                                static_cast<uLong>(bytes.size()));
  if (status != Z_OK && size == most_link_bytes)
    refuse("it holds more than the limit of {} bytes", with_commas(most_link_bytes));
  if (status != Z_OK) refuse("it is damaged, or its end was cut off. Ask for the whole link");
  text.resize(size);
  return text;
}

}  // namespace backtrack
