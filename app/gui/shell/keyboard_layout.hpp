#pragma once

struct GLFWwindow;

namespace backtrack {

/// Makes the digits, plus and minus reach shortcuts on any keyboard. ImGui's backend finds letters
/// wherever they are, but knows these only by their places in the US layout. Call it after that has
/// installed its callbacks.
void follow_keyboard_layout(GLFWwindow* window);

}  // namespace backtrack
