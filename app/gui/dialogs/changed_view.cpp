#include "app/commands/commands.hpp"
#include "app/gui/dialogs/forms.hpp"
#include "app/storage/lesson_editing.hpp"

namespace backtrack {

void changed_view(Ui& ui, Workspace& workspace, Rect area) {
  struct Placing {
    std::string_view label;
    void (*edit)(Workspace&);
  };
  static constexpr std::array<Placing, 3> answers{
      {{"Use it for this slide, and save", lesson_editing::use_view},
       {"Add it as the next slide, and save", lesson_editing::add_view},
       {"Save without it", [](Workspace&) {}}}};
  const auto chosen = ui.list("answers", area, answers.size(),
                              [](std::size_t i) { return std::string(answers.at(i).label); });
  if (!chosen) return;
  attempt(workspace, [&](Workspace& w) {
    w.screen.dialog = Dialog::none;
    answers.at(*chosen).edit(w);
    w.screen.after_dialog(w);
  });
}

}  // namespace backtrack
