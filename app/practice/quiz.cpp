#include "app/practice/quiz.hpp"

namespace backtrack {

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
  if (asked_at_ != pane_.step() || numbering_ != pane_.run().numbering() ||
      (is_early_ && !pane_.playhead().at_horizon())) {
    ask();
    feedback_ = earlier_answer();
  }
  return !pane_.setup().is_altered();
}

void Quiz::ask() {
  asked_at_ = pane_.step();
  numbering_ = pane_.run().numbering();
  const std::unique_ptr<Search> ahead = pane_.search().clone();
  if (pane_.playhead().at_horizon()) ahead->limit_effort(brief_effort);
  question_ = ahead->advance(1) == 1 ? exercises_for(*ahead).questions.ask(pane_, *ahead) : nullptr;
  is_early_ = !question_ && ahead->is_paused();
  answer_ = question_ ? question_->answer() : ahead->narrator().sentence();
}

Caption Quiz::earlier_answer() const {
  const auto found = score_.answered.find(asked_at_);
  if (!question_ || found == score_.answered.end() || found->second == Prediction()) return {};
  if (exercises_for(pane_.search()).questions.comes_true(found->second, pane_.search()))
    return {"ANSWERED: RIGHT", answer_, EventKind::solution};
  return {"ANSWERED: WRONG",
          fmt::format("The answer was “{}”. {}", question_->words_for(found->second), answer_),
          EventKind::reject};
}

std::string Quiz::prompt() const {
  if (is_early_) return "The search has yet to work out its next step.";
  return question_ ? question_->prompt() : "The search is over. Home starts it again.";
}

std::string Quiz::score() const {
  if (score_.answered.empty()) return "No answers yet";
  return fmt::format("{} of {} right{}", score_.right, score_.answered.size(),
                     score_.streak > 2 ? fmt::format(", {} in a row", score_.streak) : "");
}

std::vector<Offer> Quiz::offers() const {
  return question_ ? question_->offers() : std::vector<Offer>();
}

void Quiz::pick(Move place) {
  if (!question_) return;
  if (const auto why_not = question_->pick(place, feedback_)) settle({place}, *why_not);
}

void Quiz::say(EventKind kind) {
  if (question_) settle({selection(), kind}, question_->why_not(kind));
}

void Quiz::settle(Prediction prediction, const std::string& why_not) {
  const Questions questions = exercises_for(pane_.search()).questions;
  const bool right = questions.comes_true(prediction, pane_.search());
  if (questions.is_scored(pane_.search()) &&
      score_.answered.emplace(asked_at_, prediction).second) {
    score_.right += right ? 1 : 0;
    score_.streak = right ? score_.streak + 1 : 0;
  }
  const Caption feedback = right ? Caption{"RIGHT", answer_, EventKind::solution}
                                 : Caption{"NOT QUITE", why_not, EventKind::reject};
  pane_.playhead().go_to(question_->answered_at());
  ask();
  feedback_ = feedback;
}

}  // namespace backtrack
