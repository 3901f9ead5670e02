#include "core/analysis/check/checker.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

std::string_view name(FaultKind kind) {
  constexpr std::array names{"illegal-move",  "missing-undo", "extra-undo", "false-solution",
                             "missed-branch", "lost-optimum", "incomplete", "no-events"};
  return names.at(static_cast<std::size_t>(kind));
}

Checker::Checker(std::unique_ptr<MoveValidator> validator, Find find, Observer observer)
    : validator_(std::move(validator)),
      region_(*validator_),
      find_(find),
      optimises_(validator_->optimum().has_value()),
      observer_(std::move(observer)),
      has_goal_(validator_->accepts_partial() && validator_->is_optimal()) {}

bool Checker::take(const Claim& claim) {
  line_ = claim.line;
  if (illegal_) return take_after_illegal(claim);
  switch (claim.kind) {
    case EventKind::choose: return choose(claim.move.value());
    case EventKind::forced: return force(claim.move.value());
    case EventKind::unchoose: return unchoose(claim.move);
    case EventKind::reject:
      // Rejecting the move that was just chosen means cutting its node.
      return path_.size() > 1 && claim.move == path_.back().move ? cut()
                                                                 : reject(claim.move.value());
    case EventKind::remove: return reject(claim.move.value(), EventKind::remove);
    case EventKind::cut: return cut();
    case EventKind::solution: return solution();
    case EventKind::deepen: return deepen();
    default: break;
  }
  return true;
}

bool Checker::take_after_illegal(const Claim& claim) {
  // The solver may propagate an illegal move, as long as it then takes the move back.
  if (claim.kind == EventKind::forced || claim.kind == EventKind::remove ||
      prunes.contains(claim.kind))
    return true;
  if (claim.kind != EventKind::unchoose || (claim.move && claim.move != illegal_->move))
    return fail_for_illegal();
  line_ = illegal_->line;
  return reject(std::exchange(illegal_, std::nullopt)->move.value());
}

bool Checker::fail_for_illegal() {
  line_ = illegal_->line;
  return object_to(illegal_->move.value(), " Yet the move is not taken back.");
}

bool Checker::object_to(Move illegal, std::string_view addition) {
  fault_ = {FaultKind::illegal_move,
            line_,
            validator_->objection(illegal).append(addition),
            {illegal},
            illegal};
  return false;
}

bool Checker::choose(Move move) {
  if (!is_in_range(move) || !is_unassigned(move)) return false;
  if (allows_trial && !validator_->is_legal(move)) {
    illegal_ = {EventKind::choose, move, line_};
    return true;
  }
  if (!is_playable(move)) return false;
  note_try(move);
  const bool repeats = path_.back().repeats || region_.exclusion_of(move) == Exclusion::explored;
  region_.play(move);
  path_.push_back({move, line_, forced_.size(), exclusions_.size(), repeats});
  levels_.resize(std::max(levels_.size(), path_.size()));
  ++levels_[path_.size() - 1];
  emit(EventKind::choose, move);
  return true;
}

bool Checker::force(Move move) {
  if (!is_playable(move)) return false;
  // Forcing a move prunes every assignment without it, so those must have no goal.
  const Exclusion before = region_.exclusion_of(move);
  region_.set_exclusion(move, Exclusion::pruned);
  const bool sound = region_.is_trivially_empty(move.var) ||
                     may_give_up(fmt::format("Forcing {}", validator_->move_name(move)), {move});
  region_.set_exclusion(move, before);
  if (!sound) return false;
  region_.play(move);
  forced_.push_back({EventKind::forced, move, line_});
  path_.back().last_tried.reset();
  emit(EventKind::forced, move, Reason::naked_single);
  return true;
}

bool Checker::unchoose(std::optional<Move> named) {
  if (path_.size() == 1)
    return fail(FaultKind::extra_undo, "There is no choice left to take back.");
  const Node node = path_.back();
  if (named && *named != node.move) {
    return fail(FaultKind::missing_undo,
                fmt::format("The latest choice, {} on line {}, has to be taken back first.",
                            validator_->move_name(node.move), node.line),
                {node.move});
  }
  if (!may_leave()) return false;
  pop_node();
  emit(EventKind::unchoose, node.move);
  return true;
}

