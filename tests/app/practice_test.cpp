// Predict, Drive, deliberate mistakes and traces.
#include <gmock/gmock.h>

#include "app/files/loading.hpp"
#include "app/practice/drive.hpp"
#include "app/traces/trace_check.hpp"
#include "core/analysis/solve.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "tests/app/support.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;

class Practising : public WorkspaceTest {
 protected:
  /// Draws the board as the window does, and returns the places that can be clicked.
  std::vector<Move> spots() {
    Scene scene(theme, fonts);
    draw_board(
        scene,
        {.search = workspace.focused().search(), .area = {0, 0, 900, 700}, .answerable = true});
    std::vector<Move> moves;
    for (const Hotspot& spot : scene.hotspots()) {
      if (spot.action == Hotspot::Action::pick) moves.push_back(spot.move);
    }
    return moves;
  }

  /// Names `move` by the board and then the buttons, as a student would.
  void point_at(Practice& practice, Move move) {
    const Step before = workspace.focused().step();
    const auto waiting = [&] {
      return workspace.focused().step() == before && practice.selection() != move;
    };
    const std::vector<Move> places = spots();
    for (const Move place : {move, Move{move.var, -1}, Move{-1, move.value}}) {
      if (waiting() && std::ranges::count(places, place) > 0) practice.pick(place);
    }
    for (const Offer& offer : practice.offers()) {
      if (waiting() && offer.move == move) practice.answer(offer);
    }
  }

  /// Each question must be answerable by a click and a button, and then be right.
  void predict_all_on_the_board(const backtrack::Setup& setup) {
    using enum EventKind;
    auto& quiz = dynamic_cast<Quiz&>(begin("predict", setup));
    settle();
    int asked = 0;
    for (; !workspace.focused().playhead().at_end(); ++asked) {
      const Event event = one_step_on(workspace.focused())->event();
      if (quiz.wants_number()) {
        answer_rightly(quiz);
        continue;
      }
      if (Kinds{choose, reject, forced, remove}.contains(event.kind)) {
        point_at(quiz, event.move);
        if (quiz.pane().search().traits().returns_values) continue;  // The click is the answer.
        ASSERT_EQ(quiz.selection(), event.move) << workspace.focused().step();
      }
      ASSERT_EQ(std::ranges::count(quiz.offers(), event.kind, &Offer::kind), 1);
      quiz.say(event.kind);
    }
    const Counts& counts = workspace.focused().search().counts();
    EXPECT_GE(asked, counts.steps() - counts.of(unchoose));
    EXPECT_THAT(quiz.score(), testing::StartsWith(fmt::format("{0} of {0} right", asked)));
  }

  static backtrack::Setup first_example(const Problem& problem) {
    backtrack::Setup setup = example_setup(problem.name, examples_of(problem).front().name);
    // A frontier is practised in frontier_test.cpp.
    if (traversal_of(setup.settings) != Traversal::depth) setup.settings.set("search", "depth");
    return setup;
  }

  Typefaces fonts;
  Theme theme = Theme::of(ThemeKind::light);
};

TEST_F(Practising, EveryEventOfEveryProblemCanBePredictedOnTheBoard) {
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    predict_all_on_the_board(first_example(problem));
  }
}

TEST_F(Practising, AWrongAnswerIsExplainedByTheRuleAndScoredOnce) {
  Practice& quiz = begin("predict", example_setup("sudoku", "very-hard", {{"propagate", "none"}}));
  quiz.pick({1, -1});
  EXPECT_THAT(quiz.feedback().text, HasSubstr("r1c2 has 4 candidates; r8c7 has 2 candidates"));
  quiz.pick({1, -1});
  EXPECT_THAT(quiz.feedback().text, HasSubstr("stays with r8c7"));
  workspace.panes.go_to(0);
  workspace.update({});
  quiz.pick({69, 1});
  quiz.say(EventKind::reject);
  EXPECT_THAT(quiz.feedback().headline, HasSubstr("RIGHT"));
  EXPECT_EQ(quiz.score(), "0 of 2 right");
}

