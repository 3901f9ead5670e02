// Reads sets, with or without names, and perhaps the universe that they must cover.
#include <algorithm>
#include <set>

#include "core/problems/exact_cover/input/builder.hpp"
#include "core/reading/clean_table.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

/// The set that holds every item, if there is one. Unless it is called the universe, it
/// may as well be one more set.
const Row* find_universe(ParseContext& context, std::span<const Row> sets) {
  const auto is_called = [](const Row& row, std::string_view names) {
    return is_among(key_of(row.label.substr(0, row.label.find(' '))), names);
  };
  const auto named = std::ranges::find_if(sets, [&](const Row& row) {
    return row.depth <= 1 && is_called(row, "universe universal elements items");
  });
  if (named != sets.end()) return &*named;
  if (sets.size() < 2 || !is_among(sets[0].label.substr(sets[0].label.rfind(' ') + 1), "U X u x"))
    return nullptr;
  const std::set<std::string> all(sets[0].cells.begin(), sets[0].cells.end());
  const bool holds_all = std::ranges::all_of(sets, [&](const Row& row) {
    return is_among(row.label, "S F") ||
           std::ranges::all_of(row.cells,
                               [&](const std::string& cell) { return all.contains(cell); });
  });
  return holds_all && context.settle({sets[0].label,
                                      {{"universe", "the items to cover"},
                                       {"set", "one of the sets"}}}) == "universe"
             ? sets.data()
             : nullptr;
}

/// Whether the row is like S = {A, B, C}, which only lists the other sets by name.
bool lists_the_sets(const Row& row, std::span<const Row> sets) {
  const auto names_a_set = [&](const std::string& cell) {
    return std::ranges::count(sets, cell, &Row::label) > 0;
  };
  return row.depth == 0 && is_among(row.label, "S F") && row.cells.size() > 1 &&
         std::ranges::all_of(row.cells, names_a_set);
}

/// The row with its label. In "B: New York", the words are one item if another set has that item.
Row as_set(const Row& written, std::span<const Row> sets) {
  Row row = with_label(written);
  const auto has_item = [&](const Row& set) { return std::ranges::count(set.cells, row.text) > 0; };
  const bool may_be_one =
      !row.is_literal() && row.cells.size() > 1 && is_heading(row.text) && !contains(row.text, ',');
  if (may_be_one && std::ranges::any_of(sets, has_item)) row.cells = {std::string(row.text)};
  return row;
}

void add_set(const Row& row, const Row* universe, Builder& builder) {
  std::vector<int> items;
  for (const std::string& cell : row.cells) {
    const auto item = builder.find_item(cell);
    if (!item && universe != nullptr)
      refuse_line(row.line, "{} is not among the items on line {}", in_quotes(cell),
                  universe->line);
    items.push_back(item ? *item : builder.add_item(cell, row.line));
  }
  builder.end_primary_items();
  builder.add_option(items, row.line, row.label);
}

}  // namespace

bool read_sets(ParseContext& context, Builder& builder, Entry& entry) {
  const CleanTable table(context, {});
  std::vector<Row> sets;
  for (const Row& written : table.head()) {
    if (Row row = with_label(written); is_set(row)) sets.push_back(std::move(row));
  }
  const auto lines = std::ranges::count(table.head(), RowKind::line, &Row::kind);
  if (sets.empty() || (sets[0].kind == RowKind::line && 2 * std::ssize(sets) <= lines))
    return false;
  const Row* universe = find_universe(context, sets);
  entry.form = "sets";
  const auto in_braces = std::ranges::count_if(
      context.document.first_lines(),
      [](const Line& line) { return contains(line.text, "= {") && contains(line.text, '}'); });
  entry.loose = in_braces < 3;
  entry.has_form =
      sets.size() > 2 &&
      sets.size() + 3 > std::max(table.head().size(), context.document.first_lines().size()) &&
      (universe != nullptr || !entry.loose);
  const auto is_universe = [&](const Row& row) {
    return universe != nullptr && row.line == universe->line && row.label == universe->label &&
           row.depth == universe->depth;
  };
  // The universe is read first, in a pass of its own: it may stand below the sets, and the sample
  // may have cut it short.
  const auto add_items = [&](const Row& written) {
    const Row row = with_label(written);
    if (!is_universe(row)) return;
    for (const std::string& cell : row.cells) builder.add_item(cell, row.line);
  };
  if (universe) context.each_row(add_items);
  table.each_row([&](const Row& written) {
    const Row row = as_set(written, sets);
    if (row.kind == RowKind::heading || is_universe(row)) return;
    is_set(row) && !lists_the_sets(row, sets) ? add_set(row, universe, builder)
                                              : context.skip(written);
  });
  entry.is_far_fetched = universe == nullptr && (builder.is_far_fetched(context.skipped()) ||
                                                 (in_braces < 2 && !builder.has_overlap()));
  return true;
}

}  // namespace backtrack::exact_cover
