#include "app/gui/desktop/canvas.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <cmath>

#include "app/gui/widgets/opaque_box.hpp"

namespace backtrack {
namespace {

struct Pixels {
  int width = 0;
  int height = 0;
};

Pixels pixels_of(GLFWwindow* window) {
  Pixels size;
  glfwGetFramebufferSize(window, &size.width, &size.height);
  return size;
}

}  // namespace

Canvas::Canvas(GLFWwindow* window) : window_(window) {
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_NewFrame();  // All it does is make the shaders, once.
}

Canvas::~Canvas() {
  lists_.clear();
  ImGui_ImplOpenGL3_Shutdown();
}

void Canvas::draw(const Theme& theme) {
  theme_ = theme;
  clear_to(theme.page);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());

  lists_.clear();
  copy_ = *ImGui::GetDrawData();
  copy_.Textures = nullptr;
  for (ImDrawList*& list : copy_.CmdLists) {
    ImDrawList& clone = *lists_.emplace_back(list->CloneOutput());
    // A clone still points at the original's textures and at the data of its callbacks.
    clone._CallbacksDataBuf = list->_CallbacksDataBuf;
    for (ImDrawCmd& command : clone.CmdBuffer) {
      if (command.UserCallback == nullptr) command.TexRef = command.GetTexID();
      if (command.UserCallbackDataSize > 0)
        command.UserCallbackData = &clone._CallbacksDataBuf[command.UserCallbackDataOffset];
    }
    list = &clone;
  }
}

void Canvas::draw_waiting(Seconds waited) {
  clear_to(theme_.page);
  if (copy_.Valid) ImGui_ImplOpenGL3_RenderDrawData(&copy_);
  if (waited < Seconds(0.25)) return;
  const auto [width, height] = pixels_of(window_);
  const int thickness = std::max(5, height / 120);
  const double share = std::fmod(waited.count() / 1.5, 1.0);
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, height - thickness, width, thickness);
  clear_to(theme_.guess.soft);
  glScissor(static_cast<int>((1.25 * share - 0.25) * width), height - thickness, width / 4,
            thickness);
  clear_to(theme_.guess.strong);
  glDisable(GL_SCISSOR_TEST);
}

Image Canvas::read_pixels() const {
  const auto [width, height] = pixels_of(window_);
  Image image(width, height, Color{});
  for (int y = 0; y < height; ++y)  // OpenGL counts rows from the bottom.
    glReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
  for (Color& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace backtrack
