// Combination sum: the instance, and the problem's entry in the catalog.
#pragma once

#include "core/reading/number_list.hpp"

namespace backtrack::combination_sum {

/// The longest combination that an instance may allow.
inline constexpr std::int64_t max_length = 100'000;

struct Numbers {
  std::vector<std::int64_t> values;  ///< All positive.
  std::int64_t target = 0;
};

Problem problem();
InstanceText write_text(const Numbers& numbers);
std::string summarise(const Numbers& numbers);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Numbers>& numbers,
                                     const Settings& settings);

}  // namespace backtrack::combination_sum
