// Predicting a depth-first search. Before each event the student says where it happens, with which
// value, and whether that is guessed, rejected or forced. The first wrong part ends the question.
#include "app/practice/question.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

/// Whether a prediction of this event has to name its move as well as its kind.
constexpr bool is_about_a_move(const Event& event) {
  return Kinds{EventKind::choose, EventKind::reject, EventKind::forced, EventKind::remove}.contains(
      event.kind);
}

/// The buttons that answer a question at once.
std::vector<Offer> node_offers(const Search& search) {
  using enum EventKind;
  std::vector<Offer> offers{
      {"Go back", {}, unchoose, "Nothing is left to try here"},
      {"Cut this node", {}, cut, "Nothing below it can succeed, so nothing is tried"},
      {"Solution", {}, solution, "The moves so far are a solution, or a new best"}};
  if (search.traits().returns_values)
    offers = {{"Prune the rest", {}, cut, "The other moves here are never tried"}};
  if (search.traits().deepens)
    offers.push_back({"Deepen", {}, deepen, "The search starts again with a higher limit"});
  return offers;
}

/// Completes "The search …", for its latest event. `move` stands for the event's move.
std::string what_it_did(const Search& search, const std::string& move) {
  switch (search.event().kind) {
    case EventKind::choose:
      return (search.traits().returns_values ? "went down to " : "guessed ") + move;
    case EventKind::reject: return "rejected " + move;
    case EventKind::forced: return "was forced to play " + move;
    case EventKind::remove: return "removed " + move;
    case EventKind::cut: return search.traits().returns_values ? "pruned the rest" : "cut the node";
    case EventKind::solution:
      return search.traits().cuts_by_best ? "found a new best" : "found a solution";
    case EventKind::deepen: return "deepened";
    default: return "went back";
  }
}

/// A backjump always takes thought. Plain going back does so only at the first few dead ends.
bool is_worth_asking(const Search& before, const Search& after) {
  using enum EventKind;
  constexpr Step few = 4;
  // Going back in a game is plain to see, so only the value is asked for.
  if (after.event().kind == unchoose && after.traits().returns_values) return false;
  if (after.event().kind != unchoose || after.event().reason == Reason::innocent) return true;
  return before.counts().undone() < few &&
         !Kinds{cut, solution, unchoose}.contains(before.event().kind);
}

/// The rule that this option sets, in words. If it has no effect, the problem's fixed order is
/// described.
std::string rule_in_force(const Setup& setup, std::string_view name) {
  for (const Option& option : setup.settings.table()) {
    if (option.name == name && setup.settings.has_effect(option))
      return fmt::format("The rule: {}", setup.settings.value(name).help);
  }
  return std::string(setup.problem->ordering.fixed);
}

/// Whether `place` is not the next removal, but a later one in the same sequence of removals.
bool is_removed_later(const Search& search, Move place, Move next) {
  const auto is_at = [&](Move move) {
    return move.var == place.var && (place.value < 0 || move == place);
  };
  const std::unique_ptr<Search> ahead = search.clone();
  ahead->limit_effort(100 * brief_effort);
  while (!is_at(next) && ahead->advance(1) == 1 && ahead->event().kind == EventKind::remove) {
    if (is_at(ahead->event().move)) return true;
  }
  return false;
}

class NextEvent final : public Question {
 public:
  explicit NextEvent(BeforeAndAfter run) : run_(std::move(run)) {}

  std::string prompt() const override;
  std::string on_paper() const override { return "What comes next?"; }
  std::vector<Offer> offers() const override;
  Move selection() const override { return selection_; }
  std::optional<std::string> pick(Move place, Caption& feedback) override;
  bool is_right(const Prediction& said) const override;
  std::string why_not(const Prediction& said) const override;
  std::string words_for(const Prediction& said) const override;
  std::string mistake_in(const Prediction& said) const override;
  std::string outcome() const override;
  std::string reason() const override {
    return has_new_bound(*run_.after) ? "" : run_.after->narrator().sentence();
  }
  Step answered_at() const override { return run_.after->step(); }

 private:
  std::string why_not_variable(int var) const;
  std::string why_not_value(Move move) const;
  std::string button_for(EventKind kind) const;

  BeforeAndAfter run_;
  const Search& search_ = *run_.before;
  Event coming_ = run_.after->event();
  Move selection_;
  std::vector<Candidate> values_;  ///< The candidates of the selected variable.
};

std::string NextEvent::prompt() const {
  const ProblemState& state = search_.state();
  if (selection_.value >= 0)
    return fmt::format("Yes: {}. Now say what happens to it:", state.move_name(selection_));
  if (selection_.var >= 0)
    return fmt::format("Yes: {}. What is tried next?", state.variable(selection_.var).name);
  return "What does the search look at next? Click it, or:";
}

