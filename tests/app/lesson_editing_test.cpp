// Editing a lesson changes only what it must in its text.
#include "app/lessons/lesson_editing.hpp"

#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "app/workspace/screen.hpp"
#include "app/workspace/workspace_file.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view typed_by_hand = R"(# For week 3.
format = "backtrack-lesson"
version = 4
title = "Mine"  # Rename it.

# The opener.
[[slide]]
title = "One"  # Short.
text = """
# is no comment here,
[[slide]] and this is no slide."""
pane = [
  # Keep it small.
  { problem = "queens", input = "4" },
]

[[slide]]
title = "Two"
at = 3

# The last.
[[slide]]
title = "Three"
[[slide.pane]]
problem = "knapsack"  # As in the book.
example = "four-items"
)";

class EditingALesson : public WorkspaceTest {
 protected:
  EditingALesson() {
    paste(std::string(typed_by_hand));
    execute(workspace, "edit-lesson");
    workspace.note_changes();
  }
  const Lesson& lesson() { return workspace.lecture()->lesson(); }
  std::vector<std::string> slides() {
    std::vector<std::string> all;
    for (const Slide& slide : lesson().slides)
      all.push_back(
          fmt::format("{} {}", slide.words.title, slide.view.panes.front().setup.problem->name));
    return all;
  }
  void expect_comments() {
    for (const char* comment : {"# For week 3.", "# Rename it.", "# The opener.", "# Short.",
                                "# Keep it small.", "# The last.", "# As in the book."})
      EXPECT_THAT(lesson().text, HasSubstr(comment));
  }
};

TEST_F(EditingALesson, SavingAfterDoneSavesTheLessonAndNoWorkspaceOverwritesIt) {
  const std::string path = to_text(folder / "mine.toml");
  save_lesson(workspace, path);
  lesson_editing::duplicate(*workspace.lecture());
  execute(workspace, "edit-lesson");
  execute(workspace, "save");
  EXPECT_EQ(read_lesson(read_file(path)).slides.size(), 4);
  EXPECT_THROW(save_workspace(workspace, path), InputError);
}

TEST_F(EditingALesson, AnAnswerIsKeptWithoutItsQuestion) {
  lesson_editing::set_words(*workspace.lecture(), {.title = "One", .text = "", .answer = "Nine"},
                            false);
  workspace.lecture()->show(1);
  EXPECT_EQ(read_lesson(lesson().text).slides.front().words.answer, "Nine");
}

TEST_F(EditingALesson, SavingAsksBeforeItLeavesOutAChangedView) {
  save_lesson(workspace, to_text(folder / "mine.toml"));
  for (const char* change : {"option-1", "step", "heat", "tree-mode", "part-2", "add-pane",
                             "skip-rejected", "front", "ladder", "predict"}) {
    workspace.lecture()->show(0);
    settle();
    execute(workspace, change);
    execute(workspace, "save");
    EXPECT_EQ(std::exchange(workspace.screen.dialog, Dialog::none), Dialog::changed_view) << change;
    EXPECT_FALSE(workspace.notice) << change;
    lesson_editing::add_view(*workspace.lecture());
    settle();
    execute(workspace, "save");
    EXPECT_THAT(workspace.notice.value_or(Notice{}).text, HasSubstr("Saved")) << change;
  }
}

TEST_F(EditingALesson, ARestartDoesNotChangeTheView) {
  workspace.resume(read_workspace(write_workspace(workspace.snapshot())));
  EXPECT_FALSE(lesson_editing::has_other_view(*workspace.lecture()));
  execute(workspace, "option-1");
  workspace.resume(read_workspace(write_workspace(workspace.snapshot())));
  EXPECT_TRUE(lesson_editing::has_other_view(*workspace.lecture()));
}

TEST_F(EditingALesson, NoShippedSlideOpensWithAChangedView) {
  for (const ShippedLesson& shipped : shipped_lessons()) {
    workspace.begin_lesson(read_lesson(shipped.text));
    execute(workspace, "edit-lesson");
    for (std::size_t slide = 0; slide < shipped.slides; ++slide) {
      workspace.lecture()->show(slide);
      EXPECT_FALSE(lesson_editing::has_other_view(*workspace.lecture()))
          << shipped.name << " " << slide + 1;
    }
  }
}

TEST_F(EditingALesson, UndoOnADriveSlideIsOfTheEdit) {
  execute(workspace, "drive");
  workspace.practice()->pick({0, 1});
  execute(workspace, "add-slide");
  workspace.note_changes();
  lesson_editing::duplicate(*workspace.lecture());
  execute(workspace, "undo");
  EXPECT_EQ(slides().size(), 4);
}

TEST(LessonFiles, ACommentDoesNotDecideTheFormat) {
  const std::string text =
      "# Its format is not backtrack-workspace.\n" + std::string(typed_by_hand);
  EXPECT_TRUE(is_lesson_text(text));
  EXPECT_FALSE(is_workspace_text(text));
}

