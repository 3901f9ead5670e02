#include "core/problems/sudoku/grid.hpp"

#include <fmt/format.h>

namespace backtrack::sudoku {

Shape::Shape(int side) : side_(side), box_height_(side == 16 ? 4 : side == 9 ? 3 : 2) {
  // This goes box by box, because a division for each cell would slow the reading of large files.
  const int width = box_width();
  for (int box = 0; box < side; ++box) {
    const int top = box / box_height_ * box_height_;
    const int left = box % box_height_ * width;
    for (int row = top; row < top + box_height_; ++row) {
      for (int column = left; column < left + width; ++column) {
        const auto cell = static_cast<std::uint8_t>(row * side + column);
        units_of_[cell] = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(side + column),
                           static_cast<std::uint8_t>(2 * side + box)};
        cells_of_[row][column] = cells_of_[side + column][row] = cell;
        cells_of_[2 * side + box][(row - top) * width + column - left] = cell;
      }
    }
  }
}

std::optional<int> Shape::shared_unit(int one, int other) const {
  for (std::size_t kind = 0; kind < 3; ++kind) {
    if (units_of_[one][kind] == units_of_[other][kind]) return units_of_[one][kind];
  }
  return std::nullopt;
}

std::string Shape::cell_name(int cell) const {
  return fmt::format("r{}c{}", cell / side_ + base_, cell % side_ + base_);
}

std::string Shape::unit_name(int unit) const {
  constexpr std::array kinds{"row", "column", "box"};
  return fmt::format("{} {}", kinds[unit / side_], unit % side_ + base_);
}

std::shared_ptr<const Puzzle> renumbered(Puzzle puzzle, Numbering numbering) {
  puzzle.shape.renumber(numbering);
  return std::make_shared<const Puzzle>(std::move(puzzle));
}

std::string usual_symbols(int side) {
  return std::string("123456789ABCDEFG").substr(0, static_cast<std::size_t>(side));
}

std::vector<std::pair<int, int>> clashes(const Shape& shape, std::span<const int> digits) {
  std::vector<std::pair<int, int>> pairs;
  for (int unit = 0; unit < shape.units(); ++unit) {
    std::array<std::optional<int>, max_side + 1> holder{};
    for (const int cell : shape.cells_of(unit)) {
      if (digits[cell] == blank) continue;
      std::optional<int>& earlier = holder[digits[cell]];
      if (earlier) pairs.emplace_back(*earlier, cell);
      earlier = cell;
    }
  }
  return pairs;
}

}  // namespace backtrack::sudoku
