#include "core/timeline/silhouette.hpp"

#include <algorithm>
#include <utility>

#include "core/search/bits.hpp"

namespace backtrack {

Step Silhouette::last_step_of(std::size_t column) const {
  const WideBits share = static_cast<WideBits>(range_.size()) * (column + 1) / columns_.size();
  return range_.after + static_cast<Step>(share);
}

void Silhouette::sketch() {
  cursor_.timeline().with_marks([this](std::span<const Mark> marks) {
    const auto step_of = [](const Mark& mark) { return mark.checkpoint->step(); };
    const auto first = std::ranges::upper_bound(marks, range_.after, {}, step_of);
    auto mark = first;
    for (std::size_t i = 0; i < columns_.size() && mark != marks.end(); ++i) {
      const Step last = last_step_of(i);
      const auto end =
          std::min(std::ranges::lower_bound(mark, marks.end(), last, {}, step_of), marks.end() - 1);
      for (auto part = mark; part <= end; ++part) columns_[i].rows.include(part->rows);
      // A stretch's solutions are credited to the column in which it ends.
      const auto next = step_of(*end) <= last ? end + 1 : end;
      columns_[i].has_solution = std::prev(next)->checkpoint->counts().solutions() >
                                 std::prev(mark)->checkpoint->counts().solutions();
      mark = next;
    }
    const bool fine_enough =
        mark - first > std::ssize(columns_) && range_.size() > std::ssize(columns_);
    replayed_ = fine_enough ? columns_.size() : 0;
  });
}

void Silhouette::update(StepRange range, int width, Deadline deadline) {
  const auto count =
      static_cast<std::size_t>(std::clamp<Step>(range.size(), 0, std::max(width, 0)));
  const Step horizon = cursor_.timeline().horizon();
  if (range != range_ || count != columns_.size() || waits_at_.value_or(horizon) != horizon) {
    waits_at_.reset();
    begun_ = {};
    range_ = range;
    columns_.assign(count, {});
    replay_.reset();
    sketch();
  }
  while (unfinished() && !deadline.passed()) {
    if (!replay_) {
      cursor_.seek(range_.after);
      replay_ = cursor_.search().clone();
    }
    const Step solutions = replay_->counts().solutions();
    const Step last = last_step_of(replayed_);
    replay_->limit_effort(brief_effort);
    replay_->advance_and_survey(last - replay_->step(), begun_.rows, {});
    begun_.has_solution |= replay_->counts().solutions() > solutions;
    begun_.last_kind = replay_->event().kind;
    if (!replay_->is_paused() || replay_->step() == last) {
      columns_[replayed_++] = std::exchange(begun_, {});
    } else if (replay_->step() >= horizon) {  // A long event past the index is left to the indexer.
      waits_at_ = horizon;
      replayed_ = columns_.size();
    }
  }
}

}  // namespace backtrack
