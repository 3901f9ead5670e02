#include "core/problems/costs/reader.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

/// Past its first cell, which may be a name, most of a row of data is costs.
bool holds_costs(const Row& row) {
  const auto cells = row.filled();
  if (cells.empty() || row.kind == RowKind::keys) return false;
  const auto rest = cells.subspan(cells.size() > 1 ? 1 : 0);
  const auto numbers = std::ranges::count_if(
      rest, [](const std::string& cell) { return !cell.empty() && is_cost(cell); });
  return numbers > 0 && 2 * numbers >= std::ssize(rest) - std::ranges::count(rest, "");
}

/// A line of a Markdown or ASCII table, and no row of missing edges.
bool is_rule(const Row& row) {
  return row.kind == RowKind::filler &&
         (row.width() < 2 || !std::ranges::all_of(row.cells, [](const std::string& cell) {
            return cell == "-" || cell.empty();
          }));
}

class GridReader {
 public:
  explicit GridReader(Intake& intake) : intake_(intake) {}

  void add(const Row& written) {
    if (is_rule(written) || written.kind == RowKind::heading) return;
    Row row = written.text.find(':') < 60 && is_letter(trimmed(written.text, " \t\"").front())
                  ? with_label(written)
                  : written;
    if (row.kind == RowKind::heading) return;
    const bool is_size =
        grid_.rows.empty() && row.width() == 1 && parse_integer(row.cells[0]) &&
        (row.label.empty() || is_among(key_of(row.label), "n v size cities dimension"));
    if (is_size && !size_) {
      size_ = row;
    } else if (row.kind == RowKind::value || is_total(row)) {
      intake_.skip(row);
    } else if (holds_costs(row) || is_announced(row)) {
      keep(std::move(row));
    } else if (row.kind == RowKind::keys && grid_.header) {
      if (row.cells != grid_.header->cells)
        refuse_line(row.line,
                    "these keys are not those of the row before; give every row all of them");
    } else {
      take_words(std::move(row));
    }
  }

  Grid finish() {
    if (size_ && grid_.rows.empty()) grid_.rows = {*std::exchange(size_, std::nullopt)};
    if (grid_.rows.empty()) refuse("found no numbers here; a matrix looks like 0,3,1/3,0,6/1,6,0");
    if (size_) follow_size(*size_);
    return std::move(grid_);
  }

 private:
  [[nodiscard]] bool is_total(const Row& row) const {
    return !grid_.rows.empty() && !row.cells.empty() &&
           is_among(key_of(row.cells.front()), "total totals sum");
  }

  /// Whether the header makes it data, though it has few numbers: a bare name, or a record.
  [[nodiscard]] bool is_announced(const Row& row) const {
    if (!grid_.header || row.kind == RowKind::keys) return false;
    return row.width() == 1 ? row.cells.size() > 2
                            : grid_.column("to target destination lat latitude").has_value();
  }

  void keep(Row row) {
    cells_ += row.cells.size();
    if (cells_ > std::size_t{max_size + 2} * (max_size + 2))
      refuse_line(row.line, "a matrix has at most {0}×{0} entries", max_size);
    grid_.is_literal |= row.is_literal();
    grid_.rows.push_back(std::move(row));
  }

  void take_words(Row row) {
    if (!grid_.rows.empty() && row.width() + 1 >= grid_.rows.back().width() && row.width() > 1 &&
        !row.is_literal())
      return keep(std::move(row));  // It is a row with faults, which will be named.
    if (!grid_.rows.empty()) return intake_.skip(row);
    if (grid_.header) intake_.skip(*grid_.header);
    grid_.header = std::move(row);
  }

  /// After its size, a matrix may be wrapped anyhow.
  void follow_size(const Row& stated) {
    const std::int64_t size = parse_integer(stated.cells[0]).value_or(0);
    const auto rows = std::ssize(grid_.rows);
    Cells all;
    for (const Row& row : grid_.rows)
      all.insert(all.end(), row.filled().begin(), row.filled().end());
    if (rows == size) return;
    if (size > 0 && size <= max_size && std::ssize(all) == size * size) {
      grid_.rows.assign(static_cast<std::size_t>(size), {.line = stated.line});
      for (auto next = all.begin(); Row & row : grid_.rows)
        row.cells.assign(std::exchange(next, next + size), next + size);
    } else if (grid_.rows.front().width() == 2) {
      grid_.rows.insert(grid_.rows.begin(), stated);  // It is the tip of a triangle.
    } else if (rows != size + 1) {
      refuse_line(stated.line, "the size is given as {}, but {} follow", size,
                  count_of(rows, "row"));
    }
  }

