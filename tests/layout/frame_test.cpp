// The frame around the pictures: how little it has, and that nothing in it covers or moves them.
#include <gmock/gmock.h>

#include "app/files/loading.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/layout/room.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;
using testing::Not;

class QuietFrame : public InARoom {
 protected:
  std::vector<Rect> pictures() {
    std::vector<Rect> found;
    for (const Transcript::Item& control : widgets()) {
      if (control.text == "board" || control.text == "tree") found.push_back(control.ink);
    }
    return found;
  }

  std::optional<Point> button(std::string_view end_of_label) {
    for (const Transcript::Item& control : widgets()) {
      if (control.region.starts_with("pane") && control.text.ends_with(end_of_label))
        return control.pixel;
    }
    return std::nullopt;
  }

  /// The lines of the tooltip that shows once the pointer has rested there.
  std::vector<Transcript::Item> tip_at(Point pixel) {
    point_at(pixel);
    std::vector<Transcript::Item> lines;
    do {
      lines = draw().texts;
    } while (interface.ui().wants_frame());
    faults.clear();  // Waiting for a tooltip takes more frames than settling may.
    std::erase_if(lines, [](const Transcript::Item& text) { return text.region != "tooltip"; });
    return lines;
  }
};

TEST_P(QuietFrame, TheOpeningHasAtMost36ButtonsAndKeepsItsWayToLessonOne) {
  index();
  for (const Step step : {0, 1, 45, 300}) {
    workspace.panes.go_to(step);
    check();
    EXPECT_LE(widgets().size(), 36);
    if (!GetParam().presenting) {
      EXPECT_THAT(words_in("top"), HasSubstr("esson 1"));
    }
    EXPECT_THAT(words_in("transport"), HasSubstr("all three"));
    EXPECT_THAT(words_in("pane 2"), HasSubstr("of 153 nodes for all solutions"));
    EXPECT_THAT(words_in("pane 2"), Not(HasSubstr("of 895 tried")));
  }
  execute(workspace, "link");
  draw();
  EXPECT_THAT(words_in("transport"), testing::ContainsRegex("[Ss]teps? N-Queens"));
}

TEST_P(QuietFrame, ALonePaneHasNoCodeUntilItIsAskedFor) {
  workspace.reset({example_setup("queens", "6")});
  index();
  check();
  const PaneView& view = workspace.focused().view;
  EXPECT_FALSE(view.shows(Part::code));
  execute(workspace, "code");
  check();
  EXPECT_TRUE(view.shows(Part::code));
  EXPECT_EQ(words_in("pane 1").find("CALL STACK") == std::string::npos, GetParam().presenting);
  for (const Transcript::Item& text : interface.ui().transcript()->texts) {
    if (text.text == "solve():" && GetParam().presenting) {
      EXPECT_GE(text.size, 18);
    }
  }
  execute(workspace, "code");
  check();
  EXPECT_FALSE(view.shows(Part::code));
}

TEST_P(QuietFrame, ASwitchIsExplainedClearOfThePictures) {
  index();
  draw();
  for (const std::string_view label : {"Forward checking", "Mirror symmetry"}) {
    const std::vector<Transcript::Item> lines = tip_at(button(label).value_or(Point{}));
    ASSERT_FALSE(lines.empty()) << label;
    if (!GetParam().has_touch) {
      EXPECT_EQ(lines.size(), 1) << label;
    }
    for (Rect picture : pictures()) {
      picture.take_bottom(40 * interface.ui().painter().scale());  // That is its key.
      for (const Transcript::Item& line : lines) EXPECT_FALSE(picture.overlaps(line.ink)) << label;
    }
  }
}

TEST_P(QuietFrame, ANoticeCoversNoPictureAndNoTimeline) {
  index();
  workspace.notify("Totals, and all that lies ahead, are hidden. Q shows them.");
  check();
  for (const Transcript::Item& text : interface.ui().transcript()->texts) {
    for (const Transcript::Item& control : widgets()) {
      const bool is_kept_clear =
          control.region == "transport" || control.text == "board" || control.text == "tree";
      if (text.region == "notice" && is_kept_clear) {
        EXPECT_FALSE(text.ink.overlaps(control.ink)) << control.text;
      }
    }
  }
}

TEST_P(QuietFrame, AskingWhyMovesNoPicture) {
  for (const Problem& problem : problems()) {
    if (problem.name == "program") continue;
    const backtrack::Setup setup = example_setup(problem.name, examples_of(problem).front().name);
    workspace.reset({setup, setup, setup});
    index();
    for (const Step step : {2, 5, 9}) {
      workspace.panes.go_to(step);
      draw();
      const std::vector<Rect> before = pictures();
      execute(workspace, "why");
      draw();
      EXPECT_EQ(pictures(), before) << problem.name << ", step " << step;
    }
  }
}

TEST_P(QuietFrame, EveryPaneCanBeReachedByTouch) {
  index();
  std::set<std::string> seen;
  for (int tap = 0; tap < 3; ++tap) {
    for (const Transcript::Item& text : draw().texts) {
      if (text.text == "Sudoku" || text.text == "N-Queens" || text.text == "Knapsack")
        seen.insert(text.region);
    }
    if (const std::optional<Point> next = button("of 3 ▸")) click(*next);
  }
  EXPECT_THAT(seen, testing::ElementsAre("pane 1", "pane 2", "pane 3"));
}

TEST_P(QuietFrame, TheDialogsKeepToTheRules) {
  for (const std::string_view name : {"keys", "glossary", "lessons"}) {
    place = name;
    execute(workspace, name);
    draw();
    check("dialog");
  }
}

INSTANTIATE_TEST_SUITE_P(Screens, QuietFrame, testing::ValuesIn(tight_rooms), name_of_room);
INSTANTIATE_TEST_SUITE_P(OtherScreens, QuietFrame, testing::ValuesIn(other_rooms), name_of_room);

}  // namespace
}  // namespace backtrack
