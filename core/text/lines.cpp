#include "core/text/lines.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/text/marks.hpp"

namespace backtrack {
namespace {

/// Reads a cell that starts with a quote; `""` inside it stands for one quote.
std::string take_quoted(std::string_view& rest) {
  std::string cell;
  rest.remove_prefix(1);
  while (!rest.empty()) {
    const bool closing = rest.front() == '"' && !rest.starts_with("\"\"");
    if (!closing) cell += rest.front();
    rest.remove_prefix(rest.starts_with("\"\"") ? 2 : 1);
    if (closing) break;
  }
  return cell;
}

}  // namespace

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
  const Marks marks(padding);
  marks.skip(text);
  while (!text.empty() && marks.has(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_comment(std::string_view line) {
  const std::string_view content = trimmed(line);
  const auto begins = [&](std::string_view mark) { return content.starts_with(mark); };
  constexpr std::array spreadsheet_errors{"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"};
  constexpr std::array comment_marks{"#", "%", "//", "```"};
  if (std::ranges::any_of(comment_marks, begins) &&
      std::ranges::none_of(spreadsheet_errors, begins))
    return {};
  // After data, a comment must stand apart, so that names such as "C#" and "Box #2" survive.
  for (const std::string_view mark : {" # ", "\t# ", " // ", "\t// "}) {
    line = line.substr(0, line.find(mark));
  }
  return line;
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

char guess_delimiter(const std::vector<Line>& lines) {
  const auto sample = std::span(lines).first(std::min<std::size_t>(lines.size(), 200));
  // The comma comes last: beside any of the others it is a decimal comma.
  for (const char delimiter : {'\t', ';', '|', ','}) {
    const auto rows = std::ranges::count_if(sample, [&](const Line& line) {
      return split_outside_quotes(trimmed(line.text), {&delimiter, 1}).size() > 1;
    });
    if (rows > 0 && 2 * rows >= std::ssize(sample)) return delimiter;
  }
  return ' ';
}

std::vector<std::string> split_cells(std::string_view row, char delimiter) {
  const std::string_view stops = delimiter == ' ' ? blanks : std::string_view(&delimiter, 1);
  if (delimiter == ' ') row = trimmed(row);
  std::vector<std::string> cells;
  while (true) {
    row.remove_prefix(
        std::min(row.find_first_not_of(delimiter == '\t' ? " " : blanks), row.size()));
    std::string cell = row.starts_with('"') ? take_quoted(row) : std::string();
    const std::size_t end = row.find_first_of(stops);
    cell += row.substr(0, end);
    cells.emplace_back(trimmed(cell));
    if (end == std::string_view::npos) return cells;
    row.remove_prefix(end + 1);
  }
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
