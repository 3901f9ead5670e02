// Sliding tiles: the instance, and the problem's entry in the catalog.
#pragma once

#include "core/catalog/problem.hpp"

namespace backtrack::tiles {

inline constexpr int max_side = 10;
inline constexpr int max_cells = max_side * max_side;
inline constexpr int blank = 0;

enum class Goal : std::uint8_t { blank_last, blank_first };

struct Board {
  int side = 0;
  std::vector<int> tiles;      ///< Row by row; each of 0 to side² - 1 once.
  std::vector<int> goal = {};  ///< In the same form. If it is empty, the option `goal` decides.
};

/// The steps between two cells, along rows and columns.
int manhattan_distance(int from, int to, int side);
/// The cell where `tile` belongs.
int home_of(int tile, const Board& board, Goal goal);
/// The fewest swaps of any two cells that would turn the board into the goal.
int swaps_to_sort(const Board& board, Goal goal);
/// Whether any moves lead to the goal. They do from half of all boards, and parity tells which.
bool can_reach(const Board& board, Goal goal);

Problem problem();
void read(ParseContext& context);
InstanceText write_text(const Board& board);
std::string summarise(const Board& board);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Board>& board,
                                     const Settings& settings);

}  // namespace backtrack::tiles
