// The candidate numbers as cards, and the sum so far against the target.
#include "core/problems/combination_sum/narration.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/sum.hpp"
#include "visualizers/problems/combination_sum/view.hpp"

namespace backtrack::combination_sum {
namespace {

void draw_candidates(Scene& scene, Rect area, const BoardInput& input, const Explanation& why) {
  const Theme& theme = scene.theme();
  const Event& event = why.event;
  const Rules& rules = *input.search.rules_as<Rules>();
  const float text = caption_size(input.area);
  const int focus = event.move.var >= 0 ? rules.rank_of(event.move.var) : 0;
  const bool breaks = event.reason == overshoot && rules.options().order == Order::ascending;
  const VisibleRange visible = VisibleRange::around(focus, static_cast<int>(rules.order().size()),
                                                    static_cast<int>(area.w / (text * 2.4F)));
  const Rect note = area.take_bottom(text * 1.8F);
  const float width = std::min(area.w / real(visible.count), text * 5);
  Rect row =
      Rect::around(area.centre(), width * real(visible.count), std::min(area.h, width * 1.2F));

  const HeatMap heat(input.heat);
  std::optional<Rect> dropped;
  for (int rank = visible.first; visible.holds(rank); ++rank) {
    const int index = rules.order()[rank];
    const Rect card = row.take_left(width).inset(std::min(4.F, width * 0.06F));
    const bool behind = rank < rules_at(why, rules).branch().rank;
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
    if (input.answerable)
      scene.answer_spot(card, {index, 1}, input.search.state().move_name({index, 1}));
    scene.inscribe(card.inset(2, 0), std::to_string(rules.number(index)),
                   {card.h * 0.45F, tone.strong, Font::bold, Align::centre});
    if (refused && rank > focus) {
      scene.line(card.at(0.15F, 0.85F), card.at(0.85F, 0.15F), tone.strong, 2).tag("struck", index);
      dropped = dropped.value_or(card).united(card);
    }
    if (event.move.var == index)
      scene.box(card, 6).stroke(tone_of(theme, why).strong, 3).tag("focus");
    if (event.reason == Reason::symmetry && rank < focus &&
        rules.number(index) == rules.number(event.move.var))
      scene.box(card, 6).stroke(theme.ink, 3);
  }
  if (event.reason == Reason::symmetry)
    scene.inscribe(note, "equal to an earlier number",
                   {text, theme.prune.strong, Font::medium, Align::centre});
  if (dropped) {
    const float y = dropped->bottom() + 6;
    scene.line({dropped->x, y}, {dropped->right(), y}, theme.prune.strong, 2).tag("break");
    const float middle = std::min(dropped->centre().x, note.right() - text * 6);
    scene
        .text({middle, y + text}, "larger, so never tested",
              {text, theme.prune.strong, Font::medium, Align::centre})
        .tag("break");
  }
}

void draw(Scene& scene, const BoardInput& input) {
  Explanation why = input.why();
  if (!why.causes.limit) why.causes = input.search.state().causes();
  const float text = caption_size(input.area);
  Rect area = Rect::around(input.area.centre(), input.area.w, std::min(input.area.h, text * 18));
  scene.inscribe(area.take_top(text * 1.5F), "Candidates; the grey ones lie behind",
                 {text, scene.theme().muted, Font::regular, Align::centre});
  draw_sum(scene, area.take_bottom(std::clamp(area.h * 0.45F, sum_height, 110.F)), why);
  draw_candidates(scene, area, input, why);
}

std::string locals(const Search& search, int /*depth*/, Move move) {
  const Rules& rules = *search.rules_as<Rules>();
  return fmt::format("i = {}, x[i] = {}", rules.rank_of(move.var), rules.number(move.var));
}

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  return number_list_draft(shared_data<Numbers>(instance)->values);
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Numbers>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"guesses", "rejected", "solutions"},
          .tree = {.pills = true, .legend = "sum so far"},
          .locals = locals,
          .least_height = [](const Search&) { return 190.F; },
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::combination_sum
