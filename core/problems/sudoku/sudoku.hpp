// Sudoku: the problem's entry in the catalog. grid.hpp has the instance.
#pragma once

#include "core/catalog/problem.hpp"
#include "core/problems/sudoku/grid.hpp"

namespace backtrack::sudoku {

Problem problem();
std::vector<Mistake> mistakes();
std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings);
void read(ParseContext& context);
InstanceText write_text(const Puzzle& puzzle);
std::string summarise(const Puzzle& puzzle);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Puzzle>& puzzle,
                                     const Settings& settings);
/// The answer for the puzzle with `placed` written into it.
Answer answer_for(const Puzzle& puzzle, std::span<const Move> placed);
/// A puzzle with exactly one solution. Givens are removed from a full grid until `most_blanks` are
/// gone, or no more can go without allowing a second solution.
Puzzle random_puzzle(int side, Random& random, int most_blanks = max_cells);

}  // namespace backtrack::sudoku
