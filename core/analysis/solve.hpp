// Running a search to its end without keeping anything but its counts.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/search/search.hpp"
#include "core/timeline/pacer.hpp"

namespace backtrack {

enum class Status : std::uint8_t { solved, unsolvable, stopped, invalid };
std::string_view name(Status status);

struct Result {
  Status status = Status::invalid;
  Answer answer = {};
  Counts counts = {};
  std::vector<Step> levels = {};
  std::vector<Measure> measures = {};
  std::string message = {};  ///< Why there was no search, if there was none.
  Seconds elapsed = {};
  bool is_out_of_room = false;  ///< It was stopped by the cap on its frontier.

  [[nodiscard]] Step max_depth() const { return std::max<Step>(0, std::ssize(levels) - 1); }
  /// 0 if it has none of that name.
  [[nodiscard]] Step measure(std::string_view name) const {
    const auto found = std::ranges::find(measures, name, &Measure::name);
    return found == measures.end() ? 0 : found->value;
  }
  /// The same; but in place of a frontier, depth-first search holds the nodes of its path.
  [[nodiscard]] Step cost(std::string_view name) const;
};

/// What `search` has found so far, given whether it has reached its end.
Result result_of(const Search& search, bool ended);

/// Takes a search, which must outlive it, to its end or to step `max_steps`, a batch at a time.
class Solver {
 public:
  Solver(Search& search, Step max_steps) : search_(search), max_steps_(max_steps) {}

  [[nodiscard]] bool is_done() const { return ended_ || search_.step() >= max_steps_; }
  /// Batches grow or shrink to take about `length`.
  void advance(Seconds length);
  [[nodiscard]] Result result() const;

 private:
  Search& search_;
  Step max_steps_;
  Pacer pacer_;
  Seconds elapsed_{};
  bool ended_ = false;
};

/// Advances `search` to its end or to step `max_steps`. `keep_going` is asked about every 10 ms.
Result solve(Search& search, Step max_steps = no_limit,
             const std::function<bool(const Search&)>& keep_going = {});

}  // namespace backtrack
