// Reads the students' names from a class list: a spreadsheet's export, or a name on each line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace backtrack {

inline constexpr std::size_t most_class_bytes = 1 << 20;

struct ClassList {
  std::vector<std::string> names;       ///< In the list's order. Ids and addresses are left out.
  std::vector<std::string> notes = {};  ///< How the list was read, and which lines were not used.
  std::vector<std::string> duplicates = {};  ///< A sentence for each name that is there twice.
};

/// Whether it is a table of people, and so no instance: its header has a name, and it has a column
/// of surnames or an address.
bool is_class_list(std::string_view text);

/// Throws `InputError`, with the line, if it cannot tell where a name is.
ClassList read_class_list(std::string_view text);

}  // namespace backtrack
