#include "core/problems/partition/narration.hpp"

namespace backtrack::partition {

Causes causes(const Rules& /*rules*/, const Event& event, Played played) {
  if (event.reason == Reason::symmetry) return {whole_path(played)};
  if (event.reason != overshoot) return {};
  Causes why;
  blame_all(why.because, played, event.move,
            [&](Move move) { return move.value == event.move.value; });
  return why;
}

Causes inspect(const Rules& rules, Move place, Played played) {
  if (place.var < 0) {  // The place is a group, so name the latest number put into it.
    const auto top = std::find_if(played.rbegin(), played.rend(),
                                  [&](Move move) { return move.value == place.value; });
    return top == played.rend() ? Causes{} : Causes{.holder = *top};
  }
  Causes found{.holder = latest_of(played, place.var)};
  if (found.holder) return found;
  for (const Move move : played) {
    if (rules.groups()[move.value].sum + rules.number(place.var) > rules.target())
      found.because.push_back({move, {place.var, move.value}});
  }
  return found;
}

}  // namespace backtrack::partition
