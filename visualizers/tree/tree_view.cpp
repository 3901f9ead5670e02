#include "visualizers/tree/tree_view.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/wording.hpp"
#include "visualizers/story/vocabulary.hpp"
#include "visualizers/tree/frontier_view.hpp"
#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {
namespace {

std::string size_tip(Size size) {
  return fmt::format("{}, {} tried, {}", count_of(size.nodes, "node"), with_commas(size.tried),
                     size.solutions > 0 ? count_of(size.solutions, "solution") : "no solution");
}

/// Shapes first, then words from the most important down: those that find no room are left out.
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
    paint_leaders();
    draw_queue(scene_, plan_, input_);
    for (const bool lit : {false, true}) {
      for (int i = 1; i < std::ssize(nodes_); ++i) {
        if (is_lit(i) == lit) paint_edge(i);
      }
    }
    paint_heading();
    paint_levels();
    paint_words();
    paint_table();
    for (const bool lit : {false, true}) {
      for (int i = 0; i < std::ssize(nodes_); ++i) {
        if (is_lit(i) == lit && plan_.plot.inset(-4).contains(plan_.place(i))) paint_node(i);
      }
    }
    draw_numbers(scene_, plan_, input_);
    paint_gaps();
    paint_notes(plan_.outline.current);
    paint_fold_sizes();
    for (auto i = std::ssize(nodes_) - 1; i >= 0; --i) {
      if (i != plan_.outline.current) paint_notes(static_cast<int>(i));
    }
    return plan_.cameras;
  }

 private:
  [[nodiscard]] bool is_current(int i) const {
    return i == plan_.outline.current && !plan_.is_blank();
  }
  [[nodiscard]] bool is_lit(int i) const { return nodes_[i].on_path || is_current(i); }
  [[nodiscard]] bool is_best(const OutlineNode& node) const {
    return input_.look.is_primary && node.holds_latest_solution;
  }
  [[nodiscard]] TextStyle style(Color color, Font font, Align align = Align::centre) const {
    return {plan_.text, color, font, align};
  }
  /// Where the nodes are squeezed together, those off the path give way.
  [[nodiscard]] float scale_of(int i) const {
    return camera_.size *
           (is_lit(i) || input_.camera || !plan_.face_of(nodes_[i], camera_.detail).empty()
                ? 1
                : std::clamp(camera_.spread, 0.45F, 1.F));
  }

  [[nodiscard]] Tone tone_of(const OutlineNode& node) const {
    if (node.solved) return theme_.solution;
    if (node.label.is_repeat) return theme_.forced;
    if (node.reason != Reason::none || node.is_beaten) return theme_.prune;
    if (node.waiting > 0) return theme_.accent;
    return node.on_path ? theme_.guess : theme_.undone;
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
    const Color color = node.on_path    ? theme_.guess.strong
                        : is_current(i) ? theme_.tone(input_.search.event().kind).strong
                        : is_best(node) ? theme_.solution.strong
                        : node.size.solutions > 0 && !input_.look.is_primary
                            ? mix(theme_.card, theme_.solution.strong, 0.6F)
                            : mix(theme_.rule, theme_.faint, 0.5F);
    const bool jumps = node.row > nodes_[node.parent].row + 1;
    const bool dashed =
        !plan_.is_blank() && !node.label.edge.empty() && node.label.edge == input_.look.dashed_edge;
    const float short_by = node.form == NodeForm::rejected ? 7 * scale_of(i) : 0;
    scene_
        .line(from, to - (to - from).unit() * short_by, color,
              (is_lit(i) || is_best(node) ? 2.6F : 1.3F) * std::max(camera_.size, 0.7F))
        .dashed(jumps    ? 2
                : dashed ? 4
                         : 0)
        .tag("edge", node.id);
  }

  void paint_node(int i) {
    if (nodes_[i].diverges) {
      const Point body = plan_.body_of(nodes_[i], camera_.detail) * scale_of(i);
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

  [[nodiscard]] std::string tip_for(const OutlineNode& node) const {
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
    const float size = scale_of(i);
    if (is_current(i)) scene_.circle(at, 10 * size).toned(theme_.prune, 1.3F).tag("halo");
    scene_.cross(at, 4.2F * size, theme_.prune.strong, "rejected", nodes_[i].id);
    scene_.reserve(Rect::around(at, 6 * size, 9 * size));
    add_step_hotspot(Rect::around(at, 13 * size, 20 * size), nodes_[i]);
    if (plan_.is_blank()) scene_.line(at + Point{-10, 28}, at + Point{10, 28}, theme_.faint);
  }

  void paint_entered(int i) {
    const OutlineNode& node = nodes_[i];
    const Tone tone = tone_of(node);
    const float size = scale_of(i);
    const std::string face = plan_.face_of(node, camera_.detail);
    const bool pill = input_.look.pills && !face.empty();
    const Point extent = plan_.body_of(node, camera_.detail) * size;
    const Rect body = Rect::around(plan_.place(i), extent.x, extent.y);
    const bool undone = !node.on_path && !node.solved && node.reason == Reason::none &&
                        !node.label.is_repeat && node.waiting == 0;
    // Shape says what colour says: a cut node is square, a solution has a ring.
    const float radius = node.reason != Reason::none ? 3 * size : std::min(body.h / 2, 13 * size);
    if (node.solved || (is_current(i) && !pill)) {
      scene_.box(body.inset(-3 * size), radius + 3 * size)
          .fill(theme_.card)
          .stroke(tone.strong, 1.4F)
          .tag(node.solved ? "ring" : "halo", node.solved ? node.id : 0);
    }
    Shape& shape = scene_.box(body, radius).tag("node", node.id);
    if (plan_.is_blank()) {
      shape.fill(theme_.card).stroke(tone.strong, 1.3F);
    } else if (pill) {
      shape.fill(tone.soft).stroke(undone ? theme_.faint : tone.strong,
                                   is_current(i) ? 2.8F : 1.1F);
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
    if (const std::string heading = plan_.heading_of(node, camera_.detail); !heading.empty()) {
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

  [[nodiscard]] Point fold_size(int i) const {
    const Point size = plan_.fold_of(nodes_[i]);
    const float squeeze = input_.camera ? camera_.size : std::min(camera_.spread, 1.F);
    return {std::max(size.x * squeeze, 6.F), size.y * camera_.size};
  }

  /// A triangle whose area follows its nodes, green if it holds a solution.
  void paint_folded(int i) {
    const OutlineNode& node = nodes_[i];
    const bool ghost = node.form == NodeForm::ghost;
    const Tone tone = ghost || node.waiting > 0 ? theme_.accent
                      : node.size.solutions > 0 ? theme_.solution
                      : node.label.is_repeat    ? theme_.forced
                                                : Tone{theme_.faint, theme_.undone.soft};
    const float height = fold_size(i).y;
    const float half = fold_size(i).x / 2;
    const Point apex = plan_.place(i) - Point{0, 5};
    scene_.triangle(apex, apex + Point{half, height}, apex + Point{-half, height})
        .toned(tone, is_current(i)             ? 2.4F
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
            ? (input_.look.has_headings ? "Other branches\n" : "Earlier branches\n") +
                  size_tip(node.size)
            : tip_for(node);
    scene_.hotspot({area, what + "\nClick to open", Hotspot::Action::open, node.id});
  }

  /// On a patch of the card, since the edges of the next subtree may pass there.
  void backed_note(Point at, const std::string& text, const TextStyle& look, Step id) {
    if (text.empty() || !scene_.has_room(at, text, look, plan_.plot)) return;
    scene_.box(Rect::around(at, scene_.width(text, look) + 2, look.size), 3)
        .fill(theme_.card)
        .tag("backing", id);
    scene_.note(at, text, look, plan_.plot).tag("note", id);
  }

  void paint_outcome(int leaf) {
    const OutlineNode& node = nodes_[leaf];
    const bool roomy = camera_.detail == TreeDetail::figures;
    const bool wanted = is_current(leaf) || (roomy && input_.look.pills) || node.solved;
    if (!wanted && !plan_.on_paper()) return;
    const ReasonEntry& reason = input_.search.traits().describe(node.reason);
    std::string note = node.label.note == reason.name ? std::string(reason.words) : node.label.note;
    if (node.solved && input_.look.is_primary)
      note = node.holds_latest_solution || node.on_path ? "✓ best" : roomy ? "was best" : "";
    if (node.form == NodeForm::rejected && !wanted) note = node.label.face;
    const bool is_headed =
        node.form == NodeForm::node && !plan_.heading_of(node, camera_.detail).empty();
    const float below = is_headed                                              ? plan_.text + 15
                        : node.form == NodeForm::rejected && !is_current(leaf) ? 15
                                                                               : 21;
    backed_note(plan_.place(leaf) + Point{0, below * std::max(camera_.size, 1.F)}, note,
                style(tone_of(node).strong, Font::regular), node.id);
  }

  /// The largest first, since those have the first claim to room.
  void paint_fold_sizes() {
    std::vector<int> folds;
    for (int i = 0; i < std::ssize(nodes_); ++i) {
      if (is_fold(nodes_[i])) folds.push_back(i);
    }
    std::ranges::stable_sort(folds, std::greater(), [&](int i) { return weight_of(nodes_[i]); });
    for (const int i : folds) {
      const OutlineNode& node = nodes_[i];
      const TextStyle look =
          style(node.form == NodeForm::ghost || node.waiting > 0 ? theme_.accent.strong
                : node.size.solutions > 0                        ? theme_.solution.strong
                                                                 : theme_.muted,
                Font::medium);
      const std::string text = TreePlan::size_text(node, camera_.detail);
      const Point size = fold_size(i);
      const Point foot = plan_.place(i) + Point{0, size.y - 5};
      if (size.y > 40 && scene_.width(text, look) < size.x * (1 - 20 / size.y)) {
        scene_.note(foot - Point{0, 10}, text, look, plan_.plot).tag("note", node.id);
      } else {
        backed_note(foot + Point{0, 10}, text, look, node.id);
      }
      // On paper there is no tooltip to tell the rest.
      if (!plan_.on_paper() || node.form != NodeForm::folded) continue;
      if (!input_.look.pills)
        backed_note(plan_.place(i) - Point{0, 14}, node.label.face, style(theme_.ink, Font::bold),
                    node.id + 1);
      if (node.size.solutions > 0 && !input_.look.is_primary)
        backed_note(foot + Point{0, 27}, "✓ " + with_commas(node.size.solutions), look,
                    node.id + 2);
    }
  }

  /// Below a leaf, why it is one; beside an edge, its move.
  void paint_notes(int i) {
    const OutlineNode& node = nodes_[i];
    const Point at = plan_.place(i);
    const Rect bounds = plan_.plot;
    if (node.form == NodeForm::pending || is_fold(node)) return;
    if (plan_.is_blank()) return;
    if (node.children.empty()) paint_outcome(i);
    if (i == 0 || camera_.detail != TreeDetail::figures || node.on_path || !input_.look.pills ||
        input_.look.level != nullptr)
      return;
    const Point from = plan_.place(node.parent);
    scene_
        .note(mix(from, at, 0.55F) + Point{at.x <= from.x ? -9.F : 9.F, -3}, node.label.edge,
              style(theme_.muted, Font::regular, at.x <= from.x ? Align::right : Align::left),
              bounds)
        .tag("edge", node.id);
  }

  /// The nodes that have a line of words or figures.
  [[nodiscard]] std::vector<int> told() const {
    std::vector<int> nodes;
    for (int i = plan_.outline.current; i >= 0 && !plan_.is_blank(); i = nodes_[i].parent) {
      if (nodes_[i].id >= 0) nodes.push_back(i);
    }
    return nodes;
  }

  void paint_leaders() {
    if (plan_.words.empty() && plan_.table.w == 0) return;
    for (const int i : told()) {
      const Point from = plan_.place(i);
      const float end = (plan_.table.w > 0 ? plan_.table.x + 8 : plan_.words_x()) - 4;
      if (end - from.x > 24 && plan_.plot.contains(from))
        scene_.line(from, {end, from.y}, theme_.rule).tag("leader", nodes_[i].id);
    }
  }

  void paint_heading() {
    Rect heading = plan_.heading;
    const auto columns =
        plan_.table.w > 0 ? input_.look.columns : std::span<const std::string_view>();
    Rect names = heading.take_right(plan_.table.w);
    for (const std::string_view name : columns)
      scene_.inscribe(names.take_left(plan_.table.w / real(columns.size())), name,
                      {least_text, theme_.muted, Font::regular, Align::right});
    std::string legend(input_.look.legend);
    if (camera_.detail == TreeDetail::figures && columns.empty() && !input_.look.columns.empty()) {
      for (const std::string_view name : input_.look.columns)
        legend += fmt::format("   {}: {}", name.front(), name);
    } else if (!input_.look.face.empty() &&
               (camera_.detail != TreeDetail::figures || input_.look.columns.empty())) {
      legend += fmt::format("   in a node: its {}", input_.look.face);
    }
    if (scene_.inscribe(heading, legend, {least_text, theme_.muted}).text.empty())
      scene_.inscribe(heading, input_.look.legend, {least_text, theme_.muted});
  }

  void paint_levels() {
    if (plan_.levels.w == 0) return;
    const Search& search = input_.search;
    for (const auto& [row, slot] : plan_.slots) {
      const TreeLevel level = row == 0 ? TreeLevel{} : input_.look.level(search, row);
      const Rect line{plan_.levels.x, plan_.y_of(slot) - 9, plan_.levels.w, 18};
      if (level.var < 0 || !plan_.levels.encloses(line)) continue;
      const bool on_path = row <= search.depth();
      const bool taken = on_path && search.node_at(row).move.value != 0;
      const TextStyle name =
          style(taken     ? theme_.guess.strong
                : on_path ? theme_.muted
                          : theme_.ink,
                taken || row == nodes_[plan_.outline.current].row ? Font::bold : Font::regular,
                Align::left);
      const std::string text = scene_.fonts().shortened(level.name, name.font, name.size, 120);
      const TextStyle figures = style(theme_.muted, Font::regular, Align::right);
      const bool stacked = plan_.shows_level_figures && plan_.stacks_level_figures;
      // Half a point in, so that rounding cannot put a name outside the area.
      const Point start = line.at(0, 0.5F) + Point{0.5F, 0};
      scene_.note(start - Point{0, stacked ? plan_.text * 0.55F : 0}, text, name, input_.area);
      if (stacked)
        scene_.note(start + Point{0, plan_.text * 0.62F}, level.figures,
                    style(theme_.muted, Font::regular, Align::left), input_.area);
      if (plan_.shows_level_figures && !stacked)
        scene_.note(line.at(1, 0.5F) - Point{4, 0}, level.figures, figures, input_.area);
      scene_.answer_spot(line.inset(0, -4), {level.var, -1}, level.name);
    }
  }

  void paint_words() {
    const float x = plan_.words_x();
    for (const auto& [i, text, forced] : plan_.words) {
      const Point at{x, plan_.place(i).y};
      const TextStyle words = style(is_current(i) ? tone_of(nodes_[i]).strong : theme_.guess.strong,
                                    Font::medium, Align::left);
      std::string shown =
          scene_.fonts().shortened(text, words.font, words.size, input_.area.right() - x);
      // A long move is a list, such as a pentomino's cells, and half an item would read as another.
      if (shown != text &&
          (std::ranges::count(shown, ' ') > 2 || shown.find_first_of(",=") != std::string::npos))
        shown = shown.substr(0, shown.rfind(' ')) + " …";
      scene_.note(at, shown, words, input_.area).tag("words", nodes_[i].id);
      scene_
          .note(at + Point{scene_.width(shown, words) + 8, 0}, forced,
                style(theme_.forced.strong, Font::medium, Align::left), input_.area)
          .tag("forced", nodes_[i].id);
    }
    const Event& event = input_.search.event();
    if (event.kind != EventKind::forced || plan_.words.empty()) return;
    scene_
        .note({x, plan_.place(plan_.outline.tip).y + 21},
              "◤ " + input_.search.state().move_name(event.move),
              style(theme_.forced.strong, Font::bold, Align::left), input_.area)
        .tag("latest forced");
  }

  void paint_table() {
    if (plan_.table.w == 0) return;
    for (const int i : told()) {
      const std::vector<std::string>& figures = nodes_[i].label.figures;
      for (std::size_t column = 0; column < figures.size(); ++column) {
        const float x = plan_.table.x + plan_.table.w * real(column + 1) / real(figures.size());
        scene_
            .note({x - 0.5F, plan_.place(i).y}, figures[column],
                  style(tone_of(nodes_[i]).strong, is_current(i) ? Font::bold : Font::regular,
                        Align::right),
                  plan_.table)
            .tag("figure", nodes_[i].id * 8 + static_cast<Step>(column));
      }
    }
  }

  void paint_gaps() {
    for (int previous = -1; const auto& [row, slot] : plan_.slots) {
      const int hidden = row - std::exchange(previous, row) - 1;
      if (hidden == 0) continue;
      const float x = plan_.levels.w > 0 ? plan_.levels.x : plan_.words_x();
      const std::string text = "⋮ " + count_of(hidden, "level");
      const TextStyle look = style(theme_.muted, Font::regular, Align::left);
      scene_.note(
          {std::min(x, input_.area.right() - scene_.width(text, look) - 1), plan_.y_of(slot - 1)},
          text, look, input_.area);
    }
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

void draw_path(Scene& scene, Rect area, const Search& search) {
  const Theme& theme = scene.theme();
  const TextStyle style{least_text, theme.guess.strong, Font::medium};
  const int depth = search.depth();
  const auto guess = [&](int row) {
    return " › " + search.state().move_name(search.node_at(row).move);
  };
  const auto skipping = [](int rows) { return rows > 0 ? fmt::format(" › {} more", rows) : ""; };
  // The latest guesses, as many as fit; and before any but the last of them, the first.
  std::string head = "start";
  std::string tail;
  int first = 1;
  int last = depth;
  const auto fits = [&](const std::string& more) {
    return scene.width(head + skipping(last - first) + more + tail, style) <= area.w;
  };
  for (; last >= first && fits(guess(last)); --last) {
    tail.insert(0, guess(last));
    if (last != depth || last == first) continue;
    --last;
    if (fits(guess(first))) head += guess(first++);
    ++last;
  }
  scene.inscribe(area, head + skipping(last - first + 1) + tail, style);
}

}  // namespace backtrack
