// The `include` items of a model. The core reads no files, so it only finds them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace backtrack::csp {

struct Include {
  std::string name;
  std::size_t begin = 0;  ///< Of the item in the text.
  std::size_t end = 0;    ///< After its semicolon.
  int last_line = 0;
};

struct Includes {
  std::vector<Include> items;
  bool ends_with_semicolon = true;  ///< The last item of a file may go without.
};

/// Such a file only defines functions. MiniZinc takes it even if one of that name is beside the
/// model.
bool is_in_library(std::string_view name);
/// All but those of the library. Throws `InputError` with the line.
Includes includes_of(std::string_view text);

}  // namespace backtrack::csp
