// Reads sliding tiles: a board on each line, Korf's numbered lines, or a grid with or without its
// size. A board under "Goal" is the goal of the others.
#include <algorithm>
#include <cmath>
#include <set>

#include "core/input/row_pattern.hpp"
#include "core/problems/tiles/tiles.hpp"
#include "core/reading/parse_context.hpp"
#include "core/text/byte_set.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tiles {
namespace {

/// The tiles on one line, with the title that stood above or before them.
struct TileRow {
  Cells cells;
  int line = 0;
  Line title = {};
  bool starts_goal = false;
  std::string_view text = {};
  std::size_t first_empty = SIZE_MAX;  ///< The first cell of the table's row that has no text.
};

bool is_blank(const std::string& cell) {
  return cell.empty() ||
         (!is_digit(cell.front()) && is_among(lowercase(cell), "_ . x - * b -1 none null blank □"));
}

Cells tiles_in(const Row& row) {
  const bool is_plain = row.label.empty() &&
                        ByteSet("0123456789 ").run(row.text) == row.text.size() &&
                        row.cells.size() > 3;
  if (is_plain) return row.cells;
  Cells cells = row.is_literal() ? row.cells : words_of(row.text, " \t,;|/[](){}\"");
  // One tile may be an empty cell of a table.
  if (!row.is_literal() && row.label.empty() && std::ranges::count(cells, "0") == 0 &&
      row.cells.size() > 2 && row.cells.size() == cells.size() + 1 &&
      std::ranges::count(row.cells, "") == 1)
    return row.cells;
  // On a 2×2 or a 3×3 board, the tiles need no separators: "413726580", or "413/726/580".
  const auto is_packed = [](const std::string& cell) {
    return (cell.size() == 3 || cell.size() == 4 || cell.size() == 9) &&
           has_only(cell, "012345678_x*- ");
  };
  if (cells.empty() || cells.size() > 3 || !std::ranges::all_of(cells, is_packed)) return cells;
  Cells spread;
  for (const char c : joined(cells, "")) spread.emplace_back(c == ' ' ? 0 : 1, c);
  return spread;
}

Board make_board(std::span<const TileRow> rows, std::size_t skipped) {
  std::size_t count = 0;
  for (const TileRow& row : rows) count += row.cells.size();
  count -= skipped;
  const auto side = static_cast<int>(std::lround(std::sqrt(static_cast<double>(count))));
  if (side < 2 || side > max_side || std::cmp_not_equal(side * side, count)) {
    const auto is_odd = [&](const TileRow& row) { return row.cells.size() != rows.size(); };
    if (rows.size() > 2 && std::ranges::count_if(rows, is_odd) == 1) {
      const TileRow& odd = *std::ranges::find_if(rows, is_odd);
      refuse_line(odd.line, "this row has {}, but the others have {}; write 0 for the blank",
                  count_of(std::ssize(odd.cells), "tile"), rows.size());
    }
    refuse("a board has 4, 9, 16 … {} tiles, counting 0 for the blank, but this has {}", max_cells,
           count);
  }
  Board board{side, {}};
  board.tiles.reserve(count);
  for (const TileRow& row : rows) {
    for (const std::string& cell :
         std::span(row.cells).subspan(&row == rows.data() ? skipped : 0)) {
      const int tile =
          is_blank(cell) ? blank : require_int(cell, {"a tile", 0, side * side - 1}, row.line);
      if (std::ranges::count(board.tiles, tile) > 0)
        refuse_line(row.line, "tile {} appears twice", tile);
      board.tiles.push_back(tile);
    }
  }
  return board;
}

/// Whether the rows are those of a grid. Rows of four or nine may instead be whole boards, unless
/// they hold a tile that is too large for that.
bool is_grid(std::span<const TileRow> rows) {
  const std::size_t width = rows.front().cells.size();
  if (width > max_side || rows.size() < 2) return false;
  if (width != 4 && width != 9) return true;
  return rows.size() >= width &&
         std::ranges::count_if(rows.first(width), [&](const TileRow& row) {
           return std::ranges::any_of(row.cells, [&](const std::string& cell) {
             return parse_integer(cell).value_or(0) >= std::ssize(rows.front().cells);
           });
         }) > 1;
}

/// How many of the leading rows make up the next board.
std::size_t rows_in_board(std::span<const TileRow> rows) {
  const TileRow& first = rows.front();
  std::size_t count = first.cells.size() != 17 && is_grid(rows) ? first.cells.size() : 1;
  // The first row of a single grid may be the faulty one.
  const auto is_as_wide = [&](const TileRow& row) { return row.cells.size() == rows.size(); };
  if (rows.size() > 2 && first.cells.size() > 1 && (count > 1 || rows.size() == 3) &&
      std::ranges::all_of(rows.subspan(1), is_as_wide))
    count = rows.size();
  if (first.cells.size() == 1 && rows.size() > 1) {
    // Where the size is unreadable, the width of the next row still tells how much to skip.
    const std::size_t width = rows[1].cells.size();
    const bool on_one_line = width > 3 &&
                             parse_integer(first.cells[0]) != std::ssize(rows[1].cells) &&
                             !is_grid(rows.subspan(1));
    count = 1 + (on_one_line ? 1 : width);
  }
  return std::min(count, rows.size());
}

Board read_board(std::span<const TileRow> rows, Entry& entry) {
  const TileRow& first = rows.front();
  entry.form = rows.size() == 1 ? "one row" : "a grid";
  if (first.cells.size() == 17) {
    entry.form = "Korf's format";
    entry.name = "Korf's no. " + first.cells[0];
    entry.presets = {{"goal", "blank-first"}};
    return make_board(rows, 1);
  }
  if (first.cells.size() > 1) return make_board(rows, 0);
  const int side = require_int(first.cells[0], {"the size of the board", 2, max_side}, first.line);
  Board board = make_board(rows, 1);
  if (board.side != side)
    refuse("the size is given as {} but the board is {}×{}", side, board.side, board.side);
  return board;
}

/// Whether the blank and all but one of the tiles of some board are there, with at most one cell
/// besides.
bool are_mostly_tiles(std::span<const TileRow> rows) {
  std::set<std::int64_t> tiles;
  std::int64_t cells = 0;
  for (const TileRow& row : rows) {
    for (const std::string& cell : row.cells)
      tiles.insert(is_blank(cell) ? blank : parse_integer(cell).value_or(-1));
    cells += std::ssize(row.cells);
  }
  const std::int64_t side = std::lround(std::sqrt(cells));
  const auto found = std::distance(tiles.lower_bound(0), tiles.lower_bound(side * side));
  return side > 2 && tiles.contains(blank) && found + 1 >= side * side && cells <= side * side + 1;
}

/// Where the board lacks a row, its title may be that row. Then this throws, and names the bad
/// cell.
void check_title(std::span<const TileRow> rows, Entry& entry) {
  const TileRow& first = rows.front();
  if (rows.size() + 1 != first.cells.size() ||
      !is_faulty_first_row(first.title, {first.text, first.line}))
    return;
  std::vector<TileRow> all{{tiles_in({.text = first.title.text}), first.title.number}};
  all.insert(all.end(), rows.begin(), rows.end());
  entry.has_form = are_mostly_tiles(all);
  make_board(all, 0);
}

/// Adds the blank to a row that shows it only as a gap, below or above a tile of the neighbouring
/// row.
void mark_gap(TileRow& row, const TileRow& beside) {
  if (row.cells.size() + 1 != beside.cells.size() || row.cells.size() < 2 || row.title.number > 0)
    return;
  if (row.first_empty <= row.cells.size() && std::ranges::none_of(row.cells, is_blank)) {
    row.cells.emplace(row.cells.begin() + static_cast<std::ptrdiff_t>(row.first_empty));
    return;
  }
  std::vector<int> gaps;
  std::string_view rest = beside.text;
  for (int column = 0; column < std::ssize(beside.cells); ++column) {
    const std::string_view word = take_word(rest);
    if (word.empty()) return;
    const auto at = static_cast<std::size_t>(word.data() - beside.text.data());
    if (at >= row.text.size() || trimmed(row.text.substr(at, word.size())).empty())
      gaps.push_back(column);
  }
  // A row that merely ends early may as well have lost a tile.
  if (gaps.size() == 1 && contains(row.text, "  ")) row.cells.emplace(row.cells.begin() + gaps[0]);
}

bool names_goal(std::string_view title) {
  const std::string key = key_of(title.substr(0, 40));
  return key.starts_with("goal") || key.starts_with("target") || key.starts_with("final") ||
         is_among(key, "end endstate");
}

bool names_start(std::string_view title) {
  const std::string key = key_of(title);
  return key.starts_with("start") || key.starts_with("initial") ||
         is_among(key, "board puzzle state tiles input");
}

/// Cuts the rows into boards, keeping only as many as it takes to see where the next one ends.
class BoardCutter {
 public:
  using Sink = std::function<void(std::span<const TileRow>)>;
  explicit BoardCutter(Sink take) : take_(std::move(take)) {}

