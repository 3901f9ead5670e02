// Predicting a depth-first search. Before each event the student says where it happens, with which
// value, and whether that is guessed, rejected or forced. The first wrong part ends the question.
#include "app/practice/question.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Whether a prediction of this event has to name its move as well as its kind.
constexpr bool is_about_a_move(const Event& event) {
  return Kinds{EventKind::choose, EventKind::reject, EventKind::forced, EventKind::remove}.contains(
      event.kind);
}

bool is_next_event(const Prediction& prediction, const Search& search) {
  const std::unique_ptr<Search> ahead = search.clone();
  if (ahead->advance(1) == 0) return false;
  const Event& event = ahead->event();
  if (is_about_a_move(event)) return prediction == Prediction{event.move, event.kind};
  // Pointing at the variable that has run out is as good as saying "cut".
  return prediction.kind == event.kind || (event.kind == EventKind::cut && event.move.var >= 0 &&
                                           prediction.place.var == event.move.var);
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
  NextEvent(const Pane& pane, const Search& ahead)
      : pane_(pane),
        coming_(ahead.event()),
        coming_sentence_(ahead.narrator().sentence()),
        step_(ahead.step()) {}

  std::string prompt() const override;
  std::string on_paper() const override { return "What comes next?"; }
  std::vector<Offer> offers() const override;
  Move selection() const override { return selection_; }
  std::optional<std::string> pick(Move place, Caption& feedback) override;
  std::string why_not(EventKind said) const override;
  std::string words_for(const Prediction& said) const override;
  std::string answer() const override { return coming_sentence_; }
  Step answered_at() const override { return step_; }

 private:
  std::string why_not_variable(int var) const;
  std::string why_not_value(Move move) const;

  const Pane& pane_;
  Event coming_;
  std::string coming_sentence_;
  Step step_;
  Move selection_;
  std::vector<Candidate> values_;  ///< The candidates of the selected variable.
};

std::string NextEvent::prompt() const {
  const ProblemState& state = pane_.search().state();
  if (selection_.value >= 0)
    return fmt::format("Yes: {}. Now say what happens to it:", state.move_name(selection_));
  if (selection_.var >= 0)
    return fmt::format("Yes: {}. Which value?", state.variable(selection_.var).name);
  return "What comes next? Click its place on the board, or:";
}

std::vector<Offer> NextEvent::offers() const {
  using enum EventKind;
  const bool removes = pane_.progress().counts.of(remove) > 0;
  if (selection_.value >= 0) {
    return {{"Guessed", {}, choose},
            removes ? Offer{"Removed", {}, remove} : Offer{"Rejected", {}, reject},
            {"Forced", {}, forced}};
  }
  if (selection_.var >= 0) return offers_of(pane_.search(), values_);
  std::vector<Offer> offers{
      {"Go back", {}, unchoose}, {"Cut this node", {}, cut}, {"Solution", {}, solution}};
  if (pane_.progress().counts.of(deepen) > 0) offers.push_back({"Deepen", {}, deepen});
  return offers;
}

std::optional<std::string> NextEvent::pick(Move place, Caption& feedback) {
  if (selection_.value >= 0) {  // The place is settled, so another click is no second answer.
    feedback = {"ONE MORE PART",
                "That place is right. Press the button that says what happens to it.",
                EventKind::start};
    return std::nullopt;
  }
  const Move move = coming_.move;
  if (!is_about_a_move(coming_)) return why_not(EventKind::choose);
  if (coming_.kind == EventKind::forced && place.var != move.var &&
      std::ranges::count(pane_.search().steering()->open_variables(), place.var) > 0 &&
      legal_count(pane_.search(), place.var) == 1) {
    // The student need not know the order in which propagation visits variables.
    feedback = {"ALSO FORCED · TRY AGAIN",
                fmt::format("That one is forced too, but propagation gets to {} first.",
                            pane_.search().state().variable(move.var).name),
                EventKind::forced};
  } else if (coming_.kind == EventKind::remove && is_removed_later(pane_.search(), place, move)) {
    feedback = {"ALSO REMOVED · TRY AGAIN",
                fmt::format("That comes too, but first {} loses {} value.",
                            pane_.search().state().variable(move.var).name,
                            place.var == move.var ? "another" : "a"),
                EventKind::remove};
  } else if (place.var >= 0 && place.var != move.var) {
    return why_not_variable(place.var);
  } else if (place.value >= 0 && place.value != move.value) {
    return why_not_value({move.var, place.value});
  } else {
    feedback = {};
    values_ = pane_.search().steering()->candidates(move.var);
    // The rules have propagated further than the board shows, so they would give the answer away.
    if (coming_.kind == EventKind::remove) values_.clear();
    std::erase_if(values_, [&](const Candidate& it) { return it.move.var != move.var; });
    selection_ = place.value >= 0 || values_.size() <= 1 ? move : place;
  }
  return std::nullopt;
}

