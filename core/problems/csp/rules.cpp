// The steps of the search. They are `noinline`, because inlining them into each loop of the engine
// would take a minute to compile.
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {

/// What the node is, once its propagation has finished.
inline NodeStatus Rules::status() const {
  if (memory_.reported < domains_.trail_size())
    return NodeStatus::removal(trail()[memory_.reported].move);
  if (wiped_out_ != nobody || network_->false_line > 0)
    return NodeStatus::cut(Reason::wipeout, {wiped_out_, -1});
  if (decisions_.size() < model_->assigned.size()) {
    const Move given = model_->assigned[decisions_.size()];
    return is_legal(given) ? NodeStatus::forced(given, preassigned)
                           : NodeStatus::cut(Reason::wipeout, given);
  }
  if ((cuts_by_best() || is_complete()) && !can_beat_best())
    return cuts_by_best() ? NodeStatus::cut(Reason::bound) : NodeStatus::leaf();
  if (is_complete()) return NodeStatus::solution();
  for (int var = 0; options_.propagate == Propagate::arc && var < network_->size(); ++var) {
    if (is_open(var) && domains_.size(var) == 1)
      return NodeStatus::forced({var, domains_.value_after(var, -1)}, Reason::naked_single);
  }
  return NodeStatus::branch();
}

/// Adds the bookkeeping to `status`: checks, conflict sets and effort.
[[gnu::noinline]] NodeStatus Rules::examine() {
  if (!memory_.is_propagated) finish_propagation();
  const NodeStatus found = status();
  if (found.kind == NodeStatus::Kind::removal) {
    memory_.unreported_checks = checks_ - trail()[memory_.reported++].checks;
    ++memory_.removed;
    return found;
  }
  memory_.unreported_checks = 0;
  if (found.kind == NodeStatus::Kind::solution && optimises()) memory_.best = bound();
  // Any guess may have a part in the objective, so none is jumped over.
  if (jumps() && (found.kind == NodeStatus::Kind::solution ||
                  found.kind == NodeStatus::Kind::leaf || found.reason == Reason::bound))
    memory_.conflicts.back().has_solution = true;
  if (jumps() && found.kind == NodeStatus::Kind::cut && found.move.var != nobody)
    memory_.conflicts.back() = {found.move.var, blame(found.move, true)};
  // Picking a variable may count the degrees, and blaming may go through the whole trail.
  const bool picks = found.kind == NodeStatus::Kind::branch && options_.pick != Pick::first;
  effort_left_ -= network_->size() + (picks ? std::ssize(network_->arcs) / 2 : 0) +
                  (jumps() ? domains_.trail_size() : 0);
  return found;
}

[[gnu::noinline]] Rules::Choices Rules::branch() const {
  return branch_on(scored_variable_ != nobody ? scored_variable_ : select_unassigned_variable());
}

Rules::Choices Rules::branch_on(int var) const {
  if (stage_ != Stage::done) {  // Practice may ask straight after a move, before `examine`.
    Rules propagated = *this;
    propagated.finish_propagation();
    return propagated.branch_on(var);
  }
  Choices choices{.var = var, .left = domains_.size(var)};
  if (options_.propagate == Propagate::none) choices.effort = effort_of_testing(var);
  if (options_.values == Values::ascending) return choices;
  std::vector<int> order;
  for (const auto& [cost, value] : ranked_values(var)) order.push_back(value);
  choices.order = std::make_shared<const std::vector<int>>(std::move(order));
  return choices;
}

[[gnu::noinline]] Candidate Rules::next(Choices& choices) {
  if (!memory_.is_propagated) finish_propagation();
  const bool looks_ahead = options_.propagate != Propagate::none;
  if (jumps() && choices.last < 0) {
    memory_.conflicts.back() = {choices.var,
                                looks_ahead ? blame({choices.var, -1}, true) : std::vector<int>()};
  }
  choices.last = choices.order ? choices.order->end()[-choices.left]
                               : domains_.value_after(choices.var, choices.last);
  --choices.left;
  effort_left_ -= choices.effort;
  const Move move{choices.var, choices.last};
  // A value that has survived propagation is consistent, and needs no test.
  if (looks_ahead || violated_arc(move, &memory_.checks) == nobody) return {move};
  if (jumps()) add_culprits(blame(move, true));
  return {move, Reason::conflict};
}

/// Assigns the variable. Propagation waits for the next `examine`, so that it can run in slices.
[[gnu::noinline]] void Rules::play(Move move) {
  if (!memory_.is_propagated) finish_propagation();
  const bool is_forced = decisions_.size() < model_->assigned.size() ||
                         (options_.propagate == Propagate::arc && domains_.size(move.var) == 1);
  memory_.reported = domains_.trail_size();
  age_[move.var] = static_cast<int>(decisions_.size());
  const std::optional<Value> to_beat =
      options_.narrows_bounds && cuts_by_best() ? memory_.best : std::nullopt;
  PathHash hash = path().after(move);
  if (to_beat) hash = hash.after({static_cast<int>(*to_beat >> 32), static_cast<int>(*to_beat)});
  decisions_.push_back({move, memory_.reported, !is_forced, hash, to_beat});
  if (optimises()) memory_.to_beat.push_back(to_beat);
  value_of_[move.var] = move.value;
  for (const int constraint : network_->variables[move.var].n_ary) --open_in_[constraint];
  if (jumps() && !is_forced) memory_.conflicts.emplace_back();
  forget_scores();
  if (options_.propagate == Propagate::none) return;
  stage_ = Stage::waiting;
  memory_.is_propagated = false;
  memory_.unreported_checks = 0;
}

[[gnu::noinline]] void Rules::undo(Move move) {
  if (!memory_.is_propagated) finish_propagation();  // Its checks must still be counted.
  const Decision decision = decisions_.back();
  retract();
  if (optimises()) memory_.to_beat.pop_back();
  memory_.reported = decision.first_removal;
  memory_.unreported_checks = 0;
  while (!memory_.claimed.empty() && memory_.claimed.back().first > std::ssize(decisions_))
    memory_.claimed.pop_back();
  if (jumps() && decision.is_guess) pass_conflict_up(move);
}

/// Takes back the latest decision and its removals, but leaves the memory alone.
void Rules::retract() {
  undo_propagation();
  const int var = decisions_.back().move.var;
  for (const int constraint : network_->variables[var].n_ary) ++open_in_[constraint];
  value_of_[var] = unassigned;
  decisions_.pop_back();
  stage_ = Stage::done;
  forget_scores();
}

// Setting up, and the optional hooks.

Rules::Rules(std::shared_ptr<const Model> model, Options options)
    : model_(std::move(model)),
      network_(model_->network.get()),
      options_(options),
      value_of_(network_->variables.size(), unassigned),
      age_(value_of_.size()),
      domains_(*network_),
      queue_(network_->arcs.size()) {
  for (const Constraint& it : network_->constraints)
    open_in_.push_back(static_cast<int>(it.scope.size()));
  for (int var = network_->size() - 1; var >= 0; --var) {
    if (domains_.size(var) == 0) wiped_out_ = var;
  }
  if (options_.backjump) memory_.conflicts.emplace_back();
  // A small model finishes its first propagation here, so that its copies need not each repeat it.
  Step slice = brief_effort;
  propagate(slice);
}

std::vector<int> Rules::open_variables() const {
  std::vector<int> open;
  for (int var = 0; var < network_->size(); ++var) {
    if (is_open(var)) open.push_back(var);
  }
  return open;
}

/// Keeps the counts of checks and removals while a student or a trace makes the moves.
void Rules::follow(const Event& event) {
  memory_.is_steered = true;
  if (event.kind == EventKind::solution && beats_best()) memory_.best = bound();
  if (options_.propagate != Propagate::none) return;
  if (event.kind == EventKind::remove) {
    memory_.claimed.emplace_back(decisions_.size(), event.move);
    ++memory_.removed;
  } else if (event.kind == EventKind::choose || event.kind == EventKind::reject) {
    violated_arc(event.move, &memory_.checks);
  }
}

void Rules::recall(const Memory& memory) {
  if (memory.is_propagated) finish_propagation();
  memory_ = memory;
}

std::size_t Rules::Memory::bytes() const {
  std::size_t total = std::span(claimed).size_bytes() + std::span(to_beat).size_bytes();
  for (const Conflict& it : conflicts) total += sizeof(it) + std::span(it.culprits).size_bytes();
  return total;
}

Rules Rules::before_latest() const {
  Rules before = *this;
  before.retract();
  return before;
}

bool Rules::operator==(const Rules& other) const {
  const auto state = [](const Rules& it) {
    return std::tie(it.value_of_, it.domains_, it.open_in_, it.decisions_, it.wiped_out_,
                    it.memory_);
  };
  return state(*this) == state(other);
}

// Working in slices, and seeking quickly.

[[gnu::noinline]] bool Rules::prepare() {
  if (stage_ != Stage::done && !propagate(effort_left_)) return false;
  return !needs_scores() || status().kind != NodeStatus::Kind::branch || prepare_scores();
}

std::optional<NodeStatus> Rules::peek() const {
  return stage_ == Stage::done ? std::optional(status()) : std::nullopt;
}

/// Nearby steps share most of their path, so only the moves that differ are undone and played.
void Rules::go_to(const Rules& initial, std::span<const Move> moves, const Memory& memory) {
  effort_left_ = no_limit;
  if (moves.empty()) {
    *this = initial;
    return;
  }
  // The last move is always played again, so that its propagation is the latest.
  const std::span earlier = moves.first(moves.size() - 1);
  const auto kept = std::ranges::mismatch(earlier, decisions_, {}, {}, &Decision::move).in1;
  while (std::ssize(decisions_) > kept - earlier.begin()) retract();
  for (const Move move : moves.subspan(decisions_.size())) {
    finish_propagation();
    if (optimises()) memory_.best = memory.to_beat[decisions_.size()];
    play(move);
  }
}

bool Rules::has_cached_work() const {
  return !caches_->propagations.is_empty() || !caches_->scores.is_empty();
}

}  // namespace backtrack::csp
