#include "core/analysis/solve.hpp"

#include <array>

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

void Solver::advance(Seconds length) {
  const Step batch = std::min(pacer_.batch(), max_steps_ - search_.step());
  const auto began = Clock::now();
  ended_ = search_.advance(batch) < batch;
  const Seconds taken = Clock::now() - began;
  pacer_.adjust(taken, length);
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
