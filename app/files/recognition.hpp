// Works out which problem a pasted or opened text is an instance of.
#pragma once

#include "app/files/input.hpp"

namespace backtrack {

/// One way to read a text.
struct Reading {
  std::shared_ptr<Input> input;
  /// How it differs from the problem's other readings: "line 1 as their count".
  std::string difference = {};
};

/// Lets every problem read the decoded text, and returns the plausible readings, likeliest first.
/// If the text is in some problem's own format, only such problems count. A problem that can read
/// it in two ways gives two readings. There may be none.
std::vector<Reading> recognise(const std::string& origin, std::string_view text);

}  // namespace backtrack
