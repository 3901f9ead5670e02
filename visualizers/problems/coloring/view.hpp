// The parts of graph colouring's view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/coloring/coloring.hpp"
#include "core/problems/coloring/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::coloring {

/// Scales the places of the vertices so that they fill `area`.
std::vector<Point> fit_places(std::span<const Place> places, Rect area);

std::unique_ptr<Draft> make_draft(const Instance& instance);
NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::coloring
