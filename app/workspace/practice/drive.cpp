#include "app/workspace/practice/drive.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"

namespace backtrack {

Drive::Drive(Pane& pane)
    : Practice(pane),
      own_(pane.setup().unaltered()),
      live_(own_.start()),
      script_{live_->clone(), {}} {
  if (live_->at_end()) {  // The rules see at once that there is no solution.
    path_.push_back({.untried = {}, .ended = true});
    finish();
  } else {
    arrive();
  }
  show();
}

Drive::~Drive() {
  if (update()) pane_.load(own_);
}

std::string Drive::prompt() const {
  if (rivals_) return "Your search is over.";
  const Node& node = path_.back();
  if (node.ended) return "Nothing lies below this node.";
  if (node.var >= 0) return fmt::format("Choose a value for {}.", live_->variable(node.var).name);
  return live_->open_variables().empty() ? "Choose a move." : "Click where to guess next.";
}

std::string Drive::score() const { return count_of(counts().nodes(), "node") + " so far"; }

std::vector<Offer> Drive::offers() const {
  if (rivals_) return {};
  std::vector<Offer> offers = offers_of(*live_, path_.back().untried);
  const std::string_view way_out = path_.size() > 1      ? "Go back"
                                   : live_->can_deepen() ? "Deepen"
                                                         : "That is all";
  offers.push_back({std::string(way_out), {}, EventKind::unchoose});
  return offers;
}

void Drive::act(const Event& event) {
  live_->apply(event);
  script_.events.push_back(live_->event());
}

void Drive::arrive() {
  Finding found = live_->examine();
  for (; found.kind == Finding::Kind::forced; found = live_->examine())
    act({EventKind::forced, found.reason, 0, found.move});
  path_.push_back({.untried = {}, .ended = found.kind != Finding::Kind::branch});
  if (found.kind == Finding::Kind::cut) act({EventKind::cut, found.reason, 0, found.move});
  if (found.kind == Finding::Kind::solution) {
    act({EventKind::solution, Reason::none, 0, {}});
    if (live_->habits().stops_at_first) finish();
  }
  if (!path_.back().ended && live_->open_variables().empty())
    path_.back().untried = live_->candidates(-1);
}

bool Drive::select(int var) {
  Node& node = path_.back();
  const std::vector<int> open = live_->open_variables();
  if (open.empty() || var == node.var || (var < 0 && node.var >= 0)) return true;
  if (node.committed) {
    object(fmt::format("This node branches on {}. Try its other candidates, or go back.",
                       live_->variable(node.var).name));
    return false;
  }
  if (var < 0 || std::ranges::count(open, var) == 0) {
    object("Click a place that is still undecided.");
    return false;
  }
  node.var = var;
  node.untried = live_->candidates(var);
  return true;
}

void Drive::pick(Move place) {
  if (rivals_) return;
  feedback_ = {};
  if (path_.back().ended) {
    object("Nothing lies below this node: go back.");
  } else if (select(place.var)) {
    std::vector<Move> matches;
    for (const auto& [move, objection] : path_.back().untried) {
      if ((place.var < 0 || move.var == place.var) &&
          (place.value < 0 || move.value == place.value))
        matches.push_back(move);
    }
    const bool only_selects = place.value < 0 && path_.back().var >= 0;
    if (matches.empty() && !only_selects)
      object("That is not among the candidates still to try here.");
    if (matches.size() == 1 && !only_selects) attempt(matches.front());
  }
  show();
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
  if (rivals_ || kind != EventKind::unchoose) return;
  feedback_ = {};
  const Node& node = path_.back();
  const auto legal = std::ranges::find(node.untried, Reason::none, &Candidate::objection);
  if (legal != node.untried.end()) {
    object(fmt::format("You have not tried {}. It is legal, and might lead to a solution.",
                       live_->move_name(legal->move)));
  } else if (!node.ended && node.var < 0 && !live_->open_variables().empty()) {
    object("First show why: click a place that has no legal move left.");
  } else {
    go_back();
  }
  show();
}

void Drive::go_back() {
  // The illegal candidates count as tried, as they do for every strategy.
  while (!path_.back().untried.empty()) attempt(path_.back().untried.front().move);
  if (path_.size() > 1) {
    act({EventKind::unchoose, Reason::none, 0, {}});
    path_.pop_back();
  } else if (live_->can_deepen()) {
    act({EventKind::deepen, Reason::none, 0, {}});
    path_.clear();
    arrive();
  } else {
    finish();
  }
}

void Drive::finish() { rivals_ = std::make_unique<Strategies>(own_); }

void Drive::show() {
  selection_ = {rivals_ ? -1 : path_.back().var, -1};
  if (!shown_ || shown_->events.size() != script_.events.size() || rivals_) {
    script_.is_unfinished = !rivals_;
    Setup setup = own_;
    setup.script = shown_ = std::make_shared<const Script>(script_);
    const int board_view = pane_.view().board_view;
    pane_.load(std::move(setup));
    pane_.view().board_view = board_view;
  }
  pane_.go_to(no_limit);
}

}  // namespace backtrack
