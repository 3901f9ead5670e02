// One search from start to end: its timeline, and all that is computed from the whole of it.
// A run has no current step. That is the `Playhead`'s.
#pragma once

#include "app/runs/gallery.hpp"
#include "app/runs/place.hpp"
#include "app/runs/setup.hpp"
#include "core/analysis/forecast.hpp"
#include "core/analysis/run_summary.hpp"
#include "core/replay/history.hpp"

namespace backtrack {

class Run {
 public:
  /// Begins to index `start`, which is the setup's `start_on_screen`.
  Run(Setup setup, const Search& start, Scheduler scheduler);

  const Setup& setup() const { return setup_; }
  const Scheduler& scheduler() const { return scheduler_; }
  Timeline& timeline() { return timeline_; }
  Numbering numbering() const { return numbering_; }
  /// Changes the numbers in the words of `totals`, `scout` and `tree`. The index is not disturbed.
  void renumber(Numbering numbering);

  /// How far the index had got at the last `read_progress` or `update`.
  const Progress& progress() const { return progress_; }
  /// The search at the last indexed step, as of the last `update`.
  const Search& totals() const { return end_.search(); }
  void read_progress() { progress_ = timeline_.progress(); }
  void update();

  /// The step of that place, or the last step if there is no such place. It is empty until the
  /// index can tell.
  std::optional<Step> find(Place place);
  /// "about 171M nodes, 12 s left", for a run that is still being indexed.
  std::string forecast() const;

  // The rest are filled in by replaying, a little in each frame.

  /// A cursor for anyone who needs to look at another step. It does not stay where it is put.
  Cursor& scout() { return scout_; }
  TreeIndex& tree() { return tree_; }
  Gallery& gallery() { return gallery_; }
  History& history() { return history_; }
  /// The counts and the depth profile of the whole run, as far as there is time to compute them.
  const RunSummary& measure(Deadline deadline);
  bool is_measured() const { return !whole_.unfinished(); }
  /// Each of these charts has a depth profile of its own, since each has its own width.
  enum class Chart : std::uint8_t { timeline, icicle, close_up };
  const DepthProfile& profile(Chart chart, StepRange range, int columns, Deadline deadline);

 private:
  Setup setup_;
  Numbering numbering_ = setup_.numbering();
  Scheduler scheduler_;
  Timeline timeline_;
  Progress progress_;
  Cursor end_{timeline_};
  Cursor scout_{timeline_};
  TreeIndex tree_{timeline_};
  Gallery gallery_{timeline_, !setup_.is_altered()};
  History history_{timeline_};
  DepthProfile whole_{timeline_, Across::nodes};
  std::array<DepthProfile, 3> profiles_{DepthProfile{timeline_, Across::steps},
                                        DepthProfile{timeline_, Across::steps},
                                        DepthProfile{timeline_, Across::nodes}};
  RunSummary summary_;
  std::optional<Running<Forecast>> forecast_;
};

}  // namespace backtrack
