// Reads the list of whole numbers that partition and combination sum both start from.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/reading/entry.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

inline constexpr int max_numbers = 100'000;
/// Together with `max_numbers`, this keeps every sum within 10^18.
inline constexpr std::int64_t max_number = 10'000'000'000'000;

struct NumberList {
  std::vector<std::int64_t> numbers;
  std::int64_t parameter = 0;
};

/// What a problem asks of its list.
struct ListRule {
  std::int64_t least = 0;
  IntegerRule parameter;
  std::string_view names;  ///< What a text may call the parameter, separated by spaces.
};

/// The values of `--read` for such a list.
inline constexpr std::string_view list_readings =
    "count|data|thousands|commas|names|comments|totals|verbatim";

/// Reads numbers in any layout, and the one parameter. That comes from its flag, or else from a
/// line such as "target: 7".
NumberList read_number_list(ParseContext& context, const ListRule& rule, Entry& entry);

enum class Sorting : std::uint8_t { none, ascending, descending };
/// The indices of the numbers, stably sorted.
std::vector<int> order_of(std::span<const std::int64_t> numbers, Sorting sorting);

}  // namespace backtrack
