// A recording's values and calls, as its language writes them.
#pragma once

#include "core/problems/program/recording.hpp"

namespace backtrack::program {

/// The value in about `room` characters. An ellipsis stands for the rest.
std::string value_text(const Recording& recording, ValueId id, std::size_t room = 40);
/// The same without quotes, and in Python's notation.
std::string bare_text(const Recording& recording, ValueId id, std::size_t room = 40);
/// Whether it is a string, of either kind.
bool is_string(const Recording& recording, ValueId id);
/// Whether it is a dict, or a list of lists.
bool is_table(const Recording& recording, ValueId id);

/// The arguments that distinguish this call from others. Tables are left to the board.
std::vector<Binding> distinguishing_arguments(const Recording& recording, int call);
/// "solve(board, row=2)". Tables, and arguments that never change, show only their name.
std::string call_text(const Recording& recording, int call, std::size_t room = 24);
/// "solve(board, 2)"
std::string name_of_call(const Recording& recording, int call);
/// "col=1, safe=True": the function's local variables, without its parameters.
std::string locals_text(const Recording& recording, const Function& function, Scope scope);
/// "returns 3", or "raises KeyError".
std::string outcome_text(const Recording& recording, const Moment& leaving);

}  // namespace backtrack::program
