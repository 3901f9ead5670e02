#include "core/analysis/search_time.hpp"

#include <algorithm>
#include <cmath>

namespace backtrack {
namespace {

constexpr int most_rounds = 5;

/// A browser's clock moves in steps of up to a millisecond.
Seconds clock_tick() {
  Seconds least = Seconds::max();
  for (int round = 0; round < 3; ++round) {
    const auto began = Clock::now();
    auto now = began;
    while (now == began) now = Clock::now();
    least = std::min<Seconds>(least, now - began);
  }
  return least;
}

/// The mean time of `work`, which is repeated until the clock has moved by `least`.
Seconds mean_time(auto prepare, auto work, Seconds least) {
  Seconds total{};
  double repeats = 0;
  do {
    prepare();
    const auto began = Clock::now();
    work();
    total += Clock::now() - began;
    ++repeats;
  } while (total < least && repeats < 10'000);
  return total / repeats;
}

/// The two shortest times of one piece of work. An interruption can only make a time longer.
struct BestTwo {
  Seconds best = Seconds::max();
  Seconds second = Seconds::max();

  void add(Seconds time) {
    second = std::min(second, std::max(best, time));
    best = std::min(best, time);
  }
  bool agree() const { return second < Seconds::max() && second < best * 1.15; }
};

/// A replay would only look up the hard parts, so new searches are timed. A run that would pass the
/// deadline keeps the one time that indexing took.
SearchTime time_from_scratch(const StartSearch& start, const Progress& run, Seconds tick,
                             Deadline deadline) {
  if (run.elapsed > 4 * deadline.left()) return {run.elapsed};
  BestTwo times;
  for (int round = 0; round < most_rounds && !deadline.passed(); ++round) {
    std::unique_ptr<Search> search;
    bool is_whole = true;
    const auto grow = [&] {
      while (search->step() < run.steps && !deadline.passed()) {
        search->limit_effort(brief_effort);
        search->advance(std::min<Step>(64, run.steps - search->step()));
      }
      is_whole = search->step() >= run.steps;
    };
    const Seconds time = mean_time([&] { search = start(); }, grow, 4 * tick);
    if (is_whole) times.add(time);
  }
  return {std::min(times.best, run.elapsed), times.agree()};
}

/// A short run is timed whole; a long one, in stretches from all over it.
SearchTime time_of_replay(const Timeline& timeline, Seconds tick, Deadline deadline) {
  constexpr Step most_samples = 12;
  const Progress run = timeline.progress();
  const Seconds sample_time = std::max<Seconds>(std::chrono::microseconds(80), tick);
  const Step stretch =
      std::max<Step>(1, std::llround(run.steps_per_second() * sample_time.count()));
  const Step samples = run.steps <= most_samples * stretch ? 1 : most_samples;
  const std::unique_ptr<Search> search = timeline.fresh_search();
  BestTwo total{{}, {}};
  Step steps = 0;
  Step taken = 0;
  for (; taken < samples && (taken == 0 || !deadline.passed()); ++taken) {
    const auto from = timeline.last(
        [&](const Checkpoint& at) { return at.step() <= run.steps / samples * taken; });
    BestTwo times;
    for (int round = 0; round < most_rounds && !times.agree() && (round < 2 || !deadline.passed());
         ++round) {
      times.add(mean_time(
          [&] { search->restore(*from); },
          [&] { search->advance_until({{EventKind::start}}, samples == 1 ? run.steps : stretch); },
          tick * most_samples / samples));
    }
    total = {total.best + times.best, total.second + times.second};
    steps += search->step() - from->step();
  }
  const double share =
      static_cast<double>(std::max<Step>(steps, 1)) / static_cast<double>(run.steps);
  // A few stretches from the start do not stand for the whole run.
  return {total.best / share, total.agree() && 2 * taken >= samples};
}

}  // namespace

SearchTime search_time(const Timeline& timeline, const StartSearch& start) {
  static const Seconds tick = clock_tick();
  const Progress run = timeline.progress();
  if (run.steps == 0) return {};
  const Deadline deadline = Deadline::after(std::max<Clock::duration>(
      std::chrono::milliseconds(12), duration_cast<Clock::duration>(30 * tick)));
  return timeline.fresh_search()->has_cached_work() ? time_from_scratch(start, run, tick, deadline)
                                                    : time_of_replay(timeline, tick, deadline);
}

}  // namespace backtrack
