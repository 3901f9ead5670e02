// A step named by what happens there, such as "solution 2", so that a lesson need not count steps.
#pragma once

#include <string_view>

#include "core/search/event.hpp"

namespace backtrack {

struct Place {
  Kinds kinds = every_event;
  Step ordinal = 0;  ///< It means the nth event of those kinds. `no_limit` means the end.

  bool is_end() const { return ordinal == no_limit; }
};

/// Reads "18", "start", "end", "solution" or "prune 3". Throws `InputError` for anything else.
Place parse_place(std::string_view text);

}  // namespace backtrack
