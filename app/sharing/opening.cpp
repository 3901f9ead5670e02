#include "app/sharing/opening.hpp"

#include <algorithm>

#include "app/files/disk.hpp"
#include "app/files/model_file.hpp"
#include "app/files/preferences.hpp"
#include "app/homework/class_list.hpp"
#include "app/homework/marking.hpp"
#include "app/homework/submissions.hpp"
#include "app/lessons/lesson_editing.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/recording/programs.hpp"
#include "app/sharing/link.hpp"
#include "app/traces/trace_check.hpp"
#include "app/workspace/screen.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/reading/entry.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"
#include "visualizers/export/image_file.hpp"

namespace backtrack {
namespace {

/// A workspace or a lesson may quote a program, and a program may hold any text at all.
bool holds_program(const std::string& origin, std::string_view text) {
  return is_surely_program(origin, text) || (!is_lesson_text(text) && !is_workspace_text(text) &&
                                             !is_result_text(text) && looks_like_program(text));
}

void open_workspace(Workspace& workspace, Snapshot saved, const OwnFile& file) {
  saved.file = file;
  // While a lesson is edited, a workspace is a view for one of its slides.
  if (const Lecture* lecture = workspace.lecture();
      lecture != nullptr && lecture->place().is_editing && !saved.place) {
    saved.place = lecture->place();
    saved.file = workspace.snapshot().file;
  }
  workspace.resume(saved);
  workspace.screen.dialog = Dialog::none;
}

bool is_marking(Dialog dialog) { return dialog == Dialog::marks || dialog == Dialog::results; }

/// It shows the program, and does not run it.
void open_program(Workspace& workspace, const std::string& path, const std::string& text) {
  const bool stays_on_disk = !path.empty() && !workspace.host.pick_file;
  const auto input = std::make_shared<Input>(read_program(
      path, as_new_version(text, *workspace.focused().setup().instance), stays_on_disk));
  workspace.show(Page::panes);
  workspace.focused().choose(setup_of(input, 0));
  workspace.panes.set_enlarged(true);
  workspace.screen.dialog = Dialog::none;
}

void open_model(Workspace& workspace, ModelFile model, const std::string& path) {
  const auto input = std::make_shared<Input>(std::move(model.input));
  input->path = path;
  workspace.screen.opened = {std::move(model.text), {{input}}};
  open_as(workspace, 0);
  // The editor counts the lines of all the included files as one text.
  if (!path.empty() && input->entries.valid() == 0) workspace.notify(input->fault_of(0));
}

/// The data joins the model that is in the editor or on show.
void open_data(Workspace& workspace, std::span<const std::string> paths) {
  const Editor* editor = workspace.mode<Editor>();
  const std::optional<Opened>& opened = workspace.screen.opened;
  const Setup& shown = workspace.focused().setup();
  // A model that lacked its data never reached a pane.
  const bool is_waiting = opened && opened->input && has_includes(*opened->input->problem) &&
                          lacks_data(opened->input->entries.front());
  if (editor != nullptr ? !has_includes(editor->problem())
                        : !is_waiting && !has_includes(*shown.problem))
    refuse("{} is the data of a model. Open the model first, or drop both together.",
           paths.front());
  std::string text = editor != nullptr ? editor->text().input
                     : is_waiting      ? opened->text
                                       : shown.instance->editable().input;
  ModelFile model = with_new_data(std::move(text), paths);
  if (editor != nullptr) workspace.cancel_edit();
  open_model(workspace, std::move(model), "");
}

/// Where every reading has a fault, there is nothing to choose: the editor shows the likeliest.
void keep_likeliest_if_all_faulty(std::vector<Reading>& readings, const Problem& on_show) {
  const auto is_usable = [](const Reading& reading) {
    return reading.input->entries.valid() > 0 ||
           reading.input->entries.front().needs(Need::missing);
  };
  if (std::ranges::any_of(readings, is_usable)) return;
  const auto same = std::ranges::find_if(
      readings, [&](const Reading& reading) { return reading.input->problem == &on_show; });
  readings = {same == readings.end() ? readings.front() : *same};
}

}  // namespace

void open_file(Workspace& workspace, const std::string& path) {
  if (is_folder(to_path(path)) || is_zip_name(path)) return open_results(workspace, {path});
  if (is_data_file(path)) return open_data(workspace, {&path, 1});
  std::string bytes = read_file(path);
  if (is_image_file(bytes)) return open_picture(workspace, path);
  open_text(workspace, path, std::move(bytes));
  remember_file(workspace.preferences, path);
}

void open_dropped(Workspace& workspace, const std::vector<std::string>& paths) {
  const Dialog dialog = workspace.screen.dialog;
  if (paths.size() == 1 && (dialog == Dialog::homework || dialog == Dialog::class_list))
    return open_class_list(workspace, paths.front());
  std::vector<std::string> data = paths;
  if (std::erase_if(data, std::not_fn(is_data_file)) <= 1 && !data.empty()) {
    const auto model = std::ranges::find_if_not(paths, is_data_file);
    if (model == paths.end()) return open_data(workspace, data);
    if (workspace.mode<Editor>()) refuse("Finish or cancel the edit first.");
    return open_model(workspace, read_model_file(*model, read_file(*model), {}, data), "");
  }
  if (paths.size() > 1 || is_marking(dialog)) return open_results(workspace, paths);
  open_file(workspace, paths.front());
}

void open_class_list(Workspace& workspace, const std::string& path) {
  const std::string bytes = read_file(path, most_class_bytes);
  try {
    workspace.screen.class_list = decode_text(bytes);
  } catch (const InputError& error) {
    throw InputError(located(path, error));
  }
  workspace.screen.dialog = Dialog::homework;
}

void open_picture(Workspace& workspace, const std::string& path) {
  Lecture* lecture = workspace.lecture();
  if (lecture == nullptr || !lecture->place().is_editing)
    refuse("{} is a picture. To put it on a slide, edit a lesson first.", path);
  const std::string bytes = read_file(path);
  try {
    lesson_editing::set_picture(*lecture, picture_for_slide(bytes));
  } catch (const InputError& error) {
    throw InputError(located(path, error));
  }
  workspace.screen.dialog = Dialog::none;
}

void open_results(Workspace& workspace, const std::vector<std::string>& paths) {
  if (workspace.mode<Editor>()) refuse("Finish or cancel the edit first.");
  const auto with_files = [&](Marking marking) {
    for (const std::string& path : paths) marking.add(path, to_text(to_path(path).filename()));
    return marking;
  };
  Marking marking = with_files({});
  Screen& screen = workspace.screen;
  if (!marking.has_results() && marking.key().empty()) {
    if (paths.size() == 1 && marking.rows().size() == 1 && is_marking(screen.dialog))
      refuse("{}: {}", marking.rows().front().file->name, marking.rows().front().fault);
    refuse(
        "There is no homework to mark here: no result, and no key. Other files are opened one at a "
        "time.");
  }
  // New results after the marks were closed are another week's.
  if (screen.marking &&
      (is_marking(screen.dialog) || !marking.has_results() || !screen.marking->has_results()))
    marking = with_files(*screen.marking);
  screen.marking = std::make_shared<const Marking>(std::move(marking));
  screen.dialog = Dialog::marks;
  if (paths.size() == 1) remember_file(workspace.preferences, paths.front());
}

void open_result(Workspace& workspace, const HandIn& result, Reader reader) {
  Arrangement shown = side_by_side({result.setup});
  if (!result.mistakes.empty()) shown.panes.front().step = result.mistakes.front().question.step;
  Activity work = result.work;
  if (auto* score = std::get_if<Score>(&work); score != nullptr && score->is_sheet)
    score->is_sheet =
        reader == Reader::anyone && first_open_question(result.setup, score->answered);
  open_workspace(workspace, {std::move(shown), work}, {});
  const auto mistakes = std::ssize(result.mistakes);
  workspace.notify(fmt::format(
      "This is the work that {} handed in.{}",
      result.student.empty() ? "somebody" : in_quotes(result.student),
      mistakes == 0   ? ""
      : mistakes == 1 ? " Here is its one mistake."
                      : fmt::format(" Here is the first of its {} mistakes.", mistakes)));
}

void open_text(Workspace& workspace, const std::string& origin, std::string bytes) {
  if (workspace.mode<Editor>()) refuse("Finish or cancel the edit first.");
  if (const auto fragment = fragment_of(bytes)) return open_link(workspace, *fragment);
  const std::string name = origin.empty() ? "the clipboard" : origin;
  OwnFile file{origin.empty() ? "" : full_path_text(origin)};
  try {
    bytes = decode_text(bytes);
    file.hash = std::hash<std::string>{}(bytes);
    if (trimmed(bytes).empty()) refuse("there is no text to read");

    if (holds_program(origin, bytes)) return open_program(workspace, file.path, bytes);
    if (is_result_text(bytes)) return open_result(workspace, read_result(bytes), Reader::anyone);
    if (!origin.empty() && is_key_text(bytes)) return open_results(workspace, {origin});
    if (is_lesson_text(bytes)) return workspace.begin_lesson(read_lesson(bytes), file.path);
    if (is_workspace_text(bytes)) return open_workspace(workspace, read_workspace(bytes), file);
    if (is_trace_text(bytes)) return open_trace(workspace, std::move(bytes));
  } catch (const InputError& error) {
    throw InputError(located(name, error));
  }
  if (is_model(origin, bytes))
    return open_model(workspace, read_model_file(origin, bytes), file.path);
  if (!origin.empty() && is_class_list(bytes)) return open_class_list(workspace, origin);
  std::vector<Reading> readings = recognise(origin, bytes);
  if (readings.empty()) {
    throw InputError(located(name, 0,
                             "this looks like none of the problems. To see why, paste it into the "
                             "editor of the one that you mean"));
  }
  keep_likeliest_if_all_faulty(readings, *workspace.focused().setup().problem);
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
  } else if (entries.valid() == 0) {
    workspace.edit(*opened.input->problem, {opened.text, opened.input->parameters},
                   Editor::Origin::elsewhere);
    workspace.show(Page::panes);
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
    workspace.focused().choose(setup_of(input, entry), input->entries[entry].suited);
  }
  workspace.show(Page::panes);
  workspace.screen.dialog = Dialog::none;
  workspace.screen.opened.reset();
  if (const Entry read = input->entries[entry]; read.instance)
    workspace.notify(
        fmt::format("Read {}. Edit changes it, and Ctrl+Z undoes this.", read.understood()));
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
  workspace.focused().playhead().go_to(fault);
  workspace.panes.set_enlarged(true);
  workspace.screen.dialog = Dialog::none;
}

