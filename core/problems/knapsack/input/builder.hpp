// Collects the items and the capacity of a knapsack while it is being read. `finish` scales the
// numbers to whole units.
#pragma once

#include "core/problems/knapsack/input/columns.hpp"
#include "core/problems/knapsack/knapsack.hpp"
#include "core/reading/amounts.hpp"
#include "core/reading/stated_number.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::knapsack {

class Builder {
 public:
  explicit Builder(ParseContext& context)
      : context_(context), weights_(context, "weight"), values_(context, "value") {}

  /// Takes the unit of the weights from the name of their column or list: "Weight (kg)".
  void name_weights(std::string_view name);
  void add(const Row& row, const Columns& columns);
  std::size_t size() const { return names_.size(); }
  /// Whether the text or a parameter has given the capacity.
  bool has_capacity() const;
  Sack finish();

  StatedNumber capacity{"capacity",
                        "capacity cap limit budget maxweight maximumweight weightlimit kapazität "
                        "capacité capacidad capacità W C c M m"};

 private:
  /// Converts it to the unit of the weights.
  Decimal read_capacity(const Line& cell);

  ParseContext& context_;
  Amounts weights_;
  Amounts values_;
  Cells names_;
  std::vector<Decimal> item_weights_;
  std::vector<Decimal> item_values_;
};

/// Reads Pisinger's benchmark files. Returns false, having read nothing, for any other text.
bool read_pisinger(ParseContext& context);

}  // namespace backtrack::knapsack
