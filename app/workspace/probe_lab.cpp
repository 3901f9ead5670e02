#include "app/workspace/probe_lab.hpp"

namespace backtrack {

ProbeLab::ProbeLab(const Setup& setup)
    : estimator_(*setup.unaltered().start(), setup.settings.seed()) {
  begin_probe();
  show(0);
}

void ProbeLab::begin_probe() {
  probe_ = estimator_.walk();
  counted_ = false;
}

void ProbeLab::count_probe() {
  if (std::exchange(counted_, true)) return;
  estimator_.add(probe_);
  const Step probes = estimator_.probes();
  if (readings_.empty() || probes > readings_.back().probes * 21 / 20 || probes == most_probes) {
    readings_.push_back({probes, estimator_.mean(), estimator_.standard_error()});
  }
}

void ProbeLab::show(std::size_t depth) {
  depth_ = depth;
  search_ = estimator_.revisit(probe_, depth).clone();
  if (depth == probe_.forks.size()) count_probe();
}

void ProbeLab::step(bool forwards) {
  if (!forwards) {
    show(depth_ - std::min<std::size_t>(depth_, 1));
  } else if (depth_ < probe_.forks.size()) {
    show(depth_ + 1);
  } else {
    begin_probe();
    show(0);
  }
}

void ProbeLab::update(Seconds elapsed) {
  constexpr Seconds pace{0.7};
  if (mode_ == Mode::walking) waited_ += elapsed;
  if (waited_ >= pace) {
    waited_ = {};
    step(true);
  }
  if (mode_ != Mode::sampling) return;
  // A few per cent more in each frame, so that the eye can follow the convergence.
  sample(std::min(most_probes, estimator_.probes() * 21 / 20 + 1),
         Deadline::after(std::chrono::milliseconds(10)));
}

void ProbeLab::hurry() {
  sample(most_probes, Deadline::after(std::chrono::milliseconds(150)));
  mode_ = Mode::paused;
}

void ProbeLab::sample(Step goal, Deadline deadline) {
  count_probe();
  while (estimator_.probes() < goal && !deadline.passed()) {
    begin_probe();
    count_probe();
  }
  show(probe_.forks.size());
  if (estimator_.probes() >= most_probes) mode_ = Mode::paused;
}

}  // namespace backtrack