  /// Returns a title that turns out to have no board.
  std::optional<Line> add(const Row& written) {
    const bool has_name = is_heading(written.text) && !written.is_literal();
    const Row row = has_name ? with_label(written) : written;
    Cells cells = tiles_in(row);
    if (cells.size() > 1'000) refuse_line(row.line, "a board has at most {} tiles", max_cells);
    const auto is_tile = [](const std::string& cell) {
      return is_blank(cell) || parse_integer(cell);
    };
    const bool is_title = cells.empty() || row.kind == RowKind::keys ||
                          ((has_name || !row.label.empty()) &&
                           (cells.size() == 1 || !std::ranges::all_of(cells, is_tile)));
    std::optional<Line> unused;
    if (is_title || !row.label.empty()) {
      unused = title_;
      title_ = {written.text, row.line};
      starts_goal_ = names_goal(row.label.empty() ? row.text : row.label);
      if (row.kind == RowKind::heading || !is_title || starts_goal_ || names_start(row.text))
        title_.reset();
    }
    if (is_title) return unused;
    rows_.push_back({std::move(cells), row.line, std::exchange(title_, {}).value_or(Line{}),
                     std::exchange(starts_goal_, false), row.text});
    if (std::ranges::count(row.cells, "") > 1)
      rows_.back().first_empty = first_index(row.cells, &std::string::empty);
    if (rows_.size() == 1'000) cut(2 * std::size_t{max_side});
    return unused;
  }

  std::optional<Line> finish() {
    cut(0);
    return title_;
  }

 private:
  /// Passes on the boards that are complete, until at most `keep` rows are left.
  void cut(std::size_t keep) {
    // A separator at the end of every row is not a blank tile in each.
    const auto ends_empty = [](const TileRow& row) { return row.cells.back().empty(); };
    if (std::ranges::count_if(rows_, ends_empty) * 2 > std::ssize(rows_) && rows_.size() > 1) {
      for (TileRow& row : rows_) {
        if (ends_empty(row) && row.cells.size() > 1) row.cells.pop_back();
      }
    }
    for (std::size_t i = 0; i < rows_.size() && rows_.size() > 2; ++i)
      mark_gap(rows_[i], rows_[i == 0 ? 1 : i - 1]);
    std::span<const TileRow> rest = rows_;
    while (rest.size() > keep) {
      const auto board = rest.first(rows_in_board(rest));
      rest = rest.subspan(board.size());
      take_(board);
    }
    rows_.erase(rows_.begin(), rows_.end() - std::ssize(rest));
  }

  Sink take_;
  std::vector<TileRow> rows_;
  std::optional<Line> title_;
  bool starts_goal_ = false;
};

/// Reads the boards under "Goal". A single goal applies to every board. Several are paired with the
/// boards in order.
std::vector<Board> read_goals(ParseContext& context) {
  std::vector<Board> goals;
  BoardCutter cutter([&](std::span<const TileRow> rows) {
    if (!rows.front().starts_goal) return;
    if (goals.size() == 10'000) refuse_line(rows.front().line, "there are more than 10,000 goals");
    const Entry entry = read_entry(rows.front().line,
                                   [&](Entry& goal) { goals.push_back(read_board(rows, goal)); });
    if (!entry.fault.empty()) refuse_line(entry.line, "in the goal, {}", entry.fault);
  });
  // Most files have no word at all, and need not be read twice.
  if (std::ranges::any_of(context.document.text(), is_letter))
    context.each_row([&](const Row& row) { cutter.add(row); });
  cutter.finish();
  return goals;
}

void set_goal(Board& board, std::span<const Board> goals, std::size_t place) {
  if (place >= goals.size()) refuse("the boards before this one each have a goal, but it has none");
  if (goals[place].side != board.side)
    refuse("the board is {0}×{0}, but its goal is {1}×{1}", board.side, goals[place].side);
  board.goal = goals[place].tiles;
}

Board read_goal_parameter(std::string_view text) {
  const std::array rows{TileRow{tiles_in({.text = text})}};
  try {
    return make_board(rows, 0);
  } catch (const InputError& error) {
    refuse("in the goal board, {}", error.what());
  }
}

}  // namespace

void read(ParseContext& context) {
  std::vector<Board> goals = read_goals(context);
  if (const auto given = find_parameter(context.parameters, "goal-board")) {
    if (!goals.empty()) context.note("the goal in the text is overridden");
    goals = {read_goal_parameter(*given)};
  }
  std::size_t count = 0;
  BoardCutter cutter([&](std::span<const TileRow> rows) {
    if (rows.front().starts_goal) return;
    context.add(rows.front().line, [&](Entry& entry) {
      const std::size_t place = goals.size() > 1 ? count : 0;
      check_title(rows, entry);
      for (const TileRow& row : rows) {
        if (!row.title.text.empty()) context.skip(row.title);
      }
      // Only the first board decides whether the text looks like sliding tiles.
      entry.has_form = count++ == 0 && are_mostly_tiles(rows);
      Board board = read_board(rows, entry);
      entry.loose = board.side == 2;
      if (!goals.empty()) set_goal(board, goals, place);
      entry.instance = make_instance(std::move(board));
    });
  });
  context.each_row([&](const Row& row) {
    if (const auto unused = cutter.add(row)) context.skip(*unused);
  });
  if (const auto unused = cutter.finish()) context.skip(*unused);
}

}  // namespace backtrack::tiles
