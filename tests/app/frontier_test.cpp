// A search with a frontier, in the rest of the program.
#include <gmock/gmock.h>

#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "core/search/frontier/frontier_search.hpp"
#include "tests/app/support.hpp"
#include "visualizers/board/draft.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;

class Frontiers : public WorkspaceTest {
 protected:
  const FrontierSearch& shown() { return *frontier_of(workspace.focused().search()); }
  Outline outline(OutlineLimits limits) {
    return outline_of(workspace.focused().run().tree(), shown(), {}, limits);
  }
};

TEST_F(Frontiers, AnOutlineOfAnySizeAccountsForEveryNodeAndShowsTheCurrentOne) {
  for (const std::string search : {"best", "breadth"}) {
    workspace.reset({example_setup("tsp", "capitals", {{"search", search}, {"symmetry", "on"}})});
    settle();
    for (Step step = 0; step < workspace.focused().progress().steps; step += 1 + step / 5) {
      workspace.panes.go_to(step);
      for (const int leaves : {0, 12, 200}) {
        const Outline tree = outline({.leaves = leaves});
        Step tried = 0;
        Step waiting = 0;
        for (const OutlineNode& node : tree.nodes) {
          tried += node.form == NodeForm::node ? 1 : node.size.tried;
          waiting += node.waiting;
        }
        ASSERT_EQ(tried, shown().counts().tried()) << step;
        ASSERT_EQ(waiting, shown().waiting());
        ASSERT_EQ(tree.nodes[tree.current].number, shown().node());
      }
    }
  }
}

TEST_F(Frontiers, ANewBestMarksTheNodesThatItBeats) {
  workspace.reset({example_setup("tsp", "one-way")});
  workspace.focused().playhead().go_to(Place{{EventKind::solution}, 1});
  std::vector<std::string> waiting;
  for (const OutlineNode& node : outline({}).nodes) {
    if (node.waiting > 0)
      waiting.push_back(node.label.edge + " " + node.label.face + " " + node.label.note);
  }
  EXPECT_THAT(waiting, testing::UnorderedElementsAre("to B 31 ", "to D 30 ", "to E 42 ≥ best 37",
                                                     "to D 27 ", "to E 39 ≥ best 37"));
}

TEST_F(Frontiers, PredictAsksForTheNextNodeAndTheFateOfEachChild) {
  using enum EventKind;
  auto& quiz = dynamic_cast<Quiz&>(begin("predict", example_setup("knapsack", "best-first")));
  settle();
  // The bounds are those of Levitin's figure 12.8. A child that is rejected or complete has none.
  using Child = std::pair<EventKind, std::string>;
  const auto children = [&](std::initializer_list<Child> all) {
    for (const auto& [fate, bound] : all) {
      quiz.say(fate);
      ASSERT_EQ(quiz.wants_number(), !bound.empty());
      if (!bound.empty()) type_number(quiz, bound);
    }
  };
  const auto turn = [&](int node, std::initializer_list<Child> all) {
    EXPECT_EQ(quiz.prompt(), "Which node leaves the frontier next?");
    quiz.pick({-1, node});
    children(all);
  };
  EXPECT_EQ(quiz.prompt(), "Node 0 leaves the frontier. What becomes of it?");
  children({{expand, ""}, {open, "76"}, {open, "60"}});
  turn(2, {});
  EXPECT_THAT(quiz.feedback().text,
              testing::StartsWith("Node 2 has the bound 60. Node 1 has the highest bound"));
  children({{reject, ""}, {open, "70"}});
  turn(4, {{open, "69"}, {open, "64"}});
  turn(5, {{reject, ""}, {solution, ""}});
  quiz.say(cut);
  quiz.say(cut);
  EXPECT_THAT(quiz.score(), testing::StartsWith("18 of 19 right"));
  EXPECT_THAT(quiz.prompt(), HasSubstr("is over"));
}

