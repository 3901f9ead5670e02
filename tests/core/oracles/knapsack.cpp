// Up to eight items, solved by trying every subset.
#include <fmt/format.h>

#include <numeric>
#include <set>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

Case knapsack_case(Random& random) {
  const int count = random.between(1, 8);
  const int capacity = random.below(25);
  Numbers weights;
  Numbers values;
  std::string text;
  for (int i = 0; i < count; ++i) {
    weights.push_back(random.below(9));
    values.push_back(random.below(9));
    text += fmt::format("{}:{},", weights.back(), values.back());
  }
  std::int64_t best = 0;
  for_each_tuple(count, 2, [&](const Numbers& taken) {
    const auto sum = [&](const Numbers& of) {
      return std::inner_product(of.begin(), of.end(), taken.begin(), Step{0});
    };
    if (sum(weights) <= capacity) best = std::max(best, sum(values));
  });
  return {.source = {text, {{"capacity", std::to_string(capacity)}}},
          .best = std::to_string(best),
          .solutions = [](const Settings&) { return 1; },
          .accepts =
              [=](const Answer& answer, const Settings&) {
                std::int64_t weight = 0;
                std::int64_t value = 0;
                for (const std::int64_t item :
                     std::set(numbers_in(answer).begin(), numbers_in(answer).end())) {
                  weight += weights.at(item);
                  value += values.at(item);
                }
                return weight <= capacity && value == best;
              }};
}

const Oracle knapsack_oracle("knapsack", knapsack_case);

}  // namespace
}  // namespace backtrack
