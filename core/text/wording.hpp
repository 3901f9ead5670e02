// Writes numbers and lists as they appear in sentences.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace backtrack {

/// "27,358,553"
std::string with_commas(std::int64_t number);
/// "27.4M": exact below 100,000, three digits above.
std::string abbreviated(double number);
/// "12 s", "3 min", "40 years"
std::string duration_text(double seconds);
/// "1 queen", "8 queens". Give `many` where adding an s is wrong.
std::string count_of(std::int64_t count, std::string_view one, std::string_view many = {});
/// "1, 2 and 4". A list of more than `most` items ends in "and 5 more".
std::string listed(std::span<const std::string> items, std::string_view last_joint = "and",
                   std::size_t most = 9);
/// "1 + 2 + 4". It compiles much faster than the `join` of fmt.
template <class Items = std::span<const std::int64_t>>
std::string joined(const Items& items, std::string_view joint) {
  std::string text;
  for (const auto& item : items) text += fmt::format("{}{}", joint, item);
  return text.erase(0, joint.size());
}
/// User text made fit for a message: in quotes, on one line, and short.
std::string in_quotes(std::string_view text);
/// As a spreadsheet names its columns: A to Z, then AA.
std::string letters_for(int index);
std::string capitalised(std::string text);
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);

}  // namespace backtrack
