#include "core/problems/costs/mistakes.hpp"

#include "core/problems/assignment/assignment.hpp"
#include "core/problems/assignment/narration.hpp"

namespace backtrack::assignment {
namespace {

std::unique_ptr<Search> with_greedy_bound(const Instance& instance, const Settings& settings) {
  const auto jobs = shared_data<Jobs>(instance);
  return with_high_bound(Rules({jobs, &jobs->prices}, BoundRule::greedy), instance, settings);
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {{.name = "high-bound",
           .label = "Use a bound that can overestimate",
           .help = "Let each later row take its least column, and keep the rows after it "
                   "out of that one.",
           .example = "greedy-trap",
           .needs = {{"bound", "row-minima"}},
           .start = with_greedy_bound}};
}

}  // namespace backtrack::assignment
