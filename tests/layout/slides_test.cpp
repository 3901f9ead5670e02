// Every slide of every shipped lesson, on every size of screen.
#include <regex>

#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "tests/layout/room.hpp"

namespace backtrack {
namespace {

class Slides : public InARoom {
 protected:
  void finish_work() {
    for (std::size_t i = 0; i < workspace.panes.size(); ++i)
      workspace.panes[i].run().timeline().wait();
    workspace.update(Seconds(1));
    while (workspace.page() == Page::ladder && !workspace.is_ready_for_a_picture())
      workspace.update({});
    const ProbeLab* lab = workspace.mode<ProbeLab>();
    while (lab != nullptr && lab->mode() == ProbeLab::Mode::paused && lab->is_busy())
      workspace.update({});
  }

  /// The slide's words that the class can see by now, with their figures still in braces.
  std::string words_on_show() {
    const Lecture& lecture = *workspace.lecture();
    const SlideWords& words = lecture.slide().words;
    return fmt::format("{} {} {}", words.text, words.question,
                       lecture.is_asking() ? "" : words.answer);
  }

  /// With a mouse there is room for every picture that the slide does not hide. On a small screen
  /// the one on show must be one that the slide speaks of, if it speaks of any.
  void check_pictures(std::size_t index) {
    const PaneView& view = workspace.panes[index].view;
    const std::string words = words_on_show();
    bool speaks_of_one = false;
    bool shows_one = false;
    for (const auto& [part, pattern] : names_of_pictures_) {
      const bool is_wanted = part == Part::code ? view.opened.contains(part) || view.shows(part)
                                                : !view.hidden.contains(part);
      if (is_wanted && !view.shows(part) && !GetParam().has_touch)
        faults.emplace("no room for a picture of " + place,
                       part_names.at(static_cast<std::size_t>(part)));
      if (!is_wanted || !std::regex_search(words, pattern)) continue;
      speaks_of_one = true;
      shows_one = shows_one || view.shows(part);
    }
    if (speaks_of_one && !shows_one)
      faults.emplace("another picture is on show in " + place, words);
  }

  /// Each number that the slide quotes from this pane must stand in it, or on the page.
  void check_figures(std::size_t index, const std::string& shown) {
    const std::string words = words_on_show();
    for (std::sregex_iterator match(words.begin(), words.end(), figure_), end; match != end;
         ++match) {
      const std::string pane = match->str(1);
      const std::string name = match->str(2);
      // These two are no numbers, and the board shows them.
      if (name == "solution" || name == "move" ||
          (pane.empty() ? 1 : std::stoul(pane)) != index + 1)
        continue;
      const std::string number =
          fill_figures("{" + match->str().substr(1) + "}", workspace.lecture()->figure_sources());
      const std::regex alone("[^0-9,.]" + std::regex_replace(number, special_, R"(\$&)") +
                             "[,.]?[^0-9,.]");
      if (!std::regex_search(shown, alone))
        faults.emplace(fmt::format("{} is not on show in {}", match->str().substr(1), place),
                       fmt::format("{} in{}", number, shown));
    }
  }

  /// Goes through the panes as a user would, where only one shows at a time.
  void check_each_pane(bool is_finished) {
    const std::size_t focus = workspace.panes.focus();
    for (const std::size_t index : workspace.panes.visible()) {
      const std::string region = fmt::format("pane {}", index + 1);
      workspace.panes.set_focus(index);
      if (words_in(region) == " ") check();
      const std::string shown = words_in(region);
      check_pictures(index);
      if (is_finished) check_figures(index, shown);
      const backtrack::Setup& setup = workspace.panes[index].setup();
      const bool is_told_apart = workspace.panes.size() == 1 ||
                                 setup.title == workspace.panes[index == 0 ? 1 : 0].setup().title;
      if (!is_told_apart && shown.find(setup.title) == std::string::npos)
        faults.emplace("no title in " + place, setup.title);
    }
    workspace.panes.set_focus(focus);
  }

  void check_click() {
    finish_work();
    ASSERT_NO_FATAL_FAILURE(check());
    const Lecture::Next next = workspace.lecture()->next();
    const bool is_finished = next == Lecture::Next::slide || next == Lecture::Next::nothing;
    if (workspace.page() == Page::panes) {
      check_each_pane(is_finished);
    } else if (is_finished && !interface.ui().is_phone()) {  // There a page scrolls.
      check_figures(0, words_in(page_names.at(static_cast<std::size_t>(workspace.page()))));
    }
  }

 private:
  const std::regex figure_{R"([{ ](?:(\d)\.)?(?:now\.)?([a-z_]+)(?=\}| [-/] \d))"};
  const std::regex special_{"[+.]"};
  const std::vector<std::pair<Part, std::regex>> names_of_pictures_{
      {Part::board,
       std::regex(
           R"(\b(board|grid|square|cell|digit|region|matrix|entry|city|arrow|list|tile)s?\b)")},
      {Part::tree,
       std::regex(R"(\b((sub)?tree|leaf|branch|icicle|gallery|frontier|dot|ghost|root)s?\b)")},
      {Part::code, std::regex(R"(\b(code|line|function|stack|loop)s?\b)")}};
};

TEST_P(Slides, ShowWhatTheySpeakOfAndKeepToTheRules) {
  for (const ShippedLesson& lesson : shipped_lessons()) {
    workspace.begin_lesson(read_lesson(lesson.text));
    for (int clicks = 0; clicks < 500; ++clicks) {
      place = fmt::format("{}, slide {}", lesson.name, workspace.lecture()->index() + 1);
      ASSERT_NO_FATAL_FAILURE(check_click());
      if (workspace.lecture()->next() == Lecture::Next::nothing) break;
      execute(workspace, "next");
    }
    EXPECT_EQ(workspace.lecture()->next(), Lecture::Next::nothing) << lesson.name;
  }
}

INSTANTIATE_TEST_SUITE_P(Screens, Slides, testing::ValuesIn(tight_rooms), name_of_room);
INSTANTIATE_TEST_SUITE_P(OtherScreens, Slides, testing::ValuesIn(other_rooms), name_of_room);

}  // namespace
}  // namespace backtrack
