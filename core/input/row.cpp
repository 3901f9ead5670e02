#include "core/input/row.hpp"

#include <algorithm>

#include "core/text/byte_set.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Moves the text in quotes at the front of `text` to `cell`; `""` stands for one quote.
void unquote(std::string_view& text, std::string& cell) {
  text.remove_prefix(1);
  while (!text.empty()) {
    const bool doubled = text.starts_with("\"\"");
    const char c = text.front();
    text.remove_prefix(doubled ? 2 : 1);
    if (c == '"' && !doubled) return;
    cell += c;
  }
}

/// The place of the colon or equals sign after a name, if the text starts with one.
std::optional<std::size_t> end_of_label(std::string_view text) {
  text = text.substr(0, 81);
  const auto is_in_name = [&](std::size_t at) {
    const char next = at + 1 < text.size() ? text[at + 1] : ' ';
    return text[at] == '@' ? is_letter(next)
                           : text[at] == ':' && is_digit(text[at - 1]) && is_digit(next);
  };
  std::size_t mark = text.find_first_of(":=,;\t@|");
  // "14:00" and "ann@x.org" may be names.
  while (mark > 0 && mark < text.size() && is_in_name(mark))
    mark = text.find_first_of(":=,;\t@|", mark + 1);
  if (mark == 0 || mark >= 80) return std::nullopt;
  const char next = mark + 1 < text.size() ? text[mark + 1] : ' ';
  const bool in_quotes = std::ranges::count(text.substr(0, mark), '"') % 2 != 0;
  const bool in_word = text[mark] != ':' && (text[mark] != '=' || next == '>' || next == '=');
  return in_quotes || in_word ? std::nullopt : std::optional(mark);
}

}  // namespace

std::span<const std::string> Row::filled() const {
  std::size_t count = cells.size();
  while (count > 0 && cells[count - 1].empty()) --count;
  return std::span(cells).first(count);
}

std::optional<Line> Lines::next() {
  // A line of tabs is a row of a spreadsheet, so only spaces count as blank.
  std::size_t start = 0;
  std::size_t at = 0;
  for (; at < rest_.size() && (rest_[at] == ' ' || rest_[at] == '\n'); ++at) {
    if (rest_[at] == ' ') continue;
    start = at + 1;
    ++number_;
  }
  const std::size_t end = std::min(rest_.find('\n', at), rest_.size());
  const Line line{rest_.substr(start, end - start), number_++};
  rest_.remove_prefix(std::min(end + 1, rest_.size()));
  return at < end ? std::optional(line) : std::nullopt;
}

void Lines::skip_to(const char* place) {
  while (!rest_.empty() && rest_.data() <= place) {
    rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size() - 1) + 1);
    ++number_;
  }
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
  const ByteSet marks(separators);
  marks.skip(text);
  const std::string_view word = text.substr(0, marks.run(text, false));
  text.remove_prefix(word.size());
  return word;
}

std::string_view take_piece(std::string_view& text, std::string_view separators) {
  const ByteSet marks(separators);
  std::size_t end = 0;
  for (bool inside = false; end < text.size(); ++end) {
    if (text[end] == '"') inside = !inside;
    if (!inside && marks.has(text[end])) break;
  }
  const std::string_view piece = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return piece;
}

Cells words_of(std::string_view text, std::string_view separators) {
  Cells words;
  while (words.size() <= max_row_cells) {
    const std::string_view word = take_word(text, separators);
    if (word.empty()) break;
    words.emplace_back(word);
  }
  return words;
}

void split_row(std::string_view text, char delimiter, Cells& cells) {
  cells.clear();
  if (delimiter == ' ' || delimiter == '|') text = trimmed(text);
  if (delimiter == '|' && text.starts_with('|')) {
    text.remove_prefix(1);
    if (text.ends_with('|')) text.remove_suffix(1);
  }
  const auto is_blank = [&](char c) { return c == ' ' || (c == '\t' && delimiter != '\t'); };
  const auto is_stop = [&](char c) { return delimiter == ' ' ? is_blank(c) : c == delimiter; };
  while (cells.size() <= max_row_cells) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    std::string& cell = cells.emplace_back();
    const bool quoted = text.starts_with('"');
    if (quoted) unquote(text, cell);
    const std::size_t end = first_index(text, is_stop);
    cell += text.substr(0, end);
    const bool has_lines = contains(cell, '\n');  // Quotes can hold a row open over several lines.
    if (has_lines) std::ranges::replace(cell, '\n', ' ');
    if (quoted || has_lines || (!cell.empty() && is_blank(cell.back())))
      cell = std::string(trimmed(cell));
    if (end == text.size()) return;
    text.remove_prefix(end + 1);
  }
}

Cells split_cells(std::string_view text, char delimiter) {
  Cells cells;
  split_row(text, delimiter, cells);
  return cells;
}

char guess_delimiter(const std::vector<Line>& lines) {
  const auto sample = first_few(lines, 200);
  // The comma comes last: beside any of the others it is a decimal comma.
  for (const char delimiter : {'\t', ';', '|', ','}) {
    const auto rows = std::ranges::count_if(sample, [&](const Line& line) {
      return split_outside_quotes(trimmed(line.text), {&delimiter, 1}).size() > 1;
    });
    if (rows > 0 && 2 * rows >= std::ssize(sample)) return delimiter;
  }
  // A sparse board from a spreadsheet may have one cell in each row, and tabs only around it.
  const auto tabs = [](const Line& line) { return std::ranges::count(line.text, '\t'); };
  const auto is_alike = [&](const Line& line) {
    return tabs(line) == tabs(sample[0]) && !contains(line.text, ' ');
  };
  const auto ends_empty = [](const Line& line) { return line.text.ends_with("\t\t"); };
  return std::ranges::all_of(sample, is_alike) && std::ranges::any_of(sample, ends_empty) ? '\t'
                                                                                          : ' ';
}

std::string_view without_bullet(std::string_view line) {
  const std::string_view text = trimmed(line);
  if (text.size() > 3 && is_letter(text[0]) && text.substr(1, 2) == ") ") return text.substr(3);
  // A sentence after a star is a footnote.
  const bool is_marked = text.starts_with("- ") || (text.starts_with("* ") && contains(text, '-'));
  return is_marked ? text.substr(2) : line;
}

Row with_label(Row row) {
  const std::string_view text = trimmed(row.text, " \t,;");
  const auto mark = row.kind == RowKind::line ? end_of_label(text) : std::nullopt;
  if (!mark) return row;
  row.label = trimmed(text.substr(0, *mark), " \n\"'");
  std::ranges::replace(row.label, '\n', ' ');
  row.text = trimmed(text.substr(*mark + 1), " \t,;");
  split_row(row.text, guess_delimiter({{row.text.substr(0, 1'000)}}), row.cells);
  std::erase(row.cells, "");
  if (row.cells.empty()) row.kind = RowKind::heading;
  return row;
}

std::string key_of(std::string_view name) {
  std::string key = lowercase(name);
  std::erase_if(key, [](char c) { return !is_letter(c); });
  return key;
}

bool is_among(std::string_view key, std::string_view keys) {
  if (key.empty() || contains(key, ' ')) return false;
  for (std::size_t at = 0; (at = keys.find(key, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + key.size();
    if ((at == 0 || keys[at - 1] == ' ') && (end == keys.size() || keys[end] == ' ')) return true;
  }
  return false;
}

}  // namespace backtrack
