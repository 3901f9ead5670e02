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

/// The parts of a pane that can be hidden. The last four show only on demand; see `is_wanted`.
/// `shape` stands for all of the details: the other counts, the time and the search's shape.
enum class Part : std::uint8_t { options, board, caption, tree, counts, code, stack, log, shape };
inline constexpr std::array<std::string_view, 9> part_names{
    "options", "board", "caption", "tree", "counts", "code", "stack", "log", "shape"};
inline constexpr std::array<std::string_view, 9> part_titles{
    "Switches", "Board", "Sentence", "Tree", "Count", "Code", "Call stack", "Event log", "Details"};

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
  std::set<Part> opened = {};  ///< The parts that show on demand, and have been asked for.
  /// The picture that the user has brought forward, where there is room for only one.
  std::optional<Part> front = {};
  /// The parts that the last frame did not draw, since they were not wanted or had no room.
  std::set<Part> left_out = {};
  std::optional<NodeRange> close_up = {};  ///< The nodes in `Part::shape`. Empty means all.
  std::optional<Step> first_card = {};     ///< Empty while the gallery follows the search.
  bool operator==(const PaneView&) const = default;

  bool shows(Part part) const { return !hidden.contains(part) && !left_out.contains(part); }
  /// Whether the user has moved, zoomed or folded a picture, so that it does not follow the search.
  bool is_zoomed() const { return camera || zoom || close_up || first_card || !folds.empty(); }
  /// Makes sure that the board, the tree or the code is on show.
  void bring_forward(Part picture) {
    if (!shows(picture)) front = picture;
    hidden.erase(picture);
  }
};

}  // namespace backtrack
