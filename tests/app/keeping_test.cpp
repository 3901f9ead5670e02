// No work is lost: undo, autosave, the history of workspaces, and files that others also write.
#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "app/files/loading.hpp"
#include "app/files/preferences.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "app/workspace/autosave.hpp"
#include "app/workspace/history.hpp"
#include "app/workspace/screen.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view typed_puzzle = "1234............";

class Keeping : public WorkspaceTest {
 protected:
  void press(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) execute(workspace, name);
    workspace.update({});
  }
  void type(std::u32string_view keys) {
    for (const char32_t key : keys)
      workspace.mode<Editor>()->change(
          [key](Draft& draft) { key == 0x7f ? draft.erase() : draft.type(key); });
  }
  void begin_sudoku() {
    workspace.reset({example_setup("sudoku", "four-ones")});
    press({"edit"});
    workspace.mode<Editor>()->change([](Draft& draft) { draft.click({-1, {}}); });
  }
  std::string grid() {
    std::string text = workspace.mode<Editor>()->text().input;
    std::erase(text, '\n');
    return text;
  }
  std::string instance() const { return workspace.focused().setup().instance->write().input; }

  /// Closes the window, and opens another.
  void restart() {
    Autosave(folder).save(workspace);
    workspace.resume({side_by_side(opening_setups())});
    Autosave(folder).restore_panes(workspace);
    settle();
  }
  std::vector<std::string> history() const {
    std::vector<std::string> descriptions;
    for (const EarlierWorkspace& earlier : earlier_workspaces(folder / "workspaces"))
      descriptions.push_back(earlier.description);
    std::ranges::sort(descriptions);
    return descriptions;
  }
};

TEST_F(Keeping, APasteOverATypedPuzzleCanBeUndoneAndRedone) {
  begin_sudoku();
  type(U"1234");
  attempt(workspace, finish_editing);
  paste("4321............");
  press({"undo"});
  EXPECT_EQ(instance(), typed_puzzle);
  press({"undo"});
  EXPECT_EQ(instance(), "1.....1..1.....1");
  EXPECT_EQ(workspace.mode<Editor>(), nullptr);
  press({"redo", "redo"});
  EXPECT_EQ(instance(), "4321............");
  press({"redo"});
  EXPECT_EQ(workspace.notice->text, "There is nothing to redo.");
}

TEST_F(Keeping, AClosedPaneComesBackAsItWasAndTheOthersGoOn) {
  workspace.panes.go_to(7);
  workspace.focused().bookmarks.push_back({"Here", workspace.focused().setup().settings, 7});
  press({"close-pane", "step"});
  const Pane* other = &workspace.panes[0];
  press({"undo"});
  ASSERT_EQ(workspace.panes.size(), 3);
  EXPECT_EQ(workspace.panes[1].step(), 7);
  EXPECT_EQ(workspace.panes[1].bookmarks.size(), 1);
  EXPECT_EQ(&workspace.panes[0], other);
  EXPECT_EQ(other->step(), 8);
}

TEST_F(Keeping, EveryWayToReplaceWorkCanBeUndone) {
  const std::vector<std::function<void()>> ways{
      [&] { press({"new"}); }, [&] { paste(read_file(SAMPLES "/workspace-v2.toml")); },
      [&] { paste("choose 0 1\nchoose 1 2\n"); },
      [&] { workspace.focused().choose(example_setup("tiles", "easy")); }};
  for (const auto& replace : ways) {
    paste(std::string(typed_puzzle));
    const std::string before = write_workspace(workspace);
    workspace.update({});
    replace();
    press({"undo"});
    EXPECT_EQ(write_workspace(workspace), before);
  }
}

TEST_F(Keeping, EscapeWarnsBeforeItDropsAnEditAndUndoBringsItBack) {
  begin_sudoku();
  type(U"1234");
  workspace.back_out();
  EXPECT_THAT(workspace.notice->text, HasSubstr("Escape once more"));
  workspace.back_out();
  ASSERT_EQ(workspace.mode<Editor>(), nullptr);
  press({"undo"});
  ASSERT_NE(workspace.mode<Editor>(), nullptr);
  EXPECT_EQ(grid(), typed_puzzle);
}

TEST_F(Keeping, DeleteAndBackspaceEraseOnlyWhatTheyShould) {
  begin_sudoku();
  type(U"\b12\x7f");
  EXPECT_EQ(grid(), "12..............");
  type(U"34341221434321\b");
  EXPECT_EQ(grid(), "123434122143432.");
  type(U"\b");
  EXPECT_EQ(grid(), "12343412214343..");
  workspace.mode<Editor>()->change([](Draft& draft) { draft.click({0, {}}); });
  type(U"4\b\b\b");
  EXPECT_EQ(grid(), ".2343412214343..");
}

