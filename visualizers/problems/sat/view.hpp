// The parts of SAT's view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/sat/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::sat {

/// Follows the clause of the event back to the guesses. `search` is at that event.
void draw_implications(Scene& scene, Rect area, const Search& search, const Explanation& why);

/// Whether each variable's value is forced.
std::vector<bool> forced_variables(const Search& search);

std::unique_ptr<Draft> make_draft(const Instance& instance);

NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::sat
