// Small formulas, with repeated and opposite literals in a clause, solved by their truth tables.
#include <fmt/ranges.h>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

Case sat_case(Random& random) {
  const int variables = random.between(1, 6);
  std::vector<std::vector<int>> clauses(random.between(1, 3 * variables));
  std::string text = fmt::format("p cnf {} {}\n", variables, clauses.size());
  for (std::vector<int>& clause : clauses) {
    clause.resize(random.below(60) == 0 ? 0 : random.between(1, 4));
    for (int& literal : clause) literal = random.between(1, variables) * (2 * random.below(2) - 1);
    text += fmt::format("{} 0\n", fmt::join(clause, " "));
  }
  const auto is_model = [=](const Numbers& values) {
    return std::ranges::all_of(clauses, [&](const std::vector<int>& clause) {
      return std::ranges::any_of(
          clause, [&](int it) { return (values[std::abs(it) - 1] > 0) == (it > 0); });
    });
  };
  const Step models = count_assignments(variables, 2, false, is_model);
  return {.source = {text},
          .solutions = [=](const Settings&) { return models; },
          .accepts =
              [=](const Answer& answer, const Settings&) {
                return std::ssize(numbers_in(answer)) == variables && is_model(numbers_in(answer));
              }};
}

const Oracle sat_oracle("sat", sat_case);

}  // namespace
}  // namespace backtrack
