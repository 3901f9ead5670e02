// Constraint satisfaction, as in Russell and Norvig's BACKTRACKING-SEARCH. A move is (variable, the
// index of a value in its declared domain). A variable is "open" while it has no value.
//
//   rules.cpp              the search; read it first
//   propagation.cpp        INFERENCE: forward checking and AC-3
//   heuristics.cpp         SELECT-UNASSIGNED-VARIABLE and ORDER-DOMAIN-VALUES
//   bounds.cpp             narrowing by least and greatest values, and branch and bound
//   conflict_analysis.cpp  conflict sets and backjumping
//
// Each removed value is an event of its own. `examine` first propagates the latest move to the end,
// and then reports the removals one per call. So the domains can be ahead of the search, and a
// picture must show the trail only as far as `Memory::reported`.
#pragma once

#include "core/problems/csp/arc_queue.hpp"
#include "core/problems/csp/cache.hpp"
#include "core/problems/csp/csp.hpp"
#include "core/problems/csp/domains.hpp"
#include "core/search/rules.hpp"

namespace backtrack::csp {

enum class Pick : std::uint8_t { first, fewest, degree };
enum class Values : std::uint8_t { ascending, least_constraining };
enum class Propagate : std::uint8_t { none, forward, arc };

struct Options {
  Pick pick = Pick::first;
  Values values = Values::ascending;
  Propagate propagate = Propagate::none;
  bool backjump = false;
  Find find = Find::first;
  bool narrows_bounds = false;
  bool cuts_by_bound = false;
};

inline constexpr int unassigned = -1;
inline constexpr Reason preassigned = own_reason(0);

/// A guess or a forced move that stands.
struct Decision {
  Move move;
  int first_removal = 0;  ///< Where its propagation begins on the trail.
  bool is_guess = true;
  PathHash path = {};                 ///< The hash of all decisions up to this one.
  std::optional<Value> to_beat = {};  ///< The best so far, if its propagation uses that.
  bool operator==(const Decision&) const = default;
};

/// Why the values tried so far at a node have failed.
struct Conflict {
  int var = nobody;                ///< The variable whose values are running out.
  std::vector<int> culprits = {};  ///< Its conflict set: guessed variables, oldest first.
  bool has_solution = false;       ///< If so, no guess above this node may be jumped over.
  std::vector<Move> passed = {};   ///< The guesses that the jump has skipped so far.
  bool operator==(const Conflict&) const = default;
};

class Rules {
 public:
  /// The values still to try for one variable.
  struct Choices {
    int var = 0;
    int left = 0;                                        ///< How many there are.
    int last = -1;                                       ///< The value that was tried last.
    int effort = 0;                                      ///< What it takes to test one.
    std::shared_ptr<const std::vector<int>> order = {};  ///< Null for ascending order.
    bool empty() const { return left == 0; }
  };

  NodeStatus examine();
  Choices branch() const;
  Choices branch_on(int var) const;
  Candidate next(Choices& choices);
  void play(Move move);
  void undo(Move move);

  /// Whether the value is in its domain, and consistent with the assignment.
  bool is_legal(Move move) const;
  /// The arc of the first constraint that the move breaks, or `nobody`. Constraints with older
  /// assignments are tested first. It adds the number of tests to `checks`.
  int violated_arc(Move move, Step* checks = nullptr) const;
  /// The assigned variables that rule out the value, oldest first. If `place` has no value, it
  /// explains all that the variable has lost. `guesses_only` traces forced moves back to guesses.
  std::vector<int> blame(Move place, bool guesses_only = false) const;

  /// The variable's value, or else the least and the greatest that it has left.
  Interval ends_of(int var) const;
  /// The same, as they were when the trail had so many removals.
  Interval ends_of(int var, int removals) const;
  /// The best that this part of the objective can still be. With `is_added` false, the worst.
  Value bound_of(std::span<const Instruction> part, bool is_added = true) const;
  /// The best so far, as it was when the objective made that removal.
  Value best_at(int removal) const;
  /// The model must optimise.
  Value bound() const { return bound_of(network_->goal.value().objective.code); }

