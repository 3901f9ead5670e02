#include "app/gui/shell/keyboard_layout.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <optional>
#include <string_view>

#include "core/text/lines.hpp"

namespace backtrack {
namespace {

/// Empty to leave the key to the backend, and `ImGuiKey_None` if what it types says it all.
std::optional<ImGuiKey> key_meant(GLFWwindow* window, int key, int scancode, int mods) {
  const char* name = glfwGetKeyName(key, scancode);
  const std::string_view unshifted = name ? name : "";
  const bool alt = (mods & GLFW_MOD_ALT) != 0;
  const bool control = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
  const bool in_digit_row = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
  // The French minus and the Czech plus share their keys with digits, which then take Shift.
  if (control && !alt && !(in_digit_row && (mods & GLFW_MOD_SHIFT) != 0)) {
    if (unshifted == "+" || unshifted == "=") return ImGuiKey_KeypadAdd;
    if (unshifted == "-") return ImGuiKey_KeypadSubtract;
  }
  if (!in_digit_row) return std::nullopt;
  // Windows reports AltGr as Ctrl with Alt, and X11 as nothing.
  const bool is_bare =
      (mods & ~GLFW_MOD_NUM_LOCK) == 0 && glfwGetKey(window, GLFW_KEY_RIGHT_ALT) == GLFW_RELEASE;
  const bool types_digit = unshifted.empty() || is_digit(unshifted[0]);
  if (control == alt && (types_digit || !is_bare)) return ImGuiKey_None;
  return static_cast<ImGuiKey>(ImGuiKey_0 + key - GLFW_KEY_0);
}

void on_key(GLFWwindow* window, int key, int scancode, int action, int mods) {
  const auto meant = action == GLFW_PRESS ? key_meant(window, key, scancode, mods) : std::nullopt;
  if (!meant) return ImGui_ImplGlfw_KeyCallback(window, key, scancode, action, mods);
  // It goes up at once, since by its release the modifiers may make it another key.
  for (const bool down : {true, false}) ImGui::GetIO().AddKeyEvent(*meant, down);
}

}  // namespace

void follow_keyboard_layout(GLFWwindow* window) {
  glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);  // Caps Lock may give the digits.
  glfwSetKeyCallback(window, on_key);
}

}  // namespace backtrack
