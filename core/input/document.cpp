#include "core/input/document.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/input/literal.hpp"
#include "core/input/shape.hpp"
#include "core/input/syntax.hpp"
#include "core/text/input_error.hpp"
#include "core/text/marks.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::size_t sample_size = 200;
constexpr std::size_t longest_sample_line = 20'000;
/// A cell in quotes may run over lines. A stray quote must not swallow the file.
constexpr std::size_t longest_wrapped_row = 2'000;

bool is_blank_row(std::string_view text) { return trimmed(text, " \t,;\"").empty(); }
bool is_filler(std::string_view text) { return Marks(" \t,;\"|-:=+").run(text) == text.size(); }

/// "capacity: 10" says nothing of how the table below it is separated.
bool is_setting(const Line& line) {
  const std::string_view text = trimmed(line.text);
  const std::size_t mark = text.find_last_of(":= ");
  return mark != std::string_view::npos && parse_decimal(text.substr(mark + 1)) &&
         is_letter(text.front()) &&
         text.substr(0, mark).find_first_of("0123456789,;\t|") == std::string_view::npos;
}

/// The length of "1. " or "1) " at the start of the line, or 0.
std::size_t numbering_length(std::string_view line) {
  const std::size_t start = Marks(blanks).run(line);
  const std::size_t end = start + Marks("0123456789").run(line.substr(start));
  return end > start && (line.substr(end).starts_with(". ") || line.substr(end).starts_with(") "))
             ? end + 2
             : 0;
}

/// Titles and footnotes may outnumber the rows of a small table, and marked rows may be most of it.
char find_delimiter(std::vector<Line> lines, const std::vector<Line>& tight) {
  const char usual = guess_delimiter(lines.empty() ? tight : lines);
  if (usual != ' ' || lines.empty()) return usual;
  const auto is_remark = [](const Line& line) {
    return guess_delimiter({line}) == ' ' &&
           RowShape(words_of(line.text.substr(0, 200))).numbers() < 3 &&
           (is_heading(line.text) || has_footnote_sign(line.text));
  };
  const auto remarks = std::erase_if(lines, is_remark);
  const bool has_unmarked_row = !lines.empty();
  lines.insert(lines.end(), tight.begin(), tight.end());
  const char other = guess_delimiter(lines);
  const auto cells_in = [&](const Line& line) {
    return split_outside_quotes(line.text, {&other, 1}).size();
  };
  const auto is_as_wide = [&](const Line& line) { return cells_in(line) == cells_in(lines[0]); };
  const bool is_table = has_unmarked_row && remarks < 8 &&
                        std::ranges::count_if(lines, is_as_wide) > 2 && cells_in(lines[0]) > 1;
  return is_table ? other : ' ';
}

/// Whether the text ends inside a cell that began with a quote.
bool ends_in_quotes(std::string_view text, char delimiter) {
  bool inside = false;
  char before = delimiter;
  for (const char c : text) {
    if (c == '"') inside = !inside && (before == delimiter || before == '"');
    if (c != ' ' || delimiter == ' ') before = c;
  }
  return inside;
}

}  // namespace

std::string_view data_of(std::string_view line) {
  constexpr Marks comment_marks("#%/`");
  if (line.starts_with("sep=")) return {};
  if (!comment_marks.occur_in(line)) return line;
  std::size_t from = 0;
  while (true) {
    const std::string_view kept = without_comment(line.substr(from));
    const std::string_view all = line.substr(0, from + kept.size());
    const std::size_t close = line.find('"', all.size());
    if (kept.empty() || close == std::string_view::npos ||
        std::ranges::count(kept, '"') % 2 == (from > 0 ? 1 : 0))
      return all;
    from = close;
  }
}

