// Solves part of an instance exactly. The trace checker and the broken search use it to tell
// whether a cut has lost the optimum.
#pragma once

#include <vector>

#include "core/problems/knapsack/knapsack.hpp"

namespace backtrack::knapsack {

/// Items that are still to be decided, and the room left for them.
struct Remainder {
  const Sack& sack;
  std::vector<int> items;
  Amount room = 0;
};

struct Packing {
  Amount value = 0;
  bool is_best = false;         ///< False if the search for it ran out of steps.
  std::vector<int> items = {};  ///< Empty if nothing beats the floor.
};

/// The most valuable packing. Its value is `floor` if nothing beats that.
Packing best_packing(const Remainder& rest, Amount floor, Step max_steps);

/// Whether the fractional bound reaches `target`.
bool might_reach(const Remainder& rest, Amount target);

}  // namespace backtrack::knapsack
