// Asking why, and what a pane explains without being asked.
#include <gmock/gmock.h>

#include "app/files/loading.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

class Why : public WorkspaceTest {
 protected:
  Pane& show(const backtrack::Setup& setup) {
    workspace.reset({setup});
    settle();
    return workspace.focused();
  }
  static Event event_at(const Pane& pane, Step step) {
    const auto search = pane.setup().start();
    search->advance(step);
    return search->event();
  }
};

TEST_F(Why, AChainOfForcedCellsLeadsBackToGuessesAndGivens) {
  Pane& pane = show(example_setup("sudoku", "hard"));
  pane.playhead().jump({EventKind::cut}, true, "dead end");
  const Step start = pane.step();
  execute(workspace, "why");
  int links = 0;
  for (; !pane.why().inquiry()->leads().empty(); ++links) {
    const Step asked = pane.why().inquiry()->reply().step;
    for (const Inquiry::Lead& lead : pane.why().inquiry()->leads()) {
      EXPECT_LT(lead.step, asked);
      EXPECT_EQ(event_at(pane, lead.step).move, lead.move);
      EXPECT_EQ(event_at(pane, lead.step).kind, lead.kind);
    }
    execute(workspace, "why");
    ASSERT_LT(pane.why().inquiry()->reply().step, asked);
  }
  EXPECT_GT(links, 2);
  EXPECT_GT(pane.why().inquiry()->givens(), 0);
  EXPECT_EQ(pane.step(), start) << "asking moves nothing";

  const Step origin = pane.why().inquiry()->reply().step;
  execute(workspace, "why-back");
  EXPECT_GT(pane.why().inquiry()->reply().step, origin);
  execute(workspace, "why");
  execute(workspace, "why-step");
  EXPECT_EQ(pane.step(), origin);
  EXPECT_EQ(pane.why().inquiry(), nullptr);
  execute(workspace, "why-back");
  EXPECT_EQ(pane.step(), start);
}

TEST_F(Why, TheFirstQuestionIsAboutTheStepOnShow) {
  for (const Problem& problem : problems()) {
    Pane& pane = show(example_setup(problem.name, examples_of(problem).front().name));
    for (Step step = 1; step < std::min<Step>(60, pane.progress().steps); ++step) {
      SCOPED_TRACE(fmt::format("{} at step {}", problem.name, step));
      pane.playhead().go_to(step);
      const Explanation unasked = pane.why().explanation();
      execute(workspace, "why");
      EXPECT_EQ(pane.why().explanation().event, unasked.event);
      EXPECT_EQ(pane.why().explanation().causes.because.size(), unasked.causes.because.size());
      if (pane.search().event().kind != EventKind::unchoose) {
        EXPECT_EQ(pane.commentary().caption().text, pane.search().narrator().sentence());
      }
      for (const Inquiry::Lead lead : std::vector(pane.why().inquiry()->leads())) {
        pane.why().inquiry()->follow(lead);
        EXPECT_EQ(event_at(pane, pane.why().explanation().step).move, lead.move);
        pane.why().inquiry()->back();
      }
    }
  }
}

TEST_F(Why, EveryPlaceOfEveryProblemHasAnAnswer) {
  const Theme theme = Theme::of(ThemeKind::light);
  const Typefaces fonts;
  for (const Problem& problem : problems()) {
    Pane& pane = show(example_setup(problem.name, examples_of(problem).front().name));
    for (Step step = 0; step < 60; step += 1 + step / 8) {
      pane.playhead().go_to(step);
      SCOPED_TRACE(fmt::format("{} at step {}", problem.name, step));
      Scene scene(theme, fonts);
      pane.board().draw(scene,
                        {.search = pane.search(), .area = {0, 0, 600, 600}, .answerable = true});
      int places = 0;
      for (const Hotspot& spot : scene.hotspots()) {
        if (spot.action != Hotspot::Action::pick) continue;
        pane.why().ask(spot.move);
        EXPECT_THAT(pane.why().inquiry()->reply().text, testing::EndsWith("."));
        EXPECT_LE(pane.why().inquiry()->reply().step, pane.step());
        ++places;
      }
      EXPECT_GT(places, 0);
    }
  }
}

TEST_F(Why, TheFailureStaysInSightWhileTheSearchBacksUp) {
  Pane& pane = show(example_setup("queens", "8", {{"propagate", "forward"}}));
  int undone = 0;
  Step failure = 0;
  for (Step step = 1; step < 200; ++step) {
    pane.playhead().go_to(step);
    const EventKind kind = pane.search().event().kind;
    if (prunes.contains(kind)) failure = step;
    if (kind != EventKind::unchoose) continue;
    ++undone;
    EXPECT_EQ(pane.why().explanation().about, Explanation::About::failure);
    EXPECT_EQ(pane.why().explanation().step, failure);
    EXPECT_FALSE(pane.why().explanation().causes.because.empty());
  }
  EXPECT_GT(undone, 10);
}

TEST_F(Why, ThereIsNoAskingDuringPractice) {
  Pane& pane = show(example_setup("sudoku", "hard"));
  pane.playhead().go_to(5);
  execute(workspace, "predict");
  execute(workspace, "why");
  EXPECT_EQ(pane.why().inquiry(), nullptr);
}

}  // namespace
}  // namespace backtrack
