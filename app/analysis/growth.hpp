// How the nodes grow with the size of the instance.
#pragma once

#include "app/runs/setup.hpp"
#include "core/analysis/measure_job.hpp"

namespace backtrack {

/// Runs each strategy on each size of the given problem, up to the size of the given instance. If
/// that problem has no sizes, it uses the first problem that has.
class Growth {
 public:
  struct Curve {
    std::string name;
    std::vector<std::pair<int, double>> nodes = {};  ///< Pairs of a size and its nodes.
    int last_exact = 0;  ///< Past this size they are estimates, or the curve ends.
  };

  Growth(const Setup& preferred, Scheduler scheduler);
  const std::string& title() const { return title_; }
  /// The size of the given instance. It is 0 if the chart is of another problem.
  int own_size() const { return own_size_; }
  /// The first call starts the searches.
  std::vector<Curve> curves();
  bool is_busy() const { return busy_; }

 private:
  std::string title_;
  int own_size_ = 0;
  Scheduler scheduler_;
  std::vector<int> sizes_;
  std::vector<std::string> names_;   ///< The name of each strategy.
  std::unique_ptr<MeasureJob> job_;  ///< Its trials go by size, and then by strategy.
  bool has_started_ = false;
  bool busy_ = false;
};

}  // namespace backtrack
