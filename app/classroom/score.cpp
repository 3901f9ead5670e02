#include "app/classroom/score.hpp"

#include "app/classroom/frontier_question.hpp"

namespace backtrack {

bool has_question(const Search& search) {
  const FrontierSearch* frontier = frontier_of(search);
  if (frontier == nullptr) return !search.at_end();
  FrontierSearch ahead(*frontier);
  return ahead.advance(1) == 1 &&
         (search.step() == 0 || ahead.node() != frontier->node() || ahead.has_taken());
}

bool comes_true(const Prediction& prediction, const Search& search) {
  if (const FrontierSearch* frontier = frontier_of(search)) {
    const std::optional<FrontierQuestion> question = next_question(*frontier);
    return question && (question->node >= 0 ? prediction.place.value == question->node
                                            : prediction.kind == question->fate);
  }
  const std::unique_ptr<Search> ahead = search.clone();
  if (ahead->advance(1) == 0) return false;
  const Event& event = ahead->event();
  if (is_about_a_move(event)) return prediction == Prediction{event.move, event.kind};
  // Pointing at the variable that has run out is as good as saying "cut".
  return prediction.kind == event.kind || (event.kind == EventKind::cut && event.move.var >= 0 &&
                                           prediction.place.var == event.move.var);
}

Step questions_by(const Search& search) {
  const Counts& counts = search.counts();
  if (search.traits().is_depth_first) return counts.steps();
  return counts.of(EventKind::expand) + counts.of(Reason::overtaken) + counts.tried() - 1;
}

}  // namespace backtrack
