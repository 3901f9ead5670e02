// Branch and bound with a frontier: the textbooks' figures, the cap, and the readers of costs.
#include <gmock/gmock.h>

#include "core/analysis/measure_job.hpp"
#include "core/analysis/saving.hpp"
#include "core/problems/tsp/tsp.hpp"
#include "core/search/frontier/frontier_search.hpp"
#include "tests/core/reading.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

constexpr const char* four_jobs = "9,2,7,8/6,4,3,7/5,8,1,8/7,6,9,4";
constexpr const char* five_cities = "0,3,1,5,8/3,0,6,7,9/1,6,0,4,2/5,7,4,0,3/8,9,2,3,0";
constexpr const char* one_way_cities = "0,14,4,10,20/14,0,7,8,7/4,5,0,7,16/11,7,9,0,2/18,7,17,4,0";

/// Of every node, in the order made.
std::string bounds_of(std::string_view problem, const InstanceText& source,
                      const NamedValues& options = {}) {
  const auto search = start(problem, source, options);
  search->advance(no_limit);
  const FrontierSearch& frontier = *frontier_of(*search);
  std::string bounds;
  for (int number = 0; number < search->counts().tried(); ++number)
    bounds += (frontier.subtrees()[number].nodes == 0 ? "x" : frontier.bound_text(number)) + " ";
  return bounds + "best " + search->state().answer().best.value_or("none");
}

TEST(Frontier, TheTextbooksFiguresToTheNode) {
  EXPECT_EQ(bounds_of("knapsack", {"4:40,7:42,5:25,3:12", {{"capacity", "10"}}},
                      {{"search", "best"}, {"bound", "next-ratio"}}),
            "100 76 60 x 70 69 64 x 65 best 65");
  EXPECT_EQ(bounds_of("assignment", {four_jobs}), "10 17 10 20 18 13 14 17 13 25 best 13");
  EXPECT_EQ(bounds_of("tsp", {five_cities}, {{"bound", "two-edges"}, {"symmetry", "on"}}),
            "14 14 x 16 19 16 16 19 24 19 24 16 best 16");
  const RunSummary tour = solved("tsp", {one_way_cities});
  EXPECT_EQ(tour.counts.tried(), 17);
  EXPECT_THAT(numbers_of(tour.answer), testing::ElementsAre(0, 3, 4, 1, 2));
}

TEST(Frontier, DepthBreadthAndBest) {
  const auto tried = [](const InstanceText& sack, const std::string& record) {
    std::vector<Step> counts;
    for (const std::string search : {"depth", "breadth", "best"}) {
      const RunSummary result = solved("knapsack", sack, {{"search", search}, {"record", record}});
      EXPECT_EQ(result.answer.best, "90");
      counts.push_back(result.counts.tried());
    }
    return counts;
  };
  EXPECT_THAT(tried({"2:40,5:30,10:50,5:10", {{"capacity", "16"}}}, "every"),
              testing::ElementsAre(13, 17, 11));
  EXPECT_THAT(tried({"5:10,4:40,6:30,3:50", {{"capacity", "10"}}}, "leaves"),
              testing::ElementsAre(9, 29, 9));
}

TEST(Frontier, TheHeadOfTheQueueIsNextAndTheGapOnlyCloses) {
  Random random(4);
  const auto search = start("tsp", require_problem("tsp").generate(random));
  const FrontierSearch& frontier = *frontier_of(*search);
  Bound outlook = frontier.outlook();
  for (Queue queue = frontier.queue(); search->advance(1) == 1; queue = frontier.queue()) {
    ASSERT_TRUE(!frontier.has_taken() || queue.first.front() == frontier.node());
    ASSERT_LE(frontier.outlook(), outlook);
    outlook = frontier.outlook();
    ASSERT_EQ(frontier.subtrees()[0].waiting, frontier.waiting());
  }
  EXPECT_EQ(outlook, frontier.best());
}

TEST(Frontier, SubtreeSizesThatFollowTheStepsEqualNewOnes) {
  Random random(2);
  const auto search = start("assignment", require_problem("assignment").generate(random),
                            {{"bound", "none"}, {"search", "breadth"}});
  std::vector<std::shared_ptr<const Checkpoint>> steps{search->save()};
  while (search->advance(1) == 1) steps.push_back(search->save());
  ASSERT_GT(search->counts().tried(), 40);
  for (int at = 0, round = 0; round < 2000; ++round) {
    at = std::clamp(at + random.between(-1, 2) - round / 1000, 0,
                    static_cast<int>(steps.size()) - 1);
    search->restore(*steps[at]);
    const auto fresh = search->clone();
    ASSERT_TRUE(
        std::ranges::equal(frontier_of(*search)->subtrees(), frontier_of(*fresh)->subtrees()))
        << at;
  }
}

