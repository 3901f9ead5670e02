// Boards of up to 6×6, solved by trying every column for every row.
#include <fmt/format.h>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

Case queens_case(Random& random) {
  const int size = random.between(1, 6);
  const int pinned_row = random.below(3) == 0 ? random.below(size) : -1;
  const int pinned_column = random.below(size);
  const auto is_valid = [=](const Numbers& columns) {
    for (int row = 0; row < size; ++row) {
      for (int above = 0; above < row; ++above) {
        const auto apart = std::abs(columns[row] - columns[above]);
        if (apart == 0 || apart == row - above) return false;
      }
    }
    return pinned_row < 0 || columns[pinned_row] == pinned_column;
  };
  Step all = 0;
  Step distinct = 0;
  for_each_tuple(size, size, [&](const Numbers& columns) {
    if (!is_valid(columns)) return;
    Numbers mirror = columns;
    for (std::int64_t& column : mirror) column = size - 1 - column;
    ++all;
    if (!is_valid(mirror) || columns <= mirror) ++distinct;
  });
  return {.source = {pinned_row < 0 ? std::to_string(size)
                                    : fmt::format("{} {}:{}", size, pinned_row, pinned_column)},
          .solutions =
              [=](const Settings& settings) {
                return settings.is("symmetry", "on") &&
                               settings.has_effect(settings.option("symmetry"))
                           ? distinct
                           : all;
              },
          .accepts = [=](const Answer& answer,
                         const Settings&) { return is_valid(numbers_in(answer)); }};
}

const Oracle queens_oracle("queens", queens_case);

}  // namespace
}  // namespace backtrack
