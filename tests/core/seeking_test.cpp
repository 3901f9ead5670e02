// However a cursor gets to a step, the search is then as straight replay would have left it.
#include "core/replay/cursor.hpp"
#include "core/search/frontier/frontier_search.hpp"
#include "tests/core/oracle.hpp"
#include "tests/core/support.hpp"
#include "tests/properties.hpp"

namespace backtrack {
namespace {

/// The step of the `times`th event of these kinds from `from`, backwards if negative; else `from`.
Step nth_from(const std::vector<Snapshot>& straight, Step from, Kinds kinds, int times) {
  const int direction = times < 0 ? -1 : 1;
  for (Step step = from + direction; step > 0 && step < std::ssize(straight); step += direction) {
    if (kinds.contains(straight[step].event.kind)) times -= direction;
    if (times == 0) return step;
  }
  return from;
}

/// The step that leaves the node at `depth` on the path of step `from`; else the last.
Step way_out(const std::vector<Snapshot>& straight, Step from, int depth) {
  const auto out = std::find_if(straight.begin() + from + 1, straight.end(), [&](const auto& at) {
    return at.event.depth < depth || at.event.kind == EventKind::deepen;
  });
  return out == straight.end() ? straight.back().step : out->step;
}

/// Moves the cursor in any way, and returns the step at which it ought to be.
Step move_anyhow(Cursor& cursor, const std::vector<Snapshot>& straight) {
  const Step from = cursor.step();
  const Step last = straight.back().step;
  const int way = any_below(5);
  if (way < 2) {
    const Step target = way == 0 ? any_below(last + 5) - 2 : from + any_below(9) - 4;
    cursor.seek(target);
    return std::clamp<Step>(target, 0, last);
  }
  if (way == 2 && cursor.search().traits().is_depth_first) {
    const int depth = any_below(cursor.search().depth() + 1);
    cursor.leave(depth, cursor.search().node_at(depth).entered);
    return way_out(straight, from, depth);
  }
  const Kinds kinds{static_cast<EventKind>(1 + any_below(event_kinds.size() - 1)),
                    static_cast<EventKind>(1 + any_below(event_kinds.size() - 1))};
  const int times = 1 + any_below(3);
  const bool found = way == 3 ? cursor.next(kinds, times) : cursor.previous(kinds, times);
  const Step expected = nth_from(straight, from, kinds, way == 3 ? times : -times);
  RC_ASSERT(found == (expected != from));
  return expected;
}

TEST(Seeking, AnyMovesOfACursorEqualStraightReplay) {
  expect_property(400, [] {
    const Problem& problem = any_in(problems());
    Random random(any_below(1 << 30));
    // Tiny instances have the odd cases, and those of classroom size the long replays.
    const Case sample =
        any_below(3) == 0 ? small_case(problem, random) : Case{problem.generate(random)};
    RC_LOG() << problem.name << ' ' << sample.source.input << '\n';
    const auto instance = read_first(problem, sample.source).instance;
    const auto search = instance->start(any_settings(problem, *instance, sample.fixed));
    constexpr Step most = 3000;
    const std::vector<Snapshot> straight = record(*search, most);
    RC_PRE(straight.back().step < most);

    // The small budget makes the timeline thin its checkpoints, and it never gives up.
    Timeline timeline(*search, {.widest_spacing = Seconds(1e300),
                                .budget_bytes = any_flag() ? 4000U : 1U << 30,
                                .fixed_spacing = 1 + any_below(1 << any_below(14))});
    timeline.wait();
    RC_ASSERT(timeline.horizon() == straight.back().step);
    Cursor cursor(timeline);
    for (int moves = any_below(80); moves > 0; --moves) {
      const Step expected = move_anyhow(cursor, straight);
      RC_ASSERT(Snapshot(cursor.search()) == straight[expected]);
      const auto replayed = search->clone();
      replayed->advance(expected);
      RC_ASSERT(same_state(cursor.search(), *replayed));
    }
  });
}

}  // namespace
}  // namespace backtrack
