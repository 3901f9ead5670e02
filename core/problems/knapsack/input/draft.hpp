// A knapsack while it is being read: its numbers are not yet in common units.
#pragma once

#include "core/problems/knapsack/knapsack.hpp"
#include "core/reading/amounts.hpp"
#include "core/reading/parse_context.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::knapsack {

struct Columns {
  std::size_t weight = 0;
  std::size_t value = 1;
  std::optional<std::size_t> name = {};
};

enum class Role : std::uint8_t { none, weight, value, name };
/// What a column or a list of this name holds. "Cost" has no role of its own: see `read_header`.
Role role_of(std::string_view name);
/// The columns, if the cells name a weight and a value.
std::optional<Columns> read_header(std::span<const std::string> cells);

class Draft {
 public:
  explicit Draft(ParseContext& context)
      : context_(context), weights_(context, "weight"), values_(context, "value") {}

  /// The name of their column or list may have their unit.
  void name_weights(std::string_view name);
  void add(const Row& row, const Columns& columns);
  [[nodiscard]] std::size_t size() const { return names_.size(); }
  /// Whether the text or a parameter has given the capacity.
  [[nodiscard]] bool has_capacity() const;
  Sack finish();

  Stated capacity{"capacity",
                  "capacity cap limit budget maxweight maximumweight weightlimit kapazität "
                  "capacité capacidad capacità W C c M m"};

 private:
  /// In the unit of the weights.
  Decimal read_capacity(const Line& cell);

  ParseContext& context_;
  Amounts weights_;
  Amounts values_;
  Cells names_;
  std::vector<Decimal> item_weights_;
  std::vector<Decimal> item_values_;
};

/// Pisinger's files of many instances. Returns false, having read nothing, for any other text.
bool read_pisinger(ParseContext& context);

}  // namespace backtrack::knapsack
