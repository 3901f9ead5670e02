// The trace checker, its region and the validators. The tests give it claims directly, not text.
#include <fmt/format.h>

#include <sstream>

#include "core/analysis/check/checker.hpp"
#include "core/text/lines.hpp"
#include "tests/core/oracle.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

using Claims = std::vector<Claim>;

/// From "choose 0 1; unchoose".
Claims claims_of(std::string_view trace) {
  using enum EventKind;
  const std::map<std::string, EventKind> kinds{
      {"choose", choose}, {"unchoose", unchoose}, {"reject", reject}, {"cut", cut},
      {"forced", forced}, {"solution", solution}, {"deepen", deepen}};
  Claims claims;
  for (const std::string_view line : split_words(trace, ";")) {
    std::istringstream words{std::string(line)};
    std::string word;
    words >> word;
    claims.push_back({kinds.at(word)});
    if (Move move; words >> move.var >> move.value) claims.back().move = move;
  }
  return claims;
}

/// An instance with its options, for judging traces of it.
struct Judge {
  std::string_view problem;
  InstanceText source;
  NamedValues options = {};

  std::unique_ptr<Checker> checker(Checker::Observer observer = {}) const {
    const Problem& found = require_problem(problem);
    Settings settings(found.options);
    settings.set(options);
    const bool all = find_parameter(options, "find") == "all";
    return std::make_unique<Checker>(found.validator(*read_first(found, source).instance, settings),
                                     all ? Find::all : Find::first, std::move(observer));
  }
  /// Numbers the lines from 1.
  std::unique_ptr<Checker> run(const Claims& claims, Checker::Observer observer = {}) const {
    auto judged = checker(std::move(observer));
    for (std::int64_t line = 0; const Claim& claim : claims) {
      const bool taken = judged->take({claim.kind, claim.move, ++line});
      EXPECT_NE(taken, judged->fault().has_value());
      if (!taken) break;
    }
    judged->finish();
    return judged;
  }
  /// "passes", or such as "extra-undo at 3".
  std::string operator()(const Claims& claims) const {
    const std::optional<Fault> fault = run(claims)->fault();
    return fault ? fmt::format("{} at {}", name(fault->kind), fault->line) : "passes";
  }
  std::string operator()(std::string_view trace) const { return (*this)(claims_of(trace)); }
  Fault fault(std::string_view trace) const { return run(claims_of(trace))->fault().value(); }
};

/// A student's solver for all solutions of N-Queens. Each node takes any free row or column, and
/// its squares in any order.
void shuffled_queens(int size, Random& random, std::vector<Move>& placed, Claims& out) {
  if (std::ssize(placed) == size) {
    out.push_back({EventKind::solution});
    return;
  }
  const bool by_row = random.below(2) == 0;
  int line = random.below(size);
  while (std::ranges::count(placed, line, by_row ? &Move::var : &Move::value) > 0)
    line = (line + 1) % size;
  std::vector<Move> squares;
  for (int i = 0; i < size; ++i) squares.push_back(by_row ? Move{line, i} : Move{i, line});
  random.shuffle(squares);
  for (const Move square : squares) {
    const auto attacks = [square](Move queen) {
      const int down = std::abs(queen.var - square.var);
      const int across = std::abs(queen.value - square.value);
      return down == 0 || across == 0 || down == across;
    };
    if (std::ranges::any_of(placed, attacks)) continue;
    out.push_back({EventKind::choose, square});
    placed.push_back(square);
    shuffled_queens(size, random, placed, out);
    placed.pop_back();
    out.push_back({EventKind::unchoose});
  }
}

Claims shuffled_queens(int size, std::uint64_t seed) {
  Random random(seed);
  std::vector<Move> placed;
  Claims claims;
  shuffled_queens(size, random, placed, claims);
  return claims;
}

Claims claims_of(Search& search) {
  Claims claims;
  while (search.advance(1) == 1) claims.push_back({search.event().kind, search.event().move});
  return claims;
}

class Checking : public testing::Test {
 protected:
  Judge one{"queens", {"1"}, {{"find", "all"}}};
  Judge four{"queens", {"4"}, {{"find", "all"}}};
  Judge four_first{"queens", {"4"}};
  /// The best takes items 1 and 2, for 7.
  Judge sack{"knapsack", {"4:5,2:3,3:4", {{"capacity", "5"}}}};
  std::string solve_four = "choose 0 1; choose 1 3; choose 2 0; choose 3 2";
};

