// The drafts that are a square board: Sudoku, queens and tiles.
#include <numeric>

#include "core/problems/sudoku/sudoku.hpp"
#include "core/problems/tiles/tiles.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/draft.hpp"
#include "visualizers/problems/queens/board.hpp"
#include "visualizers/problems/sudoku/board.hpp"

namespace backtrack {
namespace {

Rect cell_in(Rect board, int cell, int side) {
  return board.cell(cell / side, cell % side, side, side);
}

class SudokuDraft final : public Cloneable<SudokuDraft> {
 public:
  explicit SudokuDraft(sudoku::Puzzle puzzle) : puzzle_(std::move(puzzle)) {}
  [[nodiscard]] std::string text() const override {
    std::string text = write_text(puzzle_).input;
    for (auto at = std::ssize(text) - side(); at > 0 && side() < 16; at -= side())
      text.insert(text.begin() + at, '\n');
    return text;
  }
  [[nodiscard]] std::string_view hint() const override {
    return "Type the givens; a space or a dot leaves a cell empty. Click or use the arrows to "
           "move.";
  }

  void draw(Scene& scene, Rect area) const override {
    draw_buttons(scene, area, {"Empty 4×4", "Empty 6×6", "Empty 9×9", "Empty 16×16"});
    area = area.fitted();
    draw_sudoku(scene, area, sudoku::Rules(std::make_shared<const sudoku::Puzzle>(puzzle_), {}), {},
                {}, HeatMap({}));
    const Color red = scene.theme().prune.strong;
    for (const auto& [one, other] : clashes(puzzle_.shape, puzzle_.givens)) {
      for (const int cell : {one, other}) {
        scene.pill(cell_in(area, cell, side()).inset(3)).fill(red.faded(0.15F)).stroke(red, 2.5F);
      }
    }
    for (int cell = 0; cell < puzzle_.shape.cells(); ++cell) {
      add_target(scene, cell_in(area, cell, side()), cell, puzzle_.shape.cell_name(cell));
    }
    draw_focus(scene, cell_in(area, cursor_, side()), EventKind::choose);
  }

  void click(Pointer pointer) override {
    cursor_ = std::max(0, static_cast<int>(pointer.target));
    typed_ = 0;
    is_past_end_ = false;
    if (pointer.target >= 0) return;
    const sudoku::Shape shape(
        std::array{4, 6, 9, 16}.at(static_cast<std::size_t>(-1 - pointer.target)));
    puzzle_ = {shape, std::vector<int>(static_cast<std::size_t>(shape.cells())),
               sudoku::usual_symbols(shape.side())};
  }
  [[nodiscard]] bool takes_typing() const override { return true; }
  void type(char32_t character) override {
    if (character == '\b') return rub_out();
    if (character >= 128) return;
    const std::size_t digit =
        lowercase(puzzle_.symbols).find(lowercase(std::string(1, static_cast<char>(character))));
    if (digit == std::string::npos &&
        std::u32string_view(U" .0").find(character) == std::string::npos)
      return;
    puzzle_.givens[cursor_] =
        digit == std::string::npos ? sudoku::blank : static_cast<int>(digit) + 1;
    is_past_end_ = cursor_ + 1 == puzzle_.shape.cells();
    if (is_past_end_) return;
    ++cursor_;
    ++typed_;
  }
  void erase() override {
    puzzle_.givens[cursor_] = sudoku::blank;
    is_past_end_ = false;
  }
  void arrow(int across, int down) override {
    cursor_ = (cursor_ + across + down * side() + puzzle_.shape.cells()) % puzzle_.shape.cells();
    typed_ = 0;
    is_past_end_ = false;
  }

 private:
  [[nodiscard]] int side() const { return puzzle_.shape.side(); }

  /// What was typed last; or else the cell at the cursor, or the one before an empty one.
  void rub_out() {
    const bool steps_back =
        !is_past_end_ && (typed_ > 0 || puzzle_.givens[cursor_] == sudoku::blank);
    if (steps_back) {
      cursor_ = std::max(0, cursor_ - 1);
      typed_ = std::max(0, typed_ - 1);
    }
    erase();
  }

