#include "app/gui/widgets/keystrokes.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "core/text/lines.hpp"

namespace backtrack {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view name_of(ImGuiKey key) {
  std::string_view name = ImGui::GetKeyName(key);
  take_prefix(name, "Keypad");
  if (name.ends_with("Arrow")) name.remove_suffix(5);
  return name == "Add" ? "+" : name == "Subtract" ? "-" : name;
}

}  // namespace

bool Keystroke::is(std::string_view chord) const {
  ImGuiKeyChord wanted = take_prefix(chord, "Ctrl+") ? ImGuiMod_Ctrl : 0;
  if (take_prefix(chord, "Alt+")) wanted |= ImGuiMod_Alt;
  if (take_prefix(chord, "Shift+")) wanted |= ImGuiMod_Shift;
  // Digits and signs lie elsewhere on every keyboard, and on some they need Shift.
  const bool is_sign = chord.size() == 1 && !is_letter(chord[0]);
  if (character != 0) return is_sign && wanted == 0 && character == static_cast<char32_t>(chord[0]);
  if (is_sign && wanted == 0 && ImGui::GetKeyName(key) != chord) return false;  // It types as well.
  return (is_sign ? modifiers & ~ImGuiMod_Shift : modifiers) == wanted && name_of(key) == chord;
}

std::vector<Keystroke> keystrokes() {
  std::vector<Keystroke> strokes;
  const auto is_plain_key = [](int key) {
    return key >= ImGuiKey_NamedKey_BEGIN && key < ImGuiKey_GamepadStart &&
           !ImGui::IsLRModKey(static_cast<ImGuiKey>(key));
  };
  ImGuiKeyChord held = ImGui::GetIO().KeyMods;
  for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_GamepadStart; ++key) {
    const auto named = static_cast<ImGuiKey>(key);
    if (is_plain_key(key) && ImGui::IsKeyPressed(named) && !ImGui::IsKeyPressed(named, false))
      strokes.push_back({.key = named, .modifiers = held, .is_repeat = true});
  }
  const ImVector<ImGuiInputEvent>& events = ImGui::GetCurrentContext()->InputEventsTrail;
  for (int i = events.Size; i-- > 0;) {
    const ImGuiInputEvent& event = events[i];
    if (event.Type == ImGuiInputEventType_Text) strokes.push_back({.character = event.Text.Char});
    if (event.Type != ImGuiInputEventType_Key) continue;
    const ImGuiKey key = event.Key.Key;
    if ((key & ImGuiMod_Mask_) != 0) held = event.Key.Down ? held & ~key : held | key;
    if (event.Key.Down && is_plain_key(key)) strokes.push_back({.key = key, .modifiers = held});
  }
  std::ranges::reverse(strokes);
  return strokes;
}

std::string with_local_keys(std::string_view text) {
  std::string local(text);
  for (std::size_t at = 0;
       ImGui::GetIO().ConfigMacOSXBehaviors && (at = local.find("Ctrl+", at)) != std::string::npos;)
    local.replace(at, 4, "Cmd");
  return local;
}

}  // namespace backtrack
