#include "core/analysis/estimator.hpp"
#include "core/analysis/first_difference.hpp"
#include "core/analysis/ghosts.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

using testing::ElementsAre;
using testing::Pair;
using Verdict = GhostCounter::Verdict;

InstanceText four_items() { return {"5:10,4:40,6:30,3:50", {{"capacity", "10"}}}; }
InstanceText k4() { return {"0-1,0-2,0-3,1-2,1-3,2-3", {{"colors", "3"}}}; }

/// The sum over all paths of a probe's value times its chance, in units of 1 / `whole`.
Step expectation(Search& search, Probe& probe, Step whole) {
  std::vector<Move> children;
  search.walker()->list_children(children);
  if (children.empty()) {
    const auto paths = static_cast<Step>(probe.width(probe.forks.size()));
    EXPECT_EQ(whole % paths, 0);
    return static_cast<Step>(probe.estimate()) * (whole / paths);
  }
  Step sum = 0;
  for (const Move child : children) {
    const auto below = search.clone();
    below->walker()->descend(child);
    probe.forks.push_back({static_cast<int>(children.size()), 0, child});
    sum += expectation(*below, probe, whole);
    probe.forks.pop_back();
  }
  return sum;
}

TEST(Estimator, IsExactlyUnbiased) {
  const NamedValues all{{"find", "all"}};
  const std::array searches{
      start("queens", {"6"}, all),
      start("queens", {"6"}, {{"find", "all"}, {"propagate", "forced"}, {"values", "random"}}),
      start("sudoku", {"1..............."}, all),
      start("coloring", k4(), all),
      start("knapsack", four_items(), {{"bound", "none"}}),
      start("partition", {"1,2,3,4,5,5", {{"groups", "2"}}}, all),
      start("combination-sum", {"2,3,6,7", {{"target", "9"}}}),
      start("queens", {"5"}, {{"find", "all"}, {"as", "exact-cover"}})};
  constexpr Step whole = Step{1024} * 729 * 125 * 7;
  for (const auto& search : searches) {
    Probe probe;
    EXPECT_EQ(expectation(*search->clone(), probe, whole),
              solve(*search->clone()).counts.nodes() * whole);
    EXPECT_EQ(Estimator(*search, 1).caveat(), "");
  }
}

TEST(Estimator, LandsWithinTwoPerCent) {
  for (const auto& [size, nodes] : {std::pair("8", 2057.0), {"12", 856189.0}}) {
    Estimator estimator(*start("queens", {size}, {{"find", "all"}}), 1);
    estimator.run(200'000);
    EXPECT_NEAR(estimator.mean(), nodes, 0.02 * nodes);
    EXPECT_NEAR(estimator.mean(), nodes, 4 * estimator.standard_error());
  }
}

TEST(Estimator, SaysWhatItEstimatesWhereItsPremiseFails) {
  EXPECT_THAT(Estimator(*start("queens", {"8"}), 1).caveat(),
              testing::HasSubstr("as with all solutions"));
  EXPECT_THAT(Estimator(*start("knapsack", four_items()), 1).caveat(),
              testing::HasSubstr("best is still 0"));
  EXPECT_THAT(Estimator(*start("tiles", {"8,6,7,2,5,4,3,0,1"}), 1).caveat(),
              testing::HasSubstr("first iteration"));
}

struct Runs {
  Runs(std::string_view problem, const InstanceText& source, const NamedValues& leaner,
       const NamedValues& fuller)
      : lean(*start(problem, source, leaner)), full(*start(problem, source, fuller)) {
    lean.wait();
    full.wait();
    counter.advance(Deadline::never());
  }
  Outline final_outline(OutlineLimits limits) const {
    Cursor cursor(lean);
    cursor.seek(no_limit);
    TreeIndex own(lean);
    TreeIndex other(full);
    Outline outline = outline_of(own, cursor.search(), {}, limits);
    overlay(outline, cursor.search(), own, other, counter.verdict() == Verdict::pruning);
    return outline;
  }

  Timeline lean;
  Timeline full;
  GhostCounter counter{lean, full};
};

TEST(Ghosts, AddUpToTheDifferenceInTried) {
  EXPECT_THAT(Runs("knapsack", four_items(), {}, {{"bound", "none"}}).counter.saved(),
              ElementsAre(Pair("bound", 20)));
  EXPECT_THAT(Runs("coloring", k4(), {}, {{"symmetry", "off"}}).counter.saved(),
              ElementsAre(Pair("symmetry", 37)));
  const Runs sorted("combination-sum", {"2,3,6,7", {{"target", "7"}}}, {}, {{"order", "given"}});
  EXPECT_THAT(sorted.counter.saved(),
              ElementsAre(Pair("overshoot", sorted.full.progress().counts.tried() -
                                                sorted.lean.progress().counts.tried())));
}

TEST(Ghosts, ThoseDrawnAndThoseFoldedAwayAddUpToo) {
  for (const NamedValues& leaner :
       {NamedValues{{"find", "all"}, {"symmetry", "on"}},
        NamedValues{{"find", "all"}, {"propagate", "forward"}}, NamedValues{}}) {
    const Runs runs("queens", {"7"}, leaner, {{"find", "all"}});
    ASSERT_EQ(runs.counter.verdict(), Verdict::pruning);
    for (const OutlineLimits limits :
         {OutlineLimits{.leaves = 5, .children = 3}, OutlineLimits{.leaves = 60},
          OutlineLimits{.leaves = 9999}}) {
      Step ghosts = 0;
      for (const OutlineNode& node : runs.final_outline(limits).nodes)
        ghosts += node.form == NodeForm::ghost ? node.size.tried : node.ghosts;
      EXPECT_EQ(ghosts, runs.full.progress().counts.tried() - runs.lean.progress().counts.tried());
    }
  }
}

TEST(Ghosts, AnotherOrderIsNoPruningAndShowsWhereItDiverges) {
  const Runs runs("knapsack", four_items(), {}, {{"order", "given"}});
  EXPECT_EQ(runs.counter.verdict(), Verdict::reordering);
  EXPECT_TRUE(runs.final_outline({}).nodes.front().diverges);
}

TEST(FirstDifference, IsTheFirstStepWithAnotherEvent) {
  const auto difference = [](const NamedValues& one, const NamedValues& other) {
    DifferenceFinder finder(start("queens", {"4"}, one), start("queens", {"4"}, other));
    EXPECT_TRUE(finder.advance(Deadline::never()));
    return finder.difference();
  };
  EXPECT_EQ(difference({}, {{"propagate", "forward"}}), 5);
  EXPECT_EQ(difference({}, {{"find", "all"}}), 32);
  EXPECT_EQ(difference({}, {{"as", "exact-cover"}}), 2);
  EXPECT_EQ(difference({}, {{"symmetry", "on"}}), std::nullopt);
}

}  // namespace
}  // namespace backtrack