std::vector<Offer> NextEvent::offers() const {
  using enum EventKind;
  if (selection_.value < 0)
    return selection_.var >= 0 ? offers_of(search_, values_) : node_offers(search_);
  const bool removes =
      coming_.kind == remove || (search_.counts().of(remove) > 0 && coming_.kind != reject);
  return {{"Guessed", {}, choose, "It is allowed, and the search goes on from it"},
          removes ? Offer{"Removed", {}, remove, "It is struck from its domain"}
                  : Offer{"Rejected", {}, reject, "It breaks a rule, so it is not played"},
          {"Forced", {}, forced, "It is the only move left, so it needs no guess"}};
}

bool NextEvent::is_right(const Prediction& said) const {
  if (is_about_a_move(coming_)) return said.place == coming_.move && said.kind == coming_.kind;
  // Pointing at the variable that has run out is as good as saying "cut".
  return said.kind == coming_.kind || (coming_.kind == EventKind::cut && coming_.move.var >= 0 &&
                                       said.place.var == coming_.move.var);
}

std::optional<std::string> NextEvent::pick(Move place, Caption& feedback) {
  if (selection_.value >= 0) {  // The place is settled, so another click is no second answer.
    feedback = {"ONE MORE PART",
                "That place is right. Press the button that says what happens to it.",
                EventKind::start};
    return std::nullopt;
  }
  const Move move = coming_.move;
  if (!is_about_a_move(coming_)) return why_not({place, EventKind::choose});
  if (coming_.kind == EventKind::forced && place.var != move.var &&
      std::ranges::count(search_.steering()->open_variables(), place.var) > 0 &&
      legal_count(search_, place.var) == 1) {
    // The student need not know the order in which propagation visits variables.
    feedback = {"ALSO FORCED · TRY AGAIN",
                fmt::format("That one is forced too, but propagation gets to {} first.",
                            search_.state().variable(move.var).name),
                EventKind::forced};
  } else if (coming_.kind == EventKind::remove && is_removed_later(search_, place, move)) {
    feedback = {"ALSO REMOVED · TRY AGAIN",
                fmt::format("That comes too, but first {} loses {} value.",
                            search_.state().variable(move.var).name,
                            place.var == move.var ? "another" : "a"),
                EventKind::remove};
  } else if (place.var >= 0 && place.var != move.var) {
    return why_not_variable(place.var);
  } else if (place.value >= 0 && place.value != move.value) {
    return why_not_value({move.var, place.value});
  } else {
    feedback = {};
    values_ = search_.steering()->candidates(move.var);
    // The rules have propagated further than the board shows, so they would give the answer away.
    if (coming_.kind == EventKind::remove) values_.clear();
    std::erase_if(values_, [&](const Candidate& it) { return it.move.var != move.var; });
    selection_ = place.value >= 0 || values_.size() <= 1 ? move : place;
  }
  return std::nullopt;
}

std::string NextEvent::button_for(EventKind kind) const {
  if (kind == EventKind::choose) return "guessed";
  return label_of(kind, node_offers(search_));
}

std::string NextEvent::words_for(const Prediction& said) const {
  const Move place = said.place;
  std::vector<std::string> words;
  if (place != Move()) {
    // A file may name any place, so only those that the search knows are put into words.
    const bool is_known = has_place(search_, 0, place) ||
                          (is_about_a_move(coming_) &&
                           std::ranges::count(search_.steering()->candidates(coming_.move.var),
                                              place, &Candidate::move) > 0) ||
                          place == coming_.move;
    words.push_back(!is_known         ? "another place"
                    : place.value < 0 ? search_.state().variable(place.var).name
                                      : search_.state().move_name(place));
  }
  if (said.kind != EventKind::start) words.push_back(button_for(said.kind));
  return joined(words, ", ");
}

std::string NextEvent::mistake_in(const Prediction& said) const {
  std::string deed = what_it_did(*run_.after, "a move");
  if (prunes.contains(coming_.kind)) deed += fmt::format(" ({})", run_.after->reason().words);
  if (said.kind != EventKind::start)
    return fmt::format("Said “{}” where the search {}", button_for(said.kind), deed);
  if (!is_about_a_move(coming_)) return "Picked a move where the search " + deed;
  if (!Kinds{EventKind::choose, EventKind::reject}.contains(coming_.kind))
    return "Missed what propagation does next";
  if (said.place.var >= 0 && said.place.var != coming_.move.var)
    return "Picked the wrong place to decide next";
  return coming_.kind == EventKind::reject ? "Skipped a candidate that is tried and rejected"
                                           : "Tried the candidates in the wrong order";
}

std::string NextEvent::outcome() const {
  const auto own_words = view_for(search_).guess_in_words;
  if (coming_.kind == EventKind::choose && own_words != nullptr)
    return fmt::format("The search {}.", own_words(search_, coming_.move));
  const std::string move =
      is_about_a_move(coming_) ? fmt::format("“{}”", search_.state().move_name(coming_.move)) : "";
  return fmt::format("The search {}.", what_it_did(*run_.after, move));
}

