// Picks the picture for a constraint model, and handles the clicks that assign values.
#include "visualizers/problems/csp/painter.hpp"

namespace backtrack::csp {
namespace {

enum class View : std::uint8_t { picture, graph, table };

void draw_picture(const BoardPainter& painter, Rect area) {
  if (is_australia(painter.network)) return draw_map(painter, area);
  if (!painter.network.sum_words.empty()) return draw_column_sum(painter, area);
  if (grid_of(painter.network) != nullptr) return draw_grid(painter, area);
  draw_rows(painter, area);
}

void draw_best(const BoardPainter& painter, Rect area) {
  const std::optional<Value> best = painter.rules.memory().best;
  painter.scene.inscribe(
      area, best ? fmt::format("best so far: {}", *best) : "no solution yet",
      {17, best ? painter.theme.solution.strong : painter.theme.muted, Font::bold});
}

void draw_model(Scene& scene, const BoardInput& input) {
  const BoardPainter painter(scene, input);
  if (painter.network.variables.empty()) return;  // The model is refused.
  painter.begin_key();
  Rect area = input.area.inset(3);
  draw_reasoning(painter, area);
  if (painter.rules.optimises()) draw_best(painter, area.take_top(22));
  const auto view = static_cast<View>(input.view);
  if (view == View::table) return draw_domain_table(painter, area);
  // With the tree hidden, there is room for the table too.
  if (area.w > 860 && area.w > 1.9F * area.h && painter.network.size() <= 12) {
    draw_domain_table(painter, area.take_right(area.w * 0.56F));
    area.take_right(16);
  }
  view == View::graph ? draw_graph(painter, area) : draw_picture(painter, area);
}

/// The step at which the user's assignments have been made and propagated, and the search has not
/// begun. If finding it takes too long, this gives an earlier step.
Step end_of_assignments(const Model& model, const Options& options) {
  Rules rules(std::make_shared<const Model>(model), options);
  rules.limit_effort(100 * brief_effort);
  for (Step step = 0;; ++step) {
    if (!rules.prepare()) return step;
    const NodeStatus found = rules.examine();
    if (found.reason == preassigned) rules.play(found.move);
    if (found.reason != preassigned && found.reason != Reason::unsupported)
      return step + (found.kind == NodeStatus::Kind::cut ? 1 : 0);
  }
}

Amendment amend(const Search& search, const Hotspot& spot) {
  const Rules& rules = *search.rules_as<Rules>();
  Model model = rules.model();
  if (spot.move.var != nobody) {
    toggle_assignment(model, spot.move);
    return {make_instance(model), end_of_assignments(model, rules.options())};
  }
  ArcPick pick{{}, spot.move.value, static_cast<int>(spot.target)};
  for (const Decision& decision : rules.decisions()) pick.after.push_back(decision.move);
  std::erase_if(model.arc_picks, [&](const ArcPick& old) {
    return old.after == pick.after && old.turn >= pick.turn;
  });
  model.arc_picks.push_back(std::move(pick));
  return {make_instance(std::move(model))};
}

/// A model is edited as text. This draws its picture beside the text, where a click assigns a
/// value.
class ModelDraft final : public Cloneable<ModelDraft> {
 public:
  explicit ModelDraft(Model model) : model_(std::move(model)) {}

  std::string text() const override { return model_.text; }
  std::optional<NamedValues> parameters() const override { return write_position(model_); }
  std::string_view hint() const override { return "Click a value to assign it before the search."; }

  void draw(Scene& scene, Rect area) const override {
    const auto search =
        start_search(std::make_shared<const Model>(model_), Settings(problem_->options));
    search->advance(end_of_assignments(model_, {}));
    const Explanation nothing;
    draw_model(scene,
               {.search = *search, .area = area, .answerable = true, .explanation = &nothing});
    for (const Hotspot& spot : std::vector(scene.hotspots()))
      add_target(scene, spot.area, Step{spot.move.var} * (max_domain + 1) + spot.move.value + 1,
                 spot.tip);
  }

  void click(Pointer pointer) override {
    if (pointer.target >= 0)
      toggle_assignment(model_, {static_cast<int>(pointer.target / (max_domain + 1)),
                                 static_cast<int>(pointer.target % (max_domain + 1)) - 1});
  }

 private:
  Model model_;
  std::shared_ptr<const Problem> problem_ = std::make_shared<const Problem>(problem());
};

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  return std::make_unique<ModelDraft>(*shared_data<Model>(instance));
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Model>,
          .owns_search = has_rules<Rules>,
          .draw = draw_model,
          .draft = make_draft,
          .counts = {"checks", "removed", "solutions", "tried"},
          .least_height = [](const Search&) { return 440.F; },
          .ratio = 1.9F,
          .views = {"Picture", "Graph", "Domains"},
          .amend = amend,
          .grains = {"Arc by arc"},
          .grains_need = {{"propagate", "arc"}},
          .details_follow = true};
}

}  // namespace backtrack::csp
