// The copy of a lesson that students may have while it is being given.
#pragma once

#include "app/session/lecture.hpp"

namespace backtrack {

/// The place in that copy. It has no notes, no comments, and only the answers that the lecture has
/// shown so far. A shipped lesson stays whole, since every copy of the program has it.
LessonPlace place_for_students(const Lecture& lecture);

}  // namespace backtrack
