// The mistakes that most of a class made, and a lesson that shows a step for each.
#pragma once

#include "app/homework/marking.hpp"
#include "app/lessons/lesson.hpp"

namespace backtrack {

struct CommonMistake {
  std::string text;  ///< See `Question::mistake_in`.
  int students = 0;
  int times = 0;
  // Of all that were made, this one came soonest, so its tree is the smallest.
  std::shared_ptr<const MarkedFile> file = {};
  QuestionId question = {};
};

/// The few that the most students made, the commonest first.
std::vector<CommonMistake> common_mistakes(const Marking& marking);
/// A slide for each, which asks the class the same question. It names no student and no sheet.
Lesson lesson_on(std::span<const CommonMistake> mistakes);

}  // namespace backtrack
