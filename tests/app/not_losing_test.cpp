// The window says when work is set aside or is not being kept.
#include <gmock/gmock.h>

#include <thread>

#include "app/files/disk.hpp"
#include "app/workspace/autosave.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

using NotLosing = WorkspaceTest;

TEST_F(NotLosing, EveryWayOutOfPracticeSaysThatUndoBringsTheAnswersBack) {
  const std::vector<std::function<void(Workspace&)>> ways{
      &Workspace::back_out, command("end-practice").action, command("predict").action,
      command("drive").action, command("new").action};
  for (const char* practice : {"predict", "drive"}) {
    for (const auto& way : ways) {
      workspace.reset({example_setup("queens", "4")});
      settle();
      execute(workspace, practice);
      workspace.practice()->pick({0, 1});
      workspace.practice()->pick({1, 3});
      settle();
      const Activity answers = workspace.snapshot().activity;
      attempt(workspace, way);
      settle();
      EXPECT_THAT(workspace.notice.value_or(Notice{}).text,
                  testing::HasSubstr("Ctrl+Z brings them back"))
          << practice << ", way " << &way - ways.data();
      execute(workspace, "undo");
      EXPECT_EQ(workspace.snapshot().activity, answers);
    }
  }
}

TEST_F(NotLosing, AToggleInPredictSaysThatUndoBringsTheScoreBack) {
  workspace.reset({example_setup("queens", "4")});
  execute(workspace, "predict");
  workspace.practice()->pick({0, 1});
  settle();
  workspace.focused().set_option("propagate", "forward");  // It has a remark of its own to make.
  settle();
  EXPECT_THAT(workspace.notice.value_or(Notice{}).text, testing::HasSubstr("Ctrl+Z"));
}

TEST_F(NotLosing, AFailedSaveIsShownUntilALaterOneHasTheWork) {
  write_file(to_text(folder / "settings"), "a file, where the folder should be");
  Autosave autosave(folder / "settings");
  autosave.restore_preferences(workspace);
  workspace.preferences.zoom = 2;
  execute(workspace, "step");
  autosave.save(workspace);
  execute(workspace, "heat");
  EXPECT_THAT(workspace.screen.autosave_fault, testing::HasSubstr("cannot write it"));
  autosave.save(workspace);

  std::filesystem::remove(folder / "settings");
  while (!autosave.update(workspace)) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  EXPECT_EQ(workspace.screen.autosave_fault, "");
  Workspace next{opening_setups(), test_scheduler()};
  autosave.restore_preferences(next);
  autosave.restore_panes(next);
  EXPECT_EQ(next.preferences.zoom, 2);
  EXPECT_TRUE(next.focused().view.heat);
}

}  // namespace
}  // namespace backtrack
