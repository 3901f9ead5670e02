// What the command line needs from the operating system. Only Windows needs much.
#pragma once

#include <string>
#include <vector>

namespace backtrack {

/// Makes the standard streams usable and exact, and returns the arguments in UTF-8.
std::vector<std::string> enter_program(int argc, char** argv);

/// Shows the message in a box, if the program was started with nowhere to print it.
void alert_if_no_console(const std::string& message);

}  // namespace backtrack
