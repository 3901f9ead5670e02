// Driving a depth-first search. The student picks each variable and value, and says when to go
// back. The rules check each choice, and propagate it.
#include "app/practice/driver.hpp"

namespace backtrack {
namespace {

class DepthFirstDriver final : public Driver {
 public:
  explicit DepthFirstDriver(std::unique_ptr<Search> start);

  std::string prompt() const override;
  std::vector<Offer> offers() const override;
  Move selection() const override { return {is_finished_ ? -1 : path_.back().var, -1}; }
  bool take(Click click) override;
  bool undo() override;

 private:
  struct Node {
    std::vector<Candidate> untried;
    int var = -1;              ///< The variable that the student has chosen to branch on.
    bool committed = false;    ///< A child has been entered, so the variable cannot change.
    bool ended = false;        ///< It is a solution, or was cut.
    bool is_too_slow = false;  ///< Its deductions would keep the window waiting.
  };

  /// The state before a click that made a step, for `undo`.
  struct Earlier {
    std::shared_ptr<const Checkpoint> search;
    std::vector<Node> path;
    std::size_t clicks = 0;
  };

  /// The open variables, or as many as can be looked through in a moment.
  std::vector<int> variables_to_scan() const;
  /// The variable that a click on a value alone most likely means.
  int variable_with(int value) const;
  void act(const Event& event);
  /// Lets the rules examine a node that has just been entered.
  void arrive();
  bool select(int var);
  void choose(Move place);
  void attempt(Move move);
  /// Goes back, unless the node still has a legal move.
  void leave();
  void go_back();

