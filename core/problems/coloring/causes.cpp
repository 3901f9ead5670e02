#include "core/problems/coloring/narration.hpp"

namespace backtrack::coloring {
namespace {

/// The oldest neighbour that has the colour, or one for each colour if `place` has none.
std::vector<Cause> neighbours_with(const Rules& rules, Played played, Move place) {
  std::vector<Move> near;
  for (const Move move : played) {
    if (std::ranges::binary_search(rules.graph().neighbours[place.var], move.var))
      near.push_back(move);
  }
  std::vector<Cause> causes;
  for (int color = 0; color < rules.colors(); ++color) {
    if (place.value < 0 || place.value == color)
      blame_oldest(causes, near, {place.var, color},
                   [&](Move move) { return move.value == color; });
  }
  return causes;
}

}  // namespace

Causes causes(const Rules& rules, const Event& event, Played played) {
  switch (event.move.var < 0 ? Reason::none : event.reason) {
    case Reason::conflict: return {neighbours_with(rules, played, event.move)};
    case Reason::naked_single:
    case Reason::wipeout: return {neighbours_with(rules, played, {event.move.var, -1})};
    case Reason::symmetry: return {whole_path(played)};
    default: return {};
  }
}

Causes inspect(const Rules& rules, Move place, Played played) {
  if (const auto holder = latest_of(played, place.var)) return {.holder = holder};
  return {.because = neighbours_with(rules, played, place)};
}

}  // namespace backtrack::coloring
