// Best-first and breadth-first search, as a `Search`. It is only a step in a `StoredTree`. For the
// board and the causes, it steers a depth-first search to the node that the latest event is about.
#pragma once

#include "core/search/frontier/stored_tree.hpp"
#include "core/search/frontier/subtree_sizes.hpp"
#include "core/search/stepwise_search.hpp"

namespace backtrack {

/// The frontier at one step.
struct Queue {
  static constexpr std::size_t most_listed = 40;

  std::vector<int> first;    ///< The nodes at its head, in the order that they will leave.
  Step beaten = 0;           ///< How many of all its nodes can no longer beat the best.
  Bound lead = worst_bound;  ///< The most promising bound of them all.
};

class FrontierSearch final : public StepwiseSearch, Narrator {
 public:
  FrontierSearch(std::shared_ptr<StoredTree> tree, std::shared_ptr<const Search> depth_first);
  FrontierSearch(const FrontierSearch& other);

  const StoredTree& tree() const { return *tree_; }
  Traversal traversal() const { return tree_->plan.traversal; }
  /// The number of the node or candidate that the latest event is about.
  int node() const { return at_.node; }
  Step waiting() const { return at_.waiting; }
  Bound best() const { return tree_->best(at_.counts.solutions()).value; }
  /// -1 before the first solution.
  int best_node() const { return tree_->best(at_.counts.solutions()).node; }
  bool is_beaten(int number) const {
    return traits_.cuts_by_best && tree_->node(number).bound <= best();
  }
  /// Whether the latest event took a node off the frontier.
  bool has_taken() const { return tree_->step(at_.step).takes_node(); }
  /// The node whose turn it is: the latest to have left the frontier. -1 before the first has.
  int taken() const { return has_taken() ? node() : tree_->node(node()).parent; }
  /// The size of each subtree, by the number of its root.
  std::span<const Subtree> subtrees() const {
    return sizes_.at(*tree_, at_.step, at_.counts.tried());
  }
  /// This is slow, since it looks at every node made so far.
  const Queue& queue() const;
  /// The best value that a solution could still have.
  Bound outlook() const;
  /// Whether the frontier is empty, and nothing more will happen.
  bool is_over() const { return waiting() == 0 && !tree_->reach(at_.step + 1); }
  std::string bound_text(int number) const {
    return tree_->objective.text(tree_->node(number).bound);
  }

  /// The same question at step 0, searched another way.
  std::unique_ptr<FrontierSearch> anew(FrontierPlan plan) const {
    return std::make_unique<FrontierSearch>(tree_->anew(std::move(plan)), depth_first_);
  }
  /// A depth-first search that has been steered to the node, and knows this step's best.
  std::unique_ptr<Search> steered_to(int number) const;

  std::unique_ptr<Search> clone() const override { return std::make_unique<FrontierSearch>(*this); }
  bool has_cached_work() const override { return true; }
  std::shared_ptr<const Checkpoint> save() const override;
  void restore(const Checkpoint& checkpoint) override;
  const Position& position() const override { return at_; }
  PathNode node_at(int depth) const override;
  std::optional<Outline> own_outline(const Folds& folds, OutlineLimits limits) const override;

  const SearchTraits& traits() const override { return traits_; }
  const Narrator& narrator() const override { return *this; }
  const ProblemState& state() const override { return steered().state(); }
  const Search& depth_first() const override { return *depth_first_; }

 private:
  /// What is worked out for a step only if somebody looks at it.
  struct StepCache {
    Step step = -1;
    std::unique_ptr<Search> steered = {};
    std::vector<int> path = {};
    std::optional<Queue> queue = {};
    std::optional<Ending> ending = {};
  };

  // These are in narration.cpp.
  std::string sentence() const override;
  NodeLabel label() const override;
  Pseudocode pseudocode() const override;
  std::vector<Measure> measures() const override;
  std::vector<Gauge> gauges() const override;
  std::vector<Term> trace_fields() const override;
  const Ending* ending() const override;
  Conclusion conclusion() const override;

  bool step_once() override;
  /// Whether this is the last step of a run that passed its cap.
  bool has_overflowed() const;
  StepCache& cache() const;
  const Search& steered() const;
  std::vector<int> path_to(int number) const;
  void steer(Search& search, int number) const;

  std::shared_ptr<StoredTree> tree_;
  std::shared_ptr<const Search> depth_first_;
  SearchTraits traits_;
  Position at_;
  mutable StepCache cache_;
  mutable SubtreeSizes sizes_;
};

/// Null for a search that has no frontier.
const FrontierSearch* frontier_of(const Search& search);

}  // namespace backtrack
