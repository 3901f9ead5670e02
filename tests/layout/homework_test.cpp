// Sheets, marks and slides of words, on every screen.
#include "app/homework/homework.hpp"

#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "app/homework/key_file.hpp"
#include "app/lessons/lesson_editing.hpp"
#include "app/sharing/opening.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/layout/room.hpp"

namespace backtrack {
namespace {

class Sheets : public InARoom {
 protected:
  Quiz& open_sheet(const Problem& problem, const NamedValues& options = {}) {
    HomeworkOrder order{
        .problem = &problem, .settings = Settings(problem.options), .count = 1, .seed = 2};
    order.settings.set(options);
    HomeworkDraw sheets(order);
    while (!sheets.advance()) {
    }
    backtrack::Setup setup = sheets.sheets().front().setup;
    setup.title = "Sheet 01: Ann Lee";
    workspace.resume(
        {side_by_side({setup}), Score{.answered = {}, .student = "Ann Lee", .is_sheet = true}});
    index();
    place = fmt::format("a sheet of {}", problem.name);
    return *workspace.mode<Quiz>();
  }

  std::optional<Transcript::Item> widget(std::string_view name) {
    for (const Transcript::Item& control : widgets()) {
      if (control.text == name) return control;
    }
    return std::nullopt;
  }

  void expect_on_screen(std::string_view name) {
    const Rect screen{0, 0, GetParam().size.x, GetParam().size.y};
    const auto found = widget(name);
    if (!found || !screen.encloses(found->ink))
      fault("out of reach", {"practice", std::string(name), {}});
  }

  void check_question(Quiz& quiz) {
    check();
    EXPECT_THAT(words_in("practice"), testing::HasSubstr(quiz.score()));
    EXPECT_THAT(words_in("practice"), testing::HasSubstr(quiz.prompt()));
    if (!GetParam().presenting) expect_on_screen("Hand in");
    expect_on_screen(quiz.picture() == Part::board ? "board" : "tree");
    for (const Offer& offer : quiz.offers()) expect_on_screen(offer.label);
  }

  /// Gives the last answer on offer, which is mostly wrong.
  static void guess(Quiz& quiz) {
    quiz.typed = "12.5";
    quiz.wants_number() ? quiz.say_number() : quiz.answer(quiz.offers().back());
  }
};

TEST_P(Sheets, EveryQuestionHasWhatItNeedsOnShow) {
  for (const Problem& problem : problems()) {
    if (problem.homework.make == nullptr) continue;
    Quiz& quiz = open_sheet(problem);
    while (!workspace.focused().playhead().at_end()) {
      check_question(quiz);
      guess(quiz);
    }
    for (int mistake = 0; mistake < 6; ++mistake) {
      check_question(quiz);
      quiz.go_to_next_mistake();
      workspace.update({});
    }
  }
}

TEST_P(Sheets, ADoubleTapAnswersOneQuestion) {
  const Quiz& quiz = open_sheet(require_problem("queens"));
  for (const std::string_view name : {"Go back", "board", "Show me"}) {
    const std::size_t before = quiz.tally().answered.size();
    ImGui::GetIO().DeltaTime = 1;
    draw();
    ImGui::GetIO().DeltaTime = 0.02F;
    const Point pixel = widget(name).value().pixel;
    click(pixel);
    click(pixel + Point{3, 3});
    EXPECT_EQ(quiz.tally().answered.size(), before + 1) << name;
  }
}

TEST_P(Sheets, TheDialogsToSetAndToMark) {
  const auto folder =
      std::filesystem::temp_directory_path() / fmt::format("backtrack-{}", unguessable_seed());
  std::filesystem::create_directories(folder);
  for (Quiz& quiz = open_sheet(require_problem("knapsack"));
       !workspace.focused().playhead().at_end();)
    guess(quiz);
  for (const std::string name : {"Ann Lee", "Bob Ray"})
    write_file(to_text(folder / name), write_result(workspace, name));
  write_file(to_text(folder / "key.csv"),
             "sheet,name,run\n01,Ann Lee,a-1\n02,Cy Young,a-2\n03,,a-3\n04,Bob Ray," +
                 run_code(workspace.focused().setup()));
  open_dropped(workspace, {to_text(folder)});
  std::filesystem::remove_all(folder);
  workspace.preferences.recent_files.clear();  // Or the next dialog lists other programs' files.
  place = "the marks";
  check("dialog");
  EXPECT_THAT(words_in("dialog"), testing::HasSubstr("1 marked · 1 missing · 1 not the sheet"));
  click(widget("Bob Ray").value().pixel);
  workspace.update({});
  draw();
  EXPECT_THAT(words_in("practice"), testing::HasSubstr("You said: solution."));

  place = "setting homework";
  workspace.screen.class_list = "Name,ID\nAnn Lee,101\nAnn Lee,102\n";
  execute(workspace, "homework");
  check("dialog");
  EXPECT_THAT(words_in("dialog"), testing::HasSubstr("Read 2 students"));
}

TEST_P(Sheets, ASlideOfWordsOrWithAPicture) {
  execute(workspace, "add-slide");
  Lecture& lecture = *workspace.lecture();
  lesson_editing::set_words(
      lecture, {"Why prune?", "A tree grows **very** fast.\n- one\n- two", "How fast?", "By n!"},
      false);
  for (const auto& picture :
       {picture_for_slide(encode_png(Image(900, 500, Color::hex(0x336699)))), {}}) {
    lesson_editing::set_picture(lecture, picture);
    for (const bool is_editing : {true, false}) {
      place = "a slide with no panes";
      lecture.set_editing(is_editing);
      check("lesson");
      EXPECT_THAT(words_in("lesson"), testing::HasSubstr("Why prune?"));
      EXPECT_EQ(words_in("pane 1") + words_in("transport"), "  ");
      EXPECT_EQ(widget("picture").has_value(), picture != nullptr);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Tight, Sheets, testing::ValuesIn(tight_rooms), name_of_room);
INSTANTIATE_TEST_SUITE_P(Other, Sheets, testing::ValuesIn(other_rooms), name_of_room);

}  // namespace
}  // namespace backtrack
