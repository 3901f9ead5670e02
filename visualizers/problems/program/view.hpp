// The parts of a recorded program's view. board.cpp puts them together in `view()`.
#pragma once

#include "visualizers/board/problem_view.hpp"
#include "visualizers/problems/program/state.hpp"

namespace backtrack::program {

/// One variable, drawn as the board that it seems to be.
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

RecordedCode recorded_code();

}  // namespace backtrack::program
