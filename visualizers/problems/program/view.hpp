// The parts of a recorded program's view. board.cpp puts them together in `view()`.
#pragma once

#include "visualizers/board/problem_view.hpp"
#include "visualizers/problems/program/state.hpp"

namespace backtrack::program {

/// One variable, drawn as the board that it seems to be.
struct Picture {
  enum class Kind : std::uint8_t { grid, maze, knight, sudoku, queens };
  Kind kind = Kind::grid;
  const VariableState* shown = nullptr;
  Grid now;
  Grid before;
  Grid first;
  /// A set of its cells, or a grid of flags that is as large. It is drawn on this one.
  const VariableState* marks = nullptr;
  std::vector<Move> marked = {};
};

enum class View : std::uint8_t { picture, data, queens };
/// The picture of the variable that looks most like a board, if any does.
std::optional<Picture> picture_of(const State& state, View look);
/// The variable as a plain grid, with no guess at what it stands for.
std::optional<Picture> plain_picture(const State& state, const VariableState& shown);

/// `area` must have the grid's proportions. Only the main picture shows the route and current cell.
/// Empty unless the variable can be the column of each row's queen.
std::optional<Picture> queens_from_columns(const State& state, const VariableState& shown);
void draw_picture(Scene& scene, Rect area, const State& state, const Picture& picture,
                  bool is_main);

RecordedCode recorded_code();

}  // namespace backtrack::program
