#include "app/practice/quiz.hpp"

#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

Quiz::Quiz(Pane& pane, Score so_far)
    : Practice(pane),
      run_number_(pane.run_number()),
      score_(std::move(so_far)),
      run_{pane.setup(), nullptr, nullptr} {
  pane_.has_fixed_options = is_sheet();
  limit_sheet();
  ask();
  feedback_ = review();
}

Quiz::~Quiz() {
  pane_.has_fixed_options = false;
  pane_.playhead().set_limit(no_limit);
}

void Quiz::limit_sheet() {
  if (!is_sheet()) return;
  const std::optional<Step> open = first_open_question(pane_.setup(), score_.answered);
  pane_.playhead().set_limit(open.value_or(no_limit));
  reached_ = open.value_or(reached_);
}

bool Quiz::update() {
  if (!is_on_show()) {
    if (is_sheet()) return false;
    run_number_ = pane_.run_number();
    score_ = {};
    reached_ = 0;
    asked_ = {-1};
  }
  if (asked_.step != pane_.step() || numbering_ != pane_.run().numbering() ||
      (is_early_ && !pane_.playhead().at_horizon())) {
    ask();
    feedback_ = review();
  }
  return !pane_.setup().is_altered();
}

void Quiz::ask() {
  numbering_ = pane_.run().numbering();
  reached_ = std::max(reached_, pane_.step());
  const bool is_at_horizon = pane_.playhead().at_horizon();
  run_ = around_next_event(pane_.setup(), pane_.search(), is_at_horizon ? brief_effort : no_limit);
  is_early_ = !run_.after && is_at_horizon;
  topics_ = run_.after ? topics_between(*run_.before, *run_.after) : std::vector<Topic>();
  const auto open = std::ranges::find_if(topics_, [&](Topic topic) {
    return !score_.answered.contains({pane_.step(), topic});
  });
  ask(open == topics_.end() ? Topic::event : *open);
}

void Quiz::ask(Topic topic) {
  asked_ = {pane_.step(), topic};
  question_ = question_on(topic, run_);
  typed.clear();
  wants_keyboard = wants_number();
}

Caption Quiz::review() const {
  Caption review{"ANSWERED: RIGHT", "", EventKind::solution};
  std::vector<std::string> sentences;
  for (const Topic topic : {Topic::event, Topic::bound}) {
    const auto found = score_.answered.find({asked_.step, topic});
    if (found == score_.answered.end() || found->second.is_blank()) continue;
    const std::unique_ptr<Question> question = question_on(topic, run_);
    if (!question) continue;
    const Prediction& said = found->second;
    if (said.is_shown) {
      if (review.kind != EventKind::reject) review = {"SHOWN", "", EventKind::start};
    } else if (!question->is_right(said)) {
      review = {"ANSWERED: WRONG", "", EventKind::reject};
      sentences.push_back(fmt::format("You said: {}.", question->words_for(said)));
    }
    sentences.push_back(question->outcome());
    if (!question->reason().empty()) sentences.push_back(question->reason());
  }
  review.text = joined(sentences, " ");
  return review;
}

std::string Quiz::prompt() const {
  if (question_) return question_->prompt();
  if (pane_.playhead().at_end())
    return is_sheet() ? "That was the last question. Hand in your answers." : "The search is over.";
  return "The search has yet to work out its next step.";
}

std::vector<Offer> Quiz::offers() const {
  return question_ ? question_->offers() : std::vector<Offer>();
}

void Quiz::pick(Move place) {
  if (!question_) return;
  if (const auto why_not = question_->pick(place, feedback_)) return settle({place}, *why_not);
  // Nothing but going down can happen to a move of a game.
  if (run_.before->traits().returns_values && selection().value >= 0) say(EventKind::choose);
}

void Quiz::say(EventKind kind) {
  if (!question_ || wants_number()) return;
  const Prediction said{selection(), kind};
  settle(said, question_->why_not(said));
}

void Quiz::say_number() {
  if (!wants_number() || trimmed(typed).empty()) return;
  const Prediction said{.place = {}, .number = parse_decimal(trimmed(typed))};
  wants_keyboard = true;
  if (!said.number) refuse("Type a number such as 69.5, not {}.", in_quotes(typed));
  settle(said, question_->why_not(said));
}

void Quiz::show_answer() {
  if (question_) settle({.place = {}, .is_shown = true}, "");
}

void Quiz::go_to_next_mistake() {
  const std::vector<WrongAnswer> wrong = wrong_answers(pane_.setup(), score_.answered);
  if (wrong.empty()) return;
  const auto next = std::ranges::find_if(
      wrong, [&](const WrongAnswer& answer) { return answer.question.step > asked_.step; });
  pane_.playhead().go_to((next == wrong.end() ? wrong.front() : *next).question.step);
}

void Quiz::settle(const Prediction& said, const std::string& why_not) {
  const bool is_right = question_->is_right(said);
  Caption feedback = said.is_shown ? Caption{"SHOWN", question_->answer(), EventKind::start}
                     : is_right    ? Caption{"RIGHT", question_->answer(), EventKind::solution}
                                   : Caption{"NOT QUITE", why_not, EventKind::reject};
  if (is_open()) {
    const bool is_seen = is_looking_back() && !said.is_shown;
    if (is_seen) feedback.headline += " · SEEN BEFORE, SO NO MARK";
    score_.answered.emplace(asked_, is_seen ? Prediction{.place = {}, .is_shown = true} : said);
    score_.right += is_right && !is_seen ? 1 : 0;
    score_.streak = is_right && !is_seen ? score_.streak + 1 : 0;
    limit_sheet();
  }
  if (!topics_.empty() && asked_.topic != topics_.back()) {
    ask(topics_.back());
  } else {
    const Step shown_at = question_->answered_at();
    const Step next =
        std::max(shown_at, find_question(*run_.after, [](QuestionId /*first*/) { return true; }));
    if (next > shown_at)
      feedback.text += fmt::format(" Then it goes back {}.", count_of(next - shown_at, "level"));
    pane_.playhead().go_to(next);
    ask();
  }
  feedback_ = feedback;
}

}  // namespace backtrack