void finish_editing(Workspace& workspace) {
  Pane& pane = workspace.focused();
  const Editor& editor = *workspace.mode<Editor>();
  auto input = std::make_shared<Input>(*editor.input());
  const Setup& old = pane.setup();
  // A file's program stays the file's if only the call is new.
  if (old.source && old.source->is_script &&
      editor.text().input == old.instance->editable().input) {
    input->origin = input->path = old.source->path;
    input->is_script = true;
  }
  Setup setup = setup_of(input, 0);
  const bool same_problem = setup.problem == old.problem;
  const Entry entry = input->entries.front();
  if (same_problem) setup.settings = old.settings;
  if (!same_problem) setup.settings.set(entry.suited);
  // A model has the bound only while it has an objective.
  if (has_includes(*setup.problem) &&
      (entry.presets.empty() || !same_problem || !old.start()->traits().cuts_by_best))
    setup.settings.set("bound", find_parameter(entry.presets, "bound").value_or("none"));
  if (!same_problem || (editor.has_changes() && setup.instance->write() != old.instance->write()))
    pane.load(std::move(setup));
  workspace.watch();
}

void reopen(Workspace& workspace, const std::string& path) {
  workspace.resume(read_workspace(read_text_file(path)));
  workspace.screen.dialog = Dialog::none;
}

}  // namespace backtrack
