#include <ranges>

#include "app/commands/commands.hpp"
#include "app/files/model_file.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "app/recording/programs.hpp"
#include "app/recording/review.hpp"
#include "app/sharing/opening.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Above this size, a text box would make every frame slow.
constexpr std::size_t longest_shown_text = 200'000;

void press(Draft& draft, const Keystroke& stroke) {
  if (stroke.character != 0) draft.type(stroke.character);
  if (stroke.is("Backspace")) draft.type('\b');
  if (stroke.is("Delete")) draft.erase();
  const int across = stroke.is("Right") ? 1 : stroke.is("Left") ? -1 : 0;
  const int down = stroke.is("Down") ? 1 : stroke.is("Up") ? -1 : 0;
  if (across != 0 || down != 0) draft.arrow(across, down);
}

void draft_canvas(Ui& ui, Editor& editor, Rect area) {
  if (!editor.draft()) {
    ui.paragraph(area.inset(0, area.h * 0.4F),
                 editor.input()->entries.front().instance ? "This is too large to edit by hand."
                                                          : "It appears here once it can be read.",
                 {15, ui.theme().muted, Font::regular, Align::centre});
    return;
  }
  Scene scene = ui.scene();
  const Rect whole = area;
  const std::string hint(editor.draft()->hint());
  area.take_top(scene.paragraph(area, hint, {14, ui.theme().muted, Font::regular, Align::centre}));
  area = area.inset(2, 6);
  editor.draft()->draw(scene, area);
  ui.animate("draft", scene, {.variant = std::hash<std::string>{}(editor.text().input)},
             whole.inset(-8));

  const Touch touch = ui.touch("draft", area);
  const Hotspot* spot = ui.hovered_spot(scene, touch);
  const Point share{(ui.mouse().x - area.x) / area.w, (ui.mouse().y - area.y) / area.h};
  if (spot && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) editor.grabbed = spot->target;
  if (touch.drag != Point{} && editor.grabbed) {
    editor.change(
        [&](Draft& draft) {
          draft.drag({*editor.grabbed, share});
        },
        std::exchange(editor.in_gesture, true));
  }
  if (!touch.held) editor.grabbed.reset();
  if (spot && touch.clicked && spot->target >= 0 && editor.draft()->takes_typing())
    editor.typing_at = share;
  if (editor.typing_at) ui.type_at(area.at(editor.typing_at->x, editor.typing_at->y));
  if (spot && (touch.clicked || touch.right_clicked)) {
    editor.change([&](Draft& draft) { draft.click({spot->target, share, touch.right_clicked}); });
  }
}

/// What the reader makes of the text, and a button for each other way to read it.
void verdict(Ui& ui, const Input& input, const Reminder& reminder, Rect& area, InstanceText& text) {
  const Entry& entry = input.entries.front();
  for (const SuggestedFlag& flag : entry.suggested_flags | std::views::reverse) {
    if (flag.need == Need::missing) continue;
    const std::string label = "Read " + flag.reading;
    if (ui.chip(area.take_bottom(32).inset(0, 2), label, {.tip = label}))
      text.parameters[flag.parameter] = flag.value;
  }
  if (!entry.suggested_flags.empty()) area.take_bottom(4);
  std::string words = capitalised(entry.instance ? entry.understood() : input.fault_of(0));
  if (!words.ends_with('?')) words += '.';
  if (input.entries.size() > 1) words += " This is the first of several.";
  const bool reminds = entry.instance && !reminder.words.empty();
  const Caption caption = reminds ? Caption{"THE LAST RUN", reminder.words, EventKind::start}
                          : entry.instance ? Caption{"READY", words, EventKind::solution}
                                           : Caption{"NOT READY", words, EventKind::cut};
  ui.announce("Editing. " + caption.text);
  Scene scene = ui.scene();
  const float height =
      scene.paragraph_height(area.w - 30, caption.text, {sentence_size, ui.theme().ink}) +
      caption_height(0) + 8;
  draw_caption(scene,
               area.take_bottom(std::clamp(height, caption_height(2),
                                           std::max(caption_height(2), area.h * 0.5F))),
               caption);
  ui.paint(scene);
  area.take_bottom(10);
}

/// The verdict and the parameters, and in the room that they leave the text, or else the draft.
void fields(Ui& ui, const Pane& pane, Editor& editor, Rect area, bool shows_text) {
  InstanceText text = editor.text();
  const Reminder reminder = reminder_of_run(pane, text);
  verdict(ui, *editor.input(), reminder, area, text);
  for (const Parameter& parameter : editor.problem().parameters) {
    if (parameter.picks_reading ||
        (parameter.is_made_by_clicks && !text.parameters.contains(parameter.name)))
      continue;
    std::string& value = text.parameters[std::string(parameter.name)];
    const std::string_view heading = parameter.heading.empty() ? parameter.name : parameter.heading;
    Rect row = area.take_top(contains(value, '\n') && area.h > 400 ? 78 : 38);
    ui.label(row.take_left(90), heading, {15, ui.theme().ink, Font::medium});
    if (editor.wanted_field == parameter.name) {
      editor.wanted_field.clear();
      ui.focus_next_field();
    }
    if (!parameter.heading.empty()) {
      ui.text_area(heading, row.inset(0, 3), value, {.hint = parameter.help});
      continue;
    }
    ui.text_field(parameter.name, row.inset(0, 3), value, parameter.required ? "" : parameter.help);
    if (ImGui::IsItemHovered()) ui.tooltip(parameter.help);
  }
  std::erase_if(text.parameters, [](const auto& parameter) { return parameter.second.empty(); });
  if (shows_text && text.input.size() <= longest_shown_text) {
    const Entry& entry = editor.input()->entries.front();
    ui.text_area("text", area.inset(0, 2), text.input,
                 {editor.problem().is_code, entry.instance ? reminder.line : entry.line});
  } else if (shows_text) {
    ui.label(area.take_top(26), "Too long to show; edit its file instead.", {15, ui.theme().ink});
  }
  if (text != editor.text())
    editor.set_text(std::move(text), std::exchange(editor.in_gesture, true));
  if (!shows_text) draft_canvas(ui, editor, area);
}

