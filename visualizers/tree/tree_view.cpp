#include "visualizers/tree/tree_view.hpp"

#include <fmt/format.h>

#include <ranges>

#include "core/text/wording.hpp"
#include "visualizers/tree/layout.hpp"

namespace backtrack {
namespace {

constexpr float dot_radius = 10;
constexpr float text_size = 13;
constexpr float smallest_readable = 0.62F;
constexpr float paper_margin = 26;
constexpr float paper_spread = 1.35F;
constexpr float paper_row_gap = 66;

std::string size_text(const OutlineNode& node) {
  const std::string tried = abbreviated(static_cast<double>(node.size.tried));
  if (node.form == NodeForm::ghost) return fmt::format("{} by {}", tried, node.label.edge);
  const std::string ghosts =
      node.ghosts > 0 ? fmt::format(" ({} saved)", abbreviated(static_cast<double>(node.ghosts)))
                      : "";
  return (node.form == NodeForm::earlier ? "+" + tried : tried) + ghosts;
}

std::string size_tip(Size size) {
  return fmt::format("{}, {} tried, {}", count_of(size.nodes, "node"), with_commas(size.tried),
                     size.solutions > 0 ? count_of(size.solutions, "solution") : "no solution");
}

class TreePainter {
 public:
  TreePainter(Scene& scene, const TreeInput& input)
      : scene_(scene), theme_(scene.theme()), input_(input), nodes_(input.outline.nodes) {
    for (const OutlineNode& node : nodes_) widths_.push_back(room_for(node));
    x_ = tidy_layout(input.outline, widths_);
    camera_ = on_paper() ? natural_camera() : input.camera ? *input.camera : fit(input.peer);
  }

  [[nodiscard]] Point natural_size() const {
    const Rect extent = this->extent();
    return {extent.w * paper_spread + 2 * paper_margin,
            extent.h * paper_row_gap + 2.6F * paper_margin};
  }

  TreeCameras paint() {
    for (const bool on_path : {false, true}) {
      for (int i = 1; i < std::ssize(nodes_); ++i) {
        if (is_lit(i) == on_path) paint_edge(i);
      }
    }
    for (int i = 0; i < std::ssize(nodes_); ++i) {
      if (input_.area.inset(-60).contains(place(i))) paint_node(i);
    }
    paint_path_notes();
    paint_captions();
    return {camera_, fit({})};
  }

 private:
  [[nodiscard]] bool on_paper() const { return input_.medium != TreeMedium::screen; }
  [[nodiscard]] bool is_blank() const { return input_.medium == TreeMedium::worksheet; }

  [[nodiscard]] float text_width(std::string_view text) const {
    return scene_.fonts().width(text, Font::bold, text_size);
  }

  /// The width of a node at size 1, gap included.
  [[nodiscard]] float room_for(const OutlineNode& node) const {
    const float note = input_.look.pills ? text_width(node.label.note) * 0.9F + 6 : 0;
    switch (node.form) {
      case NodeForm::rejected: return is_blank() ? 24 : std::max(15.F, note);
      case NodeForm::node: return std::max(face_width(node) + (input_.look.pills ? 12 : 5), note);
      default: return std::max(30.F, text_width(size_text(node)) * 0.9F + 8);
    }
  }

  [[nodiscard]] float face_width(const OutlineNode& node) const {
    if (is_blank()) return input_.look.pills ? 64 : 34;
    return std::max(2 * dot_radius, text_width(node.label.face) + (input_.look.pills ? 20 : 6));
  }

  /// Across in units at size 1, with the top node at 0; down in rows.
  [[nodiscard]] Rect extent() const {
    float left = 0;
    float right = 0;
    int rows = 0;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      const auto [guess, forced] = side_notes(nodes_[i]);
      left = std::min(left, x_[i] - widths_[i] / 2);
      right = std::max(right, x_[i] + widths_[i] / 2 + text_width(guess) + text_width(forced) +
                                  (guess.empty() ? 0.F : 6.F));
      rows = std::max(rows, nodes_[i].row - nodes_.front().row);
    }
    return {left, 0, right - left, real(rows)};
  }

