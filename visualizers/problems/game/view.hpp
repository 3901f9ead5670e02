// The parts of a game's view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/game/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::game {

struct PlacedNode {
  int node = 0;
  int parent = -1;  ///< An index into `Figure::nodes`.
  Move move = {};   ///< From the parent.
  int depth = 0;
  Point at = {};
};

/// Where the nodes are drawn. Each comes after its parent.
struct Figure {
  std::vector<PlacedNode> nodes;
  float column = 0;  ///< The room of a node.
  float row = 0;
  float leaf_width = 0;
  bool is_whole = false;
};

/// The whole tree, with its leaves in a row. It has no nodes if that does not fit.
Figure whole_figure(const Positions& positions, Rect area);
/// The last calls of the path, and the children of each.
Figure path_figure(const Positions& positions, std::span<const Call> calls, Rect area);

void draw_position(Scene& scene, Rect area, Board board, int latest_square, Tone tone, Color marks);
std::unique_ptr<Draft> make_draft(const Instance& instance);

NamedValues listing_facts(const ListingSubject& subject, Language language);
ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying);

}  // namespace backtrack::game
