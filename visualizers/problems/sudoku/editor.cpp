// Edits a Sudoku: the givens are typed into the grid.
#include "core/text/wording.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/sudoku/view.hpp"

namespace backtrack::sudoku {
namespace {

class SudokuDraft final : public Cloneable<SudokuDraft> {
 public:
  explicit SudokuDraft(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}
  std::string text() const override {
    std::string text = write_text(puzzle_).input;
    for (auto at = std::ssize(text) - side(); at > 0 && side() < 16; at -= side())
      text.insert(text.begin() + at, '\n');
    return text;
  }
  std::string_view hint() const override {
    return "Type the givens; a space or a dot leaves a cell empty. Click or use the arrows to "
           "move.";
  }

  void draw(Scene& scene, Rect area) const override {
    draw_buttons(scene, area, {"Empty 4×4", "Empty 6×6", "Empty 9×9", "Empty 16×16"});
    area = area.fitted();
    draw_sudoku(scene, area, Rules(std::make_shared<const Puzzle>(puzzle_), {}));
    const Color red = scene.theme().prune.strong;
    for (const auto& [one, other] : clashes(puzzle_.shape, puzzle_.givens)) {
      for (const int cell : {one, other}) {
        scene.pill(area.cell(cell, side()).inset(3)).fill(red.faded(0.15F)).stroke(red, 2.5F);
      }
    }
    for (int cell = 0; cell < puzzle_.shape.cells(); ++cell) {
      add_target(scene, area.cell(cell, side()), cell, puzzle_.shape.cell_name(cell));
    }
    draw_focus(scene, area.cell(cursor_, side()), EventKind::choose);
  }

  void click(Pointer pointer) override {
    cursor_ = std::max(0, static_cast<int>(pointer.target));
    typed_ = 0;
    is_past_end_ = false;
    if (pointer.target >= 0) return;
    const Shape shape(std::array{4, 6, 9, 16}.at(static_cast<std::size_t>(-1 - pointer.target)));
    puzzle_ = {shape, std::vector<int>(static_cast<std::size_t>(shape.cells())),
               usual_symbols(shape.side())};
  }
  bool takes_typing() const override { return true; }
  void type(char32_t character) override {
    if (character == '\b') return backspace();
    if (character >= 128) return;
    const std::size_t digit =
        lowercase(puzzle_.symbols).find(lowercase(std::string(1, static_cast<char>(character))));
    if (digit == std::string::npos &&
        std::u32string_view(U" .0").find(character) == std::string::npos)
      return;
    puzzle_.givens[cursor_] = digit == std::string::npos ? blank : static_cast<int>(digit) + 1;
    is_past_end_ = cursor_ + 1 == puzzle_.shape.cells();
    if (is_past_end_) return;
    ++cursor_;
    ++typed_;
  }
  void erase() override {
    puzzle_.givens[cursor_] = blank;
    is_past_end_ = false;
  }
  void arrow(int across, int down) override {
    cursor_ = (cursor_ + across + down * side() + puzzle_.shape.cells()) % puzzle_.shape.cells();
    typed_ = 0;
    is_past_end_ = false;
  }

 private:
  int side() const { return puzzle_.shape.side(); }

  /// Clears the cell that was typed last. If none was, it clears the cell at the cursor, or the one
  /// before it if that is empty.
  void backspace() {
    const bool steps_back = !is_past_end_ && (typed_ > 0 || puzzle_.givens[cursor_] == blank);
    if (steps_back) {
      cursor_ = std::max(0, cursor_ - 1);
      typed_ = std::max(0, typed_ - 1);
    }
    erase();
  }

  Puzzle puzzle_;
  int cursor_ = 0;
  int typed_ = 0;             ///< How many cells typing has moved the cursor on.
  bool is_past_end_ = false;  ///< The last cell has just been typed, and the cursor had to stay.
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  return std::make_unique<SudokuDraft>(*shared_data<Puzzle>(instance));
}

}  // namespace backtrack::sudoku
