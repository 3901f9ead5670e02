#include "app/cli/platform.hpp"
#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "core/text/wording.hpp"

int main(int argc, char** argv) {
  using namespace backtrack;
  std::string cause;
  try {
    const Exit status = parse_and_run(enter_program(argc, argv));
    if (std::fflush(stdout) != 0) refuse("cannot write to standard output");
    return static_cast<int>(status);
  } catch (const InputError& error) {
    cause = located("", error);
  } catch (const std::bad_alloc&) {
    cause = "there is not enough memory for this input";
  } catch (const std::runtime_error& error) {
    cause = error.what();
  }
  complain(cause);
  alert_if_no_console(capitalised(cause));
  return static_cast<int>(Exit::bad_input);
}