Document::Document(std::string_view text)
    : text_(text),
      last_comment_end_(text.find("/*") == std::string_view::npos ? 0 : text.rfind("*/") + 1) {
  const std::vector<Line> tight = sample_lines();
  find_numbering();
  std::vector<Line> voters = first_lines_;
  std::erase_if(voters, [](const Line& line) { return trimmed(line.text, " -+=").empty(); });
  // Many lines such as "lamp 5" are no settings, but the table.
  const auto unmarked_settings = std::ranges::count_if(voters, [](const Line& line) {
    return is_setting(line) && line.text.find_first_of(":=") == std::string_view::npos;
  });
  if (unmarked_settings < 3) std::erase_if(voters, is_setting);
  delimiter_ = find_delimiter(voters, tight);
  find_corner();
  std::map<std::size_t, int> rows_by_width;
  Cells cells;
  for (const Line& line : voters) {
    split_row(line.text, delimiter_, cells);
    const int rows = ++rows_by_width[cells.size()];
    if (std::pair(rows, cells.size()) >= std::pair(rows_by_width[width_], width_))
      width_ = cells.size();
  }
  marked_ = MarkedLines(voters, tight, delimiter_);
  for (const Line& line : tight) {
    if (classify(line.text) == Marked::row)
      first_lines_.insert(std::ranges::upper_bound(first_lines_, line.number, {}, &Line::number),
                          line);
  }
  sample_rows();
}

std::vector<Line> Document::sample_lines() {
  std::vector<Line> tight;
  Lines lines(text_);
  for (auto line = next_line(lines); line && first_lines_.size() < sample_size;
       line = next_line(lines)) {
    const std::string_view text = line->text.substr(0, longest_sample_line);
    has_long_string_ |= syntax::long_string_in(text).value_or(syntax::LongString{}).may_open;
    const std::string_view data = data_in(text);
    if (data.empty() && first_lines_.empty()) caption_ = trimmed(line->text, "#%/ \t");
    if (!is_blank_row(data)) first_lines_.push_back({data, line->number});
    if (data.empty() && tight.size() < sample_size && has_tight_mark(text))
      tight.push_back({text, line->number});
  }
  return tight;
}

void Document::find_numbering() {
  int next = 1;
  for (const Line& line : first_lines_) {
    const std::size_t length = numbering_length(line.text);
    if (length > 0 && parse_integer(trimmed(line.text.substr(0, length - 2))) != next++) return;
  }
  is_numbered_ = next > 2;
  for (Line& line : first_lines_) line.text = data_in(line.text);
  std::erase_if(first_lines_, [](const Line& line) { return is_blank_row(line.text); });
}

std::string_view Document::data_in(std::string_view line) const {
  constexpr std::string_view bullet = "• ";
  if (line.starts_with(bullet)) line.remove_prefix(bullet.size());
  if (has_long_string_) line = syntax::long_string_in(line).value_or(syntax::LongString{line}).text;
  return data_of(line.substr(is_numbered_ ? numbering_length(line) : 0));
}

/// pandas and R print a table with its rows numbered, and only spaces above those numbers.
void Document::find_corner() {
  for (std::size_t top = 0; delimiter_ == ' ' && top < 4 && top + 2 < first_lines_.size(); ++top) {
    const Cells header = words_of(first_lines_[top].text);
    const Cells first = words_of(first_lines_[top + 1].text);
    const Cells second = words_of(first_lines_[top + 2].text);
    const bool is_wider = first.size() == header.size() + 1 && second.size() == first.size();
    const bool is_name = header.size() > 1 || !parse_decimal(header[0]);
    if (is_wider && is_name && first_lines_[top].text.starts_with("  ") &&
        is_among(first[0] + second[0], "01 12"))
      corner_line_ = first_lines_[top].number;
  }
}

void Document::sample_rows() {
  struct Enough {};
  std::size_t cells = 0;
  try {
    each_row([&](const Row& row) {
      if (row.kind == RowKind::filler || row.kind == RowKind::comment) return;
      const auto kept = std::span(row.cells).first(std::min(row.cells.size(), longest_sample_line));
      head_.push_back({row.kind == RowKind::marked ? RowKind::line : row.kind,
                       row.line,
                       row.text,
                       row.label,
                       {kept.begin(), kept.end()},
                       row.depth});
      cells += kept.size();
      if (head_.size() == sample_size || cells > 5 * longest_sample_line) throw Enough{};
    });
    is_head_whole_ = true;
  } catch (const Enough&) {
    return;
  } catch (const InputError&) {
    return;  // A problem that reads rows will meet the fault again; one that reads lines has none.
  }
}

