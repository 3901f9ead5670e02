#include "app/web/keyboard.hpp"

#include <algorithm>
#include <array>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace backtrack {
namespace {

/// No browser has a use for Shift with a letter. Chromebooks and tablets have no function keys.
constexpr auto substitutes = std::to_array<SubstituteKey>({
    {"Ctrl+B", "Shift+M"},
    {"Ctrl+D", "Shift+D"},
    {"Ctrl+E", "Shift+E"},
    {"Ctrl+K", "Shift+K"},
    {"Ctrl+L", "Shift+L"},
    {"Ctrl+M", "Shift+Z"},
    {"Ctrl+N", "Shift+N"},
    {"Ctrl+P", "Shift+X"},
    {"Ctrl+R", "Shift+R"},
    {"Ctrl+W", "Delete"},
    {"Ctrl++", "+"},
    {"Ctrl+-", "-"},
    {"Ctrl+0", "0"},
    {"Ctrl+1", ""},
    {"Ctrl+2", ""},
    {"Ctrl+3", ""},
    {"Ctrl+4", ""},
    {"Ctrl+5", ""},
    {"Ctrl+6", ""},
    {"Ctrl+7", ""},
    {"Ctrl+8", ""},
    {"Ctrl+9", ""},
    {"Ctrl+Shift+C", "Shift+Y"},
    {"Ctrl+Shift+K", "Shift+J"},
    {"Ctrl+Shift+L", "Shift+Q"},
    {"Ctrl+Shift+S", "Shift+A"},
    {"F1", "Shift+G"},
    {"F2", "Shift+T"},
    {"F3", "Shift+H"},
    {"F4", "Shift+I"},
    {"F5", "Shift+Enter"},
    {"F6", "Ctrl+Enter"},
    {"F7", "Shift+O"},
    {"F8", "Shift+U"},
    {"F9", ""},
});

constexpr auto named_keys = std::to_array<std::pair<std::string_view, ImGuiKey>>({
    {"ArrowLeft", ImGuiKey_LeftArrow},
    {"ArrowRight", ImGuiKey_RightArrow},
    {"ArrowUp", ImGuiKey_UpArrow},
    {"ArrowDown", ImGuiKey_DownArrow},
    {"PageUp", ImGuiKey_PageUp},
    {"PageDown", ImGuiKey_PageDown},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Backspace", ImGuiKey_Backspace},
    {"Delete", ImGuiKey_Delete},
    {"Enter", ImGuiKey_Enter},
    {"Escape", ImGuiKey_Escape},
    {"Tab", ImGuiKey_Tab},
    {" ", ImGuiKey_Space},
});

bool types(std::string_view key) {
  if (!key.empty()) take_character(key);
  return key.empty();
}

ImGuiKey letter_key(char letter) { return static_cast<ImGuiKey>(ImGuiKey_A + (letter & 0x1f) - 1); }

/// The key that a press means. It is `ImGuiKey_Oem102`, which no shortcut has, if only the typed
/// character matters.
ImGuiKey key_meant(const KeyEvent& event) {
  for (const auto& [name, key] : named_keys) {
    if (event.key == name) return key;
  }
  if (event.key.empty() || !types(event.key)) return ImGuiKey_None;
  if (event.key.size() == 1)
    return is_letter(event.key[0]) ? letter_key(event.key[0]) : ImGuiKey_Oem102;
  // A letter of another alphabet keeps its place in the US layout.
  const bool has_place = event.code.size() == 4 && event.code.starts_with("Key");
  return has_place && !event.modifiers.alt ? letter_key(event.code[3]) : ImGuiKey_Oem102;
}

/// The Ctrl chords that the page takes from the browser, as other editors on the web do. Ctrl+V is
/// left to the browser, which then pastes.
bool is_ours_with_control(ImGuiKey key, bool shift) {
  constexpr std::array plain{ImGuiKey_A, ImGuiKey_C, ImGuiKey_O,    ImGuiKey_S,
                             ImGuiKey_X, ImGuiKey_Y, ImGuiKey_Enter};
  constexpr std::array with_shift_too{ImGuiKey_Z, ImGuiKey_UpArrow, ImGuiKey_DownArrow};
  constexpr std::array in_text{ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_Home, ImGuiKey_End,
                               ImGuiKey_Backspace};
  return (!shift && std::ranges::count(plain, key) > 0) ||
         std::ranges::count(with_shift_too, key) > 0 ||
         (ImGui::GetIO().WantTextInput && std::ranges::count(in_text, key) > 0);
}

void tap(ImGuiKey key) {
  ImGui::GetIO().AddKeyEvent(key, true);
  ImGui::GetIO().AddKeyEvent(key, false);
}

}  // namespace

LocalKeys browser_keys() { return {substitutes}; }

void Keyboard::hold(Modifiers modifiers) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.control);
  io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
  io.AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
  io.AddKeyEvent(ImGuiMod_Super, modifiers.meta);
}

bool Keyboard::press(const KeyEvent& event, Focus focus) {
  ImGuiIO& io = ImGui::GetIO();
  const auto [control, shift, alt, meta] = event.modifiers;
  const bool is_mac = io.ConfigMacOSXBehaviors;
  hold(event.modifiers);
  ImGuiKey key = key_meant(event);
  // In practice these press the answer buttons. Otherwise they are the browser's, for its tabs.
  const bool is_answer =
      focus == Focus::practice && alt && !control && event.code.starts_with("Digit");
  if (is_answer) {
    tap(static_cast<ImGuiKey>(ImGuiKey_0 + (event.code.back() - '0') % 10));
    return true;
  }
  // AltGr, which Windows reports as Ctrl with Alt, and a Mac's Option only choose a character.
  const bool picks_character = alt && !meta && (is_mac ? !control : control) && types(event.key);
  if (picks_character) {
    hold({.shift = shift});
    key = ImGuiKey_Oem102;
  } else if (control || meta) {
    if (alt || (is_mac ? control : meta) || !is_ours_with_control(key, shift)) return false;
  } else if (alt ? !(is_mac && io.WantTextInput)
                 : key == ImGuiKey_Tab && shift && focus != Focus::controls) {
    return false;
  }
  if (key == ImGuiKey_None) return false;

  if (!event.is_repeat) {  // ImGui repeats keys itself.
    io.AddKeyEvent(key, true);
    held_[event.code] = key;
  }
  if (types(event.key) && (picks_character || !(control || meta)))
    io.AddInputCharactersUTF8(event.key.c_str());
  // A Mac reports no release while Cmd is down, and a soft keyboard gives its keys no place.
  if (meta || event.code.empty()) release(event);
  return true;
}

void Keyboard::release(const KeyEvent& event) {
  if (const auto held = held_.extract(event.code)) ImGui::GetIO().AddKeyEvent(held.mapped(), false);
  hold(event.modifiers);
}

void Keyboard::type(int erased, const std::string& text) {
  for (int i = 0; i < erased; ++i) tap(ImGuiKey_Backspace);
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t character = take_character(rest);
    character == '\n' ? tap(ImGuiKey_Enter) : ImGui::GetIO().AddInputCharacter(character);
  }
}

void Keyboard::paste() {
  const bool is_mac = ImGui::GetIO().ConfigMacOSXBehaviors;
  hold({.control = !is_mac, .meta = is_mac});
  tap(ImGuiKey_V);
  hold({});
}

}  // namespace backtrack