  // The heuristics. Their tests do not count as checks.

  int remaining_values(int var) const;
  /// How many of its constraints have another open variable.
  int degree(int var) const;
  /// (remaining values, minus the degree). The variable with the least is picked.
  using Rank = std::pair<int, int>;
  /// (rank, variable) for each open variable, best first.
  std::vector<std::pair<Rank, int>> ranked_variables() const;
  /// (values that it rules out, value) for each value of the variable, least constraining first.
  std::vector<std::pair<int, int>> ranked_values(int var) const;

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Model> model, Options options);

  // With a deduced type, MinGW puts this in a different section in each unit, and cannot link.
  static constexpr std::array<ReasonEntry, 1> reasons{ReasonEntry{
      preassigned, EventKind::forced, "assigned", "assigned", "ASSIGNED BEFORE THE SEARCH"}};
  Find find() const { return options_.find; }
  bool optimises() const { return network_->goal.has_value(); }
  bool cuts_by_best() const { return optimises() && options_.cuts_by_bound; }
  bool beats_best() const { return optimises() && is_complete() && can_beat_best(); }
  bool jumps() const { return options_.backjump && !memory_.is_steered; }
  bool is_jumping() const { return memory_.is_jumping; }
  std::vector<int> open_variables() const;
  void follow(const Event& event);

  struct Memory {
    Step checks = 0;
    Step unreported_checks = 0;            ///< Those made after the latest removal reported.
    Step removed = 0;                      ///< The removals reported in the whole search.
    int reported = 0;                      ///< How much of the trail has been reported.
    bool is_propagated = false;            ///< Whether `checks` includes the latest propagation.
    std::vector<Conflict> conflicts = {};  ///< With backjumping, one for each node of the path.
    Conflict failure = {};                 ///< That of the node which was left last.
    std::optional<Value> best = {};
    std::vector<std::optional<Value>> to_beat =
        {};  ///< That of each decision, in a model that optimises.
    bool is_jumping = false;
    bool is_steered = false;  ///< A student or a trace makes the moves, so nothing jumps.
    /// The removals that a trace has made, each with the number of decisions that stood then.
    std::vector<std::pair<int, Move>> claimed = {};

    std::size_t bytes() const;
    bool operator==(const Memory&) const = default;
  };
  const Memory& memory() const { return memory_; }
  void recall(const Memory& memory);

  // The state, for the narration and the board.

  const Model& model() const { return *model_; }
  const Network& network() const { return *network_; }
  const Options& options() const { return options_; }
  int value_of(int var) const { return value_of_[var]; }
  bool is_open(int var) const { return value_of_[var] == unassigned; }
  std::span<const Decision> decisions() const { return decisions_; }
  /// The position of an assigned variable among the decisions.
  int age(int var) const { return age_[var]; }
  std::span<const Removal> trail() const { return domains_.trail(); }
  int removal_of(Move gone) const { return domains_.removal_of(gone); }
  /// Whether the value was still in its domain when the trail had so many removals.
  bool was_left(Move move, int removals) const {
    return domains_.contains(move) || (network_->allows(move) && removal_of(move) >= removals);
  }
  /// A copy of the rules as they were before the latest decision.
  Rules before_latest() const;
  /// The log of the latest propagation. The search keeps none, so this propagates again.
  std::shared_ptr<const Ac3Log> ac3_log() const;
  bool operator==(const Rules& other) const;

  // In a large model, one propagation or one ordering can take seconds. So the rules count their
  // effort, `prepare` does such work in slices, and the results are cached for replays. None of
  // this changes an event: see `Prepares` in core/search/fast_path/shortcuts.hpp.

  void limit_effort(Step effort) { effort_left_ = effort; }
  bool has_effort_left() const { return effort_left_ > 0; }
  bool prepare();
  /// What `examine` would find, if that is known without any work.
  std::optional<NodeStatus> peek() const;
  void go_to(const Rules& initial, std::span<const Move> moves, const Memory& memory);
  bool has_cached_work() const;

