#include "core/check/referee.hpp"

#include <fmt/format.h>

#include "core/problems/queens/as_exact_cover.hpp"

namespace backtrack::queens {
namespace {

Referee::Layout layout_of(const Board& board) {
  Referee::Layout layout{
      board.size, 0, board.size,
      fmt::format("VAR is a row and VALUE a column, both from 0 to {}", board.size - 1),
      board.pinned};
  for (int column = 0; column < board.size; ++column) {
    std::vector<Move>& line = layout.lines.emplace_back();
    for (int row = 0; row < board.size; ++row) line.push_back({row, column});
  }
  layout.counts_values = true;
  return layout;
}

class QueensReferee final : public RefereeOf<Rules> {
 public:
  QueensReferee(const std::shared_ptr<const Board>& board, bool symmetry)
      : RefereeOf(layout_of(*board), Rules(board, {.pick = Pick::fewest, .symmetry = symmetry})),
        start_(rules_) {}

  bool is_legal(Move move) const override { return has(rules_.safe_columns(move.var), move.value); }
  std::vector<Move> twins(Move move) const override {
    const Move mirrored{move.var, rules_.size() - 1 - move.value};
    if (!rules_.options().symmetry || !rules_.is_own_mirror() || mirrored == move) return {};
    return {mirrored};
  }
  std::unique_ptr<Search> stage() const override { return make_search(start_); }

 private:
  Rules start_;
};

}  // namespace

std::unique_ptr<Referee> make_referee(const Instance& instance, const Settings& settings) {
  const auto board = shared_data<Board>(instance);
  auto referee = std::make_unique<QueensReferee>(board, settings.is("symmetry", "on"));
  if (!settings.is("as", "direct")) referee->option_moves = as_exact_cover(board).origin->moves;
  return referee;
}

}  // namespace backtrack::queens
