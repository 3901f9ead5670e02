// Flipping a pane's options.
#include <gmock/gmock.h>

#include "app/files/loading.hpp"
#include "app/sharing/link.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

class Toggling : public WorkspaceTest {
 protected:
  /// Some of the runs never end, so it waits only until the pane has got to its step.
  void arrive() {
    while (workspace.panes.is_waiting()) workspace.update({});
  }
  void press(std::size_t key) { execute(workspace, fmt::format("option-{}", key)); }

  void expect_each_key_to_undo_itself() {
    Pane& pane = workspace.focused();
    const Settings settings = pane.setup().settings;
    const Counts counts = pane.search().counts();
    for (std::size_t key = 1; key <= std::min<std::size_t>(6, pane.toggles().options().size());
         ++key) {
      press(key);
      arrive();
      press(key);
      arrive();
      EXPECT_EQ(pane.setup().settings, settings) << "key " << key;
      EXPECT_EQ(pane.search().counts(), counts) << "key " << key;
    }
  }

  std::vector<Step> steps() {
    std::vector<Step> all;
    for (const auto& pane : workspace.panes.arrangement().panes) all.push_back(pane.step);
    return all;
  }
};

TEST_F(Toggling, ASecondFlipUndoesTheFirstInEveryExample) {
  for (const Problem& problem : problems()) {
    for (const Example& example : examples_of(problem)) {
      SCOPED_TRACE(fmt::format("{} {}", problem.name, example.name));
      workspace.reset({example_setup(problem.name, example.name)});
      Pane& pane = workspace.focused();
      pane.playhead().go_to(200);
      arrive();
      pane.playhead().move(-1);  // From the end, a toggle would wait for the end of an endless run.
      expect_each_key_to_undo_itself();
    }
  }
}

TEST_F(Toggling, ASecondFlipUndoesTheFirstWhateverElseIsOn) {
  for (const auto& [problem, example] :
       {std::pair("sudoku", "four-ones"), {"queens", "4"}, {"knapsack", "four-items"}}) {
    workspace.reset({example_setup(problem, example)});
    Pane& pane = workspace.focused();
    for (const Option& option : pane.setup().problem->options) {
      for (const OptionValue& value : option.values) {
        SCOPED_TRACE(fmt::format("{} --{} {}", problem, option.name, value.name));
        pane.set_option(option.name, value.name);
        settle();
        expect_each_key_to_undo_itself();
        pane.playhead().go_to(pane.playhead().at_horizon() ? 9 : no_limit);
      }
    }
  }
}

TEST_F(Toggling, ForcedMovesComeBackWithoutAnotherOption) {
  workspace.reset({example_setup("sudoku", "hard")});
  press(2);
  press(2);
  settle();
  EXPECT_EQ(workspace.focused().run().totals().counts().tried(), 80);
}

TEST_F(Toggling, AShorterRunInBetweenKeepsTheStepUntilTheUserMoves) {
  open_link(workspace, "queens/8?step=500");
  settle();
  press(1);
  settle();
  ASSERT_LT(workspace.focused().step(), 500);
  press(1);
  settle();
  EXPECT_EQ(workspace.focused().step(), 500);
  press(1);
  workspace.panes.go_to(7);
  press(1);
  settle();
  EXPECT_EQ(workspace.focused().step(), 7);
}

TEST_F(Toggling, APaneThatEndedFirstRejoinsHoweverItGotThere) {
  const std::vector<std::function<void()>> ways{
      [&] { execute(workspace, "end"); },
      [&] { open_link(workspace, link_to(workspace) + "?step=50"); },
      [&] {
        workspace.move(50);
        workspace.resume(read_workspace(write_workspace(workspace)));
      },
      [&] { execute(workspace, "next-solution"); },
      [&] {
        workspace.move(50);
        press(1);
        press(1);
      }};
  for (const auto& way : ways) {
    workspace.reset(short_runs());
    settle();
    way();
    settle();
    if (steps()[2] < 17) workspace.panes[2].playhead().go_to(no_limit);
    while (workspace.focused().step() > 15) workspace.move(-1);
    EXPECT_THAT(steps(), testing::Each(15)) << "way " << &way - ways.data();
  }
}

TEST_F(Toggling, PanesThatStoodApartGoBackToWhereTheyStood) {
  settle();
  workspace.panes[0].playhead().go_to(10);
  workspace.panes[1].playhead().go_to(40);
  workspace.move(20);
  workspace.move(-20);
  EXPECT_THAT(steps(), testing::ElementsAre(10, 40, 0));
}

}  // namespace
}  // namespace backtrack