 private:
  // These are explained where they are defined. In rules.cpp:
  NodeStatus status() const;
  void retract();
  bool is_complete() const { return std::ssize(decisions_) == network_->size(); }
  PathHash path() const { return decisions_.empty() ? PathHash() : decisions_.back().path; }
  int first_removal() const { return decisions_.empty() ? 0 : decisions_.back().first_removal; }

  // In propagation.cpp:
  enum class Stage : std::uint8_t { waiting, under_way, done };
  /// Sorts the constraints on a variable: (the age of the youngest other variable, the arc).
  using TestOrder = std::pair<int, int>;
  bool propagate(Step& effort_left);
  void finish_propagation();
  void undo_propagation();
  void enqueue_first_arcs();
  void enqueue(int arc);
  bool has_arcs_to_revise() const { return !queue_.empty() && wiped_out_ == nobody; }
  void revise_next_arc(std::vector<int>* arrivals = nullptr);
  void apply_user_pick(std::vector<int>* arrivals);
  void revise(int arc);
  bool has_support(const Arc& arc, int value);
  void remove(Removal removal);
  TestOrder test_order(int constraint, int var) const;
  bool satisfies(int constraint, Move move, Move second = {}) const;
  int open_arc(int constraint, int but) const;
  void revise_against(int arc, int others_value);
  bool first_values_support_all(int arc);
  int effort_of_testing(int var) const;
  bool load_cached_propagation();
  void cache_propagation() const;

  // In bounds.cpp:
  bool can_hold(int constraint, int var, Interval values) const;
  bool is_possible(int constraint, Move move) const;
  void narrow_bounds(int arc);
  void enqueue_n_ary(int constraint, int but);
  void enqueue_goal(int changed, int but);
  bool beats(Interval objective, Value best) const;
  bool can_beat_best() const;

  // In heuristics.cpp:
  /// A heuristic's number for each variable, or for each value of one, as far as it has got.
  struct Scores {
    std::vector<int> each = {};
    Step effort = 0;
  };
  int select_unassigned_variable() const;
  int ruled_out_by(Move move, Step& effort) const;
  /// Without propagation the domains do not shrink, so MRV has to count the legal values.
  bool scores_variables() const {
    return options_.pick == Pick::fewest && options_.propagate == Propagate::none;
  }
  bool needs_scores() const { return scores_variables() || options_.values != Values::ascending; }
  bool score(int var, Scores& scores, Step& effort_left) const;
  std::vector<int> all_scores(int var) const;
  bool prepare_scores();
  void forget_scores();

  // In conflict_analysis.cpp:
  class ConflictAnalysis;
  void add_culprits(std::span<const int> culprits);
  void pass_conflict_up(Move undone);

  std::shared_ptr<const Model> model_;
  const Network* network_;
  Options options_;
  std::vector<int> value_of_;
  std::vector<int> age_;
  Domains domains_;
  std::vector<int> open_in_;  ///< For each n-ary constraint, how many of its variables are open.
  std::vector<Decision> decisions_;
  int wiped_out_ = nobody;  ///< The variable whose domain is empty.
  Memory memory_;

  // The latest propagation.
  Stage stage_ = Stage::waiting;
  ArcQueue queue_;
  Step turn_ = 0;  ///< How many arcs it has revised.
  Step checks_ = 0;
  Step effort_ = 0;

  // What `prepare` has worked out for the next guess.
  Scores variable_scores_;
  Scores value_scores_;
  int scored_variable_ = nobody;

  struct Propagation {
    std::vector<Removal> removals;
    Step checks = 0;
    int wiped_out = nobody;
  };
  struct Caches {
    Cache<Propagation> propagations;
    Cache<std::vector<int>> scores;
    Cache<Ac3Log> stories;
  };
  Step effort_left_ = no_limit;
  std::shared_ptr<Caches> caches_ = std::make_shared<Caches>();
};

}  // namespace backtrack::csp