void tools(Ui& ui, Workspace& workspace, Editor& editor, Rect area, bool has_room_for_both) {
  const auto button = [&](std::string_view label, const ChipLook& look) {
    return ui.chip(area.take_left(ui.chip_width(label) + 4).inset(2, 0), label, look);
  };
  if (ui.icon(area.take_left(ui.target(28)), icon::undo, "Undo",
              {.enabled = editor.can_undo(), .tip = command_tip("undo")}))
    editor.undo();
  if (ui.icon(area.take_left(ui.target(28)), icon::redo, "Redo",
              {.enabled = editor.can_redo(), .tip = command_tip("redo")}))
    editor.redo();
  if (editor.problem().generate == nullptr) return;
  if (!has_room_for_both && button("As text", {.on = editor.shows_text}))
    editor.shows_text = !editor.shows_text;
  if (button(
          area.w > 240 ? "Random, from seed" : "Random",
          {.tip = "The seed beside it always gives the same instance; it then moves on by one"})) {
    attempt(workspace, [&](Workspace&) {
      const std::int64_t seed = require_integer(editor.seed, {"the seed", 0, 999'999'999});
      editor.randomise(static_cast<std::uint64_t>(seed));
      editor.seed = std::to_string(seed + 1);
    });
  }
  ui.text_field("seed", area.take_left(std::min(area.w, 84.F)).inset(2, 3), editor.seed);
}

void contents(Ui& ui, Workspace& workspace, Editor& editor, Rect area, bool is_wide) {
  if (!is_wide && !editor.draft()) editor.shows_text = true;
  Rect side =
      is_wide ? area.take_right(std::max(270.F, area.w * (editor.problem().is_code ? 0.6F : 0.34F)))
              : area;
  tools(ui, workspace, editor, side.take_top(ui.target(32)), is_wide);
  side.take_top(4);
  fields(ui, workspace.focused(), editor, side, is_wide || editor.shows_text);
  area.take_right(12);
  if (is_wide) draft_canvas(ui, editor, area);
}

/// The label and the tip of a button that opens a file. Both are empty once something is typed,
/// which opening would throw away.
std::pair<std::string_view, std::string_view> file_to_offer(const Editor& editor) {
  if (editor.can_undo()) return {};
  if (is_program(editor.problem()))
    return {"Open a file", "Take a file in Python, Java, C++ or C instead"};
  if (!lacks_data(editor.input()->entries.front())) return {};
  return {"Open its data", "Put a .dzn file below the model"};
}

}  // namespace

void editor_panel(Ui& ui, Workspace& workspace, Rect area) {
  Editor& editor = *workspace.mode<Editor>();
  ui.set_region("editor");
  ui.card(area, true);
  area = area.inset(11, 5);
  if (!ImGui::IsAnyItemActive()) editor.in_gesture = false;
  bool done = false;
  for (const Keystroke& stroke :
       workspace.screen.navigating ? std::span<const Keystroke>() : ui.keys()) {
    done = done || (stroke.is("Enter") && !stroke.is_repeat);
    if (done || !editor.draft() || (stroke.modifiers & ImGuiMod_Ctrl) != 0) continue;
    ui.suppress_tooltips();
    editor.change([&](Draft& draft) { press(draft, stroke); });
  }

  Rect bar = area.take_top(ui.target(34));
  const auto button = [&](std::string_view label, const ChipLook& look) {
    return ui.chip(bar.take_right(ui.chip_width(label) + 4).inset(2, 0), label, look);
  };
  const bool edits_program = is_program(editor.problem());
  if (edits_program &&
      button("▶ Run", {.on = true, .tip = "Run it with all your rights, and show its calls"}))
    ui.post("run");
  done = button("Done", {.on = !edits_program, .tip = "Put it into the pane (Enter)"}) || done;
  const bool cancelled = button("Cancel", {.tip = "Leave the pane as it was (Escape)"});
  const auto [offer, tip] = file_to_offer(editor);
  const bool opens = !offer.empty() && !ui.is_phone() && button(offer, {.tip = std::string(tip)});
  const TextStyle style{19, ui.theme().ink, Font::bold};
  const Setup& edited = workspace.focused().setup();
  const bool is_copy = edits_program && edited.source && edited.source->is_script;
  const std::string title =
      is_copy ? fmt::format("Edit a copy of {}; the file stays as it is", edited.title)
              : fmt::format("Edit: {}", editor.problem().title);
  ui.label(bar, ui.scene().width(title, style) <= bar.w ? title : "Edit", style);

  const bool is_wide = !edits_program && area.w > 500 && area.w > 1.2F * area.h;
  ui.scrolling("editor", area,
               {0, is_wide         ? 280.F
                   : edits_program ? 350.F
                                   : 440.F},
               [&](Rect room) { contents(ui, workspace, editor, room, is_wide); });
  if (cancelled || opens) workspace.cancel_edit();
  if (opens) ui.post("open");
  if (done && !cancelled) attempt(workspace, finish_editing);
}

}  // namespace backtrack
