// A window that only clears itself, as often as it can. No program that draws can be faster.
// Usage: bench_empty_window WIDTH HEIGHT
#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include <string>

int main(int argc, char** argv) {
  if (argc != 3 || glfwInit() == GLFW_FALSE) return 2;
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  GLFWwindow* window =
      glfwCreateWindow(std::stoi(argv[1]), std::stoi(argv[2]), "Backtrack", nullptr, nullptr);
  if (window == nullptr) return 2;
  glfwMakeContextCurrent(window);
  gladLoadGL(glfwGetProcAddress);
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    glClear(GL_COLOR_BUFFER_BIT);
    glfwSwapBuffers(window);
    glfwPollEvents();
  }
  return 0;
}
