// The chessboard, with the queens that stand and the squares that they attack.
#include <fmt/format.h>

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

/// Marks the attacked squares of an empty row. On a large board, neighbouring ones share a box.
void draw_attacked(Scene& scene, Rect board, const Rules& rules, int row) {
  const int size = rules.size();
  const Color color = scene.theme().muted;
  Bits attacked = first_bits(size) & ~rules.safe_columns(row);
  while (attacked != 0) {
    const int first = lowest(attacked);
    const int length = size > 16 ? std::countr_one(attacked >> first) : 1;
    attacked &= ~(first_bits(length) << first);
    Rect run = square_of(board, size, {row, first});
    run.w *= real(length);
    if (size > 16) {
      scene.box(run).fill(color.faded(0.2F));
    } else {
      scene.cross(run.centre(), std::max(2.F, run.w * 0.07F), color.faded(0.6F), "attack",
                  row * size + first);
    }
  }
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
      draw_queen(
          scene, square,
          std::ranges::count(rules.board().pinned, queen) > 0 ? theme.ink : theme.prune.strong,
          row);
      continue;
    }
    if (move->kind == EventKind::forced) draw_forced_flag(scene, square, row);
    draw_queen(scene, square, theme.tone(solved ? EventKind::solution : move->kind).strong, row);
  }
  scene.box(area).stroke(solved ? theme.solution.strong : theme.muted, solved ? 4 : 1.5F);
}

