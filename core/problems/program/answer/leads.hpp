// Where in a run to look: at a line's next turn, or at the cause of a wrong result.
#pragma once

#include "core/problems/program/recording.hpp"

namespace backtrack::program {

/// A moment, or one of the statements that follow it.
struct Lead {
  int moment = none;
  int part = 0;  ///< 0 is the moment itself, and 1 the first statement after it.
  std::string words = {};
};

/// The line's first run after `from`, or else its first of all. Empty if no run of it is recorded.
std::optional<Lead> next_run_of(const Recording& recording, int line, const Lead& from);
/// Where a wrong result was made; or the call that came nearest to a missing one, at the statement
/// that turned away from it.
Lead cause_of(const Recording& recording, const Difference& difference);

}  // namespace backtrack::program