TEST_F(Checking, AnIllegalMove) {
  EXPECT_EQ(four("choose 0 0; choose 1 1; unchoose"), "illegal-move at 2");
  EXPECT_EQ(four("choose 0 0; forced 3 0"), "illegal-move at 2");
  for (const char* outside : {"choose 0 4", "choose 4 0", "forced -1 0", "reject 0 -1"}) {
    EXPECT_EQ(four(outside), "illegal-move at 1");
    EXPECT_THAT(four.fault(outside).message, testing::HasSubstr("both from 0 to 3"));
  }
  const Judge sudoku{"sudoku", {"1..............."}};
  EXPECT_EQ(sudoku("choose 1 0"), "illegal-move at 1");
  EXPECT_EQ(sudoku("choose 1 4; choose 5 1"), "illegal-move at 2");
  EXPECT_THAT(sudoku.fault("choose 0 2").message, testing::HasSubstr("is given"));
  EXPECT_EQ(sack("choose 0 1; choose 1 1"), "illegal-move at 2");
  EXPECT_EQ((Judge{"coloring", {"0-1"}}("choose 0 1; choose 1 1")), "illegal-move at 2");
}

TEST_F(Checking, AMissingUndo) {
  EXPECT_EQ(four("choose 0 0; choose 1 2; choose 1 3"), "missing-undo at 3");
  const Fault fault = four.fault("choose 0 0; choose 1 2; reject 2 0; choose 1 3");
  EXPECT_THAT(fault.message, testing::HasSubstr("of line 2 was never taken back"));
  EXPECT_THAT(fault.marks, testing::ElementsAre(Move{1, 2}));
  EXPECT_EQ(four("choose 0 1; forced 1 3; choose 1 0"), "missing-undo at 3");
  EXPECT_EQ(four("choose 0 0; choose 1 2; unchoose 0 0"), "missing-undo at 3");
  EXPECT_EQ(four("choose 0 0; deepen"), "missing-undo at 2");
  EXPECT_EQ(one("choose 0 0; solution"), "missing-undo at 2");
  EXPECT_EQ(one("choose 0 0; solution; unchoose 0 0"), "passes");
}

TEST_F(Checking, AnExtraUndo) {
  EXPECT_EQ(four("unchoose"), "extra-undo at 1");
  EXPECT_EQ(one("choose 0 0; solution; unchoose; unchoose"), "extra-undo at 4");
}

TEST_F(Checking, AFalseSolution) {
  EXPECT_EQ(four("choose 0 1; solution"), "false-solution at 2");
  EXPECT_EQ(one("choose 0 0; solution; solution"), "false-solution at 3");
  EXPECT_EQ(one("choose 0 0; solution; unchoose; choose 0 0; solution"), "false-solution at 5");
}

TEST_F(Checking, AMissedBranch) {
  const std::string one_of_two = "choose 0 0; choose 1 2; unchoose; unchoose";
  EXPECT_EQ(four(one_of_two), "missed-branch at 4");
  EXPECT_THAT(four.fault(one_of_two).marks, testing::ElementsAre(Move{1, 3}));
  EXPECT_EQ(four(solve_four + "; unchoose"), "missed-branch at 5");
  EXPECT_EQ(four_first(solve_four), "missed-branch at 4");
  EXPECT_EQ(four("choose 0 0; cut; unchoose"), "missed-branch at 3");
}

TEST_F(Checking, ATraceThatEndsTooSoon) {
  EXPECT_EQ(four_first("choose 0 1; choose 1 3"), "incomplete at 2");
  EXPECT_EQ(four(solve_four + "; solution"), "incomplete at 5");
  EXPECT_EQ(four_first(solve_four + "; solution"), "passes");
  EXPECT_EQ(four(""), "no-events at 0");
}

TEST_F(Checking, APruneMustLoseNoSolution) {
  EXPECT_EQ(four_first("reject 0 0; choose 0 3; cut; unchoose; " + solve_four + "; solution"),
            "passes");
  EXPECT_EQ(four_first("choose 0 0; reject 0 0; unchoose; " + solve_four + "; solution"), "passes");
  EXPECT_EQ(four("reject 0 0; reject 0 1"), "missed-branch at 2");
  EXPECT_EQ(four("choose 0 1; cut"), "missed-branch at 2");
  EXPECT_EQ(four("choose 0 1; reject 0 1"), "missed-branch at 2");
  EXPECT_EQ((Judge{"queens", {"3"}}("cut")), "passes");
}

TEST_F(Checking, AForcedMoveMustLoseNoSolution) {
  // The first of these moves is not the last one left in its row: only a search shows it is right.
  const Judge six{"queens", {"6"}};
  EXPECT_EQ(six("choose 0 1; forced 1 3; forced 2 5; forced 3 0; forced 4 2; forced 5 4; solution"),
            "passes");
  EXPECT_EQ(six("choose 0 1; forced 1 4"), "missed-branch at 2");
  const std::string left = "forced 1 3; forced 2 0; forced 3 2; solution";
  const std::string right = "forced 0 2; forced 1 0; forced 2 3; forced 3 1; solution";
  EXPECT_EQ(four("choose 0 1; " + left + "; unchoose; " + right), "passes");
  EXPECT_EQ(four(right), "missed-branch at 1");
}

