// Files that are built into the program: fonts, examples, lessons, listings and the recorder.
#pragma once

#include <span>
#include <string_view>

namespace backtrack::assets {

struct File {
  std::string_view name;  ///< Such as "examples/queens.toml" or "fonts/regular".
  std::string_view bytes;
};

std::span<const File> files();

/// Empty if there is no such file.
inline std::string_view file(std::string_view name) {
  for (const File& candidate : files()) {
    if (candidate.name == name) return candidate.bytes;
  }
  return {};
}

}  // namespace backtrack::assets
