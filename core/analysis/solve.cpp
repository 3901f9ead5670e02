#include "core/analysis/solve.hpp"

namespace backtrack {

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

RunSummary Solver::result() const {
  RunSummary result = summary_of(search_, ended_ || search_.at_end());
  result.elapsed = elapsed_;
  return result;
}

RunSummary solve(Search& search, Step max_steps,
                 const std::function<bool(const Search&)>& keep_going) {
  Solver solver(search, max_steps);
  while (!solver.is_done() && (!keep_going || keep_going(search)))
    solver.advance(std::chrono::milliseconds(10));
  return solver.result();
}

}  // namespace backtrack
