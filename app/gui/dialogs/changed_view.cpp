#include "app/commands/commands.hpp"
#include "app/gui/dialogs/forms.hpp"
#include "app/lessons/lesson_editing.hpp"

namespace backtrack {

void changed_view(Ui& ui, Workspace& workspace, Rect area) {
  const auto offer = [&](std::string_view label, bool is_usual, void (*edit)(Lecture&)) {
    const bool is_clicked = ui.chip(area.take_top(ui.target(40)), label, {.on = is_usual});
    const bool is_entered =
        is_usual && !ImGui::GetIO().NavVisible && ImGui::IsKeyPressed(ImGuiKey_Enter, false);
    if (!is_clicked && !is_entered) return;
    attempt(workspace, [&](Workspace& w) {
      w.screen.dialog = Dialog::none;
      edit(*w.lecture());
      w.screen.after_dialog(w);
    });
  };
  offer("Use it for this slide, and save", true, lesson_editing::use_view);
  offer("Add it as the next slide, and save", false, lesson_editing::add_view);
  offer("Save without it", false, [](Lecture&) {});
}

}  // namespace backtrack
