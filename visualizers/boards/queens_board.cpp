#include "visualizers/boards/queens_board.hpp"

#include "core/problems/queens/narration.hpp"
#include "visualizers/editors/draft.hpp"

namespace backtrack {
namespace {

Rect square_of(Rect board, int size, Move square) {
  return board.cell(square.var, square.value, size, size);
}

void draw_queen(Scene& scene, Rect square, Color color, int row) {
  if (square.w < 12) {
    scene.circle(square.centre(), square.w * 0.45F).fill(color).tag("queen", row);
  } else {
    scene.text(square.centre(), "♛", {square.w * 0.86F, color, Font::symbols, Align::centre})
        .tag("queen", row);
  }
}

/// Shades the attacked squares of an empty row; on a large board, a run at a time.
void draw_attacked(Scene& scene, Rect board, const queens::Rules& rules, int row) {
  const int size = rules.size();
  const Color color = scene.theme().prune.strong;
  Bits attacked = first_bits(size) & ~rules.safe_columns(row);
  while (attacked != 0) {
    const int first = lowest(attacked);
    const int length = size > 16 ? std::countr_one(attacked >> first) : 1;
    attacked &= ~(first_bits(length) << first);
    Rect run = square_of(board, size, {row, first});
    if (size <= 16) {
      const float dot = std::max(2.5F, run.w * 0.1F);
      scene.box(Rect::around(run.centre(), dot, dot), dot > 4 ? dot / 2 : 0)
          .fill(color.faded(0.5F))
          .tag("attack", row * size + first);
    }
    run.w *= real(length);
    scene.box(run).fill(color.faded(size > 16 ? 0.14F : 0.07F));
  }
}

void draw_squares(Scene& scene, Rect board, int size, const HeatMap& heat) {
  const Theme& theme = scene.theme();
  scene.box(board).fill(mix(theme.card, theme.well, 0.35F));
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

void draw_tried(Scene& scene, Rect board, int size, const BoardInput& input) {
  const Theme& theme = scene.theme();
  for (const Event& tried : input.tried) {
    const Rect square = square_of(board, size, tried.move);
    const bool is_current = tried.move == input.search.event().move;
    if (tried.kind == EventKind::unchoose) {
      scene
          .text(square.centre(), "↩", {square.w * 0.55F, theme.muted, Font::symbols, Align::centre})
          .tag("undone", tried.move.var * size + tried.move.value);
    } else if (!is_current) {
      scene.cross(square.centre(), square.w * 0.13F, theme.faint, "tried",
                  tried.move.var * size + tried.move.value);
    }
  }
}

void draw_prune(Scene& scene, Rect board, const queens::Rules& rules, const Event& event) {
  const Tone tone = scene.theme().prune;
  const int size = rules.size();
  if (event.kind == EventKind::cut) {
    if (event.move.var < 0) return;  // Somebody else's cut, which names no row.
    const Rect row = board.cell(event.move.var, 0, size, 1);
    scene.box(row).fill(tone.strong.faded(0.15F));
    for (int column = 0; column < size; ++column) {
      scene.cross(row.cell(0, column, 1, size).centre(), row.h * 0.13F, tone.strong);
    }
    draw_focus(scene, row, event.kind);
    return;
  }
  const Rect square = square_of(board, size, event.move);
  scene.box(square).fill(tone.soft).tag("tried square");
  draw_queen(scene, square, tone.strong, event.move.var);
  const float width = std::clamp(square.w * 0.05F, 1.5F, 4.F);
  if (const auto attacker = queens::attacker(rules, event.move)) {
    const Point from = square_of(board, size, *attacker).centre();
    const Point gap = (square.centre() - from).unit() * (square.w * 0.22F);
    scene.line(from + gap, square.centre() - gap, tone.strong, width)
        .dashed(width * 1.8F)
        .tag("attack line");
  } else if (event.reason == Reason::symmetry) {
    scene.line(board.at(0.5F, 0), board.at(0.5F, 1), tone.strong, width).dashed(8).tag("mirror");
  }
  draw_focus(scene, square, event.kind);
}

void draw_coordinates(Scene& scene, Rect board, int size) {
  const float cell = board.w / real(size);
  const TextStyle style{std::clamp(cell * 0.3F, 11.F, 16.F), scene.theme().muted, Font::regular,
                        Align::centre};
  for (int i = 0; i < size; i += cell >= 15 ? 1 : 5) {
    const float middle = (real(i) + 0.5F) * cell;
    scene.text({board.x - 13, board.y + middle}, std::to_string(i), style);
    scene.text({board.x + middle, board.bottom() + 12}, std::to_string(i), style);
  }
}

void draw_queens_board(Scene& scene, const BoardInput& input) {
  const auto& rules = *input.search.rules_as<queens::Rules>();
  const Event& event = input.search.event();
  Rect area = input.area.inset(22, 0);
  area.take_bottom(18);
  const Rect board = area.fitted();

  draw_queens(scene, board, rules, input.search.played(), event, HeatMap(input.heat));
  draw_coordinates(scene, board, rules.size());
  draw_tried(scene, board, rules.size(), input);
  if (prunes.contains(event.kind)) draw_prune(scene, board, rules, event);
  for (int site = 0; input.answerable && site < sites(rules); ++site) {
    const Move square{site / rules.size(), site % rules.size()};
    scene.answer_spot(square_of(board, rules.size(), square), square, move_name(rules, square));
  }
}

}  // namespace

Board queens_board() {
  return {.draws = has_rules<queens::Rules>,
          .draw = draw_queens_board,
          .counts = {"rejected", "cuts", "solutions"},
          .draft = queens_draft};
}

void draw_queens(Scene& scene, Rect area, const queens::Rules& rules, std::span<const Event> played,
                 const Event& event, const HeatMap& heat) {
  const Theme& theme = scene.theme();
  const int size = rules.size();
  const bool solved = event.kind == EventKind::solution;
  draw_squares(scene, area, size, heat);
  for (int row = 0; row < size && !heat.on(); ++row) {
    if (rules.column_of(row) == queens::no_queen) draw_attacked(scene, area, rules, row);
  }
  for (int row = 0; row < size;
       ++row) {  // A queen that no move accounts for is pinned, or was forgotten.
    const Move queen{row, rules.column_of(row)};
    if (queen.value == queens::no_queen || std::ranges::count(played, queen, &Event::move) > 0)
      continue;
    const bool pinned = std::ranges::count(rules.board().pinned, queen) > 0;
    draw_queen(scene, square_of(area, size, queen), pinned ? theme.ink : theme.prune.strong, row);
  }
  for (const Event& queen : played) {
    const Rect square = square_of(area, size, queen.move);
    if (queen.kind == EventKind::forced) draw_forced_flag(scene, square, queen.move.var);
    draw_queen(scene, square, theme.tone(solved ? event.kind : queen.kind).strong, queen.move.var);
  }
  scene.box(area).stroke(solved ? theme.solution.strong : theme.ink, solved ? 4 : 1.5F);
  if (event.move.value >= 0 && event.kind != EventKind::reject) {
    draw_focus(scene, square_of(area, size, event.move), event.kind);
  }
}

}  // namespace backtrack
