// Constraint satisfaction, as in the AI textbooks: assign a variable, propagate, and on a dead end
// go back. A move is (variable, the place of a value in its domain).
//
// `play` propagates to the end at once, and leaves each removal on a trail with the arc that made
// it. `examine` then tells of them one by one, so a picture shows the trail only as far as `told`.
#pragma once

#include "core/problems/csp/csp.hpp"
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
};

inline constexpr int unassigned = -1;

struct Decision {
  Move move;
  int first_removal = 0;  ///< Where its propagation begins on the trail.
  bool is_guess = true;
  bool operator==(const Decision&) const = default;
};

struct Removal {
  Move move;
  int arc = 0;
  Step checks = 0;  ///< Since its propagation began.
  bool operator==(const Removal&) const = default;
};

/// Where the trail and the queue ended once an arc had been revised.
struct Revision {
  int removals = 0;
  int queued = 0;
};

/// Why a node has failed so far.
struct Conflict {
  int var = nobody;                ///< Whose values run out.
  std::vector<int> culprits = {};  ///< The conflict set: guessed variables, oldest first.
  bool has_solution = false;       ///< Then no guess above it is innocent.
  std::vector<Move> passed = {};   ///< The innocent guesses that the jump has undone.
  bool operator==(const Conflict&) const = default;
};

class Rules {
 public:
  struct Choices {
    int var = 0;
    int left = 0;                                        ///< How many values are still to try.
    int last = -1;                                       ///< The latest one that was.
    std::shared_ptr<const std::vector<int>> order = {};  ///< Null if they ascend.
    [[nodiscard]] bool empty() const { return left == 0; }
  };

  struct Memory {
    Step checks = 0;
    Step untold_checks = 0;
    Step removed = 0;
    int told = 0;
    std::vector<Conflict> conflicts = {};  ///< With backjumping, for each node of the path.
    Conflict failure = {};                 ///< Of the node that was left last.
    bool is_jumping = false;
    bool is_steered = false;  ///< Somebody else makes the moves, so nothing jumps.
    /// Their own removals, each with the number of decisions that stood.
    std::vector<std::pair<int, Move>> claimed = {};

    [[nodiscard]] std::size_t bytes() const;
    bool operator==(const Memory&) const = default;
  };

  Rules(std::shared_ptr<const Model> model, Options options);

  // The search: rules.cpp.
  Finding examine();
  [[nodiscard]] Choices branch() const { return branch_on(select_unassigned_variable()); }
  [[nodiscard]] Choices branch_on(int var) const;
  Candidate next(Choices& choices);
  void play(Move move);
  void undo(Move move);
  void follow(const Event& event);
  [[nodiscard]] bool is_jumping() const { return memory_.is_jumping; }
  [[nodiscard]] std::vector<int> open_variables() const;

  // Consistency: propagation.cpp.
  /// The arc on which the move clashes with the oldest assignments, or `nobody`.
  [[nodiscard]] int violated_arc(Move move, Step* checks = nullptr) const;
  /// Whether the value is left, and clashes with no assignment.
  [[nodiscard]] bool is_legal(Move move) const;

  // Ordering: heuristics.cpp. Their tests are not counted as checks.
  [[nodiscard]] int remaining_values(int var) const;
  /// Its constraints that have another open variable.
  [[nodiscard]] int degree(int var) const;
  /// The lower, the sooner it is picked.
  [[nodiscard]] std::pair<int, int> rank(int var) const;
  /// How many values of other open variables the move would rule out.
  [[nodiscard]] int ruled_out_by(Move move) const;

  // Reasons: blame.cpp.
  /// The assigned variables that rule the value out, or each value that is gone; oldest first.
  [[nodiscard]] std::vector<int> blame(Move place, bool guesses_only = false) const;
  [[nodiscard]] bool jumps() const { return options_.backjump && !memory_.is_steered; }

