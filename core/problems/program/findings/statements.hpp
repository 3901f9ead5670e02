// What the text of a statement says. These look only at words and brackets, and never at what a
// variable is called.
#pragma once

#include "core/problems/program/recording.hpp"

namespace backtrack::program {

/// "board", of "self.board".
std::string_view last_name(std::string_view name);
bool mentions(std::string_view text, std::string_view name);
/// As `len(path)`, `sum(path)` and `path == goal` do.
bool uses_whole(std::string_view text, std::string_view name);
/// As `used[i]` and `x in seen` do, other than to assign to it.
bool reads_member(std::string_view text, std::string_view name);

/// "solve", of "self.solve(row)".
std::string_view callee_of(const Statement& statement);

bool is_test(const Statement& statement);
bool is_for_loop(const Statement& statement);
bool is_return(const Statement& statement);
/// It returns nothing, or a value that says "no".
bool gives_up(const Statement& statement);
/// Whether it is a call and no more, so that the result goes nowhere.
bool is_bare_call(const Statement& statement);

bool has_recursive_call(const Recording& recording, const Statement& statement);
/// Whether the statement `inner` is `outer`, or is in its body at any depth.
bool is_inside(const Recording& recording, int inner, int outer);
/// The statements in its body, at any depth.
std::span<const Statement> body_of(const Recording& recording, int outer);
/// The nearest loop that the statement is in, or `none`.
int loop_round(const Recording& recording, int statement);

}  // namespace backtrack::program
