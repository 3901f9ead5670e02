// The parts of the knapsack's view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/knapsack/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::knapsack {

/// Draws each item, and what has been decided about it. No item's place depends on the step, unless
/// there are so many that they take several pages.
void draw_items(Scene& scene, Rect area, const BoardInput& input, const Explanation& why);
/// Draws how full the sack is, and writes out its bound or else the weight that is too much.
/// `search` stands at the event that `why` explains.
void draw_bound(Scene& scene, Rect area, const Search& search, const Explanation& why);

NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::knapsack
