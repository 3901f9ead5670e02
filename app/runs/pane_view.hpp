// How the user is looking at a pane: which parts show, and how each is zoomed or folded.
#pragma once

#include <set>

#include "core/replay/depth_profile.hpp"
#include "visualizers/tree/tree_view.hpp"

namespace backtrack {

enum class TreeMode : std::uint8_t { tree, icicle, levels, solutions };
/// What one press of "step" moves by: a whole event, a group of its details, or one detail. In
/// dancing links, a group is a cover and a detail is one link.
enum class Grain : std::uint8_t { event, major, minor };

/// The parts of a pane that can be hidden. The log shows only while it is enlarged.
enum class Part : std::uint8_t { options, board, caption, tree, counts, code, stack, log, shape };
inline constexpr std::array<std::string_view, 9> part_names{
    "options", "board", "caption", "tree", "counts", "code", "stack", "log", "shape"};
inline constexpr std::array<std::string_view, 9> part_titles{
    "Toggles", "Board",      "Sentence",  "Tree",        "Counts",
    "Code",    "Call stack", "Event log", "Whole search"};

struct PaneView {
  TreeMode tree_mode = TreeMode::tree;
  Folds folds = {};
  std::optional<TreeCamera> camera = {};  ///< Empty while the tree follows the search.
  std::optional<StepRange> zoom = {};  ///< The steps in the timeline and icicle. Empty means all.
  bool heat = false;
  int board_view = 0;
  Grain grain = Grain::event;
  /// The camera that last fitted the tree, which a compared pane matches.
  std::optional<TreeCamera> fitted = {};
  std::set<Part> hidden = {};
  /// The picture that the user has brought forward, where there is room for only one.
  std::optional<Part> front = {};
  std::set<Part> squeezed = {};            ///< The parts for which the last frame had no room.
  std::optional<NodeRange> close_up = {};  ///< The nodes in `Part::shape`. Empty means all.
  std::optional<Step> first_card = {};     ///< Empty while the gallery follows the search.
  bool operator==(const PaneView&) const = default;

  bool shows(Part part) const { return !hidden.contains(part) && !squeezed.contains(part); }
};

}  // namespace backtrack
