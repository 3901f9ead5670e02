// The functions that the page calls, and all that is done with WebGL.
#include <glad/gl.h>

#include <imgui_impl_opengl3.h>

#include "app/gui/widgets/opaque_box.hpp"
#include "app/web/tab.hpp"

namespace backtrack {

struct Program {
  Tab tab;
  std::string reply = {};  ///< The page reads it after the call.
};

extern "C" {

/// It lives as long as the page. Call it with a current WebGL context.
Program* program_open(const char* folder) {
  auto* program = new Program{Tab(folder)};
  ImGui_ImplOpenGL3_Init("#version 300 es");
  return program;
}

const char* program_handle(Program* program, const char* message) {
  program->reply = program->tab.handle(Tab::Json::parse(message))
                       .dump(-1, ' ', false, Tab::Json::error_handler_t::replace);
  return program->reply.c_str();
}

/// Draws the last frame that was built.
void program_paint(Program* program) {
  ImGui_ImplOpenGL3_NewFrame();
  clear_to(program->tab.interface().ui().theme().page);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

/// After a context was lost. The next frame makes the shaders and the textures again.
void program_forget_context() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }
}

}  // namespace backtrack
