// The boards of constraint models and of graph colouring write down why a value is lost.
#include <gmock/gmock.h>

#include "app/files/loading.hpp"
#include "app/runs/setup.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "core/replay/timeline.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

class WrittenReasons : public testing::Test {
 protected:
  /// All that the board writes, in the order drawn, and then its key. The board has the size that
  /// it has in one of three panes.
  std::string words_on(const Search& search, const Explanation& why, int view = 0,
                       std::optional<int> detail = {}) const {
    Scene scene(theme, fonts);
    draw_board(scene, {.search = search,
                       .area = {0, 0, 400, 360},
                       .view = view,
                       .detail = detail,
                       .explanation = &why});
    std::string words;
    for (const Shape& shape : scene.shapes()) words += shape.text.empty() ? "" : shape.text + " ";
    for (const KeyEntry& entry : scene.key()) words += "[" + entry.meaning + "]";
    return words;
  }

  /// The words at the run's `ordinal`th event of that kind.
  std::string words_at(const std::unique_ptr<Search>& search, EventKind kind, Step ordinal = 1,
                       int view = 0) const {
    Timeline timeline(*search);
    timeline.wait();
    Cursor cursor(timeline);
    EXPECT_TRUE(cursor.seek_nth({kind}, ordinal));
    Cursor spare(timeline);
    return words_on(cursor.search(), explain(cursor.search(), spare), view);
  }

  static std::unique_ptr<Search> start(std::string_view name, const InstanceText& text,
                                       const NamedValues& options = {}) {
    const Problem& problem = require_problem(name);
    Settings settings(problem.options);
    settings.set(options);
    return read_first(problem, text).instance->start(settings);
  }

  static auto has(const char* words) { return testing::HasSubstr(words); }

  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
};

TEST_F(WrittenReasons, ARejectionHasItsConstraintWithAndWithoutTheValuesInEveryView) {
  for (const int view : {0, 1, 2}) {
    EXPECT_THAT(words_at(example_setup("csp", "queens").start(), EventKind::reject, 2, view),
                has("|q[1] − q[2]| ≠ 1 q[2] = 2, q[1] = 1: |1 − 2| ≠ 1 ✕ false"));
  }
}

TEST_F(WrittenReasons, ASumHasAllItsValuesPutIn) {
  const auto search =
      start("csp", {"var 1..2: x; var -1..0: y; var 1..3: z; constraint x - y = z;"},
            {{"propagate", "forward"}});
  EXPECT_THAT(words_at(search, EventKind::remove), has("x − y = z z = 1: 1 − (-1) = 1 ✕ false"));
}

TEST_F(WrittenReasons, AValueWithNoSupportNamesTheValueThatItNeeds) {
  const auto search = start("csp", {"var 1..4: x; var 1..4: y; constraint x = y + 1 /\\ y != 1;"},
                            {{"propagate", "arc"}});
  EXPECT_THAT(words_at(search, EventKind::remove, 1), has("x = y + 1 x = 1 ✕ suits no y"));
  EXPECT_THAT(words_at(search, EventKind::remove, 2), has("x = 2 needs y = 1 ✕ ruled out"));
}

TEST_F(WrittenReasons, AWipeoutAccountsForEveryValueEvenThoseNeverAllowed) {
  const auto search = start("csp",
                            {"var 1..1: a; var 2..2: b; var 1..3: c;"
                             "constraint c < 3 /\\ a != c /\\ b != c;"},
                            {{"propagate", "forward"}});
  for (const int view : {0, 1, 2}) {
    EXPECT_THAT(
        words_at(search, EventKind::cut, 1, view),
        testing::AllOf(has("1 a ≠ c (a = 1) 2 b ≠ c (b = 2) 3 c < 3"), has("[never allowed]")));
  }
  EXPECT_THAT(words_at(search, EventKind::cut), has("c a 1 b 2 3 "));  // In c's own row.
}

TEST_F(WrittenReasons, ASecondStepBackIsAboutTheVariableThatRanOut) {
  EXPECT_THAT(words_at(example_setup("csp", "australia-jump").start(), EventKind::unchoose, 4),
              has("red green tried blue tried: dead end at SA"));
}

TEST_F(WrittenReasons, ASolutionThatIsTakenBackIsNoLongerCalledSolved) {
  const auto search = start("csp", {"var 1..3: x; constraint x < 3;"}, {{"find", "all"}});
  EXPECT_THAT(words_at(search, EventKind::solution), has("✓ solved"));
  EXPECT_THAT(words_at(search, EventKind::unchoose),
              testing::AllOf(has("constraints: x < 3"), testing::Not(has("solved"))));
}

TEST_F(WrittenReasons, ATableShowsItsRowsThatCouldMatch) {
  EXPECT_THAT(words_at(example_setup("csp", "crossword").start(), EventKind::remove, 2),
              has("its rows with cell[1,1] = A: (A C E) and (A R E)"));
}

TEST_F(WrittenReasons, AConsistentArcShowsASupportForEachValue) {
  const auto search = example_setup("csp", "australia", {{"propagate", "arc"}}).start();
  EXPECT_THAT(words_on(*search, explain_latest(*search), 0, 1),
              has("WA ≠ NT red with NT = green green with NT = red blue with NT = red"));
}

TEST_F(WrittenReasons, AGridIsHeadedByTheModelsOwnIndices) {
  const auto search = start("csp", {"enum Day = {Mon, Tue}; array[Day, 7..9] of var 0..1: on;"});
  EXPECT_THAT(words_at(search, EventKind::choose), has("Mon Tue 7 8 9 "));
}

TEST_F(WrittenReasons, EveryRemovalAndRejectionOfEveryExampleIsWorkedOut) {
  for (const Example& example : examples_of(require_problem("csp"))) {
    for (const char* propagate : {"none", "forward", "arc"}) {
      const auto search = example_setup("csp", example.name, {{"propagate", propagate}}).start();
      while (search->step() < 150 && search->advance(1) == 1) {
        if (!Kinds{EventKind::remove, EventKind::reject}.contains(search->event().kind)) continue;
        ASSERT_THAT(
            words_on(*search, explain_latest(*search)),
            testing::AllOf(has("constraint "), has("✕ "), testing::Not(has("of the model"))))
            << example.name << ", " << propagate << ", step " << search->step();
      }
    }
  }
}

TEST_F(WrittenReasons, AColouringNamesWhoHasEachColour) {
  const InstanceText clique{"a-b-c-d-a-c,b-d", {{"colors", "3"}}};
  EXPECT_THAT(words_at(start("coloring", clique, {{"propagate", "forward"}}), EventKind::cut),
              has("for d blue a has it orange b has it green c has it"));
  EXPECT_THAT(words_at(start("coloring", clique, {{"propagate", "arc"}}), EventKind::forced),
              has("for c blue a has it orange b has it green ["));
  EXPECT_THAT(words_at(start("coloring", clique), EventKind::unchoose, 3),
              has("for b blue a has it orange tried green unused"));
}

}  // namespace
}  // namespace backtrack
