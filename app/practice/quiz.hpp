// "Predict": before each step the student says what it will be, and gets a score.
#pragma once

#include "app/practice/practice.hpp"
#include "app/practice/score.hpp"

namespace backtrack {

class Quiz final : public Practice {
 public:
  explicit Quiz(Pane& pane, Score so_far = {});
  /// Frees the pane from a sheet's limits.
  ~Quiz() override;

  std::string_view title() const override { return "Predict"; }
  std::string prompt() const override;
  std::string score() const override { return score_.text(); }
  std::vector<Offer> offers() const override;
  Move selection() const override { return question_ ? question_->selection() : Move(); }
  Part picture() const override { return question_ ? question_->picture() : Part::board; }
  void pick(Move place) override;
  void say(EventKind kind) override;
  /// A sheet ends if the pane goes on to another run. Any other score starts again.
  bool update() override;

  bool wants_number() const { return question_ && asked_.topic == Topic::bound; }
  /// Answers with `typed`. Throws `InputError` if that is no number.
  void say_number();
  /// Whether the question on show counts, and has no answer yet.
  bool is_open() const { return !topics_.empty() && !score_.answered.contains(asked_); }
  /// Gives the answer away. The question is then marked as shown.
  void show_answer();

  /// Whether the student has gone back from the furthest step that they had reached.
  bool is_looking_back() const { return asked_.step < reached_; }
  void stop_looking_back() { pane_.playhead().go_to(reached_); }
  bool has_mistakes() const { return score_.wrong() > 0; }
  /// After the last mistake comes the first.
  void go_to_next_mistake();

  bool is_sheet() const { return score_.is_sheet; }
  bool is_on_show() const { return run_number_ == pane_.run_number(); }
  /// Empty if the pane has gone on to another run.
  Score tally() const { return is_on_show() ? score_ : Score(); }
  bool is_losing_its_score() const { return !is_on_show() && !score_.answered.empty(); }
  // These two are for a worksheet.
  std::string question() const { return question_ ? question_->on_paper() : "What comes next?"; }
  std::string answer_in_words() const { return question_ ? question_->answer() : ""; }

  std::string typed;            ///< What is in the field for a number.
  bool wants_keyboard = false;  ///< That field has just appeared.

 private:
  /// Asks the first question of the pane's step that has no answer, or else its first.
  void ask();
  void ask(Topic topic);
  /// What the student said at this step, and what the search did. Empty if they said nothing.
  Caption review() const;
  /// Scores the question, and goes on to the next. `why_not` is shown if the answer is wrong.
  void settle(const Prediction& said, const std::string& why_not);
  void limit_sheet();

  int run_number_;
  Score score_;
  /// The furthest step that has been on show, so the answers before it have been seen.
  Step reached_ = 0;
  Numbering numbering_ = Numbering::as_in_files;  ///< That of the question's words.
  BeforeAndAfter run_;
  std::vector<Topic> topics_;  ///< The questions of this step that count.
  QuestionId asked_{-1};
  std::unique_ptr<Question> question_;  ///< Null if no next step is known.
  bool is_early_ = false;               ///< No next step is known, but the index may yet find one.
};

}  // namespace backtrack
