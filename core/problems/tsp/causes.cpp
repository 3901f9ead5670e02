#include "core/problems/tsp/narration.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tsp {

Causes causes(const Rules& rules, const Event& event, Played played) {
  Causes why = costs::causes_of(rules, breakdown_of(rules), event, played, "length");
  if (event.reason == costs::no_edge && !played.empty())
    why.because = {{played.back(), event.move}};
  return why;
}

Causes inspect(const Rules& rules, Move place, Played played) {
  if (place.value < 0) return {.holder = latest_of(played, place.var)};
  const auto visit = std::ranges::find(played, place.value, &Move::value);
  if (visit != played.end()) return {.holder = *visit};
  if (place.value == home) return {.remark = "Every tour starts and ends here."};
  return {.remark = capitalised(rules.cities().phrase(place.value)) + " is not on the path yet."};
}

}  // namespace backtrack::tsp
