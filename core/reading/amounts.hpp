// Reads numbers of one kind, such as the weights of a knapsack or the costs of a matrix. They must
// agree in their unit and in what a comma means.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/input/quantity.hpp"
#include "core/reading/parse_context.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {

/// Refuses "1.5M" beside "500". A unit may be left out of some numbers, but millions may not.
class ScaleCheck {
 public:
  void add(const Quantity& quantity, const Line& cell);

 private:
  std::string scaled_;  ///< The first cell with an M or a G.
  bool has_plain_ = false;
};

class Amounts {
 public:
  /// `what` is one of them in a message: "weight".
  Amounts(ParseContext& context, std::string_view what) : context_(context), what_(what) {}

  /// Throws `InputError` unless the cell is a number from 0 up, in the unit of the others or none.
  Decimal read(const Line& cell);
  /// Sets the unit that their header gives.
  void expect(std::string unit) { unit_ = std::move(unit); }
  /// Empty until some number has had a unit.
  const std::string& unit() const { return unit_; }
  /// If some numbers were printed floats, with so many decimals that `largest` would need more than
  /// `digits` digits, this rounds them all and adds a note.
  void round_floats(std::span<Decimal> numbers, double largest, int digits) const;

 private:
  bool has_decimal_commas();

  ParseContext& context_;
  std::string_view what_;
  std::string unit_;
  ScaleCheck scales_;
  bool has_floats_ = false;
  std::optional<bool> has_decimal_commas_;  ///< Worked out when first needed.
};

}  // namespace backtrack
