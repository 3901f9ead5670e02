#pragma once

#include "core/search/stepping.hpp"

namespace backtrack {

/// A search whose events a subclass makes one at a time, on an ordinary search that lends its
/// board, counts and checkpoints. It is slower, but every viewer works on it unchanged.
class GuidedSearch : public Search {
 public:
  Step advance(Step limit) final {
    Step emitted = 0;
    while (emitted < limit && step_once()) ++emitted;
    return emitted;
  }
  bool advance_until(Until until, Step limit) final {
    return step_until(*this, until, limit, [this] { return step_once(); });
  }
  Step advance_and_survey(Step limit, RowRange& rows, std::span<Step> heat) final {
    return step_and_survey(*this, limit, rows, heat, [this] { return step_once(); });
  }

  void list_children(std::vector<Move>& children) final { stage_->list_children(children); }
  void descend(Move child) final { stage_->descend(child); }
  void apply(const Event& event) final { stage_->apply(event); }
  Finding examine() const final { return stage_->examine(); }
  bool can_deepen() const final { return stage_->can_deepen(); }
  std::vector<int> open_variables() const final { return stage_->open_variables(); }
  std::vector<Candidate> candidates(int var) const final { return stage_->candidates(var); }
  Variable variable(int var) const final { return stage_->variable(var); }

  std::shared_ptr<const Checkpoint> save() const override { return stage_->save(); }
  void restore(const Checkpoint& checkpoint) override { stage_->restore(checkpoint); }

  Step step() const final { return stage_->step(); }
  const Event& event() const final { return stage_->event(); }
  const Counts& counts() const final { return stage_->counts(); }
  std::span<const Step> levels() const final { return stage_->levels(); }
  PathNode node_at(int depth) const final { return stage_->node_at(depth); }
  Answer answer() const final { return stage_->answer(); }
  std::span<const Move> solution_moves() const final { return stage_->solution_moves(); }
  std::vector<Measure> measures() const final { return stage_->measures(); }
  std::vector<Gauge> gauges() const final { return stage_->gauges(); }
  Habits habits() const final { return stage_->habits(); }
  int sites() const final { return stage_->sites(); }
  int site_of(Move move) const final { return stage_->site_of(move); }

  std::string sentence() const override { return stage_->sentence(); }
  NodeLabel label() const override { return stage_->label(); }
  std::string move_name(Move move) const final { return stage_->move_name(move); }
  Pseudocode pseudocode() const override { return stage_->pseudocode(); }
  /// None: slicing a step presumes that the rules made it, and made it correctly.
  std::vector<Detail> details() const final { return {}; }

  Causes causes() const final { return stage_->causes(); }
  Inspection inspect(Move place) const final { return stage_->inspect(place); }
  std::int64_t value_in_trace(Move move) const final { return stage_->value_in_trace(move); }

  [[nodiscard]] const Search& stage() const { return *stage_; }

 protected:
  explicit GuidedSearch(std::unique_ptr<Search> stage) : stage_(std::move(stage)) {}
  GuidedSearch(const GuidedSearch& other) : stage_(other.stage_->clone()) {}

  /// Makes the next event happen on the stage, or returns false.
  virtual bool step_once() = 0;

  std::unique_ptr<Search> stage_;

 private:
  std::any erased_rules() const final { return stage_->erased_rules(); }
};

}  // namespace backtrack
