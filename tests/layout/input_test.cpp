// Keys, wheels and screens that the window under Xvfb cannot be given, over the real interface.

#include <gmock/gmock.h>

#include "app/gui/shell/interface.hpp"

namespace backtrack {
namespace {

class Devices : public testing::Test {
 protected:
  Devices() {
    io.DisplaySize = {1600, 900};
    io.BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    interface.ui().keep_transcript();
    frames();
  }

  void frames(int count = 4) {
    while (count-- > 0) {
      workspace.update({});
      interface.draw(workspace);
    }
  }
  /// The modifier goes up in the very frame in which the key goes down.
  void chord(ImGuiKey modifier, ImGuiKey key) {
    io.AddKeyEvent(modifier, true);
    frames();
    io.AddKeyEvent(key, true);
    io.AddKeyEvent(modifier, false);
    io.AddKeyEvent(key, false);
    frames();
  }

  Interface interface;
  ImGuiIO& io = ImGui::GetIO();
  Workspace workspace{{example_setup("queens", "8")}, Scheduler::without_threads()};
};

TEST_F(Devices, AQuickChordKeepsItsModifier) {
  chord(ImGuiMod_Ctrl, ImGuiKey_P);
  EXPECT_EQ(workspace.screen.dialog, Dialog::export_file);
  EXPECT_EQ(workspace.focused().step(), 0);
}

TEST_F(Devices, OnAMacCmdIsTheModifierAndCtrlIsNone) {
  io.ConfigMacOSXBehaviors = true;
  chord(ImGuiMod_Ctrl, ImGuiKey_P);
  EXPECT_EQ(workspace.screen.dialog, Dialog::none);
  EXPECT_EQ(workspace.focused().step(), 0);
  chord(ImGuiMod_Super, ImGuiKey_P);
  EXPECT_EQ(workspace.screen.dialog, Dialog::export_file);
  EXPECT_EQ(interface.ui().local_keys().in("Ctrl+Z or Ctrl+Y"), "Cmd+Z or Cmd+Y");
}

TEST_F(Devices, WhatIsTypedBeforeAFieldHasTheKeyboardIsKept) {
  for (int delay = 1; delay <= 5; ++delay) {
    workspace.panes.go_to(0);
    io.AddKeyEvent(ImGuiKey_G, true);
    io.AddKeyEvent(ImGuiKey_G, false);
    frames(delay);
    io.AddInputCharacter('4');
    frames(1);
    io.AddInputCharactersUTF8("64");
    io.AddKeyEvent(ImGuiKey_Enter, true);
    io.AddKeyEvent(ImGuiKey_Enter, false);
    frames(12);
    EXPECT_EQ(workspace.focused().playhead().destination(), 464)
        << "typed after " << delay << " frames";
  }
}

TEST_F(Devices, TenTenthsOfAWheelStepAreOneStep) {
  workspace.panes.set_enlarged(true);
  frames();
  const auto& texts = interface.ui().transcript()->texts;
  const auto heading = std::ranges::find(texts, "EVENT LOG", &Transcript::Item::text);
  ASSERT_NE(heading, texts.end());
  io.AddMousePosEvent(heading->pixel.x + 40, heading->pixel.y + 40);
  frames();
  for (int tenths = 1; tenths <= 20; ++tenths) {
    io.AddMouseWheelEvent(0, -0.1F);
    frames(1);
    EXPECT_EQ(workspace.focused().step(), tenths / 10);
  }
}

TEST_F(Devices, EveryFontIsDrawnAtTheScreensDensity) {
  io.DisplayFramebufferScale = {2, 2};
  frames();
  for (ImFont* font : io.Fonts->Fonts) EXPECT_EQ(font->GetFontBaked(20)->RasterizerDensity, 2);
}

}  // namespace
}  // namespace backtrack