  [[nodiscard]] TreeCamera natural_camera() const {
    return {{paper_margin - extent().x * paper_spread, paper_margin}, paper_spread, paper_row_gap};
  }

  [[nodiscard]] TreeCamera fit(const std::optional<TreeCamera>& peer) const {
    const Rect extent = this->extent();
    const float left = extent.x;
    const float right = extent.right();
    const auto rows = static_cast<int>(extent.h);
    const Rect area = input_.area;
    const float largest = std::clamp(std::min(area.w / 460, area.h / 300), 1.F, 1.45F);
    const float least_gap = input_.look.pills ? 40 : 30;
    const float width = area.w - 16;
    const float size =
        std::clamp(std::min(width / (right - left), area.h / (real(rows) * least_gap + 56)),
                   smallest_readable + 0.1F, largest);
    const float head = 18 * size;
    const float height = area.h - head - 40 * size;
    TreeCamera camera{
        {},
        std::clamp(width / (right - left), size, size * (input_.look.pills ? 1.5F : 2.6F)),
        std::clamp(height / real(std::max(rows, 1)), least_gap * size, 62 * size),
        size};

    if (peer) {
      camera = {{},
                std::min(camera.spread, peer->spread),
                std::min(camera.row_gap, peer->row_gap),
                std::min(size, peer->size)};
    }

    // What does not fit is scrolled to keep the current node in view.
    const int current = input_.outline.current;
    const float least_x = area.w - 8 - right * camera.spread;
    const float most_x = 8 - left * camera.spread;
    camera.top.x = least_x >= most_x
                       ? (least_x + most_x) / 2
                       : std::clamp(area.w * 0.6F - x_[current] * camera.spread, least_x, most_x);
    const float overflow = std::max(0.F, real(rows) * camera.row_gap - height);
    const float depth = real(nodes_[current].row - nodes_.front().row) * camera.row_gap;
    camera.top.y = head - std::clamp(depth - height * 0.7F, 0.F, overflow);
    return camera;
  }

  [[nodiscard]] Point place(int i) const {
    return input_.area.at(0, 0) + camera_.top +
           Point{x_[i] * camera_.spread,
                 real(nodes_[i].row - nodes_.front().row) * camera_.row_gap};
  }
  [[nodiscard]] bool is_current(int i) const { return i == input_.outline.current && !is_blank(); }
  [[nodiscard]] bool is_lit(int i) const { return nodes_[i].on_path || is_current(i); }
  [[nodiscard]] bool shows_text() const { return camera_.size >= smallest_readable; }
  [[nodiscard]] bool shows_labels() const { return shows_text() && !is_blank(); }
  [[nodiscard]] TextStyle style(Color color, Font font, Align align, float scale = 1) const {
    return {text_size * camera_.size * scale, color, font, align};
  }

  [[nodiscard]] Tone tone_of(const OutlineNode& node) const {
    if (node.solved) return theme_.solution;
    if (node.reason != Reason::none) return theme_.prune;
    return node.on_path ? theme_.guess : theme_.undone;
  }

  void paint_edge(int i) {
    const OutlineNode& node = nodes_[i];
    const Point from = place(node.parent);
    const Point to = place(i);
    const Rect area = input_.area;
    if (to.y < area.y || from.y > area.bottom() || std::max(from.x, to.x) < area.x ||
        std::min(from.x, to.x) > area.right()) {
      return;
    }
    const Color color = node.on_path              ? theme_.guess.strong
                        : is_current(i)           ? theme_.tone(input_.search.event().kind).strong
                        : node.size.solutions > 0 ? mix(theme_.card, theme_.solution.strong, 0.6F)
                                                  : theme_.rule;
    if (node.form == NodeForm::ghost) {
      scene_.line(from, to, theme_.accent.strong.faded(0.6F), 1.2F).dashed(3).tag("edge", node.id);
      return;
    }
    const float short_by = node.form == NodeForm::rejected ? 7 * camera_.size : 0;
    scene_
        .line(from, to - (to - from).unit() * short_by, color,
              (is_lit(i) ? 2.6F : 1.3F) * std::max(camera_.size, 0.7F))
        .tag("edge", node.id);

    if (node.label.edge.empty() || !shows_labels() || !input_.look.pills) return;
    const bool on_left = to.x < from.x - 1;
    const float slant = std::min(std::abs(to.x - from.x) / camera_.row_gap, 3.F);
    const float clearance = (6 + 4 * slant) * camera_.size;
    scene_
        .text(mix(from, to, 0.5F) +
                  Point{on_left ? -clearance : clearance, -3 * std::min(slant, 1.F) * camera_.size},
              node.label.edge,
              style(node.on_path ? theme_.guess.strong : theme_.muted, Font::regular,
                    on_left ? Align::right : Align::left, 0.92F))
        .tag("edge", node.id);
  }

