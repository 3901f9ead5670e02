#include "app/storage/opening.hpp"

#include "app/storage/files.hpp"
#include "app/storage/input.hpp"
#include "app/storage/lesson_file.hpp"
#include "app/storage/trace_check.hpp"
#include "app/storage/workspace_file.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::string absolute_path(const std::string& path) {
  std::error_code error;
  return to_text(std::filesystem::absolute(to_path(path), error).lexically_normal());
}

std::string shell_word(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char c) {
    return is_letter(c) || is_digit(c) ||
           std::string_view(".,:/-_@").find(c) != std::string_view::npos;
  });
  if (plain) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace

void remember_file(Preferences& preferences, const std::string& path) {
  constexpr std::size_t most = 12;
  std::vector<std::string>& recent = preferences.recent_files;
  const std::string full = absolute_path(path);
  std::erase(recent, full);
  recent.insert(recent.begin(), full);
  recent.resize(std::min(recent.size(), most));
}

void open_file(Workspace& workspace, const std::string& path) {
  open_text(workspace, path, read_file(path));
  remember_file(workspace.preferences, path);
}

void open_text(Workspace& workspace, const std::string& origin, std::string bytes) {
  if (workspace.mode<Editor>()) refuse("Finish or cancel the edit first.");
  try {
    bytes = decode_text(bytes);
    if (trimmed(bytes).empty()) refuse("there is no text to read");

    if (is_lesson_text(bytes)) {
      workspace.begin_lesson(read_lesson(bytes));
      return;
    }
    if (is_workspace_text(bytes)) {
      workspace.restore(read_workspace(bytes));
      workspace.forget_lesson();
      workspace.file = origin.empty() ? "" : absolute_path(origin);
      workspace.screen.dialog = Dialog::none;
      return;
    }
    if (is_trace_text(bytes)) {
      open_trace(workspace, std::move(bytes));
      return;
    }
  } catch (const InputError& error) {
    throw InputError(
        located(origin.empty() ? "the clipboard" : origin, error.line(), error.what()));
  }
  std::vector<Reading> readings = recognise(origin, bytes);
  for (Reading& reading : readings)
    reading.input->path = origin.empty() ? "" : absolute_path(origin);
  workspace.screen.opened = {std::move(bytes), readings};
  if (readings.size() == 1) {
    open_as(workspace, 0);
  } else {
    workspace.screen.dialog = Dialog::which_problem;
  }
}

void open_as(Workspace& workspace, std::size_t reading) {
  Opened& opened = workspace.screen.opened.value();
  opened.input = opened.readings[reading].input;
  const Entries& entries = opened.input->entries;
  if (entries.size() > 1 && entries.valid() > 0) {
    workspace.screen.dialog = Dialog::which_instance;
  } else if (entries.front().needs(Need::missing)) {
    workspace.edit(*opened.input->problem, {opened.text, opened.input->parameters});
    workspace.screen.dialog = Dialog::none;
  } else {
    open_entry(workspace, 0);
  }
}

void open_entry(Workspace& workspace, std::size_t entry) {
  const std::shared_ptr<const Input> input = workspace.screen.opened.value().input;
  if (const auto flawed = input->entries[entry].flawed) {
    workspace.edit(*input->problem, flawed->write());
  } else {
    workspace.focused().choose(setup_of(input, entry));
  }
  workspace.show(Page::panes);
  workspace.screen.dialog = Dialog::none;
  workspace.screen.opened.reset();
  if (const Entry read = input->entries[entry]; read.instance)
    workspace.notify(fmt::format("Read {}. The pencil edits it.", read.understood()));
}

void open_trace(Workspace& workspace, std::string text, std::optional<int> base) {
  const Setup& setup = workspace.focused().setup();
  if (!base) base = likelier_base(setup, text);
  Setup traced = with_trace(setup, std::move(text), *base);
  const Step fault = traced.script->ending_step.value_or(no_limit);
  workspace.watch();
  workspace.panes.playback.pause();
  workspace.panes.end_comparison();
  workspace.focused().load(std::move(traced));
  workspace.focused().go_to(fault);
  workspace.panes.set_enlarged(true);
  workspace.screen.dialog = Dialog::none;
}

void finish_editing(Workspace& workspace) {
  Pane& pane = workspace.focused();
  Setup setup = setup_of(workspace.mode<Editor>()->input(), 0);
  const bool same_problem = setup.problem == pane.setup().problem;
  if (same_problem) setup.settings = pane.setup().settings;
  if (!same_problem || setup.instance->write() != pane.setup().instance->write())
    pane.load(std::move(setup));
  workspace.watch();
}

std::string instance_text(const Pane& pane) {
  const InstanceText text = pane.setup().instance->write();
  std::string parameters;
  for (const auto& [name, value] : text.parameters)
    parameters += fmt::format("{}: {}\n", name, value);
  return parameters + text.input;
}

std::string command_line(const Pane& pane) {
  const Setup& setup = pane.setup();
  const bool from_file = setup.source && !setup.source->path.empty();
  const InstanceText text = from_file ? InstanceText{setup.source->path, setup.source->parameters}
                                      : setup.instance->write();
  std::string command = fmt::format("backtrack {} {}", setup.problem->name, shell_word(text.input));
  if (from_file && setup.source->entries.size() > 1)
    command += fmt::format(" --instance {}", setup.entry + 1);
  for (const auto& [name, value] : text.parameters)
    command += fmt::format(" --{} {}", name, shell_word(value));
  const Settings usual =
      from_file ? setup.source->settings(setup.entry) : Settings(setup.problem->options);
  for (const Option& option : setup.problem->options) {
    const std::string_view value = setup.settings.value(option.name).name;
    if (!usual.is(option.name, value)) command += fmt::format(" --{} {}", option.name, value);
  }
  if (setup.mistake) command += fmt::format(" --mistake {}", setup.mistake->name);
  if (setup.script && setup.script->is_trace())
    command += setup.script->base == 0 ? " --trace TRACE" : " --trace TRACE --base 1";
  if (setup.settings.uses_seed()) command += fmt::format(" --seed {}", setup.settings.seed());
  return command + fmt::format(" --step {}", pane.step());
}

}  // namespace backtrack
