// Numbers as people and spreadsheets dress them: "$1,200.50", "5 kg", "1 500".
#pragma once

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

  [[nodiscard]] std::string as_thousands() const;
};

/// Empty if the text is no number.
std::optional<Numeral> parse_numeral(std::string_view text);
inline bool is_numeral(std::string_view text) { return parse_numeral(text).has_value(); }
/// A currency or a unit of weight.
bool is_unit(std::string_view word);

}  // namespace backtrack
