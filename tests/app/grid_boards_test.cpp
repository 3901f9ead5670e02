// The boards of Sudoku and the queens, as a pane explains them: their keys, and backing up.
#include <gmock/gmock.h>

#include "tests/app/support.hpp"
#include "visualizers/scene/key.hpp"

namespace backtrack {
namespace {

class GridBoards : public WorkspaceTest {
 protected:
  void show(const backtrack::Setup& setup) {
    workspace.reset({setup});
    settle();
  }
  Scene board_at(Step step, float width = 400) {
    Pane& pane = workspace.focused();
    pane.playhead().go_to(step);
    pane.run().tree().begin(Deadline::never());
    const std::vector<Event> tried = tried_at(outline_of(pane.run().tree(), pane.search(), {}, {}));
    Scene scene(theme, fonts);
    picture = draw_with_key(scene, {0, 0, width, 400}, [&](Rect area) {
      draw_board(scene, {.search = pane.search(),
                         .area = area,
                         .tried = tried,
                         .answerable = true,
                         .explanation = &pane.why().explanation()});
    });
    return scene;
  }
  static std::vector<std::string> key_of(const Scene& scene) {
    std::vector<std::string> entries;
    for (const KeyEntry& entry : scene.key()) entries.push_back(entry.sample + " " + entry.meaning);
    return entries;
  }
  static bool says(const Scene& scene, const std::string& text) {
    return std::ranges::count(scene.shapes(), text, &Shape::text) > 0;
  }

  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
  Rect picture;
};

TEST_F(GridBoards, TheKeyFitsItsTwoRowsSoTheBoardStandsStill) {
  for (const backtrack::Setup& setup :
       {example_setup("sudoku", "hard"),
        example_setup("sudoku", "6x6", {{"propagate", "none"}, {"pick", "first"}}),
        example_setup("queens", "6"),
        example_setup("queens", "6", {{"symmetry", "on"}, {"find", "all"}}),
        example_setup("queens", "8", {{"propagate", "forced"}, {"pick", "fewest"}})}) {
    show(setup);
    for (Step step = 0; step < std::min<Step>(400, workspace.focused().progress().steps); ++step) {
      for (const float width : {setup.title == "8 queens" ? 350.F : 310.F, 400.F}) {
        const Scene scene = board_at(step, width);
        EXPECT_THAT(key_of(scene), testing::Contains(testing::EndsWith("guessed")));
        ASSERT_EQ(picture.h, 400 - usual_key_height(width))
            << testing::PrintToString(key_of(scene));
      }
    }
  }
}

TEST_F(GridBoards, ADeadRowNamesItsAttackersFromOne) {
  show(example_setup("queens", "4"));
  const Scene scene = board_at(9);
  EXPECT_THAT(key_of(scene), testing::ElementsAre("♛ guessed", "◯ a cause", "◌ undone",
                                                  "♛1 attacked by the queen in row 1"));
  EXPECT_TRUE(says(scene, "♛2"));
  EXPECT_FALSE(says(scene, "0"));
}

TEST_F(GridBoards, GoingBackTwoRowsShowsThatTheLowerHadNoOtherSquare) {
  show(example_setup("queens", "4"));
  workspace.focused().playhead().go_to(Place{{EventKind::unchoose}, 4});
  const Scene scene = board_at(workspace.focused().step());
  const auto tried = std::ranges::find(scene.hotspots(), Move{1, 2}, &Hotspot::move);
  EXPECT_TRUE(std::ranges::any_of(scene.shapes(), [&](const Shape& shape) {
    return shape.text == "↩" && tried->area.contains(shape.a);
  }));
}

TEST_F(GridBoards, ASecondGuessInACellShowsThatTheFirstWasTried) {
  show(example_setup("sudoku", "hard", {{"candidates", "remaining"}}));
  Playhead& playhead = workspace.focused().playhead();
  playhead.jump({EventKind::choose}, true, "guess");
  const Scene first = board_at(playhead.step());
  EXPECT_TRUE(says(first, "r2c7: fewest digits"));
  EXPECT_THAT(key_of(first), testing::Not(testing::Contains("╍ tried")));
  playhead.jump({EventKind::unchoose}, true, "undo");
  playhead.jump({EventKind::choose}, true, "guess");
  EXPECT_THAT(key_of(board_at(playhead.step())), testing::Contains("╍ tried"));
}

}  // namespace
}  // namespace backtrack
