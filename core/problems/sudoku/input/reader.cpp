// Start here for Sudokus. It gathers lines into puzzles: each line may hold a whole puzzle, one
// row, or one cell.
#include <algorithm>
#include <ranges>
#include <set>

#include "core/input/row_pattern.hpp"
#include "core/problems/sudoku/input/cell_row.hpp"
#include "core/problems/sudoku/sudoku.hpp"
#include "core/reading/parse_context.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sudoku {
namespace {

/// The first row may be the faulty one.
int usual_width(std::span<const CellRow> rows) {
  return rows.size() > 2 && rows[1].width() == rows[2].width() ? rows[1].width() : rows[0].width();
}

/// Throws `InputError` about what is not a digit. It quotes the whole cell if the row has
/// separators, and otherwise one character.
[[noreturn]] void refuse_stray(const CellRow& row) {
  const Cells words = words_of(row.line.text, " \t,;|\"'[](){}");
  const auto word = std::ranges::find_if(
      words, [&](const std::string& cell) { return contains(cell, row.stray); });
  const bool are_parted = contains_any(row.line.text, ",;\t") || words.size() > 3;
  refuse_line(row.line.number, "{} is neither a digit nor a blank (. or 0)",
              in_quotes(are_parted && word != words.end() && word->size() < 9 ? *word : row.stray));
}

Puzzle make_puzzle(std::span<const CellRow> rows, ParseContext& context) {
  std::vector<int> cells;
  for (const CellRow& row : rows) {
    if (!row.stray.empty()) refuse_stray(row);
    if (row.width() != usual_width(rows)) {
      refuse_line(row.line.number, "this row has {}, but another has {}",
                  count_of(row.width(), "cell"), usual_width(rows));
    }
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  }
  const int side = side_for(cells.size());
  if (side == 0 || (rows.size() > 1 && rows.front().width() > 1 && rows.front().width() != side)) {
    refuse("a Sudoku has 16, 36, 81 or 256 cells in a square, but this has {}{}", cells.size(),
           rows.size() > 1 ? fmt::format(" in {} rows", rows.size()) : "");
  }

  // 0 is a digit if blanks have another mark and the highest digit is absent, as in 0 to F.
  const auto holds = [&](int cell) { return std::ranges::count(cells, cell) > 0; };
  const bool from_zero =
      holds(0) && holds(blank_mark) && !holds(side) && std::ranges::count(cells, 0) <= side &&
      context.settle(
          {"0", {{"digit", "a digit, since blanks have another mark"}, {"blank", "a blank"}}}) ==
          "digit";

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
  const auto all = clashes(puzzle.shape, puzzle.givens);
  for (const auto& [one, other] : all) {
    entry.flawed = make_instance(puzzle);
    // One wrong digit makes at most three clashes. A small matrix has more.
    entry.is_far_fetched = all.size() > 3 && puzzle.givens.size() < 81;
    refuse("the givens clash: {} and {} are both {}", puzzle.shape.cell_name(one),
           puzzle.shape.cell_name(other), puzzle.symbol(puzzle.givens[one]));
  }
  entry.instance = make_instance(puzzle);
}

/// How many of the leading `rows` make up the next puzzle.
std::size_t rows_in_next_puzzle(std::span<const CellRow> rows, bool has_large_digits) {
  const int width = rows.front().width();
  // Sixteen cells are a row of a 16×16 only if the file has digits that a 4×4 cannot hold.
  if (width > 16 || (width == 16 && !has_large_digits)) return 1;
  const int usual = usual_width(rows);
  if (usual > 16 || (usual == 16 && !has_large_digits)) return 1;
  const std::size_t wanted = usual == 1 ? rows.size() : static_cast<std::size_t>(usual);
  std::size_t count = 1;
  while (count < std::min(wanted, rows.size()) && !rows[count - 1].ends_block) ++count;
  return count;
}

/// Whether there are about as many cells as a Sudoku has, and they are blanks and different digits.
bool is_nearly_puzzle(std::span<const CellRow> rows) {
  const bool is_one_line = rows.size() == 1;
  const int side = is_one_line ? 9 : usual_width(rows);
  int cells = 0;
  int givens = 0;
  int misfits = 0;
  for (const CellRow& row : rows) {
    std::set<int> seen;
    for (const int cell : row.cells) {
      const bool is_given = cell > 0;
      givens += is_given ? 1 : 0;
      misfits += cell == unreadable || cell > side ||
                         (is_given && !is_one_line && !seen.insert(cell).second)
                     ? 1
                     : 0;
    }
    cells += row.width();
  }
  const int missing = side * side - cells;
  return Shape::is_valid_side(side) && missing >= -3 && missing <= (is_one_line ? 3 : side) &&
         misfits <= side / 3 && givens > 1 && 3 * givens < 2 * cells;
}

bool is_empty_spreadsheet_row(const CellRow& row) {
  return trimmed(row.line.text, " \t,;|\"").empty();
}

/// Whether the empty rows of a spreadsheet are only spacing. They are rows of blanks only if the
/// grids would be short without them.
bool is_padding(std::span<const CellRow> rows) {
  const auto content = std::ranges::find_if_not(rows, is_empty_spreadsheet_row);
  if (content == rows.end()) return false;
  const int width = content->width();
  const auto filled = std::ssize(rows) - std::ranges::count_if(rows, is_empty_spreadsheet_row);
  return width > 16 || width < 4 || filled % width == 0 || (width == 16 && rows.size() < 16);
}

/// Surplus empty rows at the end can go, unless some at the start make the grid's place uncertain.
void drop_surplus(std::vector<CellRow>& rows) {
  if (rows.empty() || is_empty_spreadsheet_row(rows.front())) return;
  while (std::ssize(rows) % rows.front().width() != 0 && is_empty_spreadsheet_row(rows.back()))
    rows.pop_back();
}

/// Whether rows of nine have spaces for blanks and nothing between the cells: "53  7".
bool has_space_blanks(std::span<const Line> lines) {
  std::set<std::ptrdiff_t> counts;
  bool has_large_digit = false;
  std::size_t rows = 0;
  for (const Line& line : lines) {
    if (is_heading(line.text)) continue;
    if (line.text.size() > 9 || !has_only(line.text, "123456789 ")) return false;
    counts.insert(std::ranges::count_if(line.text, is_digit));
    has_large_digit |= contains_any(line.text, "789");
    ++rows;
  }
  return rows >= 7 && has_large_digit && *counts.begin() < 9 && *counts.rbegin() > 1;
}

/// The line of a header that numbers or letters the columns of a single grid, or 0.
int find_coordinates(std::span<const Row> head) {
  for (const int side : {4, 6, 9, 16}) {
    if (std::ssize(head) <= side || std::ssize(head) > side + 3) continue;
    const Row& row = head[head.size() - side - 1];
    const std::string names = lowercase(joined(words_of(row.text, " \t,;|\""), ""));
    const auto counted = [&](int first) {
      return joined(std::views::iota(first, first + side), "");
    };
    if (names == counted(0) || names == counted(1) ||
        names == std::string("abcdefghijklmnop", static_cast<std::size_t>(side)))
      return row.line;
  }
  return 0;
}

/// Gathers rows into puzzles. It keeps only as many rows as it takes to see where the next puzzle
/// ends.
class Reader {
 public:
  explicit Reader(ParseContext& context)
      : context_(context),
        has_space_blanks_(has_space_blanks(context.document.first_lines())),
        coordinates_(find_coordinates(context.document.head())) {}

