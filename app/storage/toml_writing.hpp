// toml++ writes each value, and the caller puts the keys in the order that reads best.
#pragma once

#include <span>
#include <string>

#include "core/problems/options.hpp"

namespace backtrack {

/// Each returns a whole line, "key = value".
std::string text_entry(std::string_view key, std::string_view text);
std::string list_entry(std::string_view key, std::span<const std::string> texts);
/// Empty if there are no choices.
std::string table_entry(std::string_view key, const Choices& choices);

/// The two lines that every file of ours begins with.
std::string format_entries(std::string_view format, int version);

}  // namespace backtrack
