#include <fmt/format.h>

#include "core/analysis/check/move_validator.hpp"
#include "core/problems/sudoku/as_exact_cover.hpp"

namespace backtrack::sudoku {
namespace {

MoveValidator::Layout layout_of(const Puzzle& puzzle) {
  const Shape& shape = puzzle.shape;
  MoveValidator::Layout layout{
      shape.cells(), 1, shape.side(),
      fmt::format("VAR is a cell from 0 to {}, row by row, and VALUE a digit from 1 to {}",
                  shape.cells() - 1, shape.side())};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (puzzle.givens[cell] != blank) layout.givens.push_back({cell, puzzle.givens[cell]});
  }
  for (int unit = 0; unit < shape.units(); ++unit) {
    for (int digit = 1; digit <= shape.side(); ++digit) {
      std::vector<Move>& group = layout.groups.emplace_back();
      for (const int cell : shape.cells_of(unit)) group.push_back({cell, digit});
    }
  }
  layout.columns = shape.side();
  return layout;
}

class SudokuValidator final : public ValidatorOf<Rules> {
 public:
  explicit SudokuValidator(const std::shared_ptr<const Puzzle>& puzzle)
      : ValidatorOf(layout_of(*puzzle), Rules(puzzle, {.propagate = Propagate::none})) {}

  bool is_legal(Move move) const override { return has(rules_.candidates(move.var), move.value); }
};

}  // namespace

std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings) {
  const auto puzzle = shared_data<Puzzle>(instance);
  auto validator = std::make_unique<SudokuValidator>(puzzle);
  if (!settings.is("as", "direct")) validator->option_moves = as_exact_cover(puzzle).origin->moves;
  return validator;
}

}  // namespace backtrack::sudoku
