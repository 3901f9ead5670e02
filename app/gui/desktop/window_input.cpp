#include "app/gui/desktop/window_input.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <array>
#include <string_view>

#include "core/text/lines.hpp"

// The backend offers this to programs, but leaves it out of its header.
ImGuiKey ImGui_ImplGlfw_KeyToImGuiKey(int keycode,
                                      int scancode);  // NOLINT(readability-identifier-naming)

namespace backtrack {
namespace {

struct Modifier {
  ImGuiKey name;
  int bit;
  int left;
  int right;
};
constexpr std::array<Modifier, 4> modifiers{
    {{ImGuiMod_Ctrl, GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL},
     {ImGuiMod_Shift, GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT},
     {ImGuiMod_Alt, GLFW_MOD_ALT, GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT},
     {ImGuiMod_Super, GLFW_MOD_SUPER, GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER}}};

bool is_down(GLFWwindow* window, int key) { return glfwGetKey(window, key) == GLFW_PRESS; }

/// The key that a press means. It is `ImGuiKey_Oem102`, which no shortcut has, if only the typed
/// character matters.
ImGuiKey key_meant(GLFWwindow* window, int key, int scancode, int mods) {
  const char* name =
      key == GLFW_KEY_UNKNOWN || key >= GLFW_KEY_ESCAPE ? nullptr : glfwGetKeyName(key, scancode);
  const std::string_view unshifted = name ? name : "";
  const bool alt = (mods & GLFW_MOD_ALT) != 0;
  const bool control = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
  const bool in_digit_row = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
  // The French minus and the Czech plus share their keys with digits, which then take Shift.
  if (control && (!in_digit_row || (mods & GLFW_MOD_SHIFT) == 0)) {
    if (unshifted == "+" || unshifted == "=") return ImGuiKey_KeypadAdd;
    if (unshifted == "-") return ImGuiKey_KeypadSubtract;
  }
  // Windows reports AltGr as Ctrl with Alt, and X11 as nothing.
  if (name != nullptr && control == alt && is_down(window, GLFW_KEY_RIGHT_ALT))
    return ImGuiKey_Oem102;
  if (in_digit_row) {
    const bool is_bare = (mods & ~GLFW_MOD_NUM_LOCK) == 0;
    const bool types_digit = unshifted.empty() || is_digit(unshifted[0]);
    if (control == alt && (types_digit || !is_bare)) return ImGuiKey_Oem102;
  } else if (unshifted.size() == 1 && key != GLFW_KEY_SPACE) {
    // A letter of another alphabet keeps its place in the US layout.
    return is_letter(unshifted[0]) ? static_cast<ImGuiKey>(ImGuiKey_A + (unshifted[0] & 0x1f) - 1)
                                   : ImGuiKey_Oem102;
  }
  return ImGui_ImplGlfw_KeyToImGuiKey(key, scancode);
}

}  // namespace

WindowInput& WindowInput::of(GLFWwindow* window) {
  return *static_cast<WindowInput*>(glfwGetWindowUserPointer(window));
}

template <auto Callback, class... Arguments>
void WindowInput::defer(GLFWwindow* window, Arguments... arguments) {
  of(window).events_.emplace_back([=] { Callback(window, arguments...); });
}

void WindowInput::on_key(GLFWwindow* window, int key, int scancode, int action, int mods) {
  if (action == GLFW_REPEAT) return;  // ImGui repeats keys itself.
  WindowInput& input = of(window);
  const auto add = [&](ImGuiKey name, bool down) {
    input.events_.emplace_back([=] { ImGui::GetIO().AddKeyEvent(name, down); });
  };
  // `mods` knows a Caps Lock that was made a Ctrl, but lags behind the modifiers' own events.
  const bool trusts_mods = action == GLFW_PRESS && key < GLFW_KEY_LEFT_SHIFT;
  for (const auto& [name, bit, left, right] : modifiers)
    add(name, trusts_mods ? (mods & bit) != 0 : is_down(window, left) || is_down(window, right));
  if (action == GLFW_PRESS) input.held_[scancode] = key_meant(window, key, scancode, mods);
  add(input.held_[scancode], action == GLFW_PRESS);
}

WindowInput::WindowInput(GLFWwindow* window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);  // Caps Lock may give the digits.
  glfwSetKeyCallback(window, on_key);
  glfwSetCharCallback(window, defer<ImGui_ImplGlfw_CharCallback>);
  glfwSetCursorEnterCallback(window, defer<ImGui_ImplGlfw_CursorEnterCallback>);
  glfwSetCursorPosCallback(window, defer<ImGui_ImplGlfw_CursorPosCallback>);
  glfwSetMouseButtonCallback(window, defer<ImGui_ImplGlfw_MouseButtonCallback>);
  glfwSetScrollCallback(window, defer<ImGui_ImplGlfw_ScrollCallback>);
  glfwSetWindowFocusCallback(window, defer<ImGui_ImplGlfw_WindowFocusCallback>);
  glfwSetDropCallback(window, [](GLFWwindow* target, int count, const char** paths) {
    of(target).dropped_.assign(paths, paths + count);
  });
}

void WindowInput::deliver() {
  for (const auto& event : std::exchange(events_, {})) event();
}

}  // namespace backtrack
