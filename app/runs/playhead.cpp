#include "app/runs/playhead.hpp"

namespace backtrack {

void Playhead::update() {
  if (pending_) {
    // Read the state first: an attempt that fails after the index ended has failed for good.
    run_.read_progress();
    const bool last_chance = run_.progress().state != IndexState::running;
    if (pending_() || last_chance) pending_ = nullptr;
  }
  keep_within_limit();
  run_.update();
  if (step() > furthest_.steps()) reset_furthest();
}

void Playhead::keep_within_limit() {
  if (step() <= limit_) return;
  cursor_.seek(limit_);
  detail_.reset();
  pending_ = nullptr;
  remark_ = "Answer this question first. “Show me” gives the answer, for no mark.";
}

void Playhead::begin_move(std::function<bool()> attempt) {
  detail_.reset();
  if (view_for(search()).grains.empty())
    view_.grain = Grain::event;  // A replay of the solution is over.
  goal_.reset();
  step_before_rerun_.reset();
  pending_ = std::move(attempt);
  update();
  const auto keep_in = [](std::optional<StepRange>& part, Step at, Step total) {
    if (part && (at < part->after || at > part->last))
      part = part->shifted(at - part->after - part->size() / 2, total);
  };
  view_.first_card.reset();
  keep_in(view_.zoom, step(), run_.progress().steps);
  keep_in(view_.close_up, search().counts().nodes(), run_.progress().counts.nodes());
}

void Playhead::go_to(Step step, std::optional<int> detail) {
  begin_move([this, step, detail] {
    cursor_.seek(step);
    if (detail && this->step() == step) go_to_detail(*detail);
    return this->step() >= step;
  });
  if (step < no_limit) goal_ = step;
}

void Playhead::go_to(Place place) {
  begin_move([this, place] {
    const std::optional<Step> found = run_.find(place);
    cursor_.seek(found.value_or(no_limit));
    return found.has_value();
  });
}

void Playhead::go_to_detail(int detail) {
  if (detail >= 0 && detail < std::ssize(search().narrator().details())) detail_ = detail;
}

void Playhead::go_past_detail(Step step, int detail) {
  begin_move([this, step, detail] {
    cursor_.seek(step);
    // The next detail may belong to the next step, so the index has to have that one too.
    if (this->step() < step || (run_.progress().steps == step && !run_.progress().complete()))
      return false;
    go_to_detail(detail);
    move_by_detail(true);
    return true;
  });
}

Step Playhead::move(Step count, Kinds kinds) {
  if (view_.grain != Grain::event && std::abs(count) < 1000) {
    Step left = std::abs(count);
    pending_ = nullptr;
    step_before_rerun_.reset();
    while (left > 0 && move_by_detail(count > 0)) --left;
    keep_within_limit();
    return left;
  }
  const Step before = search().counts().of(kinds);
  begin_move([this, count, kinds] {
    if (count > 0 && !cursor_.next(kinds, count)) cursor_.seek(no_limit);
    if (count < 0 && !cursor_.previous(kinds, -count)) cursor_.seek(0);
    return true;
  });
  return std::max<Step>(0, std::abs(count) - std::abs(search().counts().of(kinds) - before));
}

bool Playhead::move_by_detail(bool forwards) {
  std::vector<Detail> details = search().narrator().details();
  // With `Grain::major`, it stops at the last detail of each group, to show the group finished.
  const auto is_stop = [&](int at) {
    return view_.grain == Grain::minor || at + 1 == std::ssize(details) ||
           !details[at + 1].group.empty();
  };
  const auto stop_from = [&](int at) -> std::optional<int> {
    for (; at >= 0 && at < std::ssize(details); at += forwards ? 1 : -1) {
      if (is_stop(at)) return at;
    }
    return std::nullopt;
  };

  const int last = static_cast<int>(details.size()) - 1;
  if (const auto stop = stop_from(detail_.value_or(view_for(search()).details_follow ? 0 : last) +
                                  (forwards ? 1 : -1))) {
    detail_ = stop;
    return true;
  }
  const Step before = step();
  cursor_.seek(before + (forwards ? 1 : -1));
  if (view_for(search()).grains.empty()) view_.grain = Grain::event;
  if (step() == before) return false;
  details = search().narrator().details();
  detail_ = stop_from(forwards ? 0 : static_cast<int>(details.size()) - 1);
  return true;
}

void Playhead::jump(Kinds kinds, bool forwards, std::string_view what) {
  begin_move([this, kinds, forwards, name = std::string(what)] {
    if (forwards ? cursor_.next(kinds) : cursor_.previous(kinds)) return true;
    if (forwards && run_.progress().state == IndexState::running) return false;
    remark_ = fmt::format(
        "{}: there is no {} {}{}.", run_.setup().problem->title, forwards ? "later" : "earlier",
        name, forwards && !run_.progress().complete() ? " as far as the search has got" : "");
    return true;
  });
}

void Playhead::step_over() {
  if (!search().traits().is_depth_first) {  // It skips the children of one node.
    move(1, {EventKind::expand});
    return;
  }
  if (search().event().kind != EventKind::choose) go_to(step() + 1);
  if (search().event().kind == EventKind::choose) step_out();
}

void Playhead::step_out() {
  if (!search().traits().is_depth_first) {
    remark_ =
        "A search with a frontier makes no calls to step out of. Step over goes to the next node "
        "that is expanded.";
    return;
  }
  const int depth = search().depth();
  begin_move([this, depth, entered = search().node_at(depth).entered] {
    return cursor_.leave(depth, entered);
  });
}

StepRange Playhead::visible_steps(bool hides_outcome) const {
  if (hides_outcome) return {0, round_above(furthest_.steps())};
  return view_.zoom.value_or(StepRange{0, run_.progress().steps});
}

Step Playhead::step_for_rerun() const {
  return step_before_rerun_.value_or(step() > 0 && at_end() ? no_limit : destination());
}

void Playhead::resume_at(Step step) {
  go_to(step);
  step_before_rerun_ = step;
}

}  // namespace backtrack
