// Rows and columns count from 1 on screen, except beside code or a trace. Files keep their numbers.
#include <gmock/gmock.h>

#include "app/export/exporter.hpp"
#include "app/files/disk.hpp"
#include "app/practice/quiz.hpp"
#include "app/traces/trace_check.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

class Numbers : public WorkspaceTest {
 protected:
  Pane& show(const backtrack::Setup& setup, Step step) {
    workspace.reset({setup});
    workspace.panes.go_to(step);
    settle();
    Pane& pane = workspace.focused();
    pane.view.hidden.clear();
    return pane;
  }
  std::string exported(const Pane& pane, ExportFormat format) const {
    const std::string path = to_text(folder / "out");
    const auto job = Export::of(
        pane.timeline(), {.format = format, .from = 0, .numbering = pane.run().numbering()}, path);
    while (job->work(Deadline::never()) != Work::done) {
    }
    return read_file(path);
  }
  static std::string face_of(const Pane& pane, Step step) {
    pane.run().tree().begin(Deadline::never());
    return pane.run().tree().node(step)->label.face;
  }
};

TEST_F(Numbers, AWholePaneFollowsItsCodeWithoutStartingAgain) {
  Pane& pane = show(example_setup("queens", "4"), 3);
  const int run = pane.run_number();
  pane.why().ask(Move{0, 0});
  for (const Language language :
       {Language::pseudocode, Language::python, Language::pseudocode, Language::cpp}) {
    const int base = language == Language::pseudocode ? 1 : 0;
    pane.number_like_code(language);
    EXPECT_EQ(pane.search().narrator().sentence(),
              fmt::format("Row {0}, column {0} is on a diagonal with the queen in row {1}.",
                          base + 1, base));
    EXPECT_EQ(pane.commentary().caption().text,
              fmt::format("Row {0}, column {0} is safe: put a queen there.", base));
    EXPECT_EQ(pane.commentary().log(8)[1].subject, fmt::format("row {0}, col {0}", base));
    EXPECT_EQ(face_of(pane, 1), std::to_string(base));
    EXPECT_EQ(pane.run().totals().state().answer().base, base);
    EXPECT_THAT(exported(pane, ExportFormat::svg),
                testing::HasSubstr(fmt::format("row {}, col {}", base, base + 1)));
    EXPECT_EQ(pane.step(), 3);
    EXPECT_EQ(pane.run_number(), run);
  }
  pane.view.hidden = {Part::code};
  pane.number_like_code(Language::cpp);
  EXPECT_EQ(face_of(pane, 1), "1");
}

TEST_F(Numbers, ASudokuCountsFromZeroOnlyBesideCode) {
  Pane& pane = show(example_setup("sudoku", "four-ones"), 0);
  EXPECT_EQ(pane.search().state().move_name({1, 2}), "r1c2 = 2");
  pane.number_like_code(Language::java);
  EXPECT_EQ(pane.search().state().move_name({1, 2}), "r0c1 = 2");
  EXPECT_EQ(pane.setup().start()->state().move_name({1, 2}), "r1c2 = 2");
}

TEST_F(Numbers, EveryKindOfRunCountsFromOneButItsTableFromZero) {
  backtrack::Setup broken = example_setup("queens", "4");
  broken.mistake = &require_mistake(*broken.problem, "no-unchoose");
  for (const backtrack::Setup& setup :
       {example_setup("queens", "4"), example_setup("queens", "4", {{"as", "exact-cover"}}), broken,
        with_trace(example_setup("queens", "4"), "choose 1 1", 1)}) {
    Pane& pane = show(setup, 1);
    if (setup.is_altered()) pane.number_like_code(Language::python);  // It has no such listing.
    EXPECT_EQ(pane.search().state().move_name(pane.search().event().move), "row 1, col 1");
    const std::string table = exported(pane, ExportFormat::csv);
    EXPECT_THAT(table, testing::HasSubstr(",1,choose,,\"row 0, col 0\""));
    EXPECT_THAT(table, testing::Not(testing::HasSubstr("col 4")));
  }
  EXPECT_THAT(show(broken, no_limit).commentary().caption().text,
              testing::HasSubstr("row 2, col 3 is still"));
}

TEST_F(Numbers, PracticeCountsLikeTheBoard) {
  Practice& drive = begin("drive", example_setup("queens", "4"));
  drive.pick({0, -1});
  EXPECT_EQ(drive.prompt(), "Choose a value for row 1.");
  EXPECT_EQ(drive.offers().back().label, "row 1, col 4");

  const auto& quiz = dynamic_cast<Quiz&>(begin("predict", example_setup("queens", "4")));
  EXPECT_THAT(quiz.answer_in_words(), testing::StartsWith("Row 1, column 1"));
  workspace.focused().view.hidden.clear();
  workspace.focused().number_like_code(Language::python);
  settle();
  EXPECT_THAT(quiz.answer_in_words(), testing::StartsWith("Row 0, column 0"));
}

}  // namespace
}  // namespace backtrack