  void paint_node(int i) {
    if (nodes_[i].diverges) {
      const Rect ring =
          Rect::around(place(i), (face_width(nodes_[i]) + 16) * camera_.size, 37 * camera_.size);
      scene_.pill(ring).toned(theme_.accent, 2).dashed(4).tag("diverges", nodes_[i].id);
    }
    switch (nodes_[i].form) {
      case NodeForm::node: paint_entered(i); break;
      case NodeForm::rejected: paint_rejected(i); break;
      case NodeForm::pending:
        scene_.text(place(i), "…", style(theme_.muted, Font::bold, Align::centre));
        return;
      default: paint_folded(i); return;
    }
    const OutlineNode& node = nodes_[i];
    if (!node.label.note.empty() && node.children.empty() && shows_labels() &&
        (is_current(i) || (input_.look.pills && !is_crowded(i)))) {
      const float drop = node.form == NodeForm::rejected && !is_current(i) ? 15 : 22;
      scene_
          .text(place(i) + Point{0, drop * camera_.size}, node.label.note,
                style(tone_of(node).strong, Font::regular, Align::centre, 0.9F))
          .tag("note", node.id);
    }
  }

  /// Whether a note below the node would run into the labels on the edges of its next sibling.
  [[nodiscard]] bool is_crowded(int i) const {
    if (nodes_[i].form != NodeForm::rejected || camera_.row_gap > 46 * camera_.size) return false;
    const std::vector<int>& siblings = nodes_[nodes_[i].parent].children;
    const auto next = std::ranges::find(siblings, i) + 1;
    if (next == siblings.end() || nodes_[*next].children.size() < 2) return false;
    return !nodes_[nodes_[*next].children.front()].label.edge.empty();
  }

  [[nodiscard]] std::string tip_for(const OutlineNode& node) const {
    std::string tip = node.row == 0 ? "The root" : input_.search.move_name(node.move);
    if (node.reason != Reason::none) tip += fmt::format(": pruned, {}", name(node.reason));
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
    const Point at = place(i);
    const float size = camera_.size;
    if (is_current(i)) scene_.circle(at, 11 * size).toned(theme_.prune, 1.3F).tag("halo");
    scene_.cross(at, 4.2F * size, theme_.prune.strong, "rejected", nodes_[i].id);
    add_step_hotspot(Rect::around(at, 15 * size, 20 * size), nodes_[i]);
    if (is_blank()) {
      scene_.line(at + Point{-10, 28}, at + Point{10, 28}, theme_.faint);
    } else if (on_paper() && !input_.look.pills && !is_current(i)) {
      scene_.text(at + Point{0, 15}, nodes_[i].label.face,
                  style(theme_.prune.strong, Font::regular, Align::centre, 0.85F));
    }
  }

  void paint_entered(int i) {
    const OutlineNode& node = nodes_[i];
    const Tone tone = tone_of(node);
    const float size = camera_.size;
    const bool pills = input_.look.pills;
    const Rect body = Rect::around(place(i), face_width(node) * size,
                                   (is_blank() ? 34
                                    : pills    ? 23
                                               : 2 * dot_radius) *
                                       size);
    const bool undone = !node.on_path && !node.solved && node.reason == Reason::none;
    // Shape says what colour says: a cut node is square, a solution has a ring.
    const float radius = node.reason != Reason::none ? 3 * size : body.h / 2;
    if (node.solved || (is_current(i) && !pills)) {
      scene_.box(body.inset(-3.5F * size), radius + 3.5F * size)
          .fill(theme_.card)
          .stroke(tone.strong, 1.4F)
          .tag(node.solved ? "ring" : "halo", node.solved ? node.id : 0);
    }
    Shape& shape = scene_.box(body, radius).tag("node", node.id);
    if (is_blank()) {
      shape.fill(theme_.card).stroke(tone.strong, 1.3F);
    } else if (pills) {
      shape.fill(tone.soft).stroke(undone ? theme_.faint : tone.strong,
                                   is_current(i) ? 2.8F : 1.1F);
    } else {
      shape.fill(undone ? mix(theme_.faint, theme_.muted, 0.35F) : tone.strong);
    }
    if (shows_labels() && !node.label.face.empty()) {
      scene_
          .text(body.centre(), node.label.face,
                style(pills ? tone.strong : theme_.card, Font::bold, Align::centre))
          .tag("node", node.id);
    }
    add_step_hotspot(body.inset(-2), node);
  }

