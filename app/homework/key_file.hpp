// What marking needs from key.csv: which sheet was set for whom.
#pragma once

#include "app/runs/setup.hpp"

namespace backtrack {

/// A short code for this instance with these options. Homework keys that lecturers have kept hold
/// such codes, so they must not change.
std::string run_code(const Setup& setup);

struct KeyRow {
  std::string sheet;
  std::string name;  ///< It is empty for a spare sheet, and if there was no class list.
  std::string run;
};
using HomeworkKey = std::vector<KeyRow>;

/// Whether a table's first row has all of these headings, however a spreadsheet has saved it since.
bool has_columns(std::string_view table, std::initializer_list<std::string_view> headings);
bool is_key_text(std::string_view text);
/// Throws `InputError`, with the line, on any fault.
HomeworkKey read_homework_key(std::string_view text);

}  // namespace backtrack
