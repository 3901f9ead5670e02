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
  if (chord.empty()) return false;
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

std::string_view LocalKeys::chord(std::string_view usual) const {
  const auto found = std::ranges::find(substitutes, usual, &SubstituteKey::usual);
  return found == substitutes.end() ? usual : found->local;
}

std::string LocalKeys::name(std::string_view usual) const {
  std::string_view local = chord(usual);
  const bool is_cmd = ImGui::GetIO().ConfigMacOSXBehaviors && take_prefix(local, "Ctrl+");
  return (is_cmd ? "Cmd+" : "") + std::string(local);
}

std::string LocalKeys::in(std::string_view text) const {
  std::string local;
  while (!text.empty()) {
    const std::string_view word =
        text.substr(0, std::max<std::size_t>(1, text.find_first_of(" \n().,")));
    text.remove_prefix(word.size());
    const bool is_bracketed = local.ends_with('(') && text.starts_with(')');
    local += is_bracketed || word.starts_with("Ctrl+") ? name(word) : std::string(word);
    if (is_bracketed && local.ends_with(" (")) {  // There is no key for it here.
      local.resize(local.size() - 2);
      text.remove_prefix(1);
    }
  }
  return local;
}

}  // namespace backtrack
