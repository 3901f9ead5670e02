// How the nodes grow with the size of the instance.
#pragma once

#include "app/runs/setup.hpp"
#include "core/analysis/measure_job.hpp"

namespace backtrack {

/// Each strategy on each size of a problem that has sizes: the given one, or else the first such.
/// The sizes go on to that of the given instance.
class Growth {
 public:
  struct Curve {
    std::string name;
    std::vector<std::pair<int, double>> nodes = {};  ///< By size.
    int last_exact = 0;  ///< Past this size they are estimates, or the curve ends.
  };

  Growth(const Setup& preferred, Scheduler scheduler);
  [[nodiscard]] const std::string& title() const { return title_; }
  /// That of the instance; 0 if it is of another problem.
  [[nodiscard]] int own_size() const { return own_size_; }
  /// The first call starts the searches.
  std::vector<Curve> curves();
  [[nodiscard]] bool is_busy() const { return busy_; }

 private:
  std::string title_;
  int own_size_ = 0;
  Scheduler scheduler_;
  std::vector<int> sizes_;
  std::vector<std::string> names_;   ///< Of the strategies.
  std::unique_ptr<MeasureJob> job_;  ///< Its trials go by size, and then by strategy.
  bool has_started_ = false;
  bool busy_ = false;
};

}  // namespace backtrack