TEST(Frontier, PastItsCapItStopsWithTheBestAndTheGap) {
  const auto capped = [](FrontierCap cap) {
    return solve(*frontier_of(*start("tsp", {one_way_cities}))->anew({.cap = cap}));
  };
  const RunSummary wide = capped({.waiting = 4});
  EXPECT_EQ(wide.status, Status::stopped);
  EXPECT_THAT(wide.message, testing::HasSubstr("The frontier passed its cap of 4 nodes. No tour "
                                               "has been found yet, and none can beat 22."));
  const RunSummary large = capped({.tried = 11});
  EXPECT_EQ(large.answer.best, "31");
  EXPECT_THAT(large.message, testing::HasSubstr("The best tour so far is 31, and none can beat 30: "
                                                "a gap of 1. This is what best first costs"));
}

TEST(Frontier, ARunThatPassedItsCapSavesNothing) {
  const auto summary = [](FrontierCap cap) {
    const auto capped = [=] {
      return frontier_of(*start("tsp", {one_way_cities}))->anew({.cap = cap});
    };
    MeasureJob job({{capped}}, {.patience = MeasurePlan::usual_patience, .wants_shape = true});
    job.work(Deadline::never());
    return job.summary(0);
  };
  EXPECT_EQ(nodes_text(summary({})), "17");
  EXPECT_EQ(nodes_text(summary({.waiting = 4})), "at least 8");
  EXPECT_EQ(saving_of(summary({.waiting = 4}), summary({})).way, Saving::Way::unknown);
}

TEST(Frontier, WhatNeedsSymmetryIsRefusedWithoutIt) {
  for (const NamedValues& options :
       {NamedValues{{"bound", "two-edges"}}, NamedValues{{"symmetry", "on"}}}) {
    EXPECT_THAT(
        [&] { start("tsp", {one_way_cities}, options); },
        testing::ThrowsMessage<InputError>(testing::HasSubstr("from A to D is 10 and back is 11")));
  }
}

TEST(Costs, EveryFormOfAMatrix) {
  expect_all(
      "assignment", "1,2.5,inf/4,5,6/7,8,9",
      {"1,2.5,-/4,5,6/7,8,9", "1 2.5 inf\n4 5 6\n7 8 9\n",
       "cost = [[1, 2.5, float('inf')], [4, 5, 6], [7, 8, 9]]", "3\n1 2.5 - 4 5\n6 7 8 9",
       "1;2,5;∞\n4;5;6\n7;8;9", "[1 2.5 Inf; 4 5 6; 7 8 9]",
       "C = \\begin{bmatrix}\n1 & 2.5 & \\infty \\\\\n4 & 5 & 6 \\\\ 7 & 8 & 9\n\\end{bmatrix}",
       "int c[3][3] = {{1, 2.5, INT_MAX}, {4, 5, 6}, {7, 8, 9}};"});
  expect_all(
      "assignment", "name,wash,cook\nAnn,1,2\nBo,3,4",
      {",wash,cook\nAnn,1,2\nBo,3,4",
       "| | wash | cook |\n|---|---|---|\n| Ann | 1 | 2 |\n| Bo | 3 | 4 |",
       "     wash cook\nAnn 1 2\nBo 3 4",
       R"(\begin{tabular}{l|cc} & wash & cook \\ \hline Ann & $1$ & 2 \\ Bo & 3 & 4 \\ \end{tabular})"});
  expect_all(
      "tsp", "0,3,1/3,0,inf/1,inf,0",
      {"-,3,1/3,-,-/1,-,-", "inf 3 1\n3 inf inf\n1 inf inf", "0\n3 0\n1 - 0", "0,3,1\n,0,-\n,,0"});
}

TEST(Costs, AMarkOnTheDiagonalIsNoName) {
  for (const std::string mark : {"M", "X", "x", "*", "oo", "none"}) {
    expect_all("tsp", "0,3,1,inf/3,0,6,7/1,6,0,4/inf,7,4,0",
               {fmt::format("{0} 3 1 {0}\n3 {0} 6 7\n1 6 {0} 4\n{0} 7 4 {0}", mark)});
    expect_all("tsp", "name,A,B,C\nA,0,3,5\nB,3,0,inf\nC,5,inf,0",
               {fmt::format(",A,B,C\nA,{0},3,5\nB,3,{0},{0}\nC,5,{0},{0}", mark)});
  }
  EXPECT_THAT(reread("assignment", {"M,3,1\n3,4,6\n1,6,5"}),
              testing::HasSubstr("'M' is no number"));
}

TEST(Costs, RoadsAndPlacesAsASpreadsheetHasThem) {
  expect_all("tsp", "name,A,B,C\nA,0,3,5\nB,3,0,4\nC,5,4,0",
             {"A B 3\nB C 4\nC A 5", "km,note,from,to\n3,fast,A,B\n4,slow,B,C\n5,toll,C,A",
              "from,to,km\nA,B,3\nB,C,4\nC,A,5\nTotal,,12"});
  expect_all("tsp", "name,x,y\nA,0,0\nB,3,0\nC,3,4\n",
             {"name,x,y\nA,0,0\nB,3,0\nC,3,4\nTotal,6,4", "y;name;x\n0;A;0\n0;B;3\n4;C;3"});
}

