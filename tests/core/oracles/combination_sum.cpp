// Up to five numbers, solved by trying every count of each.
#include <fmt/ranges.h>

#include <numeric>
#include <set>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

Case combination_sum_case(Random& random) {
  Numbers values(static_cast<std::size_t>(random.between(1, 5)));
  for (std::int64_t& value : values) value = random.between(2, 7);
  const int target = random.below(10);
  std::array<std::set<std::multiset<std::int64_t>>, 2> sums;  // Without reuse, and with.
  for_each_tuple(static_cast<int>(values.size()), 5, [&](const Numbers& uses) {
    if (std::inner_product(uses.begin(), uses.end(), values.begin(), Step{0}) != target) return;
    Numbers terms;
    for (std::size_t i = 0; i < values.size(); ++i) terms.insert(terms.end(), uses[i], values[i]);
    sums[1].emplace(terms.begin(), terms.end());
    if (std::ranges::max(uses) <= 1) sums[0].emplace(terms.begin(), terms.end());
  });
  const auto allowed = [sums](const Settings& settings) {
    return sums[settings.is("reuse", "on") ? 1 : 0];
  };
  return {
      .source = {fmt::format("{}", fmt::join(values, ",")), {{"target", std::to_string(target)}}},
      .solutions = [=](const Settings& settings) { return std::ssize(allowed(settings)); },
      .accepts =
          [=](const Answer& answer, const Settings& settings) {
            return allowed(settings).contains(
                {numbers_in(answer).begin(), numbers_in(answer).end()});
          }};
}

const Oracle combination_sum_oracle("combination-sum", combination_sum_case);

}  // namespace
}  // namespace backtrack
