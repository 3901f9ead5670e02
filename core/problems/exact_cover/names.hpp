// Items and options in words. Rows and columns count from 1.
#pragma once

#include "core/problems/exact_cover/exact_cover.hpp"

namespace backtrack::exact_cover {

/// Whether the matrix stands for a tiling or another puzzle, and so has a board of its own.
inline bool is_puzzle(const Matrix& matrix) { return matrix.origin || matrix.tiling; }

/// "A", "piece Z" or "row 1, column 7"
std::string item_in_words(const Matrix& matrix, int item);
/// Short enough to stand above a column: "A", "Z" or "r1c7".
std::string item_heading(const Matrix& matrix, int item);
/// "cover A", "place Z" or "put a queen in row 2"
std::string task_of(const Matrix& matrix, int item);
/// "{A, D, G}" or "Z at row 1, column 7", unless the option has a name of its own.
std::string option_in_words(const Matrix& matrix, int option);

}  // namespace backtrack::exact_cover
