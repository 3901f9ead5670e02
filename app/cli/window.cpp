#include "app/gui/desktop/window.hpp"

#include "app/cli/request.hpp"
#include "app/files/disk.hpp"
#include "app/files/loading.hpp"
#include "app/files/model_file.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "app/recorders/recorders.hpp"
#include "app/sharing/link.hpp"
#include "app/sharing/opening.hpp"
#include "app/traces/trace_numbering.hpp"
#include "app/workspace/screen.hpp"
#include "core/catalog/catalog.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::optional<WindowSize> size_of(const Request& request) {
  if (!request.has("size")) return std::nullopt;
  const std::string text = request.text("size");
  const auto parts = split_words(text, "xX");
  if (parts.size() != 2)
    refuse("--size takes WIDTHxHEIGHT, such as 1920x1080, not {}", in_quotes(text));
  return WindowSize{
      require_int(parts[0], {"the width of --size", least_window.width, most_window_side}),
      require_int(parts[1], {"the height of --size", least_window.height, most_window_side})};
}

/// Opens the file or the link as if it had been dropped on the window.
void open_operand(Workspace& workspace, const Request& request) {
  if (const auto fragment = fragment_of(request.problem)) return open_link(workspace, *fragment);
  if (file_exists(to_path(request.problem)) && file_exists(to_path(request.input))) {
    if (is_data_file(request.problem) || is_data_file(request.input))
      workspace.reset({opening_setups().front()});
    return open_dropped(workspace, {request.problem, request.input});
  }
  if (!request.input.empty() || !file_exists(to_path(request.problem))) {
    refuse("there is no problem called {}, and no such file; see 'backtrack --help'",
           in_quotes(request.problem));
  }
  workspace.reset({opening_setups().front()});
  open_file(workspace, request.problem);
  if (workspace.screen.dialog == Dialog::which_instance &&
      (request.has("instance") || request.has("screenshot"))) {
    const auto count = static_cast<Step>(workspace.screen.opened->input->entries.size());
    const auto wanted = request.has("instance")
                            ? require_integer(request.text("instance"), {"--instance", 1, count})
                            : 1;
    open_entry(workspace, static_cast<std::size_t>(wanted - 1));
  }
}

void refuse_problem_flags(const Request& request) {
  constexpr std::array own{"step",     "size",  "theme",   "screenshot", "report",
                           "instance", "slide", "present", "no-threads"};
  for (const auto& flag : request.flags) {
    if (std::ranges::count(own, flag.first) == 0)
      refuse("--{} needs a problem: backtrack PROBLEM INPUT --{} ...", flag.first, flag.first);
  }
}

std::vector<Setup> setups_for(Request request) {
  if (!find_problem(request.problem)) {
    refuse_problem_flags(request);
    return opening_setups();
  }
  if (request.input.empty()) {
    request.input = "example:" + examples_of(require_problem(request.problem)).front().name;
  }
  return {Selection(request).single()};
}

}  // namespace

Exit window_command(const Request& request) {
  const WindowOptions options{size_of(request), request.text("screenshot"), request.text("report"),
                              !request.has("no-threads")};
  for (const std::string_view flag : {"screenshot", "report"}) request.protect_input_from(flag);
  const std::optional<Step> step = request.number("step");
  Workspace workspace(setups_for(request),
                      request.has("no-threads") ? Scheduler::without_threads() : Scheduler());
  workspace.runner.start_recorder = start_on_desktop;
  // A screenshot depends on its arguments alone, and leaves nothing behind.
  Autosave autosave(options.screenshot.empty() ? settings_folder() : std::filesystem::path());
  if (options.screenshot.empty() && settings_folder().empty())
    workspace.screen.autosave_fault = "This user has no home folder.";
  autosave.restore_preferences(workspace);
  if (request.problem.empty()) {
    autosave.restore_panes(workspace);
  } else if (request.problem.starts_with(lesson_prefix)) {
    Lesson lesson = read_lesson(require_lesson(request.problem.substr(lesson_prefix.size())).text);
    autosave.restore_panes(workspace);
    workspace.begin_lesson(std::move(lesson));
  } else if (!find_problem(request.problem)) {
    open_operand(workspace, request);
  }
  if (request.has("theme"))
    workspace.preferences.theme = request.choice<ThemeKind>("theme", theme_names);
  if (request.has("trace") && request.has("mistake")) refuse("give --trace or --mistake, not both");
  if (const Setup broken = workspace.focused().setup(); request.has("mistake")) {
    workspace.focused().load(broken.unaltered());
    workspace.begin_lesson(lesson_on(*broken.mistake, broken));
  }
  if (request.has("base") && !request.has("trace")) refuse("--base needs --trace");
  if (request.has("trace")) {
    const std::string path = request.text("trace");
    open_trace(workspace, path == "-" ? read_standard_input() : read_file(path),
               request.choice<int>("base", base_names));
  }
  if (request.has("slide")) {
    if (!workspace.lecture()) refuse("--slide needs a lesson: a file, or lesson:NAME");
    const auto count = std::ssize(workspace.lecture()->lesson().slides);
    workspace.lecture()->show(require_int(request.text("slide"), {"--slide", 1, count}) - 1);
  }
  if (request.has("present")) workspace.screen.presenting = true;
  if (step) workspace.panes.go_to(*step);
  run_window(workspace, options, autosave);
  return Exit::done;
}

}  // namespace backtrack
