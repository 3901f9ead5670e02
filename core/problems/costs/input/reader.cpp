// Finds the names of the rows and columns in a grid, and checks that the rest is square.
#include "core/problems/costs/input/reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

/// A single row of 9, 16, 25… cells is a square matrix, written row by row.
void unflatten(Grid& grid) {
  const Row& flat = grid.rows.front();
  const std::ptrdiff_t size = std::lround(std::sqrt(flat.width()));
  if (size > 2 && std::cmp_equal(size * size, flat.width()))
    grid.rows = square_of(flat.cells, size, flat.line);
}

/// Whether the cells are 0, 1, 2… or 1, 2, 3…
bool count_up(std::span<const std::string> cells) {
  const auto first = cells.empty() ? std::nullopt : parse_integer(cells.front());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!first || *first > 1 || parse_integer(cells[i]) != *first + static_cast<std::int64_t>(i))
      return false;
  }
  return true;
}

/// A word that fills the whole diagonal, such as the M of operations research, stands for no edge.
void replace_placeholder(Grid& grid) {
  if (grid.rows.size() < 2 || grid.rows.front().cells.empty()) return;
  const std::string word = grid.rows.front().cells.front();
  for (std::size_t i = 0; i < grid.rows.size(); ++i) {
    if (i >= grid.rows[i].cells.size() || grid.rows[i].cells[i] != word || is_cost(word)) return;
  }
  for (Row& row : grid.rows) std::ranges::replace(row.cells, word, "-");
}

/// Whether a first row and column of numbers are names, as "101,102,103" and "7,8,9" may be.
bool are_numbers_names(ParseContext& context, const Grid& grid) {
  const auto rise = [](std::span<const std::string> cells) {
    const auto number = [](const std::string& cell) { return parse_integer(cell).value_or(-1); };
    return number(cells.front()) >= 0 &&
           std::ranges::adjacent_find(cells, std::greater_equal(), number) == cells.end();
  };
  const auto follow = [&](std::span<const std::string> cells) {
    return rise(cells) &&
           parse_integer(cells.back()).value() - parse_integer(cells.front()).value() + 1 ==
               std::ssize(cells);
  };
  const Row& first = grid.rows.front();
  const auto top = first.filled().subspan(1);
  Cells side;
  for (const Row& row : std::span(grid.rows).subspan(1)) {
    if (row.width() != first.width() || std::ranges::count(row.filled(), "") > 0) return false;
    side.push_back(row.cells.front());
  }
  const double least_name = number_or_zero(std::ranges::min(top, {}, number_or_zero));
  const bool are_far_larger =
      std::ranges::all_of(std::span(grid.rows).subspan(1), [&](const Row& row) {
        return 3 * number_or_zero(std::ranges::max(row.filled().subspan(1), {}, number_or_zero)) <
               least_name;
      });
  const std::string& corner = first.cells[0];
  const bool is_likely =
      are_far_larger ||
      (!corner.empty() && (is_index_header(corner) || key_of(corner) == "name")) ||
      (top.size() > 2 ? follow(top) || follow(side) || (rise(top) && rise(side))
                      : follow(top) && follow(side));
  if (!corner.empty() && !is_likely) return false;  // The corner is more likely a typing error.
  return context.settle({fmt::format("line {}, {},", first.line, in_quotes(first.text)),
                         {{"header", "the names of the columns"}, {"costs", "costs"}},
                         is_likely ? 0 : 1}) == "header";
}

/// Makes a first row of numbers the header, if the matrix has a row too many, and that row either
/// counts up or starts with a corner: a cell that is empty or a word.
void find_numbered_header(ParseContext& context, Grid& grid) {
  if (grid.rows.size() < 2 || grid.is_literal || grid.rows.front().width() < 2) return;
  const Cells& top = grid.rows.front().cells;
  const std::span<const std::string> filled = grid.rows.front().filled();
  const bool has_corner = top.front().empty() || !is_cost(top.front());
  const bool is_one_more = filled.size() - (has_corner ? 1 : 0) + 1 == grid.rows.size();
  const bool is_triangle = grid.rows.back().width() < 2 || grid.rows[1].width() < filled.size();
  if (!is_one_more || (has_corner ? top.front().empty() && grid.rows[1].cells.front().empty()
                                  : is_triangle || !count_up(filled)))
    return;
  if (has_corner && !top.front().empty() && grid.header &&
      grid.header->width() >= filled.size() - 1)
    return;
  // Numbers that are names count up, or come again in the first column.
  const std::string& first_name = grid.rows[1].cells.front();
  const bool repeats = first_name == top[1] && top.front().size() != 1;
  if (has_corner && is_cost(first_name) && !repeats && !count_up(filled.subspan(1)) &&
      !are_numbers_names(context, grid))
    return;
  grid.header = std::move(grid.rows.front());
  grid.rows.erase(grid.rows.begin());
}