TEST_F(Practising, DrivingAsTheStrategyDoesGivesItsNodesAndAnswer) {
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    auto& drive = dynamic_cast<Drive&>(begin("drive", first_example(problem)));
    const auto oracle = first_example(problem).start();
    while (oracle->advance(1) == 1) {
      const Event event = oracle->event();
      if (event.kind == EventKind::choose || event.kind == EventKind::reject)
        point_at(drive, event.move);
      if (event.kind == EventKind::unchoose || event.kind == EventKind::deepen)
        drive.say(EventKind::unchoose);
      ASSERT_EQ(drive.feedback().text, "") << oracle->step();
    }
    drive.say(EventKind::unchoose);
    EXPECT_NE(drive.rivals(), nullptr);
    EXPECT_EQ(workspace.focused().search().counts().nodes(), oracle->counts().nodes());
    EXPECT_EQ(workspace.focused().search().state().answer().solution,
              oracle->state().answer().solution);
    execute(workspace, "end-practice");
    EXPECT_FALSE(workspace.focused().setup().is_altered());
  }
}

TEST_F(Practising, RemovalsAndJumpsCanBePredictedAndADrivePropagates) {
  for (const std::string propagate : {"none", "forward", "arc"}) {
    predict_all_on_the_board(
        example_setup("csp", "exams", {{"propagate", propagate}, {"backjump", "on"}}));
  }
  Practice& drive =
      begin("drive", example_setup("csp", "australia", {{"propagate", "arc"}, {"backjump", "on"}}));
  point_at(drive, {0, 0});
  point_at(drive, {2, 1});
  EXPECT_EQ(workspace.focused().search().event().reason, Reason::wipeout);
  drive.say(EventKind::unchoose);
  point_at(drive, {2, 0});
  point_at(drive, {1, 1});
  EXPECT_EQ(workspace.focused().search().counts().forced(), 3);
}

TEST_F(Practising, AnotherForcedMoveCostsNoMark) {
  Practice& quiz = begin("predict", example_setup("sudoku", "6x6"));
  workspace.panes.go_to(3);
  workspace.update({});
  quiz.pick({18, -1});
  EXPECT_THAT(quiz.feedback().text, HasSubstr("forced too"));
  EXPECT_EQ(workspace.focused().step(), 3);
  EXPECT_EQ(quiz.score(), "No answers yet");
}

TEST_F(Practising, ADriveSurvivesStrayKeysAndCanBeUndone) {
  execute(workspace, "drive");
  Practice& drive = *workspace.practice();
  drive.pick({0, 1});
  drive.pick({1, 3});
  for (const std::string_view stray : {"next-pane", "add-pane", "play", "start"})
    execute(workspace, stray);
  workspace.update({});
  ASSERT_EQ(workspace.practice(), &drive);
  drive.pick({2, 0});  // It only returns from looking back.
  EXPECT_EQ(workspace.focused().step(), 2);
  execute(workspace, "undo");
  drive.pick({1, 0});
  EXPECT_EQ(workspace.focused().search().counts().tried(), 3);
  EXPECT_EQ(workspace.focused().search().counts().nodes(), 2);
}

TEST_F(Practising, NoWayOfDrivingMissesASolution) {
  Random random(7);
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    const backtrack::Setup setup = problem.name == "queens"
                                       ? example_setup("queens", "4", {{"find", "all"}})
                                       : first_example(problem);
    auto& drive = dynamic_cast<Drive&>(begin("drive", setup));
    for (int click = 0; click < 20'000 && drive.rivals() == nullptr; ++click) {
      const std::vector<Move> places = spots();
      const std::vector<Offer> offers = drive.offers();
      if (random.below(2) == 0)
        drive.pick(places[random.below(static_cast<int>(places.size()))]);
      else
        drive.answer(offers[random.below(static_cast<int>(offers.size()))]);
    }
    ASSERT_NE(drive.rivals(), nullptr);
    const RunSummary truth = solve(*setup.start());
    const Answer answer = workspace.focused().search().state().answer();
    EXPECT_EQ(answer.best, truth.answer.best);
    if (!answer.best) {
      EXPECT_EQ(drive.counts().solutions(), truth.counts.solutions());
    }
  }
}

