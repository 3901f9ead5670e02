// Holds what a program gave against what its user expects. Values are compared as values, so that a
// judge's `[[1,2],[2,1]]` and `true` fit Python's `[(1, 2), (2, 1)]` and `True`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace backtrack::program {

/// A result that only one side has, or that the program gave too often.
struct Difference {
  enum class Kind : std::uint8_t { missing, extra, repeated };
  Kind kind = Kind::missing;
  std::string text;
};

struct Verdict {
  bool matches = false;
  bool is_reordered = false;  ///< It has the expected results, in another order.
  std::string given = {};
  /// Empty unless the answer is a list of results, or has one on each line.
  std::vector<Difference> differences = {};
};

/// `gives` is the call's value, and is empty if there is none. Either that or what was printed may
/// match, but only if the program `has_finished`.
Verdict judge(std::string_view expected, std::string_view gives, std::string_view printed,
              bool has_finished);

}  // namespace backtrack::program
