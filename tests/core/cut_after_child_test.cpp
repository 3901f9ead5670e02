// Alpha-beta on a small game tree. Its nodes return values, and are cut after a child has returned.
#include <gtest/gtest.h>

#include "core/analysis/solve.hpp"
#include "core/replay/cursor.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/search/reference.hpp"

namespace backtrack::game {
namespace {

constexpr Reason cutoff = own_reason(0);

/// Negamax on a full tree that is three wide and two deep.
struct Rules {
  static constexpr std::array reasons{ReasonEntry{cutoff, EventKind::cut, "cutoff", "α ≥ β"}};
  static constexpr std::array leaves{3, 12, 8, 2, 4, 6, 14, 5, 2};

  struct Choices {
    int child = 0;
    bool empty() const { return child == 3; }
  };
  struct Window {
    int alpha = -99;
    int beta = 99;
  };

  NodeStatus examine() const {
    return windows.size() == 3 ? NodeStatus::leaf() : NodeStatus::branch();
  }
  static Choices branch() { return {}; }
  static Find find() { return Find::all; }
  Candidate next(Choices& choices) const {
    return {{static_cast<int>(windows.size()) - 1, choices.child++}};
  }
  void play(Move move) {
    leaf = 3 * leaf + move.value;
    windows.push_back({-windows.back().beta, -windows.back().alpha});
  }
  void undo(Move /*move*/) {
    const int value = windows.size() == 3 ? leaves.at(leaf) : windows.back().alpha;
    leaf /= 3;
    windows.pop_back();
    windows.back().alpha = std::max(windows.back().alpha, -value);
  }
  Reason cut_after_child() const {
    return windows.back().alpha >= windows.back().beta ? cutoff : Reason::none;
  }
  std::vector<Window> memory() const { return windows; }
  void recall(const std::vector<Window>& saved) { windows = saved; }

  std::vector<Window> windows{1};
  int leaf = 0;
};

std::string sentence(const Rules& /*rules*/, const Event& /*event*/) { return "A step."; }
NodeLabel label(const Rules& /*rules*/, const Event& /*event*/) { return {}; }
std::string move_name(const Rules& /*rules*/, Move move) { return std::to_string(move.value); }
Pseudocode pseudocode(const Rules& /*rules*/) { return {}; }
int sites(const Rules& /*rules*/) { return 0; }
Answer answer(const Rules& rules, const std::vector<Move>* /*moves*/) {
  return {.solution = {}, .picture = {}, .best = std::to_string(rules.windows.front().alpha)};
}

std::unique_ptr<Search> start_game() {
  return make_search<Hooks{.reasons = true, .memory = true, .cut_after_child = true}>(Rules());
}

TEST(CutAfterChild, AlphaBetaSkipsTwoOfNineLeaves) {
  const RunSummary run = solve(*start_game());
  EXPECT_EQ(run.answer.best, "3");
  EXPECT_EQ(run.levels, (std::vector<Step>{1, 3, 7}));
  EXPECT_EQ(run.counts.of(cutoff), 1);  // The last node has no child left to skip.
}

TEST(CutAfterChild, EveryStepEqualsTheReferenceAndCanBeReachedBackwards) {
  std::vector<Event> events{{}};
  reference::solve(Rules(), [&](const Event& event) { events.push_back(event); });
  Timeline timeline(*start_game(), {.fixed_spacing = 1});
  timeline.wait();
  ASSERT_EQ(timeline.horizon() + 1, std::ssize(events));
  Cursor cursor(timeline);
  for (Step step = timeline.horizon(); step >= 0; --step) {
    cursor.seek(step);
    EXPECT_EQ(cursor.search().event(), events[step]) << step;
    EXPECT_EQ(solve(*cursor.search().clone()).counts, timeline.progress().counts) << step;
  }
}

}  // namespace
}  // namespace backtrack::game
