// Writes a zip archive, for a browser, which cannot download a folder.
#pragma once

#include <map>
#include <string>

namespace backtrack {

/// `files` maps names to contents. Nothing is compressed, and nothing depends on the time.
std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace backtrack