TEST_F(Practising, EachMistakeGoesWrongOnItsExampleAndBothPanesStopThere) {
  for (const Problem& problem : problems()) {
    for (const Mistake& mistake : problem.mistakes) {
      SCOPED_TRACE(fmt::format("{} {}", problem.name, mistake.name));
      workspace.begin_lesson(lesson_on(
          mistake, example_setup(problem.name, mistake.example, mistake.example_options)));
      workspace.panes.go_to(no_limit);
      settle();
      const Ending* ending = workspace.panes[1].search().narrator().ending();
      ASSERT_NE(ending, nullptr);
      EXPECT_THAT(ending->text,
                  testing::ContainsRegex("solution|holds a sack|has lost option|was too high"));
      EXPECT_EQ(workspace.panes[0].step(), workspace.panes[1].step());
      const std::string wrong = workspace.panes[1].commentary().caption().text;
      workspace.move(-1);
      EXPECT_EQ(workspace.panes[1].search().narrator().ending(), nullptr);
      workspace.move(1);
      EXPECT_EQ(workspace.panes[1].commentary().caption().text, wrong);
    }
  }
}

TEST_F(Practising, NoMistakeHangsOrCrashesOnAnyInstance) {
  Random random(3);
  for (const Problem& problem : problems()) {
    for (const Mistake& mistake : problem.mistakes) {
      for (int round = 0; round < 25; ++round) {
        backtrack::Setup setup = first_example(problem);
        setup.instance = read_first(problem, problem.generate(random)).instance;
        setup.mistake = &mistake;
        workspace.reset({setup});
        workspace.panes.go_to(no_limit);
        settle();
        EXPECT_TRUE(workspace.focused().progress().complete());
        EXPECT_FALSE(spots().empty());
      }
    }
  }
}

TEST_F(Practising, ATraceOpensAtItsFaultAndRewinds) {
  workspace.reset({example_setup("queens", "4", {{"find", "all"}})});
  EXPECT_EQ(paste("choose 0 0\ndebug\nchoose 1 2\nunchoose\nunchoose\nchoose 0 1\n"), "");
  Pane& pane = workspace.focused();
  EXPECT_EQ(pane.commentary().caption().headline, "FAULT ON LINE 5 · MISSED BRANCH");
  EXPECT_THAT(pane.search().narrator().ending()->marks, testing::ElementsAre(Move{1, 3}));
  workspace.move(-1);
  EXPECT_EQ(pane.commentary().caption().text, "Line 3: Choose “row 1, col 2”.");
  EXPECT_EQ(paste("choose 4 4\n"), "");
  EXPECT_EQ(pane.commentary().caption().headline, "FAULT ON LINE 1 · ILLEGAL MOVE");
}

TEST_F(Practising, WhateverATraceSaysItCanBeDrawn) {
  Random random(5);
  constexpr std::array words{"choose", "choose", "prune", "forced", "unchoose", "solution"};
  for (const Problem& problem : problems()) {
    for (int round = 0; problem.validator != nullptr && round < 150; ++round) {
      std::string text;
      for (int line = 0; line < 8; ++line) {
        text += words.at(random.below(words.size()));
        text +=
            random.below(4) == 0 ? "\n" : fmt::format(" {} {}\n", random.below(4), random.below(3));
      }
      workspace.reset({with_trace(first_example(problem), text)});
      do {
        EXPECT_FALSE(spots().empty() || workspace.focused().commentary().caption().text.empty())
            << text;
      } while (workspace.focused().playhead().move(1) == 0);
    }
  }
}

}  // namespace
}  // namespace backtrack
