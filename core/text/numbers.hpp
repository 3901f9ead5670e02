// Reading and writing numbers exactly.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace backtrack {

/// `units` / 10^`places`.
struct Decimal {
  std::int64_t units = 0;
  int places = 0;
  bool operator==(const Decimal&) const = default;
};

/// Accepts a sign, a decimal point or comma, and an exponent. Empty if `text` is no number or
/// needs more than 18 digits.
std::optional<Decimal> parse_decimal(std::string_view text);
/// Also accepts "3.0", as spreadsheets write it.
std::optional<std::int64_t> parse_integer(std::string_view text);
inline bool is_integer(std::string_view text) { return parse_integer(text).has_value(); }

/// What a whole number stands for and the range it must lie in, for `require_integer`'s message.
struct IntegerRule {
  std::string_view what;
  std::int64_t low = 0;
  std::int64_t high = 0;
};
/// Throws `InputError`, blaming `line`, unless `text` is a whole number that obeys `rule`.
std::int64_t require_integer(std::string_view text, IntegerRule rule, int line = 0);
int require_int(std::string_view text, IntegerRule rule, int line = 0);

/// The units of `number` when written with `places` decimals; empty past 10^18.
std::optional<std::int64_t> in_units(Decimal number, int places);
/// With at most `places` decimals; halves go away from zero.
Decimal rounded(Decimal number, int places);
/// With no trailing zeros: "17.5", "90".
std::string to_string(Decimal number);
double to_double(Decimal number);

}  // namespace backtrack
