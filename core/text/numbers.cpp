#include "core/text/numbers.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::int64_t largest = 1'000'000'000'000'000'000;
constexpr int most_places = 18;

/// Removes "e-3" from the end of `text`. Empty if the exponent is malformed or absurd.
std::optional<int> take_exponent(std::string_view& text) {
  const std::size_t mark = text.find_first_of("eE");
  if (mark == std::string_view::npos) return 0;
  std::string_view digits = text.substr(mark + 1);
  text = text.substr(0, mark);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  int exponent = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), exponent);
  const bool whole = error == std::errc() && end == digits.data() + digits.size();
  if (!whole || exponent < -most_places || exponent > most_places) return std::nullopt;
  return exponent;
}

}  // namespace

std::optional<Decimal> parse_decimal(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const auto exponent = take_exponent(text);
  const std::size_t point = text.find_first_of(".,");
  const std::string_view whole = text.substr(0, point);
  std::string_view fraction = point == std::string_view::npos ? "" : text.substr(point + 1);
  if (!exponent || (whole.empty() && fraction.empty())) return std::nullopt;
  while (fraction.ends_with('0')) fraction.remove_suffix(1);
  if (fraction.size() > most_places) return std::nullopt;

  Decimal number{0, static_cast<int>(fraction.size()) - *exponent};
  for (const std::string_view digits : {whole, fraction}) {
    for (const char c : digits) {
      if (!is_digit(c) || number.units >= largest / 10) return std::nullopt;
      number.units = number.units * 10 + (c - '0');
    }
  }
  const int places = std::max(number.places, 0);
  const auto units = in_units(number, places);
  if (!units || places > most_places) return std::nullopt;
  return Decimal{negative ? -*units : *units, places};
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t plain = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
  if (error == std::errc() && end == text.data() + text.size() && text.size() < 18) return plain;
  // "1,000" and "1.000" may be one or a thousand, so neither is taken as a whole number.
  const std::size_t point = text.find_first_of(".,");
  if (point != std::string_view::npos && text.size() - point == 4) return std::nullopt;
  const auto number = parse_decimal(text);
  if (!number || number->places > 0) return std::nullopt;
  return number->units;
}

std::int64_t require_integer(std::string_view text, IntegerRule rule, int line) {
  const auto number = parse_integer(trimmed(text));
  if (!number || *number < rule.low || *number > rule.high) {
    refuse_line(line, "{} must be a whole number from {} to {}, not {}", rule.what,
                with_commas(rule.low), with_commas(rule.high), in_quotes(text));
  }
  return *number;
}

int require_int(std::string_view text, IntegerRule rule, int line) {
  return static_cast<int>(require_integer(text, rule, line));
}

std::optional<std::int64_t> in_units(Decimal number, int places) {
  for (; number.places < places; ++number.places) {
    if (std::abs(number.units) > largest / 10) return std::nullopt;
    number.units *= 10;
  }
  return number.units;
}

Decimal rounded(Decimal number, int places) {
  for (; number.places > places; --number.places)
    number.units = number.units / 10 + (number.places == places + 1 ? number.units % 10 / 5 : 0);
  while (number.places > 0 && number.units % 10 == 0)
    number = {number.units / 10, number.places - 1};
  return number;
}

std::string to_string(Decimal number) {
  number = rounded(number, number.places);
  std::string digits = fmt::format("{:0{}}", std::abs(number.units), number.places + 1);
  if (number.places > 0) digits.insert(digits.end() - number.places, '.');
  return number.units < 0 ? "-" + digits : digits;
}

double to_double(Decimal number) {
  return static_cast<double>(number.units) / std::pow(10.0, number.places);
}

}  // namespace backtrack
