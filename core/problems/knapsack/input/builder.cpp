#include "core/problems/knapsack/input/builder.hpp"

#include <algorithm>

#include "core/input/quantity.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

/// Gives all the numbers the same number of decimals, and returns that number.
int to_common_places(std::span<Decimal> numbers, const Amounts& kind) {
  constexpr Amount largest_sum = 1'000'000'000'000'000'000;
  double rough_sum = 0;
  for (const Decimal number : numbers) rough_sum += to_double(number);
  kind.round_floats(numbers, rough_sum, 18);
  const int places = std::ranges::max(numbers, {}, &Decimal::places).places;
  Amount sum = 0;
  for (Decimal& number : numbers) {
    const auto units = in_units(number, places);
    if (!units || *units > largest_sum - sum)
      refuse("the weights or values add up to more than 18 digits, decimals included");
    sum += *units;
    number = {*units, places};
  }
  return places;
}

/// The power of ten that makes milligrams of a metric weight.
std::optional<int> metric_power(std::string_view unit) {
  if (unit == "mg") return 0;
  return unit == "g" ? std::optional(3) : unit == "kg" ? std::optional(6) : std::nullopt;
}

}  // namespace

Decimal Builder::read_capacity(const Line& cell) {
  Amounts alone(context_, "capacity");
  const Decimal number = alone.read(cell);
  const std::string& unit = weights_.unit();
  if (unit.empty() && parse_quantity(cell.text).value().may_be_scaled) return weights_.read(cell);
  if (alone.unit().empty() || unit.empty() || alone.unit() == unit) return number;
  const auto from = metric_power(alone.unit());
  const auto to = metric_power(unit);
  const auto converted = from && to
                             ? parse_decimal(fmt::format("{}e{}", to_string(number), *from - *to))
                             : std::nullopt;
  if (!converted)
    refuse_line(cell.number, "the capacity {} is not in {}, as the weights are; use one unit",
                in_quotes(cell.text), unit);
  context_.note(
      fmt::format("the capacity {} is {} {}", in_quotes(cell.text), to_string(*converted), unit));
  return rounded(*converted, converted->places);
}

void Builder::name_weights(std::string_view name) {
  if (const std::string unit = unit_in(name); dimension_of(unit) == Dimension::mass || unit == "m")
    weights_.expect(unit);
}

void Builder::add(const Row& row, const Columns& columns) {
  if (row.width() <= std::max(columns.weight, columns.value) || row.cells[columns.weight].empty() ||
      row.cells[columns.value].empty())
    refuse_line(row.line, "an item needs both a weight and a value");
  if (size() == max_items)
    refuse_line(row.line, "there are more than {} items", with_commas(max_items));
  const bool named = columns.name && *columns.name < row.cells.size();
  item_weights_.push_back(weights_.read({row.cells[columns.weight], row.line}));
  item_values_.push_back(values_.read({row.cells[columns.value], row.line}));
  names_.push_back(named ? row.cells[*columns.name] : row.label);
}

bool Builder::has_capacity() const {
  return capacity.is_set() || context_.parameters.contains("capacity");
}

Sack Builder::finish() {
  if (names_.empty()) refuse("there are no items; write each as WEIGHT:VALUE");
  const auto stated = capacity.resolve(context_);
  item_weights_.push_back(stated ? read_capacity(*stated) : Decimal{});
  Sack sack{.items = {}};
  sack.weight_places = to_common_places(item_weights_, weights_);
  sack.value_places = to_common_places(item_values_, values_);
  sack.capacity = item_weights_.back().units;
  sack.items.reserve(size());
  for (std::size_t i = 0; i < size(); ++i)
    sack.items.push_back({item_weights_[i].units, item_values_[i].units, std::move(names_[i])});
  if (!stated) {
    context_.ask_for("capacity");
    refuse("the capacity is missing");
  }
  return sack;
}

}  // namespace backtrack::knapsack
