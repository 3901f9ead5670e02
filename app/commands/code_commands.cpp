// The commands for real code: ours beside the search, and the user's own.
#include "app/commands/command_groups.hpp"
#include "app/files/disk.hpp"
#include "app/recording/programs.hpp"
#include "app/sharing/opening.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void next_language(Workspace& w) {
  if (is_program(*w.focused().setup().problem))
    refuse("This pane shows its program as it was written.");
  cycle(w.preferences.language, language_names.size());
  const std::string& why_missing =
      w.focused().commentary().listing(w.preferences.language).why_missing;
  if (!why_missing.empty()) return w.notify(capitalised(why_missing) + ".");
  if (w.panes.enlarged()) return w.focused().view.bring_forward(Part::code);
  if (!w.focused().view.shows(Part::code))
    w.notify(fmt::format("The code is in {}. E shows it.",
                         language_titles.at(static_cast<std::size_t>(w.preferences.language))));
}

void copy_program(Workspace& w) {
  const Setup& setup = w.focused().setup();
  const Language language = std::max(w.preferences.language, Language::python);
  if (is_program(*setup.problem)) {
    w.host.write_clipboard(setup.instance->editable().input);
    return w.notify("Copied the program.");
  }
  const auto& [listing, why_missing] = w.focused().commentary().listing(language);
  if (!why_missing.empty()) refuse("{}.", capitalised(why_missing));
  w.host.write_clipboard(listing.program);
  w.notify(fmt::format("Copied the whole {} program{}.",
                       language_titles.at(static_cast<std::size_t>(language)),
                       language == Language::java ? ", for Main.java" : ""));
}

/// False for a program that came in a link, a workspace or a paste, until it has been run.
bool is_trusted(const Workspace& w) {
  const Setup& setup = w.focused().setup();
  return !is_program(*setup.problem) || w.runner.has_run(w.focused()) ||
         (setup.source && (setup.source->is_example || setup.source->is_script));
}

/// Run executes the file on disk, so the pane must show that text before the first run. This
/// returns true if the file had changed.
bool reload_changed_file(Pane& pane) {
  const Setup& old = pane.setup();
  if (!waits_for_run(*old.instance) || !old.source || !old.source->is_script ||
      !is_ordinary_file(to_path(old.source->path)))
    return false;
  const InstanceText shown = old.instance->editable();
  const std::string& path = old.source->path;
  Setup setup = setup_of(
      std::make_shared<Input>(read_program(path, {read_file(path), shown.parameters}, true)), 0);
  if (setup.instance->editable().input == shown.input) return false;
  setup.settings = old.settings;
  pane.load(std::move(setup));
  return true;
}

void show_before_running(Session& session, std::string_view why) {
  if (session.page() != Page::panes) session.show(Page::panes);
  session.panes.set_enlarged(true);
  PaneView& view = session.focused().view;
  view.hidden.erase(Part::code);
  view.left_out.erase(Part::code);
  view.front = Part::code;
  session.notify(fmt::format("{} Read it, and press Run again.", why));
}

/// A link or a workspace may hide the code, or come with an open edit. Neither runs unseen.
void run_or_stop(Workspace& w) {
  const Editor* editor = w.mode<Editor>();
  if (editor == nullptr && w.runner.is_running()) return w.runner.stop();
  if (editor != nullptr && !is_program(editor->problem()))
    refuse("Finish or cancel the edit first.");
  const bool is_seen = editor != nullptr ? editor->can_undo() || !editor->has_changes()
                                         : is_trusted(w) || (w.page() == Page::panes &&
                                                             w.focused().view.shows(Part::code));
  if (editor != nullptr) finish_editing(w);
  if (reload_changed_file(w.focused())) return show_before_running(w, "The file has changed.");
  if (!is_seen) return show_before_running(w, "This is all that Run will execute.");
  w.runner.run(w);
  w.panes.set_enlarged(w.panes.comparison() == nullptr);
}

void watch_my_code(Session& session) {
  const Setup& setup = session.focused().setup();
  const bool has_own = is_program(*setup.problem) && !(setup.source && setup.source->is_example);
  session.edit(program_problem(), has_own ? setup.instance->editable() : starter_program(),
               Editor::Origin::pane);
}

}  // namespace

std::vector<Command> code_commands() {
  const std::string_view group = "Code";
  return {
      {"language", group, "Pseudocode, Python, Java or C++", ",", next_language},
      {"copy-program", group, "Copy program", {}, copy_program},
      {"my-code", group, "Watch my program…", {}, watch_my_code},
      {"run", group, "Run or stop the program", "!", run_or_stop},
  };
}

}  // namespace backtrack
