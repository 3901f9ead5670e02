// Draws the Sudoku or the chessboard that a matrix stands for. Each move that would cover the
// current item is shown as possible, or is joined to the move that rules it out.
#include "core/problems/exact_cover/names.hpp"
#include "core/problems/queens/as_exact_cover.hpp"
#include "core/problems/sudoku/as_exact_cover.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/problems/exact_cover/view.hpp"
#include "visualizers/problems/queens/view.hpp"
#include "visualizers/problems/sudoku/view.hpp"

namespace backtrack::exact_cover {
namespace {

/// A Sudoku or a chessboard, seen as a square grid into whose cells moves put symbols.
class OriginGrid {
 public:
  explicit OriginGrid(const Origin& origin) : origin_(origin) {
    if (const auto* puzzle = dynamic_cast<const OriginOf<sudoku::Puzzle>*>(&origin)) {
      puzzle_ = puzzle->data;
    } else {
      board_ = dynamic_cast<const OriginOf<queens::Board>&>(origin).data;
    }
  }

  bool is_sudoku() const { return puzzle_ != nullptr; }
  int side() const { return puzzle_ ? puzzle_->shape.side() : board_->size; }
  int base() const { return puzzle_ ? puzzle_->shape.base() : board_->base; }
  int cell_of(Move move) const { return puzzle_ ? move.var : move.var * side() + move.value; }
  std::string symbol_of(Move move) const { return puzzle_ ? puzzle_->symbol(move.value) : "♛"; }

  std::vector<Move> givens() const {
    if (board_) return board_->pinned;
    std::vector<Move> moves;
    for (int cell = 0; cell < puzzle_->shape.cells(); ++cell) {
      if (puzzle_->givens[cell] != sudoku::blank) moves.push_back({cell, puzzle_->givens[cell]});
    }
    return moves;
  }

  bool clash(Move one, Move other) const {
    if (puzzle_) return one.value == other.value && puzzle_->shape.shared_unit(one.var, other.var);
    return one.var == other.var || one.value == other.value ||
           std::abs(one.var - other.var) == std::abs(one.value - other.value);
  }

  /// Turns the chosen options into the puzzle's moves, and draws the puzzle's own board.
  void draw(Scene& scene, Rect square, std::span<const Event> options, const Event& event) const {
    std::vector<Event> played(options.begin(), options.end());
    for (Event& chosen : played) chosen.move = origin_.moves[chosen.move.value];
    if (puzzle_) {
      sudoku::Rules rules(puzzle_, {sudoku::Pick::first, sudoku::Propagate::none});
      for (const Event& chosen : played) rules.play(chosen.move);
      sudoku::draw_sudoku(scene, square, rules, played, event);
    } else {
      queens::Rules rules(board_, {});
      for (const Event& chosen : played) rules.play(chosen.move);
      queens::draw_queens(scene, square, rules, played, event);
    }
  }

 private:
  const Origin& origin_;
  std::shared_ptr<const sudoku::Puzzle> puzzle_;
  std::shared_ptr<const queens::Board> board_;
};

class OriginPainter {
 public:
  OriginPainter(Scene& scene, Rect area, const BoardInput& input, const Branching& branching)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        branching_(branching),
        origin_(*branching.matrix.origin),
        grid_(origin_),
        tone_(branching.tone(theme_)),
        placed_(grid_.givens()) {
    const Rect below = area.take_bottom(grid_.is_sudoku() ? 28 : 0);
    board_ =
        place_with_coordinates(scene, area, {grid_.side(), grid_.base(), {}, grid_.is_sudoku()});
    const float width = std::min(below.w, 28 * real(grid_.side()));
    digits_ = {below.centre().x - width / 2, board_.bottom() + 4, width, 24};
    for (const int option : branching.path) placed_.push_back(origin_.moves[option]);
  }

  void paint() {
    const bool solved = input_.search.event().kind == EventKind::solution;
    // The answer to a question shows the board as it was when that move was made.
    std::vector<Event> played = input_.search.played();
    if (branching_.outcome == Branching::Outcome::trying) played.resize(branching_.path.size() + 1);
    grid_.draw(scene_, board_, played,
               {.kind = solved ? EventKind::solution : EventKind::start, .move = {}});
    if (!grid_.givens().empty()) scene_.add_to_key({"", "given", theme_.ink});
    scene_.add_to_key({"", "chosen", theme_.guess.strong});
    if (!grid_.is_sudoku()) scene_.add_to_key({"✕", "attacked", theme_.muted});
    for (const int option : branching_.taken_back()) {
      paint_symbol(cell_of(origin_.moves[option]), origin_.moves[option], theme_.faint);
      scene_.add_to_key({"", "taken back", theme_.faint});
    }
    if (input_.answerable) add_answer_spots();
    if (branching_.item != no_item) paint_need(origin_.need(branching_.item).moves);
  }

