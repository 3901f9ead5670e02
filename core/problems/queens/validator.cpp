#include <fmt/format.h>

#include "core/analysis/check/move_validator.hpp"
#include "core/problems/queens/as_exact_cover.hpp"

namespace backtrack::queens {
namespace {

MoveValidator::Layout layout_of(const Board& board) {
  MoveValidator::Layout layout{
      board.size, 0, board.size,
      fmt::format("VAR is a row and VALUE a column, both from 0 to {}", board.size - 1),
      board.pinned};
  for (int column = 0; column < board.size; ++column) {
    std::vector<Move>& group = layout.groups.emplace_back();
    for (int row = 0; row < board.size; ++row) group.push_back({row, column});
  }
  layout.counts_values = true;
  return layout;
}

class QueensValidator final : public ValidatorOf<Rules> {
 public:
  QueensValidator(const std::shared_ptr<const Board>& board, bool symmetry)
      : ValidatorOf(layout_of(*board), Rules(board, {.pick = Pick::fewest, .symmetry = symmetry})) {
  }

  bool is_legal(Move move) const override { return has(rules_.safe_columns(move.var), move.value); }
  std::vector<Move> symmetric_moves(Move move) const override {
    const Move mirrored{move.var, rules_.size() - 1 - move.value};
    if (!rules_.options().symmetry || !rules_.is_own_mirror() || mirrored == move) return {};
    return {mirrored};
  }
};

}  // namespace

std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings) {
  const auto board = shared_data<Board>(instance);
  auto validator = std::make_unique<QueensValidator>(board, settings.is("symmetry", "on"));
  if (!settings.is("as", "direct")) validator->option_moves = as_exact_cover(board).origin->moves;
  return validator;
}

}  // namespace backtrack::queens
