// Panes, playback and modes.
#include <gmock/gmock.h>

#include <set>

#include "app/commands/commands.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"
#include "tests/scheduling.hpp"

namespace backtrack {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Sudoku, queens and knapsack, of 19, 78 and 17 steps.
class Opening : public testing::Test {
 protected:
  Opening() {
    workspace.panes.set_focus(1);
    settle();
  }

  void settle() {
    for (std::size_t i = 0; i < workspace.panes.size(); ++i)
      workspace.panes[i].run().timeline().wait();
    workspace.update({});
  }
  void run(std::string_view name, int times = 1) {
    for (int i = 0; i < times; ++i) execute(workspace, name);
    settle();
  }
  std::vector<Step> steps() const {
    std::vector<Step> all(workspace.panes.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = workspace.panes[i].step();
    return all;
  }
  std::string notice() const { return workspace.notice.value_or(Notice{}).text; }

  Workspace workspace{short_runs(), test_scheduler()};
};

TEST_F(Opening, PanesStepTogetherOrAlone) {
  run("step", 3);
  EXPECT_THAT(steps(), ElementsAre(3, 3, 3));
  run("link");
  run("step");
  EXPECT_THAT(steps(), ElementsAre(3, 4, 3));
}

TEST_F(Opening, APaneThatEndedFirstRejoinsOnTheWayBack) {
  run("step", 100);
  EXPECT_THAT(steps(), ElementsAre(19, 78, 17));
  run("step-back", 60);
  EXPECT_THAT(steps(), ElementsAre(18, 18, 17));
  run("step-back", 3);
  EXPECT_THAT(steps(), ElementsAre(15, 15, 15));
}

TEST_F(Opening, StepOverSkipsASubtreeAndStepOutLeavesTheNode) {
  workspace.panes.go_to(3);
  run("step-over");
  EXPECT_EQ(workspace.focused().step(), 9);
  EXPECT_EQ(workspace.focused().search().event(),
            (Event{EventKind::unchoose, Reason::none, 1, {1, 2}}));
  run("step-out");
  EXPECT_EQ(workspace.focused().search().event(),
            (Event{EventKind::unchoose, Reason::none, 0, {0, 0}}));
}

TEST_F(Opening, RejectedCandidatesCanBeSkipped) {
  run("skip-rejected");
  run("step", 3);
  EXPECT_EQ(workspace.focused().step(), 9);
  run("step-back");
  EXPECT_EQ(workspace.focused().step(), 4);
}

TEST_F(Opening, AJumpWithNoTargetStaysAndSaysSo) {
  run("next-solution", 2);
  const Step second = workspace.focused().step();
  run("next-solution");
  EXPECT_EQ(workspace.focused().step(), second);
  EXPECT_THAT(notice(), HasSubstr("no later solution"));
  run("stop");
  EXPECT_THAT(notice(), HasSubstr("already run to its end"));
}

TEST_F(Opening, PlaysAtItsSpeedBothWaysAndPausesAtTheEnd) {
  run("play");
  workspace.update(Seconds(2));
  EXPECT_EQ(workspace.focused().step(), 5);
  run("play-back");
  workspace.update(Seconds(1));
  EXPECT_EQ(workspace.focused().step(), 2);
  run("faster", 20);
  run("play");
  workspace.update(Seconds(1));
  EXPECT_THAT(steps(), ElementsAre(19, 78, 17));
  EXPECT_EQ(workspace.next_update(), std::nullopt);
}

TEST_F(Opening, AToggleRerunsAndShowsTheChange) {
  Pane& knapsack = workspace.panes[2];
  const Option& bound = knapsack.setup().settings.option("bound");
  for (int i = 0; i < 2; ++i) {
    knapsack.toggle_option(bound);
    settle();
  }
  knapsack.baseline.update(knapsack.run());
  ASSERT_NE(knapsack.baseline.before(), nullptr);
  EXPECT_EQ(knapsack.baseline.before()->counts.nodes(), 24);
  EXPECT_EQ(knapsack.baseline.before()->counts.tried(), 29);
}

TEST_F(Opening, APageFollowsItsPane) {
  run("estimate");
  run("option-6");
  EXPECT_EQ(&view_for(*workspace.mode<ProbeLab>()->view().search), &workspace.focused().board());
}

TEST_F(Opening, AfterASolutionHasPlayedThePanesStepTogetherAgain) {
  workspace.focused().load(example_setup("tiles", "easy"));
  settle();
  run("replay");
  workspace.update(Seconds(60));
  run("start");
  run("step");
  EXPECT_THAT(steps(), ElementsAre(1, 1, 1));
}

TEST_F(Opening, ThereAreOneToFourPanes) {
  run("add-pane", 2);
  EXPECT_EQ(workspace.panes.size(), 4);
  EXPECT_THAT(notice(), HasSubstr("Four panes"));
  run("close-pane", 5);
  EXPECT_EQ(workspace.panes.size(), 1);
}

TEST_F(Opening, EscapeBacksOutOfOneThingAtATime) {
  for (const std::string_view name : {"enlarge", "charts", "present", "stop"}) run(name);
  workspace.back_out();
  EXPECT_EQ(notice(), "");
  EXPECT_TRUE(workspace.screen.presenting);
  workspace.back_out();
  EXPECT_FALSE(workspace.screen.presenting);
  EXPECT_EQ(workspace.page(), Page::charts);
  workspace.back_out();
  EXPECT_NE(workspace.mode<Watching>(), nullptr);
  EXPECT_TRUE(workspace.panes.enlarged());
  workspace.back_out();
  EXPECT_FALSE(workspace.panes.enlarged());
}

TEST_F(Opening, NoOtherModeThrowsAwayPracticeOrAnEdit) {
  run("drive");
  for (const std::string_view name : {"strategies", "many-probes", "edit"}) {
    run(name);
    EXPECT_THAT(notice(), HasSubstr("Stop practising first")) << name;
    EXPECT_NE(workspace.mode<Drive>(), nullptr);
  }
  run("end-practice");
  EXPECT_FALSE(workspace.panes.enlarged());
  run("edit");
  workspace.mode<Editor>()->set_text({"9"});
  workspace.back_out();
  ASSERT_NE(workspace.mode<Editor>(), nullptr);
  workspace.mode<Editor>()->undo();
  workspace.back_out();
  EXPECT_EQ(workspace.mode<Editor>(), nullptr);
}

TEST_F(Opening, AComparisonFindsItsGhostsAndItsFirstDifference) {
  workspace.panes.set_focus(2);
  workspace.compare("bound", "none");
  const auto finding = [&] {
    while (workspace.next_update()) workspace.update({});
    return workspace.panes.comparison()->finding();
  };
  EXPECT_THAT(finding(), HasSubstr("29 − 9 = 20 tried"));
  run("first-difference");
  EXPECT_THAT(finding(), HasSubstr("They part at step"));
}

TEST_F(Opening, ADeepProbeIsWalkedInSlicesAndCanBeSteppedBack) {
  std::string numbers = "1";
  for (int i = 1; i < 100'000; ++i) numbers += ",1";
  const Input input = parse_input(require_problem("partition"), "", {numbers, {{"groups", "2"}}});
  workspace.reset({setup_of(std::make_shared<const Input>(input), 0)});
  run("estimate");
  ProbeLab& lab = *workspace.mode<ProbeLab>();
  lab.finish_probe();
  while (lab.is_busy()) workspace.update({});
  EXPECT_EQ(lab.view().search->depth(), 100'000);
  EXPECT_EQ(lab.view().estimate.probes, 1);
  lab.step(false);
  while (lab.is_busy()) workspace.update({});
  EXPECT_EQ(lab.view().search->depth(), 99'999);
  EXPECT_EQ(lab.view().estimate.probes, 1);
}

TEST(Commands, NoTwoShareANameOrAKey) {
  std::set<std::string_view> names;
  std::set<std::string_view> keys;
  for (const Command& command : commands()) {
    EXPECT_TRUE(names.insert(command.name).second) << command.name;
    EXPECT_TRUE(command.key.empty() || keys.insert(command.key).second) << command.key;
  }
}

TEST_F(WorkspaceTest, APartThatHadNoRoomComesForwardWhenItIsAskedFor) {
  PaneView& view = workspace.focused().view;
  workspace.panes.set_enlarged(true);
  view.left_out = {Part::code, Part::stack};
  execute(workspace, "part-7");
  EXPECT_EQ(view.front, Part::code);
  EXPECT_TRUE(view.hidden.empty());
}

TEST_F(WorkspaceTest, NoKeyChangesAnOptionWhoseToggleIsHidden) {
  const Settings before = workspace.focused().setup().settings;
  execute(workspace, "part-1");
  execute(workspace, "option-1");
  EXPECT_EQ(workspace.focused().setup().settings, before);
  execute(workspace, "part-1");
  execute(workspace, "option-1");
  EXPECT_NE(workspace.focused().setup().settings, before);
}

}  // namespace
}  // namespace backtrack
