#pragma once

#include <string>
#include <vector>

namespace backtrack {

/// Does what the arguments (without the program's name) ask, and returns the exit status.
int run_command_line(std::vector<std::string> arguments);

}  // namespace backtrack
