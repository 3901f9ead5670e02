#include "core/replay/depth_profile.hpp"
#include "core/replay/outliner.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

/// A finished timeline beside the straight replay that it must agree with.
class Indexed : public testing::TestWithParam<std::tuple<Step, const char*>> {
 protected:
  Indexed() { timeline.wait(); }

  std::unique_ptr<Search> search =
      start("queens", {"6"}, {{"find", std::get<1>(GetParam())}, {"propagate", "forced"}});
  std::vector<Snapshot> straight = record(*search);
  Timeline timeline{*search, {.fixed_spacing = std::get<0>(GetParam())}};
  Cursor cursor{timeline};
};

TEST_P(Indexed, NextAndPreviousFindTheNearestEventOfAKind) {
  for (const Kinds kinds : {prunes, Kinds{EventKind::solution}, Kinds{EventKind::forced}}) {
    for (const Snapshot& from : straight) {
      for (const int direction : {1, -1}) {
        Step expected = from.step + direction;
        const auto exists = [&] { return expected >= 0 && expected < std::ssize(straight); };
        while (exists() && !kinds.contains(straight[expected].event.kind)) expected += direction;
        cursor.seek(from.step);
        ASSERT_EQ(direction > 0 ? cursor.next(kinds) : cursor.previous(kinds), exists());
        ASSERT_EQ(cursor.step(), exists() ? expected : from.step);
      }
    }
  }
}

TEST_P(Indexed, LeaveFindsTheMatchingUnchoose) {
  for (const Snapshot& from : straight) {
    if (from.event.kind != EventKind::choose) continue;
    const auto out =
        std::find_if(straight.begin() + from.step, straight.end(),
                     [&](const Snapshot& at) { return at.event.depth < from.event.depth; });
    ASSERT_EQ(cursor.leave(from.event.depth, from.step), out != straight.end());
    ASSERT_EQ(cursor.step(), out != straight.end() ? out->step : straight.back().step);
  }
}

TEST_P(Indexed, TheOutlineAccountsForAllThatWasTriedHoweverItIsFolded) {
  TreeIndex index(timeline);
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    cursor.seek(random.below(static_cast<int>(straight.size())));
    const OutlineLimits limits{.leaves = random.below(200), .children = random.between(2, 7)};
    const Outline outline = outline_of(index, cursor.search(), {}, limits);
    Step tried = 0;
    Step solutions = 0;
    for (const OutlineNode& node : outline.nodes) {
      const bool stands_for_many = node.form == NodeForm::folded || node.form == NodeForm::earlier;
      tried += stands_for_many ? node.size.tried : 1;
      solutions += stands_for_many ? node.size.solutions : static_cast<Step>(node.solved);
    }
    ASSERT_EQ(tried, cursor.search().counts().tried());
    ASSERT_EQ(solutions, cursor.search().counts().solutions());
    ASSERT_EQ(outline.nodes[outline.tip].row, cursor.search().depth());
  }
}

