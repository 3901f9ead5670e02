// Pieces for writing an oracle: ways to go through all assignments.
#pragma once

#include <algorithm>

#include "tests/core/oracle.hpp"

namespace backtrack {

using Numbers = std::vector<std::int64_t>;

inline const Numbers& numbers_in(const Answer& answer) {
  return std::get<Numbers>(answer.solution);
}

/// Visits every way to give `length` variables one of `base` values.
inline void for_each_tuple(int length, int base, const std::function<void(const Numbers&)>& visit) {
  Numbers tuple(static_cast<std::size_t>(length));
  for (int carry = 0; carry < length;) {
    visit(tuple);
    for (carry = 0; carry < length && ++tuple[carry] == base; ++carry) tuple[carry] = 0;
  }
}

/// Counts the assignments that are `valid`. With `canonical`, only those that use their values
/// in order of first appearance: one from each class under renaming.
inline Step count_assignments(int length, int base, bool canonical,
                              const std::function<bool(const Numbers&)>& valid) {
  Step count = 0;
  for_each_tuple(length, base, [&](const Numbers& tuple) {
    std::int64_t fresh = 0;
    const bool in_order = std::ranges::all_of(tuple, [&](std::int64_t value) {
      fresh += value == fresh ? 1 : 0;
      return value < fresh;
    });
    if ((in_order || !canonical) && valid(tuple)) ++count;
  });
  return count;
}

/// For problems whose `--symmetry` is a renaming of the values.
inline Case renaming_case(InstanceText source, int length, int base,
                          const std::function<bool(const Numbers&)>& valid) {
  const Step all = count_assignments(length, base, false, valid);
  const Step classes = count_assignments(length, base, true, valid);
  return {
      .source = std::move(source),
      .solutions =
          [=](const Settings& settings) { return settings.is("symmetry", "on") ? classes : all; },
      .accepts =
          [=](const Answer& answer, const Settings&) {
            return std::ssize(numbers_in(answer)) == length &&
                   std::ranges::max(numbers_in(answer)) < base && valid(numbers_in(answer));
          }};
}

}  // namespace backtrack