int Document::each_row(const RowSink& take) const {
  const RowSink checked = [&](const Row& row) {
    take(row);
    if (row.cells.size() > max_row_cells)
      refuse_line(row.line, "this row has more than {} cells", with_commas(max_row_cells));
  };
  LiteralReader literals(checked);
  Lines lines(text_);
  Row row;
  while (auto line = next_line(lines)) {
    if (const auto string = has_long_string_ ? syntax::long_string_in(line->text) : std::nullopt) {
      if (!string->name.empty())
        checked({RowKind::heading, line->number, line->text, string->name});
      line->text = string->text;
    }
    if (line->text.empty()) continue;
    if (const std::string_view data = data_in(line->text);
        !data.empty() &&
        starts_literal(lines.from(data.data()).substr(0, line->text.end() - data.begin()))) {
      lines.skip_to(literals.read(lines.from(data.data()), line->number));
    } else if (read_line(record_at(*line, lines), row)) {
      row.line = line->number;
      if (row.line == corner_line_) row.cells.emplace(row.cells.begin());
      checked(row);
    }
  }
  return literals.unclosed();
}

std::optional<Line> Document::next_line(Lines& lines) const {
  std::optional<Line> line = lines.next();
  while (line && trimmed(line->text).starts_with("/*") &&
         std::cmp_less(line->text.data() - text_.data() + 2, last_comment_end_)) {
    const std::string_view rest = lines.from(line->text.data());
    const std::string_view comment = rest.substr(0, rest.find("*/") + 2);
    const bool ends_here = comment.size() <= line->text.size();
    const std::string_view after = (ends_here ? line->text : rest).substr(comment.size());
    lines.skip_to(after.data() - 1);
    line->text = trimmed(ends_here ? after : after.substr(0, after.find('\n')));
    line->number += static_cast<int>(std::ranges::count(comment, '\n'));
    if (line->text.empty()) line = lines.next();
  }
  return line;
}

std::string_view Document::record_at(const Line& line, Lines& lines) const {
  if (line.text.find('"') == std::string_view::npos ||
      !ends_in_quotes(data_of(line.text), delimiter_))
    return line.text;
  const std::string_view near = lines.from(line.text.data()).substr(0, longest_wrapped_row);
  for (std::size_t end = line.text.size(); end < near.size();) {
    end = std::min(near.find('\n', end + 1), near.size());
    if (ends_in_quotes(near.substr(0, end), delimiter_)) continue;
    if (end == longest_wrapped_row) break;
    lines.skip_to(near.data() + end);
    return near.substr(0, end);
  }
  return line.text;
}

/// Returns false for a plain comment.
bool Document::read_line(std::string_view text, Row& row) const {
  row.text = data_in(text);
  if (!row.text.empty()) text.remove_prefix(row.text.data() - text.data());
  row.kind = is_filler(row.text) ? RowKind::filler : RowKind::line;
  split_row(row.text, delimiter_, row.cells);
  if (row.text.size() == text.size()) return true;

  if (row.text.empty()) {
    const Marked marked = classify(text);
    if (marked == Marked::comment) return false;
    row.kind = marked == Marked::header ? RowKind::line
               : marked == Marked::row  ? RowKind::marked
                                        : RowKind::comment;
    row.text = text;
    split_row(text, delimiter_, row.cells);
    return true;
  }
  // In "Box # 2,5,10", what looks like a comment holds the cells that the row would lack.
  Cells whole;
  split_row(text, delimiter_, whole);
  if (delimiter_ != ' ' && whole.size() == width_ && row.cells.size() < width_)
    row = {RowKind::line, 0, text, "", whole};
  return true;
}

}  // namespace backtrack
