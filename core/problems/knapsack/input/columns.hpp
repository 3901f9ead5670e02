// Tells from their names which columns, or which lists, hold the weights, values and names.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace backtrack::knapsack {

struct Columns {
  std::size_t weight = 0;
  std::size_t value = 1;
  std::optional<std::size_t> name = {};
};

enum class Role : std::uint8_t { none, weight, value, name };
/// What a column or a list of this name holds. "Cost" has no role of its own: it is the value
/// beside a weight, and the weight beside a value.
Role role_of(std::string_view name);
/// The columns, if the cells name a weight and a value.
std::optional<Columns> read_header(std::span<const std::string> cells);

}  // namespace backtrack::knapsack