TEST_F(Keeping, AnOpenEditOutlivesTheWindow) {
  begin_sudoku();
  type(U"11");
  restart();
  ASSERT_NE(workspace.mode<Editor>(), nullptr);
  EXPECT_EQ(grid(), "11..............");
  EXPECT_EQ(instance(), "1.....1..1.....1");
}

TEST_F(Keeping, AScoreOutlivesTheWindow) {
  press({"predict"});
  workspace.practice()->pick({0, 0});
  workspace.practice()->say(EventKind::choose);
  workspace.practice()->say(EventKind::solution);
  restart();
  ASSERT_NE(workspace.mode<Quiz>(), nullptr);
  EXPECT_EQ(workspace.practice()->score(), "1 of 2 right");
  EXPECT_EQ(workspace.focused().step(), 2);
}

TEST_F(Keeping, AnyDriveIsSavedWithItsUndo) {
  Random random(2);
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    workspace.reset({example_setup(problem.name, examples_of(problem).front().name)});
    press({"drive"});
    for (int click = 0; click < 60; ++click) {
      Drive& drive = *workspace.mode<Drive>();
      const std::vector<Offer> offers = drive.offers();
      if (random.below(8) == 0 || offers.empty()) {
        drive.undo();
      } else if (random.below(3) == 0) {
        drive.pick({random.below(9) - 1, random.below(5) - 1});
      } else {
        drive.answer(offers[random.below(static_cast<int>(offers.size()))]);
      }
      const std::vector<Event> events = workspace.focused().setup().script->events;
      ASSERT_EQ(paste(write_workspace(workspace)), "");
      ASSERT_EQ(workspace.focused().setup().script->events, events);
    }
  }
}

TEST_F(Keeping, VersionFourOpensWholeAndAFalseDriveIsRefused) {
  std::string text = read_file(SAMPLES "/workspace-v4.toml");
  ASSERT_EQ(paste(text), "");
  restart();
  ASSERT_NE(workspace.mode<Drive>(), nullptr);
  EXPECT_EQ(workspace.focused().step(), 8);
  EXPECT_EQ(workspace.lecture()->index(), 1);
  EXPECT_TRUE(workspace.lecture()->is_revealed());
  press({"end-lesson"});
  EXPECT_EQ(workspace.focused().setup().problem->name, "knapsack");
  EXPECT_EQ(workspace.focused().step(), 2);
  EXPECT_THAT(paste(text.replace(text.find("1:2"), 3, "7:2")),
              HasSubstr("line 14: click 3 of the drive cannot be made"));
}

TEST_F(Keeping, EverySlideComesBackAfterARestart) {
  for (const ShippedLesson& lesson : shipped_lessons()) {
    workspace.begin_lesson(read_lesson(lesson.text));
    workspace.lecture()->show(lesson.slides - 1);
    const Page page = workspace.page();
    restart();
    ASSERT_NE(workspace.lecture(), nullptr);
    EXPECT_EQ(workspace.lecture()->index(), lesson.slides - 1);
    EXPECT_EQ(workspace.page(), page);
  }
}

TEST_F(Keeping, WhatIsReplacedStaysInTheHistoryButStepsAndExamplesDoNotFillIt) {
  Autosave autosave(folder);
  workspace.reset({example_setup("queens", "4")});
  for (const std::string_view example : {"6", "8"}) {
    autosave.update(workspace);
    workspace.focused().choose(example_setup("queens", example));
    press({"step"});
  }
  autosave.update(workspace);
  paste(std::string(typed_puzzle));
  autosave.update(workspace);
  workspace.reset({example_setup("queens", "4")});
  autosave.save(workspace);
  EXPECT_THAT(history(),
              ElementsAre("N-Queens: 4 queens", "N-Queens: 8 queens", "Sudoku: 4×4, 4 givens"));
}

TEST_F(Keeping, TheHistoryIsShortAndTakesInTheWorkspaceOfAnOlderVersion) {
  const std::string old = read_file(SAMPLES "/workspace-v1.toml");
  write_file(to_text(folder / "last-workspace.toml"), old);
  for (int run = 0; run < 2; ++run) Autosave(folder).save(workspace);
  EXPECT_THAT(history(), ElementsAre(HasSubstr("Sudoku"), HasSubstr("older version")));
  for (Step step = 0; step < 40; ++step) {
    workspace.panes.go_to(step);
    Autosave(folder).save(workspace);
  }
  EXPECT_EQ(history().size(), 30);
  EXPECT_THAT(history().back(), HasSubstr("older version"));
}

