// The layout of a tree, before anything is drawn: which rows are shown, how much text the nodes
// have, and where the margins are. A fold is a finished subtree that is drawn as one triangle.
#pragma once

#include <map>
#include <set>

#include "visualizers/tree/tree_view.hpp"

namespace backtrack {

inline constexpr float least_row_gap = 23;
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

  /// The text on the right of a node of the path, or of the node that was just left.
  struct PathLabel {
    int node = 0;
    std::string text;
    std::string forced = {};
  };

  Outline outline;  ///< The input's outline, without the rows that are left out.
  /// For each row on show, its position from the top. A gap between rows takes a position too.
  std::map<int, int> slots;
  std::vector<PathLabel> path_labels;
  float text;  ///< The size of the text.
  Rect heading;
  Rect levels;  ///< On the left: what each row decides.
  Rect plot;
  Rect table;  ///< On the right: the path's figures.
  Rect queue;  ///< Below: the frontier.
  bool shows_level_figures = true;
  bool stacks_level_figures = false;  ///< They go under the level's name, instead of beside it.
  TreeCameras cameras;

  bool on_paper() const { return input_.medium != TreeMedium::screen; }
  bool is_worksheet() const { return input_.medium == TreeMedium::worksheet; }
  bool is_current(int node) const { return node == outline.current && !is_worksheet(); }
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
  /// Empty unless the node has two lines.
  std::string heading_of(const OutlineNode& node, TreeDetail detail) const;
  /// The width and height of a node, before they are scaled by the camera's `size`.
  Point body_of(const OutlineNode& node, TreeDetail detail) const;
  /// The width and height of a fold's triangle, before the camera's `spread` and `size`.
  Point fold_of(const OutlineNode& node) const;
  static std::string size_text(const OutlineNode& node, TreeDetail detail);

 private:
  void choose_rows();
  void keep_rows(const std::set<int>& rows);
  void place_columns();
  void add_path_labels();
  void scale_folds();
  void lay_out(TreeDetail detail);
  TreeCamera fit(TreeDetail detail, const std::optional<TreeCamera>& peer) const;
  float width_of(std::string_view line, Font font = Font::bold) const {
    return scene_.fonts().width(line, font, text);
  }
  int last_slot() const { return slots.rbegin()->second; }

  const Scene& scene_;
  const TreeInput& input_;
  // Nodes with headings are taller, and may have a number on top.
  float head_room_ = input_.look.has_headings ? 38 : head_room;
  float foot_room_ = input_.look.has_headings ? 40 : foot_room;
  std::vector<float> x_;
  float left_ = 0;  ///< How far the nodes reach to each side of the top one.
  float right_ = 0;
  float labels_width_ = 0;
  float row_gap_ = 0;
  float fold_depth_ = 0;  ///< How far below the top node the lowest fold reaches.
  Point fold_unit_;       ///< The size of a fold of one node.
};

}  // namespace backtrack