  /// A triangle that grows with the logarithm of its size, green with a tick if it holds a
  /// solution.
  void paint_folded(int i) {
    const OutlineNode& node = nodes_[i];
    const float size = camera_.size;
    const bool fruitful = node.size.solutions > 0;
    const bool ghost = node.form == NodeForm::ghost;
    const Tone tone = ghost      ? theme_.accent
                      : fruitful ? theme_.solution
                                 : Tone{theme_.faint, theme_.undone.soft};
    const float growth = std::min(std::log10(real(node.size.tried) + 1), 9.F) / 9;
    const float half = (8 + 7 * growth) * size;
    const Point apex = place(i) - Point{0, 3 * size};
    const float height = std::min((14 + 14 * growth) * size, camera_.row_gap * 0.62F);
    scene_.triangle(apex, apex + Point{half, height}, apex + Point{-half, height})
        .toned(tone, is_current(i) ? 2.4F : 1.2F)
        .dashed(ghost ? 3 : 0)
        .tag("fold", node.id);
    if (shows_text()) {
      if (fruitful) {
        scene_
            .text(apex + Point{0, height * 0.66F}, "✓",
                  style(tone.strong, Font::symbols, Align::centre, 0.75F))
            .tag("fold tick", node.id);
      }
      // The edges of the next subtree may pass here.
      const Point below = apex + Point{0, height + 7.5F * size};
      scene_.box(Rect::around(below, text_width(size_text(node)) * 0.88F * size, 11 * size))
          .fill(theme_.card)
          .tag("fold backing", node.id);
      scene_
          .text(below, size_text(node),
                style(fruitful || ghost ? tone.strong : theme_.muted, Font::medium, Align::centre,
                      0.88F))
          .tag("fold", node.id);
    }
    const Rect area{apex.x - 15 * size, apex.y - 2, 30 * size, height + 16 * size};
    if (ghost) {
      scene_.hotspot({area, fmt::format("Never entered, thanks to {}: the other run tried {} here",
                                        node.label.edge, with_commas(node.size.tried))});
      return;
    }
    const std::string what =
        node.form == NodeForm::earlier ? "Earlier branches\n" + size_tip(node.size) : tip_for(node);
    scene_.hotspot({area, what + "\nClick to open", Hotspot::Action::open, node.id});
  }

  /// What is written beside a node of the path: the guess, unless the edge has it, and how many
  /// moves it forced, unless they hang below it.
  [[nodiscard]] std::array<std::string, 2> side_notes(const OutlineNode& node) const {
    if (!node.on_path || is_blank()) return {};
    const std::size_t forced = input_.search.node_at(node.row).forced.size();
    return {input_.look.pills || node.row == 0 ? "" : node.label.edge,
            forced == 0 || has_chips(node) ? "" : fmt::format("+{} forced", forced)};
  }
  static bool has_chips(const OutlineNode& node) {
    return node.children.empty() && node.label.note.empty();
  }

