// A MiniZinc model on disk, with the files that it includes.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/files/input.hpp"

namespace backtrack {

struct ModelFile {
  /// The model with each `include` replaced by that file, so that it needs no other file.
  std::string text;
  /// If the model is refused, this names the file that has the fault, and the line there.
  Input input;
};

/// `bytes` is the content of the file at `path`. Includes are read only from within its folder, and
/// not at all if the path is empty. The `data` files are put below the model.
ModelFile read_model_file(const std::string& path, std::string_view bytes,
                          const NamedValues& parameters = {},
                          std::span<const std::string> data = {});
bool is_data_file(std::string_view path);
/// Whether the model was refused for want of a data file.
bool lacks_data(const Entry& model);
/// The text of a model with these data files below it. Their values replace any earlier ones.
ModelFile with_new_data(std::string model, std::span<const std::string> data);

/// Whether a file of this problem is a model, and so must be read by `read_model_file`.
bool has_includes(const Problem& problem);
/// Whether a file of this name and text is a model.
bool is_model(std::string_view path, std::string_view text);

}  // namespace backtrack
