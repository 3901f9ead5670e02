// Looks for bugs in what a run shows. A right program must never be accused, so whatever could be
// meant is only a question.
#pragma once

#include "core/problems/program/findings/history.hpp"

namespace backtrack::program {

/// Sets the recording's `findings` and `questions`.
void add_findings(Recording& recording);

struct Suspicions {
  std::vector<Finding> findings;
  std::vector<Finding> questions;
};

// Each of these has a file of its own.

void find_missing_undos(const History& history, Suspicions& found);
void find_wrong_removal(const History& history, Suspicions& found);
void find_unrestored_numbers(const History& history, Suspicions& found);
void find_shared_lists(const History& history, Suspicions& found);
void find_stale_defaults(const History& history, Suspicions& found);
void find_endless_calls(const History& history, Suspicions& found);
void find_lost_results(const History& history, Suspicions& found);

/// "solve(2) got [1], and leaves [1, 2]."
std::string what_a_call_leaves(const History& history, int call, int variable);

}  // namespace backtrack::program