bool Checker::reject(Move move, EventKind kind) {
  if (!is_in_range(move)) return false;
  const bool given = std::ranges::count(validator_->layout.givens, move.var, &Move::var) > 0;
  if (given) return true;  // A given has no candidates, so this does not count.
  if (!is_unassigned(move)) return false;
  if (kind == EventKind::reject) note_try(move);
  const bool legal = validator_->is_legal(move);
  if (legal && region_.exclusion_of(move) == Exclusion::none) {
    // A move may be skipped for a symmetric one that comes later. If it has a solution, it stays in
    // the region until that one has been explored.
    const bool has_symmetric_move = !optimises_ && !validator_->symmetric_moves(move).empty();
    region_.play(move);
    const bool sound =
        has_symmetric_move
            ? validator_->contains_goal(region_) == false
            : may_give_up(fmt::format("Pruning {}", validator_->move_name(move)), {move});
    region_.undo(move);
    if (fault_) return false;
    if (sound) exclude(move, Exclusion::pruned);
  }
  emit(kind, move,
       kind == EventKind::remove ? Reason::unsupported
       : legal                   ? Reason::claimed
                                 : validator_->why_illegal());
  return true;
}

bool Checker::cut() {
  if (!is_covered() && !may_give_up("Pruning this node")) return false;
  path_.back().cut = true;
  emit(EventKind::cut, {}, optimises_ ? Reason::bound : Reason::wipeout);
  return true;
}

bool Checker::solution() {
  if (region_.open_count() > 0 && !validator_->accepts_partial()) {
    std::vector<Move> open;
    for (int var = 0; var < validator_->layout.variables; ++var) {
      if (!region_.value_of(var)) open.push_back({var, -1});
    }
    return fail(FaultKind::false_solution,
                fmt::format("This is no solution: {} still to be given a value.",
                            count_of(region_.open_count(), "variable is", "variables are")),
                std::move(open));
  }
  if (!optimises_ && find_ == Find::all && (path_.back().solved || path_.back().repeats))
    return fail(FaultKind::false_solution, "This solution has been reported before.");
  path_.back().solved = true;
  has_goal_ = has_goal_ || validator_->is_optimal();
  emit(EventKind::solution);
  return true;
}

bool Checker::deepen() {
  if (path_.size() > 1)
    return fail(FaultKind::missing_undo, "The search starts again while choices still stand.");
  clear_node();
  path_.back() = {};
  emit(EventKind::deepen);
  return true;
}

void Checker::finish() {
  if (!fault_ && illegal_) fail_for_illegal();
  if (fault_) return;
  // An empty trace is right only if some variable has no legal value from the start.
  if (counts_.steps() == 0 && (optimises_ || region_.open_count() == 0 || !is_covered())) {
    fail(FaultKind::no_events, "The trace has no events. They look like: choose 0 1");
    return;
  }
  if (find_ == Find::first && has_goal_) return;
  check_completeness();
  if (fault_) fault_->is_only_for_all = has_goal_ && !optimises_;
}

void Checker::check_completeness() {
  if (region_.open_count() == 0 && !is_covered() && validator_->is_optimal()) {
    fail_for_untried("The trace ends");
    return;
  }
  if (const auto standing = std::ssize(path_) - 1; standing > 0) {
    const Move latest = path_.back().move;
    while (path_.size() > 1 && is_covered()) pop_node();
    const bool lacks_only_undo = path_.size() == 1 && is_covered();
    fail(lacks_only_undo ? FaultKind::missing_undo : FaultKind::incomplete,
         fmt::format("The trace ends with {} not taken back{}.", count_of(standing, "choice"),
                     lacks_only_undo ? "" : ", before the search is over"),
         {latest});
  } else if (optimises_ && !has_goal_) {
    may_leave();
    const std::string never =
        fmt::format("The trace ends without reaching the optimum, {}.", *validator_->optimum());
    fault_ = loss_.value_or(Fault{FaultKind::lost_optimum, line_, never});
  } else if (!is_covered() && !validator_->is_bounded(region_) && !may_jump()) {
    fail_for_untried("The trace ends");
  }
}

bool Checker::is_in_range(Move move) {
  return region_.contains(move) ||
         fail(FaultKind::illegal_move, fmt::format("There is no move {} {}: {}.", move.var,
                                                   move.value, validator_->layout.numbering));
}

bool Checker::is_unassigned(Move move) {
  const std::optional<int> value = region_.value_of(move.var);
  if (!value) return true;
  const Move standing{move.var, *value};
  const std::string what = validator_->move_name(standing);
  const auto node = std::ranges::find(path_, standing, &Node::move);
  const auto forced = std::ranges::find(forced_, standing, &Claim::move);
  if (node == path_.end() && forced == forced_.end())
    return fail(FaultKind::illegal_move, fmt::format("{} is given, and cannot change.", what),
                {move});
  return fail(
      FaultKind::missing_undo,
      fmt::format("The move {} of line {} was never taken back, yet this line tries {}.", what,
                  node != path_.end() ? node->line : forced->line, validator_->move_name(move)),
      {standing});
}