  /// The path is the rightmost thing in the tree, so its right-hand side is free.
  void paint_path_notes() {
    if (!shows_labels()) return;
    for (int i = input_.outline.tip; i >= 0; i = nodes_[i].parent) {
      const OutlineNode& node = nodes_[i];
      if (!input_.area.contains(place(i))) continue;
      const auto [guess, forced] = side_notes(node);
      const TextStyle text = style(theme_.guess.strong, Font::regular, Align::left);
      Point pen = place(i) + Point{face_width(node) / 2 + 8, -4} * camera_.size;
      scene_.text(pen, guess, text).tag("guess", node.id);
      pen.x += guess.empty() ? 0 : scene_.width(guess, text) + 6;
      scene_.text(pen, forced, style(theme_.forced.strong, Font::medium, Align::left, 0.88F))
          .tag("forced count", node.id);
      if (has_chips(node)) paint_chips(i, input_.search.node_at(node.row).forced);
    }
  }

  /// Forced moves make no nodes; the latest hang below the tip.
  void paint_chips(int i, std::span<const Move> forced) {
    const TextStyle text = style(theme_.forced.strong, Font::medium, Align::centre);
    const float gap = 5 * camera_.size;
    std::vector<std::string> names;  // Latest first.
    float width = -gap;
    for (const Move move : std::views::reverse(forced)) {
      const bool full = width > std::min(input_.area.w - 170 * camera_.size, 330 * camera_.size) &&
                        !names.empty();
      names.push_back(full ? fmt::format("+{}", forced.size() - names.size())
                           : input_.search.move_name(move));
      width += scene_.width(names.back(), text) + 4 * gap;
      if (full) break;
    }
    float right = std::min(std::max(place(i).x + width / 2, input_.area.x + width + 4),
                           input_.area.right() - 4);
    for (std::size_t k = 0; k < names.size(); ++k) {
      const float chip_width = scene_.width(names[k], text) + 3 * gap;
      const Rect chip{right - chip_width, place(i).y + 18 * camera_.size, chip_width,
                      21 * camera_.size};
      const Step step = nodes_[i].id + static_cast<Step>(forced.size() - k);
      const bool latest = step == input_.search.step();
      scene_.box(chip, 4)
          .fill(theme_.forced.soft)
          .stroke(latest ? text.color : Color{}, 1.5F)
          .tag("chip", step);
      scene_.text(chip.centre(), names[k], text).tag("chip", step);
      scene_.hotspot({chip, "A forced move\nClick to go to step " + with_commas(step),
                      Hotspot::Action::go_to, step});
      right -= chip_width + gap;
    }
  }

  /// In a top corner, if one is free of nodes.
  void paint_legend() {
    if (input_.look.legend.empty()) return;
    const TextStyle legend{12.5F, theme_.muted};
    const float width = scene_.width(input_.look.legend, legend) + 8;
    for (const float x : {input_.area.x, input_.area.right() - width}) {
      const Rect corner{x, input_.area.y, width, 18};
      const auto is_under = [&](const OutlineNode& node) {
        const auto i = static_cast<int>(&node - nodes_.data());
        return corner.inset(-widths_[i] * camera_.size / 2, -12 * camera_.size).contains(place(i));
      };
      if (std::ranges::any_of(nodes_, is_under)) continue;
      scene_.box(corner, 4).fill(theme_.card);
      scene_.label(corner.inset(3, 0), input_.look.legend, legend);
      return;
    }
  }

  void paint_captions() {
    paint_legend();
    if (const int hidden = nodes_.front().row; hidden > 0) {
      scene_.text(place(0) + Point{20, 0}, fmt::format("↑ {} above", count_of(hidden, "level")),
                  {12.5F, theme_.muted});
    }
  }

  Scene& scene_;
  const Theme& theme_;
  const TreeInput& input_;
  const std::vector<OutlineNode>& nodes_;
  std::vector<float> widths_;
  std::vector<float> x_;
  TreeCamera camera_;
};

}  // namespace

TreeCamera TreeCamera::zoomed(float factor, Point pivot) const {
  factor = std::clamp(size * factor, 0.15F, 3.F) / size;
  return {pivot + (top - pivot) * factor, spread * factor, row_gap * factor, size * factor};
}

TreeCameras draw_tree(Scene& scene, const TreeInput& input) {
  return TreePainter(scene, input).paint();
}

Point natural_size(Scene& scene, const TreeInput& input) {
  return TreePainter(scene, input).natural_size();
}

int leaves_that_fit(float width, TreeLook look) {
  return static_cast<int>(width / (look.pills ? 42 : 15));
}

}  // namespace backtrack
