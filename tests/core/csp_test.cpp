// What brute force cannot show about constraint models: that the causes of a removal are enough,
// that AC-3's log is complete, and that a long event can be made in slices.
#include "core/analysis/estimator.hpp"
#include "core/analysis/first_difference.hpp"
#include "core/problems/csp/narration.hpp"
#include "core/replay/depth_profile.hpp"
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
          source.input + "constraint " + search->state().move_name(search->event().move) + ";";
      for (const Cause& cause : search->state().causes().because) {
        model += "constraint " + search->state().move_name(cause.move) + ";";
        ++explained;
      }
      ASSERT_EQ(solve(*start("csp", {model}, {})).status, Status::unsolvable) << model;
    }
  }
  EXPECT_GT(explained, 300);
}

TEST(Models, TheDetailsShowEveryTurnOfTheQueueInOrder) {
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
      const std::vector<csp::Revision> revisions = rules.ac3_log()->revisions;
      if (!revisions.empty() && rules.memory().reported == revisions.back().removals &&
          search->event().kind != EventKind::unchoose) {
        ASSERT_EQ(turn + 1, std::ssize(revisions)) << "step " << search->step();
      }
    } while (search->advance(1) == 1);
  }
}

/// In each, some single events take many slices of effort.
std::vector<std::pair<std::string, NamedValues>> slow_runs() {
  const std::string different = "array[1..90] of var 1..90: q; constraint alldifferent(q);";
  const std::string rising =
      "array[1..30] of var 1..140: q; constraint forall(i, j in 1..30 where i < j)(q[i] < q[j]);";
  const std::string sums =
      "array[1..12] of var 1..70: q;"
      "constraint forall(i, j, k in 1..12 where i <= j /\\ j < k)(q[i] + q[j] != q[k]);";
  return {{different, {{"propagate", "arc"}}},
          {rising, {{"propagate", "arc"}, {"backjump", "on"}}},
          {different, {{"pick", "fewest"}, {"values", "least-constraining"}}},
          {sums, {{"propagate", "forward"}, {"values", "least-constraining"}}}};
}

Step checks_of(const Search& search) { return search.narrator().measures().front().value; }

TEST(Models, ASearchThatKeepsPausingMakesTheSameSteps) {
  for (const auto& [model, options] : slow_runs()) {
    const auto straight = start("csp", {model}, options);
    const auto pausing = start("csp", {model}, options);
    int pauses_within_events = 0;
    while (straight->step() < 1'500 && straight->advance(1) == 1) {
      for (pausing->limit_effort(3'000); pausing->advance(1) == 0; pausing->limit_effort(3'000)) {
        ASSERT_TRUE(pausing->is_paused());
        ASSERT_FALSE(pausing->at_end());
        ++pauses_within_events;
      }
      ASSERT_EQ(pausing->event(), straight->event()) << model;
      ASSERT_EQ(checks_of(*pausing), checks_of(*straight)) << model;
    }
    EXPECT_GT(pauses_within_events, 20) << model;
  }
}

TEST(Models, AReplayDoesNotRepeatTheWorkOfAnEvent) {
  for (const auto& [model, options] : slow_runs()) {
    const auto first = start("csp", {model}, options);
    const auto replay = first->clone();
    const auto uncached = start("csp", {model}, options);
    const auto pauses_of = [](Search& search) {
      int pauses = 0;
      while (search.step() < 600) {
        search.limit_effort(11'000);
        pauses += search.advance(1) == 0 ? 1 : 0;
        if (search.at_end()) break;
      }
      return pauses;
    };
    first->advance(600);
    EXPECT_EQ(pauses_of(*replay), 0) << model;
    EXPECT_GT(pauses_of(*uncached), 5) << model;
    EXPECT_EQ(checks_of(*replay), checks_of(*uncached));
  }
}

TEST(Models, EveryStepOfASlowRunCanBeSought) {
  Random random(5);
  for (const auto& [model, options] : slow_runs()) {
    const auto straight = start("csp", {model}, options);
    Timeline timeline(*start("csp", {model}, options));
    timeline.wait();
    Cursor cursor(timeline);
    while (straight->advance(random.between(1, 300)) > 0) {
      cursor.seek(random.below(static_cast<int>(timeline.horizon())));
      cursor.seek(straight->step());
      ASSERT_EQ(Snapshot(cursor.search()), Snapshot(*straight)) << model;
      ASSERT_EQ(checks_of(cursor.search()), checks_of(*straight)) << model;
      ASSERT_EQ(cursor.search().narrator().details().size(), straight->narrator().details().size())
          << model;
    }
    EXPECT_EQ(timeline.horizon(), straight->step());
  }
}

TEST(Models, ASeekRebuildsWhatTheBestSoFarHadRemoved) {
  const InstanceText model{
      "array[1..5] of var 0..4: x; constraint sum(i in 1..5)(i * x[i]) <= 23; constraint x[1] != "
      "x[2];"
      "solve maximize sum(i in 1..5)((i * i mod 7) * x[i]);"};
  const NamedValues options{{"propagate", "arc"}, {"arithmetic", "bounds"}, {"backjump", "on"}};
  const std::vector<Snapshot> straight = record(*start("csp", model, options));
  ASSERT_THAT(straight, testing::Contains(testing::Field(
                            &Snapshot::sentence, testing::HasSubstr("nothing could beat"))));
  Timeline timeline(*start("csp", model, options), {.fixed_spacing = 7});
  timeline.wait();
  Cursor cursor(timeline);
  Random random(5);
  for (int i = 0; i < 500; ++i) {
    const int step = random.below(static_cast<int>(straight.size()));
    cursor.seek(step);
    ASSERT_EQ(Snapshot(cursor.search()), straight[step]);
  }
}

TEST(Models, EveryJobGivesWayInTheMiddleOfALongPropagation) {
  // The domains shrink by one value in each round, before the first step.
  const InstanceText endless{
      "var 1..3000: x; var 1..3000: y; var 1..3000: z;"
      "constraint x < y /\\ y < z /\\ z < x;"};
  const auto search = start("csp", endless, {{"propagate", "arc"}});
  const Deadline now = Deadline::after({});

  const Timeline timeline(*search, {.head_start = std::chrono::nanoseconds(1)},
                          Scheduler::without_threads());
  EXPECT_EQ(timeline.progress().state, IndexState::running);
  EXPECT_EQ(timeline.horizon(), 0);
  DepthProfile profile(timeline, Across::nodes);
  profile.update({0, 1}, 100, Deadline::never());
  EXPECT_FALSE(profile.unfinished());
  DepthProfile by_step(timeline, Across::steps);
  by_step.update({0, 16}, 100, Deadline::never());
  EXPECT_FALSE(by_step.unfinished());
  EXPECT_FALSE(Estimator(*search, 1).walk(now).has_value());
  EXPECT_FALSE(DifferenceFinder(search->clone(), search->clone()).advance(now));
  EXPECT_FALSE(search->at_end());
  // None of them has finished the propagation, or this would look it up.
  Solver solver(*search, no_limit);
  solver.advance(Seconds(0));
  EXPECT_FALSE(solver.is_done());
  EXPECT_EQ(search->step(), 0);
  EXPECT_EQ(solve(*search).status, Status::unsolvable);
}

}  // namespace
}  // namespace backtrack
