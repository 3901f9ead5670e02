// What the tests of the readers share.
#pragma once

#include "tests/core/support.hpp"

namespace backtrack {

/// The instance as its writer puts it, parameters first; or else the line and the fault.
inline std::string reread(std::string_view problem, const InstanceText& source) {
  try {
    const InstanceText text = read_first(require_problem(problem), source).instance->write();
    return text.parameters.empty() ? text.input
                                   : text.parameters.begin()->second + " " + text.input;
  } catch (const InputError& error) {
    return fmt::format("line {}: {}", error.line(), error.what());
  }
}

inline std::string understood(std::string_view problem, const InstanceText& source) {
  return read_first(require_problem(problem), source).understood();
}

inline void expect_all(std::string_view problem, const std::string& expected,
                       std::initializer_list<std::string> inputs) {
  for (const std::string& input : inputs) EXPECT_EQ(reread(problem, {input}), expected) << input;
}

}  // namespace backtrack
