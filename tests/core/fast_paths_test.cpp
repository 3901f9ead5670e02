// Each shortcut against the plain way to the same result.
#include <fmt/core.h>

#include <numeric>

#include "core/problems/knapsack/rules.hpp"
#include "core/problems/queens/narration.hpp"
#include "core/problems/sudoku/narration.hpp"
#include "core/search/guided/broken_search.hpp"
#include "core/search/random.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

static_assert(HasFastPath<queens::Rules> && HasFastPath<sudoku::Rules>);
static_assert(!HasFastPath<Forgetful<queens::Rules>> && !HasFastPath<Forgetful<sudoku::Rules>>);

void expect_same_place(const Search& fast, const Search& slow) {
  ASSERT_EQ(Snapshot(fast), Snapshot(slow));
  ASSERT_TRUE(std::ranges::equal(fast.narrator().measures(), slow.narrator().measures(), {},
                                 &Measure::value, &Measure::value));
  for (int depth = 0; depth <= slow.depth(); ++depth)
    ASSERT_EQ(fast.node_at(depth).entered, slow.node_at(depth).entered) << "at depth " << depth;
}

/// Batches of random lengths, solved and recorded, against the same steps taken singly.
void expect_fast_path_equals_steps(const Search& from) {
  const auto slow = from.clone();
  const auto solving = from.clone();
  const auto recording = from.clone();
  std::vector<Step> slow_heat(from.traits().sites);
  std::vector<Step> heat(from.traits().sites);
  Random random(13);
  for (bool more = true; more && slow->step() < 400'000 && !testing::Test::HasFailure();) {
    const Step batch = random.between(1, 30'000);
    RowRange slow_rows;
    RowRange rows;
    for (Step i = 0; i < batch && more; ++i)
      more = slow->advance_and_record(1, slow_rows, slow_heat) == 1;
    solving->advance(batch);
    recording->advance_and_record(batch, rows, heat);
    expect_same_place(*solving, *slow);
    expect_same_place(*recording, *slow);
    EXPECT_EQ(std::pair(rows.shallowest, rows.deepest),
              std::pair(slow_rows.shallowest, slow_rows.deepest));
    EXPECT_EQ(heat, slow_heat);
  }
}

TEST(FastPath, EqualsSteppingInQueens) {
  for (const char* find : {"first", "all"}) {
    for (const char* size : {"1", "3", "6", "9", "14", "33", "64"}) {
      SCOPED_TRACE(fmt::format("{} --find {}", size, find));
      expect_fast_path_equals_steps(*start("queens", {size}, {{"find", find}}));
    }
  }
  for (const Move pin : {Move{0, 3}, Move{4, 1}, Move{9, 9}}) {
    const auto board = std::make_shared<const queens::Board>(queens::Board{10, {pin}});
    expect_fast_path_equals_steps(*make_search(queens::Rules(board, {.find = Find::all})));
  }
}

TEST(FastPath, EqualsSteppingInTiles) {
  for (const char* tiles :
       {"3,1,0,2", "8,6,7,2,5,4,3,0,1", "2,4,3,8,1,0,7,6,5",
        "1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15", "5,1,7,3,9,2,11,4,13,6,15,8,0,10,14,12",
        "13,5,4,10,9,12,8,14,2,3,7,1,0,15,11,6"}) {
    for (const char* goal : {"blank-last", "blank-first"}) {
      SCOPED_TRACE(fmt::format("{} --goal {}", tiles, goal));
      expect_fast_path_equals_steps(*start("tiles", {tiles}, {{"goal", goal}}));
    }
  }
}

TEST(FastPath, EqualsSteppingInSudoku) {
  const std::string hard =
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  for (const char* find : {"first", "all"}) {
    for (const std::string& cells :
         {hard, std::string(16, '.'), std::string(36, '.'), std::string(256, '.')}) {
      SCOPED_TRACE(fmt::format("{} --find {}", cells, find));
      expect_fast_path_equals_steps(
          *start("sudoku", {cells}, {{"pick", "first"}, {"propagate", "none"}, {"find", find}}));
    }
  }
}

TEST(FastPath, EqualsSteppingInGames) {
  Random random(5);
  const std::function<std::string(int)> tree = [&](int height) {
    if (height == 0 || (height < 8 && random.below(6) == 0))
      return std::to_string(random.below(30));
    std::string text;
    for (int i = random.between(2, 4); i > 0; --i)
      text += (text.empty() ? "[" : ",") + tree(height - 1);
    return text + "]";
  };
  for (const std::string& game :
       {std::string(".../.../..."), std::string("X../.../..."), tree(10)}) {
    for (const char* prune : {"alpha-beta", "none"}) {
      for (const char* order : {"given", "best", "worst"}) {
        SCOPED_TRACE(fmt::format("{:.20} --prune {} --order {}", game, prune, order));
        expect_fast_path_equals_steps(*start("game", {game}, {{"prune", prune}, {"order", order}}));
      }
    }
  }
}

/// Adds the undecided items one by one, the densest first.
knapsack::UpperBound plain_bound(const knapsack::Rules& rules, std::span<const int> by_ratio) {
  const auto decided = rules.order().first(rules.decided());
  knapsack::Amount total = rules.value();
  knapsack::Amount left = rules.room();
  for (const int index : by_ratio) {
    if (std::ranges::count(decided, index) > 0) continue;
    if (rules.item(index).weight > left) return {total, index, left};
    left -= rules.item(index).weight;
    total += rules.item(index).value;
  }
  return {total};
}

TEST(KnapsackUpperBound, EqualsThePlainSum) {
  using namespace knapsack;
  Random random(7);
  for (int round = 0; round < 200; ++round) {
    const auto sack = std::make_shared<Sack>();
    for (int i = random.between(1, 120); i > 0; --i)
      sack->items.push_back({random.below(12), random.below(12), {}});
    sack->capacity = random.below(8 * static_cast<int>(sack->items.size()));
    const Rules by_ratio(sack, {});
    Rules rules(sack, {.order = round % 2 == 0 ? Order::ratio : Order::given});
    for (const int item : rules.order()) {
      const UpperBound plain = plain_bound(rules, by_ratio.order());
      Amount visited = rules.value();
      const auto add = [&](int index) { visited += rules.item(index).value; };
      for (const UpperBound fast : {rules.upper_bound(), rules.upper_bound(add)})
        ASSERT_EQ(std::tie(fast.whole, fast.split_item, fast.part),
                  std::tie(plain.whole, plain.split_item, plain.part));
      ASSERT_EQ(visited, plain.whole);
      for (const Amount best : {Amount{0}, plain.whole - 1, plain.whole, plain.whole + 3}) {
        rules.recall(best);
        ASSERT_EQ(rules.examine().kind == NodeStatus::Kind::branch, rules.exceeds(plain, best));
      }
      rules.play({item, rules.item(item).weight <= rules.room() ? random.below(2) : skip});
    }
  }
}

}  // namespace
}  // namespace backtrack
