#include "core/analysis/estimator.hpp"

#include <cmath>

namespace backtrack {

long double Probe::width(std::size_t depth) const {
  long double product = 1;
  for (std::size_t level = 0; level < depth && !std::isinf(product); ++level)
    product *= forks[level].children;
  return product;
}

long double Probe::estimate(std::size_t depth) const {
  long double sum = 1;
  for (std::size_t level = depth; level-- > 0 && !std::isinf(sum);)
    sum = 1 + forks[level].children * sum;
  return sum - 1 + static_cast<long double>(roots);
}

Estimator::Estimator(const Search& start, std::uint64_t seed)
    : search_(start.depth_first().clone()),
      root_(search_->save()),
      traits_(start.traits()),
      random_(seed) {}

std::optional<Probe> Estimator::walk(Deadline deadline) {
  if (!unfinished_) {
    search_->restore(*root_);
    unfinished_.emplace(Probe{.forks = {}, .roots = root_->counts().roots()});
  }
  for (search_->limit_effort(brief_effort);;) {
    search_->walker()->list_children(children_);
    if (search_->is_paused()) {
      if (deadline.passed()) return std::nullopt;
      search_->limit_effort(brief_effort);
      continue;
    }
    if (children_.empty()) break;
    const auto count = static_cast<int>(children_.size());
    const int taken = random_.below(count);
    unfinished_->forks.push_back({count, taken, children_[taken]});
    search_->walker()->descend(children_[taken]);
    if (unfinished_->forks.size() % 8 == 0 && deadline.passed()) return std::nullopt;
  }
  return std::exchange(unfinished_, std::nullopt);
}

void Estimator::add(const Probe& probe) {
  ++probes_;
  if (std::isinf(mean_)) return;
  const long double value = probe.estimate();
  const long double surprise = value - mean_;
  mean_ += surprise / static_cast<long double>(probes_);
  squares_ += surprise * (value - mean_);
}

void Estimator::run(Step total, Deadline deadline) {
  while (probes_ < total && !deadline.passed()) {
    if (const std::optional<Probe> probe = walk(deadline)) add(*probe);
  }
}

double Estimator::standard_error() const {
  const auto count = static_cast<long double>(probes_);
  return probes_ < 2 ? 0 : static_cast<double>(std::sqrt(squares_ / (count - 1) / count));
}

std::string Estimator::caveat() const {
  if (!std::isfinite(mean())) return "The tree has more than 10^308 nodes.";
  if (traits_.cuts_by_best) {
    return "A probe knows no best value, so this is the tree that the bound leaves while the best "
           "is still 0 (for a cost, ∞): an upper limit on the real search.";
  }
  if (traits_.deepens)
    return "This is the whole tree of the first iteration alone; each deepening adds a larger one.";
  if (traits_.jumps)
    return "A probe never goes back, so this is the whole tree without backjumping: an upper "
           "limit.";
  if (traits_.returns_values)
    return "A probe never goes back, so this is the whole tree without pruning: an upper limit.";
  if (traits_.stops_at_first) {
    return "This is the whole tree, as with all solutions; a search that stops at the first may "
           "see far less of it.";
  }
  return {};
}

}  // namespace backtrack
