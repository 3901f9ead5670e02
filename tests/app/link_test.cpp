// Links open the view that they were made from.
#include "app/sharing/link.hpp"

#include <gmock/gmock.h>

#include <random>

#include "app/files/disk.hpp"
#include "app/files/loading.hpp"
#include "app/files/preferences.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "app/sharing/link_text.hpp"
#include "app/workspace/screen.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "core/text/lines.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

class Links : public WorkspaceTest {
 protected:
  void open(std::string_view fragment) {
    open_link(workspace, fragment);
    settle();
  }
  /// The link to the view, once it has given that view to another workspace.
  std::string round_trip() {
    std::string link = link_to(workspace);
    Workspace other{opening_setups(), test_scheduler()};
    open_link(other, link);
    for (std::size_t i = 0; i < other.panes.size(); ++i) other.panes[i].run().timeline().wait();
    other.update({});
    EXPECT_EQ(write_workspace(other), write_workspace(workspace)) << link;
    EXPECT_EQ(other.page(), workspace.page()) << link;
    EXPECT_EQ(link_to(other), link);
    return link;
  }
};

TEST_F(Links, ThePlainFormsFollowTheView) {
  open("queens/8?find=all&step=464");
  EXPECT_EQ(workspace.focused().run().totals().counts().nodes(), 2057);
  execute(workspace, "step");
  EXPECT_EQ(round_trip(), "queens/8?find=all&step=465");
  execute(workspace, "strategies");
  EXPECT_EQ(round_trip(), "queens/8?find=all&page=strategies&step=465");

  open("lesson/branch-and-bound?slide=2");
  EXPECT_EQ(round_trip(), "lesson/branch-and-bound?slide=2");
  execute(workspace, "next");
  EXPECT_EQ(round_trip(), "lesson/branch-and-bound?slide=2&step=1");
  execute(workspace, "heat");
  EXPECT_THAT(round_trip(), testing::StartsWith("w/"));
}

TEST_F(Links, SmallSlipsInTypingDoNoHarm) {
  open("Lesson/Branch-and-Bound/");
  EXPECT_EQ(link_to(workspace), "lesson/branch-and-bound?slide=1");
  open("colouring");
  EXPECT_EQ(workspace.focused().setup().problem->name, "coloring");
  open("lesson");
  EXPECT_EQ(workspace.screen.dialog, Dialog::lessons);
}

TEST_F(Links, EveryExampleHasAPlainLinkByItsNameAndAnotherByItsText) {
  for (const Problem& problem : problems()) {
    for (const Example& example : examples_of(problem)) {
      const std::string named = fmt::format("{}/example:{}", problem.name, example.name);
      open_link(workspace, named);
      EXPECT_EQ(link_to(workspace), named);
      const InstanceText text = workspace.focused().setup().instance->write();
      if (text.input.size() > 10'000) continue;  // The pentominoes, written out.
      open_link(workspace, write_link({std::string(problem.name), text.input, text.parameters}));
      open_link(workspace, link_to(workspace));
      EXPECT_EQ(workspace.focused().setup().instance->write(), text) << named;
    }
  }
}

TEST_F(Links, EverySlideHasAPlainLinkAtItsStartAndAtItsEnd) {
  for (const ShippedLesson& lesson : shipped_lessons()) {
    for (std::size_t slide = 1; slide <= lesson.slides; ++slide) {
      const std::string start = fmt::format("lesson/{}?slide={}", lesson.name, slide);
      open(start);
      EXPECT_EQ(link_to(workspace), start);
      execute(workspace, "end");
      settle();
      EXPECT_THAT(round_trip(), testing::StartsWith(start));
    }
  }
}

TEST_F(Links, AnyOtherWorkTravelsCompressed) {
  for (const std::string_view name : {"step", "compare", "gallery", "pin", "predict", "drive"}) {
    execute(workspace, name);
    settle();
    EXPECT_THAT(round_trip(), testing::StartsWith("w/")) << name;
  }
}

TEST_F(Links, ASlideDoesNotGiveAwayThePanesBehindIt) {
  open("coloring/secret-other?colors=2");
  workspace.begin_lesson(read_lesson(shipped_lessons().front().text));
  execute(workspace, "heat");
  EXPECT_THAT(unpack(read_link(link_to(workspace)).subject),
              testing::Not(testing::HasSubstr("secret")));
}

constexpr std::string_view own_lesson = R"(format = 'backtrack-lesson'
version = 3
title = 'Mine'
# A secret remark.
[[slide]]
question = 'First?'
answer = 'secret one'  # Another secret.
notes = 'secret notes'
text = """Ünï 'code' \\ "here"

{nodes}"""
speed = inf
pane = [{problem = 'queens', input = '4', options = {find = 'all'}}]
[[slide]]
question = 'Second?'
answer = 'secret two'
[[slide]]
question = 'Third?'
answer = 'secret three'
)";

std::vector<std::string> secrets_in(const std::string& link) {
  const std::string text = unpack(read_link(link).subject);
  std::vector<std::string> secrets;
  for (std::size_t at = 0; (at = text.find("secret", at)) != std::string::npos; ++at)
    secrets.push_back(text.substr(at, 10));
  return secrets;
}

