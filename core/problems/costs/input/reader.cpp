#include "core/problems/costs/input/reader.hpp"

#include <algorithm>
#include <cmath>

#include "core/input/numeral.hpp"
#include "core/reading/clean_table.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

/// Past its first cell, which may be a name, most of a row of data is costs.
bool holds_costs(const Row& row) {
  const auto cells = row.filled();
  if (cells.empty()) return false;
  const auto rest = cells.subspan(cells.size() > 1 ? 1 : 0);
  const auto numbers = std::ranges::count_if(
      rest, [](const std::string& cell) { return !cell.empty() && is_cost(cell); });
  return numbers > 0 && 2 * numbers >= std::ssize(rest) - std::ranges::count(rest, "");
}

class GridReader {
 public:
  explicit GridReader(ParseContext& context) : context_(context) {}

  void add(const Row& written) {
    if (is_rule(written) || written.kind == RowKind::heading) return;
    Row row = written.text.find(':') < 60 && is_letter(trimmed(written.text, " \t\"").front())
                  ? with_label(written)
                  : written;
    if (row.kind == RowKind::heading) return;
    const bool is_size =
        grid_.rows.empty() && places_.empty() && row.width() == 1 && parse_integer(row.cells[0]) &&
        (row.label.empty() || is_among(key_of(row.label), "n v size cities dimension"));
    if (is_size && !size_) {
      size_ = row;
    } else if (row.kind == RowKind::value) {
      context_.skip(row);
    } else if (row.kind == RowKind::keys) {
      take_keys(row);
    } else if (row.kind == RowKind::list && !places_.empty() &&
               (row.cells.size() == places_.size() || (row.cells.empty() && !row.label.empty()))) {
      keep_record(std::move(row));
    } else if (holds_costs(row) || is_announced(row)) {
      keep(std::move(row));
    } else {
      take_words(std::move(row));
    }
  }

  Grid finish() {
    if (size_ && grid_.rows.empty()) grid_.rows = {*std::exchange(size_, std::nullopt)};
    if (grid_.rows.empty()) refuse("found no numbers here; a matrix looks like 0,3,1/3,0,6/1,6,0");
    if (size_) follow_size(*size_);
    for (Row& row : grid_.rows) {
      if (!places_.empty() && row.is_literal())
        row.cells.resize(std::max(row.cells.size(), grid_.header->cells.size()));
    }
    return std::move(grid_);
  }

 private:
  /// A line of a Markdown or ASCII table, and no row of missing edges.
  bool is_rule(const Row& row) {
    // Markdown's rule is the second row with bars, however short its dashes are.
    const bool is_markdowns = row.text.find('|') != std::string_view::npos && ++barred_rows_ == 2;
    const auto is_no_edge = [](const std::string& cell) { return cell == "-" || cell.empty(); };
    // ",-,-" right below a header says that its columns have no units.
    if (row.kind == RowKind::filler && grid_.header && grid_.rows.empty() && row.cells[0].empty() &&
        !grid_.header->cells[0].empty() && row.width() == grid_.header->width()) {
      context_.skip(row);
      return true;
    }
    return row.kind == RowKind::filler &&
           (is_markdowns || row.width() < 2 || !std::ranges::all_of(row.cells, is_no_edge));
  }

  /// The keys of all records make up the header, in whatever order each has them.
  void take_keys(const Row& keys) {
    if (grid_.header && grid_.header->kind != RowKind::keys) context_.skip(*grid_.header);
    if (!grid_.header || grid_.header->kind != RowKind::keys) grid_.header = keys;
    Cells& all = grid_.header->cells;
    places_.clear();
    for (const std::string& key : keys.cells) {
      const auto place = static_cast<std::size_t>(std::ranges::find(all, key) - all.begin());
      if (place > max_size)
        refuse_line(keys.line, "a matrix has at most {0}×{0} entries", max_size);
      if (std::ranges::count(places_, place) > 0)
        refuse_line(keys.line, "the key {} is used twice", in_quotes(key));
      if (place == all.size()) all.push_back(key);
      places_.push_back(place);
    }
  }

  void keep_record(Row row) {
    Cells cells(grid_.header->cells.size());
    for (std::size_t i = 0; i < row.cells.size(); ++i) cells[places_[i]] = std::move(row.cells[i]);
    row.cells = std::move(cells);
    keep(std::move(row));
  }

  /// Whether the header makes it data, though it has few numbers: a bare name, or a record.
  [[nodiscard]] bool is_announced(const Row& row) const {
    if (!grid_.header) return false;
    return row.width() == 1 ? row.cells.size() > 2
                            : grid_.column("to target destination lat latitude").has_value();
  }

