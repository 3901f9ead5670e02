// The one to four panes, and how they move together.
#pragma once

#include "app/runs/arrangement.hpp"
#include "app/runs/place.hpp"
#include "app/runs/playhead.hpp"
#include "app/runs/setup.hpp"

namespace backtrack {

class Panes {
 public:
  Panes(const Arrangement& arrangement, Scheduler scheduler);

  /// Whether `arrange` rebuilds a pane that already has the wanted setup, or leaves it as it is.
  enum class SameRun : std::uint8_t { replaced, left_alone };
  void arrange(const Arrangement& arrangement, SameRun same_run = SameRun::replaced);
  Arrangement arrangement() const;
  /// Puts the pane after the focused one, and focuses it. Throws `InputError` if there is no room.
  void add(Setup setup);
  void close_focused();

  std::size_t size() const { return slots_.size(); }
  Pane& operator[](std::size_t index) const { return *slots_[index].pane; }
  std::size_t focus() const { return focus_; }
  Pane& focused() const { return (*this)[focus_]; }
  void set_focus(std::size_t index) { focus_ = std::min(index, slots_.size() - 1); }
  void focus_next();

  /// Whether the focused pane fills the window; a lone pane always does.
  bool enlarged() const { return enlarged_ || isolated_ || slots_.size() == 1; }
  /// Whether the user has enlarged it, which also adds its code.
  bool was_enlarged_by_user() const { return enlarged_; }
  void set_enlarged(bool enlarged) { enlarged_ = enlarged; }
  /// Keeps the focused pane enlarged, whatever the user has chosen.
  void isolate(bool isolated) { isolated_ = isolated; }
  /// The indices of the panes on show: the enlarged one, the two compared, or all.
  std::vector<std::size_t> visible() const;

  /// Duplicates the focused pane with one option changed, and runs the two in lockstep.
  void compare(std::string_view option, std::string_view value);
  /// Ends the comparison, and closes the copy.
  void close_comparison();
  /// Ends the comparison, and keeps both panes.
  void end_comparison() { comparison_.reset(); }
  Comparison* comparison() const { return comparison_.get(); }

  /// How many panes the functions below move.
  std::size_t moving() { return steered().size(); }
  // These move all panes if they are linked and on show. Otherwise they move the focused one.
  void move(Step count);
  void go_to(Step step);
  void steer(const std::function<void(Playhead&)>& action);
  /// Plays in that direction, or pauses if it is doing so. At the end, it starts again from the
  /// beginning.
  void toggle_play(int direction);
  /// Plays forwards, and pauses when the focused pane gets there.
  void play_until(Place place);

  /// Lets time pass: plays, and takes in what the indexers have found.
  void update(Seconds elapsed);
  bool has_frontier() const;
  /// Whether a pane has yet to reach the step that it was sent to.
  bool is_waiting() const;
  /// Whether a baseline is still being measured.
  bool is_measuring() const;
  /// Whether any background job is still running.
  bool is_busy() const;

  Playback playback;
  bool linked = true;
  bool skip_rejected = false;

 private:
  struct Slot {
    std::unique_ptr<Pane> pane;
    /// The steps that the other panes have taken since this one ended. Going back, it waits for
    /// that many.
    Step lag = 0;
  };

  /// Where the steered panes stand, and the kinds of event that count as their steps.
  using Positions = std::pair<std::vector<Step>, Kinds>;

  void compare_neighbours(std::size_t left);
  std::size_t partner() const { return 2 * compared_ + 1 - focus_; }
  std::span<Slot> steered();
  Positions positions(Kinds kinds);
  /// Makes each pane that has ended wait for the one that is furthest ahead.
  void reset_lags(Kinds kinds);
  /// Returns whether any pane could take all of the steps.
  bool advance(Step count);
  void play(Seconds elapsed);
  void stop_at_wrong_state();

  Scheduler scheduler_;
  std::vector<Slot> slots_;
  std::optional<Positions> lagged_at_;  ///< The lags hold only while the panes stand there.
  std::size_t focus_ = 0;
  bool enlarged_ = false;
  bool isolated_ = false;
  std::unique_ptr<Comparison> comparison_;  ///< It compares the pane at `compared_` with the next.
  std::size_t compared_ = 0;
  std::optional<Place> play_goal_;
};

}  // namespace backtrack
