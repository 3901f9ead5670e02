#include "core/input/table_layout.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "core/input/quantity.hpp"
#include "core/input/similar_names.hpp"
#include "core/input/totals.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view word_separators = " \t,;|:\"";

bool has_label(const Row& row) { return !with_label({.text = row.text}).label.empty(); }

/// Whether the row starts like "Source:" or "Note:", in one of several languages.
bool names_source(const Row& row) {
  return is_among(key_of(with_label({.text = row.text}).label),
                  "source sources note notes nb date author title quelle hinweis stand fuente nota "
                  "fonte bron källa Источник");
}

bool is_unit_cell(const std::string& cell) { return is_unit(trimmed(cell, "()[]")); }

/// Whether the row is like ",kg,€" below "Item,Weight,Value".
bool holds_units(const Row& row, const Row& above) {
  const auto is_unit_or_none = [](const std::string& cell) {
    return is_unit_cell(cell) || cell.empty() || cell == "-" || cell[0] == '(' || cell[0] == '[';
  };
  const bool has_corner = row.cells[0].empty() || is_among(key_of(row.cells[0]), "unit units");
  const bool is_short = row.cells.size() < above.cells.size();
  return row.width() <= above.width() && std::ranges::any_of(row.cells, is_unit_cell) &&
         ((has_corner && !is_short) || std::ranges::all_of(row.cells, is_unit_or_none));
}

}  // namespace

TableLayout::TableLayout(std::span<const Row> rows, char delimiter) : is_spaced_(delimiter == ' ') {
  count_names(rows);
  is_labelled_ = 2 * std::ranges::count_if(rows, has_label) > std::ssize(rows);
  find_usual_row(rows);
  auto first = std::ranges::find_if(rows, [this](const Row& row) { return is_data(row); });
  if (usual_.numbers() == 0 || first == rows.end()) return;
  find_header({rows.begin(), first});
  // Above a header, "Exercise 4" is a title, though it looks like "lamp 5".
  const bool may_be_title = header.line == 0 && usual_.numbers() == 1 && has_names();
  for (auto next = first + 1; may_be_title && next - first < 4 && rows.end() - next > 2; ++next) {
    const bool has_capital =
        next->width() == width() && next->filled().back() != lowercase(next->filled().back());
    if (has_capital && is_data(next[1])) find_header({next, next + 1});
    if (header.line == 0) continue;
    first = next + 1;
    break;
  }
  first_line_ = first->line;
  find_total_column({first, rows.end()});
}

void TableLayout::count_names(std::span<const Row> rows) {
  std::set<std::string_view> texts;
  for (const Row& row : rows) {
    if (!texts.insert(row.text).second) continue;
    // In "A: B C" the cells may not be the names, so its words count too.
    Cells names = has_label(row) ? words_of(row.text.substr(0, 400), word_separators) : Cells();
    const auto cells = first_few(row.filled(), 400);
    names.insert(names.end(), cells.begin(), cells.end());
    std::set<std::string> plain;
    for (const std::string& name : names) plain.insert(plain_name(trimmed(name, ":")));
    for (const std::string& name : plain) ++names_[name];
  }
}

bool TableLayout::is_data(const Row& row) const {
  const RowPattern pattern(row.cells);
  if (pattern.numbers() == 0 || (pattern.numbers() == 1 && names_source(row))) return false;
  return pattern.is_like(usual_) ||
         (is_ragged_ && pattern.collapsed() == usual_.collapsed() && !is_prose(row.cells[0]));
}

/// Finds the commonest pattern. Rows with numbers count three times, since there may be many titles
/// and footnotes.
void TableLayout::find_usual_row(std::span<const Row> rows) {
  std::vector<RowPattern> patterns;
  for (const Row& row : rows) patterns.emplace_back(row.cells);
  std::pair<std::ptrdiff_t, std::size_t> best;
  std::ptrdiff_t with_numbers = 0;
  for (const RowPattern& pattern : patterns) {
    const auto alike = std::ranges::count_if(patterns, [&](const RowPattern& other) {
      return other.is_like(pattern) && (other.numbers() > 0) == (pattern.numbers() > 0) &&
             other.words() == pattern.words();
    });
    const std::pair score(pattern.numbers() > 0 ? 3 * alike : alike, pattern.numbers());
    with_numbers += pattern.numbers() > 0 ? 1 : 0;
    if (score < best) continue;
    best = score;
    usual_ = pattern;
  }
  is_ragged_ = best.first <= with_numbers * 3 / 2;
}

void TableLayout::find_header(std::span<const Row> above) {
  const auto is_header = [&](const Row& row) {
    const RowPattern pattern(row.cells);
    return pattern.numbers() == 0 && pattern.words() > 1 && pattern.size() + 1 >= usual_.size() &&
           pattern.words() + 2 >= usual_.numbers() && row.width() <= usual_.size() + 1 &&
           !has_label(row) && !is_prose(row.cells[0]);
  };
  // The first row of data may lack its numbers.
  if (above.size() > 1 && !is_header(above.back()) && above.back().cells.size() == width() &&
      !above.back().cells[0].empty() && is_header(above.end()[-2]))
    above = above.first(above.size() - 1);
  if (above.size() > 1 && is_header(above.end()[-2]) &&
      holds_units(above.back(), above.end()[-2])) {
    units = above.back();
    above = above.first(above.size() - 1);
  }
  // Of two such rows, the lower may be a first row of data that has words for its numbers.
  for (; !above.empty() && is_header(above.back()); above = above.first(above.size() - 1)) {
    if (header.line > 0 && RowPattern(above.back().cells).words() != header.width()) break;
    header = above.back();
  }
}

