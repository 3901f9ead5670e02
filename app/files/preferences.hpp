// The user's preferences, and their file. docs/reference/files.md describes it.
#pragma once

#include "visualizers/code/listing.hpp"
#include "visualizers/scene/theme.hpp"

namespace backtrack {

inline constexpr float least_zoom = 0.75F;
inline constexpr float most_zoom = 3;

struct WindowSize {
  int width = 1600;
  int height = 900;
  bool operator==(const WindowSize&) const = default;
};
inline constexpr WindowSize least_window{640, 480};
inline constexpr int most_window_side = 8192;

struct Preferences {
  ThemeKind theme = ThemeKind::light;
  float zoom = 1;
  std::vector<std::string> recent_files;  ///< The latest comes first.
  bool reduced_motion = false;
  std::optional<WindowSize> window = {};  ///< The size that the user last chose, at a scale of 1.
  bool maximised = false;
  std::string link_base = {};  ///< The address of the browser's version, as it was typed.
  Language language = Language::pseudocode;
  bool details = false;  ///< Panes show their other counts, their time and their shape.
  bool operator==(const Preferences&) const = default;
};

Preferences read_preferences(std::string_view text);
std::string write_preferences(const Preferences& preferences);

/// Applies the changes that this window made, from `before` to `now`, to the preferences that
/// another window has `saved`.
Preferences merged(Preferences saved, const Preferences& before, const Preferences& now);

void remember_file(Preferences& preferences, const std::string& path);

}  // namespace backtrack