std::vector<std::string> take_row_names(Grid& grid) {
  const auto starts_with_word = [](const Row& row) { return !is_cost(row.cells.front()); };
  const bool are_labels =
      std::ranges::none_of(grid.rows, &std::string::empty, &Row::label) && grid.rows.size() > 1;
  const bool has_corner =
      grid.header && grid.header->width() == grid.rows.size() + 1 &&
      std::ranges::max(grid.rows, {}, &Row::width).cells.size() > grid.rows.size();
  Cells names;
  for (const Row& row : grid.rows) names.push_back(are_labels ? row.label : row.cells.front());
  const bool is_index =
      grid.header && count_up(names) && grid.rows.back().width() == grid.rows.size() + 1;
  const bool in_cells = !are_labels && (has_corner || is_index ||
                                        2 * std::ranges::count_if(grid.rows, starts_with_word) >
                                            std::ssize(grid.rows));
  for (Row& row : grid.rows) {
    if (in_cells) row.cells.erase(row.cells.begin());
  }
  return are_labels || in_cells ? names : Cells();
}

void require_square(Grid& grid, Diagonal diagonal) {
  const std::size_t size = grid.rows.size();
  const Row& longest = *std::ranges::max_element(grid.rows, {}, &Row::width);
  const std::size_t widest = longest.width();
  if (widest > size &&
      std::ranges::count(grid.rows, size, &Row::width) + 1 == std::ssize(grid.rows) && size > 2)
    refuse_line(longest.line, "this row has {} entries, but the others have {}", widest, size);
  if (std::max(size, widest) > max_size) refuse_too_large();
  for (std::size_t place = 0; Row & row : grid.rows) {
    // The last cell of a graph's matrix is on the diagonal, and need not be there.
    const bool may_be_short = diagonal == Diagonal::ignored && ++place == size &&
                              row.cells.size() + 1 == size && !grid.rows[0].cells.empty() &&
                              grid.rows[0].cells[0].empty();
    if (row.cells.size() < widest && !may_be_short)
      refuse_line(row.line, "this row has {}, but another has {}; write - for a missing entry",
                  count_of(std::ssize(row.cells), "entry", "entries"), widest);
    if (widest > size || (row.cells.size() < size && !may_be_short))
      refuse("the matrix must be square, but it has {} of {}{}",
             count_of(static_cast<Step>(size), "row"),
             count_of(static_cast<Step>(widest), "entry", "entries"),
             diagonal == Diagonal::counts ? "; fill it out with rows or columns of zeros" : "");
    row.cells.resize(size);
  }
}

/// Notes a word on the diagonal, which is not used. Returns whether there is exactly one, which
/// suggests a typing error.
bool note_odd_diagonal(ParseContext& context, const Grid& grid) {
  std::vector<Line> words;
  for (std::size_t i = 0; i < grid.rows.size(); ++i) {
    if (!is_cost(grid.rows[i].cells[i]))
      words.push_back({grid.rows[i].cells[i], grid.rows[i].line});
  }
  if (!words.empty())
    context.note(fmt::format("{} on line {} is on the diagonal, which is not used",
                             in_quotes(words[0].text), words[0].number));
  return words.size() == 1;
}

/// The names in the header, without the cell above the names of the rows.
Cells column_names(const Grid& grid, const Cells& rows) {
  if (!grid.header) return {};
  const std::span<const std::string> names = grid.header->filled();
  const std::size_t widest = std::ranges::max(grid.rows, {}, &Row::width).width();
  // Without names on the rows, a name too many may be that of the row that a triangle lacks.
  const bool has_corner =
      !names.empty() && grid.header->kind != RowKind::keys &&
      (names[0].empty() || (names.size() > std::max(widest, grid.rows.size()) && !rows.empty() &&
                            (names[0] != rows[0] || names[1] == rows[0])));
  return {names.begin() + (has_corner ? 1 : 0), names.end()};
}

}  // namespace

Table read_table(ParseContext& context, Grid grid, Diagonal diagonal, Entry& entry) {
  if (grid.rows.size() == 1) unflatten(grid);
  replace_placeholder(grid);
  const std::optional<Row> title = grid.header;
  find_numbered_header(context, grid);
  if (title && grid.header && title->line != grid.header->line) context.skip(*title);
  Names names{take_row_names(grid), {}};
  names.columns = column_names(grid, names.rows);
  replace_placeholder(grid);
  if (diagonal == Diagonal::ignored) complete_distances(context, grid, names);
  require_square(grid, diagonal);

  const std::size_t size = grid.rows.size();
  if (names.columns.size() == size + 1) names.columns.erase(names.columns.begin());
  if (grid.header && names.columns.size() != size) {
    names.columns.clear();
    context.skip(*grid.header);
  }
  if (!names.rows.empty() && names.rows.size() != size)
    refuse("a triangle with names needs its diagonal or a header, so that each city has a name");
  entry.is_far_fetched =
      size < 2 || (diagonal == Diagonal::ignored && note_odd_diagonal(context, grid));
  Table table = costs_in(context, grid, diagonal);
  for (Cells* some : {&names.rows, &names.columns}) {
    for (std::string& name : *some) name = printable(name);
    require_distinct(*some);
    context.note_look_alikes(*some, "names");
  }
  table.rows = std::move(names.rows);
  table.columns = std::move(names.columns);
  entry.form = grid.is_literal ? "a literal" : "a matrix";
  return table;
}

}  // namespace backtrack::costs
