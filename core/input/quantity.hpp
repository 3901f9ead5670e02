// Reads numbers as people and spreadsheets write them, with units and separators: "$1,200.50", "5
// kg", "1 500".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/numbers.hpp"

namespace backtrack {

struct Quantity {
  std::string digits;  ///< For `parse_decimal`. Sure separators of thousands are removed.
  std::string unit;    ///< In lower case; may be empty.
  /// The comma of "1,500" or the point of "1.500", which may be a decimal mark or a separator of
  /// thousands. It is 0 if there is no such doubt.
  char doubtful_mark = 0;
  /// Whether it looks like a float that a program has printed, whose last digits mean nothing.
  bool is_float = false;
  /// Whether its unit is M or G, which more often mean millions and billions than metres and grams.
  bool may_be_scaled = false;

  /// The digits, if the doubtful mark separates thousands.
  std::string as_thousands() const;
};

/// Empty if the text is no number.
std::optional<Quantity> parse_quantity(std::string_view text);
inline bool is_quantity(std::string_view text) { return parse_quantity(text).has_value(); }

struct TextAndQuantity {
  std::string_view text;
  std::string_view quantity;
};
/// Every way to take a quantity off the end of "A-B: 5 km" or "A-B (5)", the longest first.
std::vector<TextAndQuantity> split_off_quantity(std::string_view line);

enum class Dimension : std::uint8_t { none, money, mass, length, time };
/// What a unit measures.
Dimension dimension_of(std::string_view word);
inline bool is_unit(std::string_view word) { return dimension_of(word) != Dimension::none; }
/// The unit that ends a name, as in "Weight (kg)", "weight_g" or "Time in min"; or else nothing.
std::string unit_in(std::string_view name);

}  // namespace backtrack
