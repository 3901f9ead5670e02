#include "app/commands/commands.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "app/commands/command_groups.hpp"
#include "app/export/copying.hpp"
#include "app/lessons/lesson_editing.hpp"
#include "app/recording/programs.hpp"
#include "app/sharing/link.hpp"
#include "app/sharing/opening.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/text/encoding.hpp"

namespace backtrack {
namespace {

Action jump(Kinds kinds, bool forwards, std::string_view what) {
  return [=](Workspace& w) {
    w.panes.steer([=](Playhead& playhead) { playhead.jump(kinds, forwards, what); });
  };
}

Action change_speed(int notches) {
  return [notches](Workspace& w) {
    w.panes.playback.change_speed(notches);
    w.notify("Speed: " + Playback::speed_name(w.panes.playback.speed()));
  };
}

void stop_or_continue(Session& session) {
  Timeline& timeline = session.focused().run().timeline();
  switch (timeline.progress().state) {
    case IndexState::running: timeline.stop(); break;
    case IndexState::complete: session.notify("This search has already run to its end."); break;
    default: timeline.resume();
  }
}

void next_grain(Session& session) {
  Pane& pane = session.focused();
  if (pane.board().grains.empty())
    return session.notify("The steps of this problem have no smaller parts.");
  Grain grain = pane.view.grain;
  cycle(grain, pane.board().grains.size() + 1);
  pane.set_grain(grain);
  pane.view.bring_forward(pane.search().traits().is_recorded ? Part::code : Part::board);
}

/// Only Run runs a program, so until then there is nothing to move through.
Action once_run(Action action) {
  return [action = std::move(action)](Workspace& w) {
    if (w.panes.moving() == 1 && w.page() == Page::panes &&
        waits_for_run(*w.focused().setup().instance))
      return w.notify("This program has not been run yet. Press Run, above its code.");
    action(w);
  };
}

void replay_solution(Session& session) {
  Pane& pane = session.focused();
  if (pane.board().replay.empty() || pane.progress().counts.solutions() == 0)
    return session.notify("This pane has no solution to play.");
  pane.playhead().go_to(no_limit);
  pane.view.grain = Grain::minor;
  pane.view.bring_forward(Part::board);
  pane.playhead().go_to_detail(0);
  session.panes.playback.set_speed(std::min(session.panes.playback.speed(), 4.0));
  session.panes.playback.play(1);
}

std::vector<Command> transport_commands() {
  const std::string_view play = "Play and step";
  const std::string_view seek = "Skip to";
  const Kinds solution{EventKind::solution};
  const Kinds unchoose{EventKind::unchoose};
  const Kinds forced{EventKind::forced};
  return {
      {"play", play, "Play or pause", "Space", once_run([](Workspace& w) { w.toggle_play(1); })},
      {"play-back", play, "Play backwards", "Shift+Space", [](Workspace& w) { w.toggle_play(-1); }},
      {"step", play, "Step", "Right", once_run([](Workspace& w) { w.move(1); }), true},
      {"step-back", play, "Step back", "Left", [](Workspace& w) { w.move(-1); }, true},
      {"step-over", play, "Step over a subtree", "Down",
       [](Workspace& w) { w.panes.steer(&Playhead::step_over); }, true},
      {"step-out", play, "Step out of this node", "Up",
       [](Workspace& w) { w.panes.steer(&Playhead::step_out); }, true},
      {"faster", play, "Faster", "]", change_speed(1)},
      {"slower", play, "Slower", "[", change_speed(-1)},
      {"skip-rejected", play, "Hide rejected candidates", "R", flip(&Panes::skip_rejected)},
      {"grain", play, "Take smaller steps", "D", next_grain},
      {"replay", play, "Play the solution (tiles)", "Y", replay_solution},
      {"stop", play, "Stop or continue a long search", "X", stop_or_continue},

      {"start", seek, "Go to the start", "Home", [](Workspace& w) { w.panes.go_to(0); }},
      {"end", seek, "Go to the end", "End", [](Workspace& w) { w.panes.go_to(no_limit); }},
      {"go-to", seek, "Go to step…", "G", show_dialog(Dialog::go_to)},
      {"next-solution", seek, "Next solution", "S", jump(solution, true, "solution"), true},
      {"previous-solution", seek, "Previous solution", "Shift+S", jump(solution, false, "solution"),
       true},
      {"next-backtrack", seek, "Next backtrack", "B", jump(unchoose, true, "backtrack"), true},
      {"next-backtrack-too", {}, {}, "Ctrl+Down", jump(unchoose, true, "backtrack"), true},
      {"previous-backtrack", seek, "Previous backtrack", "Shift+B",
       jump(unchoose, false, "backtrack"), true},
      {"next-prune", seek, "Next prune", "P", jump(prunes, true, "prune"), true},
      {"previous-prune", seek, "Previous prune", "Shift+P", jump(prunes, false, "prune"), true},
      {"next-forced", seek, "Next forced move", "F", jump(forced, true, "forced move"), true},
      {"previous-forced", seek, "Previous forced move", "Shift+F",
       jump(forced, false, "forced move"), true},
  };
}

Action copy(std::string (*text_of)(const Pane&), std::string_view what) {
  return [=](Workspace& w) {
    w.require_no_sheet();
    w.host.write_clipboard(text_of(w.focused()));
    w.notify(fmt::format("Copied {}.", what));
  };
}

void edit(Session& session) {
  session.edit(*session.focused().setup().problem, session.focused().setup().instance->editable(),
               Editor::Origin::pane);
}

void copy_link(Workspace& w) {
  const std::string link = link_base(w) + "#" + link_to(w);
  if (link.starts_with('#')) {
    w.screen.dialog = Dialog::link;  // It asks for the address.
    return;
  }
  w.host.write_clipboard(link);
  w.notify(
      link.starts_with("file:")
          ? "Copied a link that works on this computer. Ctrl+Shift+K sets the address for others."
          : "Copied the link to this view.");
}

void paste(Workspace& w) {
  const std::optional<std::string> text = w.host.read_clipboard();
  if (!text) return;
  if (auto* editor = w.mode<Editor>()) {
    editor->set_text({decode_text(*text), editor->text().parameters});
  } else {
    open_text(w, "", *text);
  }
}

void choose_file(Workspace& w) {
  if (w.host.pick_file) return w.host.pick_file(open_file);
  w.screen.dialog = Dialog::open;
}

void pick(Workspace& w) {
  const auto& source = w.focused().setup().source;
  if (!source || source->entries.size() < 2)
    refuse("This pane does not come from a file of many instances.");
  w.screen.opened = {{}, {}, source};
  w.screen.dialog = Dialog::which_instance;
}

void export_file(Workspace& w) {
  w.require_no_sheet();
  w.screen.dialog = Dialog::export_file;
}

bool is_editing_lesson(Workspace& w) {
  return w.lecture() != nullptr &&
         (w.lecture()->place().is_editing || w.lecture()->place().has_unsaved_edits());
}

void ask_for_name(Workspace& w) {
  w.screen.dialog = is_editing_lesson(w) ? Dialog::save_lesson : Dialog::save;
}

void save_to_own_file(Workspace& w) {
  const bool is_lesson = is_editing_lesson(w);
  const OwnFile file = is_lesson ? w.lecture()->place().file : w.file;
  if (!file.path.empty() && !has_changed_on_disk(file))
    return is_lesson ? save_lesson(w, file.path) : save_workspace(w, file.path);
  ask_for_name(w);
  if (!file.path.empty())
    refuse("{} has changed on disk since you last opened or saved it. Choose a name.", file.path);
}

/// Before a lesson is saved, asks whether a changed view is meant for this slide or the next.
Action asking_about_the_view(void (*save)(Workspace&)) {
  return [save](Workspace& w) {
    const Lecture* lecture = w.lecture();
    if (lecture == nullptr || !lecture->place().is_editing ||
        !lesson_editing::has_other_view(*w.lecture()))
      return save(w);
    w.screen.dialog = Dialog::changed_view;
    w.screen.after_dialog = save;
  };
}

std::vector<Command> file_commands() {
  const std::string_view group = "File";
  return {
      {"open", group, "Open…", "Ctrl+O", choose_file},
      {"reopen", group, "Earlier workspaces…", "Ctrl+R", show_dialog(Dialog::reopen)},
      {"undo", group, "Undo", "Ctrl+Z", &Workspace::undo},
      {"redo", group, "Redo", "Ctrl+Y", &Workspace::redo},
      {"redo-too", {}, {}, "Ctrl+Shift+Z", &Workspace::redo},
      {"paste", group, "Paste a problem", "Ctrl+V", paste},
      {"pick", group, "Another instance of this file…", "I", pick},
      {"edit", group, "Edit the instance", "Ctrl+E", edit},
      {"copy", group, "Copy the instance", "Ctrl+C", copy(instance_text, "the instance")},
      {"copy-command", group, "Copy as command", "Ctrl+Shift+C",
       copy([](const Pane& pane) { return command_line(pane); }, "the command for this step")},
      {"copy-link", group, "Copy link", "Ctrl+K", copy_link},
      {"show-link", group, "Link as a QR code…", "Ctrl+Shift+K", show_dialog(Dialog::link)},
      {"bookmark", group, "Bookmark this step…", "Ctrl+B", show_dialog(Dialog::bookmark)},
      {"save", group, "Save", "Ctrl+S", asking_about_the_view(save_to_own_file)},
      {"save-as", group, "Save as…", "Ctrl+Shift+S", asking_about_the_view(ask_for_name)},
      {"export", group, "Export…", "Ctrl+P", export_file},
      {"add-slide", group, "Add this view as a slide", "Ctrl+D", add_slide},
      {"homework", group, "Set homework…", {}, show_dialog(Dialog::homework)},
      {"marks",
       group,
       "Mark homework…",
       {},
       [](Workspace& w) { w.screen.dialog = w.screen.marking ? Dialog::marks : Dialog::results; }},
      {"new", group, "Back to the opening panes", "Ctrl+N",
       [](Workspace& w) { w.resume({side_by_side(opening_setups())}); }},
  };
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> table = [] {
    std::vector<Command> all;
    for (const auto part : {transport_commands, view_commands, analysis_commands, file_commands,
                            teaching_commands, practice_commands, why_commands, code_commands}) {
      std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
  }();
  return table;
}

const Command& command(std::string_view name) {
  const auto table = commands();
  const auto found = std::ranges::find(table, name, &Command::name);
  if (found == table.end()) throw std::logic_error(fmt::format("no command is called {}", name));
  return *found;
}

void attempt(Workspace& workspace, const std::function<void(Workspace&)>& action) {
  workspace.notice.reset();
  workspace.note_changes();
  try {
    action(workspace);
  } catch (const InputError& error) {
    workspace.notice = {located("", error), true};
  } catch (const std::filesystem::filesystem_error& error) {
    workspace.notice = {error.what(), true};
  } catch (const std::bad_alloc&) {
    workspace.notice = {"There is not enough memory for this.", true};
  }
}

}  // namespace backtrack
