#include "app/classroom/drive.hpp"

#include <fmt/format.h>

#include "app/classroom/frontier_question.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

Drive::Drive(Pane& pane, const Route& so_far) : Practice(pane), own_(pane.setup()) {
  restart();
  for (const std::optional<Move>& click : so_far) {
    if (!take(click)) refuse("click {} of the drive cannot be made", route_.size() + 1);
  }
  feedback_ = {};
  show();
}

void Drive::restart() {
  own_ = pane_.setup().unaltered();
  live_ = own_.start();
  script_ = {live_->clone(), {}};
  shown_.reset();
  path_.clear();
  route_.clear();
  undone_.clear();
  earlier_.clear();
  rivals_.reset();
  feedback_ = {};
  if (frontier() != nullptr) {
    follow_route();
  } else if (live_->at_end()) {  // The rules see at once that there is no solution.
    path_.push_back({.untried = {}, .ended = true});
    finish();
  } else {
    arrive();
  }
}

Drive::~Drive() {
  if (pane_.setup().script == shown_) pane_.load(own_);
}

bool Drive::update() {
  if (!pane_.setup().is_altered()) {
    restart();
    show();
  }
  return pane_.setup().script == shown_;
}

void Drive::undo() {
  if (frontier() != nullptr && !route_.empty()) {
    if (undone_.empty()) undone_ = route_;
    route_.pop_back();
    feedback_ = {};
    follow_route();
    return show();
  }
  if (earlier_.empty()) return;
  live_->restore(*earlier_.back().search);
  path_ = std::move(earlier_.back().path);
  if (undone_.empty()) undone_ = route_;
  route_.resize(earlier_.back().clicks);
  earlier_.pop_back();
  script_.events.resize(static_cast<std::size_t>(live_->step()));
  rivals_.reset();
  feedback_ = {};
  show();
}

bool Drive::redo() {
  if (route_.size() >= undone_.size() || pane_.setup().script != shown_) return false;
  const Step before = live_->step();
  while (route_.size() < undone_.size() && live_->step() == before &&
         take(undone_[route_.size()])) {
  }
  show();
  return true;
}

void Drive::respond(std::optional<Move> click) {
  feedback_ = {};
  if (pane_.step() == live_->step() && take(click)) undone_.clear();
  show();
}

bool Drive::take(std::optional<Move> click) {
  constexpr std::size_t most_undos = 200;
  if (rivals_) return false;
  if (frontier() != nullptr) return click && take_node(click->value);
  if (path_.back().is_too_slow) return false;
  Earlier before{live_->save(), path_, route_.size()};
  click ? choose(*click) : leave();
  const bool has_stepped = live_->step() != before.search->step();
  if (!has_stepped && !rivals_ && path_.back().var == before.path.back().var) return false;
  route_.push_back(click);
  if (has_stepped) earlier_.push_back(std::move(before));
  if (earlier_.size() > most_undos) earlier_.pop_front();
  return true;
}

std::vector<int> Drive::variables_to_scan() const {
  std::vector<int> open = live_->steering()->open_variables();
  open.resize(std::min<std::size_t>(open.size(), 500));
  return open;
}

int Drive::variable_with(int value) const {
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

std::string Drive::prompt() const {
  if (rivals_) {
    const bool all_forced = counts().nodes() == 1 && counts().forced() > 0 && frontier() == nullptr;
    return all_forced ? "No guess was needed. Switch propagation off to get choices."
                      : "Your search is over.";
  }
  if (pane_.step() != live_->step())
    return "You are looking back. End returns to your latest step.";
  if (frontier() != nullptr) return "Pick the node to expand next.";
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

std::string Drive::score() const { return count_of(counts().nodes(), "node") + " so far"; }

std::vector<Offer> Drive::offers() const {
  if (rivals_) return {};
  if (frontier() != nullptr) return waiting_nodes(*frontier());
  std::vector<Offer> offers = offers_of(*live_, path_.back().untried);
  const std::string_view way_out = path_.size() > 1                  ? "Go back"
                                   : live_->steering()->can_deepen() ? "Deepen"
                                                                     : "That is all";
  offers.insert(offers.begin(), {std::string(way_out), {}, EventKind::unchoose});
  return offers;
}

void Drive::act(const Event& event) {
  live_->steering()->apply(event);
  script_.events.push_back(live_->event());
}

void Drive::arrive() {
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
    if (live_->traits().stops_at_first) finish();
  }
  if (!path_.back().ended && live_->steering()->open_variables().empty())
    path_.back().untried = live_->steering()->candidates(-1);
}

bool Drive::select(int var) {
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

void Drive::pick(Move place) { respond(place); }

void Drive::choose(Move place) {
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

void Drive::attempt(Move move) {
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

void Drive::say(EventKind kind) {
  if (kind == EventKind::unchoose) respond(std::nullopt);
}

void Drive::leave() {
  const Node& node = path_.back();
  const auto legal = std::ranges::find(node.untried, Reason::none, &Candidate::objection);
  const std::vector<int> open = variables_to_scan();
  // It only picks the words, so it need not go through all the variables of a large instance.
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

void Drive::go_back() {
  // The illegal candidates count as tried, as they do for every strategy.
  while (!path_.back().untried.empty()) attempt(path_.back().untried.front().move);
  if (path_.size() > 1) {
    act({EventKind::unchoose, Reason::none, 0, {}});
    path_.pop_back();
  } else if (live_->steering()->can_deepen()) {
    act({EventKind::deepen, Reason::none, 0, {}});
    path_.clear();
    arrive();
  } else {
    finish();
  }
}

void Drive::finish() { rivals_ = std::make_unique<Strategies>(own_, pane_.scheduler()); }

void Drive::show() {
  selection_ = {rivals_ || path_.empty() ? -1 : path_.back().var, -1};
  if (!shown_ || shown_->events.size() != script_.events.size() || shown_->start != script_.start ||
      rivals_) {
    script_.is_unfinished = !rivals_;
    Setup setup = own_;
    setup.script = shown_ = std::make_shared<const Script>(script_);
    const int board_view = pane_.view().board_view;
    pane_.load(std::move(setup));
    pane_.view().board_view = board_view;
    pane_.run().timeline.wait();  // Or the next click would find the pane looking back.
  }
  pane_.go_to(no_limit);
}

}  // namespace backtrack
