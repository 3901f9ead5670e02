// The parts of k-partition's view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/partition/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::partition {

NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::partition
