// Baselines, the ladder, the gallery, and hiding the outcome.
#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "app/files/loading.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"
#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;

class Savings : public WorkspaceTest {
 protected:
  Pane& open(std::string_view problem, std::string_view example, const NamedValues& options = {}) {
    workspace.reset({example_setup(problem, example, options)});
    settle();
    return workspace.focused();
  }

  /// "No heuristics: 114"
  std::string baseline() {
    Pane& pane = workspace.focused();
    settle();
    do {
      pane.baseline.update(pane.run());
      workspace.update({});
    } while (pane.baseline.is_busy());
    const NamedRun* run = pane.baseline.run();
    return run ? run->name + ": " + nodes_text(run->summary) : "none";
  }

  static std::vector<ThumbnailCard> all_cards(Pane& pane) {
    const Step count = pane.run().gallery().begin(pane.search(), Deadline::never());
    return pane.run().gallery().cards(0, static_cast<int>(count));
  }
};

TEST_F(Savings, TheBaselineIsThePlainRunOrThePinnedOrTheOneBefore) {
  Pane& pane = open("sudoku", "very-hard");
  EXPECT_EQ(baseline(), "No heuristics: 49,559");
  execute(workspace, "option-2");
  EXPECT_EQ(baseline(), "No heuristics: 49,559");
  EXPECT_EQ(pane.baseline.before()->counts.nodes(), 173);
  execute(workspace, "option-1");
  EXPECT_EQ(baseline(), "Run before: 10,102");
  execute(workspace, "option-1");
  execute(workspace, "pin");
  execute(workspace, "option-2");
  EXPECT_EQ(baseline(), "Pinned run: 10,102");
  workspace.resume(read_workspace(write_workspace(workspace)));
  EXPECT_EQ(baseline(), "Pinned run: 10,102");
}

TEST_F(Savings, EachRungOfEachLadderIsTheRunThatItOpens) {
  for (const Problem& problem : problems()) {
    open(problem.name, examples_of(problem).front().name);
    execute(workspace, "ladder");
    const Ladder& ladder = *workspace.mode<Ladder>();
    while (ladder.is_busy()) workspace.update({});
    ASSERT_GE(ladder.rungs().size(), 2) << problem.name;
    for (std::size_t i = 0; i < ladder.rungs().size(); ++i) {
      const RunSummary& run = ladder.rungs()[i].summary;
      if (!run.complete) continue;
      EXPECT_EQ(run.counts, solve(*ladder.setup_for(i).start()).counts) << ladder.rungs()[i].name;
    }
    EXPECT_TRUE(ladder.rungs().back().summary.complete);
  }
}

void expect_each_solution_once(Pane& pane, const std::vector<ThumbnailCard>& cards) {
  std::multiset<Step> seen;
  for (const ThumbnailCard& card : cards) {
    for (const Thumbnail& thumbnail : {card.first, card.mirror.value_or(Thumbnail{})}) {
      if (thumbnail.ordinal == 0 || thumbnail.step > pane.step()) continue;
      seen.insert(thumbnail.ordinal);
      ASSERT_TRUE(pane.run().scout().seek_nth({EventKind::solution}, thumbnail.ordinal));
      EXPECT_EQ(pane.run().scout().step(), thumbnail.step);
      for (const Event& event : pane.run().scout().search().played())
        EXPECT_EQ(std::ranges::count(thumbnail.played, event.move, &Event::move), 1);
    }
  }
  EXPECT_EQ(std::ssize(seen), pane.search().counts().solutions());
  EXPECT_EQ(std::ranges::adjacent_find(seen), seen.end());
}

TEST_F(Savings, TheGalleryHasEachSolutionOnceAndBesideItsMirrorImage) {
  for (const std::string size : {"1", "5", "7", "8"}) {
    for (const NamedValues& options :
         {NamedValues{},
          NamedValues{{"values", "random"}, {"pick", "fewest"}, {"propagate", "forced"}},
          NamedValues{{"values", "middle-out"}}, NamedValues{{"symmetry", "on"}}}) {
      ASSERT_EQ(paste("format = 'backtrack-workspace'\nversion = 1\n[[pane]]\nproblem = "
                      "'queens'\ninput = '" +
                      size + "'"),
                "");
      Pane& pane = workspace.focused();
      Settings settings = pane.setup().settings;
      settings.set(options);
      settings.set("find", "all");
      pane.change_settings(settings);
      settle();
      for (const Step step : {pane.progress().steps * 2 / 3, no_limit}) {
        pane.playhead().go_to(step);
        expect_each_solution_once(pane, all_cards(pane));
      }
    }
  }
  Pane& pane = open("queens", "8", {{"find", "all"}});
  pane.playhead().go_to(no_limit);
  EXPECT_EQ(all_cards(pane).size(), 46);
}

TEST_F(Savings, AFinishedRunEndsOnItsAnswer) {
  Pane* pane = &open("knapsack", "twelve-items");
  pane->playhead().go_to(no_limit);
  EXPECT_EQ(pane->why().on_board().event().kind, EventKind::solution);
  EXPECT_EQ(pane->why().on_board().state().answer().best,
            pane->run().totals().state().answer().best);
  pane->playhead().move(-1);
  EXPECT_EQ(&pane->why().on_board(), &pane->search());

  pane = &open("queens", "6", {{"find", "all"}});
  pane->playhead().go_to(no_limit);
  EXPECT_EQ(pane->why().on_board().played().size(), 6);
  EXPECT_EQ(pane->commentary().caption().headline, "FINISHED: 4 SOLUTIONS");
  pane->set_option("find", "first");
  EXPECT_EQ(pane->commentary().caption().headline, "STOPPED AT THE FIRST SOLUTION");
}

