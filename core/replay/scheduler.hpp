// Long work is a job that can stop at any deadline and go on later. The scheduler gives each job a
// thread, or, where there are no threads, gives them turns between the frames of the window.
#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

#include "core/replay/deadline.hpp"

namespace backtrack {

enum class Work : std::uint8_t { more, waiting, done };

class Job {
 public:
  virtual ~Job() = default;
  /// Does at least a little work, and returns soon after the deadline. It must not throw.
  virtual Work work(Deadline deadline) = 0;
};

class Task;

/// Copies share their jobs. By default it uses threads.
class Scheduler {
 public:
  static Scheduler without_threads();
  /// Whether any job depends on calls of `work`.
  bool needs_turns() const { return turns_ && !turns_->empty(); }
  void work(Deadline deadline) const;

 private:
  friend class Task;
  std::shared_ptr<std::deque<Task*>> turns_;
};

/// A job under way. Destroying it stops the job, which a new task can take up again.
class Task {
 public:
  /// The constructor itself works for `head_start`, in which most jobs end.
  Task(Scheduler scheduler, Job& job, Seconds head_start = {});
  ~Task();
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;

  /// Once this is true, the job's results may be read.
  bool is_done() const { return done_; }
  void wait();

 private:
  friend class Scheduler;
  Work take_turn(Seconds length);

  Scheduler scheduler_;
  Job& job_;
  std::atomic<bool> done_ = false;
  std::jthread thread_;
};

/// Owns and runs a job that has a `report()`, and keeps the latest for reading at any time.
template <class Reporter>
class Running final : Job {
 public:
  Running(const Scheduler& scheduler, std::unique_ptr<Reporter> job, Seconds head_start = {})
      : job_(std::move(job)), report_(job_->report()), task_(scheduler, *this, head_start) {}

  auto report() const {
    const std::scoped_lock lock(mutex_);
    return report_;
  }
  bool is_done() const { return task_.is_done(); }

 private:
  Work work(Deadline deadline) override {
    const Work left = job_->work(deadline);
    auto latest = job_->report();
    const std::scoped_lock lock(mutex_);
    report_ = std::move(latest);
    return left;
  }

  std::unique_ptr<Reporter> job_;
  mutable std::mutex mutex_;
  decltype(job_->report()) report_;
  Task task_;  // Last, so that it stops before the rest is destroyed.
};

}  // namespace backtrack
