#include "core/reading/clean_table.hpp"

#include <algorithm>

#include "core/input/quantity.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::string_view cell_at(const Row& row, std::size_t column) {
  return column < row.cells.size() ? std::string_view(row.cells[column]) : "";
}

/// Keeps the cells from `first` to before `last`, and as much of the text.
void keep_cells(Row& row, std::size_t first, std::size_t last, char delimiter) {
  last = std::min(last, row.cells.size());
  if (first >= last) return;
  std::string_view rest = delimiter == '|' ? trimmed(row.text, " ") : row.text;
  if (delimiter == '|' && rest.starts_with('|')) rest.remove_prefix(1);
  for (std::size_t i = 0; i < first; ++i) take_piece(rest, {&delimiter, 1});
  const char* const start = rest.data();
  std::string_view piece;
  for (std::size_t i = first; i < last; ++i)
    piece = delimiter == ' ' ? take_word(rest) : take_piece(rest, {&delimiter, 1});
  row.text = {start, piece.data() + piece.size()};
  row.cells.resize(last);
  row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(first));
}

std::size_t empty_cells_before(const Row& row) {
  return first_index(row.cells, std::not_fn(&std::string::empty));
}

/// Adds the units to the header: "Weight" above "kg" becomes "Weight (kg)". Only units of mass
/// matter, since only weights are converted.
Row with_units(Row header, const Row& units) {
  const std::size_t shift = header.cells.size() - std::min(units.cells.size(), header.cells.size());
  for (std::size_t i = 0; i < units.width(); ++i) {
    const std::string_view unit = trimmed(units.cells[i], "()[]");
    if (dimension_of(unit) == Dimension::mass)
      header.cells[i + shift] += fmt::format(" ({})", unit);
  }
  return header;
}

}  // namespace

CleanTable::CleanTable(ParseContext& context, const TableRules& rules)
    : context_(context), rules_(rules) {
  const Document& document = context.document;
  std::vector<Row> rows = document.head();
  // The lines around a literal are code, and not a table.
  const bool is_code = std::ranges::count(rows, RowKind::list, &Row::kind) > 0;
  std::erase_if(rows, [&](const Row& row) { return row.is_literal() || is_setting(row); });
  if (is_code && rows.size() < 2 * (document.head().size() - rows.size()) + 3) rows.clear();
  find_side_setting(rows);
  for (Row& row : rows) remove_side_setting(row);
  std::erase_if(rows, [](const Row& row) { return row.width() == 0; });
  if (document.delimiter() == ' ') {
    spaced_cells_.emplace(rows);
  } else if (!rows.empty()) {
    margin_ = SIZE_MAX;
    for (const Row& row : rows) margin_ = std::min(margin_, empty_cells_before(row));
  }
  for (Row& row : rows) tidy(row);
  layout_.emplace(rows, document.delimiter());
  for (const Row& row : rows) {
    if (document.is_head_whole() && !layout_->is_remark(row, true)) last_line_ = row.line;
  }

  ParseContext without_notes(document, context.parameters, {});
  const RowSink keep = [this](const Row& row) { head_.push_back(row); };
  Pass pass{without_notes, keep};
  for (const Row& row : document.head()) clean(row, pass);
}

void CleanTable::each_row(const RowSink& take, Also also) const {
  Pass pass{context_, take};
  context_.each_row([&](const Row& row) { clean(row, pass); }, also);
}

bool CleanTable::is_setting(const Row& row) const {
  return (rules_.parameter != nullptr && rules_.parameter->in(row)) ||
         (rules_.count != nullptr && rules_.count->in(row));
}

/// "colours: red, blue" is a setting too, though it has no number.
bool CleanTable::names_setting(const Row& row) const {
  const std::string label = with_label(row).label;
  return (rules_.parameter != nullptr && rules_.parameter->is_called(label)) ||
         (rules_.count != nullptr && rules_.count->is_called(label));
}

