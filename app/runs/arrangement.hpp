#pragma once

#include <optional>
#include <vector>

#include "app/runs/comparison.hpp"
#include "app/runs/playback.hpp"

namespace backtrack {

/// What fills the window. The other pages are about the focused pane.
enum class Page : std::uint8_t { panes, strategies, charts, estimate, ladder };
inline constexpr std::array<std::string_view, 5> page_names{"panes", "strategies", "charts",
                                                            "estimate", "ladder"};

/// The panes and how they are shown, with no run behind them: a file's content, or a slide's.
struct Arrangement {
  static constexpr std::size_t max_panes = 4;

  struct SavedPane {
    Setup setup;
    Step step = 0;
    Pane::View view = {};
    std::vector<Bookmark> bookmarks = {};
    std::optional<Settings> pinned = {};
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

}  // namespace backtrack
