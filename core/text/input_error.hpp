// The exception for bad input from the user, and `refuse`, which throws it with a formatted
// message.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace backtrack {

/// Something is wrong with what the user gave; the message names the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, int line = 0)
      : std::runtime_error(cause), line_(line) {}
  /// From 1; 0 if no single line is to blame.
  int line() const { return line_; }

 private:
  int line_;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> cause, Args&&... args) {
  throw InputError(fmt::format(cause, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void refuse_line(int line, fmt::format_string<Args...> cause, Args&&... args) {
  throw InputError(fmt::format(cause, std::forward<Args>(args)...), line);
}

/// Runs `work`. An `InputError` from it that names no line is blamed on this one.
auto at_line(int line, auto work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(error.what(), error.line() > 0 ? error.line() : line);
  }
}

}  // namespace backtrack
