// A number that the text may state for the whole instance: "capacity: 10", `k = 3`, "Target,7".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/reading/parse_context.hpp"

namespace backtrack {

class StatedNumber {
 public:
  /// `names` lists what a text may call it, separated by spaces. A name of six letters or more also
  /// matches inside a longer one. A single letter matches only in the same case.
  StatedNumber(std::string_view parameter, std::string_view names)
      : parameter_(parameter), names_(names) {}

  bool is_called(std::string_view name) const;
  /// The number, if that is what the row states.
  std::optional<std::string> in(const Row& row) const;
  /// Returns whether the row states it. Throws `InputError` if an earlier one said otherwise.
  bool take(const Row& row);
  void set(std::string text, int line);
  bool is_set() const { return text_.has_value(); }
  /// The number as text, with its line. A flag of that name overrides the text, and has line 0.
  std::optional<Line> resolve(ParseContext& context) const;

 private:
  std::string_view parameter_;
  std::string_view names_;
  std::optional<std::string> text_;
  int line_ = 0;
};

}  // namespace backtrack
