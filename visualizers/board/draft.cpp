#include "visualizers/board/draft.hpp"

#include "core/text/encoding.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {

std::unique_ptr<Draft> draft_of(const Instance& instance) {
  const ProblemView* view = find_view(instance);
  return view ? view->draft(instance) : nullptr;
}

std::string unused_name(std::span<const std::string> names) {
  const bool are_numbers = !names.empty() && parse_integer(names.back());
  for (int i = 0;; ++i) {
    std::string name = are_numbers ? std::to_string(i + 1) : letters_for(i);
    if (std::ranges::count(names, name) == 0) return name;
  }
}

void type_into(std::string& cell, char32_t character, bool continues) {
  if (character != '\b') {
    if (!continues) cell.clear();
    return append_utf8(cell, character);
  }
  while (!cell.empty() && (cell.back() & 0xc0) == 0x80) cell.pop_back();
  if (!cell.empty()) cell.pop_back();
}

void draw_buttons(Scene& scene, Rect& area, std::initializer_list<std::string_view> labels) {
  const TextStyle style{14, scene.theme().ink, Font::medium, Align::centre};
  const auto width_of = [&](std::string_view label) { return scene.width(label, style) + 28; };
  // The buttons take one row, or two if one is too short.
  const std::span<const std::string_view> all(labels);
  const auto row_width = [&](std::size_t first, std::size_t count) {
    float width = 0;
    for (const std::string_view label : all.subspan(first, std::min(count, all.size() - first)))
      width += width_of(label);
    return width;
  };
  const std::size_t across = row_width(0, all.size()) <= area.w ? all.size() : (all.size() + 1) / 2;
  Rect rows = area.take_bottom(across == all.size() ? 30 : 60);
  area.take_bottom(8);
  Rect row;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (i % across == 0)
      row = Rect::around(rows.take_top(30).centre(), std::min(row_width(i, across), rows.w), 27);
    const std::string_view label = all[i];
    const Rect button = row.take_left(width_of(label)).inset(3, 0);
    scene.pill(button).fill(scene.theme().well);
    scene.label(button, label, style);
    add_target(scene, button, -1 - static_cast<Step>(i), std::string(label));
  }
}

}  // namespace backtrack
