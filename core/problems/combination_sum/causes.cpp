#include "core/problems/combination_sum/narration.hpp"

namespace backtrack::combination_sum {

Causes causes(const Rules& rules, const Event& event, Played played) {
  constexpr std::size_t most_terms = 12;
  Causes why{.limit = whole_term("target", rules.target())};
  if (event.kind == EventKind::reject) why.because = whole_path(played, event.move);
  std::int64_t earlier = rules.sum();
  for (const Move move : played.last(std::min(most_terms, played.size()))) {
    why.terms.push_back(whole_term("", rules.number(move.var)));
    earlier -= rules.number(move.var);
  }
  if (earlier > 0) why.terms.insert(why.terms.begin(), whole_term("earlier", earlier));
  const std::int64_t tried = event.reason == overshoot ? rules.number(event.move.var) : 0;
  if (tried > 0) why.terms.push_back(supposed(whole_term("", tried)));
  why.total = whole_term("sum", rules.sum() + tried);
  return why;
}

Causes inspect(const Rules& rules, Move place, Played played) {
  const auto holder = latest_of(played, place.var);
  if (holder || rules.sum() + rules.number(place.var) <= rules.target()) return {.holder = holder};
  return {.because = whole_path(played, {place.var, 1})};
}

}  // namespace backtrack::combination_sum
