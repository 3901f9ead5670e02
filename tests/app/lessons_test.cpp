// Reading lessons, and going through them.
#include <gmock/gmock.h>

#include <regex>

#include "app/commands/commands.hpp"
#include "app/files/disk.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "app/workspace/workspace_file.hpp"
#include "tests/app/support.hpp"
#include "visualizers/story/rich_text.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;
using testing::Not;

class Lessons : public WorkspaceTest {
 protected:
  std::string words() {
    const SlideWords all = workspace.lecture()->words();
    return all.title + "\n" + all.text + "\n" + all.question + "\n" + all.answer;
  }

  /// Clicks through a lesson, and returns the words of each slide as they are when it is left.
  std::vector<std::string> click_through() {
    std::vector<std::string> slides;
    for (int clicks = 0; clicks < 1000; ++clicks) {
      settle();
      const Lecture::Next next = workspace.lecture()->next();
      if (next == Lecture::Next::slide || next == Lecture::Next::nothing) slides.push_back(words());
      if (next == Lecture::Next::nothing) break;
      execute(workspace, "next");
      for (int frames = 0; frames < 1000 && workspace.lecture()->next() == Lecture::Next::skip;
           ++frames)
        workspace.update(Seconds(0.5));
    }
    return slides;
  }

  std::string sample = read_file(SAMPLES "/lesson-v1.toml");
};

TEST_F(Lessons, EverySlidePlaysAndHasItsFiguresFromTheRun) {
  ASSERT_GE(shipped_lessons().size(), 10);
  for (const ShippedLesson& shipped : shipped_lessons()) {
    SCOPED_TRACE(shipped.name);
    const Lesson lesson = read_lesson(shipped.text);
    for (const Slide& slide : lesson.slides) {
      const std::string text =
          slide.words.title + slide.words.text + slide.words.question + slide.words.answer;
      const std::string typed = std::regex_replace(text, std::regex(R"(\{[^}]*\})"), "");
      EXPECT_EQ(typed.find_first_of("0123456789"), std::string::npos) << text;
      for (const auto& place :
           {slide.at, slide.until}) {  // A place that is not there means the end.
        if (!place || place->is_end() || place->ordinal == 0) continue;
        const auto search = slide.view.panes[slide.view.focus].setup.start();
        EXPECT_TRUE(search->advance_until({place->kinds, place->ordinal}, no_limit)) << text;
      }
    }
    workspace.begin_lesson(lesson);
    const std::vector<std::string> slides = click_through();
    EXPECT_EQ(slides.size(), shipped.slides);
    for (const std::string& slide : slides)
      EXPECT_THAT(slide, Not(testing::AnyOf(HasSubstr("{"), HasSubstr("…"), HasSubstr("no move"))));
  }
}

TEST_F(Lessons, TheyShowTheReferenceCounts) {
  const std::multimap<std::string_view, std::string> claims{{"1", "Columns 2, 4, 1, 3"},
                                                            {"3", "1 + 4 + 6 + 4 + 2 = 17"},
                                                            {"3", "9 nodes against 17"},
                                                            {"3", "114 nodes against 2,057"},
                                                            {"4", "None: 12 against 12"},
                                                            {"4", "4. The other 8 cells"},
                                                            {"5", "9 attempts instead of 29"},
                                                            {"6", "5,436 nodes against 46"},
                                                            {"6", "from 51 to 16"},
                                                            {"7", "12 attempts instead of 49"},
                                                            {"7", "49 attempts against 12"}};
  for (const auto& [name, claim] : claims) {
    workspace.begin_lesson(read_lesson(require_lesson(name).text));
    EXPECT_THAT(click_through(), testing::Contains(HasSubstr(claim)));
  }
}

TEST_F(Lessons, VersionOneOpensWholeAndGoesBothWays) {
  const std::string before = write_workspace(workspace);
  ASSERT_EQ(paste(sample), "");
  EXPECT_THAT(click_through(),
              testing::ElementsAre(HasSubstr("{braces} 9 nodes"), HasSubstr("Now 4 of 31"),
                                   HasSubstr("20 fewer, 3.2 times")));
  EXPECT_EQ(workspace.panes.arrangement().compared, 0);
  std::vector<std::pair<std::size_t, Step>> way_back;
  for (int click = 0; click < 7; ++click) {
    execute(workspace, "previous");
    way_back.emplace_back(workspace.lecture()->index(), workspace.focused().step());
  }
  const decltype(way_back) expected{{1, 4}, {1, 4}, {1, 3}, {1, 2}, {1, 1}, {0, 31}, {0, 0}};
  EXPECT_EQ(way_back, expected);
  execute(workspace, "end-lesson");
  EXPECT_EQ(write_workspace(workspace), before);
}

TEST_F(Lessons, AFaultNamesItsLineAndOpensNothing) {
  const auto with = [&](std::string_view old_text, std::string_view new_text) {
    return paste(std::string(sample).replace(sample.find(old_text), old_text.size(), new_text));
  };
  EXPECT_THAT(with("{nodes}", "{ndoes}"), HasSubstr("line 8: there is no figure 'ndoes'"));
  EXPECT_THAT(with("{nodes}", "{2.nodes}"), HasSubstr("line 8: the pane of a figure"));
  EXPECT_THAT(with("choose 2", "chose 2"), HasSubstr("line 17: a place is"));
  EXPECT_THAT(with("until = \"end\"", ""), HasSubstr("'play' needs 'until'"));
  EXPECT_THAT(with("version = 1", "version = 5"), HasSubstr("a newer one wrote it"));
  EXPECT_FALSE(workspace.lecture());
}

TEST_F(Lessons, EachIsInOneCourse) {
  std::multiset<const ShippedLesson*> taught;
  for (const Course& course : courses())
    taught.insert(course.lessons.begin(), course.lessons.end());
  for (const ShippedLesson& lesson : shipped_lessons())
    EXPECT_EQ(taught.count(&lesson), 1) << lesson.name;
}

TEST_F(Lessons, VersionThreeOpensWhole) {
  ASSERT_EQ(paste(read_file(SAMPLES "/lesson-v3.toml")), "");
  Lecture& lecture = *workspace.lecture();
  settle();
  EXPECT_EQ(lecture.words().notes, "Wait for 9 hands.");
  EXPECT_EQ(html_of(rich_text(lecture.words().text, lecture.lesson().has_markup)),
            "<p>Call <code>solve</code> <b>once</b>:</p>\n<p "
            "class=item><span>•</span>choose</p>\n<p class=item><span>•</span>unchoose</p>\n");
  EXPECT_EQ(workspace.focused().view.front, Part::code);
  execute(workspace, "next");
  EXPECT_NE(workspace.mode<Quiz>(), nullptr);
  execute(workspace, "next");
  ASSERT_NE(workspace.mode<Drive>(), nullptr);
  EXPECT_EQ(workspace.mode<Drive>()->counts().nodes(), 3);
  execute(workspace, "next");
  settle();
  for (const std::size_t asked : {1, 2}) {
    execute(workspace, "next");
    EXPECT_EQ(workspace.focused().why().inquiry()->questions().size(), asked);
  }
  EXPECT_EQ(lecture.next(), Lecture::Next::nothing);
}

TEST_F(Lessons, PlainBracesAreExplained) {
  EXPECT_THAT(paste(sample.replace(sample.find("{nodes}"), 7, "{red, green}")),
              HasSubstr("write {{ and }}"));
}

}  // namespace
}  // namespace backtrack
