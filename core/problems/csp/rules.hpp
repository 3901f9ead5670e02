// Constraint satisfaction, as in the AI textbooks: assign a variable, propagate, and on a dead end
// go back. A move is (variable, the place of a value in its domain).
//
// `examine` first propagates the latest move to the end, and leaves each removal on a trail with
// the arc that made it. It then tells of them one by one, so a picture shows the trail only as far
// as `told`.
//
// In a large model one propagation, or one ordering, can take seconds. So `prepare` does that work
// a slice at a time, and its results are cached for replays.
#pragma once

#include "core/problems/csp/cache.hpp"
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
  PathHash path = {};  ///< Of the decisions up to this one.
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

/// The turns of one propagation by AC-3. Of a very long one, only the first.
struct ArcStory {
  std::vector<int> queue;     ///< Every arc that joined it.
  std::vector<int> arrivals;  ///< The places that they would have, had the user picked none.
  std::vector<Revision> revisions;
  int first_queued = 0;
  bool ends_in_wipeout = false;

  [[nodiscard]] int arrival(int place) const {
    return place < std::ssize(arrivals) ? arrivals[place] : place;
  }
};
/// The most turns that are told of between two removals.
inline constexpr int most_quiet_turns = 2'000;

/// Why a node has failed so far.
struct Conflict {
  int var = nobody;                ///< Whose values run out.
  std::vector<int> culprits = {};  ///< The conflict set: guessed variables, oldest first.
  bool has_solution = false;       ///< Then no guess above it is innocent.
  std::vector<Move> passed = {};   ///< The innocent guesses that the jump has undone.
  bool operator==(const Conflict&) const = default;
};

inline constexpr Reason preassigned = own_reason(0);

class Rules {
 public:
  static constexpr std::array reasons{ReasonEntry{preassigned, EventKind::forced, "assigned",
                                                  "assigned", "ASSIGNED BEFORE THE SEARCH"}};

  struct Choices {
    int var = 0;
    int left = 0;                                        ///< How many values are still to try.
    int last = -1;                                       ///< The latest one that was.
    int effort = 0;                                      ///< Of trying one.
    std::shared_ptr<const std::vector<int>> order = {};  ///< Null if they ascend.
    [[nodiscard]] bool empty() const { return left == 0; }
  };

  struct Memory {
    Step checks = 0;
    Step untold_checks = 0;
    Step removed = 0;
    int told = 0;
    bool is_propagated = false;            ///< Whether `checks` has those of the latest move.
    std::vector<Conflict> conflicts = {};  ///< With backjumping, for each node of the path.
    Conflict failure = {};                 ///< Of the node that was left last.
    bool is_jumping = false;
    bool is_steered = false;  ///< Somebody else makes the moves, so nothing jumps.
    /// Their own removals, each with the number of decisions that stood.
    std::vector<std::pair<int, Move>> claimed = {};

    [[nodiscard]] std::size_t bytes() const;
    bool operator==(const Memory&) const = default;
  };

  using Rank = std::pair<int, int>;

  Rules(std::shared_ptr<const Model> model, Options options);

  // The search: rules.cpp.
  NodeStatus examine();
  [[nodiscard]] Choices branch() const;
  [[nodiscard]] Choices branch_on(int var) const;
  Candidate next(Choices& choices);
  void play(Move move);
  void undo(Move move);
  void follow(const Event& event);
  [[nodiscard]] bool is_jumping() const { return memory_.is_jumping; }
  [[nodiscard]] std::vector<int> open_variables() const;
  /// As they were before the latest decision.
  [[nodiscard]] Rules before_latest() const;

  void limit_effort(Step effort) { effort_left_ = effort; }
  [[nodiscard]] bool has_effort_left() const { return effort_left_ > 0; }
  bool prepare();
  /// What `examine` would find, if that is known without any work.
  [[nodiscard]] std::optional<NodeStatus> peek() const;
  void go_to(const Rules& initial, std::span<const Move> moves);
  [[nodiscard]] bool has_cached_work() const;

  // Consistency: propagation.cpp.
  /// The arc on which the move clashes with the oldest assignments, or `nobody`.
  [[nodiscard]] int violated_arc(Move move, Step* checks = nullptr) const;
  /// Whether the value is left, and clashes with no assignment.
  [[nodiscard]] bool is_legal(Move move) const;
  /// Of the latest propagation. The search does not keep it, so it is made by propagating again.
  [[nodiscard]] std::shared_ptr<const ArcStory> story() const;

