// Finds the view of each problem that core/catalog/problems.inc lists.
#include <algorithm>
#include <stdexcept>

#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {

// These are declared and not included, so a problem that lacks its `view()` does not link.
#define PROBLEM(name) \
  namespace name {    \
  ProblemView view(); \
  }
#include "core/catalog/problems.inc"
#undef PROBLEM

namespace {

std::span<const ProblemView> problem_views() {
  static const std::vector<ProblemView> catalog{
#define PROBLEM(name) name::view(),
#include "core/catalog/problems.inc"
#undef PROBLEM
  };
  return catalog;
}

}  // namespace

const ProblemView& view_for(const Search& search) {
  for (const ProblemView& view : problem_views()) {
    if (view.owns_search(search)) return view;
  }
  throw std::logic_error("no problem's view owns the rules of this search");
}

const ProblemView* find_view(const Instance& instance) {
  for (const ProblemView& view : problem_views()) {
    if (view.owns_instance(instance)) return &view;
  }
  return nullptr;
}

TreeLook tree_look(const Search& search) {
  TreeLook look = view_for(search).tree;
  if (search.traits().cuts_by_best) std::tie(look.pills, look.legend) = std::pair(true, "bound");
  return look;
}

std::vector<Event> tried_at(const Outline& outline) {
  std::vector<Event> tried;
  const OutlineNode& tip = outline.nodes[outline.tip];
  const bool is_new = tip.children.empty() && tip.parent >= 0 && tip.number < 0;
  for (const int child : (is_new ? outline.nodes[tip.parent] : tip).children) {
    const OutlineNode& node = outline.nodes[child];
    if (child == outline.tip || node.id < 0 ||
        (node.number >= 0 && node.form != NodeForm::rejected))
      continue;
    const EventKind kind =
        node.form == NodeForm::rejected ? EventKind::reject : EventKind::unchoose;
    tried.push_back({kind, node.reason, node.row, node.move});
  }
  return tried;
}

std::string moves_of_solution(const Search& search) {
  const std::span<const Move> played = search.state().solution_moves();
  std::vector<Move> moves(played.begin(), played.end());
  std::ranges::sort(moves, {}, &Move::var);
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const Move move : moves) names.push_back(search.state().move_name(move));
  return joined(names, ", ");
}

bool has_place(const Search& search, int view, Move place) {
  const Theme theme = Theme::of(ThemeKind::light);
  const Typefaces fonts;
  Scene scene(theme, fonts);
  draw_board(scene, {.search = search, .area = {0, 0, 2000, 2000}, .view = view, .asking = true});
  return std::ranges::any_of(scene.hotspots(), [&](const Hotspot& spot) {
    return spot.action == Hotspot::Action::pick && spot.move == place;
  });
}

void draw_board(Scene& scene, BoardInput input, Move selection) {
  const Ending* ending = input.search.narrator().ending();
  input.answerable = input.answerable || input.asking || ending != nullptr;
  input.selected = selection.var;
  view_for(input.search).draw(scene, input);
  const auto names = [](Move mark, Move place) {
    if (mark.var < 0) return place.var < 0 && mark.value >= 0 && mark.value == place.value;
    return mark.var == place.var &&
           (mark.value < 0 || place.value < 0 || mark.value == place.value);
  };
  const Theme& theme = scene.theme();
  for (const Hotspot& spot : scene.hotspots()) {
    if (spot.action != Hotspot::Action::pick) continue;
    const Rect area = spot.area.inset(std::min(3.F, spot.area.w * 0.06F));
    if (ending &&
        std::ranges::any_of(ending->marks, [&](Move mark) { return names(mark, spot.move); })) {
      scene.box(area, 4).stroke(theme.prune.strong, 3).dashed(5);
      scene.add_to_key({"╍╍", std::string(ending->marks_mean), theme.prune.strong});
    }
    if (selection.var >= 0 && names(selection, spot.move)) {
      scene.box(area, 4).stroke(theme.accent.strong, 3);
      scene.add_to_key({"□", "your pick", theme.accent.strong});
    }
  }
}

}  // namespace backtrack
