// A recording in words.
#pragma once

#include "core/problems/program/replay.hpp"
#include "core/problems/program/value_text.hpp"

namespace backtrack::program {

/// The short name of the event, such as "call".
std::string_view word_for(const Event& event);
/// The heading of the current step, such as "REPEATED CALL".
std::string headline(const Replay& replay);

/// The variables once the statement has run, or as they were before if it goes into a call.
Scope scope_after(const Recording& recording, const LineRun& run);
/// The statement, and what it saw or did.
std::string line_sentence(const Recording& recording, const LineRun& run);

// These are in endings.cpp.

/// "Line 7 adds to order, and nothing takes it out." At its own step, it also says what shows
/// there.
std::string finding_text(const Recording& recording, const Finding& finding,
                         bool is_on_show = false);
/// The parameter without which the run could not go on: "call" or "stdin". Otherwise empty.
std::string_view missing_parameter(const Recording& recording);
/// "It gives 3, and should give 4." The recording must have a verdict.
std::string verdict_text(const Recording& recording);

}  // namespace backtrack::program
