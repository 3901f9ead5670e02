// Places the nodes of a game's figure.
#include "core/text/encoding.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/game/view.hpp"

namespace backtrack::game {
namespace {

constexpr float tallest_row = 130;

/// Returns the node's place across, in columns.
float place_subtree(const Positions& positions, Figure& figure, PlacedNode placed, int& leaves) {
  const auto index = static_cast<int>(figure.nodes.size());
  figure.nodes.push_back(placed);
  const int children = positions.node(placed.node).moves;
  float first = real(leaves) + 0.5F;
  float last = first;
  leaves += children == 0 ? 1 : 0;
  for (int move = 0; move < children; ++move) {
    last = place_subtree(
        positions, figure,
        {positions.child(placed.node, move), index, {placed.depth, move}, placed.depth + 1},
        leaves);
    if (move == 0) first = last;
  }
  return figure.nodes[index].at.x = (first + last) / 2;
}

/// Roughly what the longest value of a leaf takes in the smallest type. It looks at the last few.
float width_of_values(const Positions& positions) {
  std::size_t longest = 1;
  for (int node = std::max(0, positions.size() - largest_whole_tree); node < positions.size();
       ++node)
    longest =
        std::max(longest, characters_of(positions.text_of(positions.node(node).value)).size());
  return 2 + 0.65F * least_text * real(longest);
}

}  // namespace

Figure whole_figure(const Positions& positions, Rect area) {
  constexpr float least_row = 30;
  const int rows = positions.height() + 1;
  if (positions.has_boards() || positions.size() > largest_whole_tree ||
      area.h < least_row * real(rows))
    return {};
  Figure figure{.nodes = {}, .row = std::min(area.h / real(rows), tallest_row), .is_whole = true};
  int leaves = 0;
  place_subtree(positions, figure, {}, leaves);
  figure.column = std::min(area.w / real(leaves + 1), 110.F);
  // Leaves that would touch take turns at two heights.
  const float wanted = width_of_values(positions);
  const bool staggers = figure.column < wanted + 4 && figure.row >= 48;
  figure.leaf_width = (staggers ? 2 * figure.column : figure.column) - 2;
  if (figure.leaf_width < wanted - 2 || figure.column < 13) return {};
  area = Rect::around(area.centre(), figure.column * real(leaves), figure.row * real(rows));
  for (float shift = staggers ? 12 : 0; PlacedNode & it : figure.nodes) {
    const bool is_leaf = positions.node(it.node).moves == 0;
    const int row = is_leaf ? rows - 1 : it.depth;
    it.at = {area.x + it.at.x * figure.column, area.y + (real(row) + 0.5F) * figure.row};
    if (is_leaf) it.at.y += shift = -shift;
  }
  return figure;
}

Figure path_figure(const Positions& positions, std::span<const Call> calls, Rect area) {
  const int rows = std::clamp(static_cast<int>(area.h / 80), 2, positions.height() + 1);
  const int depth = static_cast<int>(calls.size()) - 1;
  const int top = std::max(0, std::min(depth + 1, positions.height()) - rows + 1);
  const int widest =
      std::clamp(static_cast<int>(area.w / std::max(30.F, width_of_values(positions) + 4)), 2,
                 positions.has_boards() ? positions.node(0).moves + 1 : 12);
  Figure figure{{}, area.w / real(widest), std::min(area.h / real(rows), tallest_row)};
  figure.leaf_width = figure.column - 2;
  const auto middle_of = [&](int level) {
    return area.y + (real(level - top) + 0.5F) * figure.row;
  };
  figure.nodes.push_back({calls[top].node, -1, {}, top, {area.centre().x, middle_of(top)}});
  for (int level = top, parent = 0; level <= depth; ++level) {
    const int node = calls[level].node;
    const int next = level < depth ? calls[level + 1].node : -1;
    std::vector<int> moves(positions.moves(node).begin(), positions.moves(node).end());
    std::ranges::sort(moves);
    const auto is_next = [&](int move) { return positions.child(node, move) == next; };
    const auto count = static_cast<int>(moves.size());
    const auto focus = static_cast<int>(std::ranges::find_if(moves, is_next) - moves.begin());
    const VisibleRange shown = VisibleRange::around(focus == count ? 0 : focus, count, widest);
    const int above = parent;
    for (int i = shown.first; shown.holds(i); ++i) {
      if (i == focus) parent = static_cast<int>(figure.nodes.size());
      const float across = real(i - shown.first) - real(shown.count - 1) / 2;
      figure.nodes.push_back({positions.child(node, moves[i]),
                              above,
                              {level, moves[i]},
                              level + 1,
                              {area.centre().x + across * figure.column, middle_of(level + 1)}});
    }
  }
  return figure;
}

}  // namespace backtrack::game
