#include "core/check/referee.hpp"

#include <fmt/format.h>

#include "core/problems/sudoku/as_exact_cover.hpp"

namespace backtrack::sudoku {
namespace {

Referee::Layout layout_of(const Puzzle& puzzle) {
  const Shape& shape = puzzle.shape;
  Referee::Layout layout{
      shape.cells(), 1, shape.side(),
      fmt::format("VAR is a cell from 0 to {}, row by row, and VALUE a digit from 1 to {}",
                  shape.cells() - 1, shape.side())};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (puzzle.givens[cell] != blank) layout.givens.push_back({cell, puzzle.givens[cell]});
  }
  for (int unit = 0; unit < shape.units(); ++unit) {
    for (int digit = 1; digit <= shape.side(); ++digit) {
      std::vector<Move>& line = layout.lines.emplace_back();
      for (const int cell : shape.cells_of(unit)) line.push_back({cell, digit});
    }
  }
  layout.columns = shape.side();
  return layout;
}

class SudokuReferee final : public RefereeOf<Rules> {
 public:
  explicit SudokuReferee(const std::shared_ptr<const Puzzle>& puzzle)
      : RefereeOf(layout_of(*puzzle), Rules(puzzle, {.propagate = Propagate::none})),
        start_(rules_) {}

  bool is_legal(Move move) const override { return has(rules_.candidates(move.var), move.value); }
  std::unique_ptr<Search> stage() const override { return make_search(start_); }

 private:
  Rules start_;
};

}  // namespace

std::unique_ptr<Referee> make_referee(const Instance& instance, const Settings& settings) {
  const auto puzzle = shared_data<Puzzle>(instance);
  auto referee = std::make_unique<SudokuReferee>(puzzle);
  if (!settings.is("as", "direct")) referee->option_moves = as_exact_cover(puzzle).origin->moves;
  return referee;
}

}  // namespace backtrack::sudoku
