// The user's preferences as TOML. docs/formats.md describes the file.
#pragma once

#include "app/session/workspace.hpp"

namespace backtrack {

Preferences read_preferences(std::string_view text);
std::string write_preferences(const Preferences& preferences);

/// What another window has saved, with the changes that this one made from `before` to `now`.
Preferences merged(Preferences saved, const Preferences& before, const Preferences& now);

void remember_file(Preferences& preferences, const std::string& path);

}  // namespace backtrack