bool Checker::is_playable(Move move) {
  if (!is_in_range(move) || !is_unassigned(move)) return false;
  if (validator_->is_legal(move)) return true;
  // Let the observer show the illegal move as a conflict.
  if (observer_ && !allows_trial)
    observer_({EventKind::reject, validator_->why_illegal(), 0, move}, line_);
  return object_to(move);
}

void Checker::note_try(Move move) {
  const std::optional<Move> before = std::exchange(path_.back().last_tried, move);
  branches_on_groups_ |= before && before->var != move.var && before->value == move.value;
  branched_on_.resize(std::max(branched_on_.size(), path_.size()), -1);
  branched_on_[path_.size() - 1] = move.var;
}

std::vector<Move> Checker::untried() const {
  const std::optional<Move> tried = path_.back().last_tried;
  if (branches_on_groups_ || region_.open_count() == 0) return region_.fewest_moves(tried);
  // If this node has tried nothing, assume the variable that was last tried at this depth.
  int var = tried                                 ? tried->var
            : path_.size() <= branched_on_.size() ? branched_on_[path_.size() - 1]
                                                  : -1;
  for (int next = 0; var < 0 || region_.value_of(var); ++next) var = next;
  // No group has a move with the value -1, so only the variable is considered.
  return region_.fewest_moves(Move{var, -1});
}

bool Checker::may_give_up(std::string_view what, std::vector<Move> marks) {
  if (is_satisfied() || loss_) return true;
  const std::optional<bool> contains_goal = validator_->contains_goal(region_);
  if (contains_goal == false) return true;
  if (optimises_) {
    loss_ = {FaultKind::lost_optimum, line_,
             fmt::format("{} loses the optimum, {}.", what, *validator_->optimum()),
             std::move(marks)};
    return true;
  }
  if (!contains_goal)
    refuse("line {}: it would take too long to tell whether this loses a solution", line_);
  return fail(FaultKind::missed_branch, fmt::format("{} loses a solution.", what),
              std::move(marks));
}

bool Checker::is_covered() const {
  const Node& node = path_.back();
  if (node.cut) return true;
  if (region_.open_count() == 0) return node.solved || is_satisfied();
  return region_.is_trivially_empty(node.last_tried ? node.last_tried->var : -1);
}

bool Checker::fail_for_untried(std::string_view how) {
  std::vector<Move> left = untried();
  if (left.empty()) {
    return fail(
        FaultKind::missed_branch,
        fmt::format("{}, but these moves are a solution, and no 'solution' line reports it.", how));
  }
  const Move move = left.front();
  return fail(
      FaultKind::missed_branch,
      fmt::format(
          "{}, but {} is legal and was never tried. If that is on purpose, print 'prune {}'.", how,
          validator_->move_name(move),
          spelling ? spelling(move) : fmt::format("{} {}", move.var, move.value)),
      std::move(left));
}

bool Checker::may_jump() {
  return validator_->layout.allows_jumps && validator_->contains_goal(region_) == false;
}

bool Checker::may_leave() {
  if (is_satisfied() || loss_ || is_covered()) return true;
  // Branch and bound may leave a node silently. Any other search must print its prunes.
  if (!optimises_) return may_jump() || fail_for_untried("The search goes back");
  const bool is_at_optimum = validator_->accepts_partial() && validator_->is_optimal();
  return may_give_up(is_at_optimum      ? "Going back with no 'solution' line"
                     : path_.size() > 1 ? "Going back here"
                                        : "Ending here");
}

void Checker::exclude(Move move, Exclusion why) {
  if (region_.exclusion_of(move) != Exclusion::none) return;
  region_.set_exclusion(move, why);
  exclusions_.push_back(move);
}

void Checker::clear_node() {
  for (; forced_.size() > path_.back().first_forced; forced_.pop_back())
    region_.undo(forced_.back().move.value());
  for (; exclusions_.size() > path_.back().first_exclusion; exclusions_.pop_back())
    region_.set_exclusion(exclusions_.back(), Exclusion::none);
}

void Checker::pop_node() {
  const Move move = path_.back().move;
  clear_node();
  region_.undo(move);
  path_.pop_back();
  path_.back().last_tried = move;
  exclude(move, Exclusion::explored);
  for (const Move symmetric : validator_->symmetric_moves(move))
    exclude(symmetric, Exclusion::pruned);
}

void Checker::emit(EventKind kind, Move move, Reason reason) {
  counts_.add(kind, reason);
  if (observer_) observer_({kind, reason, static_cast<int>(path_.size()) - 1, move}, line_);
}

bool Checker::fail(FaultKind kind, std::string message, std::vector<Move> marks) {
  fault_ = {kind, line_, std::move(message), std::move(marks)};
  fault_->is_only_for_all = kind == FaultKind::missed_branch && has_goal_ && !optimises_;
  return false;
}

}  // namespace backtrack
