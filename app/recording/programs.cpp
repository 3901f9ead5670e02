#include "app/recording/programs.hpp"

#include "core/catalog/catalog.hpp"
#include "core/problems/program/program.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

const Problem& program_problem() { return require_problem("program"); }

bool is_surely_program(std::string_view path, std::string_view text) {
  return program::is_recording_text(text) || program::language_of_file(path);
}

bool waits_for_run(const Instance& instance) {
  const program::Recording* recording = program::recording_of(instance);
  return recording != nullptr && recording->outcome == program::Outcome::not_run;
}

bool looks_like_program(std::string_view text) {
  return program::language_of_text(text).has_value();
}

program::Language language_of(std::string_view path, std::string_view text) {
  if (const auto named = program::language_of_file(path)) return *named;
  return program::language_of_text(text).value_or(program::Language::python);
}

Input read_program(const std::string& path, const InstanceText& text, bool stays_on_disk) {
  Input input = parse_input(program_problem(), "", text);
  if (const Entry& entry = input.entries.front(); !entry.instance)
    throw InputError(entry.fault, entry.line);
  input.origin = input.path = path;
  input.is_script = stays_on_disk && !program::is_recording_text(text.input);
  return input;
}

InstanceText as_new_version(std::string text, const Instance& shown) {
  const program::Recording* old = program::recording_of(shown);
  if (old == nullptr || program::is_recording_text(text)) return {std::move(text)};
  // Most of its functions are there under the same names.
  int all = 0;
  int gone = 0;
  for (const std::string& line : old->source) {
    const std::string_view head = trimmed(std::string_view(line).substr(0, line.find('(') + 1));
    if (!program::defines_function(line) || contains(head, " main(")) continue;
    ++all;
    gone += contains(text, head) ? 0 : 1;
  }
  return {std::move(text),
          2 * gone <= all && gone < all ? shown.editable().parameters : NamedValues{}};
}

std::shared_ptr<const Instance> without_large_recording(std::shared_ptr<const Instance> instance,
                                                        std::size_t most_bytes) {
  const program::Recording* recording = program::recording_of(*instance);
  if (recording == nullptr || recording->text.size() <= most_bytes) return instance;
  const std::string text = program::not_yet_run(
      program::script_of(*recording), "Its recording was too large to keep. Press Run again.");
  return read_program("", {text}, false).entries.front().instance;
}

InstanceText starter_program() {
  return {R"(# Put your own program here: Python, Java, C++ or C.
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
