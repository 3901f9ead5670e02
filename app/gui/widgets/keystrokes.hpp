#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

namespace backtrack {

/// A key that went down, or else a character that was typed. On a Mac, ImGui reports Cmd as Ctrl.
struct Keystroke {
  ImGuiKey key = ImGuiKey_None;
  ImGuiKeyChord modifiers = 0;
  char32_t character = 0;
  bool is_repeat = false;

  /// Whether it is, say, "Ctrl+Shift+S", "Left" or "?".
  [[nodiscard]] bool is(std::string_view chord) const;
};

/// Those of this frame, in order, each with the modifiers that were held at that moment. ImGui's
/// own state is that at the end of the frame, when a quick hand has let go of Ctrl.
std::vector<Keystroke> keystrokes();

/// With the keys called as on this computer's keyboard.
std::string with_local_keys(std::string_view text);

}  // namespace backtrack
