#include "app/runs/explainer.hpp"

namespace backtrack {

void Explainer::follow_playhead() {
  const std::pair moment(playhead_.step(), playhead_.detail().has_value());
  if (std::exchange(explained_, moment) == moment) return;
  inquiry_.reset();
  const bool has_end = !run_.setup().script || playhead_.search().narrator().ending() != nullptr;
  answer_ = playhead_.at_horizon() && has_end && !playhead_.detail()
                ? answer_at_end(playhead_.search(), run_.scout())
                : nullptr;
  explanation_ = explain(answer_ ? *answer_ : playhead_.search(), run_.scout());
}

const Search& Explainer::on_board() {
  follow_playhead();
  return answer_ ? *answer_ : playhead_.search();
}

const Explanation& Explainer::explanation() { return inquiry() ? inquiry_->reply() : explanation_; }

Inquiry* Explainer::inquiry() {
  follow_playhead();
  return inquiry_ ? &*inquiry_ : nullptr;
}

void Explainer::ask(std::optional<Move> place) {
  if (!inquiry()) inquiry_.emplace(on_board(), run_.scout());
  inquiry_->ask(place);
}

void Explainer::ask_again(Inquiry::Question question, int board_view) {
  using About = Inquiry::Question::About;
  if (question.about == About::step && playhead_.step() > 0) ask(std::nullopt);
  if (question.about == About::place && has_place(on_board(), board_view, question.move))
    ask(question.move);
  if (question.about != About::lead || inquiry() == nullptr) return;
  const std::vector<Inquiry::Lead>& leads = inquiry()->leads();
  const auto lead = std::ranges::find(leads, question.move, &Inquiry::Lead::move);
  if (lead != leads.end()) inquiry()->follow(*lead);
}

void Explainer::reword(int board_view) {
  const std::vector<Inquiry::Question> questions =
      inquiry() != nullptr ? inquiry()->questions() : std::vector<Inquiry::Question>();
  explained_ = {-1, false};
  for (const Inquiry::Question& question : questions) ask_again(question, board_view);
}

void Explainer::back() {
  if (inquiry() != nullptr && !inquiry_->back()) end_inquiry();
}

}  // namespace backtrack
