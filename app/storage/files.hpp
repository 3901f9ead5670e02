// Whole-file reading and writing. Paths are UTF-8, and failures are `InputError`s that name them.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace backtrack {

inline constexpr std::size_t max_file_bytes = std::size_t{128} << 20;

std::filesystem::path to_path(std::string_view utf8);
std::string to_text(const std::filesystem::path& path);
/// In UTF-8; empty if it is not set.
std::string environment_variable(const char* name);

/// "Branch and bound" as "branch-and-bound".
std::string file_name_for(std::string_view title);
/// Absolute, and with no `..`.
std::filesystem::path full_path(const std::filesystem::path& path);
/// Also through links. False if either does not exist.
bool is_same_file(const std::string& one, const std::string& other);
/// As far as the folder can be read.
std::vector<std::filesystem::directory_entry> entries_of(const std::filesystem::path& folder);

std::string read_file(const std::string& path, std::size_t most_bytes = max_file_bytes);
std::string read_standard_input();
/// Reads a file of any size, or standard input for "-", for as long as `take` returns true.
/// While a pipe is silent, it gets an empty piece now and then.
void read_in_pieces(const std::string& path, const std::function<bool(std::string_view)>& take);

/// Writes beside `path` and renames, so that a failure leaves whatever was there whole.
void write_file(const std::string& path, std::string_view bytes);
/// Removes what a `write_file` that was killed has left of that file, or else of any.
void remove_stray_drafts(const std::filesystem::path& folder, std::string_view name = {});

}  // namespace backtrack