TEST_F(Checking, SymmetryExcusesOneOfTwoMovesButNotBoth) {
  const std::string half =
      "reject 0 0; choose 0 1; forced 1 3; forced 2 0; forced 3 2; solution; unchoose; reject 0 3";
  EXPECT_EQ(four(half), "missed-branch at 8");
  four.options["symmetry"] = "on";
  EXPECT_EQ(four(half), "passes");
  EXPECT_EQ(four("reject 0 2; " + half), "passes");
  EXPECT_EQ(four("reject 0 0; reject 0 1; reject 0 2; reject 0 3"), "missed-branch at 4");

  Judge edge{"coloring", {"0-1", {{"colors", "3"}}}, {{"find", "all"}, {"symmetry", "on"}}};
  const std::string one_colouring = "choose 0 2; choose 1 0; solution; unchoose; unchoose";
  EXPECT_EQ(edge(one_colouring), "passes");
  edge.options["symmetry"] = "off";
  EXPECT_EQ(edge(one_colouring), "missed-branch at 5");
}

TEST_F(Checking, AKnapsackMayLeaveAnyNodeButTheOptimum) {
  const std::string best = "choose 1 1; choose 2 1; solution; unchoose; unchoose";
  EXPECT_EQ(sack(best), "passes");
  EXPECT_EQ(sack("choose 0 1; solution; unchoose; " + best), "passes");
  EXPECT_EQ(sack("choose 0 1; solution; unchoose; choose 0 0; unchoose"), "lost-optimum at 5");
  EXPECT_EQ(sack("choose 0 0; reject 1 1; choose 1 0; unchoose; unchoose"), "lost-optimum at 2");
  EXPECT_EQ(sack("choose 1 1; choose 2 1; unchoose; unchoose"), "lost-optimum at 3");
  EXPECT_THAT(sack.fault("cut").message, testing::HasSubstr("the optimum, 7"));
  const Judge equal_items{"knapsack", {"1:1,1:1", {{"capacity", "1"}}}};
  EXPECT_EQ(equal_items("reject 0 1; choose 1 1; solution; unchoose"), "passes");
}

TEST_F(Checking, AColouringWithNoNumberMustUseTheFewest) {
  const Judge path{"coloring", {"0-1-2"}};
  EXPECT_EQ(path("choose 0 0; choose 1 1; choose 2 0; solution"), "passes");
  EXPECT_EQ(path("choose 0 0; choose 1 1; choose 2 2; solution; unchoose; unchoose; unchoose"),
            "lost-optimum at 6");
}

TEST_F(Checking, TheObserverSeesEachEventWithItsDepthReasonAndLine) {
  std::vector<std::pair<Event, std::int64_t>> seen;
  const auto checker =
      four.run(claims_of("reject 0 3; choose 0 0; reject 1 1; cut; unchoose; choose 0 1"),
               [&](const Event& event, std::int64_t line) { seen.emplace_back(event, line); });
  using enum EventKind;
  const decltype(seen) expected{
      {{reject, Reason::claimed, 0, {0, 3}}, 1},  {{choose, Reason::none, 1, {0, 0}}, 2},
      {{reject, Reason::conflict, 1, {1, 1}}, 3}, {{cut, Reason::wipeout, 1, {}}, 4},
      {{unchoose, Reason::none, 0, {0, 0}}, 5},   {{choose, Reason::none, 1, {0, 1}}, 6}};
  EXPECT_EQ(seen, expected);
  EXPECT_EQ(checker->counts().tried(), 5);
  EXPECT_THAT(std::vector(checker->levels().begin(), checker->levels().end()),
              testing::ElementsAre(1, 2));
}

TEST_F(Checking, AnyOrderOfRowsColumnsAndSquaresPasses) {
  const Judge six{"queens", {"6"}, {{"find", "all"}}};
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const auto checker = six.run(shuffled_queens(6, seed));
    ASSERT_FALSE(checker->fault()) << checker->fault()->message;
    EXPECT_EQ(checker->counts().solutions(), 4);
  }
}

TEST_F(Checking, RemovingAnyLineOrAnySubtreeWithASolutionIsAFault) {
  const Judge five{"queens", {"5"}, {{"find", "all"}}};
  const Claims sound = shuffled_queens(5, 1);
  ASSERT_EQ(five(sound), "passes");
  const auto without = [&](std::ptrdiff_t first, std::ptrdiff_t end) {
    Claims claims = sound;
    claims.erase(claims.begin() + first, claims.begin() + end);
    return five(claims);
  };
  std::vector<std::ptrdiff_t> open;
  std::ptrdiff_t latest_solution = -1;
  for (std::ptrdiff_t line = 0; line < std::ssize(sound); ++line) {
    EXPECT_NE(without(line, line + 1), "passes") << line;
    if (sound[line].kind == EventKind::choose) open.push_back(line);
    if (sound[line].kind == EventKind::solution) latest_solution = line;
    if (sound[line].kind != EventKind::unchoose) continue;
    if (latest_solution > open.back()) {
      EXPECT_THAT(without(open.back(), line + 1), testing::StartsWith("missed-branch")) << line;
    }
    open.pop_back();
  }
}

