// Judges a trace of somebody else's search, an event at a time, in memory that depends on the
// instance and not on the trace. It holds the search to no order, only to this: each node that it
// leaves must have accounted for everything below it. docs/practice.md has the rules.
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
};

/// One line of a trace.
struct Claim {
  EventKind kind = EventKind::start;
  std::optional<Move> move = {};
  std::int64_t line = 0;
  std::optional<int> column = {};  ///< Then the move's `var` is a row: `choose ROW COLUMN DIGIT`.
};

class Checker {
 public:
  /// Is given each event that can be shown on the validator's stage, with its line.
  using Witness = std::function<void(const Event&, std::int64_t line)>;

  Checker(std::unique_ptr<MoveValidator> validator, Find find, Witness witness = {});

  /// Many solvers place a value, test it and take it back. If set, that passes as a rejected
  /// candidate, and an illegal choice is a fault only once the trace goes on from it.
  bool allows_trial = false;
  /// How the trace would write a move, for advice on what to print. Unless set, it is "VAR VALUE".
  std::function<std::string(Move)> spelling;

  /// Returns false at a fault, after which it must not be called again. Throws `InputError` if a
  /// prune cannot be judged in reasonable time.
  bool take(const Claim& claim);
  /// Judges the end of the trace.
  void finish();

  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
  [[nodiscard]] const Counts& counts() const { return counts_; }
  [[nodiscard]] std::span<const Step> levels() const { return levels_; }
  [[nodiscard]] const MoveValidator& validator() const { return *validator_; }

 private:
  struct Node {
    Move move = {};
    std::int64_t line = 0;
    std::size_t first_forced = 0;
    std::size_t first_ban = 0;
    bool repeats = false;  ///< It lies in a part of the tree that was searched before.
    bool solved = false;
    bool cut = false;
    std::optional<Move> last_tried = {};
  };

  bool take_after_illegal(const Claim& claim);
  bool fail_for_illegal();
  bool choose(Move move);
  bool force(Move move);
  bool unchoose(std::optional<Move> named);
  bool reject(Move move, EventKind kind = EventKind::reject);
  bool cut();
  bool solution();
  bool deepen();

  bool is_in_range(Move move);
  bool is_unassigned(Move move);
  bool is_playable(Move move);
  /// Notes that the node has tried the move, and so what it branches on.
  void note_try(Move move);
  /// The legal moves not yet tried, of the variable or line that the solver branches on here.
  [[nodiscard]] std::vector<Move> untried() const;
  /// The solver says that it gives up the region, described as `what`. Does that lose anything?
  bool may_give_up(std::string_view what, std::vector<Move> marks = {});
  /// The solver leaves the node without a word on what is left in it.
  bool may_leave();
  bool may_jump();
  [[nodiscard]] bool is_accounted_for() const;
  /// `how` is the way in which the node was left: "The search goes back".
  bool fail_for_untried(std::string_view how);

  void ban(Move move, Ban why);
  void clear_node();
  void pop_node();
  void emit(EventKind kind, Move move = {}, Reason reason = Reason::none);
  bool fail(FaultKind kind, std::string message, std::vector<Move> marks = {});
  /// Whether the search has what it was asked for, so that the rest of the tree does not matter.
  [[nodiscard]] bool is_satisfied() const {
    return has_goal_ && (optimises_ || find_ == Find::first);
  }

  std::unique_ptr<MoveValidator> validator_;
  Region region_;
  Find find_;
  bool optimises_;
  Witness witness_;
  std::vector<Node> path_{1};
  std::vector<Claim> forced_;
  std::vector<Move> bans_;
  /// An illegal choice, which passes as a rejected candidate if it is taken back at once.
  std::optional<Claim> illegal_;
  std::vector<int> branched_on_;  ///< For each depth, the variable that was last tried there.
  bool branches_on_lines_ = false;
  bool has_goal_;
  /// Where the optimum was first given up. It is a fault only if no equal one turns up later.
  std::optional<Fault> loss_;
  std::optional<Fault> fault_;
  std::int64_t line_ = 0;
  Counts counts_;
  std::vector<Step> levels_{1};
};

}  // namespace backtrack
