// Edits the size of the board, and the queens that are pinned on it.
#include <fmt/format.h>

#include "visualizers/problems/queens/view.hpp"

namespace backtrack::queens {
namespace {

class QueensDraft final : public Cloneable<QueensDraft> {
 public:
  explicit QueensDraft(Board board) : board_(std::move(board)) {}
  std::string text() const override { return write_text(board_).input; }
  std::string_view hint() const override {
    return "Click a square to pin a queen there or to lift it. In the text, ROW:COLUMN counts from "
           "0.";
  }

  void draw(Scene& scene, Rect area) const override {
    draw_buttons(scene, area, {"Smaller", "Larger"});
    area = area.fitted();
    draw_queens(scene, area, Rules(std::make_shared<const Board>(board_), {}));
    for (int cell = 0; cell < board_.size * board_.size; ++cell) {
      add_target(scene, area.cell(cell, board_.size), cell,
                 fmt::format("Row {}, column {}", cell / board_.size + 1, cell % board_.size + 1));
    }
  }

  void click(Pointer pointer) override {
    if (pointer.target < 0) {
      arrow(pointer.target == -1 ? -1 : 1, 0);
      return;
    }
    const Move square{static_cast<int>(pointer.target) / board_.size,
                      static_cast<int>(pointer.target) % board_.size};
    if (std::erase(board_.pinned, square) > 0) return;
    std::erase_if(board_.pinned,
                  [&](Move queen) { return attack_between(queen, square) != Attack::none; });
    board_.pinned.push_back(square);
  }
  void arrow(int across, int down) override {
    board_.size = std::clamp(board_.size + across - down, 1, max_size);
    std::erase_if(board_.pinned,
                  [&](Move queen) { return std::max(queen.var, queen.value) >= board_.size; });
  }

 private:
  Board board_;
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  return std::make_unique<QueensDraft>(*shared_data<Board>(instance));
}

}  // namespace backtrack::queens
