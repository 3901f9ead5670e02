// The parts of the view of N-Queens. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/queens/queens.hpp"
#include "core/problems/queens/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::queens {

/// Draws only the squares and the queens that stand, in the square `area`. `played` tells guesses
/// from forced moves, and the square of `event` is outlined.
void draw_queens(Scene& scene, Rect area, const Rules& rules, std::span<const Event> played = {},
                 const Event& event = {});

std::unique_ptr<Draft> make_draft(const Instance& instance);
NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::queens
