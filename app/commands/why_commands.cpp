// Asking why, by the keyboard. On the board, a click asks.
#include "app/commands/command_groups.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// First about the step, and then about each answer's latest cause.
void ask(Workspace& w) {
  if (w.practice() || w.page() != Page::panes)
    refuse("Asking why needs the panes, and no practice.");
  w.panes.playback.pause();
  Pane& pane = w.focused();
  if (Inquiry* inquiry = pane.inquiry()) {
    const auto& leads = inquiry->leads();
    if (leads.empty()) {
      w.notify(inquiry->givens() > 0 ? "This rests on givens alone."
                                     : "The chain of causes ends here.");
      return;
    }
    const auto forced = std::ranges::find(leads, EventKind::forced, &Inquiry::Lead::kind);
    inquiry->follow(forced == leads.end() ? leads.front() : *forced);
    return;
  }
  if (pane.step() > 0) {
    pane.ask(std::nullopt);
  } else {
    w.notify("Nothing has been decided yet. Take a step, or click a place on the board.");
  }
}

void go_back(Workspace& w) {
  Pane& pane = w.focused();
  if (Inquiry* inquiry = pane.inquiry()) {
    if (!inquiry->back()) pane.end_inquiry();
  } else if (std::vector<Step>& asked_at = pane.run().asked_at; !asked_at.empty()) {
    w.screen.notice.reset();
    w.panes.go_to(asked_at.back());
    asked_at.pop_back();
  }
}

void go_to_answer(Workspace& w) {
  Pane& pane = w.focused();
  if (pane.inquiry() == nullptr || pane.inquiry()->reply().step == pane.step()) return;
  const Step asked = pane.run().asked_at.emplace_back(pane.step());
  w.panes.go_to(pane.inquiry()->reply().step);
  w.notify(fmt::format("Shift+W returns to step {}.", with_commas(asked)));
}

}  // namespace

std::vector<Command> why_commands() {
  const std::string_view group = "Ask why";
  return {
      {"why", group, "Why? Again: why its cause?", "W", ask},
      {"why-back", group, "The question before", "Shift+W", go_back},
      {"why-step", group, "Go to the answer's step", "J", go_to_answer},
      {"glossary", group, "Legend and glossary", "F1", show_dialog(Dialog::glossary)},
  };
}

}  // namespace backtrack
