// The fast path: IDA* with the Manhattan distance, on a board that fits one word.
//
// A move leaves g + h as it is if its tile goes towards home. Any other move is a detour, and adds
// 2. So a node only needs to know how many more detours the limit allows.
// core/search/fast_path/fast_path.hpp says what a node must offer.
#pragma once

#include <array>
#include <cstdint>

#include "core/search/bits.hpp"
#include "core/search/event.hpp"

namespace backtrack::tiles {

/// Each tile takes four bits.
inline constexpr int most_packed_cells = 16;

/// The precomputed moves for a blank that is at one cell, and came there from one direction.
struct MoveList {
  struct Exit {
    const MoveList* next = nullptr;  ///< The moves that can follow this one.
    std::uint16_t homeward = 0;      ///< The tiles that this move brings nearer to their homes.
    std::uint8_t shift = 0;          ///< The bit at which the moving tile starts.
    std::uint8_t direction = 0;
  };
  std::array<Exit, 3> exits = {};
  Bits goal = 0;                 ///< The solved board.
  std::uint8_t width = 0;        ///< How many exits there are.
  std::uint8_t all = 0;          ///< One bit for each of them.
  std::uint8_t blank_shift = 0;  ///< The bit at which the blank starts.
};
/// Indexed by the blank's cell, and by the direction that would undo the latest move.
using MoveTable = std::array<std::array<MoveList, 4>, most_packed_cells>;

/// A node of the fast path.
struct PackedBoard {
  Bits tiles;
  const MoveList* at;
  int detours_left;

  int width() const { return at->width; }
  int site() const { return at->blank_shift / 4; }
  bool is_solved() const { return tiles == at->goal; }
  Move move(int rank) const {
    return {static_cast<int>(tile_at(at->exits[rank])), at->exits[rank].direction};
  }
  Bits legal() const {
    const auto& [first, second, third] = at->exits;
    return (detours_left > 0 ? at->all : 0) | is_homeward(first) | is_homeward(second) << 1 |
           is_homeward(third) << 2;
  }
  PackedBoard child(Bits rank_bit) const {
    const MoveList::Exit& exit = at->exits[rank_bit >> 1];
    const Bits tile = tile_at(exit);
    return {tiles ^ tile << exit.shift ^ tile << at->blank_shift, exit.next,
            detours_left - 1 + static_cast<int>(is_homeward(exit))};
  }

 private:
  Bits tile_at(const MoveList::Exit& exit) const { return tiles >> exit.shift & 15; }
  Bits is_homeward(const MoveList::Exit& exit) const {
    return Bits{exit.homeward} >> tile_at(exit) & 1;
  }
};

}  // namespace backtrack::tiles
