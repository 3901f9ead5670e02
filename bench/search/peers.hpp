// What the engine is measured against. The plain searches are recursions with one counter. They
// return the number of nodes, so that the benchmark can check that it is the same search.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/problems/costs/matrix.hpp"
#include "core/problems/exact_cover/links.hpp"
#include "core/problems/game/game.hpp"
#include "core/problems/sat/sat.hpp"

namespace backtrack::bench {

std::int64_t plain_queens(int size);
/// All solutions of a 9×9, taking the first empty cell.
std::int64_t plain_sudoku(std::string_view cells);
/// IDA* on a 4×4 board, to the goal with the blank first.
std::int64_t plain_tiles(const std::array<int, 16>& tiles);
std::int64_t plain_dlx(const exact_cover::Matrix& matrix);
/// Best first with row minima, on up to 32 cities that all have edges. It keeps only its heap.
std::int64_t plain_tour(const costs::Matrix& lengths);
/// From the empty board.
std::int64_t plain_noughts(bool prunes);
std::int64_t plain_alpha_beta(const game::Tree& tree);
/// With unit propagation, on a formula that has no unit clause at the start.
std::int64_t plain_dpll(const sat::Formula& formula);

/// Gecode's depth-first search, with its usual model. Returns the number of solutions.
std::int64_t gecode_queens(int size);

}  // namespace backtrack::bench
