#include <fmt/format.h>

#include "core/analysis/check/region.hpp"
#include "core/problems/coloring/narration.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

Rules with_colors(const Graph& graph, int colors) {
  auto copy = std::make_shared<Graph>(graph);
  copy->colors = colors;
  return {std::move(copy), {}};
}

int fewest_colors(const std::shared_ptr<const Graph>& graph) {
  const std::unique_ptr<Search> search =
      make_search(Rules(graph, {.propagate = Propagate::forward}));
  if (!search->advance_until({{EventKind::solution}}, 2'000'000'000 / (graph->size() + 50)))
    refuse("finding the fewest colours for this graph takes too long; give --colors");
  return search->rules_as<Rules>()->colors();
}

class ColoringValidator final : public ValidatorOf<Rules> {
 public:
  ColoringValidator(const std::shared_ptr<const Graph>& graph, int colors, bool symmetry)
      : ValidatorOf({graph->size(),
                     0,
                     colors,
                     fmt::format("VAR is a vertex from 0 to {}, and VALUE a colour from 0 to {}",
                                 graph->size() - 1, colors - 1),
                     {},
                     {},
                     0,
                     true},
                    with_colors(*graph, colors)),
        symmetry_(symmetry),
        fewest_(graph->colors ? std::nullopt : std::optional(fewest_colors(graph))),
        shown_colors_(fewest_.value_or(colors)) {}

  bool is_legal(Move move) const override {
    shown_colors_ = std::max(shown_colors_, move.value + 1);
    return rules_.is_free(move.var, move.value);
  }
  // A trace numbers its colours, so messages about it give the number and not the name.
  std::string move_name(Move move) const override {
    const std::string named = coloring::move_name(rules_, move);
    return fmt::format("{} = {}", named.substr(0, named.rfind(" = ")), move.value + base_);
  }
  void renumber(Numbering numbering) override { base_ = base_of(numbering, 0); }
  std::string objection(Move illegal) const override {
    return fmt::format("Colour {} is {}. {}", illegal.value + base_, color_name(illegal.value),
                       ValidatorOf::objection(illegal));
  }
  std::vector<Move> symmetric_moves(Move move) const override {
    std::vector<Move> moves;
    if (!symmetry_ || fewest_ || rules_.is_used(move.value)) return moves;
    for (int color = 0; color < layout.values; ++color) {
      if (color != move.value && !rules_.is_used(color)) moves.push_back({move.var, color});
    }
    return moves;
  }
  std::unique_ptr<Search> start_search() const override {
    return make_search(with_colors(rules_.graph(), shown_colors_));
  }

  std::optional<bool> contains_goal(Region& region) override {
    const int colors = fewest_.value_or(layout.values);
    return rules_.used() > colors ? false : region.has_solution(colors);
  }
  std::optional<std::string> optimum() const override {
    return fewest_ ? std::optional(count_of(*fewest_, "colour")) : std::nullopt;
  }
  bool is_optimal() const override { return !fewest_ || rules_.used() == *fewest_; }
  bool is_bounded(const Region& /*region*/) const override { return fewest_.has_value(); }

 private:
  bool symmetry_;
  int base_ = 0;               ///< The number of the first colour.
  std::optional<int> fewest_;  ///< Set if the number of colours is to be found.
  mutable int shown_colors_;   ///< Enough colours to draw every move of the trace so far.
};

}  // namespace

std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings) {
  const auto graph = shared_data<Graph>(instance);
  // Without `--colors`, a solver may use one colour for each vertex, as far as memory allows.
  const int colors = graph->colors
                         ? *graph->colors
                         : std::clamp(max_colors, color_bounds(*graph).greedy, graph->size());
  return std::make_unique<ColoringValidator>(graph, colors, settings.is("symmetry", "on"));
}

}  // namespace backtrack::coloring
