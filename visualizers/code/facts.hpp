// Pieces for writing a problem's `listing_facts` and `listing_call`. A fact is a value that a
// listing's pattern asks for, such as the instance written in Python. See listing.cpp.
#pragma once

#include "core/text/wording.hpp"
#include "visualizers/code/listing.hpp"

namespace backtrack {

/// One call of a listing's `solve`, as the call stack shows it.
struct ListingCall {
  std::string arguments;  ///< "row=2"
  std::string locals;     ///< "col=1"
};

/// Refuses an instance that would make a listing recurse too deeply.
inline void require_depth(std::int64_t depth, std::string_view what) {
  constexpr std::int64_t most =
      900;  // Python allows 1,000 calls at once, and Java 64 KB of literals.
  if (depth > most) refuse("a listing can have {} {}, not {}", most, what, with_commas(depth));
}

/// The items of an array literal, with `width` of them on each indented line.
std::string in_rows(const auto& items, std::size_t width) {
  std::string text;
  for (std::size_t i = 0; const auto& item : items)
    text += fmt::format("{}{},", i++ % width == 0 ? "\n    " : " ", item);
  return text;
}

}  // namespace backtrack
