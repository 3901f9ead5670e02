#include "app/gui/shell/keys.hpp"

#include <imgui.h>

#include "app/commands/commands.hpp"
#include "core/text/lines.hpp"

namespace backtrack {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::vector<ImGuiKey> keys_called(std::string_view name) {
  if (name == "+") return {ImGuiKey_Equal, ImGuiKey_KeypadAdd, ImGuiKey_RightBracket};
  if (name == "-") return {ImGuiKey_Minus, ImGuiKey_KeypadSubtract};
  if (name == "Left") return {ImGuiKey_LeftArrow};
  if (name == "Right") return {ImGuiKey_RightArrow};
  if (name == "Up") return {ImGuiKey_UpArrow};
  if (name == "Down") return {ImGuiKey_DownArrow};
  for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_GamepadStart; ++key) {
    if (name == ImGui::GetKeyName(static_cast<ImGuiKey>(key))) return {static_cast<ImGuiKey>(key)};
  }
  return {};
}

bool is_pressed(const Command& command) {
  const ImGuiIO& io = ImGui::GetIO();
  std::string_view name = command.key;
  const bool control = take_prefix(name, "Ctrl+");
  const bool shift = take_prefix(name, "Shift+");
  // Punctuation lies elsewhere on every keyboard, so it is matched by what it types.
  if (!control && name.size() == 1 && !is_letter(name[0]) && !is_digit(name[0])) {
    return io.InputQueueCharacters.contains(static_cast<ImWchar>(name[0]));
  }
  if (io.KeyCtrl != control || io.KeyAlt || (io.KeyShift != shift && name != "+")) return false;
  return std::ranges::any_of(
      keys_called(name), [&](ImGuiKey key) { return ImGui::IsKeyPressed(key, command.repeats); });
}

bool any_key_is_down() {
  for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_GamepadStart; ++key) {
    if (ImGui::IsKeyDown(static_cast<ImGuiKey>(key))) return true;
  }
  return !ImGui::GetIO().InputQueueCharacters.empty();
}

}  // namespace

void dispatch_keys(Ui& ui, Workspace& workspace) {
  const bool in_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (!any_key_is_down()) return;
  ui.request_frame();  // ImGui repeats a held key only while frames come.
  if (in_popup || ImGui::GetIO().WantTextInput) return;
  if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) workspace.back_out();
  if (workspace.screen.navigating || workspace.mode<Editor>()) {
    if (is_pressed(command("navigate"))) ui.post("navigate");
    return;
  }
  for (const Command& command : commands()) {
    if (command.key.empty() || !is_pressed(command)) continue;
    ui.hush_tooltips();
    attempt(workspace, command.action);
  }
}

}  // namespace backtrack
