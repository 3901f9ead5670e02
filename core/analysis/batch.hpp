#pragma once

#include <atomic>
#include <thread>

#include "core/analysis/solve.hpp"
#include "core/problems/problem.hpp"

namespace backtrack {

struct Trial {
  std::shared_ptr<const Instance> instance;
  Settings settings;
};

/// Solves trials in order on a thread of its own, and lets their results be read as they come.
class Batch {
 public:
  Batch(std::vector<Trial> trials, Step max_steps)
      : trials_(std::move(trials)),
        results_(trials_.size()),
        worker_([this, max_steps](const std::stop_token& token) {
          for (std::size_t i = 0; i < trials_.size() && !token.stop_requested(); ++i) {
            results_[i] = solve(*trials_[i].instance->start(trials_[i].settings), max_steps,
                                [&](const Search&) { return !token.stop_requested(); });
            finished_.store(i + 1, std::memory_order_release);
          }
        }) {}

  [[nodiscard]] std::span<const Trial> trials() const { return trials_; }
  /// The results of the leading trials, as far as they are done.
  [[nodiscard]] std::span<const Result> results() const {
    return std::span(results_).first(finished_.load(std::memory_order_acquire));
  }

 private:
  std::vector<Trial> trials_;
  std::vector<Result> results_;
  std::atomic<std::size_t> finished_ = 0;
  std::jthread worker_;
};

}  // namespace backtrack
