// The pictures that get exported: the window's own board, tree and caption, laid out for paper.
#pragma once

#include <array>
#include <string_view>

#include "core/analysis/explanation.hpp"
#include "core/replay/outliner.hpp"
#include "visualizers/charts/ladder_view.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

enum class Subject : std::uint8_t { both, board, tree, ladder };
inline constexpr std::array<std::string_view, 4> subject_names{"both", "board", "tree", "ladder"};

struct SheetInput {
  const Search& search;  ///< For the board and the caption.
  const Search& grown;   ///< For the tree. On a worksheet it is ahead of `search`.
  const Outline& outline;
  std::string_view title;
  Subject subject = Subject::both;
  int board_view = 0;
  bool worksheet = false;
  const Explanation* why = nullptr;
  const Search* answer = nullptr;  ///< At the end of a run, the board shows this instead.
};

struct Sheet {
  Scene scene;
  Point size;
};

/// A sheet no wider than this can be read across a page of A4 or Letter.
inline constexpr float page_width = 1600;

Sheet ladder_sheet(Scene scene, std::string_view about, std::span<const NamedRun> rungs);

/// A single picture, as large as the tree needs.
Sheet still_sheet(Scene scene, const SheetInput& input);

/// One frame of an animation. Its size is fixed, and the tree follows the search as on the screen.
Sheet film_sheet(Scene scene, const SheetInput& input);
OutlineLimits film_limits(const Search& search, Subject subject);

}  // namespace backtrack
