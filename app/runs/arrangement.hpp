// The panes and how they are shown, as plain data with no run behind it. Files, slides and undo all
// hold arrangements.
#pragma once

#include <optional>
#include <vector>

#include "app/runs/comparison.hpp"
#include "app/runs/pane_view.hpp"
#include "app/runs/playback.hpp"
#include "app/runs/setup.hpp"

namespace backtrack {

struct Arrangement {
  static constexpr std::size_t max_panes = 4;

  struct SavedPane {
    Setup setup;
    Step step = 0;
    PaneView view = {};
    std::vector<Bookmark> bookmarks = {};
    std::optional<Settings> pinned = {};
    std::optional<int> detail = {};  ///< The part of the step that is on show, if not all of it.
    bool operator==(const SavedPane&) const = default;
  };
  std::vector<SavedPane> panes;
  std::size_t focus = 0;
  bool enlarged = false;
  bool linked = true;
  bool skip_rejected = false;
  double speed = Playback().speed();
  std::optional<std::size_t> compared = {};
  Lockstep lockstep = Lockstep::by_step;
  bool operator==(const Arrangement&) const = default;
};

/// A pane for each setup, at step 0.
Arrangement side_by_side(const std::vector<Setup>& setups);

}  // namespace backtrack
