// Inference by AC-3: take an arc (X, Y) off the queue, and remove the values of X that have no
// support in Y. If X shrinks, queue each arc (Z, X). Forward checking is the same, except that no
// arc is queued again.
//
// A check is one test of one constraint on one tuple. The code tests 64 values at a time, but
// counts the checks that the textbook's loops would make.
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {
namespace {

/// The effort of taking an arc off the queue, or of removing a value.
constexpr int small_effort = 10;

}  // namespace

/// Starts or continues the latest propagation. Returns false if `effort_left` runs out first.
bool Rules::propagate(Step& effort_left) {
  if (stage_ == Stage::done) return true;
  if (!caches_->propagations.is_empty() && load_cached_propagation()) {
    effort_left -= Step{small_effort} * (domains_.trail_size() - first_removal());
    return true;
  }
  if (stage_ == Stage::waiting) enqueue_first_arcs();
  for (Step before = effort_; has_arcs_to_revise(); before = effort_) {
    if (effort_left <= 0) return false;
    revise_next_arc();
    effort_left -= effort_ - before;
    queue_.trim_history();
  }
  queue_.clear();
  stage_ = Stage::done;
  if (Cache<Propagation>::is_worth_keeping(effort_)) cache_propagation();
  return true;
}

/// Propagates to the end, and adds its checks to the total.
void Rules::finish_propagation() {
  Step unlimited = no_limit;
  propagate(unlimited);
  if (std::exchange(memory_.is_propagated, true)) return;
  memory_.checks += checks_;
  memory_.unreported_checks = checks_;
}

void Rules::undo_propagation() {
  domains_.restore(first_removal());
  wiped_out_ = nobody;
  queue_.clear();
}

/// At the root, AC-3 starts with every binary arc. After an assignment it starts with the arcs into
/// that variable, and those of n-ary constraints that have one open variable left. With
/// bounds, every n-ary arc counts.
void Rules::enqueue_first_arcs() {
  stage_ = Stage::under_way;
  checks_ = effort_ = turn_ = 0;
  if (decisions_.empty()) {
    if (options_.propagate != Propagate::arc || wiped_out_ != nobody) return;
    for (const Var& var : network_->variables) {
      for (const int incoming : var.incoming) enqueue(incoming ^ 1);
    }
    for (const Arc& arc : network_->arcs) {
      if (options_.narrows_bounds && arc.other == nobody && !network_->is_goal(arc.constraint))
        enqueue(static_cast<int>(&arc - network_->arcs.data()));
    }
    return;
  }
  const Var& var = network_->variables[decisions_.back().move.var];
  for (const int arc : var.incoming) enqueue(arc);
  enqueue_goal(decisions_.back().move.var, nobody);
  if (var.n_ary.empty()) return;
  for (const int constraint : var.n_ary) {
    if (open_in_[constraint] == 1 || options_.narrows_bounds) enqueue_n_ary(constraint, nobody);
  }
  queue_.sort_by([this](int arc) { return std::pair(network_->arcs[arc].var, arc); });
}

inline void Rules::enqueue(int arc) {
  if (is_open(network_->arcs[arc].var)) queue_.push(arc);
}

/// One turn of AC-3's loop.
void Rules::revise_next_arc(std::vector<int>* arrivals) {
  const bool requeues = options_.propagate == Propagate::arc;
  if (requeues) apply_user_pick(arrivals);
  ++turn_;
  const int arc = queue_.pop();
  const int var = network_->arcs[arc].var;
  const int size_before = domains_.size(var);
  const bool watches_ends = requeues && options_.narrows_bounds;
  const Interval ends_before = watches_ends ? ends_of(var) : Interval::of(0, 0);
  revise(arc);
  if (domains_.size(var) == 0) wiped_out_ = var;
  if (!requeues || domains_.size(var) == 0 || domains_.size(var) == size_before) return;
  for (const int incoming : network_->variables[var].incoming) {
    if (incoming != (arc ^ 1)) enqueue(incoming);
  }
  effort_ += std::ssize(network_->variables[var].incoming);
  if (!watches_ends || ends_of(var) == ends_before) return;
  for (const int constraint : network_->variables[var].n_ary) enqueue_n_ary(constraint, var);
  enqueue_goal(var, var);
}

/// REVISE: removes the values of the arc's variable that have no support.
inline void Rules::revise(int arc) {
  const Arc& it = network_->arcs[arc];
  effort_ += small_effort + 2 * network_->variables[it.var].words();
  if (it.other != nobody && !is_open(it.other)) return revise_against(arc, value_of_[it.other]);
  if (it.other != nobody && domains_.size(it.var) >= 16 && first_values_support_all(arc)) return;
  if (it.other == nobody && options_.narrows_bounds) {
    // If no value could beat the best, the bound cuts the node, which says more than a wipeout.
    if (network_->is_goal(it.constraint))
      return can_hold(it.constraint, it.var, ends_of(it.var)) ? narrow_bounds(arc) : void();
    narrow_bounds(arc);
    // Neighbouring items of an array need not be alike, so each value is tested as an index.
    if (open_in_[it.constraint] > 1 && !network_->constraints[it.constraint].has_index) return;
  }
  domains_.for_each_value(it.var, [&](int value) {
    if (!has_support(it, value)) remove({{it.var, value}, arc, checks_});
  });
}

/// Whether some value of the other variable is compatible with this one. Those values count as
/// checked in ascending order, up to the first that is.
inline bool Rules::has_support(const Arc& arc, int value) {
  if (arc.other == nobody) {
    ++checks_;
    effort_ += std::ssize(network_->constraints[arc.constraint].clauses[0].code);
    return is_possible(arc.constraint, {arc.var, value});
  }
  const Bits* supports = network_->supports_of(arc, value);
  for (int word = 0; word < arc.row_words; ++word) {
    const Bits left = domains_.word(network_->variables[arc.other], word);
    const Bits found = left & supports[word];
    checks_ += size_of(found == 0 ? left : left & first_bits(lowest(found) + 1));
    effort_ += 2;
    if (found != 0) return true;
  }
  return false;
}

inline void Rules::remove(Removal removal) {
  domains_.remove(removal);
  effort_ += small_effort;
}

// Testing a move against the assignment.

bool Rules::is_legal(Move move) const {
  return domains_.contains(move) &&
         (options_.propagate != Propagate::none || violated_arc(move) == nobody);
}

/// It finds the failure that is first in test order, and counts all tests up to that one.
int Rules::violated_arc(Move move, Step* checks) const {
  const Var& var = network_->variables[move.var];
  const auto for_each_testable = [&](auto visit) {
    for (const int incoming : var.incoming) {
      const int other = network_->arcs[incoming].var;
      if (!is_open(other)) visit(TestOrder{age_[other], incoming ^ 1});
    }
    for (const int constraint : var.n_ary) {
      if (options_.narrows_bounds || open_in_[constraint] == one_if(is_open(move.var)))
        visit(test_order(constraint, move.var));
    }
  };
  TestOrder first_failure{INT_MAX, nobody};
  for_each_testable([&](TestOrder order) {
    const Arc& arc = network_->arcs[order.second];
    if (order < first_failure &&
        !(arc.other == nobody ? is_possible(arc.constraint, move)
                              : network_->are_compatible(arc, move.value, value_of_[arc.other])))
      first_failure = order;
  });
  if (checks != nullptr)
    for_each_testable([&](TestOrder order) { *checks += order <= first_failure ? 1 : 0; });
  return first_failure.second;
}

Rules::TestOrder Rules::test_order(int constraint, int var) const {
  const Constraint& it = network_->constraints[constraint];
  TestOrder order;
  for (int arc = it.first_arc; const int member : it.scope) {
    if (member == var) order.second = arc;
    if (member != var && !is_open(member)) order.first = std::max(order.first, age_[member]);
    ++arc;
  }
  return order;
}

/// Whether an n-ary constraint holds with these one or two moves, and the current assignment for
/// its other variables.
bool Rules::satisfies(int constraint, Move move, Move second) const {
  return holds(network_->constraints[constraint].clauses[0].code, network_->tables, [&](int var) {
    return network_->value_of(var == move.var     ? move
                              : var == second.var ? second
                                                  : Move{var, value_of_[var]});
  });
}

/// The arc of an n-ary constraint's first open variable other than `but`.
int Rules::open_arc(int constraint, int but) const {
  const Constraint& it = network_->constraints[constraint];
  const auto open =
      std::ranges::find_if(it.scope, [&](int var) { return is_open(var) && var != but; });
  return it.first_arc + static_cast<int>(open - it.scope.begin());
}

// Showing AC-3 arc by arc.

std::shared_ptr<const Ac3Log> Rules::ac3_log() const {
  constexpr Step most_effort = 10'000'000;
  // The log must cover all removals made so far, and some of the turns after the last.
  const int removals = stage_ == Stage::done ? domains_.trail_size() : first_removal();
  const PathHash key = path().after({nobody, removals});
  if (auto known = caches_->stories.find(key)) return known;

  Rules again = *this;
  again.undo_propagation();
  if (std::ranges::count(again.domains_.sizes(), 0) > 0) return std::make_shared<const Ac3Log>();
  again.enqueue_first_arcs();
  const auto ac3_log = std::make_shared<Ac3Log>();
  ac3_log->first_queued = static_cast<int>(again.queue_.history().size());
  for (int quiet = 0;
       again.has_arcs_to_revise() && quiet < most_quiet_turns && again.effort_ < most_effort;) {
    again.revise_next_arc(&ac3_log->arrivals);
    ac3_log->revisions.push_back(
        {again.domains_.trail_size(), static_cast<int>(again.queue_.history().size())});
    quiet += one_if(again.domains_.trail_size() >= removals);
  }
  ac3_log->ends_in_wipeout = again.wiped_out_ != nobody;
  ac3_log->queue = again.queue_.history();
  if (Cache<Ac3Log>::is_worth_keeping(again.effort_)) {
    caches_->stories.keep(
        key, ac3_log,
        std::span(ac3_log->queue).size_bytes() + std::span(ac3_log->revisions).size_bytes(),
        again.effort_);
  }
  return ac3_log;
}

/// If the user has chosen an arc for this turn, moves it to the front of the queue.
inline void Rules::apply_user_pick(std::vector<int>* arrivals) {
  for (const ArcPick& pick : model_->arc_picks) {
    if (pick.turn == turn_ && std::ranges::equal(pick.after, decisions_, {}, {}, &Decision::move))
      queue_.bring_forward(pick.arc, arrivals);
  }
}

// Shortcuts for speed.

/// `revise`, where the other variable is assigned. Each value then takes exactly one check.
inline void Rules::revise_against(int arc, int others_value) {
  const int var = network_->arcs[arc].var;
  const Bits* supports = network_->supports_of(network_->arcs[arc ^ 1], others_value);
  for (int word = 0; word < network_->variables[var].words(); ++word) {
    const Bits left = domains_.word(network_->variables[var], word);
    for (const int member : Members(left & ~supports[word]))
      remove({{var, 64 * word + member}, arc, checks_ + size_of(left & first_bits(member + 1))});
    checks_ += size_of(left);
  }
}

/// Whether the other variable's first four values already support all of this one's, as is usual in
/// `alldifferent`. If so, it counts the same checks as `has_support` would.
bool Rules::first_values_support_all(int arc) {
  const Arc& back = network_->arcs[arc ^ 1];
  const Var& var = network_->variables[back.other];
  std::array<const Bits*, 4> rows{};
  if (domains_.size(back.var) < std::ssize(rows)) return false;
  for (int value = -1; const Bits*& row : rows)
    row = network_->supports_of(back, value = domains_.value_after(back.var, value));
  Step checks = 0;
  for (int word = 0; word < var.words(); ++word) {
    Bits unsupported = domains_.word(var, word);
    for (std::size_t tried = 0; unsupported != 0; ++tried) {
      if (tried == rows.size()) return false;
      checks += size_of(unsupported);
      unsupported &= ~rows[tried][word];
    }
  }
  checks_ += checks;
  return true;
}

/// The effort of one call of `violated_arc`.
int Rules::effort_of_testing(int var) const {
  const Var& it = network_->variables[var];
  std::size_t effort = it.incoming.size() + it.n_ary.size();
  for (const int constraint : it.n_ary) {
    if (open_in_[constraint] == 1 || options_.narrows_bounds)
      effort += network_->constraints[constraint].clauses[0].code.size();
  }
  return static_cast<int>(effort);
}

bool Rules::load_cached_propagation() {
  const std::shared_ptr<const Propagation> known = caches_->propagations.find(path());
  if (!known) return false;
  undo_propagation();
  for (const Removal& removal : known->removals) remove(removal);
  checks_ = known->checks;
  wiped_out_ = known->wiped_out;
  stage_ = Stage::done;
  return true;
}

void Rules::cache_propagation() const {
  const std::span own = trail().subspan(first_removal());
  Propagation result{{own.begin(), own.end()}, checks_, wiped_out_};
  caches_->propagations.keep(path(), std::make_shared<const Propagation>(std::move(result)),
                             own.size_bytes(), effort_);
}

}  // namespace backtrack::csp
