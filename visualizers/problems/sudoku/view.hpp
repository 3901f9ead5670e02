// The parts of Sudoku's view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/sudoku/rules.hpp"
#include "core/problems/sudoku/sudoku.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::sudoku {

/// Draws only the grid, in the square `area`. `played` tells guesses from forced digits, and the
/// cell of `event` is outlined.
void draw_sudoku(Scene& scene, Rect area, const Rules& rules, std::span<const Event> played = {},
                 const Event& event = {});

/// Draws the digits that the step's cell has left, or says that a digit has one place or none.
void draw_digit_strip(Scene& scene, Rect area, const BoardInput& input, const Explanation& why);
void add_struck_to_key(Scene& scene);

std::unique_ptr<Draft> make_draft(const Instance& instance);
NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::sudoku
