// A place in a stored tree, as a `Search`. Its path leads to the node that the latest event is
// about, so boards and causes work as they do depth first.
#pragma once

#include "core/frontier/census.hpp"
#include "core/frontier/stored_tree.hpp"
#include "core/search/search.hpp"

namespace backtrack {

/// The name of the measure of a search's memory.
inline constexpr std::string_view max_frontier = "max_frontier";

/// The frontier at one step.
struct Queue {
  static constexpr std::size_t most_listed = 40;

  std::vector<int> first;     ///< The nodes at its head, in the order that they will leave.
  Step beaten = 0;            ///< How many of all its nodes can no longer beat the best.
  Promise lead = no_promise;  ///< The most promising bound of them all.
};

class FrontierSearch final : public Search {
 public:
  struct Position {
    Step step = 0;
    Event event;
    Counts counts;
    std::vector<Step> levels{1};
    Step waiting = 0;
    Step most_waiting = 0;
  };

  FrontierSearch(std::shared_ptr<StoredTree> tree, std::shared_ptr<const Search> depth_first);
  FrontierSearch(const FrontierSearch& other);

  [[nodiscard]] const StoredTree& tree() const { return *tree_; }
  [[nodiscard]] Traversal traversal() const { return tree_->plan.traversal; }
  /// The number of the node or candidate that the latest event is about.
  [[nodiscard]] int node() const { return tree_->step(at_.step).node; }
  [[nodiscard]] Step waiting() const { return at_.waiting; }
  [[nodiscard]] Promise best() const { return tree_->best(at_.counts.solutions()).value; }
  /// -1 before the first solution.
  [[nodiscard]] int best_node() const { return tree_->best(at_.counts.solutions()).node; }
  [[nodiscard]] bool is_beaten(int number) const {
    return habits_.cuts_by_best && tree_->node(number).promise <= best();
  }
  /// Whether the latest event took a node off the frontier.
  [[nodiscard]] bool has_taken() const { return tree_->step(at_.step).takes_node(); }
  /// The node whose turn it is: the latest to have left the frontier. -1 before the first has.
  [[nodiscard]] int taken() const { return has_taken() ? node() : tree_->node(node()).parent; }
  /// By the numbers of their roots.
  [[nodiscard]] std::span<const Subtree> subtrees() const {
    return census_.at(*tree_, at_.step, at_.counts.tried());
  }
  /// It looks at every node made so far.
  [[nodiscard]] const Queue& queue() const;
  /// The most that the search could still come to.
  [[nodiscard]] Promise outlook() const;
  /// Whether the frontier is empty, and nothing more will happen.
  [[nodiscard]] bool is_over() const { return waiting() == 0 && !tree_->reach(at_.step + 1); }
  /// Whether this is the last step of a run that passed its cap.
  [[nodiscard]] bool has_overflowed() const;
  [[nodiscard]] std::string bound_text(int number) const {
    return tree_->objective.text(tree_->node(number).promise);
  }

  /// The same question at step 0, searched another way.
  [[nodiscard]] std::unique_ptr<FrontierSearch> anew(FrontierPlan plan) const {
    return std::make_unique<FrontierSearch>(tree_->anew(std::move(plan)), depth_first_);
  }
  [[nodiscard]] const Search& depth_first() const { return *depth_first_; }
  /// A depth-first search that has been steered to the node, and knows this step's best.
  [[nodiscard]] std::unique_ptr<Search> stage_at(int number) const;

  std::unique_ptr<Search> clone() const override { return std::make_unique<FrontierSearch>(*this); }
  Step advance(Step limit) override;
  bool advance_until(Until until, Step limit) override;
  Step advance_and_survey(Step limit, RowRange& rows, std::span<Step> heat) override;
  void list_children(std::vector<Move>& /*children*/) override { descend({}); }
  void descend(Move /*child*/) override { throw std::logic_error("probe depth_first() instead"); }
  std::shared_ptr<const Checkpoint> save() const override;
  void restore(const Checkpoint& checkpoint) override;

  Step step() const override { return at_.step; }
  const Event& event() const override { return at_.event; }
  const Counts& counts() const override { return at_.counts; }
  std::span<const Step> levels() const override { return at_.levels; }
  PathNode node_at(int depth) const override;
  Habits habits() const override { return habits_; }
  int sites() const override { return depth_first_->sites(); }
  int site_of(Move move) const override { return depth_first_->site_of(move); }
  std::string move_name(Move move) const override { return depth_first_->move_name(move); }
  Variable variable(int var) const override { return depth_first_->variable(var); }
  std::vector<Detail> details() const override { return {}; }

  Answer answer() const override { return stage().answer(); }
  std::span<const Move> solution_moves() const override { return stage().solution_moves(); }
  NodeLabel label() const override { return stage().label(); }
  Causes causes() const override { return stage().causes(); }
  Inspection inspect(Move place) const override { return stage().inspect(place); }

  // In narration.cpp.
  std::string sentence() const override;
  const Ending* ending() const override;
  Pseudocode pseudocode() const override;
  std::vector<Measure> measures() const override;
  std::vector<Gauge> gauges() const override;

 private:
  /// What is worked out for a step only if somebody looks at it.
  struct Sight {
    Step step = -1;
    std::unique_ptr<Search> stage = {};
    std::vector<int> path = {};
    std::optional<Queue> queue = {};
    std::optional<Ending> ending = {};
  };

  std::any erased_rules() const override { return stage().erased_rules(); }
  bool step_once();
  [[nodiscard]] Sight& sight() const;
  [[nodiscard]] const Search& stage() const;
  [[nodiscard]] std::vector<int> path_to(int number) const;
  void steer(Search& stage, int number) const;

  std::shared_ptr<StoredTree> tree_;
  std::shared_ptr<const Search> depth_first_;
  Habits habits_;
  Position at_;
  mutable Sight sight_;
  mutable Census census_;
};

/// Null for a search that has no frontier.
const FrontierSearch* frontier_of(const Search& search);
bool has_overflowed(const Search& search);
/// The nodes that the search has to keep: its frontier, or else its path.
Step nodes_held(const Search& search);
/// The search itself, unless it has a frontier.
const Search& depth_first_twin(const Search& start);

}  // namespace backtrack
