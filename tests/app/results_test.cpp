// Handing in results, and marking them.
#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "app/files/loading.hpp"
#include "app/homework/marks_file.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;

class Results : public WorkspaceTest {
 protected:
  void answer_at_random(Random& random) {
    Quiz& practice = *workspace.mode<Quiz>();
    if (practice.wants_number()) return type_number(practice, std::to_string(random.below(99)));
    if (random.below(9) == 0) return practice.show_answer();
    const std::vector<Offer> offers = practice.offers();
    if (!offers.empty() && random.below(3) > 0)
      return practice.answer(offers[random.below(static_cast<int>(offers.size()))]);
    const std::unique_ptr<Search> ahead = workspace.focused().search().clone();
    if (ahead->advance(1) > 0 && ahead->event().move.var >= 0) practice.pick(ahead->event().move);
  }

  Marking marked() const {
    Marking marking;
    marking.add(to_text(folder), "results");
    return marking;
  }
  std::ptrdiff_t faults() const {
    const Marking marking = marked();
    return std::ranges::count(marking.rows(), Standing::unreadable, &MarkRow::standing);
  }
};

TEST_F(Results, ReplayingGivesTheScoreThatTheStudentSaw) {
  Random random(3);
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    workspace.reset({example_setup(problem.name, examples_of(problem).front().name)});
    settle();
    execute(workspace, "predict");
    for (int click = 0; click < 80 && !workspace.focused().playhead().at_horizon(); ++click) {
      answer_at_random(random);
      workspace.update({});
    }
    const Score seen = workspace.mode<Quiz>()->tally();
    const HandIn result = read_result(write_result(workspace, ""));
    const Score again = std::get<Score>(result.work);
    EXPECT_EQ(std::ssize(result.mistakes), seen.wrong());
    EXPECT_FALSE(seen.answered.empty());
    EXPECT_EQ(again.answered, seen.answered);
    EXPECT_EQ(again.right, seen.right);
  }
}

TEST_F(Results, GoingThroughEveryQuestionTwiceAnswersEachOnce) {
  Random random(5);
  for (const backtrack::Setup& setup :
       {example_setup("knapsack", "four-items", {{"search", "best"}}),
        example_setup("knapsack", "four-items", {{"search", "breadth"}, {"record", "every"}}),
        example_setup("tsp", examples_of(require_problem("tsp")).front().name),
        example_setup("sudoku", "6x6")}) {
    SCOPED_TRACE(setup.problem->name);
    workspace.reset({setup});
    settle();
    execute(workspace, "predict");
    const Step steps = workspace.focused().progress().steps;
    for (Step step = 0; step < 2 * steps; ++step) {
      workspace.panes.go_to(step % steps);
      workspace.update({});
      while (workspace.focused().step() == step % steps) answer_at_random(random);
    }
    EXPECT_EQ(std::ssize(workspace.mode<Quiz>()->tally().answered),
              questions_in(read_result(write_result(workspace, ""))));
    write_file(to_text(folder / "a.toml"), write_result(workspace, ""));
    EXPECT_THAT(marks_csv(marked()), HasSubstr("predict,true,"));
  }
}

TEST_F(Results, AFolderThatGivesNoFileHasARow) {
  std::filesystem::create_directories(folder / "empty");
  std::filesystem::create_directories(folder / "a/b/c/d");
  write_file(to_text(folder / "a/b/c/d/deep.toml"), read_file(SAMPLES "/result-v1.toml"));
  EXPECT_EQ(faults(), 2);
}

TEST_F(Results, TheCodeOfARunNeverChanges) {
  EXPECT_EQ(run_code(example_setup("knapsack", "four-items", {{"search", "best"}})),
            "knapsack-51f95a");
}

TEST_F(Results, OneWhoseModelIsNowRefusedOpensButGetsNoMarks) {
  const std::string model = "var 1..3: x; include \"rules.mzn\";";
  const std::string result =
      "format = 'backtrack-result'\nversion = 1\npractice = 'drive'\nanswers = '0:1'\n"
      "problem = 'csp'\ninput = '" +
      model + "'";
  EXPECT_EQ(paste(result), "");
  EXPECT_EQ(workspace.focused().setup().instance->write().input, model);
  write_file(to_text(folder / "a.toml"), result);
  EXPECT_EQ(faults(), 1);
}

TEST_F(Results, VersionOneIsMarkedAndNoScoreCanBeTypedIn) {
  const std::string sample = read_file(SAMPLES "/result-v1.toml");
  write_file(to_text(folder / "a.toml"), sample);
  write_file(to_text(folder / "b.toml"), sample + "right = 3\n");
  EXPECT_THAT(marks_csv(marked()), HasSubstr("predict,false,2,3,31,"));
  EXPECT_THAT(marks_csv(marked()), HasSubstr("line 9"));
  EXPECT_EQ(faults(), 1);
}

TEST_F(Results, VersionTwoHasBoundsAndShownQuestions) {
  write_file(to_text(folder / "a.toml"), read_file(SAMPLES "/result-v2.toml"));
  const Marking marking = marked();
  const Score& score = *marking.rows().at(0).file->score();
  EXPECT_EQ(score.text(), "2 of 4 right, 1 shown");
  EXPECT_EQ(predictions_text(score), "0:3:1:choose 0:bound:105 1:-1:-1:unchoose 1:bound:shown");
}

TEST_F(Results, ADriveIsCountedAgain) {
  workspace.reset({example_setup("queens", "4")});
  settle();
  execute(workspace, "drive");
  for (const Move move : {Move{0, 1}, {1, 1}, {1, 3}, {2, 0}, {3, 2}})
    workspace.practice()->pick(move);
  write_file(to_text(folder / "a.toml"), write_result(workspace, "=1+1"));
  const std::string marks = marks_csv(marked());
  EXPECT_THAT(marks, HasSubstr("drive,true,,,,5,6,9,"));
  EXPECT_THAT(marks, HasSubstr("\"'=1+1\""));
}

}  // namespace
}  // namespace backtrack
