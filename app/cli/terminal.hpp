// Standard error, progress and Ctrl-C.
#pragma once

#include <string_view>

#include "core/replay/deadline.hpp"
#include "core/search/search.hpp"

namespace backtrack {

/// Writes "backtrack: MESSAGE" to standard error, without any control characters.
void complain(std::string_view message);

/// Whether standard error is a terminal.
bool has_terminal();

/// From now on, Ctrl-C sets `interrupted()` instead of ending the program.
void catch_interrupts();
bool interrupted();

/// A line of progress on standard error, if that is a terminal and the work takes a while.
class ProgressLine {
 public:
  ProgressLine() = default;
  ~ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  /// These return whether to go on: false after Ctrl-C.
  bool show(std::string_view text);
  bool show(const Search& search);

 private:
  Clock::time_point began_ = Clock::now();
  Clock::time_point last_ = began_;
  std::size_t width_ = 0;  ///< Of the longest line shown.
};

}  // namespace backtrack
