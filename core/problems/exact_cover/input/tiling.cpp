// Writes the packing of pentominoes as an exact cover problem, and recognises such problems so that
// they can be drawn as a board.
#include <set>

#include "core/problems/exact_cover/exact_cover.hpp"
#include "core/text/lines.hpp"

namespace backtrack::exact_cover {
namespace {

constexpr std::string_view coordinates = "0123456789abcdefghijklmnopqrstuvwxyz";

using Piece = std::set<std::pair<int, int>>;  ///< (row, column), touching both axes.

/// Its distinct rotations and reflections. `drawing` has a row of # and . for each word.
std::set<Piece> orientations(std::string_view drawing) {
  const std::vector<std::string_view> rows = split_words(drawing);
  const auto height = static_cast<int>(rows.size());
  const auto width = static_cast<int>(rows.front().size());
  std::set<Piece> all;
  for (const Bits flips : {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U}) {
    Piece piece;
    for (int cell = 0; cell < height * width; ++cell) {
      if (rows[cell / width][cell % width] != '#') continue;
      const int row = has(flips, 0) ? height - 1 - cell / width : cell / width;
      const int column = has(flips, 1) ? width - 1 - cell % width : cell % width;
      piece.insert(has(flips, 2) ? std::pair(column, row) : std::pair(row, column));
    }
    all.insert(piece);
  }
  return all;
}

}  // namespace

int Tiling::piece_in(std::span<const int> option) const {
  return *std::ranges::find_if(option, [this](int item) { return is_piece(item); });
}

int Tiling::first_cell_in(std::span<const int> option) const {
  return std::ranges::min(
      option, {}, [this](int item) { return is_piece(item) ? rows * columns : cell_of[item]; });
}

Matrix pentominoes(int rows, int columns) {
  constexpr std::string_view letters = "FILNPTUVWXYZ";
  constexpr std::array drawings{".## ##. .#.", "#####",       "#### #...", "##.. .###",
                                "### ##.",     "### .#. .#.", "#.# ###",   "#.. #.. ###",
                                "#.. ##. .##", ".#. ### .#.", "#### .#..", "##. .#. .##"};
  // Cells go column by column: a wide board is best filled from one end.
  Matrix matrix;
  for (int cell = 0; cell < rows * columns; ++cell) {
    matrix.items.push_back({coordinates[cell % rows], coordinates[cell / rows]});
  }
  for (const char letter : letters) matrix.items.push_back({letter});
  matrix.primary = matrix.item_count();

  for (int letter = 0; letter < std::ssize(letters); ++letter) {
    for (const Piece& piece : orientations(drawings[letter])) {
      for (int corner = 0; corner < rows * columns; ++corner) {
        std::vector<int> option{rows * columns + letter};
        for (const auto& [row, column] : piece) {
          if (corner % rows + row < rows && corner / rows + column < columns)
            option.push_back(corner + row + column * rows);
        }
        if (option.size() == piece.size() + 1) matrix.add_option(option);
      }
    }
  }
  matrix.tiling = find_tiling(matrix);
  return matrix;
}

std::optional<Tiling> find_tiling(const Matrix& matrix) {
  const auto coordinate = [](const std::string& name, std::size_t axis) {
    const bool is_cell = name.size() == 2 && is_digit(name[0]) &&
                         coordinates.find(name[1]) != std::string_view::npos;
    return is_cell ? static_cast<int>(coordinates.find(name[axis])) : -1;
  };
  Tiling tiling;
  for (const std::string& name : matrix.items) {
    if (coordinate(name, 0) < 0 && (name.front() & 0x80) != 0) return std::nullopt;
    tiling.rows = std::max(tiling.rows, coordinate(name, 0) + 1);
    tiling.columns = std::max(tiling.columns, coordinate(name, 1) + 1);
  }
  for (const std::string& name : matrix.items) {
    tiling.cell_of.push_back(
        coordinate(name, 0) < 0 ? -1 : coordinate(name, 0) * tiling.columns + coordinate(name, 1));
  }
  for (int option = 0; option < matrix.option_count(); ++option) {
    const auto items = matrix.option(option);
    const auto pieces =
        std::ranges::count(items, -1, [&](int item) { return tiling.cell_of[item]; });
    if (pieces != 1 || items.size() < 2) return std::nullopt;
  }
  return tiling.rows > 0 ? std::optional(tiling) : std::nullopt;
}

}  // namespace backtrack::exact_cover
