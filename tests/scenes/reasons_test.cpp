// The pictures of exact cover, partition and sliding tiles show what a step can be checked by.
#include <gmock/gmock.h>

#include "core/problems/exact_cover/names.hpp"
#include "core/problems/tiles/rules.hpp"
#include "tests/core/support.hpp"
#include "visualizers/board/problem_view.hpp"
#include "visualizers/problems/exact_cover/branching.hpp"

namespace backtrack {
namespace {

class Reasons : public testing::Test {
 protected:
  /// Calls `check` at each step up to `last`, with the explanation that the window would show.
  void at_steps(const Search& from, Step last,
                const std::function<void(const BoardInput&, const Scene&)>& check) const {
    Timeline timeline(from);
    timeline.wait();
    Cursor cursor(timeline);
    Cursor spare(timeline);
    do {
      SCOPED_TRACE(cursor.step());
      const Explanation why = explain(cursor.search(), spare);
      const BoardInput input{
          .search = cursor.search(), .area = {0, 0, 400, 360}, .explanation = &why};
      Scene scene(theme, fonts);
      draw_board(scene, input);
      EXPECT_FALSE(scene.key().empty());
      check(input, scene);
    } while (!HasFailure() && cursor.step() < last && cursor.next(every_event));
  }

  static std::string words_in(const Scene& scene) {
    std::string words;
    for (const Shape& shape : scene.shapes()) words += shape.text.empty() ? "" : shape.text + " ";
    return words;
  }

  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
};

TEST_F(Reasons, OptionsAndItemsAreNamedInWords) {
  const auto tiling = start("exact-cover", {"pentominoes 3x20"});
  tiling->advance(2);
  EXPECT_EQ(tiling->narrator().sentence(), "Dead end: no way is left to cover row 1, column 1.");
  tiling->advance(3);
  EXPECT_EQ(tiling->narrator().sentence(),
            "There is only one way to cover row 1, column 1: U at row 1, column 1.");

  EXPECT_EQ(tiling->state().move_name(tiling->event().move), "U 00 01 10 20 21");
  tiling->renumber(Numbering::from_one);
  EXPECT_EQ(tiling->state().move_name(tiling->event().move), "U at row 1, column 1");

  const auto sets = start("exact-cover", {"a b c\na c\nb"});
  EXPECT_EQ(exact_cover::option_in_words(sets->rules_as<exact_cover::Rules>()->matrix(), 0),
            "{a, c}");
  const auto grid = start("sudoku", {"1.....1..1.....1"}, {{"as", "exact-cover"}});
  const exact_cover::Matrix& matrix = grid->rules_as<exact_cover::Rules>()->matrix();
  EXPECT_EQ(exact_cover::task_of(matrix, 0), "fill r1c2");
  EXPECT_EQ(exact_cover::task_of(matrix, matrix.item_count() - 1), "put 4 in box 4");
}

TEST_F(Reasons, TheWaysOnShowAreThoseThatTheLinksHold) {
  using Outcome = exact_cover::Branching::Outcome;
  for (const auto& search : {start("exact-cover", {"pentominoes 3x20"}),
                             start("queens", {"6"}, {{"as", "exact-cover"}, {"find", "all"}}),
                             start("exact-cover", {"a b c d\na b\nb c\nc d\na c\na d\nb"})}) {
    std::map<int, int> tries;  // By depth: the options that the latest node there has tried.
    int failures = 0;
    at_steps(*search, 150, [&](const BoardInput& input, const Scene& scene) {
      const exact_cover::Branching branching(input, input.why());
      const Event& event = input.search.event();
      EXPECT_THAT(words_in(scene), testing::HasSubstr(branching.heading()));
      if (event.kind == EventKind::choose) {
        const auto& links = input.search.rules_as<exact_cover::Rules>()->links();
        ASSERT_EQ(std::ssize(branching.ways), links.size(event.move.var));
        EXPECT_EQ(branching.current, tries[event.depth - 1]++);
        tries[event.depth] = 0;
      }
      if (event.kind == EventKind::cut) {
        EXPECT_EQ(branching.outcome, Outcome::dead_end);
        EXPECT_EQ(branching.item, event.move.var);
      }
      if (!branching.has_failed()) return;
      ++failures;
      EXPECT_EQ(std::ssize(branching.ways), tries[static_cast<int>(branching.path.size())]);
    });
    EXPECT_GT(failures, 0);
  }
}

TEST_F(Reasons, APuzzleWithNoMovesLeftIsDrawnInEveryView) {
  const auto search = start("sudoku", {"1234341221434321"}, {{"as", "exact-cover"}});
  for (int view = 0; view < 3; ++view) {
    Scene scene(theme, fonts);
    draw_board(scene, {.search = *search, .area = {0, 0, 400, 360}, .view = view});
    EXPECT_THAT(words_in(scene), testing::HasSubstr("1 2 3 4 3 4 1 2"));
  }
}

TEST_F(Reasons, ATilingListsThePiecesThatAreLeft) {
  at_steps(*start("exact-cover", {"pentominoes 3x20"}), 60,
           [](const BoardInput& input, const Scene& scene) {
             const bool is_undo = input.search.event().kind == EventKind::unchoose;
             const auto left = std::ranges::count_if(scene.hotspots(), [](const Hotspot& spot) {
               return spot.tip.starts_with("piece ");
             });
             EXPECT_EQ(left, 12 - input.search.depth() - (is_undo ? 1 : 0));
           });
}

TEST_F(Reasons, TheBadgesOfTheTilesAddUpToTheEstimate) {
  for (const char* heuristic : {"manhattan", "linear-conflict", "misplaced"}) {
    at_steps(*start("tiles", {"2,1,3,5,4,6,7,8,0"}, {{"heuristic", heuristic}}), 200,
             [&](const BoardInput& input, const Scene& scene) {
               const Event& event = input.search.event();
               if (event.kind == EventKind::unchoose) return;
               int sum = 0;
               for (const Shape& shape : scene.shapes()) {
                 if (!shape.text.empty() && shape.fill_color == theme.card)
                   sum += std::stoi(shape.text);
               }
               const auto& rules = *input.search.rules_as<tiles::Rules>();
               EXPECT_EQ(sum,
                         event.kind == EventKind::reject ? rules.h_after(event.move) : rules.h());
             });
  }
}

TEST_F(Reasons, APartitionWritesTheArithmeticOfEachStep) {
  const std::array<std::string, 5> headings{
      "total 18 ÷ 3 groups = target 6", "group 0: 0 + 4 = 4 ≤ target 6",
      "group 0: 4 + 4 = 8 > target 6", "group 1: 0 + 4 = 4 ≤ target 6",
      "group 0: 4 + 4 = 8 > target 6"};
  at_steps(*start("partition", {"4,4,4,3,3", {{"groups", "3"}}}), 4,
           [&](const BoardInput& input, const Scene& scene) {
             EXPECT_THAT(words_in(scene), testing::StartsWith(headings.at(input.search.step())));
           });
}

}  // namespace
}  // namespace backtrack
