// The rules of noughts and crosses.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string>

namespace backtrack::game {

inline constexpr int squares = 9;
inline constexpr std::array<std::string_view, squares> square_names{
    "top left",     "top middle",  "top right",     "middle left", "centre",
    "middle right", "bottom left", "bottom middle", "bottom right"};

/// Each player's squares are a set of bits, row by row.
struct Board {
  unsigned crosses = 0;
  unsigned noughts = 0;
  auto operator<=>(const Board&) const = default;

  static constexpr std::array<unsigned, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  static bool has_line(unsigned marks) {
    return std::ranges::any_of(lines, [&](unsigned line) { return (marks & line) == line; });
  }
  /// How many lines have none of the other player's marks.
  static int lines_open_against(unsigned marks) {
    return static_cast<int>(
        std::ranges::count_if(lines, [&](unsigned line) { return (marks & line) == 0; }));
  }

  /// 'X', 'O' or '.'.
  char at(int square) const {
    return (crosses >> square & 1) != 0 ? 'X' : (noughts >> square & 1) != 0 ? 'O' : '.';
  }
  int marks() const { return std::popcount(crosses | noughts); }
  bool is_turn_of_x() const { return marks() % 2 == 0; }
  /// 1 if X has won, -1 if O has, and otherwise 0.
  int winner() const { return has_line(crosses) ? 1 : has_line(noughts) ? -1 : 0; }
  bool is_over() const { return winner() != 0 || marks() == squares; }
  Board with(int square, char mark) const {
    const unsigned bit = 1U << square;
    return {(crosses & ~bit) | (mark == 'X' ? bit : 0), (noughts & ~bit) | (mark == 'O' ? bit : 0)};
  }
  Board after(int square) const { return with(square, is_turn_of_x() ? 'X' : 'O'); }

  /// "X../.O./..."
  std::string text() const {
    std::string rows;
    for (int square = 0; square < squares; ++square)
      rows.append(square > 0 && square % 3 == 0 ? "/" : "") += at(square);
    return rows;
  }
};

}  // namespace backtrack::game
