#include <array>
#include <climits>
#include <cstdlib>

#include "search/peers.hpp"

namespace backtrack::bench {
namespace {

struct Queens {
  int size;
  std::int64_t nodes = 0;

  void search(int row, std::uint64_t columns, std::uint64_t left, std::uint64_t right) {
    ++nodes;
    if (row == size) return;
    const std::uint64_t attacked = columns | left | right;
    for (int column = 0; column < size; ++column) {
      const std::uint64_t queen = std::uint64_t{1} << column;
      if ((attacked & queen) == 0)
        search(row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
  }
};

struct Sudoku {
  std::vector<std::array<int, 3>> empty;  ///< The row, column and box of each empty cell.
  std::array<unsigned, 27> held{};
  std::int64_t nodes = 0;

  void flip(const std::array<int, 3>& units, unsigned digit) {
    held[units[0]] ^= digit;
    held[units[1]] ^= digit;
    held[units[2]] ^= digit;
  }
  void search(std::size_t next) {
    ++nodes;
    if (next == empty.size()) return;
    const std::array<int, 3> units = empty[next];
    const unsigned taken = held[units[0]] | held[units[1]] | held[units[2]];
    for (unsigned digit = 1; digit < 512; digit <<= 1) {
      if ((taken & digit) != 0) continue;
      flip(units, digit);
      search(next + 1);
      flip(units, digit);
    }
  }
};

struct Tiles {
  std::array<int, 16> tile_at{};
  std::array<std::array<int, 16>, 16> distance{};
  std::array<std::vector<int>, 16> neighbours;
  int limit = 0;
  int next_limit = INT_MAX;
  std::int64_t nodes = 1;

  bool search(int blank, int previous, int g, int h) {
    if (h == 0) return true;
    // NOLINTNEXTLINE(readability-use-anyofallof): the loop does and undoes moves.
    for (const int from : neighbours[blank]) {
      if (from == previous) continue;
      const int tile = tile_at[from];
      const int new_h = h + distance[tile][blank] - distance[tile][from];
      if (g + 1 + new_h > limit) {
        next_limit = std::min(next_limit, g + 1 + new_h);
        continue;
      }
      ++nodes;
      tile_at[blank] = tile;
      if (search(from, blank, g + 1, new_h)) return true;
      tile_at[from] = tile;
    }
    return false;
  }
};

struct Dlx {
  struct Node {
    int left, right, up, down, column;
  };
  std::vector<Node> at;  ///< Node 0 is the root.
  std::vector<int> size;
  std::int64_t nodes = 0;

  void cover(int c) {
    at[at[c].left].right = at[c].right;
    at[at[c].right].left = at[c].left;
    for (int i = at[c].down; i != c; i = at[i].down) {
      for (int j = at[i].right; j != i; j = at[j].right) {
        const Node node = at[j];
        at[node.up].down = node.down;
        at[node.down].up = node.up;
        --size[node.column];
      }
    }
  }
  void uncover(int c) {
    for (int i = at[c].up; i != c; i = at[i].up) {
      for (int j = at[i].left; j != i; j = at[j].left) {
        const Node node = at[j];
        at[node.up].down = at[node.down].up = j;
        ++size[node.column];
      }
    }
    at[at[c].left].right = at[at[c].right].left = c;
  }
  void search() {
    ++nodes;
    int c = at[0].right;
    if (c == 0) return;
    for (int j = c; j != 0 && size[c] > 0; j = at[j].right) {
      if (size[j] < size[c]) c = j;
    }
    cover(c);
    for (int r = at[c].down; r != c; r = at[r].down) {
      for (int j = at[r].right; j != r; j = at[j].right) cover(at[j].column);
      search();
      for (int j = at[r].left; j != r; j = at[j].left) uncover(at[j].column);
    }
    uncover(c);
  }
};

}  // namespace

std::int64_t plain_queens(int size) {
  Queens queens{size};
  queens.search(0, 0, 0, 0);
  return queens.nodes;
}

std::int64_t plain_sudoku(std::string_view cells) {
  Sudoku sudoku;
  for (int cell = 0; cell < 81; ++cell) {
    const std::array units{cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
    if (cells[cell] == '.') {
      sudoku.empty.push_back(units);
    } else {
      sudoku.flip(units, 1U << (cells[cell] - '1'));
    }
  }
  sudoku.search(0);
  return sudoku.nodes;
}

std::int64_t plain_tiles(const std::vector<int>& tiles) {
  Tiles puzzle;
  int h = 0;
  for (int cell = 0; cell < 16; ++cell) {
    for (int other = 0; other < 16; ++other) {
      const int apart = std::abs(cell / 4 - other / 4) + std::abs(cell % 4 - other % 4);
      puzzle.distance[other][cell] = other == 0 ? 0 : apart;
      if (apart == 1) puzzle.neighbours[cell].push_back(other);
    }
    puzzle.tile_at[cell] = tiles[cell];
    h += puzzle.distance[tiles[cell]][cell];
  }
  const auto blank = static_cast<int>(std::ranges::find(tiles, 0) - tiles.begin());
  puzzle.limit = h;
  while (!puzzle.search(blank, -1, 0, h)) puzzle.limit = std::exchange(puzzle.next_limit, INT_MAX);
  return puzzle.nodes;
}

std::int64_t plain_dlx(const exact_cover::Matrix& matrix) {
  Dlx dlx;
  const int headers = matrix.item_count() + 1;
  dlx.size.resize(static_cast<std::size_t>(headers));
  for (int c = 0; c < headers; ++c)
    dlx.at.push_back({(c + headers - 1) % headers, (c + 1) % headers, c, c, c});
  for (int option = 0; option < matrix.option_count(); ++option) {
    const auto first = static_cast<int>(dlx.at.size());
    const auto length = static_cast<int>(matrix.option(option).size());
    for (int i = 0; i < length; ++i) {
      const int c = matrix.option(option)[i] + 1;
      dlx.at.push_back(
          {first + (i + length - 1) % length, first + (i + 1) % length, dlx.at[c].up, c, c});
      dlx.at[dlx.at[c].up].down = first + i;
      dlx.at[c].up = first + i;
      ++dlx.size[c];
    }
  }
  dlx.search();
  return dlx.nodes;
}

}  // namespace backtrack::bench
