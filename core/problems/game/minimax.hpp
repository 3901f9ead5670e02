// Minimax as one recursion, for a subtree that nobody steps through. It visits the same nodes as
// the steps of rules.hpp do.
#pragma once

#include "core/problems/game/positions.hpp"
#include "core/search/event.hpp"

namespace backtrack::game {

inline constexpr int infinity = INT_MAX;

template <bool prunes, class Watcher>
struct Minimax {
  const Positions& positions;
  std::span<Step> levels;
  Watcher& watch;
  Step calls = 0;  ///< One for each node that is no leaf.
  Step cuts = 0;

  template <bool is_max>
  int value_of(const Positions::Node& node, int depth, int alpha, int beta) {
    const Positions::Node* const first = positions.successors(node);
    const Positions::Node* const end = first + node.moves;
    const Positions::Node* child = first;
    int best = is_max ? -infinity : infinity;
    do {
      watch(Event{EventKind::choose, Reason::none, depth + 1, {depth, 0}});
      const int value =
          child->moves == 0 ? child->value : value_of<!is_max>(*child, depth + 1, alpha, beta);
      watch(Event{EventKind::unchoose, Reason::none, depth, {}});
      best = is_max ? std::max(best, value) : std::min(best, value);
      if constexpr (prunes) is_max ? alpha = std::max(alpha, value) : beta = std::min(beta, value);
    } while (++child != end && (!prunes || alpha < beta));
    levels[depth + 1] += child - first;
    ++calls;
    cuts += child != end ? 1 : 0;
    return best;
  }
};

}  // namespace backtrack::game
