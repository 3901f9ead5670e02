#include <gtest/gtest.h>

#include <cmath>

#include "core/analysis/measure_job.hpp"
#include "core/analysis/saving.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

/// A column for each node, by straight replay.
std::vector<Column> every_node(const Search& from) {
  std::vector<Column> nodes{{{0, 0}}};
  for (const auto search = from.clone(); search->advance(1) == 1;) {
    if (search->event().kind == EventKind::choose)
      nodes.push_back({{search->depth(), search->depth()}});
    nodes.back().has_solution |= search->event().kind == EventKind::solution;
  }
  return nodes;
}

Column merged(std::span<const Column> nodes) {
  Column all;
  for (const Column& node : nodes) {
    all.rows.include(node.rows);
    all.has_solution |= node.has_solution;
  }
  return all;
}

TEST(DepthProfile, ReplayGivesTheDepthsOfEveryPartExactly) {
  Random random(3);
  for (const auto& search :
       {start("queens", {"9"}, {{"find", "all"}}), start("queens", {"8"}), start("queens", {"1"}),
        start("sudoku", {"1.....1..1.....1"}, {{"find", "all"}}),
        start("tiles", {"8,6,7,2,5,4,3,0,1"})}) {
    const std::vector<Column> nodes = every_node(*search);
    Timeline timeline(*search, {.fixed_spacing = 50'000});
    timeline.wait();
    DepthProfile profile(timeline, Across::nodes);
    const int total = static_cast<int>(nodes.size());
    for (int round = 0; round < 20; ++round) {
      const int after = round == 0 ? 0 : random.below(total);
      const NodeRange range{after, round < 2 ? total : random.between(after + 1, total)};
      const int width = random.between(12, 300);
      do {
        profile.update(range, width, Deadline::after(std::chrono::microseconds(50)));
      } while (profile.unfinished());
      const auto count = std::ssize(profile.columns());
      ASSERT_EQ(count, std::min<Step>(width, range.size()));
      for (Step i = 0; i < count; ++i) {
        const Step first = after + range.size() * i / count;
        const Column expected =
            merged(std::span(nodes).subspan(first, after + range.size() * (i + 1) / count - first));
        const Column& column = profile.columns()[i];
        ASSERT_EQ(
            std::tuple(column.rows.shallowest, column.rows.deepest, column.has_solution),
            std::tuple(expected.rows.shallowest, expected.rows.deepest, expected.has_solution))
            << "from node " << first + 1;
      }
    }
  }
}

TEST(DepthProfile, DenseCheckpointsNeedNoReplay) {
  const auto search = start("queens", {"9"}, {{"find", "all"}});
  const std::vector<Column> nodes = every_node(*search);
  Timeline timeline(*search, {.fixed_spacing = 40});
  timeline.wait();
  DepthProfile profile(timeline, Across::nodes);
  profile.update({0, std::ssize(nodes)}, 50, Deadline::after({}));
  ASSERT_FALSE(profile.unfinished());
  for (std::size_t i = 0; i < 50; ++i) {
    const std::size_t first = nodes.size() * i / 50;
    const Column exact =
        merged(std::span(nodes).subspan(first, nodes.size() * (i + 1) / 50 - first));
    EXPECT_LE(profile.columns()[i].rows.shallowest, exact.rows.shallowest);
    EXPECT_GE(profile.columns()[i].rows.deepest, exact.rows.deepest);
    EXPECT_LE(profile.columns()[i].rows.deepest, 9);
  }
}

RunSummary measured(const std::string& queens, const NamedValues& options, Seconds patience) {
  MeasureJob job({{[&] { return start("queens", {queens}, options); }}},
                 {.patience = patience, .wants_shape = true});
  while (job.work(Deadline::after(std::chrono::milliseconds(1))) != Work::done) {
  }
  return job.summary(0);
}

TEST(MeasureJob, FinishesOrEstimatesOrSaysAtLeast) {
  const RunSummary small = measured("8", {{"find", "all"}}, Seconds(100));
  EXPECT_EQ(nodes_text(small), "2,057");
  EXPECT_EQ(small.depth(), 8);
  const RunSummary large = measured("16", {{"find", "all"}}, {});
  EXPECT_NEAR(large.estimate.value_or(0), 1'141'190'303, 3e8);
  EXPECT_TRUE(nodes_text(large).starts_with("an estimated "));
  EXPECT_TRUE(nodes_text(measured("40", {}, {})).starts_with("at least "));
}

TEST(MeasureJob, ItsTimeIsAMeasurement) {
  for (const char* size : {"4", "8", "10"}) {
    const double seconds =
        measured(size, {{"find", "all"}}, MeasurePlan::usual_patience).time.best.count();
    EXPECT_TRUE(std::isnormal(seconds) && seconds > 0) << size << " queens: " << seconds;
  }
}

RunSummary run_of(Step nodes, bool complete = true, double seconds = 0, Step rejected = 0) {
  RunSummary run{.complete = complete, .time = {Seconds(seconds), true}};
  run.counts.add(EventKind::choose, Reason::none, nodes - 1);
  run.counts.add(EventKind::reject, Reason::conflict, rejected);
  return run;
}

TEST(Saving, SaysNoMoreThanIsKnown) {
  const auto words = [](const RunSummary& run, const RunSummary& baseline) {
    const Saving saving = saving_of(run, baseline);
    return fmt::format("{}|{}|{}|{}", saving.ratio, saving.unit, saving.than, saving.cost);
  };
  EXPECT_EQ(words(run_of(173), run_of(49'559)), "286× fewer|nodes|than 49,559|");
  EXPECT_EQ(words(run_of(49'559), run_of(173)), "286× more|nodes|than 173|");
  EXPECT_EQ(words(run_of(97), run_of(100)), "3% fewer|nodes|than 100|");
  EXPECT_EQ(words(run_of(9), run_of(9)), "same|nodes||");
  EXPECT_EQ(words(run_of(10), run_of(10, true, 0, 20)),
            "3× fewer|tried|than 30, in the same nodes|");
  EXPECT_EQ(words(run_of(10, true, 2), run_of(50, true, 1)), "5× fewer|nodes|than 50|2× slower");
  EXPECT_EQ(words(run_of(10, true, 1), run_of(50, true, 2)), "5× fewer|nodes|than 50|");
  EXPECT_EQ(words(run_of(7, true, 5e-4), run_of(23, true, 5e-5)), "3.3× fewer|nodes|than 23|");
  RunSummary interrupted = run_of(10, true, 2);
  interrupted.time.is_repeatable = false;
  EXPECT_EQ(words(interrupted, run_of(50, true, 1)), "5× fewer|nodes|than 50|");
  EXPECT_EQ(words(run_of(50, true, 1), interrupted), "5× more|nodes|than 10|");
  EXPECT_EQ(words(run_of(100), run_of(2'990, false)), "at least 29× fewer|nodes||");
  EXPECT_EQ(words(run_of(100), run_of(50, false)), "|||");
  EXPECT_EQ(words(run_of(100, false), run_of(500)), "|||");
  RunSummary probed = run_of(50, false);
  probed.estimate = 1000;
  EXPECT_EQ(words(run_of(100), probed), "about 10× fewer|nodes|than an estimated 1,000|");
}

}  // namespace
}  // namespace backtrack
