// What to try when a search has been stopped by the cap on its frontier.
#pragma once

#include "app/runs/pane.hpp"

namespace backtrack {

struct WayOut {
  std::string_view option;
  const OptionValue* value;
};

/// The stronger bound, if there is one, and depth first. Empty unless the pane's run hit the cap.
inline std::vector<WayOut> ways_out(const Pane& pane) {
  if (!pane.progress().is_out_of_room || pane.setup().is_altered()) return {};
  const Setup& setup = pane.setup();
  std::vector<WayOut> ways;
  for (const auto& [option, value] :
       {std::pair<std::string_view, std::string_view>("bound", setup.problem->strongest_bound),
        {"search", "depth"}}) {
    if (value.empty() || setup.settings.is(option, value)) continue;
    Settings other = setup.settings;
    other.set(option, value);
    if (!setup.objection_to(other)) ways.push_back({option, &other.value(option)});
  }
  return ways;
}

}  // namespace backtrack
