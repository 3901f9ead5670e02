#include "core/problems/tiles/narration.hpp"

namespace backtrack::tiles {

Causes causes(const Rules& rules, const Event& event, Played played) {
  Rules after = rules;
  if (event.kind == EventKind::reject) after.play(event.move);
  int distances = 0;
  for (int cell = 0; cell < sites(rules); ++cell)
    distances += rules.tile_cost(after.tile_at(cell), cell);
  const bool counts_tiles = rules.options().heuristic == Heuristic::misplaced;
  Causes why{
      .terms = {whole_term("g: moves", after.g()),
                supposed(whole_term(counts_tiles ? "h: misplaced" : "h: distances", distances))},
      .total = whole_term("g + h", after.g() + after.h()),
      .limit = whole_term("limit", rules.limit())};
  if (after.h() > distances)
    why.terms.push_back(supposed(whole_term("conflicts", after.h() - distances)));
  if (event.kind == EventKind::reject) why.because = whole_path(played);
  return why;
}

Causes inspect(const Rules& /*rules*/, Move place, Played played) {
  return {.holder = latest_of(played, place.var)};
}

}  // namespace backtrack::tiles
