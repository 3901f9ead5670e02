// Reads Sudokus: a puzzle to a line, a row to a line, or a cell to a line.
#include <algorithm>
#include <cmath>

#include "core/problems/sudoku/sudoku.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sudoku {
namespace {

/// A cell is a number from 0 to 16 as written, or one of these.
constexpr int blank_mark = -1;
constexpr int unreadable = -2;

/// The cells on one line of the input.
struct Row {
  Line line;
  std::vector<int> cells = {};
  std::string stray = {};  ///< The first thing on the line that is no cell.
  bool ends_block = false;

  [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
};

int side_for(std::size_t cells) {
  const auto side = static_cast<int>(std::lround(std::sqrt(static_cast<double>(cells))));
  return Shape::is_valid_side(side) && std::cmp_equal(side * side, cells) ? side : 0;
}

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

/// One character to a cell.
Row read_characters(Line line, std::string_view text) {
  Row row{line};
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

/// One field to a cell; empty if any field is more than a cell.
template <class Field>
std::optional<Row> read_fields(Line line, const std::vector<Field>& fields) {
  Row row{line};
  for (std::string_view field : fields) {
    if (const auto number = parse_integer(field)) {
      const bool padded = field.size() > 2 && field.find('.') == std::string_view::npos;
      if (*number < 0 || *number > max_side || padded) return std::nullopt;
      row.cells.push_back(static_cast<int>(*number));
    } else {
      row.cells.push_back(field.empty() ? blank_mark : read_symbol(take_character(field)));
      if (!field.empty() || row.cells.back() == unreadable) return std::nullopt;
    }
  }
  return row;
}

/// Lines such as "------+------" and "========" between boxes or puzzles.
bool is_rule(std::string_view text) {
  if (std::ranges::any_of(text, is_digit)) return false;
  const Row row = read_characters({}, text);
  if (text.find_first_not_of(" \t-=+|*_~") == std::string_view::npos) {
    // A row of blanks written as dashes has the width of a row, and no corners.
    return text.find_first_of("=+~") != std::string_view::npos ||
           (!Shape::is_valid_side(row.width()) && side_for(row.cells.size()) == 0);
  }
  return row.cells.empty();
}

bool is_title(std::string_view text) {
  const Row row = read_characters({}, text);
  const auto strays = std::ranges::count(row.cells, unreadable);
  const bool lettered = std::ranges::count_if(text, is_letter) >= 2;
  return strays > 0 &&
         (is_heading(text) ? 8 * strays > row.width() : lettered && 3 * strays > row.width());
}

/// A spreadsheet row, whose empty cells are blanks.
std::optional<Row> read_spreadsheet_row(Line line) {
  for (const char delimiter : {'\t', ';', ','}) {
    if (std::ranges::count(line.text, delimiter) < 3) continue;
    auto row = read_fields(line, split_cells(trimmed(line.text, " [](){}"), delimiter));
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

Row read_row(Line line) {
  if (line.text.find_first_of("[]") == std::string_view::npos) {
    if (auto row = read_spreadsheet_row(line)) return *row;
  }
  // A whole puzzle may stand beside an id, a solution, a rating or a comment.
  const auto words = split_words(line.text, " \t,;:\"");
  for (const std::string_view word : words) {
    if (word.size() < 16 || word.find_first_of("|[") != std::string_view::npos) continue;
    Row row = read_characters(line, word);
    if (row.width() > 16 || (row.width() == 16 && row.stray.empty())) return row;
  }
  const auto fields = split_words(line.text, " \t,;|\"[](){}");
  if (auto row = read_fields(line, fields)) {
    const bool whole_puzzle = side_for(fields.size()) > 0;
    if (Shape::is_valid_side(row->width()) || whole_puzzle || row->width() == 1) return *row;
  }
  return read_characters(line, line.text);
}

Puzzle make_puzzle(std::span<const Row> rows, std::vector<std::string>& notes) {
  std::vector<int> cells;
  for (const Row& row : rows) {
    if (!row.stray.empty()) {
      refuse_line(row.line.number, "{} is neither a digit nor a blank (. or 0)",
                  in_quotes(row.stray));
    }
    if (row.width() != rows.front().width()) {
      refuse_line(row.line.number, "this row has {}, but the first has {}",
                  count_of(row.width(), "cell"), rows.front().width());
    }
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  }
  const int side = side_for(cells.size());
  if (side == 0 || (rows.size() > 1 && rows.front().width() > 1 && rows.front().width() != side)) {
    refuse("a Sudoku has 16, 36, 81 or 256 cells in a square, but this has {}{}", cells.size(),
           rows.size() > 1 ? fmt::format(" in {} rows", rows.size()) : "");
  }

  // Beside another mark for blanks, and with the top digit absent, 0 is a digit.
  const auto holds = [&](int cell) { return std::ranges::count(cells, cell) > 0; };
  const bool from_zero =
      holds(0) && holds(blank_mark) && !holds(side) && std::ranges::count(cells, 0) <= side;
  if (from_zero) notes.emplace_back("0 is read as a digit, since blanks have another mark");

  Puzzle puzzle{Shape(side), {}, from_zero ? "0" + usual_symbols(side - 1) : usual_symbols(side)};
  for (const int cell : cells) {
    const int digit = cell == blank_mark ? blank : cell + (from_zero ? 1 : 0);
    if (digit > side) {
      const std::size_t index = puzzle.givens.size();
      refuse_line(rows[index / rows.front().cells.size()].line.number,
                  "{} holds {}, which is too large for a {}×{} grid",
                  puzzle.shape.cell_name(static_cast<int>(index)), cell, side, side);
    }
    puzzle.givens.push_back(digit);
  }

  return puzzle;
}

void accept_puzzle(const Puzzle& puzzle, Entry& entry) {
  for (const auto& [one, other] : clashes(puzzle.shape, puzzle.givens)) {
    entry.flawed = make_instance(puzzle);
    refuse("the givens clash: {} and {} are both {}", puzzle.shape.cell_name(one),
           puzzle.shape.cell_name(other), puzzle.symbol(puzzle.givens[one]));
  }
  entry.instance = make_instance(puzzle);
}

/// How many of the leading `rows` make up the next puzzle.
std::size_t rows_in_next_puzzle(std::span<const Row> rows, bool has_large_digits) {
  const int width = rows.front().width();
  // Sixteen cells are a row of a 16×16 only if the file has digits that a 4×4 cannot hold.
  if (width > 16 || (width == 16 && !has_large_digits)) return 1;
  const int usual_width =
      rows.size() > 2 && rows[1].width() == rows[2].width() ? rows[1].width() : width;
  if (usual_width > 16 || (usual_width == 16 && !has_large_digits)) return 1;
  const std::size_t wanted = usual_width == 1 ? rows.size() : static_cast<std::size_t>(usual_width);
  std::size_t count = 1;
  while (count < std::min(wanted, rows.size()) && !rows[count - 1].ends_block) ++count;
  return count;
}

bool is_empty_spreadsheet_row(const Row& row) { return trimmed(row.line.text, " \t,;\"").empty(); }

/// An empty spreadsheet row is a row of blanks only where the grids would be short without it.
void drop_padding(std::vector<Row>& rows) {
  const auto content = std::ranges::find_if_not(rows, is_empty_spreadsheet_row);
  if (content == rows.end()) return;
  const int width = content->width();
  const auto filled = std::ssize(rows) - std::ranges::count_if(rows, is_empty_spreadsheet_row);
  if (width > 16 || width < 4 || filled % width == 0 || (width == 16 && rows.size() < 16)) {
    std::erase_if(rows, is_empty_spreadsheet_row);
    return;
  }
  // Surplus ones at the end can go, unless some at the start make the grid's place uncertain.
  while (std::ssize(rows) % width != 0 && is_empty_spreadsheet_row(rows.back()) &&
         !is_empty_spreadsheet_row(rows.front())) {
    rows.pop_back();
  }
}

}  // namespace

std::vector<Entry> read(std::string_view text, const Choices& /*parameters*/) {
  std::vector<Row> rows;
  std::map<int, std::string_view> titles;  // By the line of the row that follows.
  std::string_view title;
  for (Line line : split_lines(text)) {
    line.text = without_comment(line.text);
    const std::string_view content = trimmed(line.text);
    auto blank_row =
        trimmed(content, " \t,;\"").empty() ? read_spreadsheet_row(line) : std::nullopt;
    if (!blank_row && (content.empty() || is_rule(content))) continue;
    Row row = blank_row ? *blank_row : read_row(line);
    if (!row.stray.empty() && row.width() < 200 && is_title(content)) {
      title = content;
      if (!rows.empty()) rows.back().ends_block = true;
      continue;
    }
    if (!title.empty() && row.width() <= 16) titles[line.number] = title;
    title = {};
    rows.push_back(std::move(row));
  }
  drop_padding(rows);

  const bool has_large_digits =
      rows.size() >= 8 && std::ranges::any_of(rows, [](const Row& row) {
        return std::ranges::any_of(row.cells, [](int cell) { return cell > 9; });
      });
  std::vector<Entry> entries;
  for (std::span<const Row> rest = rows; !rest.empty();) {
    const auto block = rest.first(rows_in_next_puzzle(rest, has_large_digits));
    rest = rest.subspan(block.size());
    const int line = block.front().line.number;
    entries.push_back(read_entry(line, [&](Entry& entry) {
      if (block.size() > 1 && titles.contains(line)) entry.name = trimmed(titles[line], " \t,;\"");
      accept_puzzle(make_puzzle(block, entry.notes), entry);
    }));
  }
  return entries;
}

}  // namespace backtrack::sudoku