  Intake& intake_;
  Grid grid_;
  std::optional<Row> size_;
  std::size_t cells_ = 0;
};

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

/// A first row of numbers names the columns if it has a corner, or counts them and is one too many.
void find_numbered_header(Grid& grid) {
  if (grid.rows.size() < 2 || grid.is_literal) return;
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
  // Numbers for names count up, or else repeat down the side, below a corner that is no lone mark.
  const std::string& first_name = grid.rows[1].cells.front();
  const bool repeats = first_name == top[1] && top.front().size() != 1;
  if (has_corner && is_cost(first_name) && !repeats && !count_up(filled.subspan(1))) return;
  grid.header = std::move(grid.rows.front());
  grid.rows.erase(grid.rows.begin());
}

std::vector<std::string> take_row_names(Grid& grid) {
  const auto starts_with_word = [](const Row& row) { return !is_cost(row.cells.front()); };
  const bool are_labels =
      std::ranges::none_of(grid.rows, &std::string::empty, &Row::label) && grid.rows.size() > 1;
  const bool has_corner = grid.header && grid.header->width() == grid.rows.size() + 1;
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

/// A triangle whose rows are simply shorter gets its empty cells.
void fill_out_triangle(Grid& grid) {
  std::vector<Row>& rows = grid.rows;
  const auto have_widths = [&](auto width) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (rows[row].width() != width(row)) return false;
    }
    return rows.size() > 1;
  };
  const auto is_loop = [](const std::string& cell) {
    return parse_decimal(cell).value_or(Decimal{}).units == 0;
  };
  const bool is_lower = have_widths([](std::size_t row) { return row + 1; });
  const bool is_upper = have_widths([&](std::size_t row) { return rows.size() - row; });
  const bool has_diagonal =
      (is_lower || is_upper) && std::ranges::all_of(rows, [&](const Row& row) {
        return is_loop(is_lower ? row.filled().back() : row.cells.front());
      });
  if ((is_lower || is_upper) && !has_diagonal)
    rows.insert(is_lower ? rows.begin() : rows.end(), Row{});
  if (!is_lower && !is_upper && !have_widths([](std::size_t row) { return row; })) return;
  for (Row& row : rows) {
    row.cells.resize(row.width());
    row.cells.insert(is_upper ? row.cells.begin() : row.cells.end(), rows.size() - row.cells.size(),
                     "");
  }
}

void require_square(Grid& grid, Diagonal diagonal) {
  const std::size_t size = grid.rows.size();
  const std::size_t widest = std::ranges::max(grid.rows, {}, &Row::width).width();
  if (std::max(size, widest) > max_size) refuse("a matrix has at most {0}×{0} entries", max_size);
  for (std::size_t place = 0; Row & row : grid.rows) {
    // The last cell of a graph's matrix is on the diagonal, and need not be there.
    const bool may_be_short = diagonal == Diagonal::ignored && ++place == size &&
                              row.cells.size() + 1 == size &&
                              grid.rows.front().cells.front().empty();
    if (row.cells.size() < widest && !may_be_short)
      refuse_line(row.line, "this row has {}, but another has {}; write - where there is no edge",
                  count_of(std::ssize(row.cells), "entry", "entries"), widest);
    if (widest > size || (row.cells.size() < size && !may_be_short))
      refuse("the matrix must be square, but it has {} of {}{}",
             count_of(static_cast<Step>(size), "row"),
             count_of(static_cast<Step>(widest), "entry", "entries"),
             diagonal == Diagonal::counts ? "; fill it out with rows or columns of zeros" : "");
    row.cells.resize(size);
  }
}

/// One long row is a square, row by row.
void unflatten(Grid& grid) {
  const Row flat = grid.rows.front();
  const std::ptrdiff_t size = std::lround(std::sqrt(flat.width()));
  if (size < 3 || std::cmp_not_equal(size * size, flat.width())) return;
  grid.rows.assign(static_cast<std::size_t>(size), {.line = flat.line});
  for (auto next = flat.cells.begin(); Row & row : grid.rows)
    row.cells.assign(std::exchange(next, next + size), next + size);
}

