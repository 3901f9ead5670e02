// What the engine calls stays out of line: to flatten it into each loop would take a minute to
// compile.
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {

Rules::Rules(std::shared_ptr<const Model> model, Options options)
    : model_(std::move(model)),
      network_(model_->network.get()),
      options_(options),
      value_of_(network_->variables.size(), unassigned),
      age_(value_of_.size()),
      domains_(network_->domains),
      size_(value_of_.size()),
      removed_at_(static_cast<std::size_t>(network_->slots)),
      is_queued_(network_->arcs.size()) {
  for (const Constraint& it : network_->constraints) open_in_.push_back(int(it.scope.size()));
  for (int var = network_->size() - 1; var >= 0; --var) {
    for_each_value(var, [&](int) { ++size_[var]; });
    if (size_[var] == 0) wiped_out_ = var;
  }
  if (options_.backjump) memory_.conflicts.emplace_back();
  if (options_.propagate != Propagate::arc || wiped_out_ != nobody) return;
  enqueue_all();
  ac3();
}

[[gnu::noinline]] Finding Rules::examine() {
  if (memory_.told < std::ssize(trail_)) {
    const Removal& removal = trail_[memory_.told++];
    memory_.untold_checks = spent_ - removal.checks;
    ++memory_.removed;
    return Finding::removal(removal.move);
  }
  memory_.untold_checks = 0;
  if (wiped_out_ != nobody || network_->false_line > 0) return dead_end({wiped_out_, -1});
  if (decisions_.size() < model_->assigned.size()) {
    const Move given = model_->assigned[decisions_.size()];
    return is_legal(given) ? Finding::forced(given, Reason::assigned) : dead_end(given);
  }
  if (std::ssize(decisions_) == network_->size()) {
    if (jumps()) memory_.conflicts.back().has_solution = true;
    return Finding::solution();
  }
  for (int var = 0; options_.propagate == Propagate::arc && var < network_->size(); ++var) {
    if (is_open(var) && size_[var] == 1)
      return Finding::forced({var, value_after(var, -1)}, Reason::naked_single);
  }
  return Finding::branch();
}

Finding Rules::dead_end(Move place) {
  if (jumps() && place.var != nobody) memory_.conflicts.back() = {place.var, blame(place, true)};
  return Finding::cut(Reason::wipeout, place);
}

[[gnu::noinline]] Rules::Choices Rules::branch_on(int var) const {
  if (options_.values == Values::ascending) return {var, size_[var]};
  return {var, size_[var], -1,
          std::make_shared<const std::vector<int>>(least_constraining_values(var))};
}

int Rules::value_after(int var, int value) const {
  do ++value;
  while (!is_left({var, value}));
  return value;
}

[[gnu::noinline]] Candidate Rules::next(Choices& choices) {
  const bool looks_ahead = options_.propagate != Propagate::none;
  if (jumps() && choices.last < 0) {
    memory_.conflicts.back() = {choices.var,
                                looks_ahead ? blame({choices.var, -1}, true) : std::vector<int>()};
  }
  choices.last =
      choices.order ? choices.order->end()[-choices.left] : value_after(choices.var, choices.last);
  --choices.left;
  const Move move{choices.var, choices.last};
  // What propagation has left needs no test.
  if (looks_ahead || violated_arc(move, &memory_.checks) == nobody) return {move};
  if (jumps()) add_culprits(blame(move, true));
  return {move, Reason::conflict};
}

[[gnu::noinline]] void Rules::play(Move move) {
  const bool is_forced = decisions_.size() < model_->assigned.size() ||
                         (options_.propagate == Propagate::arc && size_[move.var] == 1);
  memory_.told = static_cast<int>(trail_.size());
  age_[move.var] = static_cast<int>(decisions_.size());
  decisions_.push_back({move, memory_.told, !is_forced});
  value_of_[move.var] = move.value;
  for (const int constraint : network_->variables[move.var].wide) --open_in_[constraint];
  if (jumps() && !is_forced) memory_.conflicts.emplace_back();
  if (options_.propagate == Propagate::none) return;
  enqueue_neighbours(move.var);
  ac3();
}

[[gnu::noinline]] void Rules::undo(Move move) {
  const Decision decision = decisions_.back();
  for (; std::ssize(trail_) > decision.first_removal; trail_.pop_back()) {
    const Move removed = trail_.back().move;
    word_of(removed) |= bit(removed.value % 64);
    ++size_[removed.var];
  }
  for (const int constraint : network_->variables[move.var].wide) ++open_in_[constraint];
  value_of_[move.var] = unassigned;
  decisions_.pop_back();
  wiped_out_ = nobody;
  memory_.told = decision.first_removal;
  memory_.untold_checks = 0;
  while (!memory_.claimed.empty() && memory_.claimed.back().first > std::ssize(decisions_))
    memory_.claimed.pop_back();
  if (jumps() && decision.is_guess) pass_conflict_up(move);
}

void Rules::follow(const Event& event) {
  memory_.is_steered = true;
  if (options_.propagate != Propagate::none) return;
  if (event.kind == EventKind::remove) {
    memory_.claimed.emplace_back(decisions_.size(), event.move);
    ++memory_.removed;
  } else if (event.kind == EventKind::choose || event.kind == EventKind::reject) {
    static_cast<void>(violated_arc(event.move, &memory_.checks));
  }
}

std::vector<int> Rules::open_variables() const {
  std::vector<int> open;
  for (int var = 0; var < network_->size(); ++var) {
    if (is_open(var)) open.push_back(var);
  }
  return open;
}

std::size_t Rules::Memory::bytes() const {
  std::size_t total = std::span(claimed).size_bytes();
  for (const Conflict& it : conflicts) total += sizeof(it) + std::span(it.culprits).size_bytes();
  return total;
}

bool Rules::operator==(const Rules& other) const {
  const auto state = [](const Rules& it) {
    return std::tie(it.value_of_, it.domains_, it.size_, it.open_in_, it.decisions_, it.trail_,
                    it.wiped_out_, it.memory_);
  };
  return state(*this) == state(other);
}

}  // namespace backtrack::csp
