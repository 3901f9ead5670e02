// Draws the nodes of the links and their pointers. An unlinked node is moved aside, so that the
// pointers which now bypass it can be told from its own, which it keeps.
#include "core/problems/exact_cover/names.hpp"
#include "visualizers/problems/exact_cover/view.hpp"

namespace backtrack::exact_cover {
namespace {

class MeshPainter {
 public:
  MeshPainter(Scene& scene, Rect area, const LinkState& state)
      : scene_(scene),
        theme_(scene.theme()),
        state_(state),
        links_(state.links()),
        names_(std::min(state.name_width(scene), area.w * 0.4F)) {
    const Rect caption = area.take_bottom(18);
    // The options' names also have the room under the root.
    area.take_left(names_ - 30);
    const float least_width = std::max(30.F, state.heading_width(scene) * 1.4F);
    excerpt_ = state.excerpt(std::min(static_cast<int>(area.h / 26 - 1.7F), 14),
                             std::min(static_cast<int>(area.w / least_width) - 1, 16));
    scene.add_to_key({"→", "pointer", theme_.muted});
    scene.add_to_key({"- -", "kept while unlinked", theme_.forced.strong,
                      "An unlinked node keeps its own pointers, and returns by them."});
    scene.add_to_key({"■", "chosen", theme_.guess.strong});
    scene.add_to_key({"■", "unlinked", theme_.faint});
    state.describe(scene, caption, excerpt_);
    if (state.change) scene.add_to_key({"→", "just changed", theme_.guess.strong});
    const float columns = real(excerpt_.items.size()) + 1;
    const float rows = real(excerpt_.options.size()) + 1.7F;
    cell_ = {std::min(area.w / columns, 86.F), std::min(area.h / rows, 66.F)};
    origin_ = Rect::around(area.centre(), cell_.x * columns, cell_.y * rows).at(0, 0) +
              Point{cell_.x * 1.45F, cell_.y * 1.1F};
    size_ = std::min(cell_.x * 0.4F, cell_.y * 0.5F);

    nodes_ = excerpt_.items;
    nodes_.push_back(links_.root());
    for (const int option : excerpt_.options) {
      for (int node = state.first_node(option); node < state.first_node(option + 1); ++node) {
        if (is_shown(node) && state.matrix.is_usable(option)) nodes_.push_back(node);
      }
    }
  }

  void paint() {
    for (const int node : nodes_) paint_row_links(node);
    for (const int node : nodes_) {
      if (node == links_.root()) continue;
      paint_pointer(node, links_[node].down, {0, 1});
      paint_pointer(node, links_[node].up, {0, -1});
    }
    for (const int node : nodes_) paint_node(node);
    for (int row = 1; const int option : excerpt_.options) {
      const Point end = origin_ + Point{-cell_.x / 2, real(row++) * cell_.y};
      const float width = std::min(names_, std::max(names_ - 30, 0.F) + cell_.x * 0.95F) - 2;
      scene_.label({end.x - width, end.y - 9, width, 18}, state_.row_name(option),
                   {least_text, state_.is_chosen(option) ? theme_.guess.strong : theme_.muted,
                    Font::regular, Align::right});
    }
  }

 private:
  bool in_top_row(int node) const { return node <= links_.root(); }
  int column_of(int node) const { return excerpt_.column_of(links_[node].item); }
  int row_of(int node) const {
    return in_top_row(node) ? 0 : 1 + excerpt_.row_of(state_.option_of(node));
  }
  bool is_shown(int node) const {
    return node == links_.root() ||
           (column_of(node) >= 0 && (in_top_row(node) || row_of(node) > 0));
  }
  bool is_out(int node) const { return node != links_.root() && !state_.is_linked(node); }
  bool is_changing(int node) const { return state_.change && state_.change->node == node; }

  Rect body(int node) const {
    Point centre = origin_ + Point{real(column_of(node)) * cell_.x, real(row_of(node)) * cell_.y};
    if (is_out(node))
      centre = centre + (in_top_row(node) ? Point{0, -cell_.y * 0.62F} : Point{cell_.x * 0.36F, 0});
    return in_top_row(node) ? Rect::around(centre, cell_.x * 0.68F, cell_.y * 0.56F)
                            : Rect::around(centre, size_, size_);
  }

