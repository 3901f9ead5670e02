// One variable of a recorded program as a board: queens, a Sudoku, a knight's tour, a maze or a
// grid.
#pragma once

#include "visualizers/problems/program/state.hpp"

namespace backtrack::program {

struct Picture {
  enum class Kind : std::uint8_t { grid, maze, knight, sudoku, queens };
  Kind kind = Kind::grid;
  const Shown* shown = nullptr;
  Grid now;
  Grid before;
  Grid first;
};

enum class Look : std::uint8_t { picture, data, queens };
/// Of the variable that deserves it most, if any does.
std::optional<Picture> picture_of(const State& state, Look look);
/// Cells and their text, whatever they stand for.
std::optional<Picture> plain_picture(const State& state, const Shown& shown);

/// `area` has the proportions of its grid. Only the main one shows the program's path and place.
void draw_picture(Scene& scene, Rect area, const State& state, const Picture& picture,
                  bool is_main);

}  // namespace backtrack::program
