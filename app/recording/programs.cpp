#include "app/recording/programs.hpp"

#include "core/catalog/catalog.hpp"
#include "core/problems/program/program.hpp"
#include "core/reading/entry.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

const Problem& program_problem() { return require_problem("program"); }

bool is_surely_program(std::string_view path, std::string_view text) {
  return program::is_recording_text(text) || lowercase(path).ends_with(".py");
}

bool looks_like_program(std::string_view text) { return program::is_python_text(text); }

Input read_program(const std::string& path, const std::string& text, bool stays_on_disk) {
  Input input = parse_input(program_problem(), "", {text});
  if (const Entry& entry = input.entries.front(); !entry.instance)
    throw InputError(entry.fault, entry.line);
  input.origin = input.path = path;
  input.is_script = stays_on_disk && !program::is_recording_text(text);
  return input;
}

InstanceText starter_program() {
  return {R"(# Put your own program here.
def binary(prefix):
    if len(prefix) == 3:
        print(prefix)
        return
    binary(prefix + "0")
    binary(prefix + "1")


binary("")
)"};
}

}  // namespace backtrack
