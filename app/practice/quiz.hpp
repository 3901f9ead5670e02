// "Predict": before each step the student says what it will be, and gets a score.
#pragma once

#include "app/practice/practice.hpp"

namespace backtrack {

struct Score {
  std::map<Step, Prediction> answered;  ///< A step counts once, however often it is visited.
  int right = 0;
  int streak = 0;
  bool operator==(const Score&) const = default;
};

class Quiz final : public Practice {
 public:
  explicit Quiz(Pane& pane, Score so_far = {});

  std::string_view title() const override { return "Predict"; }
  std::string prompt() const override;
  std::string score() const override;
  std::vector<Offer> offers() const override;
  Move selection() const override { return question_ ? question_->selection() : Move(); }
  void pick(Move place) override;
  void say(EventKind kind) override;
  bool update() override;

  /// Empty if the pane has gone on to another run.
  Score tally() const { return run_number_ == pane_.run_number() ? score_ : Score(); }
  bool is_losing_its_score() const {
    return run_number_ != pane_.run_number() && !score_.answered.empty();
  }
  // These two are for a worksheet.
  std::string question() const { return question_ ? question_->on_paper() : "What comes next?"; }
  const std::string& answer_in_words() const { return answer_; }

 private:
  void ask();
  /// Empty unless the question has been answered before.
  Caption earlier_answer() const;
  /// Scores the question and takes the step. `why_not` is shown if the answer is wrong.
  void settle(Prediction prediction, const std::string& why_not);

  int run_number_;
  Step asked_at_ = -1;
  Numbering numbering_ = Numbering::as_in_files;  ///< That of the question's words.
  std::unique_ptr<Question> question_;            ///< Null if no next step is known.
  bool is_early_ = false;  ///< The next step takes long, and the index has not got there.
  std::string answer_;
  Score score_;
};

/// How many questions Predict has asked by the search's step, if none was skipped.
inline Step questions_by(const Search& search) {
  return exercises_for(search).questions.count_by(search);
}

}  // namespace backtrack
