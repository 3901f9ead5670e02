// The suite that every problem in the catalog goes through, with every combination of options.
#include <fmt/format.h>

#include <numeric>

#include "core/replay/cursor.hpp"
#include "core/search/frontier/frontier_search.hpp"
#include "tests/core/oracle.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

class EveryProblem : public testing::TestWithParam<std::size_t> {
 protected:
  static const Problem& problem() { return problems()[GetParam()]; }

  using Check = std::function<void(const Case&, const Settings&, Search&)>;
  static void for_each_run(int cases, const Check& check) {
    // Without an oracle the instances are of classroom size, so take fewer, and skip long runs.
    const bool has_oracle = oracle_for(problem().name) != nullptr;
    if (!has_oracle) cases = std::min(cases, 4);
    int runs = 0;
    Random random(2026);
    for (int i = 0; i < cases && !HasFailure(); ++i) {
      const Case sample = small_case(problem(), random);
      const auto instance = read_first(problem(), sample.source).instance;
      Settings base(problem().options);
      base.set_seed(random.next());
      base.set(sample.fixed);
      for (const Settings& settings : combinations(base, options_but(sample.fixed))) {
        if (problem().objection(*instance, settings)) continue;
        if (!has_oracle && !ends_soon(*instance, settings)) continue;
        ++runs;
        std::string trace = sample.source.input;
        for (const Option& option : settings.table()) {
          trace += fmt::format(" --{} {}", option.name, settings.value(option.name).name);
        }
        SCOPED_TRACE(trace);
        check(sample, settings, *instance->start(settings));
      }
    }
    EXPECT_GT(runs, 0) << "every generated instance takes too long; add " << oracle_file();
  }

  static std::string oracle_file() {
    std::string name(problem().name);
    std::ranges::replace(name, '-', '_');
    return "tests/core/oracles/" + name + ".cpp";
  }

 private:
  static bool ends_soon(const Instance& instance, const Settings& settings) {
    constexpr Step most = 20'000;
    return instance.start(settings)->advance(most) < most;
  }

  static std::vector<std::string> options_but(const NamedValues& fixed) {
    std::vector<std::string> names;
    for (const Option& option : problem().options) {
      if (!fixed.contains(option.name)) names.emplace_back(option.name);
    }
    return names;
  }
};

TEST_P(EveryProblem, AgreesWithBruteForceAndPassesTheChecker) {
  if (oracle_for(problem().name) == nullptr)
    GTEST_SKIP() << "to compare this problem with brute force, add " << oracle_file();
  for_each_run(60, [](const Case& sample, const Settings& settings, Search& search) {
    const RunSummary result = solve(search);
    const Step expected = sample.solutions(settings);
    ASSERT_EQ(result.status, expected > 0 ? Status::solved : Status::unsolvable);
    if (sample.best) {
      EXPECT_EQ(result.answer.best, sample.best);
    }
    EXPECT_TRUE(expected == 0 || sample.accepts(result.answer, settings));
    if (std::ranges::count(settings.table(), "find", &Option::name) > 0) {
      EXPECT_EQ(result.counts.solutions(),
                settings.is("find", "all") ? expected : std::min<Step>(expected, 1));
    }
  });
}

TEST_P(EveryProblem, TheEngineIsThePlainRecursionEventForEvent) {
  for_each_run(30, [](const Case&, const Settings&, Search& search) {
    for (const Event& event : events_by_recursion(search)) {
      ASSERT_EQ(search.advance(1), 1) << "the engine ends at step " << search.step();
      ASSERT_EQ(search.event(), event) << "at step " << search.step();
    }
    EXPECT_TRUE(search.at_end()) << "the recursion ends at step " << search.step();
  });
}

TEST_P(EveryProblem, TryingOnlyWhatRemainsDropsTheConflictsAndNothingElse) {
  const auto moves_of = [](Search& search) {
    std::vector<Event> events;
    while (search.advance(1) == 1) {
      if (search.event().kind != EventKind::reject) events.push_back(search.event());
    }
    return events;
  };
  for_each_run(20, [&](const Case& sample, Settings settings, Search& search) {
    if (std::ranges::count(settings.table(), "candidates", &Option::name) == 0 ||
        settings.is("candidates", "all"))
      return;
    settings.set("candidates", "all");
    const auto every = read_first(problem(), sample.source).instance->start(settings);
    ASSERT_EQ(moves_of(search), moves_of(*every));
    EXPECT_EQ(search.counts().of(Reason::conflict), 0);
  });
}

