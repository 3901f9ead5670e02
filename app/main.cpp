#include "app/cli/command_line.hpp"
#include "app/cli/platform.hpp"

int main(int argc, char** argv) {
  return backtrack::run_command_line(backtrack::enter_program(argc, argv));
}
