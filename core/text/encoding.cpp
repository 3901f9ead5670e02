#include "core/text/encoding.hpp"

#include <bit>

#include "core/text/conversion.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {
namespace {

constexpr char32_t replacement = 0xfffd;

bool is_surrogate(char32_t c) { return c >= 0xd800 && c < 0xe000; }

/// It works in place, since no character becomes longer.
void normalise(std::string& text) {
  char* out = text.data();
  for (std::string_view rest = text; !rest.empty();) {
    if (rest.starts_with("\r\n")) rest.remove_prefix(1);
    const char* const start = rest.data();
    if (*start == '\n' || (*start >= ' ' && *start < 0x7f)) {
      *out++ = *start;
      rest.remove_prefix(1);
      continue;
    }
    const char32_t c = take_character(rest);
    if (const char32_t normal = normalised(c); normal == c) {
      for (const char* byte = start; byte != rest.data();) *out++ = *byte++;
    } else if (normal != 0) {
      *out++ = static_cast<char>(normal);
    }
  }
  text.resize(static_cast<std::size_t>(out - text.data()));
}

}  // namespace

char32_t normalised(char32_t c) {
  if (c == 0xfeff || c == 0x200b || c == 0x1a) return 0;
  if (c == '\r' || c == '\f' || c == 0x2028) return '\n';
  if (c == 0xa0 || c == 0x202f || c == 0x2009 || c == 0x3000) return ' ';
  if (c == 0x2212) return '-';
  if (c >= U'０' && c <= U'９') return c - U'０' + '0';  // As East Asian keyboards type them.
  if (c == 0x1b || (c >= 0x7f && c < 0xa0)) return '?';
  if (c < ' ' && c != '\t') refuse("this is not a text file; save it as plain text or CSV");
  return c;
}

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

std::vector<std::string> characters_of(std::string_view text) {
  std::vector<std::string> characters;
  while (!text.empty()) append_utf8(characters.emplace_back(), take_character(text));
  return characters;
}

std::string decode_text(std::string_view bytes) {
  // In UTF-16, the first character is a byte-order mark, or has a zero for its high byte.
  const bool is_little = bytes.starts_with("\xff\xfe") || bytes.substr(0, 2).find('\0') == 1;
  const bool is_big = bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
  using enum Encoding;
  const Encoding likeliest = is_little ? utf16_little : is_big ? utf16_big : utf8;
  for (const Encoding encoding : {likeliest, windows_1252, latin_1}) {
    if (auto text = to_utf8(bytes, encoding)) {
      normalise(*text);
      return std::move(*text);
    }
  }
  refuse("this is not a text file; save it as plain text or CSV");
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    append_utf8(shown, is_control(c) && c != '\n' ? U' ' : c);
  }
  return shown;
}

}  // namespace backtrack
