#include "core/problems/knapsack/draft.hpp"

#include <algorithm>

#include "core/forms/numeral.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

// The likelier names come first. Beside a weight a cost is the value, and beside a value the
// weight.
constexpr std::string_view weight_names = "weight w size wt wi mass volume";
constexpr std::string_view value_names =
    "value profit v p val vi pi price benefit worth utility point score";
constexpr std::string_view item_names = "name item label object";

bool has_name(std::string_view cell, std::string_view name) {
  const Cells words = words_of(lowercase(cell), " _-()[].:");
  const bool is_ratio =
      cell.find('/') != std::string_view::npos || std::ranges::count(words, "per") > 0;
  return !is_ratio && std::ranges::any_of(words, [&](std::string_view word) {
    return word == name || (word.ends_with('s') && word.substr(0, word.size() - 1) == name);
  });
}

std::optional<std::size_t> find_column(std::span<const std::string> cells, std::string_view names) {
  while (!names.empty()) {
    const std::string_view name = take_word(names);
    const auto found =
        std::ranges::find_if(cells, [&](const std::string& cell) { return has_name(cell, name); });
    if (found != cells.end()) return static_cast<std::size_t>(found - cells.begin());
  }
  return std::nullopt;
}

Amount add_up(Amount& sum, Decimal number, int places) {
  constexpr Amount largest_sum = 1'000'000'000'000'000'000;
  const auto units = in_units(number, places);
  if (!units || *units > largest_sum - sum)
    refuse("the weights or values add up to more than 18 digits, decimals included");
  sum += *units;
  return *units;
}

}  // namespace

Role role_of(std::string_view name) {
  if (name.empty() || !is_letter(name.front())) return Role::none;
  const Cells cell{std::string(name)};
  if (find_column(cell, weight_names)) return Role::weight;
  if (find_column(cell, value_names)) return Role::value;
  return find_column(cell, item_names) ? Role::name : Role::none;
}

std::optional<Columns> read_header(std::span<const std::string> cells) {
  constexpr std::size_t widest = 1'000;
  // `def best(wt, val, n):` is no header.
  const auto is_code = [](const std::string& cell) {
    return std::ranges::count(cell, '(') != std::ranges::count(cell, ')') ||
           cell.find_first_of("{}") != std::string::npos;
  };
  if (cells.size() > widest || std::ranges::any_of(cells, is_code)) return std::nullopt;
  auto weight = find_column(cells, weight_names);
  auto value = find_column(cells, value_names);
  if (weight.has_value() != value.has_value())
    (weight ? value : weight) = find_column(cells, "cost");
  if (!weight || !value || weight == value) return std::nullopt;
  const auto name = find_column(cells, item_names);
  return Columns{*weight, *value, name == weight || name == value ? std::nullopt : name};
}

Decimal Draft::read_amount(const Line& cell, std::string_view what, std::string& unit) {
  const auto numeral = parse_numeral(cell.text);
  if (!numeral)
    refuse_line(cell.number, "the {} {} is not a number of at most 18 digits", what,
                in_quotes(cell.text));
  if (unit.empty()) unit = numeral->unit;
  if (!numeral->unit.empty() && numeral->unit != unit) {
    refuse_line(cell.number, "the {} {} is not in {}, as earlier ones are; use one unit", what,
                in_quotes(cell.text), unit);
  }
  const Decimal number = number_of(intake_, *numeral, cell);
  if (number.units < 0)
    refuse_line(cell.number, "the {} {} is negative", what, in_quotes(cell.text));
  return number;
}

void Draft::add(const Row& row, const Columns& columns) {
  if (row.width() <= std::max(columns.weight, columns.value))
    refuse_line(row.line, "an item needs both a weight and a value");
  if (items_.size() == max_items)
    refuse_line(row.line, "there are more than {} items", with_commas(max_items));
  const bool named = columns.name && *columns.name < row.cells.size();
  items_.push_back({read_amount({row.cells[columns.weight], row.line}, "weight", weight_unit_),
                    read_amount({row.cells[columns.value], row.line}, "value", value_unit_),
                    named ? row.cells[*columns.name] : row.label});
}

bool Draft::has_capacity() const {
  return capacity.is_set() || intake_.parameters.contains("capacity");
}

Sack Draft::finish() {
  if (items_.empty()) refuse("there are no items; write each as WEIGHT:VALUE");
  const auto stated = capacity.resolve(intake_);
  const Decimal most = stated ? read_amount(*stated, "capacity", weight_unit_) : Decimal{};
  Sack sack{.items = {}, .weight_places = most.places};
  for (const DraftItem& item : items_) {
    sack.weight_places = std::max(sack.weight_places, item.weight.places);
    sack.value_places = std::max(sack.value_places, item.value.places);
  }
  Amount weights = 0;
  Amount values = 0;
  sack.capacity = add_up(weights, most, sack.weight_places);
  sack.items.reserve(items_.size());
  for (DraftItem& item : items_) {
    sack.items.push_back({add_up(weights, item.weight, sack.weight_places),
                          add_up(values, item.value, sack.value_places), std::move(item.name)});
  }
  if (!stated) {
    intake_.ask_for("capacity");
    refuse("the capacity is missing");
  }
  return sack;
}

}  // namespace backtrack::knapsack
