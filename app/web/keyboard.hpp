// A browser's keyboard. The browser keeps its own keys, so the commands that have them on the
// desktop get others here.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "app/gui/widgets/keystrokes.hpp"

namespace backtrack {

LocalKeys browser_keys();

struct Modifiers {
  bool control = false;
  bool shift = false;
  bool alt = false;
  bool meta = false;
};

/// The fields of the DOM's KeyboardEvent.
struct KeyEvent {
  std::string key;   ///< What it means or types: "ArrowLeft", "é".
  std::string code;  ///< Where it is: "KeyE".
  Modifiers modifiers = {};
  bool is_repeat = false;
};

class Keyboard {
 public:
  /// What the keys are working on. Outside the controls, Shift+Tab leaves the page.
  enum class Focus : std::uint8_t { panes, practice, controls };

  /// Returns false if the key is left to the browser.
  bool press(const KeyEvent& event, Focus focus);
  void release(const KeyEvent& event);

  static void hold(Modifiers modifiers);
  /// What a soft keyboard or an input method has done: it took back `erased` characters, and typed.
  static void type(int erased, const std::string& text);
  /// As if Ctrl+V were pressed.
  static void paste();

 private:
  /// The keys that are down, by code, since a key may mean something else by its release.
  std::map<std::string, ImGuiKey> held_;
};

}  // namespace backtrack
