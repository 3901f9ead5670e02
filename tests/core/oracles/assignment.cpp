// Matrices of up to 6×6, solved by trying every permutation.
#include "tests/core/oracles/cost_case.hpp"

namespace backtrack {
namespace {

Case assignment_case(Random& random) {
  const CostCase matrix(random, random.between(1, 6), false);
  return matrix.by_brute_force([matrix](const Numbers& columns) {
    std::int64_t cost = 0;
    for (int row = 0; row < matrix.size; ++row)
      cost += matrix.cells[std::int64_t{row} * matrix.size + columns[row]];
    return cost;
  });
}

const Oracle assignment_oracle("assignment", assignment_case);

}  // namespace
}  // namespace backtrack