 private:
  Rect cell_of(Move move) const { return board_.cell(grid_.cell_of(move), grid_.side()); }
  TextStyle style_in(Rect place, Color color) const {
    return {place.h * 0.62F, color, grid_.is_sudoku() ? Font::bold : Font::symbols, Align::centre};
  }
  void paint_symbol(Rect place, Move move, Color color) {
    scene_.inscribe(place, grid_.symbol_of(move), style_in(place, color));
  }

  /// A click on a Sudoku's cell names that item. A square of a chessboard is an option.
  void add_answer_spots() {
    for (int option = 0; option < branching_.matrix.option_count(); ++option) {
      const int item = branching_.matrix.option(option).front();
      if (grid_.is_sudoku() && option > 0 && branching_.matrix.option(option - 1).front() == item)
        continue;
      grid_.is_sudoku() ? scene_.answer_spot(cell_of(origin_.moves[option]), {item, -1},
                                             item_in_words(branching_.matrix, item))
                        : scene_.answer_spot(cell_of(origin_.moves[option]), {-1, option},
                                             option_in_words(branching_.matrix, option));
    }
  }

  void paint_need(std::span<const Move> moves) {
    if (moves.empty()) return;
    const Rect region = cell_of(moves.front()).united(cell_of(moves.back()));
    // The digits of one cell cannot all be written in it, so they go below the grid.
    const bool is_one_cell = grid_.is_sudoku() && moves.front().var == moves.back().var;
    std::vector<Move> culprits;
    std::vector<std::pair<Rect, Move>> struck;
    for (int i = 0; const Move move : moves) {
      const Rect place = is_one_cell ? digits_.cell(0, i++, 1, grid_.side()) : cell_of(move);
      if (std::ranges::count(placed_, cell_of(move), [&](Move other) { return cell_of(other); }) >
          0)
        continue;
      const auto culprit =
          std::ranges::find_if(placed_, [&](Move other) { return grid_.clash(move, other); });
      if (culprit == placed_.end()) {
        paint_way(place, move);
        continue;
      }
      if (!is_one_cell) paint_line(cell_of(*culprit), place);
      if (std::ranges::count(culprits, *culprit) == 0) culprits.push_back(*culprit);
      struck.emplace_back(place, move);
    }
    for (const auto& [place, move] : struck) {
      draw_struck(scene_, place, grid_.symbol_of(move), style_in(place, theme_.prune.strong));
      scene_.add_to_key({"/", "ruled out", theme_.prune.strong});
    }
    for (const Move culprit : culprits) paint_culprit(culprit);
    scene_.box(region, 2).stroke(tone_.strong, 3).tag("focus");
  }

  void paint_line(Rect from, Rect to) {
    const Point gap = (to.centre() - from.centre()).unit() * (from.w * 0.45F);
    scene_.line(from.centre() + gap, to.centre(), theme_.prune.strong.faded(0.3F),
                std::max(1.F, from.w * 0.12F));
  }

  void paint_way(Rect place, Move move) {
    const auto way =
        std::ranges::find(branching_.ways, move, [&](int option) { return origin_.moves[option]; });
    const auto index = static_cast<int>(way - branching_.ways.begin());
    const bool is_tried = branching_.is_tried(index);
    const bool is_current = index == branching_.current;
    const Color color = is_current ? tone_.strong : is_tried ? theme_.muted : theme_.accent.strong;
    scene_.box(place.inset(place.w * 0.08F), 3).stroke(color, 2).dashed(is_tried ? 3 : 0);
    if (!is_current || place != cell_of(move)) paint_symbol(place, move, color);
    if (!is_current)
      scene_.add_to_key({is_tried ? "- -" : "□", is_tried ? "tried" : "still to try", color});
  }

  void paint_culprit(Move move) {
    const Rect cell = cell_of(move);
    const bool stands = std::ranges::none_of(
        branching_.taken_back(), [&](int option) { return origin_.moves[option] == move; });
    scene_.pill(cell.inset(cell.w * 0.05F))
        .stroke(theme_.ink, std::clamp(cell.w * 0.07F, 1.2F, 3.F))
        .dashed(stands ? 0 : 4);
    scene_.add_to_key({"◯", "rules one out", theme_.ink});
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Branching& branching_;
  const Origin& origin_;
  OriginGrid grid_;
  Tone tone_;
  std::vector<Move> placed_;  ///< The givens, and the moves that lead to the node that branches.
  Rect board_;
  Rect digits_;
};

}  // namespace

void draw_origin(Scene& scene, Rect area, const BoardInput& input, const Branching& branching) {
  OriginPainter(scene, area, input, branching).paint();
}

void draw_plain_origin(Scene& scene, Rect area, const Matrix& matrix,
                       std::span<const Event> played) {
  OriginGrid(*matrix.origin).draw(scene, area.fitted(), played, {});
}

}  // namespace backtrack::exact_cover