  void paint_row_links(int node) {
    if (in_top_row(node)) {
      paint_pointer(node, links_[node].right, {1, 0});
      paint_pointer(node, links_[node].left, {-1, 0});
      return;
    }
    // The left and right links inside an option never change, so one line stands for both.
    int next = links_[node].right;
    while (!is_shown(next)) next = links_[next].right;
    scene_.line(body(node).centre(), body(next).centre(), theme_.rule, 2).tag("row link", node);
  }

  void paint_pointer(int from, int to, Point direction) {
    if (from == to) return;
    const bool vertical = direction.x == 0;
    // A header leaves only the item list, and any other node only its column.
    const bool kept = is_out(from) && vertical != in_top_row(from);
    const Node* changed = state_.change ? &links_[state_.change->node] : nullptr;
    const bool rewritten = changed != nullptr &&
                           vertical != links_.is_header(state_.change->node) &&
                           from == (vertical ? (direction.y > 0 ? changed->up : changed->down)
                                             : (direction.x > 0 ? changed->left : changed->right));
    const Color color = rewritten ? theme_.guess.strong
                        : kept    ? theme_.forced.strong.faded(is_changing(from) ? 1 : 0.55F)
                                  : theme_.muted.faded(0.8F);
    const float width = rewritten || (kept && is_changing(from)) ? 2.2F : 1.1F;

    const Point side = Point{direction.y, -direction.x} * (size_ * 0.22F);
    const auto edge = [&](int node, float sign) {
      return body(node).at(0.5F + sign * direction.x / 2, 0.5F + sign * direction.y / 2) + side;
    };
    const Point start = edge(from, 1);
    // A pointer that wraps round the list, or leads out of the excerpt, is drawn as a stub.
    const bool ahead =
        is_shown(to) && (vertical ? real(row_of(to) - row_of(from)) * direction.y
                                  : real(column_of(to) - column_of(from)) * direction.x) > 0;
    const Point end =
        ahead ? edge(to, -1) : start + direction * (std::min(cell_.x, cell_.y) * 0.17F);
    const Point along = (end - start).unit() * std::min(size_ * 0.36F, 7.F);
    const Point across{-along.y * 0.5F, along.x * 0.5F};
    const Step id = Step{from} * 2 + (direction.x + direction.y > 0 ? 1 : 0);
    scene_.line(start, end - along * 0.7F, color, width)
        .dashed(kept ? 3 : 0)
        .tag(vertical ? "column link" : "list link", id);
    scene_.triangle(end, end - along + across, end - along - across)
        .fill(color)
        .tag(vertical ? "column link" : "list link", id);
  }

  void paint_node(int node) {
    const Rect area = body(node);
    const bool header = in_top_row(node);
    const bool chosen = !header && state_.is_chosen(state_.option_of(node));
    const Tone held = state_.event.kind == EventKind::solution ? theme_.solution : theme_.guess;
    const Tone tone = is_changing(node)               ? theme_.forced
                      : chosen                        ? held
                      : is_out(node)                  ? Tone{theme_.faint, theme_.well}
                      : node == state_.event.move.var ? theme_.tone(state_.event.kind)
                                                      : Tone{theme_.ink, theme_.card};
    scene_.box(area, 3).toned(tone, is_changing(node) ? 2.6F : 1.2F).tag("node", node);
    if (!header) {
      const int option = state_.option_of(node);
      add_hotspots(area, {-1, option}, option_in_words(state_.matrix, option));
      return;
    }
    const bool is_root = node == links_.root();
    scene_
        .inscribe(area, is_root ? "root" : item_heading(state_.matrix, node),
                  {area.h * (is_root ? 0.5F : 0.68F), tone.strong, Font::bold, Align::centre})
        .tag("node", node);
    if (!is_root) add_hotspots(area, {node, -1}, item_in_words(state_.matrix, node));
  }

  void add_hotspots(Rect area, Move place, const std::string& tip) {
    scene_.hotspot({area, tip});
    if (state_.answerable) scene_.answer_spot(area, place, tip);
  }

  Scene& scene_;
  const Theme& theme_;
  const LinkState& state_;
  const Links& links_;
  float names_;  ///< The width of the options' names.
  LinkState::Excerpt excerpt_;
  std::vector<int> nodes_;
  Point origin_;  ///< The centre of the first item's header.
  Point cell_;
  float size_;
};

}  // namespace

void draw_mesh(Scene& scene, Rect area, const LinkState& state) {
  MeshPainter(scene, area, state).paint();
}

}  // namespace backtrack::exact_cover
