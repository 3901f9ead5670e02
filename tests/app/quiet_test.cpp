// What the panes show, what they leave for later, and what they may claim.
#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "app/lessons/lesson_editing.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/sharing/link.hpp"
#include "app/workspace/parts.hpp"
#include "app/workspace/workspace_file.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class QuietPanes : public WorkspaceTest {
 protected:
  bool wants(Part part) { return is_wanted(workspace, workspace.focused(), part); }
  Step nodes_of(const Pane& pane) {
    settle();
    return pane.progress().counts.nodes();
  }
};

TEST_F(QuietPanes, TheOpeningSudokuBacktracksAndEverySwitchSavesNodes) {
  workspace.reset(opening_setups());
  settle();
  EXPECT_GT(workspace.panes[0].progress().counts.undone(), 0);
  for (std::size_t i = 0; i < workspace.panes.size(); ++i) {
    Pane& pane = workspace.panes[i];
    std::vector<const Option*> switches = pane.toggles().options();
    std::erase_if(switches,
                  [&](const Option* option) { return !pane.toggles().is_essential(*option); });
    ASSERT_EQ(switches.size(), 2);
    // Flipping them in turn goes through all four positions, and back to the first.
    for (std::size_t flip = 0; flip < 4; ++flip) {
      const Option& option = *switches[flip % 2];
      const Step before = nodes_of(pane);
      pane.toggle_option(option);
      const bool is_off = pane.setup().settings.is_plain(option);
      EXPECT_GT(is_off ? nodes_of(pane) : before, is_off ? before : nodes_of(pane))
          << pane.setup().full_title() << ", " << option.name;
    }
  }
}

TEST_F(QuietPanes, TheDetailsOpenInAllPanesAndAreKeptForTheNextStart) {
  EXPECT_FALSE(wants(Part::shape));
  execute(workspace, "details");
  execute(workspace, "new");
  for (std::size_t i = 0; i < workspace.panes.size(); ++i)
    EXPECT_TRUE(is_wanted(workspace, workspace.panes[i], Part::shape));
  EXPECT_TRUE(read_preferences(write_preferences(workspace.preferences)).details);
  execute(workspace, "present");
  EXPECT_FALSE(wants(Part::shape));
  execute(workspace, "part-9");
  EXPECT_TRUE(wants(Part::shape));
}

TEST_F(QuietPanes, EnlargingAddsTheCodeExceptWhilePresenting) {
  EXPECT_FALSE(wants(Part::code));
  execute(workspace, "enlarge");
  EXPECT_TRUE(wants(Part::code) && wants(Part::stack) && wants(Part::log));
  execute(workspace, "present");
  EXPECT_FALSE(wants(Part::code) || wants(Part::stack) || wants(Part::log));
}

TEST_F(QuietPanes, ALinkKeepsThePartOfAStepAndThePictureInFront) {
  for (const backtrack::Setup& setup :
       {example_setup("exact-cover", "small"),
        example_setup("csp", "australia", {{"propagate", "arc"}})}) {
    workspace.reset({setup});
    settle();
    execute(workspace, "grain");
    execute(workspace, "front");
    for (int step = 0; step < 12; ++step) {
      execute(workspace, "step");
      Workspace other({example_setup("queens", "4")}, test_scheduler());
      open_link(other, link_to(workspace));
      while (other.panes.is_waiting()) other.update({});
      EXPECT_EQ(other.focused().playhead().detail(), workspace.focused().playhead().detail());
      EXPECT_EQ(other.focused().commentary().caption().text,
                workspace.focused().commentary().caption().text);
      EXPECT_EQ(other.focused().view.front, Part::tree);
    }
  }
}

TEST_F(QuietPanes, AnOlderLessonKeepsItsCodeEvenAfterAnEdit) {
  workspace.begin_lesson(
      read_lesson("format = 'backtrack-lesson'\nversion = 3\ntitle = 'Old'\n[[slide]]\n"
                  "pane = [{problem = 'queens', input = '4', hide = ['stack']}]\n"));
  execute(workspace, "present");
  lesson_editing::set_title(*workspace.lecture(), "New", false);
  workspace.begin_lesson(read_lesson(workspace.lecture()->lesson().text));
  EXPECT_TRUE(wants(Part::code) && wants(Part::shape));
  EXPECT_FALSE(wants(Part::stack));

  execute(workspace, "part-6");
  lesson_editing::use_view(*workspace.lecture());
  EXPECT_FALSE(wants(Part::code));
}

TEST_F(QuietPanes, TheNewestFormatsOpenWhole) {
  const std::string text = read_file(SAMPLES "/workspace-v5.toml");
  ASSERT_EQ(paste(text), "");
  settle();
  EXPECT_EQ(workspace.focused().playhead().detail(), 1);
  EXPECT_EQ(without_additions(write_workspace(workspace)), without_additions(text));

  const Lesson lesson = read_lesson(read_file(SAMPLES "/lesson-v4.toml"));
  EXPECT_THAT(lesson.slides.at(0).view.panes.at(0).view.opened, ElementsAre(Part::code));
  EXPECT_THAT(lesson.slides.at(1).view.panes.at(0).view.opened, ElementsAre(Part::shape));
  EXPECT_EQ(lesson.slides.at(1).view.panes.at(0).view.front, Part::tree);
}

TEST_F(QuietPanes, NoSavingIsClaimedBetweenDifferentQuestions) {
  workspace.reset({example_setup("queens", "6")});
  Pane& pane = workspace.focused();
  settle();
  pane.set_option("find", "all");
  settle();
  pane.baseline.update(pane.run());
  EXPECT_EQ(pane.baseline.run(), nullptr);

  workspace.compare("find", "first");
  settle();
  EXPECT_THAT(workspace.panes.comparison()->finding(), HasSubstr("different questions"));
  workspace.panes[1].set_option("find", "all");
  settle();
  EXPECT_EQ(workspace.panes.comparison()->title(), "Both panes have the same options");
  EXPECT_THAT(workspace.panes.comparison()->finding(), Not(HasSubstr("Seed")));
}

TEST_F(QuietPanes, EscapeLeavesATraceAndUndoBringsItBack) {
  workspace.reset({example_setup("queens", "4")});
  ASSERT_EQ(paste("choose 0 0\nchoose 1 1\n"), "");
  workspace.update({});
  workspace.notice.reset();
  workspace.back_out();
  EXPECT_FALSE(workspace.focused().setup().is_altered());
  execute(workspace, "undo");
  EXPECT_TRUE(workspace.focused().setup().is_trace());
}

TEST(FiguresQuoted, AreThoseOfOnePane) {
  const std::string text = "{nodes}, {{tried}}, {2.now.best} and {1.cuts - 2.cuts}";
  EXPECT_THAT(figures_quoted(text, 0), ElementsAre("nodes", "cuts"));
  EXPECT_THAT(figures_quoted(text, 1), ElementsAre("best", "cuts"));
}

}  // namespace
}  // namespace backtrack
