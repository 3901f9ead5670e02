// Checks the trace of a student's solver, one event at a time. The solver may search in any order,
// but must cover the whole subtree of each node before it leaves: every move is tried, illegal, or
// pruned without losing a solution. docs/reference/traces.md has the rules.
//
// Its memory depends on the size of the instance, and not on the length of the trace.
#pragma once

#include <functional>

#include "core/analysis/check/region.hpp"

namespace backtrack {

enum class FaultKind : std::uint8_t {
  illegal_move,
  missing_undo,
  extra_undo,
  false_solution,
  missed_branch,
  lost_optimum,
  incomplete,
  no_events,
};
/// As in JSON: "illegal-move".
std::string_view name(FaultKind kind);

struct Fault {
  FaultKind kind;
  std::int64_t line = 0;  ///< From 1; 0 if there is no event to blame.
  std::string message;
  std::vector<Move> marks = {};  ///< The moves that it is about.
  /// Set if its move breaks a constraint. The message then begins with the validator's objection.
  std::optional<Move> illegal = {};
  /// The trace has a solution, and this would be no fault in a search for the first one only.
  bool is_only_for_all = false;
};

/// One line of a trace.
struct Claim {
  EventKind kind = EventKind::start;
  std::optional<Move> move = {};
  std::int64_t line = 0;
  std::optional<int> column = {};  ///< For `choose ROW COLUMN DIGIT`; `var` is then the row.
};

class Checker {
 public:
  /// An observer of the checked events, each with its line in the trace.
  using Observer = std::function<void(const Event&, std::int64_t line)>;

  Checker(std::unique_ptr<MoveValidator> validator, Find find, Observer observer = {});

  /// Many solvers place a value, test it and take it back. If set, that passes as a rejected
  /// candidate, and an illegal choice is a fault only once the trace goes on from it.
  bool allows_trial = false;
  /// Writes a move as the trace would, for advice on what to print. The default is "VAR VALUE".
  std::function<std::string(Move)> spelling;

  /// Checks the next line. Returns false at a fault, after which it must not be called again.
  /// Throws `InputError` if a prune takes too long to judge.
  bool take(const Claim& claim);
  /// Judges the end of the trace.
  void finish();

  const std::optional<Fault>& fault() const { return fault_; }
  const Counts& counts() const { return counts_; }
  std::span<const Step> levels() const { return levels_; }
  const MoveValidator& validator() const { return *validator_; }

 private:
  struct Node {
    Move move = {};
    std::int64_t line = 0;
    std::size_t first_forced = 0;
    std::size_t first_exclusion = 0;
    bool repeats = false;  ///< It lies in a part of the tree that has been searched before.
    bool solved = false;
    bool cut = false;
    std::optional<Move> last_tried = {};
  };

  // These handle one kind of line each. Like `take`, they return false at a fault.
  bool take_after_illegal(const Claim& claim);
  bool fail_for_illegal();
  bool object_to(Move illegal, std::string_view addition = {});
  bool choose(Move move);
  bool force(Move move);
  bool unchoose(std::optional<Move> named);
  bool reject(Move move, EventKind kind = EventKind::reject);
  bool cut();
  bool solution();
  bool deepen();
  /// Checks that the whole tree has been covered, and every choice taken back.
  void check_completeness();

  bool is_in_range(Move move);
  bool is_unassigned(Move move);
  bool is_playable(Move move);
  /// Records the move, to learn which variable or group the solver branches on.
  void note_try(Move move);
  /// The legal moves not yet tried, in the variable or group that the solver branches on here.
  std::vector<Move> untried() const;
  /// Whether the solver can drop the region without losing a goal. `what` names the act in the
  /// message: "Pruning this node".
  bool may_give_up(std::string_view what, std::vector<Move> marks = {});
  /// Whether the solver can leave the node without having said that it prunes the rest.
  bool may_leave();
  /// Whether backjumping is allowed, and no solution is left below the node.
  bool may_jump();
  /// Whether the node is cut, is a reported solution, or has no move left to try.
  bool is_covered() const;
  /// `how` says how the node was left: "The search goes back".
  bool fail_for_untried(std::string_view how);

  void exclude(Move move, Exclusion why);
  /// Takes back the current node's forced moves and exclusions.
  void clear_node();
  void pop_node();
  void emit(EventKind kind, Move move = {}, Reason reason = Reason::none);
  bool fail(FaultKind kind, std::string message, std::vector<Move> marks = {});
  /// Whether the search has what it was asked for, so that the rest of the tree does not matter.
  bool is_satisfied() const { return has_goal_ && (optimises_ || find_ == Find::first); }

  std::unique_ptr<MoveValidator> validator_;
  Region region_;
  Find find_;
  bool optimises_;
  Observer observer_;
  std::vector<Node> path_{1};
  std::vector<Claim> forced_;
  std::vector<Move> exclusions_;
  /// An illegal choice, which passes as a rejected candidate if it is taken back at once.
  std::optional<Claim> illegal_;
  std::vector<int> branched_on_;  ///< For each depth, the variable that was last tried there.
  bool branches_on_groups_ = false;
  bool has_goal_;
  /// Where the optimum was first pruned away. That is a fault only if no equally good solution
  /// turns up later.
  std::optional<Fault> loss_;
  std::optional<Fault> fault_;
  std::int64_t line_ = 0;
  Counts counts_;
  std::vector<Step> levels_{1};
};

}  // namespace backtrack
