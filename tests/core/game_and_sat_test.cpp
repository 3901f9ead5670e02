// The counts of game trees and of SAT that courses quote, and the inputs that people bring.
#include <fmt/ranges.h>

#include <set>

#include "core/problems/game/rules.hpp"
#include "core/search/random.hpp"
#include "tests/core/reading.hpp"

namespace backtrack {
namespace {

/// The nodes, and the leaves.
std::pair<Step, Step> size_of_game(const InstanceText& source, const NamedValues& options = {}) {
  const auto search = start("game", source, options);
  const Step nodes = solve(*search).counts.nodes();
  return {nodes, search->narrator().measures().front().value};
}

TEST(GameTree, TheTextbooksFigure) {
  const InstanceText tree{"[[3,12,8],[2,4,6],[14,5,2]]"};
  EXPECT_THAT(size_of_game(tree, {{"prune", "none"}}), testing::Pair(13, 9));
  EXPECT_THAT(size_of_game(tree), testing::Pair(11, 7));
  EXPECT_EQ(solved("game", tree).answer.best, "3");
  EXPECT_EQ(solved("game", tree).counts.cuts(), 1);  // The last node has no child left to skip.
  EXPECT_EQ(solved("game", tree, {{"first", "min"}}).answer.best, "6");
}

TEST(GameTree, NoughtsAndCrossesIsADraw) {
  EXPECT_THAT(size_of_game({".../.../..."}, {{"prune", "none"}}), testing::Pair(549'946, 255'168));
  EXPECT_THAT(size_of_game({".../.../..."}), testing::Pair(18'297, 7'330));
  EXPECT_EQ(solved("game", {".../.../..."}).answer.best, "0");
}

TEST(GameTree, ALimitedDepthCountsOpenLines) {
  const Answer opening = solved("game", {".../.../...", {{"depth", "2"}}}).answer;
  EXPECT_EQ(opening.best, "1");
  EXPECT_THAT(numbers_of(opening), testing::ElementsAre(4));
  EXPECT_EQ(solved("game", {"XX./OO./X..", {{"depth", "1"}}}).answer.best, "-100");
}

TEST(GameTree, TheBestOrderMeetsTheBoundOfKnuthAndMoore) {
  Random random(3);
  for (const auto [width, depth, leaves] :
       {std::array{2, 5, 11}, {3, 3, 11}, {3, 4, 17}, {4, 5, 79}, {5, 2, 9}}) {
    std::vector<std::string> level;
    for (int leaf = 0; leaf < std::pow(width, depth); ++leaf) level.push_back(std::to_string(leaf));
    random.shuffle(level);
    while (level.size() > 1) {
      std::vector<std::string> above;
      for (auto it = level.begin(); it != level.end(); it += width)
        above.push_back(fmt::format("[{}]", fmt::join(it, it + width, ",")));
      level = above;
    }
    EXPECT_EQ(size_of_game({level[0]}, {{"order", "best"}}).second, leaves);
  }
}

TEST(GameTree, AReturnedValueIsCalledExactOnlyIfItIs) {
  const auto search = start("game", {"X../.../..."});
  const auto& rules = *search->rules_as<game::Rules>();
  std::set<game::Bound> seen;
  while (search->advance(1) == 1) {
    if (search->event().kind != EventKind::unchoose) continue;
    const auto [node, value, bound] = rules.results().back();
    const int truth = rules.positions().node(node).value;
    ASSERT_TRUE(truth == value ||
                bound == (truth < value ? game::Bound::at_most : game::Bound::at_least));
    seen.insert(bound);
  }
  EXPECT_EQ(seen.size(), 3);
}

TEST(GameReader, TreesAndPositionsAsPeopleWriteThem) {
  expect_all(
      "game", "[[3,-2],5]",
      {"[[3, -2], 5]", "tree = [\n  [3, −2],  # left\n  5,\n]", "((3 -2) 5)", "{{3,-2},5};"});
  expect_all("game", "X../.O./...",
             {"x...o....", "X..\n.O.\n...", "X|_|_\n-+-+-\n_|O|_\n-+-+-\n_|_|_",
              "board = [['X',' ',' '],[' ','O',' '],[' ',' ',' ']]"});
}

TEST(GameReader, NamesTheFaultAndItsLine) {
  for (const auto& [input, fault] : {std::pair("[[1,2],\n[3,x]]", "line 2: 'x' is not a number"),
                                     {"[[1,2],\n[]]", "line 2: a list is empty"},
                                     {"[[1,2],[3,4]", "line 1: a bracket is not closed"},
                                     {"[1,2]\n[3,4]", "line 2: a second tree"},
                                     {"XX./.../...", "X moves first"},
                                     {"XXX/OO./...", "the game is over"},
                                     {"XO./...", "9 squares"}})
    EXPECT_THAT(reread("game", {input}), testing::HasSubstr(fault));
  EXPECT_THAT(reread("game", {"[1,2]", {{"depth", "1"}}}), testing::HasSubstr("a depth is for"));
  EXPECT_THAT(reread("game", {std::string(1'000'000, '[')}), testing::HasSubstr("100 deep"));
}

std::string pigeons_in(int holes) {
  std::string clauses;
  for (int pigeon = 0; pigeon <= holes; ++pigeon) {
    for (int hole = 1; hole <= holes; ++hole) clauses += fmt::format("{} ", pigeon * holes + hole);
    clauses += "0\n";
    for (int other = 0; other < pigeon; ++other) {
      for (int hole = 1; hole <= holes; ++hole)
        clauses += fmt::format("-{} -{} 0\n", other * holes + hole, pigeon * holes + hole);
    }
  }
  return clauses;
}

TEST(Sat, PigeonsDoNotFit) {
  for (const auto [holes, guessing, propagating] :
       {std::array{2, 29, 3}, {3, 197, 17}, {4, 1565, 103}, {5, 14'405, 749}}) {
    EXPECT_EQ(solved("sat", {pigeons_in(holes)}, {{"propagate", "none"}}).counts.tried(), guessing);
    EXPECT_EQ(solved("sat", {pigeons_in(holes)}).counts.tried(), propagating);
  }
}

TEST(Sat, PureLiteralsCannotCountModels) {
  EXPECT_THROW(start("sat", {"[[1,2]]"}, {{"propagate", "pure"}, {"find", "all"}}), InputError);
}

TEST(SatReader, FormulasAsPeopleWriteThem) {
  expect_all(
      "sat", "p cnf 3 2\n1 -2 0\n2 3 0\n",
      {"c a comment\np cnf 3  2 \n 1 -2 0\n2\n3 0\n%\n0\n", "1 -2 0\n2 3 0", "[[1,-2],[2,3]]",
       "clauses = [{1, -2},\n {2, 3}]", "1,-2\n2,3", "1;-2;;\r\n2;3;;\r\n"});
  expect_all("sat", "(a | ~b) &\n(b | c)",
             {"(a ∨ ¬b) ∧ (b ∨ c)", "(a or not b) and (b or c)", "(a || !b) && (b || c)",
              "(a + b')(b + c)", "(a v -b) ^ (b v c)", "a | ~b\nb | c", "{{a, ¬b}, {b, c}}",
              "a,~b\nb,c", "a | ~b, b | c"});
}

TEST(SatReader, NamesTheFaultAndItsLine) {
  for (const auto& [input, fault] :
       {std::pair("p cnf 2 1\n1 3 0", "line 2: a literal"),
        {"(a | b) &\n(a -> c)", "line 2: this is not in conjunctive normal form"},
        {"(a & b) | c", "not in conjunctive normal form"},
        {"pigeons", "there is no formula"},
        {"~(a | b)", "not in conjunctive normal form"},
        {"(a | b) & (c | ", "a variable is missing at the end"},
        {"(a | b", "a bracket is not closed"},
        {"p cnf 100001 1", "the number of variables"}})
    EXPECT_THAT(reread("sat", {input}), testing::HasSubstr(fault));
}

}  // namespace
}  // namespace backtrack
