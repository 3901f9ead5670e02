#include "core/problems/knapsack/input/draft.hpp"

#include <algorithm>

#include "core/input/numeral.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

// The likelier names come first. Beside a weight a cost is the value, and beside a value the
// weight.
constexpr std::string_view weight_names =
    "weight w size wt wi mass volume gewicht poids peso vikt waga";
constexpr std::string_view value_names =
    "value profit v p val vi pi price benefit worth utility point score wert nutzen preis "
    "valeur prix valor precio valore waarde";
constexpr std::string_view item_names =
    "name item label object gegenstand artikel objet nom objeto nombre";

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

/// Brings the numbers to as many decimals each, and returns how many those are.
int even_out(std::span<Decimal> numbers, const Amounts& kind) {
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

Decimal Draft::read_capacity(const Line& cell) {
  Amounts alone(context_, "capacity");
  const Decimal number = alone.read(cell);
  const std::string& unit = weights_.unit();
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

void Draft::name_weights(std::string_view name) {
  if (const std::string unit = unit_in(name); quantity_of(unit) == Quantity::mass)
    weights_.expect(unit);
}

void Draft::add(const Row& row, const Columns& columns) {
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

bool Draft::has_capacity() const {
  return capacity.is_set() || context_.parameters.contains("capacity");
}

Sack Draft::finish() {
  if (names_.empty()) refuse("there are no items; write each as WEIGHT:VALUE");
  const auto stated = capacity.resolve(context_);
  item_weights_.push_back(stated ? read_capacity(*stated) : Decimal{});
  Sack sack{.items = {}};
  sack.weight_places = even_out(item_weights_, weights_);
  sack.value_places = even_out(item_values_, values_);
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