  // Ordering: heuristics.cpp. Their tests are not counted as checks.
  [[nodiscard]] int remaining_values(int var) const;
  /// Its constraints that have another open variable.
  [[nodiscard]] int degree(int var) const;
  /// The open variables in the order of the pick, each after its values left and minus its degree.
  [[nodiscard]] std::vector<std::pair<Rank, int>> ranked_variables() const;
  /// Its values in the order to try, each after how many values of open variables it would rule
  /// out.
  [[nodiscard]] std::vector<std::pair<int, int>> ranked_values(int var) const;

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

  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const Network& network() const { return *network_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] Find find() const { return options_.find; }
  [[nodiscard]] const Memory& memory() const { return memory_; }
  void recall(const Memory& memory);
  bool operator==(const Rules& other) const;

 private:
  struct Propagation {
    std::vector<Removal> removals;
    Step checks = 0;
    int wiped_out = nobody;
  };
  /// A number for each variable, or for each value of one, as far as they are worked out.
  struct Scores {
    std::vector<int> each = {};
    Step effort = 0;
  };
  struct Caches {
    Cache<Propagation> propagations;
    Cache<std::vector<int>> scores;
    Cache<ArcStory> stories;
  };
  enum class Stage : std::uint8_t { waiting, under_way, done };

  [[nodiscard]] PathHash path() const {
    return decisions_.empty() ? PathHash() : decisions_.back().path;
  }
  [[nodiscard]] int first_removal() const {
    return decisions_.empty() ? 0 : decisions_.back().first_removal;
  }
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
  [[nodiscard]] NodeStatus look() const;
  /// Takes back the latest decision, and leaves the memory alone.
  void retract();

  [[nodiscard]] bool scores_variables() const {
    return options_.pick == Pick::fewest && options_.propagate == Propagate::none;
  }
  [[nodiscard]] bool needs_scores() const {
    return scores_variables() || options_.values != Values::ascending;
  }
  /// Goes on with the values left of each variable, or, given one, with what each of its values
  /// would rule out. Returns false if `effort_left` runs out first.
  bool score(int var, Scores& scores, Step& effort_left) const;
  [[nodiscard]] std::vector<int> all_scores(int var) const;
  bool prepare_scores();
  void forget_scores();
  [[nodiscard]] int select_unassigned_variable() const;
  [[nodiscard]] int ruled_out_by(Move move, Step& effort) const;
  /// Of one call of `violated_arc`.
  [[nodiscard]] int effort_of_testing(int var) const;

  /// With these one or two moves, and the assignments for the rest of its variables.
  [[nodiscard]] bool satisfies(int constraint, Move move, Move second = {}) const;
  /// The arc of a wide constraint's first open variable other than `but`.
  [[nodiscard]] int open_arc(int constraint, int but = nobody) const;
  /// When a constraint is tested for `var`: by the age of its youngest other variable, then by its
  /// arc.
  using Turn = std::pair<int, int>;
  [[nodiscard]] Turn turn_of(int constraint, int var) const;
  bool has_support(const Arc& arc, int value);
  bool is_soon_supported(int arc);
  void remove(Removal removal);
  /// Gives back the values that the latest propagation has removed, and empties the queue.
  void unpropagate();
  void revise_against(int arc, int others_value);
  void revise(int arc);
  void enqueue(int arc);
  void empty_queue();
  void enqueue_first_arcs();
  void heed_pick(std::vector<int>* arrivals);
  [[nodiscard]] bool has_turns() const {
    return head_ < std::ssize(queue_) && wiped_out_ == nobody;
  }
  void take_turn(std::vector<int>* arrivals = nullptr);
  bool recall_propagation();
  /// Goes on with the latest propagation. Returns false if `effort_left` runs out first.
  bool propagate(Step& effort_left);
  void finish_propagation();

  class ConflictAnalysis;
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

  // The latest propagation.
  Stage stage_ = Stage::waiting;
  std::vector<int> queue_;
  int head_ = 0;  ///< The place in the queue of the next arc.
  Step turn_ = 0;
  std::vector<std::uint8_t> is_queued_;
  Step spent_ = 0;  ///< Its checks.
  Step effort_ = 0;

  // What `prepare` has worked out for the next guess.
  Scores variable_scores_;
  Scores value_scores_;
  int scored_variable_ = nobody;

  Step effort_left_ = no_limit;
  std::shared_ptr<Caches> caches_ = std::make_shared<Caches>();
};

}  // namespace backtrack::csp
