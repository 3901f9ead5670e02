// The parts of the knapsack's view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/knapsack/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::knapsack {

NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::knapsack
