// Whole-file reading and writing. Paths are UTF-8, and failures are `InputError`s that name them.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace backtrack {

inline constexpr std::size_t max_file_bytes = std::size_t{128} << 20;

std::filesystem::path to_path(std::string_view utf8);
std::string to_text(const std::filesystem::path& path);

std::string read_file(const std::string& path);
std::string read_standard_input();
/// Reads a file of any size, or standard input for "-", for as long as `take` returns true.
void read_in_pieces(const std::string& path, const std::function<bool(std::string_view)>& take);

/// Writes beside `path` and renames, so that a failure leaves whatever was there whole.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace backtrack
