// Counts that course material quotes. If one of them changes, the search itself has changed.
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::pair<Step, Step> nodes_and_tried(const RunSummary& result) {
  return {result.counts.nodes(), result.counts.tried()};
}

TEST(Queens, FourQueensBeginAsInTheTextbook) {
  std::vector<std::pair<EventKind, Move>> events;
  for (const Snapshot& step : record(*start("queens", {"4"}), 10))
    events.emplace_back(step.event.kind, step.event.move);
  using enum EventKind;
  const decltype(events) expected{{start, {}},        {choose, {0, 0}}, {reject, {1, 0}},
                                  {reject, {1, 1}},   {choose, {1, 2}}, {reject, {2, 0}},
                                  {reject, {2, 1}},   {reject, {2, 2}}, {reject, {2, 3}},
                                  {unchoose, {1, 2}}, {choose, {1, 3}}};
  EXPECT_EQ(events, expected);
}

TEST(Queens, FirstSolution) {
  const RunSummary four = solved("queens", {"4"});
  EXPECT_THAT(nodes_and_tried(four), Pair(9, 27));
  EXPECT_THAT(numbers_of(four.answer), ElementsAre(1, 3, 0, 2));
  EXPECT_EQ(solved("queens", {"8"}).counts.nodes(), 114);
}

TEST(Queens, AllSolutions) {
  const RunSummary four = solved("queens", {"4"}, {{"find", "all"}});
  EXPECT_THAT(four.levels, ElementsAre(1, 4, 6, 4, 2));
  EXPECT_EQ(four.counts.rejected(), 44);
  std::vector<Step> nodes;
  for (int n = 5; n <= 12; ++n)
    nodes.push_back(solved("queens", {std::to_string(n)}, {{"find", "all"}}).counts.nodes());
  EXPECT_THAT(nodes, ElementsAre(54, 153, 552, 2057, 8394, 35539, 166926, 856189));
  EXPECT_EQ(solved("queens", {"8"}, {{"find", "all"}}).counts.solutions(), 92);
}

TEST(Queens, TheLargestBoardIsSolvedCorrectly) {
  const auto columns =
      numbers_of(solved("queens", {"64"},
                        {{"pick", "fewest"}, {"propagate", "forced"}, {"values", "middle-out"}})
                     .answer);
  for (int row = 0; row < 64; ++row) {
    for (int above = 0; above < row; ++above) {
      ASSERT_THAT(std::abs(columns[row] - columns[above]),
                  testing::Not(testing::AnyOf(0, row - above)));
    }
  }
}

TEST(Sudoku, FourByFour) {
  const InstanceText four_ones{"1.....1..1.....1"};
  for (const char* pick : {"first", "fewest"}) {
    EXPECT_EQ(solved("sudoku", four_ones, {{"pick", pick}, {"propagate", "none"}}).counts.guesses(),
              12);
  }
  const Counts naked = solved("sudoku", four_ones, {{"propagate", "naked"}}).counts;
  EXPECT_EQ(naked.guesses(), 4);
  EXPECT_EQ(naked.forced(), 8);
  EXPECT_EQ(solved("sudoku", {std::string(16, '.')}, {{"find", "all"}}).counts.solutions(), 288);
}

