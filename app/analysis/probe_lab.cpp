#include "app/analysis/probe_lab.hpp"

namespace backtrack {

ProbeLab::ProbeLab(const Setup& setup, Scheduler scheduler)
    : scheduler_(std::move(scheduler)),
      root_(setup.unaltered().start_on_screen()->depth_first().clone()),
      estimator_(*root_, setup.settings.seed()) {
  view_.search = root_;
  request({.depth = 0}, true);
}

void ProbeLab::request(Request request, bool new_probe) {
  task_.reset();
  request_ = request;
  if (new_probe) next_.probe.reset();
  task_.emplace(scheduler_, static_cast<Job&>(*this), std::chrono::milliseconds(4));
  collect();
}

void ProbeLab::collect() {
  if (!task_ || !task_->is_done()) return;
  task_.reset();
  view_ = next_;
  if (view_.estimate.probes >= most_probes && mode_ == Mode::sampling) mode_ = Mode::paused;
}

void ProbeLab::step(bool forwards) {
  if (task_ && forwards) return;
  const bool begins_next = forwards && view_.is_at_end();
  const std::size_t depth = forwards ? view_.depth + 1 : std::max<std::size_t>(view_.depth, 1) - 1;
  request({.depth = begins_next ? 0 : depth}, begins_next);
}

void ProbeLab::finish_probe() {
  mode_ = Mode::paused;
  request({}, false);
}

void ProbeLab::hurry() {
  // Repeated clicks must not keep restarting the request.
  if (mode_ == Mode::paused && task_ && request_.probes == most_probes) return;
  mode_ = Mode::paused;
  request({.probes = most_probes, .time = Deadline::after(std::chrono::milliseconds(150))}, false);
}

void ProbeLab::update(Seconds elapsed) {
  constexpr Seconds pace{0.7};
  collect();
  if (task_) return;
  if (mode_ == Mode::walking) waited_ += elapsed;
  if (waited_ >= pace) {
    waited_ = {};
    step(true);
  }
  if (mode_ != Mode::sampling) return;
  // A few per cent more in each frame, so that the eye can follow the convergence.
  request({.probes = std::min(most_probes, view_.estimate.probes * 21 / 20 + 1),
           .time = Deadline::after(std::chrono::milliseconds(10))},
          counted_);
}

void ProbeLab::count_probe() {
  if (std::exchange(counted_, true)) return;
  estimator_.add(*next_.probe);
  const Step probes = estimator_.probes();
  if (next_.history.empty() || probes > next_.history.back().probes * 21 / 20 ||
      probes == most_probes)
    next_.history.push_back(estimator_.estimate());
}

Work ProbeLab::work(Deadline deadline) {
  while (!next_.probe || (estimator_.probes() < request_.probes && !request_.time.passed())) {
    if (!next_.probe || counted_) {
      walker_.reset();
      counted_ = false;
      next_.probe = estimator_.walk(deadline);
    }
    if (next_.probe && request_.probes > 0) count_probe();
    if (!next_.probe || deadline.passed()) return Work::more;
  }

  next_.depth = std::min(request_.depth, next_.probe->forks.size());
  const auto depth = static_cast<int>(next_.depth);
  if (!walker_ || walker_->depth() > depth) walker_ = root_->clone();
  std::vector<Move> children;
  for (walker_->walker()->list_children(children); walker_->depth() < depth;
       walker_->walker()->list_children(children)) {
    walker_->walker()->descend(next_.probe->forks[walker_->depth()].move);
    if (deadline.passed()) return Work::more;
  }
  if (next_.is_at_end()) count_probe();
  next_.search = walker_->clone();
  next_.estimate = estimator_.estimate();
  next_.caveat = estimator_.caveat();
  return Work::done;
}

}  // namespace backtrack
