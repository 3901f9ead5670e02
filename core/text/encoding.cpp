#include "core/text/encoding.hpp"

#include <bit>
#include <optional>

#include "core/text/input_error.hpp"

namespace backtrack {
namespace {

constexpr char32_t replacement = 0xfffd;

bool is_surrogate(char32_t c) { return c >= 0xd800 && c < 0xe000; }

/// Collects characters, evening out the ways that editors write line ends and spaces.
class Normaliser {
 public:
  void add(char32_t c) {
    const bool second_half_of_crlf = c == '\n' && after_return_;
    after_return_ = c == '\r';
    const bool invisible = c == 0xfeff || c == 0x200b || c == 0x1a;
    if (second_half_of_crlf || invisible) return;
    if (c == '\r' || c == '\f' || c == 0x2028) c = '\n';
    if (c == 0xa0 || c == 0x202f || c == 0x2009 || c == 0x3000) c = ' ';
    if (c == 0x2212) c = '-';
    if (c < ' ' && c != '\n' && c != '\t' && c != 0x1b) {
      refuse("this is not a text file; save it as plain text or CSV");
    }
    append_utf8(text_, c);
  }
  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  bool after_return_ = false;
};

std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return std::endian::little;
  if (bytes.starts_with("\xfe\xff")) return std::endian::big;
  // Without a mark, ASCII text gives itself away by a zero in every other byte.
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
  return bytes[0] == 0 ? std::endian::big : std::endian::little;
}

void read_utf16(std::string_view bytes, std::endian order, Normaliser& out) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement;
    return static_cast<unsigned char>(bytes[at + high]) * 256U +
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t c = unit(at);
    if (c >= 0xd800 && c < 0xdc00 && unit(at + 2) >= 0xdc00 && is_surrogate(unit(at + 2))) {
      at += 2;
      c = 0x10000 + (c - 0xd800) * 0x400 + (unit(at) - 0xdc00);
    }
    out.add(is_surrogate(c) ? replacement : c);
  }
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const bool real_replacement = bytes.starts_with("\xef\xbf\xbd");
    if (take_character(bytes) == replacement && !real_replacement) return false;
  }
  return true;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
  return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80U] : byte;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const int length = std::countl_one(lead);
  if (length < 2 || length > 4) return replacement;
  char32_t c = lead & (0x7fU >> length);
  for (int i = 1; i < length; ++i) {
    if (text.empty() || (text.front() & 0xc0) != 0x80) return replacement;
    c = c << 6 | (static_cast<unsigned char>(text.front()) & 0x3fU);
    text.remove_prefix(1);
  }
  const char32_t smallest = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  return c < smallest || c > 0x10ffff || is_surrogate(c) ? replacement : c;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int tail = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xff80U >> tail) | character >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) {
    text += static_cast<char>(0x80U | (character >> (6 * i) & 0x3fU));
  }
}

std::string decode_text(std::string_view bytes) {
  Normaliser out;
  if (const auto order = utf16_order(bytes)) {
    read_utf16(bytes, *order, out);
  } else if (is_utf8(bytes)) {
    while (!bytes.empty()) out.add(take_character(bytes));
  } else {
    for (const char byte : bytes) out.add(from_windows_1252(static_cast<unsigned char>(byte)));
  }
  return out.take();
}

}  // namespace backtrack
