#include "core/input/document.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/input/code_syntax.hpp"
#include "core/input/literal.hpp"
#include "core/input/row_pattern.hpp"
#include "core/text/byte_set.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::size_t sample_size = 200;
constexpr std::size_t longest_sample_line = 20'000;
/// A cell in quotes may run over several lines. This limit keeps a stray quote from taking the
/// whole file.
constexpr std::size_t longest_wrapped_row = 2'000;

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

bool is_blank_row(std::string_view text) { return trimmed(text, cell_padding).empty(); }
/// A rule such as "---+---", or nothing but separators.
bool is_filler(std::string_view text) { return ByteSet(" \t,;\"|-:=+").run(text) == text.size(); }

/// Whether the line is like "capacity: 10", which says nothing about the delimiter of the table.
bool is_setting(const Line& line) {
  const std::string_view text = trimmed(line.text);
  const std::size_t mark = text.find_last_of(":= ");
  return mark != std::string_view::npos && parse_decimal(text.substr(mark + 1)) &&
         is_letter(text.front()) &&
         text.substr(0, mark).find_first_of("0123456789,;\t|") == std::string_view::npos;
}

/// The length of "1. " or "1) " at the start of the line, or 0.
std::size_t numbering_length(std::string_view line) {
  const std::size_t start = ByteSet(blanks).run(line);
  const std::size_t end = start + ByteSet("0123456789").run(line.substr(start));
  return end > start && (line.substr(end).starts_with(". ") || line.substr(end).starts_with(") "))
             ? end + 2
             : 0;
}

/// Guesses the delimiter. If that gives a space, it tries again without the titles and footnotes,
/// which may outnumber the rows of a small table, and with rows like "#2,4,40", which may be most
/// of it.
char find_delimiter(std::vector<Line> lines, const std::vector<Line>& unspaced) {
  const char usual = guess_delimiter(lines.empty() ? unspaced : lines);
  if (usual != ' ' || lines.empty()) return usual;
  const auto is_remark = [](const Line& line) {
    return guess_delimiter({line}) == ' ' &&
           RowPattern(words_of(line.text.substr(0, 200))).numbers() < 3 &&
           (is_heading(line.text) || has_footnote_sign(line.text));
  };
  const auto remarks = std::erase_if(lines, is_remark);
  const bool has_unmarked_row = !lines.empty();
  lines.insert(lines.end(), unspaced.begin(), unspaced.end());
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
  constexpr ByteSet comment_marks("#%/`");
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
    : text_(text), last_comment_end_(!contains(text, "/*") ? 0 : text.rfind("*/") + 1) {
  const std::vector<Line> unspaced = sample_lines();
  find_numbering();
  std::vector<Line> table_lines = first_lines_;
  std::erase_if(table_lines, [](const Line& line) { return trimmed(line.text, " -+=").empty(); });
  // A line such as "lamp 5" looks like a setting, but three or more of them are the table itself.
  const auto unmarked_settings = std::ranges::count_if(table_lines, [](const Line& line) {
    return is_setting(line) && !contains_any(line.text, ":=");
  });
  if (unmarked_settings < 3) std::erase_if(table_lines, is_setting);
  delimiter_ = find_delimiter(table_lines, unspaced);
  find_corner();
  std::map<std::size_t, int> rows_by_width;
  for (const Line& line : table_lines) {
    const std::size_t width = split_cells(line.text, delimiter_).size();
    const int rows = ++rows_by_width[width];
    if (std::pair(rows, width) >= std::pair(rows_by_width[width_], width_)) width_ = width;
  }
  comments_ = CommentClassifier(table_lines, unspaced, delimiter_);
  for (const Line& line : unspaced) {
    if (classify(line.text) == CommentKind::row)
      first_lines_.insert(std::ranges::upper_bound(first_lines_, line.number, {}, &Line::number),
                          line);
  }
  sample_rows();
}

std::vector<Line> Document::sample_lines() {
  std::vector<Line> unspaced;
  Lines lines(text_);
  for (auto line = next_line(lines); line && first_lines_.size() < sample_size;
       line = next_line(lines)) {
    const std::string_view text = line->text.substr(0, longest_sample_line);
    has_long_string_ |= syntax::long_string_in(text).value_or(syntax::LongString{}).may_open;
    is_verbatim_ |= trimmed(text, cell_padding) == verbatim_line;
    const std::string_view data = data_in(text);
    if (data.empty() && first_lines_.empty()) caption_ = trimmed(line->text, "#%/ \t");
    if (!is_blank_row(data)) first_lines_.push_back({data, line->number});
    if (data.empty() && unspaced.size() < sample_size && has_unspaced_mark(text))
      unspaced.push_back({text, line->number});
  }
  return unspaced;
}

/// Recognises a list whose lines begin "1. ", "2. " and so on, and takes those numbers off.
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

/// Finds a header that has one cell less than the rows. pandas and R print a table so: its rows are
/// numbered, and there are only spaces above those numbers.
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
      if (row.kind == RowKind::filler || row.kind == RowKind::commented_out) return;
      const auto kept = first_few(row.cells, longest_sample_line);
      head_.push_back({row.kind == RowKind::named_like_comment ? RowKind::line : row.kind,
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
    return;  // A problem that reads rows meets the fault again. To others it is no fault.
  }
}

int Document::each_row(const RowSink& take) const {
  const RowSink checked = [&](const Row& row) {
    take(row);
    if (row.cells.size() > max_row_cells)
      refuse_line(row.line, "this row has more than {} cells", with_commas(max_row_cells));
  };
  LiteralReader literals(
      checked, std::ranges::any_of(first_lines_, separates_names_with_commas, &Line::text));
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

/// The line, and the following lines too if a cell in quotes runs on into them.
std::string_view Document::record_at(const Line& line, Lines& lines) const {
  if (!contains(line.text, '"') || !ends_in_quotes(data_of(line.text), delimiter_))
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

/// Fills `row` from one line of a table. Returns false for a plain comment.
bool Document::read_line(std::string_view text, Row& row) const {
  row.text = data_in(text);
  if (!row.text.empty()) text.remove_prefix(row.text.data() - text.data());
  row.kind = is_filler(row.text) ? RowKind::filler : RowKind::line;
  split_row(row.text, delimiter_, row.cells);
  if (row.text.size() == text.size()) return true;

  if (row.text.empty()) {
    const CommentKind kind = classify(text);
    if (kind == CommentKind::comment) return false;
    row.kind = kind == CommentKind::header ? RowKind::line
               : kind == CommentKind::row  ? RowKind::named_like_comment
                                           : RowKind::commented_out;
    row.text = text;
    split_row(text, delimiter_, row.cells);
    return true;
  }
  // In "Box # 2,5,10", what looks like a comment holds the cells that the row would lack.
  const Cells whole = split_cells(text, delimiter_);
  if (delimiter_ != ' ' && whole.size() == width_ && row.cells.size() < width_)
    row = {RowKind::line, 0, text, "", whole};
  return true;
}

}  // namespace backtrack
