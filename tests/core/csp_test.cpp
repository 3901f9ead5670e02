// What brute force cannot show of constraint models: that reasons suffice, and AC-3's story.
#include "core/problems/csp/narration.hpp"
#include "tests/core/oracle.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

TEST(Models, NoSolutionHasARemovedValueTogetherWithItsCauses) {
  Random random(3);
  int explained = 0;
  for (int i = 0; i < 200; ++i) {
    const InstanceText source = oracle_for("csp")->make_case(random).source;
    const auto search =
        start("csp", source, {{"propagate", i % 2 == 0 ? "arc" : "forward"}, {"find", "all"}});
    while (search->step() < 60 && search->advance(1) == 1) {
      if (search->event().kind != EventKind::remove) continue;
      std::string model =
          source.input + "constraint " + search->move_name(search->event().move) + ";";
      for (const Cause& cause : causes_of(*search).because) {
        model += "constraint " + search->move_name(cause.move) + ";";
        ++explained;
      }
      ASSERT_EQ(solve(*start("csp", {model}, {})).status, Status::unsolvable) << model;
    }
  }
  EXPECT_GT(explained, 300);
}

TEST(Models, TheDetailsTellOfEveryTurnOfTheQueueInOrder) {
  Random random(4);
  for (int i = 0; i < 100; ++i) {
    const auto search =
        start("csp", require_problem("csp").generate(random), {{"propagate", "arc"}});
    int turn = -1;
    do {
      const csp::Rules& rules = *search->rules_as<csp::Rules>();
      for (const csp::ArcMoment& moment : arc_moments(rules, search->event())) {
        const bool is_next = moment.kind == csp::ArcMoment::Kind::queued
                                 ? moment.turn == -1
                                 : moment.turn == turn || moment.turn == turn + 1;
        ASSERT_TRUE(is_next) << "step " << search->step();
        turn = moment.turn;
      }
      if (!rules.revisions().empty() && rules.memory().told == std::ssize(rules.trail()) &&
          search->event().kind != EventKind::unchoose) {
        ASSERT_EQ(turn + 1, std::ssize(rules.revisions())) << "step " << search->step();
      }
    } while (search->advance(1) == 1);
  }
}

}  // namespace
}  // namespace backtrack
