#include "core/problems/assignment/narration.hpp"

namespace backtrack::assignment {

Causes causes(const Rules& rules, const Event& event, Played played) {
  return costs::causes_of(rules, breakdown_of(rules), event, played, "cost");
}

Causes inspect(const Rules& rules, Move place, Played played) {
  Causes found{.holder = latest_of(played, place.var)};
  if (found.holder && place.value >= 0 && place != *found.holder)
    return {.because = {{*found.holder, place}}};
  if (found.holder) return found;
  for (const Move move : played) {
    if (place.value < 0 || move.value == place.value)
      found.because.push_back({move, {place.var, move.value}});
  }
  if (place.value >= 0 && rules.price(place) == costs::infinite)
    found.remark = "The matrix has no entry there.";
  return found;
}

}  // namespace backtrack::assignment
