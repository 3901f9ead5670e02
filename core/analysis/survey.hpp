// How large a run is, to set it beside another: its shape, its counts and its time.
#pragma once

#include "core/analysis/estimator.hpp"
#include "core/analysis/search_time.hpp"
#include "core/timeline/profile.hpp"

namespace backtrack {

struct Footprint {
  static constexpr int width = 600;

  std::vector<Column> columns = {};  ///< At most `width`; none before the search has begun.
  Counts counts = {};
  bool complete = false;
  std::optional<double> estimate = {};  ///< Of its nodes, if it was too large to finish.
  SearchTime time = {};

  /// Its nodes, as well as they are known.
  [[nodiscard]] double size() const {
    return estimate.value_or(static_cast<double>(counts.nodes()));
  }
  [[nodiscard]] int depth() const;
};

/// Searches a run for its footprint alone. Past its patience it gives up, and probes the tree.
class Survey final : public Job {
 public:
  static constexpr Seconds usual_patience{2};

  using Start = std::function<std::unique_ptr<Search>()>;
  explicit Survey(Start start, Seconds patience = usual_patience)
      : start_(std::move(start)), patience_(patience) {}

  Work work(Deadline deadline) override;
  [[nodiscard]] Footprint report() const { return footprint_; }

 private:
  Work probe(Deadline deadline);

  Start start_;
  Seconds patience_;
  Scheduler turns_ = Scheduler::without_threads();
  std::optional<Timeline> timeline_;
  std::optional<Profile> profile_;
  std::optional<Estimator> estimator_;
  Seconds probing_{};
  Footprint footprint_;
};

/// What one run saves on another, in words.
struct Saving {
  enum class Way : std::uint8_t { unknown, fewer, same, more };
  Way way = Way::unknown;
  std::string ratio = {};  ///< "286× fewer", "at least 4× more", "same"
  std::string unit = {};   ///< "nodes"; or "tried", if only that differs.
  std::string than = {};   ///< "than 49,559"
  std::string cost = {};   ///< "3× slower", where the time goes the other way.
};
Saving saving_of(const Footprint& run, const Footprint& baseline);

/// "49,559", "at least 1.2M", "an estimated 171M"
std::string nodes_text(const Footprint& run);

}  // namespace backtrack
