// Numbers as people and spreadsheets dress them: "$1,200.50", "5 kg", "1 500".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/numbers.hpp"

namespace backtrack {

struct Numeral {
  std::string digits;  ///< For `parse_decimal`, without any marks that can only group thousands.
  std::string unit;    ///< In lower case; may be empty.
  /// The comma of "1,500" or the point of "1.500", which may group thousands too; else 0.
  char doubtful_mark = 0;
  /// It has 15 digits or more, as a program prints a float, so that its last ones mean nothing.
  bool is_float = false;

  [[nodiscard]] std::string as_thousands() const;
};

/// Empty if the text is no number.
std::optional<Numeral> parse_numeral(std::string_view text);
inline bool is_numeral(std::string_view text) { return parse_numeral(text).has_value(); }

enum class Quantity : std::uint8_t { none, money, mass, length, time };
/// What a unit measures.
Quantity quantity_of(std::string_view word);
inline bool is_unit(std::string_view word) { return quantity_of(word) != Quantity::none; }
/// The unit that ends a name, as in "Weight (kg)", "weight_g" or "Time in min"; or else nothing.
std::string unit_in(std::string_view name);

}  // namespace backtrack
