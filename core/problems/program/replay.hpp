// A recording as a search: a call is a `choose`, and its return an `unchoose`. The root of the tree
// is the script, which is no call and so is not counted. A move is (call, function).
#pragma once

#include "core/problems/program/recording.hpp"

namespace backtrack::program {

class Replay final : public Search {
 public:
  struct Position {
    Step step = 0;
    Event event;
    int moment = none;  ///< The latest.
    int moment_before = none;
    Step repeats = 0;
    Counts counts = Counts::without_root();
    std::vector<Step> levels{0};
    std::vector<PathNode> path{1};
  };

  Replay(std::shared_ptr<const Recording> recording, bool memoises)
      : recording_(std::move(recording)), memoises_(memoises) {}

  [[nodiscard]] const Recording& recording() const { return *recording_; }
  /// These are null before the first.
  [[nodiscard]] const Moment* moment() const { return moment_at(at_.moment); }
  [[nodiscard]] const Moment* moment_before() const { return moment_at(at_.moment_before); }
  [[nodiscard]] bool is_over() const { return at_.moment + 1 == std::ssize(recording_->moments); }
  /// The bug that shows at this step, or null.
  [[nodiscard]] const Finding* finding() const;
  [[nodiscard]] std::span<const std::string> output() const;

  std::unique_ptr<Search> clone() const override { return std::make_unique<Replay>(*this); }
  Step advance(Step limit) override;
  bool advance_until(Until until, Step limit) override;
  Step advance_and_survey(Step limit, RowRange& rows, std::span<Step> heat) override;
  void list_children(std::vector<Move>& children) override;
  void descend(Move child) override { go_to(recording_->calls[child.var].entered); }
  std::shared_ptr<const Checkpoint> save() const override;
  void restore(const Checkpoint& checkpoint) override;

  Step step() const override { return at_.step; }
  const Event& event() const override { return at_.event; }
  const Counts& counts() const override { return at_.counts; }
  std::span<const Step> levels() const override { return at_.levels; }
  PathNode node_at(int depth) const override { return at_.path[depth]; }
  std::span<const Move> solution_moves() const override { return {}; }
  std::vector<Measure> measures() const override;
  std::vector<Gauge> gauges() const override { return {}; }
  Habits habits() const override { return {}; }
  int sites() const override { return 0; }
  std::vector<Detail> details() const override { return {}; }
  Pseudocode pseudocode() const override { return {}; }

  // In narration.cpp.
  const Ending* ending() const override;
  Answer answer() const override;
  std::string sentence() const override;
  NodeLabel label() const override;
  std::string move_name(Move move) const override;

 private:
  std::any erased_rules() const override { return this; }
  [[nodiscard]] const Moment* moment_at(int index) const {
    return index == none ? nullptr : &recording_->moments[index];
  }
  /// The current call, if it is one that a table of results would answer.
  [[nodiscard]] const Call* memoised_call() const;
  bool step_once();
  void go_to(int moment);
  void emit(EventKind kind, Move move, Reason reason = Reason::none);

  std::shared_ptr<const Recording> recording_;
  bool memoises_;
  Position at_;
  mutable Ending ending_;
};

}  // namespace backtrack::program
