// What each call did, statement by statement, for as long as the recording has every line.
#pragma once

#include <set>

#include "core/problems/program/recording.hpp"

namespace backtrack::program {

/// One run of a statement in a recursive function. What its helpers do counts as its own doing.
struct Action {
  const LineRun* run;
  Scope after = {};                ///< Unset if the statement never ended.
  std::vector<int> children = {};  ///< The recursive calls that it made.
};

/// What one statement did to one variable.
struct Change {
  int variable = 0;
  ValueId before = none;
  ValueId after = none;
};

class History {
 public:
  explicit History(const Recording& whole);

  const Recording& recording;
  std::vector<Action> actions;             ///< In the order in which they began.
  std::vector<std::vector<int>> of_call;   ///< Indices into `actions`.
  std::vector<std::vector<int>> children;  ///< Of each call.

  const Statement& statement(const Action& action) const {
    return recording.statements[action.run->statement];
  }
  /// What the statement itself changed. Nothing, if it made a recursive call.
  std::vector<Change> changes(const Action& action) const;
  Scope entry(int call) const { return recording.moments[recording.calls[call].entered].scope; }
  /// Unset if the run ended inside the call.
  Scope exit(int call) const;
  /// What it returned, or `none`.
  ValueId result(int call) const;
  /// Whether it returned a value that says it has found something, or set a flag that says so. Then
  /// it rightly leaves its choices in place.
  bool has_succeeded(int call) const;
  /// Whether the function returns "no" at some times, and a value at others.
  bool can_fail(int function) const { return fallible_.contains(function); }
  bool is_parameter(int call, int variable) const;
  /// Whether the call made the variable, so that its caller cannot see it.
  bool is_local(int call, int variable) const;
  /// The tests in recursive functions that lead straight to a success or a result.
  std::span<const int> goal_tests() const { return goal_tests_; }
  /// Whether the statement has stored a result.
  bool stores_results(int statement) const;

 private:
  void add_actions();
  void add_children();
  void study_functions();
  bool is_goal_test(int test) const;

  std::set<int> fallible_;
  std::set<int> result_lines_;
  std::vector<int> goal_tests_;
};

/// None, False, 0, -1 or something empty.
bool says_no(const Recording& recording, ValueId id);

}  // namespace backtrack::program
