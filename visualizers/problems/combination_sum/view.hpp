// The parts of combination sum's view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/combination_sum/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::combination_sum {

NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::combination_sum
