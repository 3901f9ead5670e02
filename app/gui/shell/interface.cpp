#include "app/gui/shell/interface.hpp"

#include <imgui_internal.h>

#include "app/commands/commands.hpp"
#include "app/gui/pages/pages.hpp"
#include "app/gui/panels/panels.hpp"

namespace backtrack {
namespace {

bool has_finished_drive(Session& session) {
  const auto* drive = session.mode<Drive>();
  return drive != nullptr && drive->rivals() != nullptr;
}

/// Unlike a notice, it stays for as long as it is true, so it takes its room off `area`.
void autosave_bar(Ui& ui, std::string_view fault, Rect& area) {
  ui.set_region("keeping");
  Scene scene = ui.scene();
  const std::string text = ui.local_keys().in(
      fmt::format("Your work is not being kept. Ctrl+S saves it as a file. {}", fault));
  const TextStyle style{15, ui.theme().card, Font::medium, Align::centre};
  const Rect bar =
      area.take_top(std::min(scene.paragraph_height(area.w - 24, text, style), area.h / 6) + 8);
  scene.box(bar).fill(ui.theme().prune.strong);
  scene.paragraph(bar.inset(12, 4), text, style);
  ui.paint(scene);
}

}  // namespace

Interface::Context::Context() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // Blinking would keep an idle window busy.
  // There is one window, so Ctrl+Tab has none to switch to.
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = 0;
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyPrev = 0;
}

void Interface::share_clipboard(Host& host) {
  host_ = &host;
  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_ClipboardUserData = this;
  platform.Platform_GetClipboardTextFn = [](ImGuiContext* context) {
    auto& self = *static_cast<Interface*>(context->PlatformIO.Platform_ClipboardUserData);
    self.pasted_ = self.host_->read_clipboard().value_or("");
    return self.pasted_.c_str();
  };
  platform.Platform_SetClipboardTextFn = [](ImGuiContext* context, const char* text) {
    static_cast<Interface*>(context->PlatformIO.Platform_ClipboardUserData)
        ->host_->write_clipboard(text);
  };
}

void Interface::draw_page(Workspace& workspace, Rect area) {
  if (const Lecture* lecture = workspace.lecture();
      lecture != nullptr && lecture->place().is_editing && !ui_.presenting())
    lesson_editor_.draw(ui_, workspace, area);
  if (Lecture* lecture = workspace.lecture(); lecture != nullptr && lecture->shows_words_alone())
    return lesson_banner(ui_, *lecture, area);
  if (workspace.practice()) {
    // It takes the place of the timeline, which would give the answers away.
    practice_banner(ui_, workspace, area);
  } else if (workspace.page() == Page::panes || workspace.page() == Page::charts) {
    transport_bar(ui_, workspace, area);
  }
  if (Lecture* lecture = workspace.lecture_on_show()) lesson_banner(ui_, *lecture, area);
  draw_view(ui_, workspace, area);
}

/// A notice lies along the top, over titles and menus. So it hides no picture, sentence or
/// timeline, and moves nothing.
void Interface::draw_notice(const Notice& notice) {
  ui_.set_region("notice");
  const Theme& theme = ui_.theme();
  Scene scene = ui_.scene();
  const std::string text = ui_.local_keys().in(notice.text);
  const TextStyle style{15, theme.card, Font::medium, Align::centre};
  const Rect screen = ui_.screen();
  const float width = std::min(scene.width(text, style) + 12, screen.w - 36);
  const float height = std::min(scene.paragraph_height(width, text, style), screen.h / 2);
  const float padding = height > 30 ? 2 : 7;
  const Rect box{screen.right() - width - 30, height > 30 ? 1.F : 5.F, width + 24,
                 height + 2 * padding};
  scene.box(box, 9).fill(notice.is_error ? theme.prune.strong : theme.ink);
  scene.paragraph(box.inset(12, padding), text, style);
  ui_.overlay(scene);
}

/// Any key or click brings the picture back, and does nothing else.
void Interface::draw_blank(Workspace& workspace) {
  Scene scene = ui_.scene();
  scene.box(ui_.screen().inset(-2)).fill(Color::hex(0x000000));
  ui_.paint(scene);
  ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  const bool pressed = std::ranges::any_of(ui_.keys(), [](const Keystroke& stroke) {
    return !stroke.is_repeat && stroke.character == 0;
  });
  if (pressed || ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
    workspace.screen.blank = false;
    ImGui::GetIO().ClearEventsQueue();  // What that key types may be yet to come.
    ImGui::GetIO().ClearInputKeys();
  }
}

bool Interface::has_input() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return !context.InputEventsQueue.empty() || !context.InputEventsTrail.empty();
}

void Interface::draw(Workspace& workspace) {
  // What is typed ahead waits for its field. ImGui would drop it meanwhile.
  ImVector<ImGuiInputEvent>& queue = ImGui::GetCurrentContext()->InputEventsQueue;
  ImVector<ImGuiInputEvent> held;
  const bool holds_input = ui_.awaits_field();
  if (holds_input) held.swap(queue);
  ImGui::NewFrame();
  if (holds_input) held.swap(queue);
  draw_all(workspace);
  ImGui::Render();
  const bool is_busy = ui_.wants_frame() || ui_.awaits_field() || has_input();
  frames_left_ = is_busy ? frames_after_input : std::max(0, frames_left_ - 1);
}

void Interface::draw_all(Workspace& workspace) {
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) workspace.notice.reset();
  workspace.edit_refused_model();
  Rect area = ui_.begin(workspace.preferences, workspace.screen, workspace.panes.playback);
  if (workspace.screen.blank) {
    draw_blank(workspace);
    ui_.end();
    return;
  }
  dispatch_keys(ui_, workspace);
  if (workspace.screen.blank) ui_.request_frame();
  if (!workspace.screen.autosave_fault.empty())
    autosave_bar(ui_, workspace.screen.autosave_fault, area);
  const bool cramped = area.h < 560;
  // On a phone, a slide needs all the room.
  if (!workspace.screen.presenting && !(ui_.is_phone() && workspace.lecture()))
    top_bar(ui_, workspace, area.take_top(ui_.target(cramped ? 34 : 44)));
  area = cramped || ui_.presenting() || ui_.is_phone() ? area.inset(6)
                                                       : area.inset(gutter + 2, gutter);
  const bool was_driving = !has_finished_drive(workspace);
  // The other panes stay in view of an edit, but hold still.
  ImGui::BeginDisabled(workspace.mode<Editor>() != nullptr);
  draw_page(workspace, area);
  ImGui::EndDisabled();
  if (was_driving && has_finished_drive(workspace)) ui_.post("scoreboard");
  dialogs_.draw(ui_, workspace);
  if (workspace.notice) draw_notice(*workspace.notice);
  ui_.end();
  for (const std::string_view name : ui_.take_commands()) execute(workspace, name);
}

}  // namespace backtrack