TEST(Costs, CitiesCalledXAndYAreNotCoordinates) {
  expect_all("tsp", "name,W,X,Y\nW,0,5,7\nX,5,0,9\nY,7,9,0",
             {",W,X,Y\nW,0,5,7\nX,5,0,9\nY,7,9,0", "W X Y\n0 5 7\n5 0 9\n7 9 0"});
  expect_all("tsp", "name,x,y\nA,0,5\nB,5,0\n", {"name,x,y\nA,0,5\nB,5,0"});
}

/// The length between the first two cities.
std::string first_length(const std::string& text) {
  const auto cities =
      shared_data<tsp::Cities>(*read_first(require_problem("tsp"), {text}).instance);
  return cities->lengths.text(cities->lengths.at(0, 1));
}

TEST(Costs, TsplibRoundsByItsOwnRules) {
  const auto between = [](std::string_view type, std::string_view one, std::string_view other) {
    return first_length(fmt::format(
        "NAME : two\nDIMENSION: 2\nEDGE_WEIGHT_TYPE : {}\nNODE_COORD_SECTION\n1 {}\n2 {}\nEOF\n",
        type, one, other));
  };
  EXPECT_EQ(between("EUC_2D", "0 0", "1 1"), "1");
  EXPECT_EQ(between("EUC_2D", "0 0", "1.5 2"), "3");
  EXPECT_EQ(between("CEIL_2D", "0 0", "1 1"), "2");
  EXPECT_EQ(between("ATT", "0 0", "6 8"), "4");  // The root of 10 is rounded up.
  EXPECT_EQ(between("ATT", "0 0", "9 3"), "3");
  EXPECT_EQ(between("GEO", "0 0", "0 1.30"), "167");  // Thirty minutes are half a degree.
  EXPECT_EQ(between("GEO", "-0.30 0", "0.30 0"), "112");
  EXPECT_EQ(first_length("x,y\n0,0\n1,1"), "1.41");
  EXPECT_EQ(first_length("name,lat,lon\npole,90,0\nequator,0,0"), "10008");
}

TEST(Costs, EveryExplicitLayoutOfTsplib) {
  const std::string upper = "1 2 3\n4 5 6";
  const std::string lower = "1 2 4 3 5 6";
  const std::string upper_with_diagonal = "0 1 2 3 0 4 5 0 6 0";
  const std::string lower_with_diagonal = "0 1 0 2 4 0 3 5 6 0";
  for (const auto& [layout, numbers] :
       NamedValues{{"FULL_MATRIX", "0 1 2 3 1 0 4 5 2 4 0 6 3 5 6 0"},
                   {"UPPER_ROW", upper},
                   {"LOWER_COL", upper},
                   {"LOWER_ROW", lower},
                   {"UPPER_COL", lower},
                   {"UPPER_DIAG_ROW", upper_with_diagonal},
                   {"LOWER_DIAG_COL", upper_with_diagonal},
                   {"LOWER_DIAG_ROW", lower_with_diagonal},
                   {"UPPER_DIAG_COL", lower_with_diagonal}}) {
    expect_all("tsp", "name,1,2,3,4\n1,0,1,2,3\n2,1,0,4,5\n3,2,4,0,6\n4,3,5,6,0",
               {fmt::format("TYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: "
                            "EXPLICIT\nEDGE_WEIGHT_FORMAT: {}\nEDGE_WEIGHT_SECTION\n{}",
                            layout, numbers)});
  }
}

TEST(Costs, RefusalsNameTheCause) {
  const std::string head = "DIMENSION: 3\nEDGE_WEIGHT_TYPE: ";
  const std::vector<std::array<std::string, 3>> cases{
      {"assignment", "1,2,3\n4,5,6", "must be square, but it has 2 rows of 3 entries"},
      {"assignment", "1,2,3\n4,5\n7,8,9", "line 2: this row has 2 entries"},
      {"tsp", "from,to,km\nA,B,far\nB,C,4\nC,A,5", "line 2: the length 'far' is no number"},
      {"tsp", "A,B,far\nB,C,4\nC,A,5", "line 1: a road needs two cities and a length"},
      {"assignment", "1,2\n3,-4", "line 2: the cost '-4' is negative"},
      {"assignment", "1,2,3\n4,5,six\n7,8,9", "line 2: 'six' is no number"},
      {"tsp", "name,x,y\nA,0,0\nA,1,1\nB,2,2", "the name 'A' is used twice"},
      {"tsp", head + "EUC_3D\nNODE_COORD_SECTION\n1 0 0 0",
       "line 2: the EDGE_WEIGHT_TYPE 'EUC_3D' is not supported"},
      {"tsp", head + "EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1 1",
       "DIMENSION is 3, but there are coordinates for 2"},
      {"tsp", "DIMENSION: 85900\nEDGE_WEIGHT_TYPE: EUC_2D", "from 1 to 300"},
  };
  for (const auto& [problem, input, fault] : cases)
    EXPECT_THAT(reread(problem, {input}), testing::HasSubstr(fault));
}

}  // namespace
}  // namespace backtrack
