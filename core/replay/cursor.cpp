#include "core/replay/cursor.hpp"

#include <algorithm>

namespace backtrack {
namespace {

constexpr Step short_replay = 32;
constexpr std::size_t most_recent = 48;

}  // namespace

Cursor::Cursor(const Timeline& timeline) : timeline_(&timeline), search_(timeline.fresh_search()) {}

void Cursor::start_from(const Checkpoint& checkpoint, Step step) {
  if (search_->step() > step || search_->step() < checkpoint.step()) search_->restore(checkpoint);
}

void Cursor::seek(Step step) {
  step = std::clamp<Step>(step, 0, timeline_->horizon());
  // Two steps forwards are quicker to make than to look up.
  if (step < search_->step() || step > search_->step() + 2) {
    auto nearest = timeline_->last([step](const Checkpoint& at) { return at.step() <= step; });
    for (const auto& own : recent_) {
      if (own->step() <= step && own->step() > nearest->step()) nearest = own;
    }
    start_from(*nearest, step);
  }
  // The saved steps lie ever closer together towards the target, so stepping back is quick.
  while (step - search_->step() > short_replay) {
    const Step distance = step - search_->step();
    search_->advance(distance - distance / 8);
    recent_.push_back(search_->save());
    if (recent_.size() > most_recent) recent_.pop_front();
  }
  if (step > search_->step()) search_->advance(step - search_->step());
}

bool Cursor::seek_nth(Kinds kinds, Step ordinal) {
  if (ordinal < 1 || ordinal > timeline_->progress().counts.of(kinds)) return false;
  const auto before =
      timeline_->last([&](const Checkpoint& at) { return at.counts().of(kinds) < ordinal; });
  const bool passed = search_->counts().of(kinds) >= ordinal;
  start_from(*before, passed ? before->step() : no_limit);
  return search_->advance_until({kinds, ordinal - search_->counts().of(kinds)}, no_limit);
}

bool Cursor::next(Kinds kinds, Step times) {
  return seek_nth(kinds, search_->counts().of(kinds) + times);
}

bool Cursor::previous(Kinds kinds, Step times) {
  const bool standing_on_one = kinds.contains(search_->event().kind);
  return seek_nth(kinds, search_->counts().of(kinds) - times + (standing_on_one ? 0 : 1));
}

bool Cursor::leave(int depth, Step entered) {
  const auto last_inside = timeline_->last(
      [&](const Checkpoint& at) { return at.step() < entered || at.is_inside(depth, entered); });
  const bool inside = depth <= search_->depth() && search_->node_at(depth).entered == entered;
  if (!inside || search_->step() < last_inside->step())
    seek(std::max(entered, last_inside->step()));
  const Until way_out =
      depth == 0 ? Until{{EventKind::deepen}} : Until{{EventKind::unchoose}, 1, depth - 1};
  return search_->advance_until(way_out, timeline_->horizon() - search_->step());
}

}  // namespace backtrack
