// 2×2 boards, and 3×3 boards near the goal, solved by breadth-first search.
#include <fmt/ranges.h>

#include <numeric>
#include <set>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

/// The board after the blank's move, or the same board if that leads off it.
std::string slid(std::string board, char move) {
  const int side = board.size() == 4 ? 2 : 3;
  const auto blank = static_cast<int>(board.find('0'));
  const int row = blank / side + (move == 'D' ? 1 : 0) - (move == 'U' ? 1 : 0);
  const int column = blank % side + (move == 'R' ? 1 : 0) - (move == 'L' ? 1 : 0);
  if (std::min(row, column) >= 0 && std::max(row, column) < side)
    std::swap(board[blank], board[row * side + column]);
  return board;
}

/// By breadth-first search, as far as any case here needs; -1 if there is no way.
int fewest_slides(const std::string& board, const std::string& goal) {
  std::set<std::string> reached{board};
  for (int moves = 0; moves <= 10; ++moves) {
    if (reached.contains(goal)) return moves;
    for (const std::string& from : std::set(reached)) {
      for (const char move : {'U', 'L', 'R', 'D'}) reached.insert(slid(from, move));
    }
  }
  return -1;
}

Case tiles_case(Random& random) {
  // Any 2×2 board will do for both goals. A 3×3 board is near only one, so its goal is fixed.
  const bool small = random.below(2) == 0;
  std::string board = small ? "0123" : "123456780";
  if (small) random.shuffle(board);
  for (int i = 0; i < 10 && !small; ++i) board = slid(board, "ULRD"[random.below(4)]);
  const auto goal = [small](const Settings& settings) {
    return settings.is("goal", "blank-first") ? "0123" : small ? "1230" : "123456780";
  };
  return {.source = {fmt::format("{}", fmt::join(board, ","))},
          .solutions =
              [=](const Settings& settings) {
                return fewest_slides(board, goal(settings)) < 0 ? 0 : 1;
              },
          .accepts =
              [=](const Answer& answer, const Settings& settings) {
                const auto& moves = std::get<std::string>(answer.solution);
                return std::accumulate(moves.begin(), moves.end(), board, slid) == goal(settings) &&
                       std::ssize(moves) == fewest_slides(board, goal(settings)) &&
                       answer.best == std::to_string(moves.size());
              },
          .fixed = small ? NamedValues{} : NamedValues{{"goal", "blank-last"}}};
}

const Oracle tiles_oracle("tiles", tiles_case);

}  // namespace
}  // namespace backtrack
