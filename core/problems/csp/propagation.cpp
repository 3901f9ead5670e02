// Testing constraints, and AC-3. Forward checking is AC-3 in which no arc goes back on the queue.
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {
namespace {

/// Of taking an arc from the queue, or of noting a removal.
constexpr int small_effort = 10;

}  // namespace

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

int Rules::effort_of_testing(int var) const {
  const Var& it = network_->variables[var];
  std::size_t effort = it.incoming.size() + it.wide.size();
  for (const int constraint : it.wide) {
    if (open_in_[constraint] == 1)
      effort += network_->constraints[constraint].clauses[0].code.size();
  }
  return static_cast<int>(effort);
}

bool Rules::is_legal(Move move) const {
  return is_left(move) && (options_.propagate != Propagate::none || violated_arc(move) == nobody);
}

/// The other variable's values count as checked in ascending order, up to the first that will do.
inline bool Rules::has_support(const Arc& arc, int value) {
  if (arc.other == nobody) {
    ++spent_;
    effort_ += std::ssize(network_->constraints[arc.constraint].clauses[0].code);
    return satisfies(arc.constraint, {arc.var, value});
  }
  const Bits* supports = network_->supports_of(arc, value);
  for (int word = 0; word < arc.row_words; ++word) {
    const Bits left = domains_[network_->variables[arc.other].first_word + word];
    const Bits found = left & supports[word];
    spent_ += size_of(found == 0 ? left : left & first_bits(lowest(found) + 1));
    effort_ += 2;
    if (found != 0) return true;
  }
  return false;
}

/// Whether the other variable's first few values support all of this one's, as they do in
/// `alldifferent`. It counts the same checks as `has_support` would, but for 64 values at once.
bool Rules::is_soon_supported(int arc) {
  const Arc& back = network_->arcs[arc ^ 1];
  const Var& var = network_->variables[back.other];
  std::array<const Bits*, 4> rows{};
  if (size_[back.var] < std::ssize(rows)) return false;
  for (int value = -1; const Bits*& row : rows)
    row = network_->supports_of(back, value = value_after(back.var, value));
  Step checks = 0;
  for (int word = 0; word < var.words(); ++word) {
    Bits unsupported = domains_[var.first_word + word];
    for (std::size_t tried = 0; unsupported != 0; ++tried) {
      if (tried == rows.size()) return false;
      checks += size_of(unsupported);
      unsupported &= ~rows[tried][word];
    }
  }
  spent_ += checks;
  return true;
}

inline void Rules::remove(Removal removal) {
  word_of(removal.move) &= ~bit(removal.move.value % 64);
  --size_[removal.move.var];
  removed_at_[slot(removal.move)] = static_cast<int>(trail_.size());
  trail_.push_back(removal);
  effort_ += small_effort;
}

void Rules::unpropagate() {
  for (const int first = first_removal(); std::ssize(trail_) > first; trail_.pop_back()) {
    const Move removed = trail_.back().move;
    word_of(removed) |= bit(removed.value % 64);
    ++size_[removed.var];
  }
  wiped_out_ = nobody;
  empty_queue();
}

void Rules::empty_queue() {
  for (const int arc : std::span(queue_).subspan(head_)) is_queued_[arc] = 0;
  queue_.clear();
  head_ = 0;
}

/// Against a variable that is assigned, each value takes one check.
inline void Rules::revise_against(int arc, int others_value) {
  const int var = network_->arcs[arc].var;
  const Bits* supports = network_->supports_of(network_->arcs[arc ^ 1], others_value);
  for (int word = 0; word < network_->variables[var].words(); ++word) {
    const Bits left = word_of({var, 64 * word});
    for (const int member : Members(left & ~supports[word]))
      remove({{var, 64 * word + member}, arc, spent_ + size_of(left & first_bits(member + 1))});
    spent_ += size_of(left);
  }
}

inline void Rules::revise(int arc) {
  const Arc& it = network_->arcs[arc];
  effort_ += small_effort + 2 * network_->variables[it.var].words();
  if (it.other != nobody && !is_open(it.other)) return revise_against(arc, value_of_[it.other]);
  if (it.other != nobody && size_[it.var] >= 16 && is_soon_supported(arc)) return;
  for_each_value(it.var, [&](int value) {
    if (!has_support(it, value)) remove({{it.var, value}, arc, spent_});
  });
}

inline void Rules::enqueue(int arc) {
  if (is_open(network_->arcs[arc].var) && std::exchange(is_queued_[arc], 1) == 0)
    queue_.push_back(arc);
}

/// All of them at the root, and after that those into the variable that was assigned.
void Rules::enqueue_first_arcs() {
  stage_ = Stage::under_way;
  spent_ = effort_ = turn_ = 0;
  if (decisions_.empty()) {
    if (options_.propagate != Propagate::arc || wiped_out_ != nobody) return;
    for (const Var& var : network_->variables) {
      for (const int incoming : var.incoming) enqueue(incoming ^ 1);
    }
    return;
  }
  const Var& var = network_->variables[decisions_.back().move.var];
  for (const int arc : var.incoming) enqueue(arc);
  if (var.wide.empty()) return;
  for (const int constraint : var.wide) {
    if (open_in_[constraint] == 1) enqueue(open_arc(constraint));
  }
  std::ranges::sort(queue_, {},
                    [this](int arc) { return std::pair(network_->arcs[arc].var, arc); });
}

inline void Rules::heed_pick(std::vector<int>* arrivals) {
  for (const ArcPick& pick : model_->arc_picks) {
    if (pick.turn != turn_ || !std::ranges::equal(pick.after, decisions_, {}, {}, &Decision::move))
      continue;
    const auto place = std::find(queue_.begin() + head_, queue_.end(), pick.arc) - queue_.begin();
    if (place == std::ssize(queue_)) continue;
    const auto bring_forward = [&](std::vector<int>& row) {
      std::rotate(row.begin() + head_, row.begin() + place, row.begin() + place + 1);
    };
    bring_forward(queue_);
    if (arrivals == nullptr) continue;
    while (arrivals->size() < queue_.size())
      arrivals->push_back(static_cast<int>(arrivals->size()));
    bring_forward(*arrivals);
  }
}

void Rules::take_turn(std::vector<int>* arrivals) {
  const bool requeues = options_.propagate == Propagate::arc;
  if (requeues) heed_pick(arrivals);
  ++turn_;
  const int arc = queue_[head_++];
  const int var = network_->arcs[arc].var;
  const int size_before = size_[var];
  is_queued_[arc] = 0;
  revise(arc);
  if (size_[var] == 0) wiped_out_ = var;
  if (!requeues || size_[var] == 0 || size_[var] == size_before) return;
  for (const int incoming : network_->variables[var].incoming) {
    if (incoming != (arc ^ 1)) enqueue(incoming);
  }
  effort_ += std::ssize(network_->variables[var].incoming);
}

bool Rules::recall_propagation() {
  const std::shared_ptr<const Propagation> known = caches_->propagations.find(path());
  if (!known) return false;
  unpropagate();
  for (const Removal& removal : known->removals) remove(removal);
  spent_ = known->checks;
  wiped_out_ = known->wiped_out;
  stage_ = Stage::done;
  return true;
}

bool Rules::propagate(Step& effort_left) {
  if (stage_ == Stage::done) return true;
  if (!caches_->propagations.is_empty() && recall_propagation()) {
    effort_left -= small_effort * (std::ssize(trail_) - first_removal());
    return true;
  }
  if (stage_ == Stage::waiting) enqueue_first_arcs();
  for (Step before = effort_; has_turns(); before = effort_) {
    if (effort_left <= 0) return false;
    take_turn();
    effort_left -= effort_ - before;
    // No more than all the arcs can wait, but they may join the queue again and again.
    if (head_ > std::ssize(is_queued_))
      queue_.erase(queue_.begin(), queue_.begin() + std::exchange(head_, 0));
  }
  empty_queue();
  stage_ = Stage::done;
  if (Cache<Propagation>::is_worth_keeping(effort_)) {
    const std::span own = std::span(trail_).subspan(first_removal());
    caches_->propagations.keep(path(),
                               std::make_shared<const Propagation>(
                                   Propagation{{own.begin(), own.end()}, spent_, wiped_out_}),
                               own.size_bytes(), effort_);
  }
  return true;
}

void Rules::finish_propagation() {
  Step unlimited = no_limit;
  propagate(unlimited);
  if (std::exchange(memory_.is_propagated, true)) return;
  memory_.checks += spent_;
  memory_.untold_checks = spent_;
}

std::shared_ptr<const ArcStory> Rules::story() const {
  constexpr Step most_effort = 10'000'000;
  // It has to reach the removals that are known, and the quiet turns after them.
  const int removals = stage_ == Stage::done ? static_cast<int>(trail_.size()) : first_removal();
  const PathHash key = path().after({nobody, removals});
  if (auto known = caches_->stories.find(key)) return known;

  Rules again = *this;
  again.unpropagate();
  if (std::ranges::count(again.size_, 0) > 0) return std::make_shared<const ArcStory>();
  again.enqueue_first_arcs();
  const auto story = std::make_shared<ArcStory>();
  story->first_queued = static_cast<int>(again.queue_.size());
  for (int quiet = 0;
       again.has_turns() && quiet < most_quiet_turns && again.effort_ < most_effort;) {
    again.take_turn(&story->arrivals);
    story->revisions.push_back(
        {static_cast<int>(again.trail_.size()), static_cast<int>(again.queue_.size())});
    quiet += one_if(std::ssize(again.trail_) >= removals);
  }
  story->ends_in_wipeout = again.wiped_out_ != nobody;
  story->queue = std::move(again.queue_);
  if (Cache<ArcStory>::is_worth_keeping(again.effort_)) {
    caches_->stories.keep(
        key, story, std::span(story->queue).size_bytes() + std::span(story->revisions).size_bytes(),
        again.effort_);
  }
  return story;
}

}  // namespace backtrack::csp
