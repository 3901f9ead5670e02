// N-Queens: the instance, and the problem's entry in the catalog.
#pragma once

#include <vector>

#include "core/catalog/problem.hpp"

namespace backtrack::queens {

inline constexpr int max_size = 64;
inline constexpr int no_queen = -1;

struct Board {
  int size = 0;
  /// Queens given in advance, as (row, column). No two of them attack each other.
  std::vector<Move> pinned;
  int base = 0;  ///< The number that words give to the first row and column.
};

std::shared_ptr<const Board> renumbered(Board board, Numbering numbering);

/// The line along which one queen attacks another.
enum class Attack : std::uint8_t { none, row, column, diagonal };
Attack attack_between(Move one, Move other);

Problem problem();
std::vector<Mistake> mistakes();
std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings);
void read(ParseContext& context);
InstanceText write_text(const Board& board);
std::string summarise(const Board& board);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Board>& board,
                                     const Settings& settings);
/// The answer for the board with `placed` added to its pinned queens.
Answer answer_for(const Board& board, std::span<const Move> placed);

}  // namespace backtrack::queens
