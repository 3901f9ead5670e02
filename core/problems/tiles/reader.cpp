// Reads sliding tiles: a board to a line, Korf's numbered lines, or a grid with or without its
// size.
#include <algorithm>
#include <cmath>

#include "core/problems/tiles/tiles.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::tiles {
namespace {

TableRow read_row(const Line& line) {
  TableRow row{{}, line.number};
  for (const std::string_view word : split_words(line.text, " \t,;|/[](){}\""))
    row.cells.emplace_back(word);
  // One tile may be an empty cell of a spreadsheet.
  if (std::ranges::count(row.cells, "0") == 0) {
    for (const char delimiter : {'\t', ';', ','}) {
      std::vector<std::string> cells = split_cells(line.text, delimiter);
      const bool one_gap =
          cells.size() == row.cells.size() + 1 && std::ranges::count(cells, "") == 1;
      if (one_gap && cells.size() > 2) row.cells = std::move(cells);
    }
  }
  return row;
}

Board make_board(std::span<const TableRow> rows, std::size_t skipped) {
  std::size_t count = 0;
  for (const TableRow& row : rows) count += row.cells.size();
  count -= skipped;
  const auto side = static_cast<int>(std::lround(std::sqrt(static_cast<double>(count))));
  if (side < 2 || side > max_side || std::cmp_not_equal(side * side, count)) {
    refuse("a board has 4, 9, 16 … {} tiles, counting 0 for the blank, but this has {}", max_cells,
           count);
  }
  Board board{side, {}};
  for (const TableRow& row : rows) {
    for (const std::string& cell :
         std::span(row.cells).subspan(&row == rows.data() ? skipped : 0)) {
      const bool is_blank =
          cell.empty() || cell == "_" || cell == "." || cell == "x" || cell == "-";
      const int tile =
          is_blank ? blank : require_int(cell, {"a tile", 0, side * side - 1}, row.line);
      if (std::ranges::count(board.tiles, tile) > 0)
        refuse_line(row.line, "tile {} appears twice", tile);
      board.tiles.push_back(tile);
    }
  }
  return board;
}

/// Rows of four or nine may be whole boards, but not if they hold a tile too large for that.
bool is_grid(std::span<const TableRow> rows) {
  const std::size_t width = rows.front().cells.size();
  if (width > max_side || rows.size() < 2) return false;
  if (width != 4 && width != 9) return true;
  return rows.size() >= width &&
         std::ranges::count_if(rows.first(width), [&](const TableRow& row) {
           return std::ranges::any_of(row.cells, [&](const std::string& cell) {
             return parse_integer(cell).value_or(0) >= std::ssize(rows.front().cells);
           });
         }) > 1;
}

/// Reads the next board, and removes its rows.
void take_board(std::span<const TableRow>& rest, Entry& entry) {
  const auto take = [&](std::size_t count) {
    const auto rows = rest.first(std::min(count, rest.size()));
    rest = rest.subspan(rows.size());
    return rows;
  };
  const TableRow& first = rest.front();
  if (first.cells.size() == 1) {
    // Where the size is unreadable, the width of the next row still tells how much to skip.
    const std::size_t width = rest.size() > 1 ? rest[1].cells.size() : 0;
    const bool on_one_line = width > 3 &&
                             parse_integer(first.cells[0]) != std::ssize(rest[1].cells) &&
                             !is_grid(rest.subspan(1));
    const auto rows = take(1 + (on_one_line ? 1 : width));
    const int side =
        require_int(first.cells[0], {"the size of the board", 2, max_side}, first.line);
    Board board = make_board(rows, 1);
    if (board.side != side)
      refuse("the size is given as {} but the board is {}×{}", side, board.side, board.side);
    entry.instance = make_instance(std::move(board));
  } else if (first.cells.size() == 17) {
    entry.name = "Korf's no. " + first.cells[0];
    entry.presets = {{"goal", "blank-first"}};
    entry.instance = make_instance(make_board(take(1), 1));
  } else {
    entry.instance = make_instance(make_board(take(is_grid(rest) ? first.cells.size() : 1), 0));
  }
}

}  // namespace

std::vector<Entry> read(std::string_view text, const Choices& /*parameters*/) {
  std::vector<TableRow> rows;
  for (const Line& line : data_lines(text)) {
    if (is_heading(line.text) || trimmed(line.text, " \t-+=|/[](){},;\"").empty()) continue;
    rows.push_back(read_row(line));
  }
  // A separator at the end of every row is not a blank tile in each.
  const auto ends_empty = [](const TableRow& row) { return row.cells.back().empty(); };
  if (std::ranges::count_if(rows, ends_empty) * 2 > std::ssize(rows) && rows.size() > 1) {
    for (TableRow& row : rows) {
      if (ends_empty(row)) row.cells.pop_back();
    }
  }
  std::vector<Entry> entries;
  for (std::span<const TableRow> rest = rows; !rest.empty();) {
    entries.push_back(
        read_entry(rest.front().line, [&](Entry& entry) { take_board(rest, entry); }));
  }
  return entries;
}

}  // namespace backtrack::tiles