  void keep(Row row) {
    if (row.cells.empty()) row.cells.emplace_back();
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
    if (!grid_.rows.empty()) return context_.skip(row);
    if (grid_.header) context_.skip(*grid_.header);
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
    } else if (rows > size &&
               std::ranges::all_of(grid_.rows, [](const Row& row) { return row.width() == 3; })) {
      context_.skip(stated);  // These may be roads.
    } else if (rows != size + 1) {
      refuse_line(stated.line, "the size is given as {}, but {} follow", size,
                  count_of(rows, "row"));
    }
  }

  ParseContext& context_;
  Grid grid_;
  std::optional<Row> size_;
  std::vector<std::size_t> places_;  ///< In the header, of the latest keys.
  std::size_t cells_ = 0;
  int barred_rows_ = 0;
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
  const auto value = [](const std::string& cell) {
    return to_double(parse_decimal(cell).value_or(Decimal{}));
  };
  const double least_name = value(std::ranges::min(top, {}, value));
  const bool are_far_larger =
      std::ranges::all_of(std::span(grid.rows).subspan(1), [&](const Row& row) {
        return 3 * value(std::ranges::max(row.filled().subspan(1), {}, value)) < least_name;
      });
  const std::string& corner = first.cells[0];
  const bool is_likely =
      are_far_larger ||
      (!corner.empty() && (is_index_header(corner) || key_of(corner) == "name")) ||
      (top.size() > 2 ? follow(top) || follow(side) || (rise(top) && rise(side))
                      : follow(top) && follow(side));
  if (!corner.empty() && !is_likely) return false;  // It is more likely a slip.
  return context.settle({fmt::format("line {}, {},", first.line, in_quotes(first.text)),
                         {{"header", "the names of the columns"}, {"costs", "costs"}},
                         is_likely ? 0 : 1}) == "header";
}

/// A first row of numbers names the columns if it has a corner, or counts them and is one too many.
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
  // Numbers for names count up, or else repeat down the side, below a corner that is no lone mark.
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
  if (std::max(size, widest) > max_size) refuse("a matrix has at most {0}×{0} entries", max_size);
  for (std::size_t place = 0; Row & row : grid.rows) {
    // The last cell of a graph's matrix is on the diagonal, and need not be there.
    const bool may_be_short = diagonal == Diagonal::ignored && ++place == size &&
                              row.cells.size() + 1 == size && !grid.rows[0].cells.empty() &&
                              grid.rows[0].cells[0].empty();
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

/// Returns whether one cell of the diagonal is a word. It is not used, but may be a slip.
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

/// The names in the header, without its corner.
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
    const std::string& name = header->cells[i];
    std::string_view bare = std::string_view(name).substr(0, name.find_first_of("([°"));
    const Cells words = words_of(bare, " _");
    if (words.size() > 1 &&
        (is_unit(words.back()) || is_among(lowercase(words.back()), "deg degrees")))
      bare = words.front();
    if (is_among(key_of(name), keys) || is_among(key_of(bare), keys)) return i;
  }
  return std::nullopt;
}

bool Grid::is_about_square() const {
  const auto is_as_wide = [&](const Row& row) {
    return row.cells.size() + 1 >= rows.size() && row.cells.size() <= rows.size() + 2;
  };
  return rows.size() > 2 && 2 * std::ranges::count_if(rows, is_as_wide) > std::ssize(rows) &&
         std::ranges::all_of(rows, [](const Row& row) { return holds_costs(row); });
}

Grid read_grid(ParseContext& context) {
  GridReader reader(context);
  if (const std::string_view text = context.document.text();
      text.find('&') < text.find("\\\\") && text.find("\\\\") != std::string_view::npos) {
    add_latex_rows(reader, text);
    return reader.finish();
  }
  const std::vector<Line>& lines = context.document.first_lines();
  std::string_view only = lines.size() == 1
                              ? trimmed(data_of(context.document.text().substr(
                                            lines[0].text.data() - context.document.text().data())),
                                        " \t\n,;\"'")
                              : "";
  only = only.substr(0, only.find('\n'));
  // MATLAB parts its rows with semicolons.
  const std::string_view between_rows = only.find('/') != std::string_view::npos ? "/" : ";";
  if (only.find(between_rows) == std::string_view::npos || std::ranges::count(only, '[') > 1 ||
      only.find_first_of(", ") == std::string_view::npos) {
    const Stated size{"the size", "n N V size cities dimension"};
    CleanTable(context, {.count = &size, .totals = UnnamedTotal::surplus})
        .each_row([&](const Row& row) { reader.add(row); }, Also::fillers);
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
