#include "core/problems/program/replay.hpp"

#include <utility>

namespace backtrack::program {
namespace {

struct ReplayCheckpoint final : Checkpoint {
  explicit ReplayCheckpoint(Replay::CallStack position) : at(std::move(position)) {}

  const Position& position() const override { return at; }
  bool is_inside(int depth, Step entered) const override {
    return depth <= at.event.depth && at.path[depth].entered == entered;
  }
  std::size_t bytes() const override {
    return sizeof(*this) + std::span(at.path).size_bytes() + std::span(at.levels).size_bytes();
  }

  Replay::CallStack at;
};

}  // namespace

void Replay::emit(EventKind kind, Move move, Reason reason) {
  at_.event = {kind, reason, static_cast<int>(at_.path.size()) - 1, move};
  at_.counts.add(kind, reason);
  ++at_.step;
}

void Replay::go_to(int moment) {
  at_.moment_before = std::exchange(at_.moment, moment);
  const Moment& now = recording_->moments[moment];
  switch (now.kind) {
    case Moment::Kind::enter: {
      const Call& call = recording_->calls[now.call];
      at_.path.push_back({{now.call, call.function}, at_.step + 1, {}});
      at_.levels.resize(std::max(at_.levels.size(), at_.path.size()));
      ++at_.levels[at_.path.size() - 1];
      at_.repeats += call.repeats == none ? 0 : 1;
      return emit(EventKind::choose, at_.path.back().move);
    }
    case Moment::Kind::leave:
      at_.path.pop_back();
      return emit(EventKind::unchoose, {now.call, recording_->calls[now.call].function});
    case Moment::Kind::result: return emit(EventKind::solution, {});
    case Moment::Kind::halt: return emit(EventKind::cut, {}, halted);
  }
}

const Call* Replay::memoised_call() const {
  if (!memoises_ || depth() == 0) return nullptr;
  const Call& call = recording_->calls[at_.path.back().move.var];
  return call.repeats != none && call.left != none ? &call : nullptr;
}

bool Replay::step_once() {
  if (is_over()) return false;
  const Call* known = memoised_call();
  if (known != nullptr && event().kind == EventKind::choose) {
    emit(EventKind::cut, {}, repeated_call);
  } else {
    go_to(known != nullptr ? known->left : at_.moment + 1);
  }
  return true;
}

void Replay::list_children(std::vector<Move>& children) {
  children.clear();
  if (memoised_call() != nullptr) return;
  const std::vector<Moment>& moments = recording_->moments;
  for (auto next = at_.moment + 1;
       next < std::ssize(moments) && moments[next].kind != Moment::Kind::leave; ++next) {
    if (moments[next].kind != Moment::Kind::enter) continue;
    const Call& call = recording_->calls[moments[next].call];
    children.push_back({moments[next].call, call.function});
    if (call.left == none) return;
    next = call.left;
  }
}

std::shared_ptr<const Checkpoint> Replay::save() const {
  return std::make_shared<const ReplayCheckpoint>(at_);
}

void Replay::restore(const Checkpoint& checkpoint) {
  at_ = dynamic_cast<const ReplayCheckpoint&>(checkpoint).at;
}

const Finding* Replay::finding() const {
  const auto found = std::ranges::find(recording_->findings, at_.moment, &Finding::moment);
  return found == recording_->findings.end() ? nullptr : &*found;
}

std::span<const LineRun> Replay::lines_after() const {
  const bool is_looked_up = memoised_call() != nullptr && moment()->kind == Moment::Kind::enter;
  return is_looked_up ? std::span<const LineRun>() : recording_->lines_after(at_.moment);
}

const LineRun* Replay::line_at(std::optional<int> detail) const {
  const std::span lines = lines_after();
  return detail && *detail > 0 && *detail <= std::ssize(lines) ? &lines[*detail - 1] : nullptr;
}

std::span<const std::string> Replay::output(std::optional<int> detail) const {
  const std::span all(recording_->output);
  if (const LineRun* next = line_at(detail) != nullptr ? line_at(detail.value_or(0) + 1) : nullptr)
    return all.first(next->printed);
  if (line_at(detail) != nullptr && !is_over())
    return all.first(recording_->moments[at_.moment + 1].printed);
  return is_over() ? all : all.first(moment() != nullptr ? moment()->printed : 0);
}

}  // namespace backtrack::program
