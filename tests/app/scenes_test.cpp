// Boards and trees, drawn from real panes.
#include <gmock/gmock.h>

#include "app/files/loading.hpp"
#include "app/runs/pane.hpp"
#include "core/catalog/catalog.hpp"
#include "visualizers/tree/layout.hpp"

namespace backtrack {
namespace {

class Scenes : public testing::Test {
 protected:
  void expect_inside(const Scene& scene, Rect area) const {
    ASSERT_FALSE(scene.shapes().empty());
    area = area.inset(-8);
    for (const Shape& shape : scene.shapes()) {
      Point low = shape.a;
      Point high = shape.b;
      if (shape.kind == Shape::Kind::text) {
        const float width = fonts.width(shape.text, shape.font, shape.radius);
        low.x -= width * real(static_cast<int>(shape.align)) / 2;
        high = low + Point{width, 0};
      }
      ASSERT_TRUE(area.contains(low) && area.contains(high))
          << shape.text << " at " << low.x << "," << low.y;
    }
  }

  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
};

TEST_F(Scenes, EveryExampleStaysInsideItsBoardAtEverySize) {
  for (const Problem& problem : problems()) {
    for (const Example& example : examples_of(problem)) {
      const auto search = example_setup(problem.name, example.name).start();
      const ProblemView& board = view_for(*search);
      for (Step stride = 1; search->step() < 3000; ++stride) {
        for (const Rect area :
             {Rect{10, 20, 290, 200}, Rect{0, 0, 480, 280}, Rect{0, 0, 700, 600}}) {
          SCOPED_TRACE(fmt::format("{} {} step {} width {}", problem.name, example.name,
                                   search->step(), area.w));
          Scene scene(theme, fonts);
          const int view = static_cast<int>(stride % std::max<Step>(1, std::ssize(board.views)));
          board.draw(scene, {.search = *search, .area = area, .view = view});
          ASSERT_NO_FATAL_FAILURE(expect_inside(scene, area));
        }
        if (search->advance(stride) == 0) break;
      }
    }
  }
}

TEST_F(Scenes, NodesOnOneRowOfTheTreeNeverOverlap) {
  Pane pane(example_setup("queens", "6", {{"find", "all"}}));
  pane.run().timeline().wait();
  for (Step step = 0; step < 1000; step += 37) {
    pane.playhead().go_to(step);
    const Outline outline = outline_of(pane.run().tree(), pane.search(), {}, {.leaves = 120});
    const std::vector<float> x = tidy_layout(outline, std::vector<float>(outline.nodes.size(), 10));
    for (std::size_t i = 0; i < x.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        ASSERT_TRUE(outline.nodes[i].row != outline.nodes[j].row || std::abs(x[i] - x[j]) > 9.99F);
      }
    }
  }
}

TEST_F(Scenes, ATreeWithoutRejectedCandidatesShowsOnlyTheLatest) {
  Pane pane(example_setup("queens", "6"));
  pane.run().timeline().wait();
  for (Step step = 10; step < 150; ++step) {
    pane.playhead().go_to(step);
    const auto rejected = [&](OutlineLimits limits) {
      return std::ranges::count(outline_of(pane.run().tree(), pane.search(), {}, limits).nodes,
                                NodeForm::rejected, &OutlineNode::form);
    };
    EXPECT_GT(rejected({}), 1);
    EXPECT_EQ(rejected({.rejected = false}), pane.search().event().kind == EventKind::reject);
  }
}

TEST_F(Scenes, TheWayToTheBestSackIsNeverFolded) {
  Pane pane(example_setup("knapsack", "twelve-items", {{"bound", "none"}}));
  pane.run().timeline().wait();
  Step best = 0;
  for (Step step = 0; step < 3000; ++step) {
    pane.playhead().go_to(step);
    if (pane.search().event().kind == EventKind::solution)
      best = pane.search().node_at(pane.search().depth()).entered;
    if (best == 0 || step % 50 != 0) continue;
    pane.run().tree().begin(Deadline::never());
    const Outline outline =
        outline_of(pane.run().tree(), pane.search(), {}, {.leaves = 4, .opens_best = true});
    ASSERT_EQ(std::ranges::count(outline.nodes, best, &OutlineNode::id), 1) << step;
  }
  EXPECT_GT(best, 0);
}

TEST_F(Scenes, ATweenMovesWhatStaysAndFadesWhatComes) {
  Scene before(theme, fonts);
  before.box({0, 0, 10, 10}).fill(theme.ink).tag("mover");
  Scene after(theme, fonts);
  after.box({100, 0, 10, 10}).fill(theme.ink).tag("mover");
  after.box({0, 50, 10, 10}).fill(theme.ink).tag("newcomer");
  const std::vector<Shape> halfway = tween(before.shapes(), after.shapes(), 0.5F);
  ASSERT_EQ(halfway.size(), 2);
  EXPECT_FLOAT_EQ(halfway[0].a.x, 50);
  EXPECT_NEAR(halfway[1].fill_color.a, 128, 1);
}

}  // namespace
}  // namespace backtrack
