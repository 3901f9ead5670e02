// Edits the starting position by sliding tiles.
#include <fmt/format.h>

#include <numeric>

#include "visualizers/problems/tiles/view.hpp"

namespace backtrack::tiles {
namespace {

class TilesDraft final : public Cloneable<TilesDraft> {
 public:
  explicit TilesDraft(Board board) : board_(std::move(board)) {}
  std::string text() const override { return write_text(board_).input; }
  std::string_view hint() const override {
    return "Click a tile beside the blank, or use the arrows, to slide it.";
  }

  void draw(Scene& scene, Rect area) const override {
    const Theme& theme = scene.theme();
    draw_buttons(scene, area, {"Smaller", "Larger", "In order"});
    area = area.fitted();
    scene.box(area, 9).fill(theme.well);
    for (int cell = 0; const int tile : board_.tiles) {
      const Rect place = area.inset(4).cell(cell, board_.side).inset(3);
      add_target(scene, place, cell++, tile == blank ? "The blank" : fmt::format("Tile {}", tile));
      if (tile == blank) continue;
      scene.box(place, place.w * 0.1F).fill(theme.card).stroke(theme.faint).tag("tile", tile);
      scene
          .text(place.centre(), std::to_string(tile),
                {place.w * 0.48F, theme.ink, Font::bold, Align::centre})
          .tag("tile", tile);
    }
  }

  void click(Pointer pointer) override {
    const auto target = static_cast<int>(pointer.target);
    if (target >= 0) {
      slide(target / board_.side, target % board_.side);
      return;
    }
    board_.side = std::clamp(
        board_.side + std::array{-1, 1, 0}.at(static_cast<std::size_t>(-1 - target)), 2, max_side);
    board_.tiles.assign(static_cast<std::size_t>(board_.side) * board_.side, blank);
    std::iota(board_.tiles.begin(), board_.tiles.end() - 1, 1);
  }
  void arrow(int across, int down) override {
    slide(blank_cell() / board_.side - down, blank_cell() % board_.side - across);
  }

 private:
  int blank_cell() const {
    return static_cast<int>(std::ranges::find(board_.tiles, blank) - board_.tiles.begin());
  }
  void slide(int row, int column) {
    const bool inside = std::min(row, column) >= 0 && std::max(row, column) < board_.side;
    if (inside && std::abs(row - blank_cell() / board_.side) +
                          std::abs(column - blank_cell() % board_.side) ==
                      1) {
      std::swap(board_.tiles[blank_cell()], board_.tiles[row * board_.side + column]);
    }
  }

  Board board_;
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  return std::make_unique<TilesDraft>(*shared_data<Board>(instance));
}

}  // namespace backtrack::tiles
