#include <algorithm>
#include <cstdlib>
#include <utility>

#include "search/peers.hpp"

namespace backtrack::bench {
namespace {

/// Counts the nodes below a row with these safe columns. A dead end is not worth a call.
std::int64_t queens(unsigned safe, unsigned columns, unsigned left, unsigned right) {
  std::int64_t nodes = 0;
  for (; safe != 0; safe &= safe - 1, ++nodes) {
    const unsigned queen = safe & -safe;
    if (const unsigned next = (columns ^ queen) & ~((left | queen) << 1 | (right | queen) >> 1);
        next != 0)
      nodes += queens(next, columns ^ queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return nodes;
}

/// The digits that an empty cell's row, column and box lack, before and after it is filled.
struct Blank {
  std::array<const unsigned*, 3> before;
  std::array<unsigned, 3> after;
  unsigned legal() const { return *before[0] & *before[1] & *before[2]; }
};

std::int64_t sudoku(Blank* blank, unsigned legal) {
  const auto [row, column, box] =
      std::array{*blank->before[0], *blank->before[1], *blank->before[2]};
  std::int64_t nodes = 0;
  for (; legal != 0; legal &= legal - 1, ++nodes) {
    const unsigned digit = legal & -legal;
    blank->after = {row ^ digit, column ^ digit, box ^ digit};
    if (const unsigned next = blank[1].legal(); next != 0) nodes += sudoku(blank + 1, next);
  }
  return nodes;
}

/// On this puzzle the limit always rises by 2, so no refused move has to be remembered.
struct Tiles {
  std::array<int, 16> tile_at;
  std::array<std::array<int, 16>, 16> distance{};
  std::array<std::array<int, 5>, 16> neighbours{};  ///< Each list ends with -1.
  std::int64_t nodes = 1;

  /// One call holds a `copy` of the loop for each of four depths, which predicts branches better.
  template <int copy = 0>
  [[gnu::flatten]] bool search(int blank, int previous, int moves_left, int h) {
    for (const int* next = neighbours[blank].data(); *next >= 0; ++next) {
      const int from = *next;
      if (from == previous) continue;
      const int tile = tile_at[from];
      const int new_h = h + distance[tile][blank] - distance[tile][from];
      if (new_h >= moves_left) continue;
      ++nodes;
      tile_at[blank] = tile;
      if (new_h == 0 || search<(copy + 1) % 4>(from, blank, moves_left - 1, new_h)) return true;
      tile_at[from] = tile;
    }
    return false;
  }
};

struct Link {
  Link *left, *right, *up, *down, *column;
  int size;
};

void cover(Link* c) {
  c->left->right = c->right;
  c->right->left = c->left;
  for (Link* i = c->down; i != c; i = i->down) {
    for (Link* j = i->right; j != i; j = j->right) {
      const auto [up, down] = std::pair(j->up, j->down);
      up->down = down, down->up = up, --j->column->size;
    }
  }
}

void uncover(Link* c) {
  for (Link* i = c->up; i != c; i = i->up) {
    for (Link* j = i->left; j != i; j = j->left) j->up->down = j->down->up = j, ++j->column->size;
  }
  c->left->right = c->right->left = c;
}

std::int64_t dance(Link* root) {
  Link* c = root->right;
  for (Link* j = c; j != root && c->size > 0; j = j->right) c = j->size < c->size ? j : c;
  std::int64_t nodes = 1;
  if (c == root || c->size == 0) return nodes;
  cover(c);
  for (Link* r = c->down; r != c; r = r->down) {
    for (Link* j = r->right; j != r; j = j->right) cover(j->column);
    nodes += dance(root);
    for (Link* j = r->left; j != r; j = j->left) uncover(j->column);
  }
  uncover(c);
  return nodes;
}

}  // namespace

std::int64_t plain_queens(int size) { return 1 + queens((1U << size) - 1, (1U << size) - 1, 0, 0); }

std::int64_t plain_sudoku(std::string_view cells) {
  std::array<unsigned, 27> lacks{};
  std::array<const unsigned*, 27> latest{};
  for (int unit = 0; unit < 27; ++unit) latest[unit] = &(lacks[unit] = 511);
  const unsigned none = 0;
  std::array<Blank, 82> blanks{};
  blanks.fill({{&none, &none, &none}, {}});
  for (int cell = 0, count = 0; cell < 81; count += cells[cell++] == '.' ? 1 : 0) {
    for (int i = 0; const int unit : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) {
      if (cells[cell] != '.') lacks[unit] ^= 1U << (cells[cell] - '1');
      if (cells[cell] == '.')
        blanks[count].before[i] = std::exchange(latest[unit], &blanks[count].after[i]);
      ++i;
    }
  }
  return 1 + sudoku(blanks.data(), blanks[0].legal());
}

std::int64_t plain_tiles(const std::array<int, 16>& tiles) {
  const auto apart = [](int a, int b) { return std::abs(a / 4 - b / 4) + std::abs(a % 4 - b % 4); };
  Tiles puzzle{tiles};
  int h = 0;
  for (int cell = 0; cell < 16; ++cell) {
    puzzle.neighbours[cell].fill(-1);
    for (int other = 0, count = 0; other < 16; ++other) {
      puzzle.distance[other][cell] = other == 0 ? 0 : apart(cell, other);
      if (apart(cell, other) == 1) puzzle.neighbours[cell][count++] = other;
    }
    h += puzzle.distance[tiles[cell]][cell];
  }
  const auto blank = static_cast<int>(std::ranges::find(tiles, 0) - tiles.begin());
  for (int limit = h; !puzzle.search(blank, -1, limit, h);) limit += 2;
  return puzzle.nodes;
}

std::int64_t plain_dlx(const exact_cover::Matrix& matrix) {
  const exact_cover::Links links(matrix);
  std::vector<Link> at(links.node_of(matrix.start_of(matrix.option_count())));
  for (int i = 0; i < std::ssize(at); ++i) {
    const auto [left, right, up, down, item] = links[i];
    at[i] = {&at[left], &at[right], &at[up],
             &at[down], &at[item],  links.is_header(i) ? links.size(i) : 0};
  }
  return dance(&at[links.root()]);
}

}  // namespace backtrack::bench
