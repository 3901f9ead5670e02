// Zip archives. A browser cannot download a folder, and a course's site sends its files in one.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace backtrack {

/// `files` maps names to contents. Nothing is compressed, and nothing depends on the time.
std::string zip_of(const std::map<std::string, std::string>& files);

/// Returns a file's bytes. Throws `InputError` if it cannot.
using FileReader = std::function<std::string()>;
/// Visits each file of the archive. Its reader works during the visit, and refuses a file that has
/// more than `most_bytes`. Throws `InputError` if the archive is damaged.
void each_file_in_zip(std::string_view archive, std::size_t most_bytes,
                      const std::function<void(const std::string& name, const FileReader&)>& visit);

}  // namespace backtrack
