// A MiniZinc model on disk, with the files that it includes.
#pragma once

#include <string>
#include <string_view>

#include "app/runs/setup.hpp"

namespace backtrack {

struct ModelFile {
  /// Each included file stands in the place of its `include`, so the text needs no other file.
  std::string text;
  /// If the model is refused, this names the file that has the fault, and the line there.
  Input input;
};

/// `bytes` are those of the file at `path`. Only files within its folder are read, and none if the
/// path is empty.
ModelFile read_model_file(const std::string& path, std::string_view bytes,
                          const NamedValues& parameters = {});

}  // namespace backtrack
