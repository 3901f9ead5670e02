// Testing constraints, and AC-3. Forward checking is AC-3 in which no arc goes back on the queue.
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {

bool Rules::satisfies(int constraint, Move move, Move second) const {
  return holds(network_->constraints[constraint].clauses[0].code, network_->tables, [&](int var) {
    return network_->value_of(var == move.var     ? move
                              : var == second.var ? second
                                                  : Move{var, value_of_[var]});
  });
}

int Rules::open_arc(int constraint, int but) const {
  const Constraint& it = network_->constraints[constraint];
  const auto open =
      std::ranges::find_if(it.scope, [&](int var) { return is_open(var) && var != but; });
  return it.first_arc + static_cast<int>(open - it.scope.begin());
}

Rules::Turn Rules::turn_of(int constraint, int var) const {
  const Constraint& it = network_->constraints[constraint];
  Turn turn;
  for (int arc = it.first_arc; const int member : it.scope) {
    if (member == var) turn.second = arc;
    if (member != var) turn.first = std::max(turn.first, age_[member]);
    ++arc;
  }
  return turn;
}

/// A constraint counts as tested unless one with an earlier turn fails.
int Rules::violated_arc(Move move, Step* checks) const {
  const Var& var = network_->variables[move.var];
  const auto for_each_ready = [&](auto visit) {
    for (const int incoming : var.incoming) {
      const int other = network_->arcs[incoming].var;
      if (!is_open(other)) visit(Turn{age_[other], incoming ^ 1});
    }
    for (const int constraint : var.wide) {
      if (open_in_[constraint] == one_if(is_open(move.var))) visit(turn_of(constraint, move.var));
    }
  };
  Turn first_failure{INT_MAX, nobody};
  for_each_ready([&](Turn turn) {
    const Arc& arc = network_->arcs[turn.second];
    if (turn < first_failure &&
        !(arc.other == nobody ? satisfies(arc.constraint, move)
                              : network_->go_together(arc, move.value, value_of_[arc.other])))
      first_failure = turn;
  });
  if (checks != nullptr)
    for_each_ready([&](Turn turn) { *checks += turn <= first_failure ? 1 : 0; });
  return first_failure.second;
}

bool Rules::is_legal(Move move) const {
  return is_left(move) && (options_.propagate != Propagate::none || violated_arc(move) == nobody);
}

/// The other variable's values count as checked in ascending order, up to the first that will do.
bool Rules::has_support(const Arc& arc, int value) {
  if (arc.other == nobody || !is_open(arc.other)) {
    ++spent_;
    return arc.other == nobody ? satisfies(arc.constraint, {arc.var, value})
                               : network_->go_together(arc, value, value_of_[arc.other]);
  }
  const Bits* supports = network_->supports_of(arc, value);
  for (int word = 0; word < arc.row_words; ++word) {
    const Bits left = domains_[network_->variables[arc.other].first_word + word];
    const Bits found = left & supports[word];
    spent_ += size_of(found == 0 ? left : left & first_bits(lowest(found) + 1));
    if (found != 0) return true;
  }
  return false;
}

bool Rules::revise(int arc) {
  const Arc& it = network_->arcs[arc];
  const int size_before = size_[it.var];
  for_each_value(it.var, [&](int value) {
    if (has_support(it, value)) return;
    const Move move{it.var, value};
    word_of(move) &= ~bit(value % 64);
    --size_[it.var];
    removed_at_[slot(move)] = static_cast<int>(trail_.size());
    trail_.push_back({move, arc, spent_});
  });
  return size_[it.var] < size_before;
}

void Rules::enqueue(int arc) {
  if (is_open(network_->arcs[arc].var) && std::exchange(is_queued_[arc], 1) == 0)
    queue_.push_back(arc);
}

void Rules::enqueue_all() {
  for (const Var& var : network_->variables) {
    for (const int incoming : var.incoming) enqueue(incoming ^ 1);
  }
}

void Rules::enqueue_neighbours(int assigned) {
  queue_.clear();
  const Var& var = network_->variables[assigned];
  for (const int arc : var.incoming) enqueue(arc);
  if (var.wide.empty()) return;
  for (const int constraint : var.wide) {
    if (open_in_[constraint] == 1) enqueue(open_arc(constraint));
  }
  std::ranges::sort(queue_, {},
                    [this](int arc) { return std::pair(network_->arcs[arc].var, arc); });
}

void Rules::heed_pick(int turn) {
  for (const ArcPick& pick : model_->arc_picks) {
    if (pick.turn != turn || !std::ranges::equal(pick.after, decisions_, {}, {}, &Decision::move))
      continue;
    const auto picked = std::find(queue_.begin() + turn, queue_.end(), pick.arc);
    if (picked == queue_.end()) continue;
    while (arrivals_.size() < queue_.size())
      arrivals_.push_back(static_cast<int>(arrivals_.size()));
    const auto place = picked - queue_.begin();
    for (std::vector<int>* row : {&queue_, &arrivals_})
      std::rotate(row->begin() + turn, row->begin() + place, row->begin() + place + 1);
  }
}

void Rules::ac3() {
  const bool requeues = options_.propagate == Propagate::arc;
  spent_ = 0;
  revisions_.clear();
  arrivals_.clear();
  first_queued_ = static_cast<int>(queue_.size());
  for (int turn = 0; turn < std::ssize(queue_) && wiped_out_ == nobody; ++turn) {
    if (requeues) heed_pick(turn);
    const int arc = queue_[turn];
    const int var = network_->arcs[arc].var;
    is_queued_[arc] = 0;
    if (revise(arc) && requeues && size_[var] > 0) {
      for (const int incoming : network_->variables[var].incoming) {
        if (incoming != (arc ^ 1)) enqueue(incoming);
      }
    }
    if (size_[var] == 0) wiped_out_ = var;
    revisions_.push_back({static_cast<int>(trail_.size()), static_cast<int>(queue_.size())});
  }
  for (const int arc : std::span(queue_).subspan(revisions_.size())) is_queued_[arc] = 0;
  memory_.checks += spent_;
  memory_.untold_checks = spent_;
}

}  // namespace backtrack::csp
