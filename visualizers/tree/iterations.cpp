#include "visualizers/tree/iterations.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"
#include "visualizers/board/parts.hpp"

namespace backtrack {

void draw_iterations(Scene& scene, Rect area, TreeIndex& index, const Search& search,
                     bool hides_ahead) {
  const Theme& theme = scene.theme();
  const Counts known = hides_ahead ? search.counts() : index.timeline().progress().counts;
  const auto count = static_cast<int>(known.of(EventKind::deepen)) + 1;
  const auto current = static_cast<int>(search.counts().of(EventKind::deepen));
  const VisibleRange visible =
      VisibleRange::around(current, count, std::max(2, static_cast<int>(area.w / 88)));
  const float width = std::min(area.w / real(visible.count), 110.F);
  for (int ordinal = visible.first; visible.holds(ordinal); ++ordinal) {
    const Rect card = area.take_left(width).inset(2, 0);
    TreeNode* root = index.root(ordinal);
    if (!root) continue;
    const bool measured = index.measure(*root);
    const Step tried =
        ordinal == current ? search.counts().tried() - root->before.tried : root->size.tried;
    const Tone tone = ordinal == current ? theme.accent : theme.undone;
    const Color color = tone.strong.faded(ordinal > current ? 0.55F : 1);
    scene.box(card, 6).fill(tone.soft);
    Rect text = card.inset(2, 3);
    scene.label(text.take_top(text.h / 2), root->label.edge,
                {least_text, color, Font::regular, Align::centre});
    const std::string size =
        measured || ordinal == current ? abbreviated(static_cast<double>(tried)) : "…";
    const TextStyle style{least_text, color, Font::bold, Align::centre};
    if (scene.inscribe(text, size + " tried", style).text.empty()) scene.label(text, size, style);
    scene.hotspot({card,
                   fmt::format("Iteration {}, {}: {} tried\nClick to go to its start", ordinal + 1,
                               root->label.edge,
                               hides_ahead ? with_commas(tried)
                               : measured  ? with_commas(root->size.tried)
                                           : "not all"),
                   Hotspot::Action::go_to, root->entered});
  }
}

}  // namespace backtrack
