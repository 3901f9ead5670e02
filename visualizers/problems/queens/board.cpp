// The chessboard, with the queens that stand and the squares that they attack.
#include <fmt/format.h>

#include <utility>

#include "core/problems/queens/narration.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/problems/queens/view.hpp"

namespace backtrack::queens {
namespace {

Rect square_of(Rect board, int size, Move square) {
  return board.cell(square.var, square.value, size, size);
}

void draw_queen(Scene& scene, Rect square, Color color, int row) {
  if (square.w * 0.8F < least_text) {
    scene.circle(square.centre(), square.w * 0.45F).fill(color).tag("queen", row);
  } else {
    scene.text(square.centre(), "♛", {square.w * 0.8F, color, Font::symbols, Align::centre})
        .tag("queen", row);
  }
}

/// Crosses out some squares of a row. On a large board, neighbouring ones share a box.
void draw_crosses(Scene& scene, Rect board, int size, int row, Bits columns, Color color) {
  while (columns != 0) {
    const int first = lowest(columns);
    const int length = size > 16 ? std::countr_one(columns >> first) : 1;
    columns &= ~(first_bits(length) << first);
    Rect run = square_of(board, size, {row, first});
    run.w *= real(length);
    if (size > 16) {
      scene.box(run).fill(color.faded(0.25F));
    } else {
      scene.cross(run.centre(), std::max(2.F, run.w * 0.11F), color, "attack", row * size + first);
    }
  }
}

Bits attacked_in(const Rules& rules, int row) {
  return first_bits(rules.size()) & ~rules.safe_columns(row);
}

void draw_squares(Scene& scene, Rect board, int size, const HeatMap& heat) {
  const Theme& theme = scene.theme();
  const Color dark = mix(theme.well, theme.faint, 0.16F);
  for (int site = 0; site < size * size; ++site) {
    const Move square{site / size, site % size};
    if (heat.on()) {
      heat.draw(scene, site, square_of(board, size, square));
    } else if (size <= 32 && (square.var + square.value) % 2 == 1) {
      scene.box(square_of(board, size, square)).fill(dark);
    }
  }
}

void draw_placed_queens(Scene& scene, Rect area, const Rules& rules, std::span<const Event> played,
                        bool solved) {
  const Theme& theme = scene.theme();
  for (int row = 0; row < rules.size(); ++row) {
    const Move queen{row, rules.column_of(row)};
    if (queen.value == no_queen) continue;
    const Rect square = square_of(area, rules.size(), queen);
    const auto move = std::ranges::find(played, queen, &Event::move);
    // No move placed it, so it is pinned, or a broken search left it there.
    if (move == played.end()) {
      const bool is_pinned = std::ranges::count(rules.board().pinned, queen) > 0;
      if (!is_pinned) scene.add_to_key({"♛", "never taken back", theme.prune.strong});
      draw_queen(scene, square, is_pinned ? theme.ink : theme.prune.strong, row);
      continue;
    }
    if (move->kind == EventKind::forced) draw_forced_flag(scene, square, row);
    draw_queen(scene, square, theme.tone(solved ? EventKind::solution : move->kind).strong, row);
  }
}

/// Leaves room on the right for the counts of safe squares, if the search goes by those.
Rect place_board(Scene& scene, Rect area, const Rules& rules, Move focus) {
  if (rules.options().pick == Pick::fewest) area.take_right(22);
  return place_with_coordinates(scene, area, {rules.size(), rules.board().base, focus});
}

class QueensPainter {
 public:
  QueensPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<Rules>()),
        why_(input.why()),
        then_(rules_at(why_, rules_)),
        focus_(why_.event.move),
        tone_(tone_of(theme_, why_)),
        board_(place_board(scene, input.area, rules_, focus_)) {
    // The mirror line shows this instead.
    if (why_.event.reason == Reason::symmetry) why_.causes = {};
  }

  void paint() {
    const HeatMap heat(input_.heat);
    const bool whole_row =
        focus_.var >= 0 && (focus_.value < 0 || why_.event.kind == EventKind::forced);
    add_origins_to_key(scene_, input_.search, "♛", !rules_.board().pinned.empty(),
                       rules_.options().propagate == Propagate::forced);
    draw_squares(scene_, board_, rules_.size(), heat);
    if (whole_row) scene_.box(row_of(focus_.var)).fill(tone_.soft);
    if (why_.event.kind == EventKind::choose) paint_lines_of_guess();
    if (!whole_row && !heat.on() && rules_.keeps_domains() &&
        why_.about != Explanation::About::failure)
      paint_domains();
    paint_causes();
    draw_placed_queens(scene_, board_, rules_, input_.search.played(),
                       input_.search.event().kind == EventKind::solution);
    draw_border(scene_, board_, why_);
    paint_tried();
    paint_exhausted_rows();
    if (whole_row) paint_row();
    if (focus_.value >= 0) paint_candidate();
    for (int site = 0; input_.answerable && site < sites(rules_); ++site) {
      const Move place{site / rules_.size(), site % rules_.size()};
      scene_.answer_spot(square(place), place, move_name(rules_, place));
    }
  }

