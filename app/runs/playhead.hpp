// The current step of a run, and every way to move it.
//
// A run is indexed in the background, so a move may aim at a step that has not been reached yet.
// Such a move stays pending, and `update` tries it again until it succeeds.
#pragma once

#include <bit>

#include "app/runs/pane_view.hpp"
#include "app/runs/place.hpp"
#include "app/runs/run.hpp"

namespace backtrack {

class Playhead {
 public:
  /// All three must outlive it. It scrolls `view` to keep the step in sight, and puts into `remark`
  /// why a move failed.
  Playhead(Run& run, PaneView& view, std::string& remark)
      : run_(run), view_(view), remark_(remark) {}

  const Search& search() const { return cursor_.search(); }
  Step step() const { return search().step(); }
  /// Which of the step's details is on show. It is empty if the whole step is.
  std::optional<int> detail() const { return detail_; }
  /// Whether it stands at the last step that has been indexed.
  bool at_horizon() const { return step() >= run_.progress().steps; }
  bool at_end() const { return at_horizon() && run_.progress().complete(); }
  bool is_waiting() const { return static_cast<bool>(pending_); }
  /// The step that it stands at, or is waiting to reach.
  Step destination() const { return pending_ && goal_ ? *goal_ : step(); }

  void go_to(Step step, std::optional<int> detail = {});
  void go_to(Place place);
  void go_to_detail(int detail);
  /// Goes to the detail that follows this detail of this step.
  void go_past_detail(Step step, int detail);
  /// Moves by `count` events of these kinds, or by details, and backwards if `count` is negative.
  /// Returns how many were left when it reached the start or the end.
  Step move(Step count, Kinds kinds = every_event);
  /// Goes to the next or previous event of these kinds. `what` names them if there is none.
  void jump(Kinds kinds, bool forwards, std::string_view what);
  void step_over();
  void step_out();
  void update();
  /// No move goes past this step. A sheet of homework sets it to its first open question.
  void set_limit(Step step) {
    limit_ = step;
    keep_within_limit();
  }
  void renumber(Numbering numbering) { cursor_.renumber(numbering); }

  /// Where a run with other options should stand: at the same step, or at its end if this one is at
  /// its end.
  Step step_for_rerun() const;
  /// Goes to that step. If this run is too short, it remembers the step until the user moves, so
  /// that switching the option back returns there.
  void resume_at(Step step);

  /// The counts at the furthest step since `reset_furthest`. While totals are hidden, axes are
  /// scaled to these, so that they hold still during a drag.
  const Counts& furthest() const { return furthest_; }
  void reset_furthest() { furthest_ = search().counts(); }
  /// The steps that the timeline spans.
  StepRange visible_steps(bool hides_outcome = false) const;

 private:
  /// Tries `attempt` now, and again in each `update` until it returns true.
  void begin_move(std::function<bool()> attempt);
  bool move_by_detail(bool forwards);
  void keep_within_limit();

  Run& run_;
  PaneView& view_;
  std::string& remark_;
  Cursor cursor_{run_.timeline()};
  std::optional<int> detail_;
  std::function<bool()> pending_;
  std::optional<Step> goal_;
  Step limit_ = no_limit;
  std::optional<Step> step_before_rerun_;
  Counts furthest_;
};

/// The next power of two, as the end of an axis that must not give the total away.
constexpr Step round_above(Step count) {
  return static_cast<Step>(
      std::bit_ceil(static_cast<std::uint64_t>(std::max<Step>(count + 1, 16))));
}

}  // namespace backtrack
