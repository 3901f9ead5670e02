#include "core/search/bound.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/search/bits.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {
namespace {

/// No other fraction with one of the denominators lies between this one and the result. Both are
/// in 2^-64ths.
WideBits next_fraction(std::uint64_t fraction, std::span<const std::int64_t> denominators) {
  constexpr std::size_t most_tested = 100;
  WideBits next = WideBits{1} << 64;
  if (denominators.size() > most_tested) {
    // Two fractions differ by at least one over the product of their denominators.
    const auto largest = static_cast<WideBits>(denominators.back());
    return std::min(next, fraction - 1 + next / largest / largest);
  }
  for (const std::int64_t denominator : denominators) {
    const auto parts = static_cast<WideBits>(denominator);
    next = std::min(next, ((((fraction * parts) >> 64) + 1) << 64) / parts);
  }
  return next;
}

/// The shortest decimals that are at least `fraction` and below `next`.
std::string decimals_between(std::uint64_t fraction, WideBits next) {
  constexpr int most_decimals = 18;
  WideBits scale = 10;
  for (int count = 1;; ++count, scale *= 10) {
    const WideBits digits = (((fraction - 1) * scale) >> 64) + 1;
    if ((digits << 64) / scale < next || count == most_decimals)
      return fmt::format("{:0{}}", static_cast<std::uint64_t>(digits), count);
  }
}

}  // namespace

std::string Objective::text(Bound bound) const {
  if (bound == worst_bound || bound.whole == INT64_MAX) return "∞";
  if (minimises) return to_string({-bound.whole, places});
  if (bound.fraction == 0) return to_string({bound.whole, places});
  std::string whole = fmt::format("{:0{}}", bound.whole, places + 1);
  whole.insert(whole.end() - places, '.');
  return whole + decimals_between(bound.fraction, next_fraction(bound.fraction, denominators));
}

std::string Objective::gap_text(Bound outlook, Bound best) const {
  return Objective{false, places, {}, denominators}.text(
      {outlook.whole - best.whole, outlook.fraction});
}

double Objective::number(Bound bound) const {
  if (bound == worst_bound) return HUGE_VAL;
  const double units =
      static_cast<double>(bound.whole) + std::ldexp(static_cast<double>(bound.fraction), -64);
  return (minimises ? 0 - units : units) * to_double({1, places});
}

}  // namespace backtrack
