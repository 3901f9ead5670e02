// The base of the searches that do not simply follow the rules: a student's, and a broken one.
#pragma once

#include "core/search/stepwise_search.hpp"

namespace backtrack {

/// A subclass makes the events one at a time on an ordinary search, the `inner_` one, which keeps
/// the board, the counts and the checkpoints. So every view works on it unchanged.
///
/// It has no `details`, since those presume that the rules made the step, and made it correctly.
class GuidedSearch : public StepwiseSearch, protected Narrator {
 public:
  std::shared_ptr<const Checkpoint> save() const override { return inner_->save(); }
  void restore(const Checkpoint& checkpoint) override { inner_->restore(checkpoint); }
  const Position& position() const final { return inner_->position(); }
  PathNode node_at(int depth) const final { return inner_->node_at(depth); }
  std::optional<Outline> own_outline(const Folds& folds, OutlineLimits limits) const final {
    return inner_->own_outline(folds, limits);
  }
  bool has_cached_work() const final { return inner_->has_cached_work(); }
  void renumber(Numbering numbering) override { inner_->renumber(numbering); }

  const SearchTraits& traits() const final { return inner_->traits(); }
  const Narrator& narrator() const final { return *this; }
  const ProblemState& state() const final { return inner_->state(); }
  Steering* steering() final { return inner_->steering(); }
  const Search& depth_first() const final {
    return traits().is_depth_first ? *this : inner_->depth_first();
  }

  const Search& inner() const { return *inner_; }

 protected:
  explicit GuidedSearch(std::unique_ptr<Search> inner) : inner_(std::move(inner)) {}
  GuidedSearch(const GuidedSearch& other) : inner_(other.inner_->clone()) {}

  std::string sentence() const override { return inner_->narrator().sentence(); }
  NodeLabel label() const override { return inner_->narrator().label(); }
  Pseudocode pseudocode() const override { return inner_->narrator().pseudocode(); }
  std::vector<Measure> measures() const final { return inner_->narrator().measures(); }
  std::vector<Gauge> gauges() const final { return inner_->narrator().gauges(); }
  std::vector<Term> trace_fields() const final { return inner_->narrator().trace_fields(); }
  Conclusion conclusion() const final { return inner_->narrator().conclusion(); }

  std::unique_ptr<Search> inner_;
};

}  // namespace backtrack
