// Random commands while the indexers run. It is meant for ThreadSanitizer, but checks results too.
#include <gmock/gmock.h>

#include "app/commands/commands.hpp"
#include "app/export/exporter.hpp"
#include "tests/scheduling.hpp"
#include "visualizers/tree/icicle.hpp"

namespace backtrack {
namespace {

class Storm : public testing::TestWithParam<std::uint64_t> {
 protected:
  backtrack::Setup long_run() {
    const std::array setups{
        example_setup("queens", "15-all"), example_setup("tiles", "korf-2"),
        example_setup("exact-cover", "pentominoes-6x10"),
        example_setup("sudoku", "16x16", {{"propagate", "none"}, {"find", "all"}})};
    return setups.at(random.below(4));
  }

  void strike() {
    constexpr std::array names{
        "step",          "step-back",      "step-over",    "step-out",
        "next-solution", "previous-prune", "option-1",     "option-2",
        "stop",          "stop",           "close-pane",   "add-pane",
        "next-pane",     "play",           "play-back",    "faster",
        "end",           "link",           "grain",        "drive",
        "predict",       "end-practice",   "end-practice", "estimate",
        "many-probes",   "strategies",     "compare",      "first-difference"};
    switch (random.below(8)) {
      case 0: workspace.panes.go_to(random.below(1 << random.below(25))); break;
      case 1: workspace.focused().load(long_run()); break;
      case 2:  // It reads a timeline that its pane may drop at any moment.
        workspace.back_out();
        attempt(workspace, [](Workspace& w) {
          w.begin_job(Export::of(w.focused().timeline(),
                                 {.format = ExportFormat::csv, .from = 0, .to = 300}, "/dev/null"));
        });
        break;
      default: execute(workspace, names.at(random.below(std::ssize(names))));
    }
    workspace.update(Seconds(0.01));
  }

  /// Reads all that a frame reads, and folds or opens something.
  void look(Pane& pane) {
    auto& run = pane.run();
    const Deadline deadline = Deadline::after(std::chrono::milliseconds(2));
    run.tree().begin(deadline);
    const Outline outline = outline_of(run.tree(), pane.search(), pane.view.folds, {});
    pane.view.folds[outline.nodes[random.below(static_cast<int>(outline.nodes.size()))].id] =
        random.below(2) == 0;
    const DepthProfile& strip =
        run.profile(Run::Chart::timeline, pane.playhead().visible_steps(), 200, deadline);
    Scene scene(theme, fonts);
    draw_icicle(scene, {0, 0, 400, 300}, run.tree(), strip, pane.search());
    const std::vector<Step> heat = run.timeline().heat();
    pane.board().draw(scene, {.search = pane.search(),
                              .area = {0, 0, 400, 300},
                              .heat = heat,
                              .detail = pane.playhead().detail()});
    EXPECT_EQ(outline.nodes[outline.tip].row, pane.search().depth());
  }

  Random random{GetParam()};
  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
  Workspace workspace{{long_run(), long_run()}, test_scheduler()};
};

TEST_P(Storm, LeavesEveryPaneAtATrueStateOfItsRun) {
  for (int i = 0; i < 150; ++i) {
    strike();
    Pane& pane = workspace.focused();
    look(pane);
    if (pane.step() > 5000) continue;
    const auto straight = pane.setup().start();
    straight->advance(pane.step());
    ASSERT_EQ(pane.search().counts(), straight->counts());
    ASSERT_EQ(pane.search().played(), straight->played());
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Storm, testing::Values(1, 2, 3));

}  // namespace
}  // namespace backtrack