  std::vector<Node> path_;
  std::deque<Earlier> earlier_;
};

DepthFirstDriver::DepthFirstDriver(std::unique_ptr<Search> start) : Driver(std::move(start)) {
  if (live_->at_end()) {  // The rules see at once that there is no solution.
    path_.push_back({.untried = {}, .ended = true});
    is_finished_ = true;
  } else {
    arrive();
  }
}

std::string DepthFirstDriver::prompt() const {
  if (is_finished_) {
    const bool all_forced = live_->counts().nodes() == 1 && live_->counts().forced() > 0;
    return all_forced ? "No guess was needed. Switch propagation off to get choices."
                      : "Your search is over.";
  }
  const Node& node = path_.back();
  if (node.is_too_slow)
    return "This node takes too long to drive. Undo, or switch a heuristic off.";
  if (node.ended)
    return live_->event().kind == EventKind::solution ? "A solution. Go back, to finish the search."
                                                      : "Nothing lies below this node.";
  if (node.var >= 0)
    return fmt::format("Choose a value for {}.", live_->state().variable(node.var).name);
  return live_->steering()->open_variables().empty() ? "Choose a move."
                                                     : "Click where to guess next.";
}

std::vector<Offer> DepthFirstDriver::offers() const {
  if (is_finished_) return {};
  std::vector<Offer> offers = offers_of(*live_, path_.back().untried);
  const std::string_view way_out = path_.size() > 1                  ? "Go back"
                                   : live_->steering()->can_deepen() ? "Deepen"
                                                                     : "That is all";
  offers.insert(offers.begin(), {std::string(way_out), {}, EventKind::unchoose});
  return offers;
}

bool DepthFirstDriver::take(Click click) {
  constexpr std::size_t most_undos = 200;
  if (is_finished_) return false;
  if (path_.back().is_too_slow) return false;
  Earlier before{live_->save(), path_, route_.size()};
  click ? choose(*click) : leave();
  const bool has_stepped = live_->step() != before.search->step();
  if (!has_stepped && !is_finished_ && path_.back().var == before.path.back().var) return false;
  route_.push_back(click);
  if (has_stepped) earlier_.push_back(std::move(before));
  if (earlier_.size() > most_undos) earlier_.pop_front();
  return true;
}

bool DepthFirstDriver::undo() {
  if (earlier_.empty()) return false;
  live_->restore(*earlier_.back().search);
  path_ = std::move(earlier_.back().path);
  route_.resize(earlier_.back().clicks);
  earlier_.pop_back();
  script_.events.resize(static_cast<std::size_t>(live_->step()));
  is_finished_ = false;
  return true;
}

std::vector<int> DepthFirstDriver::variables_to_scan() const {
  std::vector<int> open = live_->steering()->open_variables();
  open.resize(std::min<std::size_t>(open.size(), 500));
  return open;
}

int DepthFirstDriver::variable_with(int value) const {
  int best = -1;
  std::size_t fewest = SIZE_MAX;
  for (const int var : variables_to_scan()) {
    const std::vector<Candidate> all = live_->steering()->candidates(var);
    const bool has_it =
        std::ranges::any_of(all, [&](const Candidate& it) { return it.move.value == value; });
    if (has_it && var == path_.back().var) return var;
    if (has_it && all.size() < fewest) {
      best = var;
      fewest = all.size();
    }
  }
  return best;
}

void DepthFirstDriver::act(const Event& event) {
  live_->steering()->apply(event);
  script_.events.push_back(live_->event());
}

void DepthFirstDriver::arrive() {
  // A click has to be answered within its frame.
  const std::unique_ptr<Search> trial = live_->clone();
  std::vector<Move> children;
  trial->limit_effort(200 * brief_effort);
  trial->walker()->list_children(children);
  if (trial->is_paused()) return path_.push_back({.untried = {}, .is_too_slow = true});

  NodeStatus found = live_->steering()->examine();
  for (; found.is_deduction(); found = live_->steering()->examine())
    act({found.event_kind(), found.reason, 0, found.move});
  path_.push_back({.untried = {}, .ended = found.kind != NodeStatus::Kind::branch});
  if (found.kind == NodeStatus::Kind::cut) act({EventKind::cut, found.reason, 0, found.move});
  if (found.kind == NodeStatus::Kind::solution) {
    act({EventKind::solution, Reason::none, 0, {}});
    if (live_->traits().stops_at_first) is_finished_ = true;
  }
  if (!path_.back().ended && live_->steering()->open_variables().empty())
    path_.back().untried = live_->steering()->candidates(-1);
}

bool DepthFirstDriver::select(int var) {
  Node& node = path_.back();
  const std::vector<int> open = live_->steering()->open_variables();
  if (open.empty() || var == node.var || (var < 0 && node.var >= 0)) return true;
  if (node.committed) {
    object(fmt::format("This node branches on {}. Try its other candidates, or go back.",
                       live_->state().variable(node.var).name));
    return false;
  }
  if (var < 0 || std::ranges::count(open, var) == 0) {
    object("Click a place that is still undecided.");
    return false;
  }
  node.var = var;
  node.untried = live_->steering()->candidates(var);
  return true;
}

void DepthFirstDriver::choose(Move place) {
  if (path_.back().ended) {
    object("Nothing lies below this node: go back.");
    return;
  }
  if (place.var < 0 && !path_.back().committed) place.var = variable_with(place.value);
  if (!select(place.var) || (place.value < 0 && path_.back().var >= 0)) return;
  std::vector<Candidate> matches = path_.back().untried;
  std::erase_if(matches, [&](const Candidate& it) {
    return (place.var >= 0 && it.move.var != place.var) ||
           (place.value >= 0 && it.move.value != place.value);
  });
  if (matches.empty()) {
    object("That is not among the candidates still to try here.");
  } else if (matches.size() > 1) {
    object("There is more than one way to decide that: use the buttons.");
  } else if (matches.front().objection == Reason::symmetry && !path_.back().committed) {
    object(
        "By symmetry that move only repeats an earlier candidate, so it is left out. Try that "
        "one.");
  } else {
    attempt(matches.front().move);
  }
}

void DepthFirstDriver::attempt(Move move) {
  std::vector<Candidate>& untried = path_.back().untried;
  const auto place = std::ranges::find(untried, move, &Candidate::move);
  const Reason objection = place->objection;
  untried.erase(place);
  if (objection != Reason::none) {
    act({EventKind::reject, objection, 0, move});
    return;
  }
  path_.back().committed = true;
  act({EventKind::choose, Reason::none, 0, move});
  arrive();
}

void DepthFirstDriver::leave() {
  const Node& node = path_.back();
  const auto legal = std::ranges::find(node.untried, Reason::none, &Candidate::objection);
  const std::vector<int> open = variables_to_scan();
  // This only chooses between two messages, so on a large instance it may give up early.
  const auto is_stuck = [this, late = Deadline::after(std::chrono::milliseconds(200))](int var) {
    return !late.passed() && legal_count(*live_, var) == 0;
  };
  if (legal != node.untried.end()) {
    object(fmt::format("You have not tried “{}”. It is legal, and might lead to a solution.",
                       live_->state().move_name(legal->move)));
  } else if (node.ended || node.var >= 0 || open.empty()) {
    go_back();
  } else if (std::ranges::any_of(open, is_stuck)) {
    object("This is a dead end, but first show why: click the place that has no legal move left.");
  } else {
    object("Legal moves remain here, and might lead to a solution. Undo takes back a click.");
  }
}

void DepthFirstDriver::go_back() {
  // The illegal candidates count as tried, as they do for every strategy.
  while (!path_.back().untried.empty()) attempt(path_.back().untried.front().move);
  if (path_.size() > 1) {
    act({EventKind::unchoose, Reason::none, 0, {}});
    path_.pop_back();
    const Reason why = live_->steering()->cut_after_child();
    if (why == Reason::none || path_.back().untried.empty()) return;
    act({EventKind::cut, why, 0, {}});
    path_.back() = {.untried = {}, .ended = true};
  } else if (live_->steering()->can_deepen()) {
    act({EventKind::deepen, Reason::none, 0, {}});
    path_.clear();
    arrive();
  } else {
    is_finished_ = true;
  }
}

}  // namespace

std::unique_ptr<Driver> depth_first_driver(std::unique_ptr<Search> start) {
  return std::make_unique<DepthFirstDriver>(std::move(start));
}

}  // namespace backtrack
