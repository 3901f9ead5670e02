#include "core/problems/program/program.hpp"

#include "core/input/row.hpp"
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
    const auto call = find_parameter(context.parameters, "call");
    const bool is_recorded = is_recording_text(text);
    if (is_recorded && call) refuse("a recording has made its call; record it anew for another");
    if (!is_recorded && text.size() > max_source_bytes) refuse("a program may have 1 MB");
    Recording recording = read_recording(
        is_recorded ? text : not_yet_run("", bare_source(text), trimmed(call.value_or(""))));
    entry.name = recording.title;
    entry.form = is_recorded ? "a recording" : "";
    entry.instance = make_instance(std::move(recording));
  });
}

}  // namespace

Problem problem() {
  return {
      .name = "program",
      .title = "Python",
      .about = "The recursive calls of a Python program, as 'backtrack record' wrote them down.",
      .inline_example = "example:permutations",
      .options = {{.name = "memoise",
                   .title = "Repeated calls",
                   .values = {{"off", "As it ran", "Show every call that the program made."},
                              {"on", "As if memoised",
                               "Answer a repeated call at once, as a table of results would."}},
                   .plain = "off"}},
      .parameters = {{"call", "EXPRESSION", "What to call after the file has run: solve(8)"}},
      .read = read,
      .generate = nullptr,
      .ordering = {.fixed = "The program decides the order."},
      .is_code = true};
}

InstanceText write_text(const Recording& recording) { return {recording.text}; }

std::string summarise(const Recording& recording) {
  return recording.outcome == Outcome::not_run
             ? count_of(std::ssize(recording.source), "line") + " of Python"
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

InstanceText editable_text(const Recording& recording) {
  InstanceText text{joined(recording.source, "\n") + "\n"};
  if (!recording.expression.empty()) text.parameters["call"] = recording.expression;
  return text;
}

bool is_python_text(std::string_view text) {
  Lines lines(text.substr(0, max_source_bytes));
  while (const auto line = lines.next()) {
    if (trimmed(line->text).starts_with("def ") && line->text.find('(') != std::string_view::npos)
      return true;
  }
  return false;
}

std::vector<Binding> Recording::bindings(Scope scope) const {
  std::vector<Binding> found;
  if (scope.shape == none) return found;
  for (int at = scope.first; const int place : shapes[scope.shape])
    found.push_back({variables[place], ids[at++]});
  return found;
}

std::string Recording::remark() const {
  return last_line > 0 ? fmt::format("Line {}: {}", last_line, message) : message;
}

}  // namespace backtrack::program
