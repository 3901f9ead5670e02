#include "core/problems/combination_sum/narration.hpp"

namespace backtrack::combination_sum {

Causes causes(const Rules& /*rules*/, const Event& event, Played played) {
  if (event.kind != EventKind::reject) return {};
  return {whole_path(played, event.move)};
}

Causes inspect(const Rules& rules, Move place, Played played) {
  const auto holder = latest_of(played, place.var);
  if (holder || rules.sum() + rules.number(place.var) <= rules.target()) return {.holder = holder};
  return {.because = whole_path(played, {place.var, 1})};
}

}  // namespace backtrack::combination_sum