TEST_F(Keeping, TwoWindowsKeepEachOthersWorkAndSettings) {
  Workspace other({example_setup("queens", "6")}, test_scheduler());
  Autosave first(folder);
  Autosave second(folder);
  first.restore_preferences(workspace);
  second.restore_preferences(other);
  press({"theme"});
  remember_file(workspace.preferences, "/one");
  remember_file(other.preferences, "/two");
  first.save(workspace);
  second.save(other);
  EXPECT_THAT(history(), ElementsAre("N-Queens: 6 queens", HasSubstr("Sudoku")));
  const Preferences saved = read_preferences(read_file(to_text(folder / "settings.toml")));
  EXPECT_EQ(saved.theme, ThemeKind::dark);
  EXPECT_THAT(saved.recent_files, ElementsAre("/two", "/one"));
}

TEST_F(Keeping, ADraftStaysInTheHistoryWhateverTakesItsPlace) {
  begin_sudoku();
  Autosave first(folder);
  for (const auto* keys : {U"123434", U"122143"}) {
    type(keys);
    first.update(workspace);
  }
  first.save(workspace);
  Workspace other(opening_setups(), test_scheduler());
  Autosave second(folder);
  second.restore_panes(other);
  second.save(other);
  other.mode<Editor>()->change([](Draft& draft) { draft.type('4'); });
  second.update(other);
  other.mode<Editor>()->randomise(1);
  second.save(other);
  EXPECT_THAT(history(),
              testing::IsSupersetOf({HasSubstr("1234 3412 2143"), HasSubstr("4234 3412 2143")}));
  EXPECT_EQ(history().size(), 3);
}

TEST_F(Keeping, WhatWasPutIntoASlideComesBackAfterThatIsTurned) {
  workspace.begin_lesson(read_lesson(require_lesson("sudoku").text));
  paste(std::string(typed_puzzle));
  press({"next-slide", "previous-slide", "undo"});
  EXPECT_EQ(instance(), typed_puzzle);
}

TEST_F(Keeping, ADriveRedoesItsClicksAndComesBackAfterAPaste) {
  press({"drive"});
  workspace.practice()->pick({0, 1});
  workspace.practice()->pick({1, 3});
  press({"undo", "undo", "redo", "redo"});
  EXPECT_EQ(workspace.focused().step(), 2);
  paste(std::string(typed_puzzle));
  press({});
  press({"undo"});
  EXPECT_EQ(instance(), "4");
  EXPECT_EQ(workspace.focused().step(), 2);
}

TEST_F(Keeping, SavingAsksBeforeItOverwritesAFileThatChanged) {
  const std::string path = to_text(folder / "shared.toml");
  save_workspace(workspace, path);
  press({"step", "save"});
  EXPECT_THAT(read_file(path), HasSubstr("step = 1\n"));
  write_file(path, "theirs");
  press({"save"});
  EXPECT_THAT(workspace.notice->text, HasSubstr("has changed on disk"));
  EXPECT_EQ(workspace.screen.dialog, Dialog::save);
  EXPECT_EQ(read_file(path), "theirs");
}

TEST_F(Keeping, WritingFollowsLinksRespectsReadOnlyAndClearsUpAfterAKill) {
  namespace fs = std::filesystem;
  const auto at = [this](std::string_view name) { return to_text(folder / name); };
  fs::create_symlink("target", at("link"));
  fs::create_symlink("loop", at("loop"));
  for (const std::string_view name :
       {"target.0123abcd.part", "target.mine.part", "other.0123abcd.part"})
    write_file(at(name), "");
  write_file(at("link"), "text");
  EXPECT_EQ(read_file(at("target")), "text");
  EXPECT_FALSE(fs::exists(at("target.0123abcd.part")));
  EXPECT_TRUE(fs::exists(at("other.0123abcd.part")));
  Autosave(folder).restore_preferences(workspace);
  EXPECT_FALSE(fs::exists(at("other.0123abcd.part")));
  EXPECT_TRUE(fs::exists(at("target.mine.part")));
  EXPECT_THROW(write_file(at("loop"), ""), InputError);
  fs::permissions(at("target"), fs::perms::owner_read);
  EXPECT_THROW(write_file(at("link"), ""), InputError);
}

}  // namespace
}  // namespace backtrack
