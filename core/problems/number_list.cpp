#include "core/problems/number_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

NumberList read_number_list(std::string_view text, std::int64_t least, const Choices& parameters,
                            IntegerRule rule, std::vector<std::string>& notes) {
  NumberList list;
  std::optional<std::int64_t> parameter;
  const std::vector<Line> lines = data_lines(text);
  for (const Line& line : lines) {
    if (const auto stated = keyed_value(line.text, rule.what)) {
      parameter = require_integer(*stated, rule, line.number);
      continue;
    }
    if (list.numbers.empty() && &line != &lines.back() && is_heading(line.text)) {
      notes.push_back(skipped_note(line.number, line.text));
      continue;
    }
    // Beside semicolons or tabs, a comma inside a word is part of a number: "1,5" is not two.
    const bool other_separator = trimmed(line.text).find_first_of(";\t") != std::string_view::npos;
    for (const std::string_view word :
         split_words(line.text, other_separator ? " \t;\"" : list_separators)) {
      if (list.numbers.size() == max_numbers) {
        refuse_line(line.number, "there are more than {} numbers", with_commas(max_numbers));
      }
      list.numbers.push_back(
          require_integer(trimmed(word, ","), {"each number", least, max_number}, line.number));
    }
  }
  if (list.numbers.empty()) refuse("there are no numbers");
  if (const auto given = find_parameter(parameters, rule.what)) {
    const std::string flag = fmt::format("--{}", rule.what);
    parameter = require_integer(*given, {flag, rule.low, rule.high});
  }
  if (!parameter) refuse("--{0} is missing; give it, or add a line '{0}: N'", rule.what);
  list.parameter = *parameter;
  return list;
}

std::vector<int> order_of(std::span<const std::int64_t> numbers, Sorting sorting) {
  std::vector<int> order(numbers.size());
  std::iota(order.begin(), order.end(), 0);
  if (sorting != Sorting::none) {
    const int sign = sorting == Sorting::ascending ? 1 : -1;
    std::ranges::stable_sort(order, {}, [&](int index) { return sign * numbers[index]; });
  }
  return order;
}

}  // namespace backtrack