void TableLayout::find_total_column(std::span<const Row> body) {
  if (header.line == 0 || header.width() > width() || header.cells.size() + 1 < width() ||
      !has_names())
    return;
  std::vector<const Row*> rows;
  for (const Row& row : body) {
    if (row.width() == width()) rows.push_back(&row);
  }
  if (rows.size() < 2) return;
  const std::string& name = header.cells[std::min(header.cells.size(), width()) - 1];
  has_total_column = (names_total(name) || name == rows.back()->cells[0]) &&
                     std::ranges::all_of(rows, [](const Row* row) { return ends_in_sum(*row); });
}

/// Whether more than one row has this name.
bool TableLayout::is_known(const std::string& name) const {
  const auto found = names_.find(plain_name(trimmed(name, ":")));
  return !name.empty() && found != names_.end() && found->second > 1;
}

bool TableLayout::is_remark(const Row& row, bool stands_apart) const {
  const std::string& start = row.cells.front();
  const bool starts_with_number = is_digit(start[0]) && std::ranges::none_of(start, is_letter);
  if (row.line == header.line || (starts_with_number && row.line >= first_line_)) return false;
  if (row.cells.size() > 100 && row.line >= first_line_) return false;
  const RowPattern pattern(row.cells);
  const bool is_usual = pattern == usual_ && pattern.numbers() > 0 && row.line >= first_line_ &&
                        !contains(row.text, ':');
  if (is_usual || pattern.words() == 0) return false;
  if (names_source(row) && !is_known(start) && (pattern.numbers() < 2 || !pattern.is_like(usual_)))
    return std::ranges::none_of(
        words_of(row.text.substr(0, 400), word_separators),
        [&](const std::string& word) { return is_labelled_ && is_known(word); });
  if (is_labelled_) return false;
  // "Weights: 5 4 6" may be data, and so may "Names: a b c", unless there is a table.
  if (const Row named = with_label({.text = row.text});
      !named.label.empty() && header.line == 0 &&
      (!contains(named.label, ' ') || RowPattern(named.cells).words() == 0))
    return false;
  return row.line < first_line_ ? is_title(row, pattern) : is_footnote(row, pattern, stands_apart);
}

/// A row of words with no header below it is not called a title, since the problem may know it as a
/// header.
bool TableLayout::is_title(const Row& row, const RowPattern& pattern) const {
  const bool is_heading = with_label({.text = row.text}).cells.empty() && has_label(row);
  // In a table of edges, "7,Bo" may stand above "Bo,Cy", which only looks like a header.
  const auto is_vertex = [this](const std::string& cell) {
    return std::ranges::any_of(cell, is_letter) && is_known(cell);
  };
  const bool is_edge = usual_.size() == 2 && pattern.numbers() > 0 && row.width() == 2 &&
                       !has_label(row) && std::ranges::any_of(row.cells, is_vertex);
  if (row.line < header.line) return !is_heading && !is_edge;
  if (header.line > 0 || is_known(row.cells[0])) return false;
  if (row.width() == 1 ||
      (is_spaced_ && pattern.numbers() > 0 && pattern.words() > usual_.words() + 1))
    return pattern.numbers() > 0 || is_prose(row.cells[0]);
  if (pattern.numbers() == 0) return false;
  const bool is_short = row.width() != usual_.size() && 2 * pattern.numbers() <= usual_.numbers();
  return is_short || (is_prose(row.cells[0]) && row.width() < usual_.size());
}

bool TableLayout::is_footnote(const Row& row, const RowPattern& pattern, bool stands_apart) const {
  const std::string& start = *std::ranges::find_if_not(row.cells, &std::string::empty);
  if (is_known(start) && (!is_spaced_ || pattern.size() <= width())) return false;
  // Where spaces separate the cells, a sentence fills the whole row. Elsewhere it starts in one
  // cell.
  const bool is_sentence = is_prose(is_spaced_ ? trimmed(row.text, word_separators) : start);
  if (first_line_ == 0) return is_sentence && is_unlike_names(row, pattern);
  const bool is_short = row.width() < width();
  if (pattern.numbers() == 0) {
    if (!is_spaced_ && std::ranges::any_of(row.cells, means_none)) return false;
    return is_sentence || is_phrase(start, pattern) || (stands_apart && (is_short || width() == 1));
  }
  if (is_spaced_) {
    const bool is_wordy = pattern.words() > usual_.words() + 1 || has_footnote_sign(start);
    return is_sentence && is_wordy && !pattern.is_like(usual_);
  }
  return pattern.numbers() < usual_.numbers() && is_short &&
         (stands_apart ? !is_ragged_ : is_sentence);
}

/// For a table of names alone, where any words could be a row: whether this row differs from the
/// others and shares no name with them.
bool TableLayout::is_unlike_names(const Row& row, const RowPattern& pattern) const {
  return (is_spaced_ || pattern.words() == 1) &&
         (row.width() != width() || has_footnote_sign(row.text) || has_date(row.text)) &&
         std::ranges::none_of(row.cells, [&](const std::string& cell) { return is_known(cell); });
}

/// Whether a row with no numbers is a phrase, and not a faulty row such as "Ann,five,four".
bool TableLayout::is_phrase(const std::string& start, const RowPattern& pattern) const {
  // In a matrix even one word is a phrase, since the name of a row would also be in the header.
  const bool is_matrix = header.line > 0 && usual_.numbers() > 2;
  if (!is_spaced_) return pattern.words() == 1 && (is_matrix || contains(start, ' '));
  return pattern.words() > 1 &&
         (pattern.size() != width() || (usual_.words() == 0 && start.size() > 3));
}

}  // namespace backtrack
