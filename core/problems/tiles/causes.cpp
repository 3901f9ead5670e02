#include "core/problems/tiles/narration.hpp"

namespace backtrack::tiles {

Causes causes(const Rules& rules, const Event& event, Played played) {
  Rules after = rules;
  if (event.kind == EventKind::reject) after.play(event.move);
  int distances = 0;
  for (int cell = 0; cell < sites(rules); ++cell)
    distances += rules.tile_cost(after.tile_at(cell), cell);
  constexpr std::array estimates{"h, distances from home", "h, distances from home",
                                 "h, misplaced tiles", "h, no estimate"};
  const char* const estimate = estimates.at(static_cast<std::size_t>(rules.options().heuristic));
  Causes why{
      .terms = {whole_term("g, moves made", after.g()), whole_term(estimate, distances)},
      .total = whole_term("g + h", after.g() + after.h()),
      .limit = whole_term(event.kind == EventKind::deepen ? "new limit" : "limit", rules.limit())};
  if (after.h() > distances)
    why.terms.push_back(whole_term("h, linear conflicts", after.h() - distances));
  if (event.kind == EventKind::reject) why.because = whole_path(played);
  return why;
}

Causes inspect(const Rules& /*rules*/, Move place, Played played) {
  return {.holder = latest_of(played, place.var)};
}

}  // namespace backtrack::tiles