class QueensPainter {
 public:
  QueensPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<Rules>()),
        event_(input.search.event()),
        why_(input.why()),
        tone_(tone_of(theme_, why_)),
        board_(place_with_coordinates(scene, input.area, rules_.size(), 0, why_.event.move)) {
    // The mirror line shows this instead.
    if (why_.event.reason == Reason::symmetry) why_.causes = {};
  }

  void paint() {
    const HeatMap heat(input_.heat);
    const int focus = why_.event.move.var;
    const bool whole_row =
        focus >= 0 && (why_.event.move.value < 0 || why_.event.kind == EventKind::forced);
    draw_squares(scene_, board_, rules_.size(), heat);
    if (whole_row) scene_.box(row_of(focus)).fill(tone_.soft);
    for (int row = 0; row < rules_.size() && !heat.on() && rules_.keeps_domains(); ++row) {
      if (rules_.column_of(row) == no_queen && (!whole_row || row != focus))
        draw_attacked(scene_, board_, rules_, row);
    }
    paint_attacks();
    draw_placed_queens(scene_, board_, rules_, input_.search.played(),
                       event_.kind == EventKind::solution);
    if (whole_row) {
      for (const Cause& cause : why_.causes.because) paint_badge(cause);
      scene_.box(row_of(focus), 2).stroke(tone_.strong, 3).tag("row");
    }
    paint_undone();
    if (why_.event.move.value >= 0) paint_candidate();
    for (int site = 0; input_.answerable && site < sites(rules_); ++site) {
      const Move place{site / rules_.size(), site % rules_.size()};
      scene_.answer_spot(square(place), place, move_name(rules_, place));
    }
  }

 private:
  Rect square(Move place) const { return square_of(board_, rules_.size(), place); }
  Rect row_of(int row) const { return board_.cell(row, 0, rules_.size(), 1); }
  float cell() const { return board_.w / real(rules_.size()); }

  void paint_attacks() {
    for (const auto& [queen, target] : why_.causes.because) {
      scene_
          .line(square(queen).centre(), square(target).centre(), theme_.prune.strong.faded(0.7F),
                std::clamp(cell() * 0.06F, 1.F, 4.F))
          .tag("attack line", queen.var * max_size + target.value);
    }
    for (int row = 0; row < rules_.size(); ++row) {
      if (!is_cause(why_, row)) continue;
      const Rect place = square({row, rules_at(why_, rules_).column_of(row)});
      const bool stands = rules_.column_of(row) != no_queen;
      draw_ring(scene_, place.inset(cell() * 0.03F), stands, row);
      if (!stands) draw_queen(scene_, place, theme_.faint, row);
    }
  }

  /// Writes on an attacked square the row of the queen that attacks it.
  void paint_badge(const Cause& cause) {
    const Rect place = square(cause.excludes);
    const TextStyle style{std::clamp(cell() * 0.34F, least_text, 22.F), theme_.prune.strong,
                          Font::bold, Align::centre};
    std::string text = fmt::format("♛{}", cause.move.var);
    if (scene_.width(text, style) > place.w - 10) text = std::to_string(cause.move.var);
    const Rect badge =
        Rect::around(place.centre(), place.w - 3, std::min(place.h - 2, style.size * 1.7F));
    if (scene_.width(text, style) > badge.w - 2 || badge.h < least_text) {
      scene_.cross(place.centre(), cell() * 0.25F, style.color);
      return;
    }
    scene_.pill(badge).fill(theme_.card).stroke(style.color, 1.5F);
    scene_.inscribe(badge, text, style);
  }

  /// Marks the squares on which a queen has been tried and taken back.
  void paint_undone() {
    std::vector<Move> lifted;
    for (const Event& tried : input_.tried) {
      if (tried.kind == EventKind::unchoose && tried.move != event_.move)
        lifted.push_back(tried.move);
    }
    const auto& then = rules_at(why_, rules_);
    for (int row = 0; why_.about == Explanation::About::failure && row < rules_.size(); ++row) {
      const Move queen{row, then.column_of(row)};
      if (queen.value == rules_.column_of(row) || is_cause(why_, row)) continue;
      draw_queen(scene_, square(queen), theme_.faint, row);
      if (queen == event_.move)
        scene_.box(square(queen).inset(2), 3).stroke(theme_.muted, 2).dashed();
    }
    // In a row that has failed, the squares that nothing attacks were searched in vain.
    const int failed = why_.about == Explanation::About::failure && why_.event.move.value < 0
                           ? why_.event.move.var
                           : -1;
    for (int column = 0; failed >= 0 && column < rules_.size(); ++column) {
      if (std::ranges::count(why_.causes.because, Move{failed, column}, &Cause::excludes) == 0)
        lifted.push_back({failed, column});
    }
    for (const Move queen : lifted) {
      if (queen == why_.event.move) continue;
      scene_
          .inscribe(square(queen), "↩",
                    {cell() * 0.55F, theme_.muted, Font::symbols, Align::centre})
          .tag("undone", queen.var * rules_.size() + queen.value);
    }
  }

  void paint_candidate() {
    const Move place = why_.event.move;
    if (why_.event.kind == EventKind::reject) {
      scene_.box(square(place)).fill(tone_.soft).tag("tried square");
      draw_queen(scene_, square(place), tone_.strong, place.var);
    }
    if (why_.event.reason == Reason::symmetry) {
      const Point twin = square({place.var, rules_.size() - 1 - place.value}).centre();
      const Point gap{cell() * 0.4F, 0};
      scene_.line(board_.at(0.5F, 0), board_.at(0.5F, 1), tone_.strong, 3).dashed(8).tag("mirror");
      scene_.arrow(square(place).centre() - gap, twin + gap, tone_.strong, 2,
                   std::min(10.F, cell() * 0.2F));
    }
    scene_.box(square(place), 3)
        .stroke(tone_.strong, std::clamp(cell() * 0.08F, 1.5F, 4.F))
        .tag("focus");
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Rules& rules_;
  const Event& event_;
  Explanation why_;
  Tone tone_;
  Rect board_;
};

void draw(Scene& scene, const BoardInput& input) { QueensPainter(scene, input).paint(); }

std::string locals(const Search& /*search*/, int /*depth*/, Move move) {
  return fmt::format("row = {}, col = {}", move.var, move.value);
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
    if (rules.column_of(row) == no_queen) draw_attacked(scene, area, rules, row);
  }
  draw_placed_queens(scene, area, rules, played, event.kind == EventKind::solution);
  if (event.move.value >= 0)
    draw_focus(scene, square_of(area, rules.size(), event.move), event.kind);
}

}  // namespace backtrack::queens
