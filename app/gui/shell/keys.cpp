
#include <imgui.h>

#include "app/commands/commands.hpp"
#include "app/gui/shell/interface.hpp"

namespace backtrack {
namespace {

const Command* bound_to(const Keystroke& stroke, LocalKeys keys) {
  const auto table = commands();
  const auto found = std::ranges::find_if(
      table, [&](const Command& it) { return stroke.is(it.key) || stroke.is(keys.chord(it.key)); });
  return found == table.end() ? nullptr : &*found;
}

bool is_arrow(ImGuiKey key) { return key >= ImGuiKey_LeftArrow && key <= ImGuiKey_DownArrow; }

/// The command that a key means. Clickers send the arrows or the page keys, and B or a full stop.
/// So while a lesson is presented, the arrows go through it, and step only with Shift. In a lesson
/// that is not presented, they turn the slide only at either end of the run.
const Command* meaning_of(Keystroke stroke, Workspace& workspace, LocalKeys keys) {
  const bool presenting = workspace.screen.presenting;
  if (presenting && !workspace.practice() && stroke.is("B")) return &command("blank");
  if (!is_arrow(stroke.key)) return bound_to(stroke, keys);
  const bool forwards = stroke.key == ImGuiKey_RightArrow || stroke.key == ImGuiKey_DownArrow;
  const Pane& pane = workspace.focused();
  const bool is_stuck = !stroke.is_repeat && workspace.page() == Page::panes &&
                        !pane.playhead().detail() &&
                        (forwards ? pane.playhead().at_end() : pane.step() == 0);
  const Lecture* lecture = workspace.lecture_on_show();
  if (stroke.modifiers == 0 && lecture != nullptr &&
      (presenting || is_stuck || lecture->shows_words_alone()))
    return &command(forwards ? "next" : "previous");
  stroke.modifiers &= ~ImGuiMod_Shift;
  return bound_to(stroke, keys);
}

/// Whether the command may run now. Other keys belong to the control that has the focus, or to the
/// draft.
bool is_available(const Command& found, const Keystroke& stroke, Workspace& workspace) {
  constexpr std::array in_editor{"undo",   "redo", "redo-too", "paste",    "save",      "save-as",
                                 "reopen", "new",  "zoom-in",  "zoom-out", "zoom-reset"};
  if (found.name == "navigate") return true;
  if (workspace.screen.navigating) return false;
  if (workspace.practice() != nullptr && stroke.character == '0') return false;  // It is an answer.
  return workspace.mode<Editor>() == nullptr ||
         ((stroke.modifiers & ImGuiMod_Ctrl) != 0 && std::ranges::count(in_editor, found.name) > 0);
}

bool any_key_is_down() {
  for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_GamepadStart; ++key) {
    if (ImGui::IsKeyDown(static_cast<ImGuiKey>(key))) return true;
  }
  return false;
}

}  // namespace

void dispatch_keys(Ui& ui, Workspace& workspace) {
  if (any_key_is_down()) ui.request_frame();  // ImGui repeats a held key only while frames come.
  for (const Keystroke& stroke : ui.keys()) {
    if (workspace.screen.dialog != Dialog::none || workspace.screen.blank) break;
    if (stroke.is("Escape") && !stroke.is_repeat) workspace.back_out();
    const Command* found = meaning_of(stroke, workspace, ui.local_keys());
    if (!found || (stroke.is_repeat && !found->repeats) || !is_available(*found, stroke, workspace))
      continue;
    ui.suppress_tooltips();
    attempt(workspace, found->action);
  }
}

}  // namespace backtrack
