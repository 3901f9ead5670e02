// What a pane shows and says at the fault of a checked trace.
#include <gmock/gmock.h>

#include "app/files/loading.hpp"
#include "app/traces/trace_check.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

class TraceFaults : public WorkspaceTest {
 protected:
  Pane& open(const backtrack::Setup& setup, const std::string& trace, int base) {
    workspace.reset({setup});
    open_trace(workspace, trace, base);
    settle();
    return workspace.focused();
  }
  /// Whether the board marks something, and its key gives this meaning.
  static bool has_mark(const Pane& pane, std::string_view meaning) {
    const Theme theme = Theme::of(ThemeKind::light);
    const Typefaces fonts;
    Scene scene(theme, fonts);
    draw_board(scene, {.search = pane.why().on_board(),
                       .area = {0, 0, 700, 600},
                       .explanation = &pane.why().explanation()});
    return std::ranges::count(scene.key(), meaning, &KeyEntry::meaning) > 0;
  }
  /// "choose 0 1" as a trace with this base writes it.
  static std::string choice(const backtrack::Setup& setup, Move move, int base) {
    return "choose " + TraceCheck(setup, base).written(move) + "\n";
  }
};

/// The first moves of the problem's own search, up to one that is illegal.
std::vector<Move> path_to_illegal_move(const Setup& setup) {
  const auto search = setup.problem->validator(*setup.instance, setup.settings)->start_search();
  while (!search->reason().is_illegal && search->advance(1) == 1) {
  }
  std::vector<Move> moves;
  for (const Event& played : search->played()) moves.push_back(played.move);
  moves.push_back(search->event().move);
  return moves;
}

TEST_F(TraceFaults, InEveryProblemTheBoardRejectsTheIllegalMove) {
  for (const Problem& problem : problems()) {
    for (int base = 0; problem.validator != nullptr && base < 2; ++base) {
      const backtrack::Setup setup = example_setup(problem.name, examples_of(problem).front().name);
      const std::vector<Move> moves = path_to_illegal_move(setup);
      std::string trace;
      for (const Move move : moves) trace += choice(setup, move, base);
      SCOPED_TRACE(fmt::format("{}\n{}", problem.name, trace));
      const Pane& pane = open(setup, trace, base);
      EXPECT_EQ(pane.commentary().caption().headline,
                fmt::format("FAULT ON LINE {} · ILLEGAL MOVE", moves.size()));
      EXPECT_EQ(pane.why().explanation().event.kind, EventKind::reject);
      EXPECT_EQ(pane.why().explanation().event.move, moves.back());
      EXPECT_THAT(pane.commentary().caption().text,
                  testing::HasSubstr(pane.why().on_board().narrator().sentence()));
      EXPECT_TRUE(has_mark(pane, "illegal"));
      EXPECT_EQ(pane.search().counts().rejected(), 0);
    }
  }
}

TEST_F(TraceFaults, TheTextCountsLikeTheTraceAndNamesTheQueenThatIsRinged) {
  const backtrack::Setup setup = example_setup("queens", "4");
  for (const int base : {0, 1}) {
    const Pane& pane = open(
        setup,
        choice(setup, {0, 1}, base) + choice(setup, {1, 3}, base) + choice(setup, {2, 3}, base),
        base);
    EXPECT_THAT(pane.commentary().caption().text,
                testing::StartsWith(fmt::format("The move {0} {1} is illegal. Row {0}, column {1} "
                                                "is on a diagonal with the queen in row {2}. Yet",
                                                2 + base, 3 + base, base)));
    EXPECT_EQ(pane.why().explanation().causes.because.front().move, (Move{0, 1}));
  }
}

TEST_F(TraceFaults, OtherFaultsMarkTheirOwnMovesAndNotTheLatestStep) {
  const backtrack::Setup setup = example_setup("queens", "4");
  for (const int base : {0, 1}) {
    const std::string first = choice(setup, {0, 0}, base);
    for (const auto& [trace, meaning, mark] :
         std::vector<std::tuple<std::string, std::string, Move>>{
             {first, "never taken back", {0, 0}},
             {first + choice(setup, {0, 1}, base), "never taken back", {0, 0}},
             {first + "solution", "has no value", {1, -1}},
             {first + "unchoose", "wrongly passed over", {1, 2}}}) {
      SCOPED_TRACE(trace);
      const Pane& pane = open(setup, trace, base);
      EXPECT_EQ(pane.search().narrator().ending()->marks.front(), mark);
      EXPECT_EQ(pane.why().explanation().event.move, Move());
      EXPECT_TRUE(has_mark(pane, meaning));
    }
  }
}

TEST_F(TraceFaults, AFaultThatOnlyAllSolutionsMakesSaysSo) {
  const backtrack::Setup all = example_setup("queens", "4", {{"find", "all"}});
  const std::string solved = "choose 0 1\nchoose 1 3\nchoose 2 0\nchoose 3 2\nsolution\n";
  for (const std::string& trace : {solved, solved + "unchoose\nunchoose\nunchoose\nunchoose\n"}) {
    EXPECT_THAT(open(all, trace, 0).commentary().caption().text,
                testing::EndsWith("only because “All solutions” is on."));
    EXPECT_THAT(open(example_setup("queens", "4"), trace, 0).commentary().caption().headline,
                testing::EndsWith("NO FAULT"));
    TraceCheck check(all, 0);
    check.feed(trace);
    check.finish();
    EXPECT_THAT(check.message(), testing::EndsWith("only because of --find all."));
  }
  for (const std::string& trace : {std::string("choose 0 1\n"), solved + "choose 3 0\n"})
    EXPECT_THAT(open(all, trace, 0).commentary().caption().text,
                testing::Not(testing::HasSubstr("All solutions")));
}

}  // namespace
}  // namespace backtrack