TEST_F(Checking, EachValidatorPassesTheEngineUnderAnyOptions) {
  Random random(7);
  for (const Problem& problem : problems()) {
    for (int i = 0; problem.validator != nullptr && i < 150; ++i) {
      Judge judge{problem.name, small_case(problem, random).source};
      for (const Option& option : problem.options) {
        const int values = option.name == "as" || option.name == "search"
                               ? 1
                               : static_cast<int>(option.values.size());
        judge.options.emplace(option.name, option.values[random.below(values)].name);
      }
      const auto search = start(problem.name, judge.source, judge.options);
      const Claims claims = claims_of(*search);
      const auto checker = judge.run(claims);
      ASSERT_FALSE(checker->fault())
          << problem.name << ' ' << judge.source.input << ' '
          << testing::PrintToString(judge.options) << ' ' << checker->fault()->message;
      EXPECT_EQ(checker->counts().tried(), search->counts().tried());
    }
  }
}

/// Three variables take different values from 1 to 3, and the first is given the value 2.
class AllDifferent final : public MoveValidator {
 public:
  AllDifferent() : MoveValidator({3, 1, 3, "", {{0, 2}}, {{{0, 3}, {1, 3}, {2, 3}}}}) {}
  bool is_legal(Move move) const override { return !has(used, move.value); }
  void play(Move move) override { used |= bit(move.value); }
  void undo(Move move) override { used &= ~bit(move.value); }
  std::string objection(Move /*illegal*/) const override { return {}; }
  std::string move_name(Move /*move*/) const override { return {}; }
  std::unique_ptr<Search> start_search() const override { return nullptr; }

  Bits used = bit(2);
};

class ARegion : public testing::Test {
 protected:
  AllDifferent validator;
  Region region{validator};
};

TEST_F(ARegion, KnowsItsMovesAndWhatStands) {
  EXPECT_TRUE(region.contains({0, 1}) && region.contains({2, 3}));
  for (const Move outside : {Move{-1, 1}, {3, 1}, {0, 0}, {0, 4}})
    EXPECT_FALSE(region.contains(outside));
  EXPECT_EQ(region.value_of(0), 2);
  region.play({1, 3});
  EXPECT_EQ(region.open_count(), 1);
  EXPECT_THAT(region.fewest_moves(), testing::ElementsAre(Move{2, 1}));
  region.undo({1, 3});
  EXPECT_EQ(region.value_of(1), std::nullopt);
  EXPECT_EQ(region.open_count(), 2);
}

TEST_F(ARegion, IsTriviallyEmptyWhenAVariableRunsOut) {
  region.set_exclusion({1, 1}, Exclusion::explored);
  EXPECT_FALSE(region.is_trivially_empty(1));
  EXPECT_THAT(region.fewest_moves(), testing::ElementsAre(Move{1, 3}));
  EXPECT_THAT(region.fewest_moves(Move{2, 1}), testing::ElementsAre(Move{2, 1}, Move{2, 3}));
  region.set_exclusion({1, 3}, Exclusion::pruned);
  EXPECT_TRUE(region.is_exhausted(1));
  EXPECT_FALSE(region.is_exhausted(0) || region.is_exhausted(2));
  EXPECT_TRUE(region.is_trivially_empty(2));
}

TEST_F(ARegion, IsTriviallyEmptyWhenAGroupRunsOut) {
  region.set_exclusion({1, 3}, Exclusion::explored);
  region.set_exclusion({2, 3}, Exclusion::explored);
  EXPECT_FALSE(region.is_exhausted(1) || region.is_exhausted(2));
  EXPECT_TRUE(region.is_trivially_empty(-1));
}

TEST_F(ARegion, SearchesWhatIsNotTrivialAndChangesNothing) {
  EXPECT_EQ(region.has_solution(4), true);
  EXPECT_EQ(region.has_solution(3), false);
  region.set_exclusion({1, 1}, Exclusion::explored);
  region.set_exclusion({2, 1}, Exclusion::explored);
  EXPECT_FALSE(region.is_trivially_empty(-1));
  EXPECT_EQ(validator.contains_goal(region), false);
  EXPECT_EQ(region.open_count(), 2);
  EXPECT_EQ(validator.used, bit(2));
}

}  // namespace
}  // namespace backtrack
