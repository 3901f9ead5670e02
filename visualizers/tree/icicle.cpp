#include "visualizers/tree/icicle.hpp"

#include <fmt/format.h>

#include <deque>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr float narrowest_bar = 2;
constexpr float narrowest_opened = 7;
constexpr int most_bars = 1500;

class IciclePainter {
 public:
  IciclePainter(Scene& scene, Rect area, TreeIndex& index, StepRange range, const Search& search,
                bool hides_ahead)
      : scene_(scene),
        theme_(scene.theme()),
        axis_{range, area},
        index_(index),
        search_(search),
        progress_(index.timeline().progress()),
        last_(hides_ahead ? search.step() : no_limit),
        row_height_(std::min(area.h / real(progress_.deepest_row + 1), 44.F)) {}

  void paint_profile(std::span<const Column> columns) {
    for (int i = 0; i < std::ssize(columns); ++i) {
      Rect bar = axis_.area.cell(0, i, 1, static_cast<int>(columns.size()));
      bar.h = real(columns[i].rows.deepest + 1) * row_height_;
      if (std::ssize(columns) < axis_.range.size() && bar.right() <= axis_.x(last_) + 1)
        scene_.box(bar).fill(theme_.well);
    }
  }

  /// Breadth first, so that running out of time or bars loses only the finest detail.
  void paint_nodes() {
    std::deque<TreeNode*> queue;
    for (Step ordinal = 0; TreeNode* root = index_.root(ordinal); ++ordinal) queue.push_back(root);
    for (int bars = 0; !queue.empty() && bars < most_bars; queue.pop_front()) {
      TreeNode& node = *queue.front();
      index_.measure(node);
      const float left = axis_.x(node.entered - 1);
      const Rect bar{left, axis_.area.y + real(node.event.row()) * row_height_,
                     axis_.x(std::min(node.last.value_or(progress_.steps), last_)) - left,
                     row_height_};
      if (bar.w < narrowest_bar) continue;
      if (bar.w >= narrowest_opened && !node.rejected()) {
        index_.scan(node, axis_.range.last);
        queue.insert(queue.end(), node.children.begin(), node.children.end());
      }
      paint_bar(bar, node);
      ++bars;
    }
  }

  void paint_cursor() {
    const Step now = search_.step();
    if (now < axis_.range.after || now > axis_.range.last) return;
    scene_.line({axis_.x(now), axis_.area.y}, {axis_.x(now), axis_.area.bottom()}, theme_.ink,
                1.5F);
  }

 private:
  std::string size_of(const TreeNode& node) const {
    if (node.rejected())
      return fmt::format("rejected, {}", search_.traits().describe(node.event.reason).words);
    if (!node.last || *node.last > last_) return "not finished";
    return fmt::format("{}, {}", count_of(node.size.nodes, "node"),
                       count_of(node.size.solutions, "solution"));
  }

  void paint_bar(Rect bar, const TreeNode& node) {
    const int row = node.event.row();
    const bool on_path = row <= search_.depth() && search_.node_at(row).entered == node.entered;
    const Color color = node.rejected() || (node.cut_at && *node.cut_at <= last_)
                            ? theme_.prune.strong
                        : on_path                 ? theme_.guess.strong
                        : node.size.solutions > 0 ? theme_.solution.strong
                                                  : theme_.faint;
    const bool solid = on_path || node.solved_at;
    const float strength = solid ? 1 : node.entered <= search_.step() ? 0.5F : 0.28F;
    scene_.box(bar.inset(0.5F, row_height_ > 4 ? 0.5F : 0)).fill(mix(theme_.card, color, strength));

    const std::string name = row == 0 ? "root" : search_.state().move_name(node.event.move);
    const TextStyle style{least_text, solid ? theme_.card : theme_.ink, Font::medium,
                          Align::centre};
    if (row_height_ >= 17) {
      const std::string brief = node.rejected() ? "✕" : node.label.face;
      const std::string& text = scene_.width(name, style) < bar.w - 6 ? name : brief;
      scene_.note(bar.centre(), text, style, axis_.area.encloses(bar.inset(0.5F)) ? bar : Rect{});
    }
    scene_.hotspot({bar,
                    fmt::format("{}: {}\nClick to go to step {}", name, size_of(node),
                                with_commas(node.entered)),
                    Hotspot::Action::go_to, node.entered});
  }

  Scene& scene_;
  const Theme& theme_;
  StepAxis axis_;
  TreeIndex& index_;
  const Search& search_;
  Progress progress_;
  Step last_;  ///< Nothing of a later step may be shown.
  float row_height_;
};

}  // namespace

void draw_icicle(Scene& scene, Rect area, TreeIndex& index, const DepthProfile& profile,
                 const Search& search, bool hides_ahead) {
  IciclePainter painter(scene, area, index, profile.range(), search, hides_ahead);
  painter.paint_profile(profile.columns());
  painter.paint_nodes();
  painter.paint_cursor();
  const Theme& theme = scene.theme();
  scene.add_to_key({"↔", "steps taken", theme.ink,
                    "Each node is a bar under its parent, as wide as the steps that it took."});
  scene.add_to_key({"┃", "now", theme.ink});
  scene.add_to_key({"■", "path", theme.guess.strong});
  scene.add_to_key({"■", "rejected or cut", theme.prune.strong});
  scene.add_to_key({"■", "has a solution", theme.solution.strong});
  scene.add_to_key({"■", "has none", theme.faint,
                    "Bars are paler where the search has yet to come, or is too fine to draw."});
}

}  // namespace backtrack
