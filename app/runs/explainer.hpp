// Explains the current step of a pane, and keeps the chain of questions that the user asks about
// it.
#pragma once

#include "app/runs/inquiry.hpp"
#include "app/runs/playhead.hpp"
#include "app/runs/run.hpp"

namespace backtrack {

class Explainer {
 public:
  /// Both must outlive it.
  Explainer(Run& run, const Playhead& playhead) : run_(run), playhead_(playhead) {}

  /// What the board should show: the search at this step, or at the end its answer or fault.
  const Search& on_board();
  /// What the board should mark: the answer to the open question, or else the step's reason.
  const Explanation& explanation();

  /// Null unless a question is open. Moving to another step closes it.
  Inquiry* inquiry();
  /// Asks about a place on the board, or else about the step.
  void ask(std::optional<Move> place);
  /// Asks a slide's question. It does nothing if that has no meaning at this step.
  void ask_again(Inquiry::Question question, int board_view);
  /// Returns to the question before, or closes the first.
  void back();
  void end_inquiry() { inquiry_.reset(); }
  /// Asks the open questions again, since the search now words its answers differently.
  void reword(int board_view);

  /// The steps that the user has left in order to see an answer's step, the latest last.
  std::vector<Step> steps_left;

 private:
  void follow_playhead();

  Run& run_;
  const Playhead& playhead_;
  /// The step that the rest is about, and whether one of its details was on show.
  std::pair<Step, bool> explained_{-1, false};
  Explanation explanation_;
  std::unique_ptr<Search> answer_;
  std::optional<Inquiry> inquiry_;
};

}  // namespace backtrack