TEST_F(Links, StudentsGetNoNotesAndOnlyTheAnswersThatWereShown) {
  using testing::ElementsAre;
  workspace.begin_lesson(read_lesson(own_lesson));
  EXPECT_THAT(secrets_in(link_to(workspace)), ElementsAre());
  EXPECT_EQ(secrets_in(link_to(workspace, Audience::author)).size(), 6);
  execute(workspace, "next");
  EXPECT_THAT(secrets_in(link_to(workspace)), ElementsAre("secret one"));
  execute(workspace, "next");
  execute(workspace, "next-slide");  // The second answer is skipped.
  EXPECT_THAT(secrets_in(link_to(workspace)), ElementsAre("secret one"));
  workspace.lecture()->show(0);  // After a rehearsal.
  EXPECT_THAT(secrets_in(link_to(workspace)), ElementsAre());
  execute(workspace, "edit-lesson");
  EXPECT_THAT(secrets_in(link_to(workspace)), ElementsAre());

  const Slide slide = workspace.lecture()->slide();
  open(link_to(workspace));
  EXPECT_EQ(workspace.lecture()->slide().words.text, slide.words.text);
  EXPECT_EQ(view_entries(workspace.lecture()->slide()), view_entries(slide));
  EXPECT_TRUE(workspace.hides_outcome());
  EXPECT_FALSE(workspace.lecture()->place().has_unsaved_edits());
}

TEST_F(Links, NoSpoilersTravelsWithEveryFormOfLink) {
  for (const std::string& start : {link_to(workspace), std::string("queens/8"),
                                   std::string("lesson/1"), std::string("queens/8?page=ladder")}) {
    open(start);
    workspace.no_spoilers = true;
    Workspace other{opening_setups(), test_scheduler()};
    open_link(other, link_to(workspace));
    EXPECT_TRUE(other.no_spoilers) << start;
    EXPECT_TRUE(other.mode<Ladder>() == nullptr || other.mode<Ladder>()->shown() == 0);
  }
}

/// A line has a link, a tab, and the sentence that it opens at.
TEST_F(Links, ThoseThatWereSharedKeepOpening) {
  const std::string samples = read_file(SAMPLES "/links.txt");
  for (const std::string_view line : split_words(samples, "\n")) {
    open(line.substr(0, line.find('\t')));
    EXPECT_EQ(workspace.focused().commentary().caption().text, line.substr(line.find('\t') + 1));
  }
}

TEST_F(Links, ABadOneNamesItsFaultAndChangesNothing) {
  const std::string whole = link_to(workspace);
  write_file(to_text(folder / "six.txt"), "6");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"quens/8", "no problem called"},
      {"queens/8?fnd=all", "queens has no flag called"},
      {"queens/8?find=some", "some"},
      {"queens/8?step=-1", "step"},
      {"queens/8?step", "step"},
      {"queens/8?page=home", "page takes panes|"},
      {"queens/8?mistake=none", "none"},
      {"queens/8%", "two hexadecimal digits"},
      {"queens/" + to_text(folder / "six.txt"), "cannot be opened"},
      {"queens/-", "cannot be opened"},
      {"lesson/branch-and-bound?slide=99", "slide"},
      {"lesson/none", "no lesson"},
      {whole.substr(0, whole.size() - 3), "cut off"},
      {"w/", "cut off"},
      {"w/" + pack("format = 'backtrack-workspace'\nversion = 99"), "newer"},
      {"w/" + pack(std::string(most_link_bytes + 1, ' ')), "limit of 1,000,000 bytes"},
      {"queens/" + std::string(longest_link, '8'), "limit of 32,000 characters"}};
  for (const auto& [fragment, cause] : cases) {
    EXPECT_THAT(paste("https://example.edu/backtrack.html#" + fragment), testing::HasSubstr(cause));
    EXPECT_EQ(link_to(workspace), whole) << fragment;
  }
  EXPECT_EQ(paste(" https://example.edu/backtrack.html#" + whole + ").\r\n"), "");
}

TEST_F(Links, CopyingNeedsAnAddressAndRefusesWhatIsTooLarge) {
  std::string copied;
  workspace.host.write_clipboard = [&](const std::string& text) { copied = text; };
  open("queens/6");
  execute(workspace, "copy-link");
  EXPECT_EQ(workspace.screen.dialog, Dialog::link);
  EXPECT_EQ(copied, "");
  workspace.preferences.link_base = " example.edu/cs 101/backtrack.html#queens/4";
  workspace.preferences = read_preferences(write_preferences(workspace.preferences));
  execute(workspace, "copy-link");
  EXPECT_EQ(copied, "https://example.edu/cs%20101/backtrack.html#queens/6");

  std::minstd_rand dice;
  std::string items = "capacity: 5\n";
  for (int i = 0; i < 9000; ++i)
    items += fmt::format("{}:{}\n", dice() % 9999 + 1, dice() % 9999 + 1);
  workspace.reset({setup_of(
      std::make_shared<const Input>(parse_input(require_problem("knapsack"), "", {items, {}})),
      0)});
  execute(workspace, "copy-link");
  EXPECT_THAT(workspace.notice.value().text, testing::HasSubstr("too large for a link"));
}

}  // namespace
}  // namespace backtrack
