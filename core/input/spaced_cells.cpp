#include "core/input/spaced_cells.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "core/input/quantity.hpp"
#include "core/input/row_pattern.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void join_cells(Cells& cells, std::size_t first, std::size_t count) {
  cells[first] = joined(std::span(cells).subspan(first, count), " ");
  const auto kept = cells.begin() + static_cast<std::ptrdiff_t>(first);
  cells.erase(kept + 1, kept + static_cast<std::ptrdiff_t>(count));
}

/// Whether the word is a unit that belongs to the cell before it. A single letter is more often a
/// name, and "km" in a header may be a column of its own.
bool is_suffix(const std::string& word, const std::string& before, bool in_header) {
  if (word.starts_with('(')) return !contains(word, ',');
  if (word.empty() || is_digit(word.back()) || (word.size() == 1 && is_letter(word.front())))
    return false;
  const Dimension dimension = is_unit(before) ? Dimension::none : dimension_of(word);
  return (in_header && (dimension == Dimension::mass || dimension == Dimension::money)) ||
         (dimension != Dimension::none && is_quantity(before));
}

void join_suffixes(Cells& cells, bool in_header) {
  std::size_t last = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (is_suffix(cells[i], cells[last], in_header)) {
      cells[last] += ' ' + cells[i];
    } else if (++last < i) {
      cells[last] = std::move(cells[i]);
    }
  }
  cells.resize(std::min(cells.size(), last + 1));
}

/// The number of columns, if gaps of two spaces show them clearly and some cell has a space in it.
/// Otherwise 0.
std::size_t count_columns(std::span<const Row> rows) {
  std::vector<Cells> gapped;
  std::set<std::string> alone;
  bool has_spaces = false;
  for (const Row& row : rows) {
    Cells cells = columns_in(row.text);
    if (cells.size() < 2) continue;
    has_spaces |= row.cells.size() > cells.size();
    alone.insert(cells.begin(), cells.end());
    gapped.push_back(std::move(cells));
  }
  if (gapped.size() < 2 || 2 * gapped.size() < rows.size() || !has_spaces) return 0;
  const std::size_t columns = gapped.back().size();
  const auto is_two_cells = [&](const std::string& cell) {
    const Cells words = words_of(cell);
    const RowPattern pattern(words);
    // "Job 1" is a name if there is a "Job 2" too, and "York" alone makes "New York" doubtful.
    const auto is_namesake = [&](const std::string& other) {
      return other != cell && other.starts_with(words.front() + ' ');
    };
    if (words.size() < 2 || is_quantity(cell)) return false;
    if (pattern.numbers() > 0)
      return !pattern.is_word(0) || std::ranges::none_of(alone, is_namesake);
    return std::ranges::all_of(words,
                               [&](const std::string& word) { return alone.contains(word); });
  };
  // A header may lack the cell above the names.
  const auto is_whole = [&](const Cells& cells) {
    return (cells.size() == columns || (&cells == gapped.data() && cells.size() + 1 == columns)) &&
           std::ranges::none_of(cells, is_two_cells);
  };
  return std::ranges::all_of(gapped, is_whole) ? columns : 0;
}

/// Whether the rows start with "Job 1", "Job 2" and so on.
bool are_numbered_names(std::span<const Row* const> rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Cells& cells = rows[i]->cells;
    if (cells.size() < 4 || cells[0] != rows[0]->cells[0] || !is_letter(cells[0][0]) ||
        parse_integer(trimmed(cells[1], ":")) != static_cast<std::int64_t>(i) + 1)
      return false;
  }
  return rows.size() > 1;
}

/// Joins the pairs in a header such as "Job 1 Job 2 Job 3", which may start with one more cell.
void join_numbered_header(Cells& cells) {
  const std::size_t first = cells.size() % 2;
  if (cells.size() < 4 || !is_letter(cells[first][0])) return;
  for (std::size_t i = first; i < cells.size(); i += 2) {
    if (cells[i] != cells[first] || parse_integer(cells[i + 1]) != static_cast<int>(i / 2) + 1)
      return;
  }
  for (std::size_t i = first; i < cells.size(); ++i) join_cells(cells, i, 2);
}

}  // namespace

Cells columns_in(std::string_view text) {
  Cells cells;
  for (text = trimmed(text); !text.empty() && cells.size() <= 1'000;) {
    const std::string_view cell = text.substr(0, text.find("  "));
    cells.emplace_back(trimmed(cell, " \t\""));
    text = trimmed(text.substr(cell.size()));
  }
  return cells;
}

SpacedCells::SpacedCells(std::span<const Row> rows) : columns_(count_columns(rows)) {
  std::vector<const Row*> body;
  std::set<std::string> first_words;
  std::size_t single_names = 0;
  bool has_two_names = false;
  for (const Row& row : rows) {
    const RowPattern pattern(row.cells);
    if (pattern.numbers() == 0) continue;
    if (pattern.numbers() > 1 && first_number_line_ == 0) first_number_line_ = row.line;
    if (pattern.numbers() > pattern.words()) body.push_back(&row);
    first_words.insert(row.cells.front());
    if (pattern.leading_words() == 1) width_ = pattern.size();
    single_names += pattern.size() == 2 && pattern.is_word(0) ? 1 : 0;
  }
  has_numbered_names_ = are_numbered_names(body);
  // In "A B 10 20", the second word is a name of its own if it also starts a row.
  for (const Row& row : rows)
    has_two_names |=
        RowPattern(row.cells).leading_words() == 2 && first_words.contains(row.cells[1]);
  if (2 * single_names >= rows.size()) numbers_after_name_ = 1;
  if (has_two_names && single_names == 0) numbers_after_name_ = SIZE_MAX;
  for (Row row : rows) {
    rejoin(row);
    if (contains(row.cells.front(), ' ')) long_names_.insert(row.cells.front());
  }
}

/// Joins the words of names that rows have, since the header of a matrix repeats them.
void SpacedCells::join_known_names(Cells& cells) const {
  for (std::size_t first = 0; first < cells.size() && !long_names_.empty(); ++first) {
    for (std::size_t count = std::min<std::size_t>(cells.size() - first, 4); count > 1; --count) {
      if (!long_names_.contains(joined(std::span(cells).subspan(first, count), " "))) continue;
      join_cells(cells, first, count);
      break;
    }
  }
}

void SpacedCells::rejoin(Row& row) const {
  Cells& cells = row.cells;
  if (Cells columns = columns_ > 0 ? columns_in(row.text) : Cells();
      columns.size() > 1 && columns.size() + 1 >= columns_ && columns.size() <= columns_) {
    if (cells.front().empty()) columns.emplace(columns.begin());
    cells = std::move(columns);
    return;
  }
  if (cells.size() < 2 || cells.size() > 1'000) return;
  join_suffixes(cells, row.line < first_number_line_);
  if (cells.size() < 3 || is_digit(cells.front()[0])) return;
  join_numbered_header(cells);
  const RowPattern pattern(cells);
  if (has_numbered_names_ && pattern.is_word(0) && pattern.is_number(1) && pattern.numbers() > 2) {
    join_cells(cells, 0, 2);
  } else if (pattern.leading_words() > 1 && pattern.numbers() >= numbers_after_name_) {
    // In "Ann M 5 3", the M is a cell of its own (for no entry) if the row would be too short
    // without it.
    const bool is_as_long = pattern.size() == width_ && pattern.leading_words() == 2;
    if (!is_as_long) join_cells(cells, 0, pattern.leading_words());
  } else if (pattern.numbers() == 0) {
    join_known_names(cells);
  }
}

}  // namespace backtrack
