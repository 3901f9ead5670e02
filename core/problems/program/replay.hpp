// A recording as a search: a call is a `choose`, and its return an `unchoose`. The root of the tree
// is the script, which is no call and so is not counted. A move is (call, function).
#pragma once

#include "core/problems/program/recording.hpp"
#include "core/search/stepwise_search.hpp"

namespace backtrack::program {

inline constexpr Reason repeated_call = own_reason(0);
inline constexpr Reason halted = own_reason(1);

class Replay final : public StepwiseSearch, Narrator, ProblemState, TreeWalker {
 public:
  static constexpr std::array reasons{
      ReasonEntry{repeated_call, EventKind::cut, "repeated", "repeated"},
      ReasonEntry{halted, EventKind::cut, "halted", "halted"}};

  struct CallStack : Position {
    int moment = none;  ///< The index of the latest moment.
    int moment_before = none;
    Step repeats = 0;
    std::vector<PathNode> path{1};
  };

  Replay(std::shared_ptr<const Recording> recording, bool memoises)
      : recording_(std::move(recording)), memoises_(memoises) {
    at_.counts = Counts::without_root();
    at_.levels = {0};
  }

  const Recording& recording() const { return *recording_; }
  /// The latest moment and the one before it. Each is null if there has been none yet.
  const Moment* moment() const { return moment_at(at_.moment); }
  const Moment* moment_before() const { return moment_at(at_.moment_before); }
  bool is_over() const { return at_.moment + 1 == std::ssize(recording_->moments); }
  /// The bug that shows at this step, or null.
  const Finding* finding() const;
  /// The statements that run between this step and the next.
  std::span<const LineRun> lines_after() const;
  /// The statement that this detail of the step shows, or null if it shows the step itself.
  const LineRun* line_at(std::optional<int> detail) const;
  std::span<const std::string> output(std::optional<int> detail) const;

  std::unique_ptr<Search> clone() const override { return std::make_unique<Replay>(*this); }
  std::shared_ptr<const Checkpoint> save() const override;
  void restore(const Checkpoint& checkpoint) override;
  const Position& position() const override { return at_; }
  PathNode node_at(int depth) const override { return at_.path[depth]; }
  const SearchTraits& traits() const override { return traits_; }
  const Narrator& narrator() const override { return *this; }
  const ProblemState& state() const override { return *this; }
  TreeWalker* walker() override { return this; }

 private:
  void list_children(std::vector<Move>& children) override;
  void descend(Move child) override { go_to(recording_->calls[child.var].entered); }
  std::any erased_rules() const override { return this; }

  // These are in narration.cpp and endings.cpp.
  std::vector<Detail> details() const override;
  std::string sentence() const override;
  NodeLabel label() const override;
  std::vector<Measure> measures() const override;
  const Ending* ending() const override;
  Conclusion conclusion() const override;
  std::string move_name(Move move) const override;
  Answer answer() const override;

  const Moment* moment_at(int index) const {
    return index == none ? nullptr : &recording_->moments[index];
  }
  /// The current call if memoising would answer it from the table, and otherwise null.
  const Call* memoised_call() const;
  bool step_once() override;
  void go_to(int moment);
  void emit(EventKind kind, Move move, Reason reason = Reason::none);

  std::shared_ptr<const Recording> recording_;
  bool memoises_;
  CallStack at_;
  SearchTraits traits_{.is_recorded = true, .own_reasons = reasons};
  mutable Ending ending_;
};

}  // namespace backtrack::program
