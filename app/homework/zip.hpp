#pragma once

#include <map>
#include <string>

namespace backtrack {

/// An archive of these names and contents, for where a folder cannot be written. Nothing is
/// compressed, and nothing depends on the time.
std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace backtrack