 private:
  Rect square(Move place) const { return square_of(board_, rules_.size(), place); }
  Rect row_of(int row) const { return board_.cell(row, 0, rules_.size(), 1); }
  float cell() const { return board_.w / real(rules_.size()); }
  float line_width() const { return std::clamp(cell() * 0.06F, 1.F, 4.F); }

  void cross_out(int row, Bits columns, Color color) {
    if (columns == 0) return;
    draw_crosses(scene_, board_, rules_.size(), row, columns, color);
    scene_.add_to_key({rules_.size() > 16 ? "▒" : "✕", "attacked", theme_.muted,
                       "A queen has the same column or diagonal."});
  }

  void mark_as_tried(Move place) {
    scene_.inscribe(square(place), "↩", {cell() * 0.6F, theme_.muted, Font::symbols, Align::centre})
        .tag("undone", site(rules_, place));
    scene_.add_to_key({"↩", "tried", theme_.muted,
                       "A queen stood here, and all that follows has been searched."});
  }

  /// Draws the new queen's column and diagonals, on which no other queen stands.
  void paint_lines_of_guess() {
    const int last = rules_.size() - 1;
    for (const int across : {-1, 0, 1}) {
      const auto end = [&](int down) {
        const int sideways = across * down;
        const int columns = sideways == 0  ? last
                            : sideways < 0 ? focus_.value
                                           : last - focus_.value;
        const int steps = std::min(down < 0 ? focus_.var : last - focus_.var, columns);
        return square(focus_).centre() +
               Point{real(sideways), real(down)} * (cell() * (real(steps) + 0.4F));
      };
      scene_.line(end(-1), end(1), tone_.strong.faded(0.35F), line_width());
    }
    scene_.box(square(focus_)).fill(tone_.soft);
    scene_.add_to_key(
        {"╱", "its attacks", tone_.strong, "No other queen is on them, so the square is safe."});
  }

  /// At a guess it shows the squares as they were before, since the row was chosen by those. What
  /// the new queen adds is in her colour.
  void paint_domains() {
    Rules before = rules_;
    if (input_.search.event().kind == EventKind::choose && !why_.then)
      before.undo(input_.search.event().move);
    for (const int row : before.open_variables()) {
      cross_out(row, attacked_in(before, row), theme_.muted);
      if (rules_.column_of(row) == no_queen)
        cross_out(row, attacked_in(rules_, row) & ~attacked_in(before, row), theme_.guess.strong);
      if (rules_.options().pick == Pick::fewest)
        paint_count(row, size_of(before.safe_columns(row)));
    }
  }

  void paint_count(int row, int safe) {
    const Rect place{board_.right() + 3, row_of(row).y, 19, cell()};
    const TextStyle style{18, theme_.accent.strong, row == focus_.var ? Font::bold : Font::regular,
                          Align::centre};
    if (cell() < 18) return;
    scene_.inscribe(place, std::to_string(safe), style);
    scene_.add_to_key({std::to_string(safe), "safe squares", style.color,
                       "Before a guess, the search picks the row that has the fewest."});
  }

  void paint_causes() {
    for (const auto& [queen, target] : why_.causes.because) {
      scene_
          .line(square(queen).centre(), square(target).centre(), theme_.prune.strong.faded(0.7F),
                line_width())
          .tag("attack line", queen.var * max_size + target.value);
    }
    for (const bool stands : {true, false}) {
      for (int row = 0; row < rules_.size(); ++row) {
        const Move queen{row, then_.column_of(row)};
        if (queen.value == no_queen || stands != (rules_.column_of(row) != no_queen)) continue;
        if (stands && !is_cause(why_, row)) continue;
        draw_ring(scene_, square(queen).inset(cell() * 0.03F), stands, row);
        if (!stands) draw_queen(scene_, square(queen), theme_.faint, row);
      }
    }
  }

  /// Marks the squares that came before this step's in its row.
  void paint_tried() {
    const Move latest = input_.search.event().move;
    for (const Event& tried : input_.tried) {
      if (tried.move.var != latest.var || tried.move == latest ||
          why_.about == Explanation::About::question)
        continue;
      if (tried.kind == EventKind::unchoose) mark_as_tried(tried.move);
      if (tried.reason == Reason::conflict && !rules_.keeps_domains() && !why_.then)
        cross_out(tried.move.var, bit(tried.move.value), theme_.muted);
    }
  }

  /// Where the search goes back several rows, it shows that each had no other square to try.
  void paint_exhausted_rows() {
    const std::vector<Move> guesses = undone_guesses(input_.search, why_);
    for (std::size_t i = 1; i < guesses.size(); ++i) {
      const auto before = rules_before<Rules>(why_, guesses[i]);
      const auto [row, last] = guesses[i];
      cross_out(row, attacked_in(before, row), theme_.muted);
      for (const int column : Members(before.safe_columns(row) & ~bit(last)))
        mark_as_tried({row, column});
    }
    if (!guesses.empty())
      scene_.box(square(guesses.front()), 3).stroke(theme_.muted, line_width() + 1);
  }