// A search that is restored from the start has never undone anything, so any trace left by an undo
// shows as a difference. One that is restored from the step before may keep part of its path.
TEST_P(EveryProblem, UndoRestoresTheStateExactly) {
  for_each_run(6, [](const Case&, const Settings&, Search& search) {
    const auto start = search.clone();
    const auto follower = search.clone();
    while (search.step() < 400 && search.advance(1) == 1) {
      const auto rebuilt = start->clone();
      for (Search* other : {rebuilt.get(), follower.get()}) {
        other->restore(*search.save());
        ASSERT_TRUE(same_state(search, *other)) << "at step " << search.step();
      }
    }
  });
}

TEST_P(EveryProblem, SeekingEqualsStraightReplay) {
  for_each_run(4, [](const Case&, const Settings&, Search& search) {
    const std::vector<Snapshot> straight = record(search, 300);
    Random random(straight.size());
    for (const Step spacing : {1, 7, 64, 100'000}) {
      Timeline timeline(search, {.fixed_spacing = spacing});
      timeline.wait();
      Cursor cursor(timeline);
      for (int i = 0; i < 12; ++i) {
        const int step = random.below(static_cast<int>(straight.size()));
        cursor.seek(step);
        ASSERT_EQ(Snapshot(cursor.search()), straight[step]) << "spacing " << spacing;
      }
    }
  });
}

TEST_P(EveryProblem, EventsNestAndAddUpToTheCounts) {
  for_each_run(6, [](const Case&, const Settings&, Search& search) {
    std::vector<Move> open;
    Counts counted;
    while (search.advance(1) == 1) {
      const Event event = search.event();
      counted.add(event.kind, event.reason);
      if (event.kind == EventKind::choose) open.push_back(event.move);
      if (event.kind == EventKind::unchoose) {
        ASSERT_EQ(open.back(), event.move);
        open.pop_back();
      }
      ASSERT_TRUE(!search.traits().is_depth_first || event.depth == std::ssize(open));
    }
    EXPECT_TRUE(open.empty() || search.event().kind == EventKind::solution);
    EXPECT_EQ(search.counts(), counted);
    EXPECT_EQ(search.step(), counted.steps());
    EXPECT_EQ(std::reduce(search.levels().begin(), search.levels().end()), counted.nodes());
  });
}

// A batch of steps counts a whole run of rejections at once, while stepping sees each of them.
TEST_P(EveryProblem, RunningOnEqualsStepping) {
  for_each_run(6, [](const Case&, const Settings&, Search& search) {
    const Snapshot stepped = record(search, 1000).back();
    search.advance(1000);
    EXPECT_EQ(Snapshot(search), stepped);
  });
}

TEST_P(EveryProblem, EveryEventHasASentenceAndLightsOneLineOfCode) {
  for_each_run(6, [](const Case&, const Settings&, Search& search) {
    const Pseudocode code = search.narrator().pseudocode();
    do {
      ASSERT_THAT(search.narrator().sentence(), testing::EndsWith("."));
      const auto is_lit = [&](const CodeLine& line) { return line.is_lit_by(search.event()); };
      ASSERT_EQ(std::ranges::count_if(code.lines(), is_lit), 1) << search.narrator().sentence();
    } while (search.step() < 300 && search.advance(1) == 1);
  });
}

TEST_P(EveryProblem, ReadsWhatItWrites) {
  Random random(5);
  for (int i = 0; i < 30; ++i) {
    const InstanceText source =
        i < 5 ? problem().generate(random) : small_case(problem(), random).source;
    SCOPED_TRACE(source.input);
    const auto first = read_first(problem(), source).instance;
    const auto second = read_first(problem(), first->write()).instance;
    EXPECT_EQ(second->write(), first->write());
    const Settings settings(problem().options);
    EXPECT_EQ(record(*second->start(settings), 60), record(*first->start(settings), 60));
  }
}

// A misspelt name would only skip the comparison with brute force, so these must be found.
TEST(Oracles, AreRegistered) {
  for (const char* name :
       {"assignment", "coloring", "combination-sum", "csp", "exact-cover", "game", "knapsack",
        "partition", "queens", "sat", "sudoku", "tiles", "tsp"})
    EXPECT_NE(oracle_for(name), nullptr) << name;
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryProblem, testing::Range<std::size_t>(0, problems().size()),
                         [](const auto& problem) {
                           std::string name(problems()[problem.param].name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace backtrack
