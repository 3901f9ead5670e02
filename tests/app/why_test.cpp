// Asking why, and what a pane explains without being asked.
#include <gmock/gmock.h>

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
  pane.jump({EventKind::cut}, true, "dead end");
  const Step start = pane.step();
  execute(workspace, "why");
  int links = 0;
  for (; !pane.inquiry()->leads().empty(); ++links) {
    const Step asked = pane.inquiry()->reply().step;
    for (const Inquiry::Lead& lead : pane.inquiry()->leads()) {
      EXPECT_LT(lead.step, asked);
      EXPECT_EQ(event_at(pane, lead.step).move, lead.move);
      EXPECT_EQ(event_at(pane, lead.step).kind, lead.kind);
    }
    execute(workspace, "why");
    ASSERT_LT(pane.inquiry()->reply().step, asked);
  }
  EXPECT_GT(links, 2);
  EXPECT_GT(pane.inquiry()->givens(), 0);
  EXPECT_EQ(pane.step(), start) << "asking moves nothing";

  const Step origin = pane.inquiry()->reply().step;
  execute(workspace, "why-back");
  EXPECT_GT(pane.inquiry()->reply().step, origin);
  execute(workspace, "why");
  execute(workspace, "why-step");
  EXPECT_EQ(pane.step(), origin);
  EXPECT_EQ(pane.inquiry(), nullptr);
  execute(workspace, "why-back");
  EXPECT_EQ(pane.step(), start);
}

TEST_F(Why, TheFirstQuestionIsAboutTheStepOnShow) {
  for (const Problem& problem : problems()) {
    Pane& pane = show(example_setup(problem.name, examples_of(problem).front().name));
    for (Step step = 1; step < std::min<Step>(60, pane.progress().steps); ++step) {
      SCOPED_TRACE(fmt::format("{} at step {}", problem.name, step));
      pane.go_to(step);
      const Explanation unasked = pane.explanation();
      execute(workspace, "why");
      EXPECT_EQ(pane.explanation().event, unasked.event);
      EXPECT_EQ(pane.explanation().causes.because.size(), unasked.causes.because.size());
      if (pane.search().event().kind != EventKind::unchoose) {
        EXPECT_EQ(pane.caption().text, pane.search().narrator().sentence());
      }
      for (const Inquiry::Lead lead : std::vector(pane.inquiry()->leads())) {
        pane.inquiry()->follow(lead);
        EXPECT_EQ(event_at(pane, pane.explanation().step).move, lead.move);
        pane.inquiry()->back();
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
      pane.go_to(step);
      SCOPED_TRACE(fmt::format("{} at step {}", problem.name, step));
      Scene scene(theme, fonts);
      pane.board().draw(scene,
                        {.search = pane.search(), .area = {0, 0, 600, 600}, .answerable = true});
      int places = 0;
      for (const Hotspot& spot : scene.hotspots()) {
        if (spot.action != Hotspot::Action::pick) continue;
        pane.ask(spot.move);
        EXPECT_THAT(pane.inquiry()->reply().text, testing::EndsWith("."));
        EXPECT_LE(pane.inquiry()->reply().step, pane.step());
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
    pane.go_to(step);
    const EventKind kind = pane.search().event().kind;
    if (prunes.contains(kind)) failure = step;
    if (kind != EventKind::unchoose) continue;
    ++undone;
    EXPECT_EQ(pane.explanation().about, Explanation::About::failure);
    EXPECT_EQ(pane.explanation().step, failure);
    EXPECT_FALSE(pane.explanation().causes.because.empty());
  }
  EXPECT_GT(undone, 10);
}

TEST_F(Why, ThereIsNoAskingDuringPractice) {
  Pane& pane = show(example_setup("sudoku", "hard"));
  pane.go_to(5);
  execute(workspace, "predict");
  execute(workspace, "why");
  EXPECT_EQ(pane.inquiry(), nullptr);
}

}  // namespace
}  // namespace backtrack
