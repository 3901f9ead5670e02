#include "app/gui/window.hpp"

#include "app/cli/request.hpp"
#include "app/workspace/examples.hpp"
#include "core/problems/catalog.hpp"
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
  return WindowSize{require_int(parts[0], {"the width of --size", 640, 8192}),
                    require_int(parts[1], {"the height of --size", 480, 8192})};
}

ThemeKind theme_named(const std::string& name) {
  const auto* const found = std::ranges::find(theme_names, name);
  if (found == theme_names.end())
    refuse("--theme takes light|dark|high-contrast, not {}", in_quotes(name));
  return static_cast<ThemeKind>(found - theme_names.begin());
}

std::vector<Setup> setups_for(Request request) {
  if (request.problem.empty()) return Workspace::opening_setups();
  if (request.input.empty()) {
    request.input = "example:" + examples_of(require_problem(request.problem)).front().name;
  }
  return {Job(request).single()};
}

}  // namespace

Exit window_command(const Request& request) {
  const WindowOptions options{size_of(request), request.text("screenshot"), request.text("report")};
  const std::optional<Step> step = request.number("step");
  Workspace workspace(setups_for(request));
  workspace.set_focus(1);  // Of the opening panes, the one with the longest timeline.
  if (request.has("theme")) workspace.preferences.theme = theme_named(request.text("theme"));
  if (step) workspace.go_to(*step);
  run_window(workspace, options);
  return Exit::done;
}

}  // namespace backtrack
