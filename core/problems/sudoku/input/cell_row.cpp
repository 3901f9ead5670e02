#include "core/problems/sudoku/input/cell_row.hpp"

#include <algorithm>
#include <cmath>

#include "core/problems/sudoku/grid.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sudoku {
namespace {

int read_symbol(char32_t c) {
  if (c >= '0' && c <= '9') return static_cast<int>(c - '0');
  if (c >= 'A' && c <= 'G') return static_cast<int>(c - 'A') + 10;
  if (c >= 'a' && c <= 'g') return static_cast<int>(c - 'a') + 10;
  return std::u32string_view(U"._-*xX?·").find(c) == std::u32string_view::npos ? unreadable
                                                                               : blank_mark;
}

bool is_border(char32_t c) {
  return std::u32string_view(U" \t|+!,;\"'[](){}").find(c) != std::u32string_view::npos ||
         (c >= U'─' && c <= U'╿');
}

/// Reads a row like "| 5 |   | 3 |", where a space is a blank.
std::optional<CellRow> read_barred_row(Line line) {
  if (std::ranges::count(line.text, '|') < 3 || contains(line.text, "||")) return std::nullopt;
  const Cells fields = split_cells(line.text, '|');
  return Shape::is_valid_side(static_cast<int>(fields.size())) ? read_fields(line, fields)
                                                               : std::nullopt;
}

}  // namespace

int side_for(std::size_t cells) {
  const auto side = static_cast<int>(std::lround(std::sqrt(static_cast<double>(cells))));
  return Shape::is_valid_side(side) && std::cmp_equal(side * side, cells) ? side : 0;
}

CellRow read_characters(Line line, std::string_view text) {
  CellRow row{line};
  row.cells.reserve(text.size());
  while (!text.empty()) {
    // Nearly every character of a large file is one of these.
    if (text.front() == '.' || is_digit(text.front())) {
      row.cells.push_back(text.front() == '.' ? blank_mark : text.front() - '0');
      text.remove_prefix(1);
      continue;
    }
    const char32_t c = take_character(text);
    if (is_border(c)) continue;
    row.cells.push_back(read_symbol(c));
    if (row.cells.back() == unreadable && row.stray.empty()) append_utf8(row.stray, c);
  }
  return row;
}

std::optional<CellRow> read_fields(Line line, std::span<const std::string> fields) {
  CellRow row{line};
  row.cells.reserve(fields.size());
  for (std::string_view field : fields) {
    if (field.size() == 1 && is_digit(field[0])) {
      row.cells.push_back(field[0] - '0');
    } else if (field.size() > 1 && is_among(lowercase(field), "-1 none null nil nan na")) {
      row.cells.push_back(blank_mark);
    } else if (const auto number = parse_integer(field)) {
      const bool padded = field.size() > 2 && !contains_any(field, ".+");
      if (*number < 0 || *number > max_side || padded) return std::nullopt;
      row.cells.push_back(static_cast<int>(*number));
    } else {
      row.cells.push_back(field.empty() ? blank_mark : read_symbol(take_character(field)));
      if (!field.empty() || row.cells.back() == unreadable) return std::nullopt;
    }
  }
  return row;
}

bool is_rule(std::string_view text) {
  if (std::ranges::any_of(text, is_digit)) return false;
  const CellRow row = read_characters({}, text);
  if (has_only(text, " \t-=+|*_~")) {
    // A row of blanks written as dashes has the width of a row, and no corners.
    return contains_any(text, "=+~") ||
           (!Shape::is_valid_side(row.width()) && side_for(row.cells.size()) == 0);
  }
  return row.cells.empty();
}

bool is_title(std::string_view text) {
  const CellRow row = read_characters({}, text);
  const auto strays = std::ranges::count(row.cells, unreadable);
  const bool lettered = std::ranges::count_if(text, is_letter) >= 2;
  return strays > 0 &&
         (is_heading(text) ? 8 * strays > row.width() : lettered && 3 * strays > row.width());
}

std::optional<CellRow> read_spreadsheet_row(Line line) {
  if (auto row = read_barred_row(line)) return row;
  for (const char delimiter : {'\t', ';', ','}) {
    if (std::ranges::count(line.text, delimiter) < 3) continue;
    Cells fields;
    fields.reserve(max_side);
    split_row(trimmed(line.text, " [](){}"), delimiter, fields);
    auto row = read_fields(line, fields);
    if (!row) continue;
    // Some programs end each row with one more separator.
    const auto fits = [](std::size_t n) {
      return Shape::is_valid_side(static_cast<int>(n)) || side_for(n) > 0;
    };
    while (!fits(row->cells.size()) && row->width() > 4 && row->cells.back() == blank_mark) {
      row->cells.pop_back();
    }
    return row;
  }
  return std::nullopt;
}

CellRow read_cell_row(Line line) {
  const auto is_plain = [](char c) { return c == '.' || is_digit(c); };
  if (line.text.size() > 5 && std::ranges::all_of(line.text, is_plain))
    return read_characters(line, line.text);
  if (!contains_any(line.text, "[]")) {
    if (auto row = read_spreadsheet_row(line)) return *row;
  }
  // A whole puzzle may stand beside an id, a solution, a rating or a comment.
  const auto words = words_of(line.text, " \t,;:\"");
  for (const std::string_view word : words) {
    if (word.size() < 16 || contains_any(word, "|[")) continue;
    CellRow row = read_characters(line, word);
    row.has_more = words.size() > 1;
    if (row.width() > 16 || (row.width() == 16 && row.stray.empty())) return row;
  }
  const auto fields = words_of(line.text, " \t,;|\"[](){}");
  if (auto row = read_fields(line, fields)) {
    const bool whole_puzzle = side_for(fields.size()) > 0;
    if (Shape::is_valid_side(row->width()) || whole_puzzle || row->width() == 1) return *row;
  }
  return read_characters(line, line.text);
}

std::vector<CellRow> read_literal(const Row& row) {
  const Line line{row.text, row.line};
  if (auto cell_row = read_fields(line, row.cells)) return {*cell_row};
  std::vector<CellRow> cell_rows;
  CellRow whole{line};
  for (const std::string& cell : row.cells) {
    const CellRow& cell_row = cell_rows.emplace_back(read_characters(line, cell));
    whole.cells.insert(whole.cells.end(), cell_row.cells.begin(), cell_row.cells.end());
    if (whole.stray.empty() &&
        (!cell_row.stray.empty() || cell_row.width() != cell_rows[0].width()))
      whole.stray = cell;
    if (cell_rows.size() > 100'000) refuse_line(row.line, "a list holds at most 100,000 puzzles");
  }
  const bool are_puzzles = !cell_rows.empty() && cell_rows[0].width() >= 16 &&
                           (cell_rows.size() != 16 || cell_rows[0].width() > 16);
  return are_puzzles ? cell_rows : std::vector{whole};
}

}  // namespace backtrack::sudoku
