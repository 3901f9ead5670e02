// The ways to advance, for a search that makes its events one at a time. `step_once()` makes the
// next, or returns false.
#pragma once

#include "core/search/search.hpp"

namespace backtrack {

bool step_until(const auto& search, Until until, Step limit, auto step_once) {
  for (; limit > 0 && until.count > 0 && step_once(); --limit) {
    const Event& event = search.event();
    if (until.kinds.contains(event.kind) && event.depth <= until.max_depth) --until.count;
  }
  return until.count == 0;
}

Step step_and_survey(const auto& search, Step limit, RowRange& rows, std::span<Step> heat,
                     auto step_once) {
  Step emitted = 0;
  for (; emitted < limit && step_once(); ++emitted) {
    const Event& event = search.event();
    rows.include({event.row(), event.row()});
    const bool plays = new_nodes.contains(event.kind) || event.kind == EventKind::forced;
    if (plays && !heat.empty()) ++heat[search.site_of(event.move)];
  }
  return emitted;
}

}  // namespace backtrack
