#include "app/gui/shell/interface.hpp"

#include <imgui_internal.h>

#include "app/commands/commands.hpp"
#include "app/gui/pages/pages.hpp"
#include "app/gui/panels/panels.hpp"

namespace backtrack {
namespace {

/// The room for a notice below the editor, so that it never covers the cells that it is about.
constexpr float editor_notice_height = 46;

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
  if (workspace.practice()) {
    // It takes the place of the timeline, which would give the answers away.
    practice_banner(ui_, workspace, workspace.lecture(), area);
  } else if (workspace.mode<Editor>()) {
    area.take_bottom(editor_notice_height);
  } else if (workspace.page() == Page::panes || workspace.page() == Page::charts) {
    const bool slim = workspace.screen.presenting || ui_.screen().h < 560 || ui_.screen().w < 700;
    transport_bar(ui_, workspace, area.take_bottom(slim ? ui_.target(28) + 2 : 70));
    area.take_bottom(slim ? 5 : gutter);
  }
  if (Lecture* lecture = workspace.lecture_on_show()) lesson_banner(ui_, *lecture, area);
  draw_view(ui_, workspace, area);
}

void Interface::draw_notice(Workspace& workspace, Rect area) {
  if (!workspace.notice) return;
  ui_.set_region("notice");
  const Theme& theme = ui_.theme();
  Scene scene = ui_.scene();
  const std::string text = ui_.local_keys().in(workspace.notice->text);
  const bool editing = workspace.mode<Editor>() != nullptr;
  const TextStyle style{15, theme.card, Font::medium, Align::centre};
  const float width =
      std::min({scene.width(text, style) + 4, editing ? area.w : 760.F, area.w - 60});
  const float height = std::min(scene.paragraph_height(width, text, style), area.h / 2);
  // A dialog's field and the buttons of practice are at the bottom.
  const bool on_top = workspace.screen.dialog != Dialog::none || workspace.practice() != nullptr;
  const Point centre = on_top ? area.at(0.5F, 0) + Point{0, height / 2 + 12}
                              : area.at(0.5F, 1) - Point{0, height / 2 + (editing ? 9.F : 14.F)};
  const Rect box = Rect::around(centre, width + 36, height + 22);
  scene.box(box, 10).fill(workspace.notice->is_error ? theme.prune.strong : theme.ink);
  scene.paragraph(box.inset(18, 11), text, style);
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
  draw_notice(workspace, area);
  ui_.end();
  for (const std::string_view name : ui_.take_commands()) execute(workspace, name);
}

}  // namespace backtrack