  sudoku::Puzzle puzzle_;
  int cursor_ = 0;
  int typed_ = 0;             ///< The cells that typing has moved the cursor by.
  bool is_past_end_ = false;  ///< The last cell has just been typed, and the cursor had to stay.
};

class QueensDraft final : public Cloneable<QueensDraft> {
 public:
  explicit QueensDraft(queens::Board board) : board_(std::move(board)) {}
  [[nodiscard]] std::string text() const override { return write_text(board_).input; }
  [[nodiscard]] std::string_view hint() const override {
    return "Click a square to pin a queen there or to lift it. A new one lifts those that attack "
           "it.";
  }

  void draw(Scene& scene, Rect area) const override {
    draw_buttons(scene, area, {"Smaller", "Larger"});
    area = area.fitted();
    draw_queens(scene, area, queens::Rules(std::make_shared<const queens::Board>(board_), {}), {},
                {}, HeatMap({}));
    for (int cell = 0; cell < board_.size * board_.size; ++cell) {
      add_target(scene, cell_in(area, cell, board_.size), cell,
                 fmt::format("Row {}, column {}", cell / board_.size, cell % board_.size));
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
    std::erase_if(board_.pinned, [&](Move queen) {
      return queens::attack_between(queen, square) != queens::Attack::none;
    });
    board_.pinned.push_back(square);
  }
  void arrow(int across, int down) override {
    board_.size = std::clamp(board_.size + across - down, 1, queens::max_size);
    std::erase_if(board_.pinned,
                  [&](Move queen) { return std::max(queen.var, queen.value) >= board_.size; });
  }

 private:
  queens::Board board_;
};

class TilesDraft final : public Cloneable<TilesDraft> {
 public:
  explicit TilesDraft(tiles::Board board) : board_(std::move(board)) {}
  [[nodiscard]] std::string text() const override { return write_text(board_).input; }
  [[nodiscard]] std::string_view hint() const override {
    return "Click a tile beside the blank, or use the arrows, to slide it.";
  }

  void draw(Scene& scene, Rect area) const override {
    const Theme& theme = scene.theme();
    draw_buttons(scene, area, {"Smaller", "Larger", "In order"});
    area = area.fitted();
    scene.box(area, 9).fill(theme.well);
    for (int cell = 0; const int tile : board_.tiles) {
      const Rect place = cell_in(area.inset(4), cell, board_.side).inset(3);
      add_target(scene, place, cell++,
                 tile == tiles::blank ? "The blank" : fmt::format("Tile {}", tile));
      if (tile == tiles::blank) continue;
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
    board_.side =
        std::clamp(board_.side + std::array{-1, 1, 0}.at(static_cast<std::size_t>(-1 - target)), 2,
                   tiles::max_side);
    board_.tiles.assign(static_cast<std::size_t>(board_.side) * board_.side, tiles::blank);
    std::iota(board_.tiles.begin(), board_.tiles.end() - 1, 1);
  }
  void arrow(int across, int down) override {
    slide(blank() / board_.side - down, blank() % board_.side - across);
  }

 private:
  [[nodiscard]] int blank() const {
    return static_cast<int>(std::ranges::find(board_.tiles, tiles::blank) - board_.tiles.begin());
  }
  void slide(int row, int column) {
    const bool inside = std::min(row, column) >= 0 && std::max(row, column) < board_.side;
    if (inside &&
        std::abs(row - blank() / board_.side) + std::abs(column - blank() % board_.side) == 1) {
      std::swap(board_.tiles[blank()], board_.tiles[row * board_.side + column]);
    }
  }

  tiles::Board board_;
};

template <class Kind, class Data>
std::unique_ptr<Draft> draft_from(const Instance& instance) {
  const Data* data = data_of<Data>(instance);
  return data ? std::make_unique<Kind>(*data) : nullptr;
}

}  // namespace

std::unique_ptr<Draft> sudoku_draft(const Instance& instance) {
  return draft_from<SudokuDraft, sudoku::Puzzle>(instance);
}
std::unique_ptr<Draft> queens_draft(const Instance& instance) {
  return draft_from<QueensDraft, queens::Board>(instance);
}
std::unique_ptr<Draft> tiles_draft(const Instance& instance) {
  return draft_from<TilesDraft, tiles::Board>(instance);
}

}  // namespace backtrack
