#include "visualizers/tree/tree_view.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"
#include "visualizers/tree/frontier_view.hpp"
#include "visualizers/tree/labels.hpp"
#include "visualizers/tree/margins.hpp"
#include "visualizers/tree/tree_key.hpp"

namespace backtrack {
namespace {

std::string size_tip(Size size) {
  return fmt::format("{}, {} tried, {}", count_of(size.nodes, "node"), with_commas(size.tried),
                     size.solutions > 0 ? count_of(size.solutions, "solution") : "no solution");
}

/// Draws the shapes first, and then the text in order of importance. Text without room is left out.
class TreePainter {
 public:
  TreePainter(Scene& scene, const TreeInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        plan_(scene, input),
        nodes_(plan_.outline.nodes),
        camera_(plan_.cameras.used) {}

  TreeCameras paint() {
    draw_queue(scene_, plan_, input_);
    for (const bool lit : {false, true}) {
      for (int i = 1; i < std::ssize(nodes_); ++i) {
        if (plan_.is_lit(i) == lit) paint_edge(i);
      }
    }
    draw_levels_column(scene_, plan_, input_);
    for (const bool lit : {false, true}) {
      for (int i = 0; i < std::ssize(nodes_); ++i) {
        if (plan_.is_lit(i) == lit && plan_.plot.inset(-4).contains(plan_.place(i))) paint_node(i);
      }
    }
    if (input_.asks) add_waiting_picks(scene_, plan_);
    draw_tree_labels(scene_, plan_, input_);
    draw_row_gaps(scene_, plan_, input_);
    if (!plan_.is_worksheet()) add_tree_to_key(scene_, plan_, input_);
    return plan_.cameras;
  }

 private:
  bool is_best(const OutlineNode& node) const {
    return input_.look.is_primary && node.holds_latest_solution;
  }

  void paint_edge(int i) {
    const OutlineNode& node = nodes_[i];
    const Point from = plan_.place(node.parent);
    const Point to = plan_.place(i);
    if (!input_.area.inset(-1).overlaps(Rect::around(from, 1, 1).united(Rect::around(to, 1, 1))))
      return;
    if (node.form == NodeForm::ghost) {
      scene_.line(from, to, theme_.accent.strong.faded(0.6F), 1.2F).dashed(3).tag("edge", node.id);
      return;
    }
    const Color color = node.on_path          ? theme_.guess.strong
                        : plan_.is_current(i) ? theme_.tone(input_.search.event().kind).strong
                        : is_best(node)       ? theme_.solution.strong
                        : node.size.solutions > 0 && !input_.look.is_primary
                            ? mix(theme_.card, theme_.solution.strong, 0.6F)
                            : mix(theme_.rule, theme_.faint, 0.5F);
    const bool jumps = node.row > nodes_[node.parent].row + 1;
    const bool dashed = !plan_.is_worksheet() && !node.label.edge.empty() &&
                        node.label.edge == input_.look.dashed_edge;
    const float short_by = node.form == NodeForm::rejected ? 7 * plan_.scale_of(i) : 0;
    scene_
        .line(from, to - (to - from).unit() * short_by, color,
              (plan_.is_lit(i) || is_best(node) ? 2.6F : 1.3F) * std::max(camera_.size, 0.7F))
        .dashed(jumps    ? 2
                : dashed ? 4
                         : 0)
        .tag("edge", node.id);
  }

  void paint_node(int i) {
    if (nodes_[i].diverges) {
      const Point body = plan_.body_of(nodes_[i], camera_.detail) * plan_.scale_of(i);
      scene_.pill(Rect::around(plan_.place(i), body.x + 16, body.y + 16))
          .toned(theme_.accent, 2)
          .dashed(4)
          .tag("diverges", nodes_[i].id);
    }
    switch (nodes_[i].form) {
      case NodeForm::node: paint_entered(i); break;
      case NodeForm::rejected: paint_rejected(i); break;
      case NodeForm::pending:
        scene_.circle(plan_.place(i), 5).stroke(theme_.muted).dashed(2);
        break;
      default: paint_folded(i);
    }
  }

  std::string tip_for(const OutlineNode& node) const {
    std::string tip = node.row == 0 ? "The root" : input_.search.state().move_name(node.move);
    if (node.number >= 0) tip = fmt::format("Node {}: {}", node.number, tip);
    if (node.reason != Reason::none)
      tip += fmt::format(": {}, {}", node.form == NodeForm::rejected ? "rejected" : "cut",
                         input_.search.traits().describe(node.reason).words);
    for (std::size_t i = 0; i < node.label.figures.size(); ++i) {
      if (!node.label.figures[i].empty())
        tip += fmt::format("{}{} {}", i == 0 ? "\n" : ", ", input_.look.columns[i],
                           node.label.figures[i]);
    }
    if (node.label.is_repeat) tip += "\nThe same call was made before";
    if (node.size.tried > 1) tip += "\n" + size_tip(node.size);
    return tip;
  }

  void add_step_hotspot(Rect area, const OutlineNode& node) {
    const bool foldable = node.size.tried > 1;
    scene_.hotspot({area,
                    fmt::format("{}\nClick to go to step {}{}", tip_for(node), with_commas(node.id),
                                foldable ? "; right-click to fold" : ""),
                    foldable ? Hotspot::Action::fold : Hotspot::Action::go_to, node.id});
  }

  void paint_rejected(int i) {
    const Point at = plan_.place(i);
    const float size = plan_.scale_of(i);
    if (plan_.is_current(i)) scene_.circle(at, 10 * size).toned(theme_.prune, 1.3F).tag("halo");
    scene_.cross(at, 4.2F * size, theme_.prune.strong, "rejected", nodes_[i].id);
    scene_.reserve(Rect::around(at, 6 * size, 9 * size));
    add_step_hotspot(Rect::around(at, 13 * size, 20 * size), nodes_[i]);
    if (plan_.is_worksheet()) scene_.line(at + Point{-10, 28}, at + Point{10, 28}, theme_.faint);
  }

  void paint_entered(int i) {
    const OutlineNode& node = nodes_[i];
    const Tone tone = plan_.tone_of(node);
    const float size = plan_.scale_of(i);
    const std::string face = plan_.face_of(node, camera_.detail);
    const bool pill = input_.look.pills && !face.empty();
    const Rect body = plan_.body(i);
    const bool undone = !node.on_path && !node.solved && node.reason == Reason::none &&
                        !node.label.is_repeat && node.waiting == 0;
    // Nothing relies on colour alone: a cut node is square, and a solution has a ring.
    const float radius = node.reason != Reason::none ? 3 * size : std::min(body.h / 2, 13 * size);
    if (node.solved || (plan_.is_current(i) && !pill)) {
      scene_.box(body.inset(-3 * size), radius + 3 * size)
          .fill(theme_.card)
          .stroke(tone.strong, 1.4F)
          .tag(node.solved ? "ring" : "halo", node.solved ? node.id : 0);
    }
    Shape& shape = scene_.box(body, radius).tag("node", node.id);
    if (plan_.is_worksheet()) {
      shape.fill(theme_.card).stroke(tone.strong, 1.3F);
    } else if (pill) {
      shape.fill(tone.soft).stroke(undone ? theme_.faint : tone.strong,
                                   plan_.is_current(i) ? 2.8F : 1.1F);
    } else {
      shape.fill(undone ? mix(theme_.faint, theme_.muted, 0.35F) : tone.strong);
    }
    if (node.label.is_repeat && pill) shape.dashed(3);
    if (size >= 1)
      paint_face(node, body,
                 {plan_.text * size, pill ? tone.strong : theme_.card, Font::bold, Align::centre});
    scene_.reserve(body.inset(3, 2));
    add_step_hotspot(body.inset(-2), node);
  }

  void paint_face(const OutlineNode& node, Rect body, const TextStyle& look) {
    if (const std::string heading = plan_.heading_of(node); !heading.empty()) {
      scene_
          .note(body.take_top(body.h * 0.5F).at(0.5F, 0.58F), heading,
                {least_text * look.size / plan_.text, theme_.ink, Font::regular, Align::centre},
                input_.area)
          .tag("heading", node.id);
    }
    scene_.note(body.centre(), plan_.face_of(node, camera_.detail), look, plan_.plot.inset(-8, 0))
        .tag("node", node.id);
    if (node.is_beaten)
      scene_.line(body.at(0.1F, 0.8F), body.at(0.9F, 0.2F), theme_.prune.strong.faded(0.4F), 1)
          .tag("beaten", node.id);
  }

  /// Draws a triangle whose area is in proportion to its nodes. It is green if it holds a solution.
  void paint_folded(int i) {
    const OutlineNode& node = nodes_[i];
    const bool ghost = node.form == NodeForm::ghost;
    const Tone tone = ghost || node.waiting > 0 ? theme_.accent
                      : node.size.solutions > 0 ? theme_.solution
                      : node.label.is_repeat    ? theme_.forced
                                                : Tone{theme_.faint, theme_.undone.soft};
    const float height = plan_.fold_size(i).y;
    const float half = plan_.fold_size(i).x / 2;
    const Point apex = plan_.place(i) - Point{0, 5};
    scene_.triangle(apex, apex + Point{half, height}, apex + Point{-half, height})
        .toned(tone, plan_.is_current(i)       ? 2.4F
                     : node.size.solutions > 0 ? 2
                                               : 1.2F)
        .dashed(ghost ? 3 : 0)
        .tag("fold", node.id);
    const Rect area{apex.x - half - 3, apex.y - 2, 2 * half + 6, height + 14};
    if (ghost) {
      scene_.hotspot({area, fmt::format("Never entered, thanks to {}: the other run tried {} here",
                                        node.label.edge, with_commas(node.size.tried))});
      return;
    }
    const std::string what =
        node.form == NodeForm::earlier
            ? (input_.search.traits().is_depth_first ? "Earlier branches\n" : "Other branches\n") +
                  size_tip(node.size)
            : tip_for(node);
    scene_.hotspot({area, what + "\nClick to open", Hotspot::Action::open, node.id});
  }

  Scene& scene_;
  const Theme& theme_;
  const TreeInput& input_;
  TreePlan plan_;
  const std::vector<OutlineNode>& nodes_;
  TreeCamera camera_;
};

}  // namespace

TreeCameras draw_tree(Scene& scene, const TreeInput& input) {
  return TreePainter(scene, input).paint();
}

Point natural_size(Scene& scene, const TreeInput& input) {
  return TreePlan(scene, input).natural_size();
}

}  // namespace backtrack