std::string NextEvent::words_for(const Prediction& said) const {
  const Search& search = pane_.search();
  const Move place = said.place;
  // A file may name any place, so only those that the search knows are put into words.
  const std::vector<int> open = search.steering()->open_variables();
  const bool is_known = std::ranges::count(open, place.var) > 0;
  std::vector<std::string> words;
  if (is_known &&
      std::ranges::count(search.steering()->candidates(place.var), place, &Candidate::move) > 0) {
    words.push_back(search.state().move_name(place));
  } else if (place != Move()) {
    words.push_back(is_known ? search.state().variable(place.var).name : "another place");
  }
  if (said.kind != EventKind::start) words.emplace_back(describe(said.kind).in_trace);
  return joined(words, ": ");
}

std::string NextEvent::why_not_variable(int var) const {
  if (coming_.kind == EventKind::forced || coming_.kind == EventKind::remove)
    return "Propagation has a move to make first. " + coming_sentence_;
  const Search& search = pane_.search();
  const Settings& settings = pane_.setup().settings;
  const std::string_view option = pane_.setup().problem->ordering.variables;
  const std::string rule = rule_in_force(pane_.setup(), option);
  const Variable theirs = search.state().variable(var);
  const Variable ours = search.state().variable(coming_.move.var);
  const std::vector<int> open = search.steering()->open_variables();
  std::string by_rule = fmt::format("Next is {}, not {}. {}", ours.name, theirs.name, rule);
  if (open.empty()) return by_rule;
  if (std::ranges::count(open, var) == 0)
    return fmt::format("There is nothing left to decide for {}. Next is {}.", theirs.name,
                       ours.name);
  if (Kinds{EventKind::reject, EventKind::unchoose}.contains(search.event().kind))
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
  if (coming_.kind == EventKind::forced || coming_.kind == EventKind::remove)
    return coming_sentence_;
  const Search& search = pane_.search();
  const std::vector<Candidate> left = search.steering()->candidates(-1);
  const std::string next = search.state().move_name(coming_.move);
  if (std::ranges::count(left, move, &Candidate::move) == 0)
    return fmt::format("That one is not among the candidates still to try here. Next is {}.", next);
  return fmt::format("Before {} comes {}, whether it passes or not. {}",
                     search.state().move_name(move), next,
                     rule_in_force(pane_.setup(), pane_.setup().problem->ordering.values));
}

std::string NextEvent::why_not(EventKind said) const {
  if (coming_.kind == EventKind::unchoose) {
    const EventKind last = pane_.search().event().kind;
    const std::string_view why =
        last == EventKind::cut                              ? "This node has just been cut"
        : pane_.search().event().reason == Reason::innocent ? "The jump is not over"
        : last == EventKind::solution                       ? "This solution has been reported"
        : said == EventKind::cut ? "Nothing cuts this node. It has simply run out of candidates"
                                 : "No candidate is left to try here";
    return fmt::format("{}, so the search goes back.", why);
  }
  if (coming_.kind == EventKind::solution) return "This is a solution. " + coming_sentence_;
  if (coming_.kind == EventKind::deepen) return "The search deepens. " + coming_sentence_;
  if (is_about_a_move(coming_) && selection_.value < 0)
    return "Not yet: there is still a move to look at. " + coming_sentence_;
  if (said == EventKind::forced)
    return "Propagation, as it is set, does not make this move. " + coming_sentence_;
  if (coming_.kind == EventKind::forced)
    return "Propagation makes this move, with no guess. " + coming_sentence_;
  if (coming_.kind == EventKind::cut)
    return "The node is cut before any candidate is tried. " + coming_sentence_;
  return coming_sentence_;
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

Questions depth_first_questions() {
  return {.is_scored = [](const Search& search) { return !search.at_end(); },
          .comes_true = is_next_event,
          .count_by = [](const Search& search) { return search.counts().steps(); },
          .ask = [](const Pane& pane, const Search& ahead) -> std::unique_ptr<Question> {
            return std::make_unique<NextEvent>(pane, ahead);
          }};
}

}  // namespace backtrack
