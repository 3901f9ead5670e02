#pragma once

#include "core/analysis/solve.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/problems/problem.hpp"

namespace backtrack {

struct Trial {
  std::shared_ptr<const Instance> instance;
  Settings settings;
};

/// Solves trials in order, and lets their results be read as they come.
class Batch : Job {
 public:
  Batch(std::vector<Trial> trials, Step max_steps, const Scheduler& scheduler = {})
      : trials_(std::move(trials)),
        results_(trials_.size()),
        max_steps_(max_steps),
        task_(scheduler, *this) {}

  [[nodiscard]] std::span<const Trial> trials() const { return trials_; }
  /// The results of the leading trials, as far as they are done.
  [[nodiscard]] std::span<const Result> results() const {
    return std::span(results_).first(finished_.load(std::memory_order_acquire));
  }

 private:
  Work work(Deadline deadline) override {
    while (finished_ < trials_.size()) {
      if (!solver_) {
        search_ = trials_[finished_].instance->start(trials_[finished_].settings);
        solver_.emplace(*search_, max_steps_);
      }
      if (solver_->is_done()) {
        results_[finished_] = solver_->result();
        solver_.reset();
        ++finished_;
      } else {
        solver_->advance(std::chrono::milliseconds(1));
      }
      if (deadline.passed()) return Work::more;
    }
    return Work::done;
  }

  std::vector<Trial> trials_;
  std::vector<Result> results_;
  std::atomic<std::size_t> finished_ = 0;
  Step max_steps_;
  std::unique_ptr<Search> search_;
  std::optional<Solver> solver_;
  Task task_;
};

}  // namespace backtrack
