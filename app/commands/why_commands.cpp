// Asking why, by the keyboard. On the board, a click asks.
#include "app/commands/command_groups.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// The first press asks about the step, and each further one about the answer's latest cause.
void ask(Session& session) {
  if (session.practice() || session.page() != Page::panes)
    refuse("Asking why needs the panes, and no practice.");
  session.panes.playback.pause();
  Pane& pane = session.focused();
  if (Inquiry* inquiry = pane.why().inquiry()) {
    const auto& leads = inquiry->leads();
    if (leads.empty())
      return session.notify(inquiry->givens() > 0 ? "This rests on givens alone."
                                                  : "The chain of causes ends here.");
    const auto forced = std::ranges::find(leads, EventKind::forced, &Inquiry::Lead::kind);
    inquiry->follow(forced == leads.end() ? leads.front() : *forced);
    return;
  }
  if (pane.step() > 0) {
    pane.why().ask(std::nullopt);
  } else {
    session.notify("Nothing has been decided yet. Take a step, or click a place on the board.");
  }
}

void go_back(Session& session) {
  Pane& pane = session.focused();
  if (pane.why().inquiry() != nullptr) {
    pane.why().back();
  } else if (std::vector<Step>& left = pane.why().steps_left; !left.empty()) {
    session.notice.reset();
    session.panes.go_to(left.back());
    left.pop_back();
  }
}

void go_to_answer(Session& session) {
  Pane& pane = session.focused();
  if (pane.why().inquiry() == nullptr || pane.why().inquiry()->reply().step == pane.step()) return;
  const Step asked = pane.why().steps_left.emplace_back(pane.step());
  session.panes.go_to(pane.why().inquiry()->reply().step);
  session.notify(fmt::format("Shift+W returns to step {}.", with_commas(asked)));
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
