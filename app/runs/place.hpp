#pragma once

#include <string_view>

#include "core/search/event.hpp"

namespace backtrack {

/// A step named by what happens there, so that a lesson need not count steps.
struct Place {
  Kinds kinds = every_event;
  Step ordinal = 0;  ///< The run's nth event of those kinds; `no_limit` is its end.

  [[nodiscard]] bool is_end() const { return ordinal == no_limit; }
};

/// "18", "start", "end", "solution", "prune 3". Throws `InputError` for anything else.
Place parse_place(std::string_view text);

}  // namespace backtrack
