#include "core/analysis/solve.hpp"

#include <array>

#include "core/frontier/frontier_search.hpp"
#include "core/problems/program/replay.hpp"

namespace backtrack {
namespace {

void add_outcome(Result& result, const program::Recording& recording) {
  using program::Outcome;
  result.message = recording.outcome == Outcome::not_run
                       ? "this program has not been run; 'backtrack record' runs it"
                       : recording.remark();
  if (recording.outcome == Outcome::stopped || recording.outcome == Outcome::failed) {
    result.status = Status::stopped;
  } else if (recording.outcome != Outcome::finished) {
    result.status = Status::invalid;
  }
}

}  // namespace

std::string_view name(Status status) {
  constexpr std::array names{"solved", "unsolvable", "stopped", "invalid"};
  return names.at(static_cast<std::size_t>(status));
}

Step Result::cost(std::string_view name) const {
  const bool has_frontier = std::ranges::count(measures, max_frontier, &Measure::name) > 0;
  return name == max_frontier && !has_frontier ? std::ssize(levels) : measure(name);
}

Result result_of(const Search& search, bool ended) {
  Result result{.answer = search.answer(),
                .counts = search.counts(),
                .levels = {search.node_levels().begin(), search.node_levels().end()},
                .measures = search.measures()};
  result.status = !ended                  ? Status::stopped
                  : result.answer.found() ? Status::solved
                                          : Status::unsolvable;
  if (result.status == Status::unsolvable && search.step() == 0) result.message = search.sentence();
  if (const Ending* ending = search.ending();
      ending != nullptr && ending->is_fault && search.step() == 0) {
    result.status = Status::invalid;
    result.message = ending->text;
  }
  if (has_overflowed(search)) {
    result.status = Status::stopped;
    result.is_out_of_room = true;
    result.message = search.ending()->text;
  }
  if (const auto* replay = search.rules_as<program::Replay>(); replay != nullptr && ended)
    add_outcome(result, replay->recording());
  return result;
}

void Solver::advance(Seconds length) {
  const Step batch = std::min(pacer_.batch(), max_steps_ - search_.step());
  const auto began = Clock::now();
  search_.limit_effort(Pacer::effort_for(length));
  ended_ = search_.advance(batch) < batch && !search_.is_paused();
  search_.limit_effort(no_limit);
  const Seconds taken = Clock::now() - began;
  if (!search_.is_paused()) pacer_.adjust(taken, length);
  elapsed_ += taken;
}

Result Solver::result() const {
  Result result = result_of(search_, ended_ || search_.at_end());
  result.elapsed = elapsed_;
  return result;
}

Result solve(Search& search, Step max_steps, const std::function<bool(const Search&)>& keep_going) {
  Solver solver(search, max_steps);
  while (!solver.is_done() && (!keep_going || keep_going(search)))
    solver.advance(std::chrono::milliseconds(10));
  return solver.result();
}

}  // namespace backtrack
