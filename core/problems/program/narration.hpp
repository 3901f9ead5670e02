// A recording in words. Values are written as Python writes them.
#pragma once

#include "core/problems/program/replay.hpp"

namespace backtrack::program {

/// The value in about `room` characters. An ellipsis stands for the rest.
std::string value_text(const Recording& recording, ValueId id, std::size_t room = 40);
/// "solve(board, row=2)". Tables, and arguments that never change, show only their name.
std::string call_text(const Recording& recording, int call, std::size_t room = 24);
/// "col=1, safe=True": the function's local variables, without its parameters.
std::string locals_text(const Recording& recording, const Function& function, Scope scope);
/// "returns 3", or "raises KeyError".
std::string outcome_text(const Recording& recording, const Moment& leaving);
/// The short name of the event, such as "call".
std::string_view word_for(const Event& event);
/// The heading of the current step, such as "REPEATED CALL".
std::string headline(const Replay& replay);
/// "Line 7 changes order, and a call returns without changing it back."
std::string finding_text(const Finding& finding);

}  // namespace backtrack::program
