#include "core/reading/clean_table.hpp"

#include <algorithm>

#include "core/input/numeral.hpp"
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
  return static_cast<std::size_t>(std::ranges::find_if_not(row.cells, &std::string::empty) -
                                  row.cells.begin());
}

/// The header with "Weight (kg)" where the row below it has "kg". Only a weight is ever compared
/// with something in another unit.
Row with_units(Row header, const Row& units) {
  const std::size_t shift = header.cells.size() - std::min(units.cells.size(), header.cells.size());
  for (std::size_t i = 0; i < units.width(); ++i) {
    const std::string_view unit = trimmed(units.cells[i], "()[]");
    if (quantity_of(unit) == Quantity::mass) header.cells[i + shift] += fmt::format(" ({})", unit);
  }
  return header;
}

}  // namespace

CleanTable::CleanTable(ParseContext& context, const TableRules& rules)
    : context_(context), rules_(rules) {
  const Document& document = context.document;
  std::vector<Row> rows = document.head();
  // Around a literal there is code, which is no table.
  const bool is_code = std::ranges::count(rows, RowKind::list, &Row::kind) > 0;
  std::erase_if(rows, [&](const Row& row) { return row.is_literal() || is_setting(row); });
  if (is_code && rows.size() < 2 * (document.head().size() - rows.size()) + 3) rows.clear();
  find_aside(rows);
  for (Row& row : rows) remove_aside(row);
  std::erase_if(rows, [](const Row& row) { return row.width() == 0; });
  if (document.delimiter() == ' ') {
    spacing_.emplace(rows);
  } else if (!rows.empty()) {
    margin_ = SIZE_MAX;
    for (const Row& row : rows) margin_ = std::min(margin_, empty_cells_before(row));
  }
  for (Row& row : rows) tidy(row);
  outline_.emplace(rows, document.delimiter());
  for (const Row& row : rows) {
    if (document.is_head_whole() && !outline_->is_remark(row, true)) last_line_ = row.line;
  }

  ParseContext unheard(document, context.parameters, {});
  const RowSink keep = [this](const Row& row) { head_.push_back(row); };
  Pass pass{unheard, keep};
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

/// Far down a very large table, a row that is like the others is not worth the time that cleaning
/// takes.
bool CleanTable::is_plain(const Row& row, const Pass& pass) const {
  return !pass.sums.is_adding() && rules_.totals == UnnamedTotal::never && !aside_ &&
         margin_ == 0 && !outline_->has_total_column && row.cells.size() == outline_->width() &&
         (is_digit(row.cells[0][0]) || (row.cells.size() == 2 && !row.cells[1].empty()));
}

/// Its number is in the same cell, to the right of it or below it.
std::optional<CleanTable::Aside> CleanTable::aside_at(std::span<const Row> rows, std::size_t row,
                                                      std::size_t column) const {
  const std::string& name = rows[row].cells[column];
  Aside aside{{RowKind::value, rows[row].line, rows[row].text, name}, rows[row].line, column, 1};
  const auto number = rules_.parameter->in({.text = name});
  if (!number && !rules_.parameter->is_called(name)) return std::nullopt;
  if (number) {
    aside.setting.label = name.substr(0, name.find_first_of("0123456789:="));
    aside.setting.cells = {*number};
  } else if (is_numeral(cell_at(rows[row], column + 1))) {
    aside.setting.cells = {rows[row].cells[column + 1]};
    aside.width = 2;
  } else if (row + 1 < rows.size() && is_numeral(cell_at(rows[row + 1], column))) {
    aside.setting.cells = {rows[row + 1].cells[column]};
    aside.setting.line = rows[row + 1].line;
  } else {
    return std::nullopt;
  }
  // An item may be called "cap" too, but then other rows fill its columns.
  const auto leaves_room = [&](const Row& other) {
    const std::string_view below = cell_at(other, column);
    return &other == &rows[row] || ((below.empty() || below == aside.setting.cells[0]) &&
                                    cell_at(other, column + aside.width - 1) == below);
  };
  const bool is_apart = column > 1 && rows[row].cells[column - 1].empty() &&
                        cell_at(rows[row], column + aside.width).empty();
  const bool has_table = std::ranges::any_of(rows, [&](const Row& other) {
    return other.width() > column + aside.width || empty_cells_before(other) < column;
  });
  const auto has_gap = [&](const Row& other) { return cell_at(other, column - 1).empty(); };
  aside.is_past_gap = column > 1 && std::ranges::all_of(rows, has_gap);
  const bool is_alone =
      name.size() > 1 && rows.size() > 1 && std::ranges::all_of(rows, leaves_room);
  return has_table && (is_apart || is_alone) ? std::optional(aside) : std::nullopt;
}

void CleanTable::find_aside(std::span<const Row> rows) {
  for (std::size_t row = 0; row < rows.size() && rules_.parameter != nullptr && !aside_; ++row) {
    for (std::size_t column = 0; column < std::min<std::size_t>(rows[row].width(), 50) && !aside_;
         ++column)
      aside_ = aside_at(rows, row, column);
  }
}

/// Returns whether more than the setting stood beside the table.
bool CleanTable::remove_aside(Row& row) const {
  if (!aside_) return false;
  const auto& [setting, name_line, column, width, is_past_gap] = *aside_;
  const bool is_below = setting.line > name_line && cell_at(row, column) == setting.cells[0];
  if (row.line == name_line || (is_below && row.line > name_line))
    std::fill_n(row.cells.begin() + static_cast<std::ptrdiff_t>(column), width, "");
  const bool has_more = row.width() > column;
  if (is_past_gap || !has_more) keep_cells(row, 0, column, context_.document.delimiter());
  return is_past_gap && has_more;
}

void CleanTable::tidy(Row& row) const {
  if (spacing_) spacing_->rejoin(row);
  if (margin_ > 0 && empty_cells_before(row) >= margin_)
    keep_cells(row, margin_, SIZE_MAX, context_.document.delimiter());
}

bool CleanTable::is_total(const Row& row, Pass& pass) const {
  const auto start = std::span(row.cells).first(std::min<std::size_t>(row.cells.size(), 4));
  const auto label = std::ranges::find_if(start, names_total);
  const bool is_named = label != start.end();
  const bool is_last = row.line == last_line_ || last_line_ == 0;
  if (!is_named && (!is_last || rules_.totals == UnnamedTotal::never)) return false;
  const RowShape shape(row.cells);
  if (shape.numbers() == 0) return false;
  const Tally tally = pass.sums.compare(row);
  // Among items, a column of ratios has no sum.
  const bool is_item = rules_.totals == UnnamedTotal::likely && shape.words() > 0;
  const bool adds_up = (tally.rows > 1 && tally.sums == shape.numbers()) ||
                       (tally.rows > 2 && tally.sums > 1 && is_item);
  bool is_likely = false;
  if (is_named) {
    // A total may be out of date, but other such words may also be names.
    is_likely = tally.sums > 0 || tally.means == shape.numbers() ||
                (shape.words() == 1 && is_among(key_of(*label), "total totals subtotal"));
  } else if (!adds_up || (tally.sums == 1 && !outline_->has_names())) {
    return false;
  } else if (outline_->has_names() && shape.words() == 0) {
    is_likely = true;
  } else if (rules_.totals == UnnamedTotal::surplus) {
    // The fourth corner of a rectangle is the sum of the others, and 3 is that of 0, 1 and 2.
    if (tally.sums != tally.rows || tally.sums < 3 || row.cells[0] == "3") return false;
    is_likely = true;
  } else {
    is_likely = tally.rows > 2 && tally.sums_differ;
  }
  return pass.context.settle_line(
             {row.text, row.line},
             {.ways = {{"totals", "a total of the rows above"}, {verbatim, "data, and no total"}},
              .usual = is_likely ? 0 : 1,
              .need = Need::remote}) == "totals";
}

void CleanTable::clean(const Row& written, Pass& pass) const {
  if (written.is_literal() || is_plain(written, pass) || is_setting(written))
    return pass.take(written);
  Row row = written;
  if (aside_ && row.line == aside_->setting.line) {
    pass.context.note(fmt::format("{} on line {} is read as a setting",
                                  in_quotes(trimmed(aside_->setting.label, " :")),
                                  aside_->name_line));
    pass.take(aside_->setting);
  }
  if (remove_aside(row))
    pass.context.note(fmt::format("what stands beside the table on line {} is not used", row.line));
  tidy(row);
  if (row.kind == RowKind::filler) return pass.take(row);
  if (row.width() > 0) clean_row(row, pass);
}

void CleanTable::clean_row(Row& row, Pass& pass) const {
  const TableOutline& outline = *outline_;
  if (row.line == outline.units.line)
    return pass.context.note(fmt::format("line {} is read as units", row.line));
  const bool is_header = row.line == outline.header.line;
  const bool is_header_again = row.line > outline.header.line && row.cells == outline.header.cells;
  if (outline.has_total_column && (is_header || row.width() == outline.width()) &&
      pass.context.settle({.subject = "the last column",
                           .ways = {{"totals", "a total of those before it"}, {verbatim, "data"}},
                           .need = Need::remote}) == "totals")
    keep_cells(row, 0, std::min(row.cells.size(), outline.width()) - 1,
               context_.document.delimiter());
  if (is_header) return pass.take(with_units(row, outline.units));
  if (row.line > outline.header.line && is_total(row, pass)) return;
  const bool stands_apart = pass.latest_line > 0 && row.line > pass.latest_line + 1;
  if (is_header_again || (outline.is_remark(row, stands_apart) && !names_setting(row)))
    return pass.context.skip(row);
  if (row.line >= outline.first_line()) pass.sums.add(row);
  pass.latest_line = row.line;
  pass.take(row);
}

}  // namespace backtrack
