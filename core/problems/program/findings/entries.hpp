// The entries in which two values of a collection differ.
#pragma once

#include "core/problems/program/recording.hpp"

namespace backtrack::program {

/// The way to an entry: an index of a list, a key of a dict or a member of a set, for each level.
using EntryPath = std::vector<int>;

struct EntryChange {
  EntryPath path;
  ValueId before = none;  ///< `none` if the entry was added,
  ValueId after = none;   ///< or taken out.
};

/// Empty if the recording has only a part of either value.
std::vector<EntryChange> entry_changes(const Recording& recording, ValueId before, ValueId after);
/// The entry's value, or `none`.
ValueId entry_at(const Recording& recording, ValueId whole, std::span<const int> path);
/// Whether the recording has all its items, and all of theirs.
bool is_complete(const Recording& recording, ValueId id);
/// Whether the changes only move items about.
bool is_rearrangement(std::span<const EntryChange> changes);

}  // namespace backtrack::program
