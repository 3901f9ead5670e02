// The layout of a tree, before anything is drawn: which rows are shown, how much text the nodes
// have, and where the margins are. A fold is a finished subtree that is drawn as one triangle.
#pragma once

#include <map>
#include <set>

#include "visualizers/tree/tree_view.hpp"

namespace backtrack {

inline constexpr float least_row_gap = 23;
/// With rows this far apart, a label fits on the edge between two nodes.
inline constexpr float least_labelled_gap = 38;
inline constexpr float head_room = 15;
inline constexpr float foot_room = 33;  ///< For what hangs below the last row.

constexpr bool is_fold(const OutlineNode& node) {
  return node.form == NodeForm::folded || node.form == NodeForm::earlier ||
         node.form == NodeForm::ghost;
}
/// The size that a fold stands for. A ghost is a subtree that only the compared run entered, and
/// for it only the candidates tried are known.
constexpr Step weight_of(const OutlineNode& node) {
  return node.form == NodeForm::ghost ? node.size.tried : node.size.nodes;
}

class TreePlan {
 public:
  TreePlan(const Scene& scene, const TreeInput& input);

  /// The text beside an edge of a depth-first path, or beside the edge that was just left.
  struct PathLabel {
    int node = 0;
    std::string text;
    std::string forced = {};
  };

  Outline outline;  ///< The input's outline, without the rows that are left out.
  /// For each row on show, its position from the top. A gap between rows takes a position too.
  std::map<int, int> slots;
  std::vector<PathLabel> path_labels;
  float text;   ///< The size of the text.
  Rect levels;  ///< On the left: what each row decides.
  Rect plot;
  Rect queue;                        ///< Below: the frontier.
  std::vector<float> level_columns;  ///< The widths for the levels' figures, if they have room.
  TreeCameras cameras;

  bool on_paper() const { return input_.medium != TreeMedium::screen; }
  bool is_worksheet() const { return input_.medium == TreeMedium::worksheet; }
  bool is_current(int node) const { return node == outline.current && !is_worksheet(); }
  bool is_lit(int node) const { return outline.nodes[node].on_path || is_current(node); }
  TextStyle style(Color color, Font font, Align align = Align::centre) const {
    return {text, color, font, align};
  }
  Tone tone_of(const OutlineNode& node) const;
  float y_of(int slot) const {
    return input_.area.y + cameras.used.top.y + real(slot) * cameras.used.row_gap;
  }
  Point place(int node) const {
    return {input_.area.x + cameras.used.top.x + x_[node] * cameras.used.spread,
            y_of(slots.at(outline.nodes[node].row))};
  }
  float labels_x() const;
  Point natural_size() const;

  std::string face_of(const OutlineNode& node, TreeDetail detail) const;
  /// The node's first two figures by name. Only paper has them, since it has no tooltips.
  std::string heading_of(const OutlineNode& node) const;
  /// The choice to write on the edge that leads to the node. Empty if it has a `PathLabel`.
  std::string_view choice_of(int node) const;
  /// The width and height of a node, before they are scaled by the camera's `size`.
  Point body_of(const OutlineNode& node, TreeDetail detail) const;
  /// The width and height of a fold's triangle, before the camera's `spread` and `size`.
  Point fold_of(const OutlineNode& node) const;
  static std::string size_text(const OutlineNode& node, TreeDetail detail);

  // These give the sizes as they are drawn.

  /// Where the nodes are squeezed together, those off the path shrink.
  float scale_of(int node) const;
  Rect body(int node) const;
  Point fold_size(int node) const;

 private:
  void choose_rows();
  void keep_rows(const std::set<int>& rows);
  void place_levels();
  void add_path_labels();
  void scale_folds();
  float room_for(int node, TreeDetail detail) const;
  void lay_out(TreeDetail detail);
  TreeCamera fit(TreeDetail detail, const std::optional<TreeCamera>& peer) const;
  float width_of(std::string_view line, Font font = Font::bold) const {
    return scene_.fonts().width(line, font, text);
  }
  int last_slot() const { return slots.rbegin()->second; }

  const Scene& scene_;
  const TreeInput& input_;
  bool has_headings_ = input_.medium == TreeMedium::paper && !input_.look.columns.empty();
  std::vector<float> x_;
  float left_ = 0;  ///< How far the nodes reach to each side of the top one.
  float right_ = 0;
  float labels_width_ = 0;
  float row_gap_ = 0;
  float fold_depth_ = 0;  ///< How far below the top node the lowest fold reaches.
  Point fold_unit_;       ///< The size of a fold of one node.
};

}  // namespace backtrack
