#include "app/storage/opening.hpp"

#include "app/storage/files.hpp"
#include "app/storage/input.hpp"
#include "app/storage/lesson_file.hpp"
#include "app/storage/link.hpp"
#include "app/storage/settings_file.hpp"
#include "app/storage/trace_check.hpp"
#include "app/storage/workspace_file.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

void open_file(Workspace& workspace, const std::string& path) {
  open_text(workspace, path, read_file(path));
  remember_file(workspace.preferences, path);
}

void open_text(Workspace& workspace, const std::string& origin, std::string bytes) {
  if (workspace.mode<Editor>()) refuse("Finish or cancel the edit first.");
  if (const auto fragment = fragment_of(bytes)) return open_link(workspace, *fragment);
  const OwnFile file{origin.empty() ? "" : to_text(full_path(to_path(origin))),
                     std::hash<std::string>{}(bytes)};
  try {
    bytes = decode_text(bytes);
    if (trimmed(bytes).empty()) refuse("there is no text to read");

    if (is_lesson_text(bytes)) {
      workspace.begin_lesson(read_lesson(bytes));
      return;
    }
    if (is_workspace_text(bytes)) {
      Snapshot saved = read_workspace(bytes);
      saved.file = file;
      workspace.resume(saved);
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
  for (Reading& reading : readings) reading.input->path = file.path;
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
    workspace.edit(*opened.input->problem, {opened.text, opened.input->parameters},
                   Editor::Origin::elsewhere);
    workspace.screen.dialog = Dialog::none;
  } else {
    open_entry(workspace, 0);
  }
}

void open_entry(Workspace& workspace, std::size_t entry) {
  const std::shared_ptr<const Input> input = workspace.screen.opened.value().input;
  if (const auto flawed = input->entries[entry].flawed) {
    workspace.edit(*input->problem, flawed->write(), Editor::Origin::elsewhere);
  } else {
    workspace.focused().choose(setup_of(input, entry));
  }
  workspace.show(Page::panes);
  workspace.screen.dialog = Dialog::none;
  workspace.screen.opened.reset();
  if (const Entry read = input->entries[entry]; read.instance)
    workspace.notify(
        fmt::format("Read {}. The pencil edits it, and Ctrl+Z undoes this.", read.understood()));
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
  if (!same_problem || (workspace.mode<Editor>()->has_changes() &&
                        setup.instance->write() != pane.setup().instance->write()))
    pane.load(std::move(setup));
  workspace.watch();
}

void reopen(Workspace& workspace, const std::string& path) {
  workspace.resume(read_workspace(decode_text(read_file(path))));
  workspace.screen.dialog = Dialog::none;
}

}  // namespace backtrack
