// A student's answers in Predict, and the questions that a whole run has. None of this needs a
// pane, so marking uses it too.
#pragma once

#include "app/practice/question.hpp"

namespace backtrack {

/// Answers are marked up to this step at most.
inline constexpr Step furthest_answer = 1'000'000;

/// A question counts once, however often it is visited.
using Answers = std::map<QuestionId, Prediction>;

struct Score {
  Answers answered;  ///< Those that were shown are among them.
  int right = 0;
  int streak = 0;
  std::string student = {};
  /// It is homework, so the search goes no further than the first open question.
  bool is_sheet = false;
  bool operator==(const Score&) const = default;

  int shown() const;
  int wrong() const { return static_cast<int>(answered.size()) - shown() - right; }
  /// "3 of 5 right, 1 shown"
  std::string text() const;
};

/// The run around the event that follows the search's step. `after` is null if no event does, or if
/// working it out takes more than `effort`.
BeforeAndAfter around_next_event(const Setup& setup, const Search& search, Step effort = no_limit);
/// The questions that Predict asks between the two steps.
std::vector<Topic> topics_between(const Search& before, const Search& after);
/// Null if there is no such question.
std::unique_ptr<Question> question_on(Topic topic, const BeforeAndAfter& run);

/// Goes through the questions from the search's step on, until `is_wanted` accepts one. Returns its
/// step, or else the last step that it got to.
Step find_question(const Search& search, const std::function<bool(QuestionId)>& is_wanted);
/// The step of the first question that has no answer. It is empty if all have one.
std::optional<Step> first_open_question(const Setup& setup, const Answers& answers);

struct WrongAnswer {
  QuestionId question;
  std::string mistake;  ///< See `Question::mistake_in`.
};
/// Replays the run. Throws `InputError` at an answer to a question that the run does not have.
std::vector<WrongAnswer> wrong_answers(const Setup& setup, const Answers& answers);

}  // namespace backtrack
