#include "app/classroom/quiz.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// The words of that option, if the problem has it and it is in force.
std::string rule_in_force(const Setup& setup, std::string_view name) {
  for (const Option& option : setup.settings.table()) {
    if (option.name == name && setup.settings.has_effect(option))
      return fmt::format("The rule: {}", setup.settings.value(name).help);
  }
  return std::string(setup.problem->ordering.fixed);
}

/// Whether the place is not that of the next removal, but of one in the same run of them.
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

}  // namespace

Quiz::Quiz(Pane& pane, Score so_far)
    : Practice(pane), run_number_(pane.run_number()), score_(std::move(so_far)) {
  ask();
  feedback_ = earlier_answer();
}

bool Quiz::update() {
  if (std::exchange(run_number_, pane_.run_number()) != run_number_) {  // A new run, a new score.
    score_ = {};
    asked_at_ = -1;
  }
  if (asked_at_ != pane_.step() || (is_early_ && !pane_.at_horizon())) {
    ask();
    feedback_ = earlier_answer();
  }
  return !pane_.setup().is_altered();
}

void Quiz::ask() {
  asked_at_ = pane_.step();
  selection_ = {};
  values_.clear();
  const std::unique_ptr<Search> ahead = pane_.search().clone();
  if (pane_.at_horizon()) ahead->limit_effort(brief_effort);
  coming_ = ahead->advance(1) == 1 ? std::optional(ahead->event()) : std::nullopt;
  is_early_ = !coming_ && ahead->is_paused();
  const FrontierSearch* frontier = frontier_of(pane_.search());
  question_ = frontier ? next_question(*frontier) : std::nullopt;
  coming_sentence_ = question_ ? question_->reason : ahead->narrator().sentence();
}

Caption Quiz::earlier_answer() const {
  const auto found = score_.answered.find(asked_at_);
  if (found == score_.answered.end() || found->second == Prediction()) return {};
  if (comes_true(found->second, pane_.search()))
    return {"ANSWERED: RIGHT", coming_sentence_, EventKind::solution};
  return {"ANSWERED: WRONG",
          fmt::format("The answer was “{}”. {}", words_for(found->second), coming_sentence_),
          EventKind::reject};
}

