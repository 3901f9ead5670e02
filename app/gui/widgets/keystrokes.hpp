// Key presses and their names, such as "Ctrl+S".
#pragma once

#include <imgui.h>

#include <span>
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
  bool is(std::string_view chord) const;
};

/// This frame's keystrokes in order, each with the modifiers that were held at that moment. ImGui
/// only keeps the modifiers at the end of the frame, when a quick hand has let go of Ctrl.
std::vector<Keystroke> keystrokes();

/// A key that takes the place of one which the device keeps for itself, or does not have.
struct SubstituteKey {
  std::string_view usual;
  std::string_view local;  ///< Empty if there is none, so that only a menu has the command.
};

/// The keys as they are on this device.
struct LocalKeys {
  std::span<const SubstituteKey> substitutes;

  std::string_view chord(std::string_view usual) const;
  /// The local chord as it is shown. On a Mac it says Cmd.
  std::string name(std::string_view usual) const;
  /// Replaces each chord in the text by its `name`. A chord begins with Ctrl or stands in brackets.
  std::string in(std::string_view text) const;
};

}  // namespace backtrack