/// The rows of LaTeX's `matrix`, `array` or `tabular`.
void add_latex_rows(GridReader& reader, std::string_view text) {
  for (int line = 1; !text.empty();) {
    const std::string_view piece = text.substr(0, text.find("\\\\"));
    text.remove_prefix(std::min(text.size(), piece.size() + 2));
    line += static_cast<int>(std::ranges::count(piece, '\n'));
    std::string_view cells = piece.substr(0, piece.find("\\end{"));
    if (const auto begin = cells.rfind("\\begin{"); begin < cells.find('&'))
      cells.remove_prefix(cells.rfind('}', cells.find('&')) + 1);
    for (cells = trimmed(cells); cells.starts_with("\\hline");) cells = trimmed(cells.substr(6));
    Row row{RowKind::line, line, cells};
    split_row(cells, '&', row.cells);
    for (std::string& cell : row.cells) cell = std::string(trimmed(cell, " \t\n$"));
    if (row.cells.size() > 1) reader.add(row);
  }
}

}  // namespace

std::optional<std::size_t> Grid::column(std::string_view keys) const {
  for (std::size_t i = 0; header && i < header->cells.size(); ++i) {
    if (is_among(key_of(header->cells[i]), keys)) return i;
  }
  return std::nullopt;
}

Grid read_grid(Intake& intake) {
  GridReader reader(intake);
  if (const std::string_view text = intake.document.text();
      text.find('&') < text.find("\\\\") && text.find("\\\\") != std::string_view::npos) {
    add_latex_rows(reader, text);
    return reader.finish();
  }
  const std::vector<Line>& lines = intake.document.first_lines();
  std::string_view only = lines.size() == 1
                              ? trimmed(data_of(intake.document.text().substr(
                                            lines[0].text.data() - intake.document.text().data())),
                                        " \t\n,;\"'")
                              : "";
  only = only.substr(0, only.find('\n'));
  // MATLAB parts its rows with semicolons.
  const std::string_view between_rows = only.find('/') != std::string_view::npos ? "/" : ";";
  if (only.find(between_rows) == std::string_view::npos || std::ranges::count(only, '[') > 1 ||
      only.find_first_of(", ") == std::string_view::npos) {
    intake.each_row([&](const Row& row) { reader.add(row); }, Also::fillers);
    return reader.finish();
  }
  only.remove_prefix(only.find('[') + 1);
  while (!only.empty()) {
    const std::string_view piece = trimmed(take_word(only, between_rows), " \t]");
    Row row{RowKind::line, lines[0].number, piece};
    split_row(piece, piece.find(',') == std::string_view::npos ? ' ' : ',', row.cells);
    if (!piece.empty()) reader.add(row);
  }
  return reader.finish();
}

Table read_table(Intake& intake, Grid grid, Diagonal diagonal, Entry& entry) {
  if (grid.rows.size() == 1) unflatten(grid);
  replace_placeholder(grid);
  const std::optional<Row> title = grid.header;
  find_numbered_header(grid);
  if (title && grid.header && title->line != grid.header->line) intake.skip(*title);
  Cells rows = take_row_names(grid);
  replace_placeholder(grid);
  if (diagonal == Diagonal::ignored) fill_out_triangle(grid);
  require_square(grid, diagonal);

  const std::size_t size = grid.rows.size();
  Cells columns;
  if (grid.header) {
    const std::span<const std::string> names = grid.header->filled();
    if (names.size() == size || names.size() == size + 1)
      columns.assign(names.end() - std::ssize(grid.rows), names.end());
    if (columns.empty()) intake.skip(*grid.header);
  }
  if (!rows.empty() && rows.size() != size)
    refuse("a triangle with names needs its diagonal, so that each name has a row");
  Table table = costs_in(intake, grid, diagonal);
  for (Cells* names : {&rows, &columns}) {
    for (std::string& name : *names) name = printable(name);
    require_distinct(*names);
  }
  table.rows = std::move(rows);
  table.columns = std::move(columns);
  entry.form = grid.is_literal ? "a literal" : "a matrix";
  return table;
}

}  // namespace backtrack::costs