/// Whether to pass the row on unchecked. Far down a very large table, that saves much time for rows
/// that look like the others.
bool CleanTable::is_plain(const Row& row, const Pass& pass) const {
  return !pass.sums.is_adding() && rules_.totals == UnnamedTotal::never && !side_setting_ &&
         margin_ == 0 && !layout_->has_total_column && row.cells.size() == layout_->width() &&
         (is_digit(row.cells[0][0]) || (row.cells.size() == 2 && !row.cells[1].empty()));
}

/// The setting whose name is in this cell, if there is one. Its number is in the same cell, to the
/// right of it or below it.
std::optional<CleanTable::SideSetting> CleanTable::side_setting_at(std::span<const Row> rows,
                                                                   std::size_t row,
                                                                   std::size_t column) const {
  const std::string& name = rows[row].cells[column];
  SideSetting side{
      {RowKind::value, rows[row].line, rows[row].text, name}, rows[row].line, column, 1};
  const auto number = rules_.parameter->in({.text = name});
  if (!number && !rules_.parameter->is_called(name)) return std::nullopt;
  if (number) {
    side.setting.label = name.substr(0, name.find_first_of("0123456789:="));
    side.setting.cells = {*number};
  } else if (is_quantity(cell_at(rows[row], column + 1))) {
    side.setting.cells = {rows[row].cells[column + 1]};
    side.width = 2;
  } else if (row + 1 < rows.size() && is_quantity(cell_at(rows[row + 1], column))) {
    side.setting.cells = {rows[row + 1].cells[column]};
    side.setting.line = rows[row + 1].line;
  } else {
    return std::nullopt;
  }
  // An item may be called "cap" too, but then other rows fill its columns.
  const auto leaves_room = [&](const Row& other) {
    const std::string_view below = cell_at(other, column);
    return &other == &rows[row] || ((below.empty() || below == side.setting.cells[0]) &&
                                    cell_at(other, column + side.width - 1) == below);
  };
  const bool is_apart = column > 1 && rows[row].cells[column - 1].empty() &&
                        cell_at(rows[row], column + side.width).empty();
  const bool has_table = std::ranges::any_of(rows, [&](const Row& other) {
    return other.width() > column + side.width || empty_cells_before(other) < column;
  });
  const auto has_gap = [&](const Row& other) { return cell_at(other, column - 1).empty(); };
  side.is_past_gap = column > 1 && std::ranges::all_of(rows, has_gap);
  const bool is_alone =
      name.size() > 1 && rows.size() > 1 && std::ranges::all_of(rows, leaves_room);
  return has_table && (is_apart || is_alone) ? std::optional(side) : std::nullopt;
}

void CleanTable::find_side_setting(std::span<const Row> rows) {
  for (std::size_t row = 0; row < rows.size() && rules_.parameter != nullptr && !side_setting_;
       ++row) {
    for (std::size_t column = 0;
         column < std::min<std::size_t>(rows[row].width(), 50) && !side_setting_; ++column)
      side_setting_ = side_setting_at(rows, row, column);
  }
}

/// Removes the setting from the row. Returns whether other cells beside the table were dropped too.
bool CleanTable::remove_side_setting(Row& row) const {
  if (!side_setting_) return false;
  const auto& [setting, name_line, column, width, is_past_gap] = *side_setting_;
  const bool is_below = setting.line > name_line && cell_at(row, column) == setting.cells[0];
  if (row.line == name_line || (is_below && row.line > name_line))
    std::fill_n(row.cells.begin() + static_cast<std::ptrdiff_t>(column), width, "");
  const bool has_more = row.width() > column;
  if (is_past_gap || !has_more) keep_cells(row, 0, column, context_.document.delimiter());
  return is_past_gap && has_more;
}

void CleanTable::tidy(Row& row) const {
  if (spaced_cells_) spaced_cells_->rejoin(row);
  if (margin_ > 0 && empty_cells_before(row) >= margin_)
    keep_cells(row, margin_, SIZE_MAX, context_.document.delimiter());
}

