#include "core/analysis/solve.hpp"

#include <array>

#include "core/timeline/pacer.hpp"

namespace backtrack {

std::string_view name(Status status) {
  constexpr std::array names{"solved", "unsolvable", "stopped", "invalid"};
  return names.at(static_cast<std::size_t>(status));
}

Result result_of(const Search& search, bool ended) {
  Result result{.answer = search.answer(),
                .counts = search.counts(),
                .levels = {search.levels().begin(), search.levels().end()},
                .measures = search.measures()};
  result.status = !ended                  ? Status::stopped
                  : result.answer.found() ? Status::solved
                                          : Status::unsolvable;
  if (result.status == Status::unsolvable && search.step() == 0) result.message = search.sentence();
  return result;
}

Result solve(Search& search, Step max_steps, const std::function<bool(const Search&)>& keep_going) {
  const auto began = Clock::now();
  Pacer pacer;
  bool ended = false;
  while (!ended) {
    const Step batch = std::min(pacer.batch(), max_steps - search.step());
    if (batch <= 0 || (keep_going && !keep_going(search))) {
      ended = search.at_end();
      break;
    }
    const auto batch_began = Clock::now();
    ended = search.advance(batch) < batch;
    pacer.adjust(Clock::now() - batch_began, std::chrono::milliseconds(10));
  }
  const Seconds elapsed = Clock::now() - began;
  Result result = result_of(search, ended);
  result.elapsed = elapsed;
  return result;
}

}  // namespace backtrack
