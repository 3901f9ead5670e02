// A folder of the latest workspaces. Each window writes files of its own, so none needs a lock.
#pragma once

#include <filesystem>

#include "app/workspace/snapshot.hpp"

namespace backtrack {

struct EarlierWorkspace {
  std::string path;
  std::string description;
  Seconds age;
};

/// Lists them with the latest first, and leaves out duplicates.
std::vector<EarlierWorkspace> earlier_workspaces(const std::filesystem::path& folder);

/// The text of a file for the history, which describes itself at its top.
std::string history_text(const Snapshot& snapshot);
bool is_history_text(std::string_view text);
/// A name that no other window has.
std::string new_history_name();
/// Writes the file, and removes whatever is then too old.
void add_to_history(const std::filesystem::path& folder, const std::string& name,
                    std::string_view text);

}  // namespace backtrack
