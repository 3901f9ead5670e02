#include "core/replay/scheduler.hpp"

namespace backtrack {
namespace {

/// Also the longest that stopping a task should take.
constexpr std::chrono::milliseconds turn{2};

}  // namespace

Scheduler Scheduler::without_threads() {
  Scheduler scheduler;
  scheduler.turns_ = std::make_shared<std::deque<Task*>>();
  return scheduler;
}

void Scheduler::work(Deadline deadline) const {
  while (needs_turns() && !deadline.passed()) {
    Task* task = turns_->front();
    turns_->pop_front();
    if (task->take_turn(turn) != Work::done) turns_->push_back(task);
  }
}

Task::Task(Scheduler scheduler, Job& job, Seconds head_start)
    : scheduler_(std::move(scheduler)), job_(job) {
  if (head_start > Seconds() && take_turn(head_start) == Work::done) return;
  if (scheduler_.turns_) {
    scheduler_.turns_->push_back(this);
    return;
  }
  thread_ = std::jthread([this](const std::stop_token& token) {
    while (!done_ && !token.stop_requested()) {
      if (take_turn(turn) == Work::waiting) std::this_thread::sleep_for(turn);
    }
  });
}

Task::~Task() {
  if (scheduler_.turns_) std::erase(*scheduler_.turns_, this);
}

Work Task::take_turn(Seconds length) {
  const Work left = job_.work(Deadline::after(duration_cast<Clock::duration>(length)));
  done_ = left == Work::done;
  return left;
}

void Task::wait() {
  if (thread_.joinable()) thread_.join();
  while (!done_) scheduler_.work(Deadline::after(turn));
}

}  // namespace backtrack
