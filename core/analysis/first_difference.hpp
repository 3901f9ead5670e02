// Finds the first step at which two runs of one instance differ.
#pragma once

#include <memory>
#include <optional>

#include "core/replay/scheduler.hpp"
#include "core/search/search.hpp"

namespace backtrack {

/// It plays both runs side by side. They can agree again after they part, so bisection would not
/// do.
class DifferenceFinder : public Job {
 public:
  DifferenceFinder(std::unique_ptr<Search> one, std::unique_ptr<Search> other)
      : one_(std::move(one)), other_(std::move(other)) {
    one_->limit_effort(brief_effort);
    other_->limit_effort(brief_effort);
  }

  /// Returns whether it has found the difference, or the end of both runs.
  bool advance(Deadline deadline) {
    // Different rules number their moves differently, so then only the names can be compared.
    const bool same_rules = type_of(*one_) == type_of(*other_);
    for (Step done = 0; !settled_ && (done % 64 != 63 || !deadline.passed()); ++done) {
      if (!reach_next(*one_, deadline) || !reach_next(*other_, deadline)) return false;
      const Step emitted = one_->step() + other_->step() - 2 * step_;
      ++step_;
      const Event& a = one_->event();
      const Event& b = other_->event();
      const bool alike = same_rules ? a == b
                                    : a.kind == b.kind && (a.move.value < 0 ||
                                                           one_->state().move_name(a.move) ==
                                                               other_->state().move_name(b.move));
      if (emitted == 1 || (emitted == 2 && !alike)) difference_ = step_;
      settled_ = emitted == 0 || difference_;
    }
    return settled_;
  }

  Work work(Deadline deadline) override { return advance(deadline) ? Work::done : Work::more; }
  auto report() const { return std::pair(step_, difference_); }
  /// Once settled, empty if the runs are the same throughout.
  std::optional<Step> difference() const { return difference_; }

 private:
  /// Takes it to the next step to compare, or to its end. Returns false if time is up first.
  bool reach_next(Search& search, Deadline deadline) const {
    if (search.step() <= step_) search.advance(1);
    while (search.is_paused()) {
      search.limit_effort(brief_effort);
      search.advance(step_ + 1 - search.step());
      if (deadline.passed()) return false;
    }
    return true;
  }

  static const std::type_info& type_of(const Search& search) { return typeid(search); }
  std::unique_ptr<Search> one_;
  std::unique_ptr<Search> other_;
  Step step_ = 0;
  std::optional<Step> difference_;
  bool settled_ = false;
};

}  // namespace backtrack
