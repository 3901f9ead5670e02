#include "visualizers/boards/combination_sum_board.hpp"

#include "core/problems/combination_sum/narration.hpp"
#include "visualizers/boards/parts.hpp"
#include "visualizers/editors/draft.hpp"

namespace backtrack {
namespace {

using combination_sum::Rules;

void draw_candidates(Scene& scene, Rect area, const BoardInput& input, const Rules& rules) {
  const Theme& theme = scene.theme();
  const Event& event = input.search.event();
  const float text = caption_size(input.area);
  const int focus = event.move.var >= 0 ? rules.rank_of(event.move.var) : 0;
  const bool breaks = event.reason == Reason::overshoot &&
                      rules.options().order == combination_sum::Order::ascending;
  const Window window = Window::around(focus, static_cast<int>(rules.order().size()),
                                       static_cast<int>(area.w / (text * 2)));
  const Rect note = area.take_bottom(text * 1.8F);
  const float width = std::min(area.w / real(window.count), text * 5);
  Rect row =
      Rect::around(area.centre(), width * real(window.count), std::min(area.h, width * 1.2F));

  const HeatMap heat(input.heat);
  std::optional<Rect> dropped;
  for (int rank = window.first; window.holds(rank); ++rank) {
    const int index = rules.order()[rank];
    const Rect card = row.take_left(width).inset(std::min(4.F, width * 0.06F));
    const bool behind = rank < rules.branch().rank;
    const bool refused =
        event.kind == EventKind::reject && (rank == focus || (breaks && rank > focus));
    const Tone tone = refused  ? theme.prune
                      : behind ? Tone{theme.faint, theme.well}
                               : Tone{theme.ink, theme.card};
    scene.box(card, 6)
        .fill(tone.soft)
        .stroke(refused ? tone.strong : theme.rule, 1.4F)
        .tag("card", index);
    heat.draw(scene, index, card, 6);
    if (input.answerable) scene.answer_spot(card, {index, 1}, input.search.move_name({index, 1}));
    scene.label(card.inset(2, 0), std::to_string(rules.number(index)),
                {card.h * 0.45F, tone.strong, Font::bold, Align::centre});
    if (refused && rank > focus) {
      scene.line(card.at(0.15F, 0.85F), card.at(0.85F, 0.15F), tone.strong, 2).tag("struck", index);
      dropped = dropped.value_or(card).united(card);
    }
    if (event.move.var == index) draw_focus(scene, card, event.kind, 6);
  }
  if (dropped) {
    const float y = dropped->bottom() + 6;
    scene.line({dropped->x, y}, {dropped->right(), y}, theme.prune.strong, 2).tag("break");
    const float middle = std::min(dropped->centre().x, note.right() - text * 5);
    scene
        .text({middle, y + text}, "break: never tested",
              {text, theme.prune.strong, Font::medium, Align::centre})
        .tag("break");
  }
}

void draw_sum(Scene& scene, Rect area, const Event& event, const Rules& rules) {
  const Theme& theme = scene.theme();
  const float text = area.h / 6;
  const Tone tone = event.kind == EventKind::solution ? theme.solution : theme.guess;
  const std::string equation = rules.chosen().size() > 1
                                   ? fmt::format("{} = {}", sum_text(rules), rules.sum())
                                   : fmt::format("sum {}", rules.sum());
  scene.label(area.take_bottom(text * 2.2F), equation,
              {text * 1.4F, tone.strong, Font::bold, Align::centre});
  const Rect heading = area.take_top(text * 1.5F);
  // The target is at three quarters, which leaves room to see an overshoot.
  const float reach = area.w * 0.75F;
  const float unit = reach / real(std::max<Step>(rules.target(), 1));
  scene.box({area.x, area.y, reach, area.h}, 5).fill(theme.well);

  Rect room = area;
  const auto add = [&](Step number, Tone look, Step place) {
    const Rect part = room.take_left(real(number) * unit);
    if (part.w < 4) return;
    scene.box(part.inset(1, 0), 5).toned(look, 1.4F).tag("term", place);
    if (part.w > text) {
      scene
          .label(part, std::to_string(number),
                 {text * 1.2F, look.strong, Font::bold, Align::centre})
          .tag("term", place);
    }
  };
  scene.box({area.x, area.y, real(rules.sum()) * unit, area.h}, 5).fill(tone.soft);
  for (Step place = 0; const int rank : rules.chosen())
    add(rules.number(rules.order()[rank]), tone, place++);
  if (event.reason == Reason::overshoot)
    add(rules.number(event.move.var), theme.prune, std::ssize(rules.chosen()));

  const float x = area.x + reach;
  scene.line({x, area.y - 4}, {x, area.bottom() + 4}, theme.solution.strong, 3);
  scene.label(Rect::around({x, heading.centre().y - 3}, area.w / 2, text),
              fmt::format("target {}", rules.target()),
              {text, theme.solution.strong, Font::bold, Align::centre});
}

void draw_sum_board(Scene& scene, const BoardInput& input) {
  const Rules& rules = *input.search.rules_as<Rules>();
  const float text = caption_size(input.area);
  Rect area = Rect::around(input.area.centre(), input.area.w, std::min(input.area.h, text * 17));
  scene.label(area.take_top(text * 1.5F), "Candidates; the grey ones lie behind",
              {text, scene.theme().muted, Font::regular, Align::centre});
  draw_sum(scene, area.take_bottom(std::min(text * 7, area.h / 2)), input.search.event(), rules);
  draw_candidates(scene, area, input, rules);
}

}  // namespace

Board combination_sum_board() {
  return {.draws = has_rules<Rules>,
          .draw = draw_sum_board,
          .counts = {"guesses", "rejected", "solutions"},
          .tree = {.pills = true, .legend = "sum so far"},
          .draft = table_draft};
}

}  // namespace backtrack