TEST(LessonFiles, AListGoesPastNine) {
  EXPECT_EQ(reflowed("9. a\n10. b\n100. c", true), "9. a\n10. b 100. c");
}

TEST_F(EditingALesson, RewordingChangesOneValue) {
  SlideWords words = lesson_editing::typed_words(*workspace.lecture(), 30);
  words.title = "First";
  EXPECT_EQ(lesson_editing::set_words(*workspace.lecture(), words, false), "");
  std::string expected(typed_by_hand);
  EXPECT_EQ(lesson().text, expected.replace(expected.find("\"One\""), 5, "'First'"));
}

TEST_F(EditingALesson, AMovedSlideKeepsItsPanesAndComments) {
  workspace.lecture()->show(1);
  lesson_editing::move(*workspace.lecture(), true);
  EXPECT_THAT(slides(), ElementsAre("One queens", "Three knapsack", "Two queens"));
  workspace.lecture()->show(0);
  lesson_editing::use_view(*workspace.lecture());
  lesson_editing::duplicate(*workspace.lecture());
  EXPECT_THAT(slides(), ElementsAre("One queens", "One queens", "Three knapsack", "Two queens"));
  expect_comments();
}

TEST_F(EditingALesson, ADeletedSlideLeavesItsPanesAndComesBack) {
  lesson_editing::remove(*workspace.lecture());
  EXPECT_THAT(slides(), ElementsAre("Two queens", "Three knapsack"));
  execute(workspace, "undo");
  EXPECT_EQ(lesson().text, typed_by_hand);
  execute(workspace, "redo");
  EXPECT_EQ(slides().size(), 2);
}

TEST_F(EditingALesson, BracesThatHoldNoFigureStayText) {
  EXPECT_THAT(lesson_editing::set_words(*workspace.lecture(),
                                        {"One", "{red, green} and **{nodes}**"}, false),
              HasSubstr("{{"));
  settle();
  EXPECT_EQ(workspace.lecture()->words().text, "{red, green} and **9**");
}

TEST_F(EditingALesson, AnOldLessonGetsTheCurrentVersionAndKeepsItsSlides) {
  for (const char* sample : {SAMPLES "/lesson-v1.toml", SAMPLES "/lesson-v2.toml"}) {
    const Lesson old = read_lesson(read_file(sample));
    workspace.begin_lesson(old);
    lesson_editing::set_title(*workspace.lecture(), "New", false);
    EXPECT_THAT(lesson().text, HasSubstr("version = 4"));
    const std::vector<Slide> now = read_lesson(lesson().text).slides;
    ASSERT_EQ(now.size(), old.slides.size());
    for (std::size_t i = 0; i < now.size(); ++i) {
      EXPECT_EQ(view_entries(now[i]), view_entries(old.slides[i]));
      EXPECT_EQ(now[i].words.text, old.slides[i].words.text);
    }
  }
}

TEST_F(EditingALesson, ADriveAndAChainOfQuestionsBecomeSlides) {
  execute(workspace, "drive");
  workspace.practice()->pick({0, 1});
  execute(workspace, "add-slide");
  EXPECT_EQ(workspace.lecture()->slide().route, (Route{Move{0, 1}}));
  workspace.lecture()->show(2);
  settle();
  workspace.focused().why().ask(std::nullopt);
  execute(workspace, "add-slide");
  EXPECT_EQ(read_lesson(lesson().text).slides.at(3).why.size(), 1);
}

TEST_F(EditingALesson, UnsavedChangesOutlastTheLessonAndTheWindow) {
  lesson_editing::set_title(*workspace.lecture(), "New", false);
  EXPECT_EQ(read_workspace(write_workspace(workspace.snapshot()))
                .place.value_or(LessonPlace())
                .lesson->title,
            "New");
  workspace.note_changes();
  execute(workspace, "end-lesson");
  execute(workspace, "undo");
  EXPECT_EQ(lesson().title, "New");
}

TEST_F(EditingALesson, OnlyALessonIsOverwritten) {
  const std::string path = to_text(folder / "mine.toml");
  write_file(path, "my notes");
  EXPECT_THROW(save_lesson(workspace, path), InputError);
  EXPECT_EQ(read_file(path), "my notes");
  write_file(path, read_file(SAMPLES "/lesson-v1.toml"));
  save_lesson(workspace, path);
  EXPECT_EQ(read_file(path), typed_by_hand);
}

TEST_F(EditingALesson, EveryShippedLessonCanBeTurnedRound) {
  for (const ShippedLesson& shipped : shipped_lessons()) {
    workspace.begin_lesson(read_lesson(shipped.text));
    std::vector<std::string> expected = slides();
    std::ranges::rotate(expected, expected.begin() + 1);
    for (std::size_t moves = 1; moves < expected.size(); ++moves)
      lesson_editing::move(*workspace.lecture(), true);
    EXPECT_EQ(slides(), expected);
  }
}

}  // namespace
}  // namespace backtrack
