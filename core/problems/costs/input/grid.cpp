// Collects the rows that hold numbers, from a table, a literal, LaTeX, or one line with slashes.
#include <algorithm>
#include <utility>

#include "core/input/quantity.hpp"
#include "core/problems/costs/input/reader.hpp"
#include "core/reading/clean_table.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

/// Whether most cells are costs, apart from the first, which may be a name.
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
    Row row = labelled(written);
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
    } else if (holds_costs(row) || is_expected_by_header(row)) {
      keep(std::move(row));
    } else {
      take_words(std::move(row));
    }
  }

  Grid finish() {
    if (size_ && grid_.rows.empty()) grid_.rows = {*std::exchange(size_, std::nullopt)};
    if (grid_.rows.empty())
      refuse("no line here is a row of plain numbers; a matrix looks like 0,3,1/3,0,6/1,6,0");
    if (size_) follow_size(*size_);
    for (Row& row : grid_.rows) {
      if (!places_.empty() && row.is_literal())
        row.cells.resize(std::max(row.cells.size(), grid_.header->cells.size()));
    }
    return std::move(grid_);
  }

 private:
  /// "Rome: 0,5,7" has a label. In a table with a header, the colon of "Job: iron,0,5,7" is part of
  /// a name. A single letter after it is a missing entry.
  Row labelled(const Row& written) const {
    if (written.text.find(':') >= 60 || !is_letter(trimmed(written.text, " \t\"").front()))
      return written;
    Row row = with_label(written);
    const bool has_corner = written.cells.size() > 1 && written.cells[0].empty();
    const bool fits_header = grid_.header && grid_.header->cells.size() == written.cells.size();
    const bool is_in_name = context_.document.delimiter() != ' ' && (has_corner || fits_header) &&
                            !row.cells.empty() && !is_cost(row.cells[0]) &&
                            (has_corner || row.cells[0].size() > 1);
    return is_in_name ? written : row;
  }

  /// Whether the row is a ruled line of a Markdown or ASCII table, and not dashes for missing
  /// edges.
  bool is_rule(const Row& row) {
    // Markdown's rule is the second row with bars, however short its dashes are.
    const bool is_markdown_rule = contains(row.text, '|') && ++barred_rows_ == 2;
    const auto is_no_edge = [](const std::string& cell) { return cell == "-" || cell.empty(); };
    // ",-,-" right below a header says that its columns have no units.
    if (row.kind == RowKind::filler && grid_.header && grid_.rows.empty() && row.cells[0].empty() &&
        !grid_.header->cells[0].empty() && row.width() == grid_.header->width()) {
      context_.skip(row);
      return true;
    }
    return row.kind == RowKind::filler &&
           (is_markdown_rule || row.width() < 2 || !std::ranges::all_of(row.cells, is_no_edge));
  }

  /// The keys of all records make up the header, in whatever order each has them.
  void take_keys(const Row& keys) {
    if (grid_.header && grid_.header->kind != RowKind::keys) context_.skip(*grid_.header);
    if (!grid_.header || grid_.header->kind != RowKind::keys) grid_.header = keys;
    Cells& all = grid_.header->cells;
    places_.clear();
    for (const std::string& key : keys.cells) {
      const auto place = static_cast<std::size_t>(std::ranges::find(all, key) - all.begin());
      if (place > max_size) refuse_too_large(keys.line);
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

  /// Whether the header shows that the row is data, though it has few numbers. It may be a name
  /// with empty cells, or a road or a place.
  bool is_expected_by_header(const Row& row) const {
    if (!grid_.header) return false;
    return row.width() == 1 ? row.cells.size() > 2
                            : grid_.column("to target destination lat latitude").has_value();
  }

  void keep(Row row) {
    if (row.cells.empty()) row.cells.emplace_back();
    cells_ += row.cells.size();
    if (cells_ > std::size_t{max_size + 2} * (max_size + 2)) refuse_too_large(row.line);
    grid_.is_literal |= row.is_literal();
    grid_.rows.push_back(std::move(row));
  }

  void take_words(Row row) {
    if (!grid_.rows.empty() && row.width() + 1 >= grid_.rows.back().width() && row.width() > 1 &&
        !row.is_literal())
      return keep(std::move(row));  // It is a faulty row. An error will name it.
    if (!grid_.rows.empty()) return context_.skip(row);
    if (grid_.header) context_.skip(*grid_.header);
    grid_.header = std::move(row);
  }

  /// Applies a size that stands above the matrix. The numbers after it may be wrapped into lines in
  /// any way.
  void follow_size(const Row& stated) {
    const std::int64_t size = parse_integer(stated.cells[0]).value_or(0);
    const auto rows = std::ssize(grid_.rows);
    Cells all;
    for (const Row& row : grid_.rows)
      all.insert(all.end(), row.filled().begin(), row.filled().end());
    if (rows == size) return;
    if (size > 0 && size <= max_size && std::ssize(all) == size * size) {
      grid_.rows = square_of(all, size, stated.line);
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

/// Adds the rows of LaTeX's `matrix`, `array` or `tabular`.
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
         std::ranges::all_of(rows, holds_costs);
}

bool Grid::is_side_all(bool below, CellTest is_such) const {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      if (!is_such(below ? rows[row].cells[column] : rows[column].cells[row])) return false;
    }
  }
  return true;
}

std::vector<Row> square_of(const Cells& cells, std::ptrdiff_t size, int line) {
  std::vector<Row> rows;
  for (auto next = cells.begin(); std::ssize(rows) < size; next += size)
    rows.push_back({.line = line, .cells = Cells(next, next + size)});
  return rows;
}

Grid read_grid(ParseContext& context) {
  GridReader reader(context);
  const std::string_view text = context.document.text();
  if (text.find('&') < text.find("\\\\") && contains(text, "\\\\")) {
    add_latex_rows(reader, text);
    return reader.finish();
  }
  const std::vector<Line>& lines = context.document.first_lines();
  std::string_view only =
      lines.size() == 1
          ? trimmed(data_of(text.substr(lines[0].text.data() - text.data())), " \t\n,;\"'")
          : "";
  only = only.substr(0, only.find('\n'));
  // MATLAB separates its rows with semicolons.
  const std::string_view between_rows = contains(only, '/') ? "/" : ";";
  if (!contains(only, between_rows) || std::ranges::count(only, '[') > 1 ||
      !contains_any(only, ", ")) {
    const StatedNumber size{"the size", "n N V size cities dimension"};
    CleanTable(context, {.count = &size, .totals = UnnamedTotal::surplus})
        .each_row([&](const Row& row) { reader.add(row); }, Also::fillers);
    return reader.finish();
  }
  only.remove_prefix(only.find('[') + 1);
  while (!only.empty()) {
    const std::string_view piece = trimmed(take_word(only, between_rows), " \t]");
    const char delimiter = contains(piece, ',') ? ',' : ' ';
    if (!piece.empty())
      reader.add({RowKind::line, lines[0].number, piece, "", split_cells(piece, delimiter)});
  }
  return reader.finish();
}

}  // namespace backtrack::costs
