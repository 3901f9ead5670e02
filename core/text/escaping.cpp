#include "core/text/escaping.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace backtrack {
namespace {

/// `escape(character)` gives the escape, or nothing to keep it. Control codes become spaces.
std::string escaped(std::string_view text, auto escape) {
  std::string result;
  while (!text.empty()) {
    char32_t character = take_character(text);
    if (is_control(character) || character == 0xfffe || character == 0xffff) character = ' ';
    const std::string written = escape(character);
    if (written.empty()) append_utf8(result, character);
    result += written;
  }
  return result;
}

}  // namespace

std::string xml_text(std::string_view text) {
  return escaped(text, [](char32_t character) {
    return character == '&' ? "&amp;" : character == '<' ? "&lt;" : character == '>' ? "&gt;" : "";
  });
}

std::string dot_text(std::string_view text) {
  return escaped(text, [](char32_t character) {
    if (character == '&') return "&amp;";  // Graphviz decodes entities even in plain labels.
    return character == '"' ? "\\\"" : character == '\\' ? "\\\\" : "";
  });
}

std::string tex_text(std::string_view text) {
  return escaped(text, [](char32_t character) -> std::string {
    const auto code = static_cast<unsigned>(character);
    switch (character) {
      case U'≤': return "$\\le$";
      case U'≥': return "$\\ge$";
      case U'→': return "$\\to$";
      case U'←': return "$\\leftarrow$";
      case U'↑': return "$\\uparrow$";
      case U'↓': return "$\\downarrow$";
      case U'×': return "$\\times$";
      case U'…': return "\\ldots{}";
      case '-': return "-{}";  // Two would join into a dash.
      default: break;
    }
    // The typewriter font has every ASCII sign in its place.
    if (std::u32string_view(U"\\{}$&#^_~%<>|\"`").find(character) != std::u32string_view::npos)
      return fmt::format("{{\\ttfamily\\char{}}}", code);
    const bool is_latin_letter =
        code >= 0xc0 && code <= 0xff &&
        std::u32string_view(U"ÐðÞþ÷").find(character) == std::u32string_view::npos;
    if (code < 0x80 || is_latin_letter) return "";
    std::string itself;
    append_utf8(itself, character);
    return fmt::format("\\Unicode{{{:04X}}}{{{}}}", code, itself);
  });
}

std::string csv_text(std::string_view text) {
  const std::string plain = escaped(text, [](char32_t) { return ""; });
  const bool formula = trimmed(plain).find_first_of("=+-@") == 0;
  return quoted_cell(formula ? "'" + plain : plain);
}

std::string csv_file(std::string table) {
  if (std::ranges::any_of(table, [](char c) { return (c & 0x80) != 0; }))
    table.insert(0, "\xef\xbb\xbf");
  return table;
}

}  // namespace backtrack
