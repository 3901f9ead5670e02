#include "core/problems/costs/mistakes.hpp"

#include "core/problems/tsp/narration.hpp"
#include "core/problems/tsp/tsp.hpp"

namespace backtrack::tsp {
namespace {

std::unique_ptr<Search> with_greedy_bound(const Instance& instance, const Settings& settings) {
  const Rules rules(shared_data<Cities>(instance), BoundRule::greedy,
                    settings.is("symmetry", "on"));
  return with_high_bound(rules, instance, settings);
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {{.name = "high-bound",
           .label = "Use a bound that can overestimate",
           .help = "Take the length of the tour that always goes on to the nearest city.",
           .example = "greedy-trap",
           .needs = {{"bound", "row-minima"}},
           .start = with_greedy_bound}};
}

}  // namespace backtrack::tsp
