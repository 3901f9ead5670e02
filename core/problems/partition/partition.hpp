// k-partition: the instance, and the problem's entry in the catalog.
#pragma once

#include <numeric>

#include "core/reading/number_list.hpp"

namespace backtrack::partition {

inline constexpr int max_groups = 10'000;

struct Numbers {
  std::vector<std::int64_t> values;
  int groups = 1;

  std::int64_t sum() const { return std::reduce(values.begin(), values.end()); }
};

Problem problem();
InstanceText write_text(const Numbers& numbers);
std::string summarise(const Numbers& numbers);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Numbers>& numbers,
                                     const Settings& settings);

}  // namespace backtrack::partition