std::string Quiz::words_for(const Prediction& said) const {
  const Search& search = pane_.search();
  const Move place = said.place;
  if (question_ && said.kind == EventKind::start) return fmt::format("node {}", place.value);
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

std::string Quiz::question() const { return question_ ? question_->prompt : "What comes next?"; }

std::string Quiz::prompt() const {
  if (is_early_) return "The search has yet to work out its next step.";
  if (!coming_) return "The search is over. Home starts it again.";
  if (question_) return question_->prompt;
  if (selection_.value >= 0)
    return fmt::format("Yes: {}. Now say what happens to it:",
                       pane_.search().state().move_name(selection_));
  if (selection_.var >= 0)
    return fmt::format("Yes: {}. Which value?",
                       pane_.search().state().variable(selection_.var).name);
  return "What comes next? Click its place on the board, or:";
}

std::string Quiz::score() const {
  if (score_.answered.empty()) return "No answers yet";
  return fmt::format("{} of {} right{}", score_.right, score_.answered.size(),
                     score_.streak > 2 ? fmt::format(", {} in a row", score_.streak) : "");
}

std::vector<Offer> Quiz::offers() const {
  using enum EventKind;
  if (!coming_) return {};
  if (question_) return question_->offers;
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

void Quiz::pick(Move place) {
  if (!coming_) return;
  if (question_) {
    if (question_->node >= 0)
      settle({place},
             place.value == question_->node
                 ? ""
                 : why_not_next(*frontier_of(pane_.search()), place.value) + coming_sentence_);
    return;
  }
  if (selection_.value >= 0) {  // The place is settled, so another click is no second answer.
    feedback_ = {"ONE MORE PART",
                 "That place is right. Press the button that says what happens to it.",
                 EventKind::start};
    return;
  }
  const Move move = coming_->move;
  if (!is_about_a_move(*coming_)) {
    settle({place}, why_not_kind(EventKind::choose));
  } else if (coming_->kind == EventKind::forced && place.var != move.var &&
             std::ranges::count(pane_.search().steering()->open_variables(), place.var) > 0 &&
             legal_count(pane_.search(), place.var) == 1) {
    // The order in which propagation sweeps is not worth a mark.
    feedback_ = {"ALSO FORCED · TRY AGAIN",
                 fmt::format("That one is forced too, but propagation gets to {} first.",
                             pane_.search().state().variable(move.var).name),
                 EventKind::forced};
  } else if (coming_->kind == EventKind::remove && is_removed_later(pane_.search(), place, move)) {
    feedback_ = {"ALSO REMOVED · TRY AGAIN",
                 fmt::format("That comes too, but first {} loses {} value.",
                             pane_.search().state().variable(move.var).name,
                             place.var == move.var ? "another" : "a"),
                 EventKind::remove};
  } else if (place.var >= 0 && place.var != move.var) {
    settle({place}, why_not_variable(place.var));
  } else if (place.value >= 0 && place.value != move.value) {
    settle({place}, why_not_value({move.var, place.value}));
  } else {
    feedback_ = {};
    values_ = pane_.search().steering()->candidates(move.var);
    // The rules have propagated further than the board shows, so they would give the answer away.
    if (coming_->kind == EventKind::remove) values_.clear();
    std::erase_if(values_, [&](const Candidate& it) { return it.move.var != move.var; });
    selection_ = place.value >= 0 || values_.size() <= 1 ? move : place;
  }
}

void Quiz::say(EventKind kind) {
  if (coming_) settle({selection_, kind}, question_ ? coming_sentence_ : why_not_kind(kind));
}

void Quiz::settle(Prediction prediction, const std::string& why_not) {
  const bool right = comes_true(prediction, pane_.search());
  if (has_question(pane_.search()) && score_.answered.emplace(asked_at_, prediction).second) {
    score_.right += right ? 1 : 0;
    score_.streak = right ? score_.streak + 1 : 0;
  }
  const Caption feedback = right ? Caption{"RIGHT", coming_sentence_, EventKind::solution}
                                 : Caption{"NOT QUITE", why_not, EventKind::reject};
  pane_.go_to(question_ ? question_->settled_at : asked_at_ + 1);
  ask();
  feedback_ = feedback;
}

std::string Quiz::why_not_variable(int var) const {
  if (coming_->kind == EventKind::forced || coming_->kind == EventKind::remove)
    return "Propagation has a move to make first. " + coming_sentence_;
  const Search& search = pane_.search();
  const Settings& settings = pane_.setup().settings;
  const std::string_view option = pane_.setup().problem->ordering.variables;
  const std::string rule = rule_in_force(pane_.setup(), option);
  const Variable theirs = search.state().variable(var);
  const Variable ours = search.state().variable(coming_->move.var);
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

std::string Quiz::why_not_value(Move move) const {
  if (coming_->kind == EventKind::forced || coming_->kind == EventKind::remove)
    return coming_sentence_;
  const Search& search = pane_.search();
  const std::vector<Candidate> left = search.steering()->candidates(-1);
  const std::string next = search.state().move_name(coming_->move);
  if (std::ranges::count(left, move, &Candidate::move) == 0)
    return fmt::format("That one is not among the candidates still to try here. Next is {}.", next);
  return fmt::format("Before {} comes {}, whether it passes or not. {}",
                     search.state().move_name(move), next,
                     rule_in_force(pane_.setup(), pane_.setup().problem->ordering.values));
}

std::string Quiz::why_not_kind(EventKind kind) const {
  if (coming_->kind == EventKind::unchoose) {
    const EventKind last = pane_.search().event().kind;
    const std::string_view why =
        last == EventKind::cut                              ? "This node has just been cut"
        : pane_.search().event().reason == Reason::innocent ? "The jump is not over"
        : last == EventKind::solution                       ? "This solution has been reported"
        : kind == EventKind::cut ? "Nothing cuts this node. It has simply run out of candidates"
                                 : "No candidate is left to try here";
    return fmt::format("{}, so the search goes back.", why);
  }
  if (coming_->kind == EventKind::solution) return "This is a solution. " + coming_sentence_;
  if (coming_->kind == EventKind::deepen) return "The search deepens. " + coming_sentence_;
  if (is_about_a_move(*coming_) && selection_.value < 0)
    return "Not yet: there is still a move to look at. " + coming_sentence_;
  if (kind == EventKind::forced)
    return "Propagation, as it is set, does not make this move. " + coming_sentence_;
  if (coming_->kind == EventKind::forced)
    return "Propagation makes this move, with no guess. " + coming_sentence_;
  if (coming_->kind == EventKind::cut)
    return "The node is cut before any candidate is tried. " + coming_sentence_;
  return coming_sentence_;
}

}  // namespace backtrack
