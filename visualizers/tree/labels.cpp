#include "visualizers/tree/labels.hpp"

#include "core/text/wording.hpp"
#include "visualizers/tree/frontier_view.hpp"

namespace backtrack {
namespace {

class LabelPainter {
 public:
  LabelPainter(Scene& scene, const TreePlan& plan, const TreeInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        plan_(plan),
        nodes_(plan.outline.nodes),
        camera_(plan.cameras.used) {}

  void paint() {
    for (const TreePlan::PathLabel& label : plan_.path_labels) paint_path_label(label);
    paint_latest_forced();
    if (!plan_.is_worksheet()) {
      paint_note(plan_.outline.current);
      for_shown_nodes(&LabelPainter::paint_lit_choice);
      for_shown_nodes(&LabelPainter::paint_number);
    }
    paint_fold_sizes();
    if (plan_.is_worksheet()) return;
    for_shown_nodes(&LabelPainter::paint_other_note);
    for_shown_nodes(&LabelPainter::paint_other_choice);
  }

 private:
  /// The latest nodes come first, so that they get the room.
  void for_shown_nodes(void (LabelPainter::*paint_one)(int)) {
    for (auto i = static_cast<int>(nodes_.size()) - 1; i >= 0; --i) {
      if (plan_.plot.contains(plan_.place(i))) (this->*paint_one)(i);
    }
  }

  /// Writes on a blank patch, since edges may pass behind. Returns whether there was room.
  bool write(Point at, std::string_view text, const TextStyle& style, std::string_view part,
             Step id) {
    if (text.empty() || !scene_.has_room(at, text, style, plan_.plot)) return false;
    scene_.box(Rect::around(at, scene_.width(text, style) + 2, style.size), 3)
        .fill(theme_.card)
        .tag(part, id);
    scene_.note(at, std::string(text), style, plan_.plot).tag(part, id);
    return true;
  }

  bool write_beside(int i, std::string_view text, const TextStyle& style, std::string_view part) {
    const Point offset{(plan_.body(i).w + scene_.width(text, style)) / 2 + 6, 0};
    return write(plan_.place(i) + offset, text, style, part, nodes_[i].id) ||
           write(plan_.place(i) - offset, text, style, part, nodes_[i].id);
  }

  /// Writes below the node or beside it. Edges leave any node but a leaf, so it prefers beside.
  bool write_near(int i, std::string_view text, const TextStyle& style, std::string_view part) {
    if (!nodes_[i].children.empty() && write_beside(i, text, style, part)) return true;
    const Point below = plan_.body(i).at(0.5F, 1) + Point{0, style.size * 0.5F + 4};
    return write(below, text, style, part, nodes_[i].id) || write_beside(i, text, style, part);
  }

  Color choice_color(int i) const {
    return plan_.is_current(i) ? plan_.tone_of(nodes_[i]).strong
           : nodes_[i].on_path ? theme_.guess.strong
                               : theme_.muted;
  }

  /// The start of the label on the right of the edge that leads to the node.
  Point beside_edge(int i) const {
    const Rect body = plan_.body(i);
    if (i == 0) return {body.right() + 7, body.centre().y - 5};
    if (camera_.row_gap >= least_labelled_gap + 6) return {body.centre().x + 8, body.y - 11};
    return {std::max(body.right(), plan_.body(nodes_[i].parent).right()) + 5,
            body.centre().y - camera_.row_gap / 2};
  }

  void paint_path_label(const TreePlan::PathLabel& label) {
    const Point at = beside_edge(label.node);
    const Step id = nodes_[label.node].id;
    const TextStyle style = plan_.style(choice_color(label.node), Font::medium, Align::left);
    std::string shown =
        scene_.fonts().shortened(label.text, style.font, style.size, input_.area.right() - at.x);
    // A long move is a list, such as a pentomino's cells. Cut it between items, or it would
    // mislead.
    if (shown != label.text &&
        (std::ranges::count(shown, ' ') > 2 || shown.find_first_of(",=") != std::string::npos))
      shown = shown.substr(0, shown.rfind(' ')) + " …";
    scene_.note(at, shown, style, plan_.plot).tag("words", id);
    scene_
        .note(at + Point{shown.empty() ? 0 : scene_.width(shown, style) + 8, 0}, label.forced,
              plan_.style(theme_.forced.strong, Font::medium, Align::left), plan_.plot)
        .tag("forced", id);
  }

  void paint_latest_forced() {
    const Event& event = input_.search.event();
    if (event.kind != EventKind::forced || plan_.path_labels.empty()) return;
    const Rect tip = plan_.body(plan_.outline.tip);
    scene_
        .note(tip.at(1, 1) + Point{5, 5}, "◤ " + input_.search.state().move_name(event.move),
              plan_.style(theme_.forced.strong, Font::bold, Align::left), plan_.plot)
        .tag("latest forced");
  }

  /// Writes the choice on the edge, just above its node. Returns whether there was room.
  bool paint_choice(int i, std::string_view choice) {
    if (choice.empty() || camera_.row_gap < least_labelled_gap) return false;
    const TextStyle style =
        plan_.style(choice_color(i), plan_.is_lit(i) ? Font::medium : Font::regular);
    const Point from = plan_.place(nodes_[i].parent);
    const Point to = plan_.place(i);
    const float rise = std::max(plan_.body(i).h / 2, 8.F) + style.size * 0.5F + 3;
    const float lean = std::clamp((from.x - to.x) * rise / (to.y - from.y), -12.F, 12.F);
    return write(to + Point{lean, -rise}, choice, style, "choice", nodes_[i].id) ||
           write(to + Point{0, -rise}, choice, style, "choice", nodes_[i].id);
  }

  void paint_lit_choice(int i) {
    if (!plan_.is_lit(i) || paint_choice(i, plan_.choice_of(i))) return;
    write_beside(i, plan_.choice_of(i), plan_.style(choice_color(i), Font::medium), "choice");
  }

  /// The choice of a rejected candidate for which the problem has no `NodeLabel::edge`.
  std::string refused_choice(const OutlineNode& node) const {
    if (node.form != NodeForm::rejected || plan_.on_paper()) return {};
    if (!node.label.face.empty()) return node.label.face;
    const std::string name = input_.search.state().move_name(node.move);
    return node.label.note.starts_with(name) ? "" : name;
  }

  /// Whether a label on the node's edge could not be taken for that of a sibling.
  bool is_unambiguous(int i, std::string_view choice) const {
    const float reach = scene_.width(choice, plan_.style({}, Font::regular)) * 0.6F + 4;
    return std::ranges::none_of(nodes_[nodes_[i].parent].children, [&](int other) {
      return other != i && std::abs(plan_.place(other).x - plan_.place(i).x) < reach;
    });
  }

  /// In a crowded tree, labels would hide the edges. So only those near the path are written.
  void paint_other_choice(int i) {
    if (i == 0 || plan_.is_lit(i)) return;
    const bool is_near = nodes_[nodes_[i].parent].on_path;
    const bool has_room = camera_.detail == TreeDetail::labels ||
                          (input_.look.is_primary && camera_.detail == TreeDetail::faces);
    std::string choice(is_near || has_room ? plan_.choice_of(i) : "");
    if (choice.empty() && is_near) choice = refused_choice(nodes_[i]);
    if (is_unambiguous(i, choice)) paint_choice(i, choice);
  }

  /// On screen, only the nodes that the queue and the sentence name are numbered.
  void paint_number(int i) {
    const OutlineNode& node = nodes_[i];
    const bool is_named = node.waiting > 0 || (plan_.is_current(i) && node.on_path);
    if (node.number < 0 || is_fold(node) || !(is_named || plan_.on_paper())) return;
    const TextStyle style{least_text, theme_.accent.strong, Font::medium, Align::centre};
    const std::string number = number_text(node.number);
    const bool is_new = plan_.is_current(i) && input_.search.event().kind == EventKind::open;
    if (!is_new || !write_near(i, number + " just made", style, "number"))
      write_near(i, number, style, "number");
  }

  void paint_other_note(int i) {
    if (i != plan_.outline.current) paint_note(i);
  }

  /// Says why the search stopped at the node, or that it is a solution.
  void paint_note(int i) {
    const OutlineNode& node = nodes_[i];
    const bool is_best = node.solved && input_.look.is_primary;
    if (node.form == NodeForm::pending || is_fold(node) || (!node.children.empty() && !is_best))
      return;
    const bool roomy = camera_.detail == TreeDetail::labels;
    const bool wanted = plan_.is_current(i) || (roomy && input_.look.pills) || node.solved;
    if (!wanted && !plan_.on_paper()) return;
    const ReasonEntry& reason = input_.search.traits().describe(node.reason);
    std::string note = node.label.note == reason.name ? std::string(reason.words) : node.label.note;
    if (is_best) note = is_latest_best(node) ? "✓ " + note : roomy ? "was " + note : "";
    if (node.solved && !is_best && note.empty() && plan_.is_current(i)) note = "✓ solution";
    if (node.form == NodeForm::rejected && !wanted) note = node.label.face;
    const TextStyle style = plan_.style(plan_.tone_of(node).strong, Font::regular);
    if (is_best || plan_.is_current(i)) {
      write_near(i, note, style, "note");
    } else {
      write(plan_.body(i).at(0.5F, 1) + Point{0, style.size * 0.5F + 4}, note, style, "note",
            node.id);
    }
  }

  /// A sack can be a best and still lead to a better one, so only the latest of all counts.
  bool is_latest_best(const OutlineNode& node) const {
    return (node.holds_latest_solution || node.on_path) &&
           std::ranges::none_of(nodes_, [&](const OutlineNode& other) {
             return other.id > node.id &&
                    (other.solved || (is_fold(other) && other.size.solutions > 0));
           });
  }

  /// The largest folds come first, so that their labels get the room.
  void paint_fold_sizes() {
    std::vector<int> folds;
    for (int i = 0; i < std::ssize(nodes_); ++i) {
      if (is_fold(nodes_[i])) folds.push_back(i);
    }
    std::ranges::stable_sort(folds, std::greater(), [&](int i) { return weight_of(nodes_[i]); });
    for (const int i : folds) paint_fold_size(i);
  }

  void paint_fold_size(int i) {
    const OutlineNode& node = nodes_[i];
    const TextStyle style =
        plan_.style(node.form == NodeForm::ghost || node.waiting > 0 ? theme_.accent.strong
                    : node.size.solutions > 0                        ? theme_.solution.strong
                                                                     : theme_.muted,
                    Font::medium);
    const std::string text = TreePlan::size_text(node, camera_.detail);
    const Point size = plan_.fold_size(i);
    const Point foot = plan_.place(i) + Point{0, size.y - 5};
    if (size.y > 40 && scene_.width(text, style) < size.x * (1 - 20 / size.y)) {
      scene_.note(foot - Point{0, 10}, text, style, plan_.plot).tag("note", node.id);
    } else {
      write(foot + Point{0, 10}, text, style, "note", node.id);
    }
    // On paper there is no tooltip to tell the rest.
    if (!plan_.on_paper() || node.form != NodeForm::folded) return;
    if (!input_.look.pills)
      write(plan_.place(i) - Point{0, 14}, node.label.face, plan_.style(theme_.ink, Font::bold),
            "face", node.id);
    if (node.size.solutions > 0 && !input_.look.is_primary)
      write(foot + Point{0, 27}, "✓ " + with_commas(node.size.solutions), style, "solved", node.id);
  }

  Scene& scene_;
  const Theme& theme_;
  const TreeInput& input_;
  const TreePlan& plan_;
  const std::vector<OutlineNode>& nodes_;
  const TreeCamera& camera_;
};

}  // namespace

void draw_tree_labels(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  LabelPainter(scene, plan, input).paint();
}

}  // namespace backtrack