  /// As it stood when the trail had so many removals.
  [[nodiscard]] bool was_left(Move move, int removals) const {
    return is_left(move) || (network_->allows(move) && removal_of(move) >= removals);
  }
  [[nodiscard]] int removal_of(Move gone) const { return removed_at_[slot(gone)]; }
  [[nodiscard]] int value_of(int var) const { return value_of_[var]; }
  [[nodiscard]] bool is_open(int var) const { return value_of_[var] == unassigned; }
  /// Its place among the decisions, if it is assigned.
  [[nodiscard]] int age(int var) const { return age_[var]; }
  [[nodiscard]] std::span<const Decision> decisions() const { return decisions_; }
  [[nodiscard]] std::span<const Removal> trail() const { return trail_; }
  /// Of the latest propagation: every arc that joined the queue, and what each turn left.
  [[nodiscard]] std::span<const int> queue() const { return queue_; }
  [[nodiscard]] std::span<const Revision> revisions() const { return revisions_; }
  /// The place that an arc of the queue would have, had the user picked none.
  [[nodiscard]] int arrival(int place) const {
    return place < std::ssize(arrivals_) ? arrivals_[place] : place;
  }
  [[nodiscard]] int first_queued() const { return first_queued_; }
  /// The variable that has no value left, or `nobody`.
  [[nodiscard]] int wiped_out() const { return wiped_out_; }

  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const Network& network() const { return *network_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] Find find() const { return options_.find; }
  [[nodiscard]] const Memory& memory() const { return memory_; }
  void recall(const Memory& memory) { memory_ = memory; }
  bool operator==(const Rules& other) const;

 private:
  [[nodiscard]] int slot(Move move) const {
    return network_->variables[move.var].first_slot + move.value;
  }
  [[nodiscard]] bool is_left(Move move) const { return network_->has_in(domains_, move); }
  Bits& word_of(Move move) {
    return domains_[network_->variables[move.var].first_word + move.value / 64];
  }
  void for_each_value(int var, auto visit) const {
    const Var& it = network_->variables[var];
    for (int word = 0; word < it.words(); ++word) {
      for (const int member : Members(domains_[it.first_word + word])) visit(64 * word + member);
    }
  }
  [[nodiscard]] int value_after(int var, int value) const;
  Finding dead_end(Move place);

  [[nodiscard]] int select_unassigned_variable() const;
  [[nodiscard]] std::vector<int> least_constraining_values(int var) const;

  /// With these one or two moves, and the assignments for the rest of its variables.
  [[nodiscard]] bool satisfies(int constraint, Move move, Move second = {}) const;
  /// The arc of a wide constraint's first open variable other than `but`.
  [[nodiscard]] int open_arc(int constraint, int but = nobody) const;
  /// When a constraint is tested for `var`: by the age of its youngest other variable, then by its
  /// arc.
  using Turn = std::pair<int, int>;
  [[nodiscard]] Turn turn_of(int constraint, int var) const;
  bool has_support(const Arc& arc, int value);
  bool revise(int arc);
  void enqueue(int arc);
  void enqueue_all();
  void enqueue_neighbours(int assigned);
  void heed_pick(int turn);
  void ac3();

  class Inquest;
  void add_culprits(std::span<const int> culprits);
  void pass_conflict_up(Move undone);

  std::shared_ptr<const Model> model_;
  const Network* network_;
  Options options_;
  std::vector<int> value_of_;
  std::vector<int> age_;
  std::vector<Bits> domains_;
  std::vector<int> size_;     ///< Of each domain.
  std::vector<int> open_in_;  ///< For each wide constraint, how many of its variables are open.
  std::vector<Decision> decisions_;
  std::vector<Removal> trail_;
  std::vector<int> removed_at_;  ///< By slot, the place on the trail of a value that is gone.
  int wiped_out_ = nobody;
  Memory memory_;

  std::vector<int> queue_;
  std::vector<int> arrivals_;
  std::vector<Revision> revisions_;
  std::vector<std::uint8_t> is_queued_;
  int first_queued_ = 0;
  Step spent_ = 0;  ///< The checks of the latest propagation.
};

}  // namespace backtrack::csp
