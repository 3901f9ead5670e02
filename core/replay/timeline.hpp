// A timeline runs a search ahead of the window, as a job, and saves a checkpoint now and then. This
// is called indexing. No events are kept: a `Cursor` restores a checkpoint and replays from there.
// Counts only rise, so a binary search over the checkpoints finds any step, or the 40th solution.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/replay/pacer.hpp"
#include "core/replay/scheduler.hpp"
#include "core/search/search.hpp"

namespace backtrack {

struct IndexPolicy {
  /// The search time between checkpoints, which bounds a seek. It doubles at each thinning.
  Seconds spacing = std::chrono::microseconds(250);
  /// Indexing pauses rather than let the spacing grow past this.
  Seconds widest_spacing = std::chrono::milliseconds(16);
  std::size_t budget_bytes = std::size_t{24} << 20;
  /// How long the constructor searches before the scheduler does; most runs end in that time.
  Seconds head_start = std::chrono::milliseconds(4);
  /// If positive, the spacing in steps instead of time, which makes it reproducible.
  Step fixed_spacing = 0;
};

enum class IndexState : std::uint8_t {
  running,
  complete,
  stopped,  ///< On request.
  full,     ///< Going on would make seeking slow.
};

struct Progress {
  IndexState state = IndexState::running;
  Counts counts;
  Step steps = 0;
  int deepest_row = 0;
  Seconds elapsed{};  ///< Spent searching.
  std::size_t bytes = 0;
  bool is_out_of_room = false;  ///< It ended because its frontier passed the cap.

  bool complete() const { return state == IndexState::complete; }
  /// Whether the counts are those of a search that came to its proper end.
  bool is_whole() const { return complete() && !is_out_of_room; }
  double steps_per_second() const {
    return static_cast<double>(steps) / std::max(elapsed.count(), 1e-9);
  }
};

/// A checkpoint, with the rows touched since the one before.
struct Mark {
  std::shared_ptr<const Checkpoint> checkpoint;
  RowRange rows;
  RowRange depths = {};  ///< Of the nodes entered since then.
};

/// The depths at which a search's `levels` have grown.
RowRange depths_between(std::span<const Step> before, std::span<const Step> after);

class Timeline : Job {
 public:
  explicit Timeline(const Search& start, IndexPolicy policy = {}, Scheduler scheduler = {});

  Progress progress() const;
  /// The last step that has been indexed, and so can be reached.
  Step horizon() const;
  /// The moves played at each site, over all that is indexed.
  std::vector<Step> heat() const;
  const SearchTraits& traits() const { return start_->traits(); }
  /// A search of this run at step 0.
  std::unique_ptr<Search> fresh_search() const { return start_->clone(); }

  /// The last checkpoint that is `early_enough`, or else the one at step 0. The test must be true
  /// up to some step, and false after it.
  std::shared_ptr<const Checkpoint> last(
      const std::function<bool(const Checkpoint&)>& early_enough) const;
  /// Calls `visit` with all marks, in order, while the indexer waits.
  void with_marks(const std::function<void(std::span<const Mark>)>& visit) const;

  void stop();
  /// Goes on after `stopped`; after `full`, at the price of slower seeks.
  void resume();
  /// Blocks while the state is `running`.
  void wait();

 private:
  Work work(Deadline deadline) override;
  /// Searches one batch and publishes it. Returns whether to go on.
  bool index_batch();
  void publish_heat();
  void thin();

  std::unique_ptr<const Search> start_;
  Scheduler scheduler_;

  // These belong to whichever thread is indexing.
  IndexPolicy policy_;
  std::unique_ptr<Search> ahead_;
  Pacer pacer_;
  std::vector<Step> live_heat_;
  Clock::time_point heat_published_;

  mutable std::mutex mutex_;  // Guards the next three.
  std::vector<Mark> marks_;
  Progress progress_;
  std::vector<Step> heat_;

  std::optional<Task> indexer_;  // Last, so that it stops before the rest is destroyed.
};

}  // namespace backtrack
