// A small window with large text can leave a board almost no room. The sanitizers add their own
// checks to this test, such as that a lower limit is never above an upper one.
#include <gtest/gtest.h>

#include <cmath>

#include "app/files/loading.hpp"
#include "app/runs/setup.hpp"
#include "core/catalog/catalog.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

class SmallBoards : public testing::TestWithParam<std::size_t> {
 protected:
  void expect_finite_shapes(const Search& search, int view) const {
    constexpr std::array sides{0.F, 9.F, 45.F, 130.F, 500.F};
    for (const float width : sides) {
      for (const float height : sides) {
        Scene scene(theme, fonts);
        draw_board(scene, {.search = search, .area = {0, 0, width, height}, .view = view});
        EXPECT_TRUE(std::ranges::all_of(scene.shapes(), is_finite)) << width << " by " << height;
      }
    }
  }

  static bool is_finite(const Shape& shape) {
    return std::isfinite((shape.a + shape.b + shape.c).length() + shape.radius);
  }

  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
};

TEST_P(SmallBoards, EveryExampleIsDrawnInAnyRoom) {
  const Problem& problem = offered_problems()[GetParam()];
  for (const Example& example : examples_of(problem)) {
    SCOPED_TRACE(example.name);
    const auto search = example_setup(problem.name, example.name).start();
    search->advance(9);
    const auto views = std::max(1, static_cast<int>(view_for(*search).views.size()));
    for (int view = 0; view < views; ++view) expect_finite_shapes(*search, view);
  }
}

INSTANTIATE_TEST_SUITE_P(EveryProblem, SmallBoards,
                         testing::Range(std::size_t{0}, offered_problems().size()));

}  // namespace
}  // namespace backtrack