TEST_F(Savings, AQuestionOrAPredictionHidesTheOutcome) {
  EXPECT_FALSE(workspace.hides_outcome());
  execute(workspace, "predict");
  EXPECT_TRUE(workspace.hides_outcome());
  workspace.begin_lesson(read_lesson(require_lesson("forced-moves").text));
  workspace.lecture()->show(2);
  while (!workspace.lecture()->is_revealed()) {
    EXPECT_TRUE(workspace.hides_outcome());
    execute(workspace, "next");
  }
  EXPECT_FALSE(workspace.hides_outcome());
}

TEST_F(Savings, EndingAComparisonClosesItsCopy) {
  const std::string before = write_workspace(workspace);
  execute(workspace, "compare");
  execute(workspace, "next-pane");
  execute(workspace, "compare");
  EXPECT_EQ(write_workspace(workspace), before);
}

TEST_F(Savings, GhostsAddUpWhenConflictsAreNotTried) {
  open("queens", "6", {{"find", "all"}});
  execute(workspace, "compare");
  while (workspace.panes.is_busy()) workspace.update({});
  EXPECT_THAT(workspace.panes.comparison()->finding(),
              HasSubstr("368 by look-ahead and 396 by wipeout: 895 − 131 = 764"));
}

TEST_F(Savings, AnotherExampleKeepsTheUsersOptionsButNotTheOldInstances) {
  Pane pane(example_setup("queens", "15-all", {{"propagate", "forward"}}));
  pane.choose(example_setup("queens", "4"));
  EXPECT_TRUE(pane.setup().settings.is("find", "all"));
  EXPECT_TRUE(pane.setup().settings.is("propagate", "forward"));
  pane.choose(example_setup("tiles", "korf-12"));
  pane.choose(example_setup("tiles", "easy"));
  EXPECT_TRUE(pane.setup().settings.is("goal", "blank-last"));
}

TEST_F(Savings, TheGrowthChartReachesTheInstance) {
  ASSERT_EQ(paste("format = 'backtrack-workspace'\nversion = 1\n[[pane]]\nproblem = "
                  "'queens'\ninput = '14'"),
            "");
  execute(workspace, "charts");
  Growth& growth = *workspace.mode<Growth>();
  for (growth.curves(); growth.is_busy(); growth.curves()) workspace.update({});
  EXPECT_EQ(growth.curves().front().nodes.back(), std::pair(14, 1900.0));
}

TEST_F(Savings, AFoldsAreaFollowsItsNodesAndAToyIsNeverFolded) {
  const Typefaces fonts;
  const Theme theme = Theme::of(ThemeKind::light);
  const Scene scene(theme, fonts);
  const auto outline_in = [&](Pane& pane, Rect area) {
    pane.playhead().go_to(no_limit);
    pane.run().tree().begin(Deadline::never());
    return outline_of(pane.run().tree(), pane.search(), {}, limits_for(area, pane.search(), {}));
  };
  EXPECT_EQ(
      std::ranges::count(outline_in(open("queens", "4", {{"find", "all"}}), {0, 0, 200, 170}).nodes,
                         NodeForm::node, &OutlineNode::form),
      17);

  Pane& pane = open("sudoku", "very-hard", {{"pick", "first"}, {"propagate", "none"}});
  const Rect area{0, 0, 600, 500};
  const Outline outline = outline_in(pane, area);
  const TreeInput input{outline, pane.search(), {}, area};
  const TreePlan plan(scene, input);
  std::vector<float> area_per_node;
  for (const OutlineNode& node : plan.outline.nodes) {
    if (is_fold(node) && node.size.nodes > 1000) {
      area_per_node.push_back(plan.fold_of(node).x * plan.fold_of(node).y / real(node.size.nodes));
      EXPECT_THAT(TreePlan::size_text(node, TreeDetail::dots), testing::EndsWith(" nodes"));
    }
  }
  ASSERT_GE(area_per_node.size(), 2);
  EXPECT_THAT(area_per_node,
              testing::Each(testing::FloatNear(area_per_node[0], area_per_node[0] / 100)));
}

TEST_F(Savings, WorkspaceVersionThreeAndLessonVersionTwoOpenWhole) {
  const std::string text = read_file(SAMPLES "/workspace-v3.toml");
  ASSERT_EQ(paste(text), "");
  settle();
  EXPECT_EQ(workspace.focused().progress().counts.tried(), 131);
  EXPECT_EQ(without_additions(write_workspace(workspace)), without_additions(text));

  const Arrangement newer = workspace.panes.arrangement();
  ASSERT_EQ(paste(read_file(SAMPLES "/lesson-v1.toml")), "");
  workspace.restore(newer);
  execute(workspace, "add-slide");
  EXPECT_THAT(workspace.lecture()->lesson().text, HasSubstr("version = 4"));

  ASSERT_EQ(paste(read_file(SAMPLES "/lesson-v2.toml")), "");
  for (const std::size_t rungs : {1, 2, 3, 4}) {
    EXPECT_EQ(workspace.mode<Ladder>()->shown(), rungs);
    execute(workspace, "next");
  }
}

}  // namespace
}  // namespace backtrack