  void take(const Row& row) {
    if (row.text.size() > 5'000 || row.cells.size() > 100'000)
      refuse_line(row.line, "this line is far too long for a Sudoku");
    if (row.line == coordinates_) {
      const auto next =
          std::ranges::upper_bound(context_.document.head(), row.line, {}, &Row::line);
      has_row_names_ = !Shape::is_valid_side(read_cell_row({next->text, row.line}).width()) ||
                       (row.cells.size() > 1 && row.cells[0].empty() &&
                        !Shape::is_valid_side(static_cast<int>(row.cells.size())));
    } else if (!is_below_coordinates(row)) {
      row.is_literal() ? take_literal(row) : take_line({row.text, row.line});
    }
    if (rows_.size() >= 2'000) cut(2 * std::size_t{max_cells});
  }

  void finish() {
    cut(0);
    if (title_.number > 0) context_.skip(title_);
  }

 private:
  /// Markdown's rule may be as wide as a row of blanks.
  bool is_below_coordinates(const Row& row) const {
    return coordinates_ > 0 && row.line == coordinates_ + 1 && row.kind == RowKind::filler &&
           contains(row.text, '-');
  }

  void take_literal(const Row& row) {
    is_record_ = row.kind == RowKind::keys || (is_record_ && row.kind == RowKind::list);
    if (row.kind == RowKind::keys || row.kind == RowKind::heading) return end_block();
    std::vector<CellRow> cell_rows =
        is_record_ ? std::vector{read_cell_row({joined(row.cells, " "), row.line})}
                   : read_literal(row);
    const bool has_cells = cell_rows[0].stray.empty()
                               ? row.kind == RowKind::list || cell_rows[0].width() >= 16
                               : !is_title(joined(row.cells, " "));
    if (!has_cells) return set_title({row.text, row.line});
    for (CellRow& cell_row : cell_rows) {
      cell_row.line.text = row.text;
      add(std::move(cell_row));
    }
  }

  void take_line(Line line) {
    if (has_row_names_ && !is_rule(line.text)) {
      line.text = trimmed(line.text, " |");
      const std::size_t end = line.text.find_first_of(" \t,;|");
      line.text.remove_prefix(end == std::string_view::npos ? 0
                              : line.text[end] == '|'       ? end
                                                            : end + 1);
    }
    const std::string_view content = trimmed(line.text);
    if (trimmed(content, " \t,;|\"").empty()) {
      if (auto blanks_only = read_spreadsheet_row(line)) add(std::move(*blanks_only));
      return;
    }
    if (is_rule(content)) return;
    CellRow cell_row = is_spaced(line.text) ? read_spaced(line) : read_cell_row(line);
    if (!cell_row.stray.empty() && cell_row.width() < 200 && is_title(content) &&
        !continues_grid(line.text))
      return set_title({content, line.number});
    add(std::move(cell_row));
  }

  /// Whether a line with a word in it is a faulty row of an unfinished grid, as ",,#DIV/0!," is. A
  /// title would stand in the first column.
  bool continues_grid(std::string_view text) const {
    return !rows_.empty() && !is_empty_spreadsheet_row(rows_.back()) &&
           Shape::is_valid_side(rows_.back().width()) &&
           std::ssize(rows_) % rows_.back().width() != 0 &&
           contains_any(text.substr(0, 2), ",;\t") && contains_any(rows_.back().line.text, ",;\t");
  }

  bool is_spaced(std::string_view text) const {
    if (text.size() != 81 && !has_space_blanks_) return false;
    return has_only(text, "123456789 ") && (has_space_blanks_ || contains(text, "  "));
  }

  static CellRow read_spaced(Line line) {
    std::string cells(line.text);
    cells.resize(std::max<std::size_t>(cells.size(), 9), ' ');
    std::ranges::replace(cells, ' ', '.');
    return read_characters(line, cells);
  }

  void end_block() {
    if (!rows_.empty()) rows_.back().ends_block = true;
  }

  void set_title(Line title) {
    if (title_.number > 0) context_.skip(title_);
    title_ = title;
    end_block();
  }

  void add(CellRow cell_row) {
    cell_row.title = std::exchange(title_, {});
    rows_.push_back(std::move(cell_row));
  }

  /// Adds the puzzles that are complete, until at most `keep` rows are left.
  void cut(std::size_t keep) {
    if (!is_settled_) {
      // In a long file, only the rows above an empty one can tell whether that is part of a grid.
      const auto end =
          keep == 0
              ? rows_.end()
              : std::ranges::find_if(rows_ | std::views::reverse, is_empty_spreadsheet_row).base();
      drops_padding_ = is_padding({rows_.begin(), end});
      has_large_digits_ =
          rows_.size() >= 8 && std::ranges::any_of(rows_, [](const CellRow& row) {
            return std::ranges::any_of(row.cells, [](int cell) { return cell > 9; });
          });
      if (keep == 0 && !drops_padding_) drop_surplus(rows_);
      is_settled_ = true;
    }
    if (drops_padding_) std::erase_if(rows_, is_empty_spreadsheet_row);
    std::span<const CellRow> rest = rows_;
    while (rest.size() > keep) {
      const auto block = rest.first(rows_in_next_puzzle(rest, has_large_digits_));
      rest = rest.subspan(block.size());
      context_.add(block.front().line.number, [&](Entry& entry) { read_puzzle(block, entry); });
    }
    rows_.erase(rows_.begin(), rows_.end() - std::ssize(rest));
  }

  void read_puzzle(std::span<const CellRow> block, Entry& entry) {
    const CellRow& first = block.front();
    // Only the first puzzle decides whether the text looks like a Sudoku.
    entry.has_form = std::exchange(is_first_, false) && is_nearly_puzzle(block);
    if (std::ssize(block) + 1 == first.width() && is_faulty_first_row(first.title, first.line))
      refuse_stray(read_characters(first.title, first.title.text));
    if (block.size() > 1 && first.width() > 1) {
      entry.name = trimmed(first.title.text, cell_padding);
    } else if (first.title.number > 0) {
      context_.skip(first.title);
    }
    entry.form = block.size() > 1 ? "a grid"
                 : first.has_more ? "one line, less what stands beside it"
                                  : "one line";
    accept_puzzle(make_puzzle(block, context_), entry);
  }

  ParseContext& context_;
  bool has_space_blanks_;
  int coordinates_;
  bool has_row_names_ = false;
  bool is_record_ = false;
  std::vector<CellRow> rows_;
  Line title_;
  bool is_first_ = true;
  bool is_settled_ = false;
  bool drops_padding_ = false;
  bool has_large_digits_ = false;
};

}  // namespace

void read(ParseContext& context) {
  Reader reader(context);
  context.each_row([&](const Row& row) { reader.take(row); }, Also::fillers);
  reader.finish();
}

}  // namespace backtrack::sudoku
