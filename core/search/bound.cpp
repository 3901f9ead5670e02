#include "core/search/bound.hpp"

#include <cmath>

#include "core/search/bits.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {

std::string Objective::text(Bound bound) const {
  if (bound == worst_bound || bound.whole == INT64_MAX) return "∞";
  if (minimises) return to_string({-bound.whole, places});
  if (bound.fraction == 0) return to_string({bound.whole, places});
  // Whole values get one decimal, where there is room for it.
  if (places > 0 || bound.whole >= 1'000'000'000'000) return to_string({bound.whole + 1, places});
  const auto tenths = static_cast<std::int64_t>((WideBits{bound.fraction - 1} * 10) >> 64) + 1;
  return to_string({bound.whole * 10 + tenths, 1});
}

std::string Objective::gap_text(Bound outlook, Bound best) const {
  return Objective{false, places, {}}.text({outlook.whole - best.whole, outlook.fraction});
}

double Objective::number(Bound bound) const {
  if (bound == worst_bound) return HUGE_VAL;
  const double units =
      static_cast<double>(bound.whole) + std::ldexp(static_cast<double>(bound.fraction), -64);
  return (minimises ? 0 - units : units) * to_double({1, places});
}

}  // namespace backtrack
