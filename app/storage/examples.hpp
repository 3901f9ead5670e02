#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/problems/problem.hpp"

namespace backtrack {

/// An entry of assets/examples/PROBLEM.toml.
struct Example {
  std::string name;  ///< As typed after "example:".
  std::string title;
  std::string about;  ///< What to look for in it.
  InstanceText source;
  Choices options;  ///< Defaults that it needs to make its point.
};

std::vector<Example> examples_of(const Problem& problem);
/// Throws `InputError`, listing the examples, if the problem has none of that name.
Example require_example(const Problem& problem, std::string_view name);

}  // namespace backtrack
