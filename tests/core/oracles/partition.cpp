// Up to seven numbers, solved by trying every group for each.
#include <fmt/ranges.h>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

Case partition_case(Random& random) {
  Numbers values(static_cast<std::size_t>(random.between(1, 7)));
  for (std::int64_t& value : values) value = random.below(5);
  const int groups = random.between(1, 3);
  return renaming_case(
      {fmt::format("{}", fmt::join(values, ",")), {{"groups", std::to_string(groups)}}},
      static_cast<int>(values.size()), groups, [=](const Numbers& group_of) {
        Numbers sums(static_cast<std::size_t>(groups));
        for (std::size_t i = 0; i < values.size(); ++i) sums[group_of[i]] += values[i];
        return std::ranges::count(sums, sums.front()) == groups;
      });
}

const Oracle partition_oracle("partition", partition_case);

}  // namespace
}  // namespace backtrack
