// The libFuzzer target for the reader that $FUZZ_READER names: a problem, or one of the names in
// the last function.
#include <cstdlib>

#include "app/files/preferences.hpp"
#include "app/files/recognition.hpp"
#include "app/homework/class_list.hpp"
#include "app/homework/key_file.hpp"
#include "app/homework/result_file.hpp"
#include "app/homework/zip.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/lesson_text.hpp"
#include "app/recorders/log/recording_text.hpp"
#include "app/recorders/rewriting/entry_point.hpp"
#include "app/recorders/rewriting/rewriting.hpp"
#include "app/sharing/link.hpp"
#include "app/traces/trace_check.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "core/input/row.hpp"
#include "core/problems/csp/input/data_files.hpp"
#include "core/reading/entry.hpp"
#include "core/text/encoding.hpp"

namespace backtrack {
namespace {

/// Whatever is accepted must be searchable, and must come back the same from its writer.
void fuzz_problem(const Problem& problem, const std::string& bytes) {
  NamedValues parameters;
  for (const Parameter& parameter : problem.parameters) {
    if (parameter.required && bytes.size() % 2 == 0) parameters.emplace(parameter.name, "1");
    const Cells ways = words_of(parameter.placeholder, "|");
    if (parameter.picks_reading && bytes.size() % 3 == 0)
      parameters.emplace(parameter.name, ways[bytes.size() / 3 % ways.size()]);
  }
  const Input input = parse_input(problem, "", {bytes, parameters});
  const auto& instance = input.entries.front().instance;
  if (!instance) return;
  Settings settings = input.settings(0);
  for (std::size_t rest = bytes.size();
       const Option& option : problem.name == "csp" ? settings.table() : std::span<const Option>())
    settings.set(option.name,
                 option.values[std::exchange(rest, rest / 2) % option.values.size()].name);
  const auto search = instance->start(settings);
  for (int i = 0; i < 20 && search->advance(1) == 1; ++i) {
    if (search->narrator().sentence().empty()) std::abort();
    search->state().causes();
  }
  if (read_first(problem, instance->write()).instance->write() != instance->write()) std::abort();
}

/// Whatever the checker lets through must be safe to replay.
void fuzz_trace(const std::string& bytes) {
  constexpr std::array<std::array<const char*, 2>, 4> runs{
      {{"queens", "4"}, {"sudoku", "four-ones"}, {"coloring", "k4"}, {"knapsack", "four-items"}}};
  const auto [problem, example] = runs.at(bytes.size() % runs.size());
  const auto search =
      with_trace(example_setup(problem, example), bytes, static_cast<int>(bytes.size() / 4 % 2))
          .start();
  while (search->advance(1) == 1) {
    if (search->narrator().sentence().empty()) std::abort();
  }
}

/// Whatever opens must survive an edit.
void fuzz_lesson(const std::string& text) {
  const Lesson lesson = read_lesson(text);
  LessonText edited(lesson);
  edited.duplicate(0);
  edited.swap_with_next(lesson.slides.size() - 1);
  if (parse_toml(edited.text())["slide"].as_array()->size() != lesson.slides.size() + 1)
    std::abort();
}

/// Whatever can be outlined must take hooks, and keep each of its lines.
void fuzz_source(const std::string& text) {
  for (const auto language :
       {program::Language::java, program::Language::cpp, program::Language::c}) {
    const std::array<compiled::SourceText, 1> files{{{"Main", text}}};
    const compiled::Outline outline(language, files);
    with_entry_point(outline, "solve(4, [1])");
    const std::string hooked = rewrite(outline, files, compiled::Detail::all).files[0].text;
    if (std::ranges::count(hooked, '\n') < std::ranges::count(text, '\n')) std::abort();
  }
}

/// A program can spoil its own log. That must still give a recording that can be read or refused.
void fuzz_log(const std::string& text) {
  const RecordingOrder order{"log", R"(int count(int n, int *a) {
  if (n == 0) return 1;
  for (int i = 0; i < 2; i++) { a[n] = i; count(n - 1, a); }
  return 0;
}
int main() { int a[3]; count(2, a); })",
                             program::Language::c};
  const std::array<compiled::SourceText, 1> files{{{"main.c", order.source}}};
  const compiled::HookTable table =
      rewrite(compiled::Outline(order.language, files), files, compiled::Detail::all).table;
  const compiled::Remains remains{read_log(text, table), "0 1\n1 1\n", ""};
  fuzz_problem(require_problem("program"),
               recording_text(order, table, remains, end_of(remains, table, order)));
}

/// Whatever opens must have a link of its own.
void fuzz_link(const std::string& bytes) {
  Workspace workspace({example_setup("queens", "4")}, Scheduler::without_threads());
  open_link(workspace, bytes);
  if (link_to(workspace).empty()) std::abort();
}

}  // namespace
}  // namespace backtrack

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  const char* name = std::getenv("FUZZ_READER");
  if (const auto* problem = backtrack::find_problem(name ? name : "")) {
    backtrack::fuzz_problem(*problem, bytes);
    return 0;
  }
  try {
    const std::string_view reader = name ? name : "workspace";
    if (reader == "trace") backtrack::fuzz_trace(bytes);
    if (reader == "source") backtrack::fuzz_source(backtrack::decode_text(bytes));
    if (reader == "log") backtrack::fuzz_log(bytes);
    if (reader == "paste") backtrack::recognise("", backtrack::decode_text(bytes));
    if (reader == "data") backtrack::csp::without_values_of(bytes.substr(size / 2), bytes);
    if (reader == "settings")
      backtrack::write_preferences(backtrack::read_preferences(backtrack::decode_text(bytes)));
    if (reader == "link") backtrack::fuzz_link(bytes);
    if (reader == "lesson") backtrack::fuzz_lesson(backtrack::decode_text(bytes));
    if (reader == "result") backtrack::read_result(backtrack::decode_text(bytes));
    if (reader == "names") backtrack::read_class_list(backtrack::decode_text(bytes));
    if (reader == "key") backtrack::read_homework_key(backtrack::decode_text(bytes));
    if (reader == "zip")
      backtrack::each_file_in_zip(bytes, 1 << 20, [](const auto&, const auto& read) { read(); });
    if (reader == "workspace") backtrack::read_workspace(backtrack::decode_text(bytes));
  } catch (const backtrack::InputError&) {
    return 0;  // A refusal is the right answer to most of what a fuzzer writes.
  }
  return 0;
}
