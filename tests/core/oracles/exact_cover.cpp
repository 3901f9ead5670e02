// Up to nine options, solved by trying every subset.
#include <fmt/ranges.h>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

Case exact_cover_case(Random& random) {
  // Items a to d are primary, e and f secondary.
  std::vector<std::string> options(static_cast<std::size_t>(random.between(3, 9)));
  for (std::string& option : options) {
    std::string items = "abcdef";
    random.shuffle(items);
    option = items.substr(0, static_cast<std::size_t>(random.between(1, 3)));
  }
  const auto is_cover = [options](const Numbers& chosen) {
    std::string all;
    for (const std::int64_t option : chosen) {
      if (options.at(option).find_first_of("abcd") == std::string::npos) return false;
      all += options[option];
    }
    std::ranges::sort(all);
    return all.starts_with("abcd") && std::ranges::adjacent_find(all) == all.end();
  };
  const Step count =
      count_assignments(static_cast<int>(options.size()), 2, false, [&](const Numbers& flags) {
        Numbers chosen;
        for (int option = 0; option < std::ssize(flags); ++option)
          chosen.insert(chosen.end(), flags[option], option);
        return is_cover(chosen);
      });
  std::string text = "a b c d | e f";
  for (const std::string& option : options) text += fmt::format("\n{}", fmt::join(option, " "));
  return {.source = {text},
          .solutions = [count](const Settings&) { return count; },
          .accepts = [=](const Answer& answer,
                         const Settings&) { return is_cover(numbers_in(answer)); }};
}

const Oracle exact_cover_oracle("exact-cover", exact_cover_case);

}  // namespace
}  // namespace backtrack
