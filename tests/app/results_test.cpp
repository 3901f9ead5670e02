#include <gmock/gmock.h>

#include "app/storage/files.hpp"
#include "app/storage/result_file.hpp"
#include "core/problems/catalog.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;

class Results : public WorkspaceTest {
 protected:
  void answer_at_random(Random& random) {
    Practice& practice = *workspace.practice();
    const std::vector<Offer> offers = practice.offers();
    if (!offers.empty() && random.below(3) > 0)
      return practice.answer(offers[random.below(static_cast<int>(offers.size()))]);
    const std::unique_ptr<Search> ahead = workspace.focused().search().clone();
    if (ahead->advance(1) > 0 && ahead->event().move.var >= 0) practice.pick(ahead->event().move);
  }
};

TEST_F(Results, ReplayingGivesTheScoreThatTheStudentSaw) {
  Random random(3);
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    workspace.reset({example_setup(problem.name, examples_of(problem).front().name)});
    settle();
    execute(workspace, "predict");
    for (int click = 0; click < 80 && !workspace.focused().at_horizon(); ++click) {
      answer_at_random(random);
      workspace.update({});
    }
    const Score seen = workspace.mode<Quiz>()->tally();
    const Score marked = std::get<Score>(read_result(write_result(workspace, "")).work);
    EXPECT_FALSE(seen.answered.empty());
    EXPECT_EQ(marked.answered, seen.answered);
    EXPECT_EQ(marked.right, seen.right);
  }
}

TEST_F(Results, VersionOneIsMarkedAndNoScoreCanBeTypedIn) {
  const std::string sample = read_file(SAMPLES "/result-v1.toml");
  write_file(to_text(folder / "a.toml"), sample);
  write_file(to_text(folder / "b.toml"), sample + "right = 3\n");
  const MarkSheet sheet = mark_results(to_text(folder));
  EXPECT_THAT(sheet.csv, HasSubstr("predict,false,2,3,31,"));
  EXPECT_THAT(sheet.csv, HasSubstr("line 9"));
  EXPECT_EQ(sheet.faults, 1);
}

TEST_F(Results, ADriveIsCountedAgain) {
  workspace.reset({example_setup("queens", "4")});
  settle();
  execute(workspace, "drive");
  for (const Move move : {Move{0, 1}, {1, 1}, {1, 3}, {2, 0}, {3, 2}})
    workspace.practice()->pick(move);
  write_file(to_text(folder / "a.toml"), write_result(workspace, "=1+1"));
  const std::string marks = mark_results(to_text(folder)).csv;
  EXPECT_THAT(marks, HasSubstr("drive,true,,,,5,6,9,"));
  EXPECT_THAT(marks, HasSubstr("\"'=1+1\""));
}

}  // namespace
}  // namespace backtrack
