// The pictures that get exported: the window's own board, tree and caption, laid out for paper.
#pragma once

#include <array>
#include <string_view>

#include "core/analysis/explanation.hpp"
#include "core/timeline/outline.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

enum class Subject : std::uint8_t { both, board, tree };
inline constexpr std::array<std::string_view, 3> subject_names{"both", "board", "tree"};

struct SheetInput {
  const Search& search;  ///< For the board and the caption.
  const Search& grown;   ///< For the tree. On a worksheet it is ahead of `search`.
  const Outline& outline;
  std::string_view title;
  Subject subject = Subject::both;
  int board_view = 0;
  bool worksheet = false;
  const Explanation* why = nullptr;
};

struct Sheet {
  Scene scene;
  Point size;
};

/// As large as the outline needs.
Sheet still_sheet(Scene scene, const SheetInput& input);

/// Of a fixed size, with the tree following the search as it does on the screen.
Sheet film_sheet(Scene scene, const SheetInput& input);
OutlineLimits film_limits(const Search& search, Subject subject);

}  // namespace backtrack
