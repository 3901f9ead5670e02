#pragma once

#include "app/classroom/frontier_question.hpp"
#include "app/classroom/practice.hpp"
#include "app/classroom/score.hpp"

namespace backtrack {

/// "Predict": before each event the student says what it will be: where, which value, and whether
/// it is guessed, rejected or forced. The first wrong part ends the question.
class Quiz final : public Practice {
 public:
  explicit Quiz(Pane& pane, Score so_far = {});

  [[nodiscard]] std::string_view title() const override { return "Predict"; }
  [[nodiscard]] std::string prompt() const override;
  [[nodiscard]] std::string score() const override;
  [[nodiscard]] std::vector<Offer> offers() const override;
  void pick(Move place) override;
  void say(EventKind kind) override;
  bool update() override;
  /// Empty if the pane has gone on to another run.
  [[nodiscard]] Score tally() const { return run_number_ == pane_.run_number() ? score_ : Score(); }

  [[nodiscard]] bool is_losing_its_score() const {
    return run_number_ != pane_.run_number() && !score_.answered.empty();
  }
  /// For paper, where there is nothing to click.
  [[nodiscard]] std::string question() const;
  [[nodiscard]] const std::string& answer_in_words() const { return coming_sentence_; }

 private:
  void ask();
  /// Empty unless the question has been answered before.
  [[nodiscard]] Caption earlier_answer() const;
  [[nodiscard]] std::string words_for(const Prediction& said) const;
  /// Scores the question and takes the step. `why_not` is for a wrong answer.
  void settle(Prediction prediction, const std::string& why_not);

  [[nodiscard]] std::string why_not_variable(int var) const;
  [[nodiscard]] std::string why_not_value(Move move) const;
  [[nodiscard]] std::string why_not_kind(EventKind kind) const;

  int run_number_;
  Step asked_at_ = -1;
  std::optional<Event> coming_;  ///< Empty at the end of the run.
  bool is_early_ = false;        ///< The next step takes long, and the index has not got there.
  std::string coming_sentence_;
  std::optional<FrontierQuestion> question_;  ///< In place of the usual one.
  std::vector<Candidate> values_;             ///< Of the selected variable.
  Score score_;
};

}  // namespace backtrack
