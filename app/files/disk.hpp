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
/// The value in UTF-8. It is empty if the variable is not set.
std::string environment_variable(const char* name);

/// Turns "Branch and bound" into "branch-and-bound".
std::string file_name_for(std::string_view title);
/// The absolute path, with no `..` in it.
std::filesystem::path full_path(const std::filesystem::path& path);
std::string full_path_text(const std::string& path);
// These are false if the system cannot tell.
bool file_exists(const std::filesystem::path& path);
bool is_ordinary_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
/// It follows links, and is false if either file does not exist.
bool is_same_file(const std::string& one, const std::string& other);
/// The entries of a folder, as far as it can be read.
std::vector<std::filesystem::directory_entry> entries_of(const std::filesystem::path& folder);

std::string read_file(const std::string& path, std::size_t most_bytes = max_file_bytes);
/// Reads a file, and decodes it to UTF-8.
std::string read_text_file(const std::string& path);
std::string read_standard_input();
/// Reads a file of any size, or standard input for "-", for as long as `take` returns true. While a
/// pipe is silent, `take` gets an empty piece now and then.
void read_in_pieces(const std::string& path, const std::function<bool(std::string_view)>& take);

/// Writes a temporary file and renames it, so that a failure leaves the old file whole.
void write_file(const std::string& path, std::string_view bytes);
/// Removes the temporary files that an interrupted `write_file` has left for `name`. With no name,
/// it removes those of every file.
void remove_stray_temporaries(const std::filesystem::path& folder, std::string_view name = {});

/// The file that a workspace or a lesson was last saved as or opened from.
struct OwnFile {
  std::string path;
  std::size_t hash = 0;  ///< The hash of its text at that time.
  bool operator==(const OwnFile&) const = default;
};

/// The path may be empty.
OwnFile own_file(const std::string& path, const std::string& text);
/// Whether somebody else has written to it since it was opened or saved.
bool has_changed_on_disk(const OwnFile& file);

}  // namespace backtrack
