// Up to six cities, solved by trying every tour.
#include "tests/core/oracles/cost_case.hpp"

namespace backtrack {
namespace {

Case tsp_case(Random& random) {
  const bool is_symmetric = random.below(3) > 0;
  const CostCase matrix(random, random.between(2, 6), is_symmetric);
  Case sample = matrix.by_brute_force([matrix](const Numbers& tour) {
    std::int64_t length = tour.front() == 0 ? 0 : CostCase::none;
    for (int stop = 0; stop < matrix.size; ++stop)
      length += matrix.cells[tour[stop] * matrix.size + tour[(stop + 1) % matrix.size]];
    return length;
  });
  if (!is_symmetric)
    sample.fixed = {{"symmetry", "off"}, {"bound", random.below(2) == 0 ? "none" : "row-minima"}};
  return sample;
}

const Oracle tsp_oracle("tsp", tsp_case);

}  // namespace
}  // namespace backtrack