std::string NextEvent::why_not_variable(int var) const {
  if (coming_.kind == EventKind::forced || coming_.kind == EventKind::remove)
    return "Propagation has a move to make first. " + answer();
  const Settings& settings = run_.setup.settings;
  const std::string_view option = run_.setup.problem->ordering.variables;
  const std::string rule = rule_in_force(run_.setup, option);
  const Variable theirs = search_.state().variable(var);
  const Variable ours = search_.state().variable(coming_.move.var);
  const std::vector<int> open = search_.steering()->open_variables();
  std::string by_rule = fmt::format("Next is {}, not {}. {}", ours.name, theirs.name, rule);
  if (open.empty()) return by_rule;
  if (std::ranges::count(open, var) == 0)
    return fmt::format("There is nothing left to decide for {}. Next is {}.", theirs.name,
                       ours.name);
  if (Kinds{EventKind::reject, EventKind::unchoose}.contains(search_.event().kind))
    return fmt::format("The search stays with {} until it has tried all of its candidates.",
                       ours.name);
  const auto picks = std::ranges::find(settings.table(), option, &Option::name);
  if (picks == settings.table().end() || settings.is_plain(*picks)) return by_rule;
  if (theirs.standing == ours.standing)
    return fmt::format("Both {} and {} have {}, and a tie goes to the first.", ours.name,
                       theirs.name, ours.standing);
  return fmt::format("{} has {}; {} has {}, and is next. {}", theirs.name, theirs.standing,
                     ours.name, ours.standing, rule);
}

std::string NextEvent::why_not_value(Move move) const {
  if (coming_.kind == EventKind::forced || coming_.kind == EventKind::remove) return answer();
  const std::vector<Candidate> left = search_.steering()->candidates(-1);
  const std::string next = search_.state().move_name(coming_.move);
  if (std::ranges::count(left, move, &Candidate::move) == 0)
    return fmt::format("That one is not among the candidates still to try here. Next is {}.", next);
  return fmt::format("Before {} comes {}{}. {}", search_.state().move_name(move), next,
                     search_.traits().returns_values ? "" : ", whether it passes or not",
                     rule_in_force(run_.setup, run_.setup.problem->ordering.values));
}

std::string NextEvent::why_not(const Prediction& said) const {
  if (coming_.kind == EventKind::unchoose) {
    const EventKind last = search_.event().kind;
    const std::string_view why = last == EventKind::cut ? "This node has just been cut"
                                 : search_.event().reason == Reason::innocent
                                     ? "The jump is not over"
                                 : last == EventKind::solution ? "This solution has been reported"
                                 : said.kind == EventKind::cut
                                     ? "Nothing cuts this node. It has simply run out of candidates"
                                     : "No candidate is left to try here";
    return fmt::format("{}, so the search goes back.", why);
  }
  if (coming_.kind == EventKind::solution) return "This is a solution. " + answer();
  if (coming_.kind == EventKind::deepen) return "The search deepens. " + answer();
  if (is_about_a_move(coming_) && selection_.value < 0)
    return "Not yet: there is still a move to look at. " + answer();
  if (said.kind == EventKind::forced)
    return "With these options, nothing forces this move. " + answer();
  if (coming_.kind == EventKind::forced)
    return "Propagation makes this move, with no guess. " + answer();
  if (coming_.kind == EventKind::cut)
    return (search_.traits().returns_values ? ""
                                            : "The node is cut before any candidate is tried. ") +
           answer();
  return answer();
}

}  // namespace

std::vector<Offer> offers_of(const Search& search, std::span<const Candidate> candidates) {
  constexpr std::size_t most = 40;  // The board has the rest.
  std::vector<Offer> offers;
  for (const Candidate& candidate : candidates.first(std::min(most, candidates.size()))) {
    std::string label = search.state().move_name(candidate.move);
    if (const std::size_t at = label.rfind(" = "); at != std::string::npos) label.erase(0, at + 3);
    offers.push_back({std::move(label), candidate.move});
  }
  return offers;
}

std::ptrdiff_t legal_count(const Search& search, int var) {
  return std::ranges::count(search.steering()->candidates(var), Reason::none,
                            &Candidate::objection);
}

std::string label_of(EventKind kind, std::span<const Offer> offers) {
  const auto offer = std::ranges::find(offers, kind, &Offer::kind);
  return lowercase(offer == offers.end() ? describe(kind).word : offer->label);
}

Questions depth_first_questions() {
  return {.can_be_marked = [](const Search&, const Search&) { return true; },
          .is_asked = is_worth_asking,
          .ask = [](const BeforeAndAfter& run) -> std::unique_ptr<Question> {
            return std::make_unique<NextEvent>(run);
          }};
}

}  // namespace backtrack