bool CleanTable::is_total(const Row& row, Pass& pass) const {
  const auto start = first_few(row.cells, 4);
  const auto label = std::ranges::find_if(start, names_total);
  const bool is_named = label != start.end();
  const bool is_last = row.line == last_line_ || last_line_ == 0;
  if (!is_named && (!is_last || rules_.totals == UnnamedTotal::never)) return false;
  const RowPattern pattern(row.cells);
  if (pattern.numbers() == 0) return false;
  const SumComparison compared = pass.sums.compare(row);
  // Two matching sums are enough for items, since a column such as value per weight has no total.
  const bool is_item = rules_.totals == UnnamedTotal::likely && pattern.words() > 0;
  const bool adds_up = (compared.rows > 1 && compared.sums == pattern.numbers()) ||
                       (compared.rows > 2 && compared.sums > 1 && is_item);
  bool is_likely = false;
  if (is_named) {
    // A row called "Total" is one even if its sums are out of date. Other such words may also be
    // names, so some number must match.
    is_likely = compared.sums > 0 || compared.means == pattern.numbers() ||
                (pattern.words() == 1 && is_among(key_of(*label), "total totals subtotal"));
  } else if (!adds_up || (compared.sums == 1 && !layout_->has_names())) {
    return false;
  } else if (layout_->has_names() && pattern.words() == 0) {
    is_likely = true;
  } else if (rules_.totals == UnnamedTotal::surplus) {
    // Two coincidences are common: a rectangle's fourth corner is the sum of the other three, and
    // the row number 3 is the sum of 0, 1 and 2.
    if (compared.sums != compared.rows || compared.sums < 3 || row.cells[0] == "3") return false;
    is_likely = true;
  } else {
    is_likely = compared.rows > 2 && compared.sums_differ;
  }
  return pass.context.settle_line({row.text, row.line},
                                  {.interpretations = {{"totals", "a total of the rows above"},
                                                       {verbatim, "data, and no total"}},
                                   .usual = is_likely ? 0 : 1,
                                   .need = Need::remote}) == "totals";
}

void CleanTable::clean(const Row& written, Pass& pass) const {
  if (written.is_literal() || is_plain(written, pass) || is_setting(written))
    return pass.take(written);
  Row row = written;
  if (side_setting_ && row.line == side_setting_->setting.line) {
    pass.context.note(fmt::format("{} on line {} is read as a setting",
                                  in_quotes(trimmed(side_setting_->setting.label, " :")),
                                  side_setting_->name_line));
    pass.take(side_setting_->setting);
  }
  if (remove_side_setting(row))
    pass.context.note(fmt::format("what stands beside the table on line {} is not used", row.line));
  tidy(row);
  if (row.kind == RowKind::filler) return pass.take(row);
  if (row.width() > 0) clean_row(row, pass);
}

void CleanTable::clean_row(Row& row, Pass& pass) const {
  const TableLayout& layout = *layout_;
  if (row.line == layout.units.line)
    return pass.context.note(fmt::format("line {} is read as units", row.line));
  const bool is_header = row.line == layout.header.line;
  const bool is_header_again = row.line > layout.header.line && row.cells == layout.header.cells;
  if (layout.has_total_column && (is_header || row.width() == layout.width()) &&
      pass.context.settle(
          {.subject = "the last column",
           .interpretations = {{"totals", "a total of those before it"}, {verbatim, "data"}},
           .need = Need::remote}) == "totals")
    keep_cells(row, 0, std::min(row.cells.size(), layout.width()) - 1,
               context_.document.delimiter());
  if (is_header) return pass.take(with_units(row, layout.units));
  if (row.line > layout.header.line && is_total(row, pass)) return;
  const bool stands_apart = pass.latest_line > 0 && row.line > pass.latest_line + 1;
  if (is_header_again || (layout.is_remark(row, stands_apart) && !names_setting(row)))
    return pass.context.skip(row);
  if (row.line >= layout.first_line()) pass.sums.add(row);
  pass.latest_line = row.line;
  pass.take(row);
}

}  // namespace backtrack
