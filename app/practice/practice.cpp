#include "app/practice/practice.hpp"

namespace backtrack {

void require_practicable(const Setup& setup) {
  if (setup.is_altered())
    refuse("Practice needs the program's own, unbroken search: choose an example.");
  if (setup.instance->is_refused()) refuse("Practice needs a model that is not refused.");
  if (setup.problem->generate == nullptr)
    refuse(
        "Practice needs one of the built-in problems, whose rules are known: choose an example.");
}

Exercises exercises_for(const Search& search) {
  if (search.traits().is_depth_first) return {depth_first_questions(), depth_first_driver};
  return {frontier_questions(), frontier_driver};
}

}  // namespace backtrack