  void paint_row() {
    Bits unattacked = first_bits(rules_.size());
    for (const Cause& cause : why_.causes.because) unattacked &= ~bit(cause.excludes.value);
    // In a row that has failed, the squares that nothing attacks were searched in vain.
    if (why_.about == Explanation::About::failure) {
      for (const int column : Members(unattacked)) mark_as_tried({focus_.var, column});
    }
    for (const Cause& cause : why_.causes.because) paint_badge(cause);
    scene_.box(row_of(focus_.var), 2).stroke(tone_.strong, 3).tag("row");
  }

  /// Writes on an attacked square the row of the queen that attacks it.
  void paint_badge(const Cause& cause) {
    const Rect place = square(cause.excludes);
    const TextStyle style{std::clamp(cell() * 0.4F, least_text, 24.F), theme_.prune.strong,
                          Font::bold, Align::centre};
    const std::string row = std::to_string(in_words(rules_, cause.move).var);
    const std::string text = scene_.width("♛" + row, style) > place.w - 8 ? row : "♛" + row;
    const Rect badge =
        Rect::around(place.centre(), place.w - 3, std::min(place.h - 2, style.size * 1.7F));
    if (scene_.width(text, style) > badge.w - 2 || badge.h < least_text) {
      scene_.cross(place.centre(), cell() * 0.25F, style.color);
      scene_.add_to_key({"✕", "attacked", style.color});
      return;
    }
    scene_.pill(badge).fill(theme_.card).stroke(style.color, 1.5F);
    scene_.inscribe(badge, text, style);
    if (std::exchange(has_badge_, true)) return;
    scene_.add_to_key(
        {text, input_.area.w < 390 ? "the attacker’s row" : "attacked by the queen in row " + row,
         style.color});
  }

  void paint_candidate() {
    if (why_.event.kind == EventKind::reject) {
      scene_.box(square(focus_)).fill(tone_.soft).tag("tried square");
      draw_queen(scene_, square(focus_), tone_.strong, focus_.var);
      scene_.add_to_key({"♛", "rejected", tone_.strong, "It fails the test, so it is not placed."});
    }
    if (why_.event.reason == Reason::symmetry) paint_mirror();
    scene_.box(square(focus_), 3)
        .stroke(tone_.strong, std::clamp(cell() * 0.08F, 1.5F, 4.F))
        .tag("focus");
  }

  void paint_mirror() {
    const Rect twin = square({focus_.var, rules_.size() - 1 - focus_.value});
    const Point gap{cell() * 0.35F, 0};
    scene_.line(board_.at(0.5F, 0), board_.at(0.5F, 1), tone_.strong, 3).dashed(8).tag("mirror");
    scene_.arrow(square(focus_).centre() - gap, twin.centre() + gap, tone_.strong, 3,
                 std::min(12.F, cell() * 0.25F));
    scene_.add_to_key({"╎", "mirror", tone_.strong, "The board is the same on both sides of it."});
    scene_.add_to_key({"←", "same as its mirror image", tone_.strong,
                       "The search from here would mirror the search from there."});
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Rules& rules_;
  Explanation why_;
  const Rules& then_;
  Move focus_;
  Tone tone_;
  Rect board_;
  bool has_badge_ = false;
};

void draw(Scene& scene, const BoardInput& input) { QueensPainter(scene, input).paint(); }

std::string locals(const Search& search, int /*depth*/, Move move) {
  const auto [row, column] = in_words(*search.rules_as<Rules>(), move);
  return fmt::format("row = {}, col = {}", row, column);
}

float least_height(const Search& search) {
  return std::min(380.F, 90 + 32 * real(search.rules_as<Rules>()->size()));
}

float thumbnail_side(const Search& search) {
  return std::clamp(8 * real(search.rules_as<Rules>()->size()), 56.F, 130.F);
}

void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  draw_queens(scene, area, rules_after<Rules>(search.rules_as<Rules>()->board(), played),
              as_guesses(played));
}

std::optional<Move> mirrored_queen(const Search& search, Move queen) {
  const Board& board = search.rules_as<Rules>()->board();
  const auto image = [&](Move one) { return Move{one.var, board.size - 1 - one.value}; };
  if (std::ranges::any_of(board.pinned, [&](Move pin) { return image(pin) != pin; }))
    return std::nullopt;
  return image(queen);
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Board>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"rejected", "cuts", "solutions"},
          .locals = locals,
          .least_height = least_height,
          .thumbnails = {draw_thumbnail, thumbnail_side, mirrored_queen},
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

void draw_queens(Scene& scene, Rect area, const Rules& rules, std::span<const Event> played,
                 const Event& event) {
  draw_squares(scene, area, rules.size(), HeatMap({}));
  for (int row = 0; row < rules.size(); ++row) {
    if (rules.column_of(row) == no_queen)
      draw_crosses(scene, area, rules.size(), row, attacked_in(rules, row), scene.theme().faint);
  }
  draw_placed_queens(scene, area, rules, played, event.kind == EventKind::solution);
  draw_border(scene, area, {.event = event});
  if (event.move.value >= 0)
    draw_focus(scene, square_of(area, rules.size(), event.move), event.kind);
}

}  // namespace backtrack::queens
