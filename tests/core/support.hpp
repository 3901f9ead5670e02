#pragma once

#include <gmock/gmock.h>

#include "core/analysis/solve.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"

namespace backtrack {

inline std::unique_ptr<Search> start(std::string_view name, const InstanceText& source,
                                     const NamedValues& options = {}) {
  const Problem& problem = require_problem(name);
  const Entry entry = read_first(problem, source);
  Settings settings(problem.options);
  settings.set(entry.presets);
  settings.set(options);
  return entry.instance->start(settings);
}

inline RunSummary solved(std::string_view name, const InstanceText& source,
                         const NamedValues& options = {}) {
  return solve(*start(name, source, options));
}

inline std::vector<std::int64_t> numbers_of(const Answer& answer) {
  return std::get<std::vector<std::int64_t>>(answer.solution);
}

/// All that can be seen of a search at one step.
struct Snapshot {
  explicit Snapshot(const Search& search)
      : step(search.step()),
        event(search.event()),
        counts(search.counts()),
        levels(search.levels().begin(), search.levels().end()),
        played(search.played()),
        sentence(search.narrator().sentence()),
        solution(search.state().answer().solution) {}
  bool operator==(const Snapshot&) const = default;

  Step step;
  Event event;
  Counts counts;
  std::vector<Step> levels;
  std::vector<Event> played;
  std::string sentence;
  Answer::Solution solution;
};

inline std::ostream& operator<<(std::ostream& out, const Snapshot& snapshot) {
  return out << "step " << snapshot.step << ": " << snapshot.sentence;
}

/// A snapshot of every step, by straight replay.
inline std::vector<Snapshot> record(const Search& from, Step most = no_limit) {
  const auto search = from.clone();
  std::vector<Snapshot> steps{Snapshot(*search)};
  while (search->step() < most && search->advance(1) == 1) steps.emplace_back(*search);
  return steps;
}

}  // namespace backtrack
