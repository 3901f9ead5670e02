// The rules: the state of the search, and the moves that change it. This search puts the letters of
// a word in a row, in every order. A move is (place in the row, index of the letter in the word).
#pragma once

#include <string>
#include <vector>

#include "core/search/bits.hpp"
#include "core/search/rules.hpp"

namespace backtrack::permutations {

/// The values of the option `--used`, in the order in which `problem()` lists them.
enum class Used : std::uint8_t { reject, skip };

struct Rules {
  std::string letters;
  Used used = Used::reject;
  Find wanted = Find::all;
  std::vector<int> row = {};  ///< The letters that have been placed so far.

  /// The candidates that one recursive call has yet to try.
  struct Choices {
    Bits left = 0;
    bool empty() const { return left == 0; }
  };

  int size() const { return static_cast<int>(letters.size()); }
  Bits placed() const {
    Bits set = 0;
    for (const int letter : row) set |= bit(letter);
    return set;
  }

  // The search calls the functions below.

  /// Says whether the current node is a solution, or a place to guess. At a dead end, it could
  /// also return `NodeStatus::cut(Reason::wipeout)`.
  NodeStatus examine() const {
    return row.size() == letters.size() ? NodeStatus::solution() : NodeStatus::branch();
  }
  /// Gives the candidates for the next place.
  Choices branch() const {
    const Bits all = first_bits(size());
    return {used == Used::skip ? all & ~placed() : all};
  }
  /// Takes the next candidate, with the reason to reject it if there is one.
  Candidate next(Choices& choices) const {
    const Move move{static_cast<int>(row.size()), lowest(choices.left)};
    choices.left = without_lowest(choices.left);
    return {move, has(placed(), move.value) ? Reason::conflict : Reason::none};
  }
  void play(Move move) { row.push_back(move.value); }
  void undo(Move /*move*/) { row.pop_back(); }
  Find find() const { return wanted; }

  /// The tests use this to check that `undo` restores the state exactly.
  bool operator==(const Rules&) const = default;
};

}  // namespace backtrack::permutations
