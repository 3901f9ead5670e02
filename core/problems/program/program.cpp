#include "core/problems/program/program.hpp"

#include "core/problems/program/input/writer.hpp"
#include "core/problems/program/replay.hpp"
#include "core/reading/parse_context.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

/// Strips what pasting brings along: Markdown code fences, and an indent common to all lines.
std::string bare_source(std::string_view text) {
  std::vector<Line> lines = split_lines(text);
  if (trimmed(text).starts_with("```"))
    std::erase_if(lines, [](const Line& line) { return line.text.starts_with("```"); });
  std::size_t indent = std::string_view::npos;
  for (const Line& line : lines) indent = std::min(indent, line.text.find_first_not_of(blanks));
  std::string source;
  for (const Line& line : lines)
    source.append(line.text.substr(std::min(indent, line.text.size()))) += '\n';
  return source;
}

void read(ParseContext& context) {
  const std::string_view text = context.document.text();
  context.add(0, [&](Entry& entry) {
    const auto given = [&](std::string_view name) {
      return std::string(find_parameter(context.parameters, name).value_or(""));
    };
    Script script{"", language_of_text(text).value_or(Language::python),
                  std::string(trimmed(given("call"))), given("stdin"), given("expect")};
    const bool is_recorded = is_recording_text(text);
    if (is_recorded && !(script.call + script.input + script.expected).empty())
      refuse("a recording has made its call; record it anew for another call, input or answer");
    if (!is_recorded && text.size() > max_source_bytes) refuse("a program may have 1 MB");
    if (!is_recorded) script.source = bare_source(text);
    Recording recording = read_recording(is_recorded ? text : not_yet_run(script));
    entry.name = recording.title;
    entry.form = is_recorded ? "a recording" : "";
    entry.instance = make_instance(std::move(recording));
  });
}

}  // namespace

Problem problem() {
  return {.name = "program",
          .title = "Program",
          .about =
              "The recursive calls of a program in Python, Java, C++ or C, as 'backtrack record' "
              "wrote them down.",
          .inline_example = "example:permutations",
          .options = {{.name = "memoise",
                       .title = "Repeated calls",
                       .values = {{"off", "As it ran", "Show every call that the program made."},
                                  {"on", "As if memoised",
                                   "Answer a repeated call at once, as a table of results would."}},
                       .plain = "off"}},
          .parameters = {{"call", "EXPRESSION",
                          "What to call, if the file only defines things, such as solve(8)"},
                         {.name = "stdin",
                          .placeholder = "TEXT",
                          .help = "What the program reads from the keyboard",
                          .heading = "input"},
                         {.name = "expect",
                          .placeholder = "TEXT",
                          .help = "What should it give? Paste the answer, and Run checks it",
                          .heading = "answer"}},
          .read = read,
          .generate = nullptr,
          .ordering = {.fixed = "The program decides the order."},
          .is_code = true};
}

InstanceText write_text(const Recording& recording) { return {recording.text}; }

std::string summarise(const Recording& recording) {
  return recording.outcome == Outcome::not_run
             ? count_of(std::ssize(recording.source), "line") + " of " +
                   std::string(title_of(recording.language))
             : count_of(std::ssize(recording.calls), "call");
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Recording>& recording,
                                     const Settings& settings) {
  return std::make_unique<Replay>(recording, settings.is("memoise", "on"));
}

const Recording* recording_of(const Instance& instance) {
  const auto* recorded = dynamic_cast<const InstanceOf<Recording>*>(&instance);
  return recorded != nullptr ? &recorded->data() : nullptr;
}

Script script_of(const Recording& recording) {
  const std::span lines =
      std::span(recording.source)
          .first(recording.files.empty() ? recording.source.size()
                                         : recording.files.front().lines_before);
  return {joined(lines, "\n") + "\n", recording.language, recording.expression, recording.input,
          recording.expected.value_or("")};
}

InstanceText editable_text(const Recording& recording) {
  const Script script = script_of(recording);
  InstanceText text{script.source,
                    {{"call", script.call}, {"stdin", script.input}, {"expect", script.expected}}};
  for (auto& [name, value] : text.parameters) {
    if (value.ends_with('\n') && value.size() > 1) value.pop_back();
  }
  std::erase_if(text.parameters, [](const auto& parameter) { return parameter.second.empty(); });
  return text;
}

}  // namespace backtrack::program
