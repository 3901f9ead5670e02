#include <ranges>

#include "app/commands/commands.hpp"
#include "app/gui/pages/pages.hpp"
#include "app/storage/opening.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Above this size, a text box would make every frame slow.
constexpr std::size_t longest_shown_text = 200'000;

void editor_keys(Editor& editor) {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.KeyCtrl) {
    if (ImGui::IsKeyPressed(ImGuiKey_Z)) io.KeyShift ? editor.redo() : editor.undo();
    if (ImGui::IsKeyPressed(ImGuiKey_Y)) editor.redo();
    return;
  }
  for (const ImWchar character : io.InputQueueCharacters)
    editor.change([&](Draft& draft) { draft.type(character); });
  if (ImGui::IsKeyPressed(ImGuiKey_Backspace) || ImGui::IsKeyPressed(ImGuiKey_Delete)) {
    editor.change([](Draft& draft) { draft.type('\b'); });
  }
  const auto axis = [](ImGuiKey less, ImGuiKey more) {
    return (ImGui::IsKeyPressed(more) ? 1 : 0) - (ImGui::IsKeyPressed(less) ? 1 : 0);
  };
  const int across = axis(ImGuiKey_LeftArrow, ImGuiKey_RightArrow);
  const int down = axis(ImGuiKey_UpArrow, ImGuiKey_DownArrow);
  if (across != 0 || down != 0) editor.change([&](Draft& draft) { draft.arrow(across, down); });
}

void draft_canvas(Ui& ui, Editor& editor, Rect area) {
  if (!editor.draft()) {
    ui.label(area,
             editor.input()->entries.front().instance ? "This is too large to edit by hand."
                                                      : "It appears here once it can be read.",
             {15, ui.theme().muted, Font::regular, Align::centre});
    return;
  }
  ui.label(area.take_top(26), editor.draft()->hint(),
           {14, ui.theme().muted, Font::regular, Align::centre});
  area = area.inset(6);
  Scene scene = ui.scene();
  editor.draft()->draw(scene, area);
  ui.animate("draft", scene, {.variant = std::hash<std::string>{}(editor.text().input)},
             area.inset(-30));

  const Touch touch = ui.touch("draft", area);
  const Hotspot* spot = ui.probe(scene, touch);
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
  if (spot && (touch.clicked || touch.right_clicked)) {
    editor.change([&](Draft& draft) { draft.click({spot->target, share, touch.right_clicked}); });
  }
}

/// What the reader makes of the text, and a button for each other way to read it.
void verdict(Ui& ui, const Input& input, Rect& area, InstanceText& text) {
  const Entry& entry = input.entries.front();
  for (const Remedy& remedy : entry.remedies | std::views::reverse) {
    if (remedy.need == Need::missing) continue;
    const std::string label = "Read " + remedy.reading;
    if (ui.chip(area.take_bottom(32).inset(0, 2), label, {.tip = label}))
      text.parameters[remedy.parameter] = remedy.value;
  }
  if (!entry.remedies.empty()) area.take_bottom(4);
  std::string words = capitalised(entry.instance ? entry.understood() : input.fault_of(0)) + ".";
  if (input.entries.size() > 1) words += " This is the first of several.";
  Scene scene = ui.scene();
  const float height = scene.paragraph_height(area.w - 30, words, {sentence_size, ui.theme().ink}) +
                       caption_height(0) + 8;
  draw_caption(scene,
               area.take_bottom(std::clamp(height, caption_height(2),
                                           std::max(caption_height(2), area.h * 0.5F))),
               {entry.instance ? "READY" : "NOT READY", words,
                entry.instance ? EventKind::solution : EventKind::cut});
  ui.paint(scene);
  area.take_bottom(10);
}

void text_side(Ui& ui, Editor& editor, Rect area) {
  InstanceText text = editor.text();
  verdict(ui, *editor.input(), area, text);
  for (const Parameter& parameter : editor.problem().parameters) {
    if (parameter.picks_reading) continue;
    Rect row = area.take_top(42);
    ui.label(row.take_left(90).inset(0, 4), parameter.name, {15, ui.theme().ink, Font::medium});
    std::string& value = text.parameters[std::string(parameter.name)];
    ui.text_field(parameter.name, row.inset(0, 4), value, parameter.help);
  }
  std::erase_if(text.parameters, [](const auto& parameter) { return parameter.second.empty(); });
  ui.label(area.take_top(26), "As text", {14, ui.theme().muted});
  if (text.input.size() <= longest_shown_text) {
    ui.text_area("text", area, text.input);
  } else {
    ui.label(area.take_top(26), "Too long to show; edit its file instead.", {15, ui.theme().ink});
  }
  if (text != editor.text())
    editor.set_text(std::move(text), std::exchange(editor.in_gesture, true));
}

}  // namespace

void editor_page(Ui& ui, Workspace& workspace, Editor& editor, Rect area) {
  ui.set_region("editor");
  ui.card(area, true);
  area = area.inset(18, 12);
  const bool has_keyboard = !ImGui::GetIO().WantTextInput && !workspace.screen.navigating;
  if (!ImGui::IsAnyItemActive()) editor.in_gesture = false;
  if (has_keyboard) editor_keys(editor);

  Rect bar = area.take_top(36);
  const auto button = [&](std::string_view label, const ChipLook& look) {
    bar.take_right(6);
    return ui.chip(bar.take_right(ui.chip_width(label)), label, look);
  };
  const bool done = button("Done", {.on = true, .tip = "Put it into the pane (Enter)"}) ||
                    (has_keyboard && ImGui::IsKeyPressed(ImGuiKey_Enter, false));
  const bool cancelled = button("Cancel", {.tip = "Leave the pane as it was"});
  bar.take_right(14);
  if (button("Redo", {.enabled = editor.can_redo(), .tip = "Ctrl+Y"})) editor.redo();
  if (button("Undo", {.enabled = editor.can_undo(), .tip = "Ctrl+Z"})) editor.undo();
  bar.take_right(14);
  ui.text_field("seed", bar.take_right(84).inset(0, 3), editor.seed);
  bar.take_right(6);
  if (button("Random, from seed",
             {.tip = "The same seed always gives the same instance; it then moves on by one"})) {
    attempt(workspace, [&](Workspace&) {
      const std::int64_t seed = require_integer(editor.seed, {"the seed", 0, 999'999'999});
      editor.randomise(static_cast<std::uint64_t>(seed));
      editor.seed = std::to_string(seed + 1);
    });
  }
  ui.label(bar, fmt::format("Edit: {}", editor.problem().title), {19, ui.theme().ink, Font::bold});

  area.take_top(10);
  text_side(ui, editor, area.take_right(area.w * 0.34F));
  area.take_right(20);
  draft_canvas(ui, editor, area);
  if (cancelled) workspace.watch();
  if (done && !cancelled) attempt(workspace, finish_editing);
}

}  // namespace backtrack
