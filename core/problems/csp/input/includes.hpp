// Finds the `include` items of a model. The core reads no files, so the app puts their text in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace backtrack::csp {

struct Include {
  std::string name;
  std::size_t begin = 0;  ///< Where the item starts in the text.
  std::size_t end = 0;    ///< After its semicolon.
  int last_line = 0;
};

struct Includes {
  std::vector<Include> items;
  bool ends_with_semicolon = true;  ///< The last item of a file may go without.
};

/// Whether the file is part of MiniZinc's library. Such a file only defines functions, so it can be
/// ignored. MiniZinc prefers it to a file of that name beside the model.
bool is_in_library(std::string_view name);
/// The includes of files that are not in the library. Throws `InputError` with the line.
Includes includes_of(std::string_view text);

}  // namespace backtrack::csp
