// Follows each entry that a call writes into a shared collection, to see whether it is taken back.
#pragma once

#include "core/problems/program/findings/entries.hpp"
#include "core/problems/program/findings/history.hpp"

namespace backtrack::program {

/// What became of the changes that one statement made to one variable.
struct Fate {
  int statement = 0;
  int variable = 0;

  ValueId blank = none;  ///< What the first leftover took the place of.

  bool is_choice = false;       ///< A recursive call has followed it.
  bool leads = false;           ///< That has been the first which its call made.
  bool grows = false;           ///< It adds an entry,
  bool shrinks = false;         ///< or takes one out,
  bool rearranges = false;      ///< or moves them about.
  bool writes_item = false;     ///< It writes the item of a loop.
  bool is_undone = false;       ///< Some call has taken its own change back.
  bool is_tidied = false;       ///< Some other call has.
  bool has_own_undo = false;    ///< The statement that took it back does nothing else.
  bool writes_anew = false;     ///< It has done more than take changes back.
  bool is_overwritten = false;  ///< A later call has written over what one had left.
  bool is_met = false;  ///< The search has gone on, with a test or a call, while a leftover stood.
  bool has_blocked = false;  ///< A test has asked for an entry that a call had left.
  /// The moment at which a call first ended without success, and left the change in place.
  std::optional<int> left_at = {};
  /// The search made a further choice in this variable while such a change stood.
  bool is_built_on = false;
  /// The moment at which a call's next child first got the same arguments, and the earlier choice
  /// too.
  std::optional<int> seen_by_twin = {};
  /// The same, for a next child that only skips the item which was chosen.
  std::optional<int> seen_by_skip = {};
};

std::vector<Fate> fates_of_changes(const History& history);

}  // namespace backtrack::program
