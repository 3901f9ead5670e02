// Plain answers about part of an instance, for judging other searches.
#pragma once

#include <optional>
#include <span>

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

/// The most value that fits, or `floor` if nothing beats that.
Packing best_packing(const Remainder& rest, Amount floor, Step max_steps);

/// Whether the value could reach `target` if items could be sliced.
bool might_reach(const Remainder& rest, Amount target);

}  // namespace backtrack::knapsack