TEST_F(Frontiers, GoingBackToAWrongFateShowsWhatWasAnswered) {
  Practice& quiz = begin("predict", example_setup("knapsack", "best-first"));
  const Step asked = workspace.focused().step();
  quiz.say(EventKind::cut);
  workspace.panes.go_to(asked);
  workspace.update({});
  EXPECT_EQ(quiz.feedback().headline, "ANSWERED: WRONG");
}

TEST_F(Frontiers, ADriveInAnyOrderFindsTheOptimumAndSurvivesSaving) {
  Random random(1);
  for (int round = 0; round < 10; ++round) {
    auto& drive = dynamic_cast<Drive&>(begin("drive", example_setup("assignment", "four-jobs")));
    drive.pick({-1, 7});
    EXPECT_THAT(drive.feedback().text, HasSubstr("not on the frontier"));
    while (drive.rivals() == nullptr) {
      const std::vector<Offer> offers = drive.offers();
      const Step before = shown().step();
      drive.answer(offers[random.below(static_cast<int>(offers.size()))]);
      drive.undo();
      ASSERT_EQ(shown().step(), before);
      ASSERT_TRUE(drive.redo());
    }
    const Counts counts = drive.counts();
    EXPECT_GE(counts.nodes(), 10);
    ASSERT_EQ(paste(write_workspace(workspace)), "");
    EXPECT_EQ(shown().counts(), counts);
    EXPECT_EQ(shown().state().answer().best, "13");
  }
}

TEST_F(Frontiers, AnOptionThatTheInstanceCannotHaveIsLeftOutAndSaysWhy) {
  workspace.reset({example_setup("tsp", "five-cities")});
  backtrack::Setup other = example_setup("tsp", "one-way");
  other.settings = workspace.focused().setup().settings;
  workspace.focused().load(other);
  workspace.focused().set_option("symmetry", "on");
  settle();
  EXPECT_THAT(workspace.notice->text, HasSubstr("needs a symmetric matrix"));
  EXPECT_EQ(workspace.focused().run().totals().counts().tried(), 17);
  EXPECT_EQ(Ladder(workspace.focused().setup()).rungs().size(), 3);
  EXPECT_EQ(Strategies(workspace.focused().setup(), test_scheduler()).rows().size(), 6);
  std::string saved = write_workspace(workspace);
  EXPECT_THAT(paste(saved.replace(saved.find("row-minima"), 10, "two-edges")),
              HasSubstr("needs a symmetric matrix"));
}

TEST_F(Frontiers, EachOrderOfSearchIsSaved) {
  EXPECT_THAT(write_workspace(workspace), HasSubstr("record = 'leaves', search = 'depth'"));
  workspace.panes.set_focus(2);
  execute(workspace, "traversals");
  ASSERT_EQ(paste(write_workspace(workspace)), "");
  settle();
  std::vector<Step> tried;
  for (const std::size_t pane : workspace.panes.visible())
    tried.push_back(workspace.panes[pane].run().totals().counts().tried());
  EXPECT_THAT(tried, testing::ElementsAre(9, 9, 29));
}

TEST_F(Frontiers, CitiesCanBeAddedDraggedAndRemoved) {
  const auto draft =
      draft_of(*read_first(require_problem("tsp"), {"x,y\n0,0\n100,0\n0,100"}).instance);
  draft->click({-1, {0.5F, 0.5F}});
  draft->drag({1, {0.87F, 0.13F}});
  draft->click({2, {}, true});
  EXPECT_EQ(draft->text(), "name,x,y\nA,0,0\nB,100,100\nD,50,50\n");
}

TEST_F(Frontiers, TypingKeepsASymmetricMatrixSymmetric) {
  const auto draft = draft_of(*read_first(require_problem("tsp"), {"0,1/1,0"}).instance);
  draft->click({-1, {}});
  for (const char32_t key : std::u32string(U"4x2")) draft->type(key);
  draft->arrow(1, 0);
  draft->erase();
  EXPECT_EQ(draft->text(), "inf,42,inf/42,inf,1/inf,1,inf");
}

}  // namespace
}  // namespace backtrack
