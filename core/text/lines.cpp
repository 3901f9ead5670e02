#include "core/text/lines.hpp"

#include <algorithm>

#include "core/text/byte_set.hpp"

namespace backtrack {

std::vector<Line> split_lines(std::string_view text) {
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back({text.substr(0, end), number});
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::string_view trimmed(std::string_view text, std::string_view padding) {
  const ByteSet marks(padding);
  marks.skip(text);
  while (!text.empty() && marks.has(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(separators, end);
  }
  return words;
}

std::vector<std::string_view> split_outside_quotes(std::string_view text,
                                                   std::string_view separators) {
  std::vector<std::string_view> pieces;
  bool inside = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') inside = !inside;
    if (inside || separators.find(text[at]) == std::string_view::npos) continue;
    pieces.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  pieces.push_back(text.substr(start));
  return pieces;
}

std::string quoted_cell(std::string_view cell) {
  std::string text = "\"";
  for (const char c : cell) text.append(c == '"' ? 2 : 1, c);
  return text + '"';
}

bool is_heading(std::string_view line) {
  line = trimmed(line, list_separators);
  return line.size() >= 2 && is_letter(line[0]) && is_letter(line[1]);
}

}  // namespace backtrack
