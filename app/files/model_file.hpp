// A MiniZinc model on disk, with the files that it includes.
#pragma once

#include <string>
#include <string_view>

#include "app/files/input.hpp"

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

/// Whether a file of this problem is a model, and so must be read by `read_model_file`.
bool has_includes(const Problem& problem);
/// Whether a file of this name and text is a model.
bool is_model(std::string_view path, std::string_view text);

}  // namespace backtrack