TEST_P(Indexed, TheProfileCoversEveryStep) {
  DepthProfile profile(timeline, Across::steps);
  const StepRange range{10, straight.back().step};
  for (const int width : {3, 20, 10'000}) {
    profile.update(range, width, Deadline::never());
    const auto columns = profile.columns();
    for (Step step = range.after + 1; step <= range.last; ++step) {
      const Column& column =
          columns[((step - range.after) * std::ssize(columns) - 1) / range.size()];
      ASSERT_LE(column.rows.shallowest, straight[step].event.row());
      ASSERT_GE(column.rows.deepest, straight[step].event.row());
    }
    EXPECT_TRUE(std::ranges::any_of(columns, &Column::has_solution));
  }
}

INSTANTIATE_TEST_SUITE_P(Spacings, Indexed,
                         testing::Combine(testing::Values(1, 5, 50, 100'000),
                                          testing::Values("all", "first")));

TEST(Timeline, AnEndlessSearchPausesWithinItsBudgetAndStaysSeekable) {
  const auto search = start("queens", {"50"}, {{"find", "all"}});
  const IndexPolicy policy{.spacing = Seconds(1),
                           .widest_spacing = Seconds(8),
                           .budget_bytes = 100'000,
                           .fixed_spacing = 100};
  Timeline timeline(*search, policy);
  timeline.wait();
  const Progress paused = timeline.progress();
  EXPECT_EQ(paused.state, IndexState::full);
  EXPECT_LT(paused.bytes, policy.budget_bytes * 11 / 10);

  timeline.resume();
  timeline.wait();
  EXPECT_GT(timeline.horizon(), paused.steps * 3 / 2);
  EXPECT_LT(timeline.progress().bytes, policy.budget_bytes * 11 / 10);

  Cursor cursor(timeline);
  cursor.seek(paused.steps / 3);
  search->advance(paused.steps / 3);
  EXPECT_EQ(Snapshot(cursor.search()), Snapshot(*search));
}

TEST(Timeline, StopsAndResumes) {
  Timeline timeline(*start("queens", {"50"}, {{"find", "all"}}));
  timeline.stop();
  const Progress stopped = timeline.progress();
  EXPECT_EQ(stopped.state, IndexState::stopped);
  timeline.resume();
  while (timeline.horizon() == stopped.steps) std::this_thread::yield();
  EXPECT_EQ(timeline.progress().state, IndexState::running);
}

TEST(Timeline, HeatCountsEveryMovePlayed) {
  Timeline timeline(*start("queens", {"4"}, {{"find", "all"}}));
  timeline.wait();
  EXPECT_THAT(timeline.heat(),
              testing::ElementsAre(1, 1, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 0, 1, 1, 0));
}

TEST(Outline, OpensAndFoldsOnRequest) {
  Timeline timeline(*start("queens", {"8"}, {{"find", "all"}}));
  timeline.wait();
  Cursor cursor(timeline);
  cursor.seek(no_limit);
  TreeIndex index(timeline);
  const auto child = [&](const Folds& folds, int leaves, int which) {
    const Outline outline = outline_of(index, cursor.search(), folds, {.leaves = leaves});
    return outline.nodes[outline.nodes.front().children[which]];
  };
  const OutlineNode first = child({}, 10, 0);
  EXPECT_EQ(first.form, NodeForm::folded);
  EXPECT_EQ(first.size.solutions, 4);
  EXPECT_EQ(child({{first.id, true}}, 10, 0).children.size(), 8);
  const OutlineNode last = child({}, 100, 7);
  EXPECT_EQ(last.form, NodeForm::node);
  EXPECT_EQ(child({{last.id, false}}, 100, 7).form, NodeForm::folded);
}

TEST(Outline, WithNoTimeItStillShowsThePathAndAsksForMore) {
  Timeline timeline(*start("queens", {"8"}));
  timeline.wait();
  Cursor cursor(timeline);
  cursor.seek(500);
  TreeIndex index(timeline);
  index.begin(Deadline::after({}));
  const Outline outline = outline_of(index, cursor.search(), {}, {});
  EXPECT_EQ(std::ranges::count_if(outline.nodes, &OutlineNode::on_path),
            cursor.search().depth() + 1);
  EXPECT_TRUE(index.unfinished());
}

TEST(Outline, OnTheSlowestMachineAPictureIsStillFinished) {
  Timeline timeline(*start("queens", {"6"}));
  timeline.wait();
  Cursor cursor(timeline);
  cursor.seek(100);
  TreeIndex index(timeline);
  int slices = 0;
  do {
    index.begin(Deadline::after({}));
    EXPECT_EQ(index.root(1), nullptr);
    outline_of(index, cursor.search(), {}, {});
  } while (index.unfinished() && ++slices < 1000);
  EXPECT_FALSE(index.unfinished());
}

}  // namespace
}  // namespace backtrack