TEST(Sudoku, VeryHard) {
  const InstanceText puzzle{
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."};
  EXPECT_EQ(solved("sudoku", puzzle, {{"pick", "first"}, {"propagate", "none"}}).counts.nodes(),
            49559);
  EXPECT_EQ(solved("sudoku", puzzle, {{"propagate", "none"}}).counts.nodes(), 10102);
  EXPECT_EQ(solved("sudoku", puzzle, {{"propagate", "naked"}}).counts.nodes(), 1851);
}

TEST(Knapsack, FourItems) {
  const InstanceText sack{"5:10,4:40,6:30,3:50", {{"capacity", "10"}}};
  EXPECT_THAT(nodes_and_tried(solved("knapsack", sack, {{"bound", "none"}})), Pair(24, 29));
  const RunSummary bounded = solved("knapsack", sack);
  EXPECT_THAT(nodes_and_tried(bounded), Pair(7, 9));
  EXPECT_EQ(bounded.answer.best, "90");
  EXPECT_THAT(numbers_of(bounded.answer), ElementsAre(1, 3));
}

TEST(Knapsack, DecimalsAndZerosAreExact) {
  EXPECT_EQ(
      solved("knapsack", {"2:10,2:5,2:2,2:2,1.5:1.4,1.4:1.1", {{"capacity", "7"}}}).answer.best,
      "17.5");
  EXPECT_EQ(solved("knapsack", {"0:1,0:3,3:1,1:2,4:3,3:0,1:2,4:1,4:2,4:3", {{"capacity", "10"}}})
                .answer.best,
            "14");
  EXPECT_EQ(solved("knapsack", {"0.1:0.1,0.2:0.2", {{"capacity", "0.3"}}}).answer.best, "0.3");
}

TEST(Knapsack, ADeepSearchDoesNotOverflowTheStack) {
  std::string items;
  for (int i = 0; i < 20'000; ++i) items += "1:1,";
  const RunSummary result =
      solved("knapsack", {items, {{"capacity", "20000"}}}, {{"bound", "remaining"}});
  EXPECT_EQ(result.max_depth(), 20'000);
  EXPECT_EQ(result.answer.best, "20000");
}

TEST(Coloring, K4WithThreeColours) {
  const InstanceText k4{"0-1,0-2,0-3,1-2,1-3,2-3", {{"colors", "3"}}};
  const RunSummary plain = solved("coloring", k4, {{"pick", "first"}, {"symmetry", "off"}});
  EXPECT_EQ(plain.status, Status::unsolvable);
  EXPECT_THAT(nodes_and_tried(plain), Pair(16, 49));
  EXPECT_THAT(nodes_and_tried(solved("coloring", k4, {{"pick", "first"}})), Pair(4, 12));
}

TEST(Coloring, DeepensToTheFewestColours) {
  const RunSummary cycle = solved("coloring", {"0-1-2-3-4-0"});
  EXPECT_EQ(cycle.answer.best, "3");
  EXPECT_EQ(cycle.counts.of(EventKind::deepen), 1);
}

TEST(Partition, SymmetryAndOrder) {
  const InstanceText unsolvable{"4,4,4,3,3", {{"groups", "3"}}};
  EXPECT_THAT(nodes_and_tried(solved("partition", unsolvable, {{"symmetry", "off"}})),
              Pair(16, 49));
  EXPECT_THAT(nodes_and_tried(solved("partition", unsolvable)), Pair(4, 12));
  const InstanceText ten{"2,2,3,3,4,5,5,6,9,9", {{"groups", "4"}}};
  EXPECT_EQ(solved("partition", ten, {{"symmetry", "off"}, {"order", "given"}}).counts.nodes(),
            5436);
  EXPECT_EQ(solved("partition", ten, {{"symmetry", "off"}}).counts.nodes(), 46);
  const RunSummary indivisible = solved("partition", {"3,4", {{"groups", "2"}}});
  EXPECT_EQ(indivisible.counts.steps(), 0);
  EXPECT_THAT(indivisible.message, testing::HasSubstr("does not divide"));
}

TEST(CombinationSum, TheSortedBreak) {
  for (const auto& [order, rejected] : {std::pair("given", 51), {"ascending", 16}}) {
    const Counts counts =
        solved("combination-sum", {"9,12,2,11,7,3,13,8", {{"target", "10"}}}, {{"order", order}})
            .counts;
    EXPECT_EQ(counts.solutions(), 4);
    EXPECT_EQ(counts.nodes(), 20);
    EXPECT_EQ(counts.rejected(), rejected);
  }
}

TEST(Tiles, TriedEqualsKorfsTable) {
  const InstanceText twelve{"12 14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15"};
  const RunSummary manhattan = solved("tiles", twelve);
  EXPECT_EQ(manhattan.answer.best, "45");
  EXPECT_EQ(manhattan.counts.tried(), 546344);
  const RunSummary stronger = solved("tiles", twelve, {{"heuristic", "linear-conflict"}});
  EXPECT_EQ(stronger.answer.best, "45");
  EXPECT_LT(stronger.counts.tried(), manhattan.counts.tried());
}

TEST(Tiles, ParityIsCheckedFirstAndNamesTheOtherGoal) {
  const RunSummary never = solved("tiles", {"8,1,2,0,4,3,7,6,5"});
  EXPECT_EQ(never.status, Status::unsolvable);
  EXPECT_EQ(never.counts.steps(), 0);
  EXPECT_THAT(never.message, testing::Not(testing::HasSubstr("other goal")));
  EXPECT_THAT(solved("tiles", {"1,0,2,3,4,5,6,7,8,9,10,11,12,13,14,15"}).message,
              testing::HasSubstr("blank-first"));
}

}  // namespace
}  // namespace backtrack
