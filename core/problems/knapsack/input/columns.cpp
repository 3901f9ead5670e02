#include "core/problems/knapsack/input/columns.hpp"

#include <algorithm>

#include "core/input/row.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

// The likelier names come first.
constexpr std::string_view weight_names =
    "weight w size wt wi mass volume gewicht poids peso vikt waga";
constexpr std::string_view value_names =
    "value profit v p val vi pi price benefit worth utility point score wert nutzen preis "
    "valeur prix valor precio valore waarde";
constexpr std::string_view item_names =
    "name item label object gegenstand artikel objet nom objeto nombre";

bool has_name(std::string_view cell, std::string_view name) {
  const Cells words = words_of(lowercase(cell), " _-()[].:");
  const bool is_ratio = contains(cell, '/') || std::ranges::count(words, "per") > 0;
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
           contains_any(cell, "{}");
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

}  // namespace backtrack::knapsack
