#include "core/frontier/promise.hpp"

#include <cmath>

#include "core/search/bits.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {

std::string Objective::text(Promise promise) const {
  if (promise == no_promise || promise.whole == INT64_MAX) return "∞";
  if (minimises) return to_string({-promise.whole, places});
  if (promise.fraction == 0) return to_string({promise.whole, places});
  // Whole values get one decimal, where there is room for it.
  if (places > 0 || promise.whole >= 1'000'000'000'000)
    return to_string({promise.whole + 1, places});
  const auto tenths = static_cast<std::int64_t>((WideBits{promise.fraction - 1} * 10) >> 64) + 1;
  return to_string({promise.whole * 10 + tenths, 1});
}

std::string Objective::gap_text(Promise outlook, Promise best) const {
  return Objective{false, places, {}}.text({outlook.whole - best.whole, outlook.fraction});
}

double Objective::number(Promise promise) const {
  if (promise == no_promise) return HUGE_VAL;
  const double units =
      static_cast<double>(promise.whole) + std::ldexp(static_cast<double>(promise.fraction), -64);
  return (minimises ? 0 - units : units) * to_double({1, places});
}

}  // namespace backtrack
