// The sum so far, written out and drawn to scale against the target, and the candidates as cards.
#include <numeric>

#include "core/problems/combination_sum/narration.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/combination_sum/view.hpp"

namespace backtrack::combination_sum {
namespace {

/// "3×1 + 5" for the terms 1, 1, 1 and 5.
std::string as_products(std::span<const std::int64_t> terms) {
  std::vector<std::string> products;
  for (auto run = terms.begin(); run != terms.end();) {
    const auto end =
        std::find_if(run, terms.end(), [&](std::int64_t term) { return term != *run; });
    products.push_back(end - run > 1 ? fmt::format("{}×{}", end - run, *run)
                                     : std::to_string(*run));
    run = end;
  }
  return joined(products, " + ");
}

class CombinationPainter {
 public:
  CombinationPainter(Scene& scene, const BoardInput& input, const Explanation& why)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        event_(why.about == Explanation::About::failure ? input.search.event() : why.event),
        rules_(*(why.about == Explanation::About::question && why.then ? *why.then : input.search)
                    .rules_as<Rules>()),
        node_(rules_),
        tone_(theme_.tone(event_.kind)) {
    if (event_.kind == EventKind::unchoose) node_.play(event_.move);
    for (const int rank : rules_.chosen()) terms_.push_back(rules_.number(rules_.order()[rank]));
    if (event_.kind == EventKind::reject) terms_.push_back(rules_.number(event_.move.var));
  }

  void paint() {
    Rect area = Rect::around(input_.area.centre(), input_.area.w, std::min(input_.area.h, 360.F));
    scene_.add_to_key({"■", "added", theme_.guess.strong});
    scene_.add_to_key({"□", "may come next", theme_.ink});
    scene_.add_to_key({"■", "passed", theme_.faint,
                       "The search only goes forwards, so it does not find both 2 + 3 and 3 + 2."});
    draw_board_heading(scene_, area, heading(), tone_.strong);
    paint_candidates(area.take_top(area.h * 0.42F).inset(0, 4));
    paint_equation(area.take_top(area.h * 0.36F));
    paint_bar(area.inset(2, 0));
  }

 private:
  std::int64_t total() const { return std::reduce(terms_.begin(), terms_.end()); }
  bool breaks() const { return rules_.options().order == Order::ascending; }

  std::string heading() const {
    if (event_.kind == EventKind::solution) return "The sum is the target";
    if (event_.move.var < 0) return "Numbers to add";
    const std::int64_t number = rules_.number(event_.move.var);
    const std::int64_t missing = node_.target() - node_.sum();
    if (event_.kind == EventKind::unchoose) {
      if (missing == 0) return "Going back, to look for other solutions";
      return fmt::format("With this {} the sum was {}, and no number is left to try", number,
                         node_.sum());
    }
    if (event_.reason == Reason::symmetry)
      return fmt::format("An earlier {} gives the same sums", number);
    if (event_.kind == EventKind::choose)
      return fmt::format("{} fits, with {} to go", number, missing);
    return fmt::format("{} is {} than the missing {}", number,
                       number > missing ? "more" : "no more", missing);
  }

  void paint_equation(Rect area) {
    // After an undo, the sum is that of the node which has been left, as in the heading.
    std::vector<std::int64_t> terms = terms_;
    if (event_.kind == EventKind::unchoose) terms.push_back(rules_.number(event_.move.var));
    const std::int64_t all = std::reduce(terms.begin(), terms.end());
    const std::int64_t target = rules_.target();
    const std::string verdict = fmt::format("{} {} target {}", all,
                                            all > target   ? ">"
                                            : all < target ? "<"
                                                           : "=",
                                            target);
    const TextStyle style{24, event_.reason == overshoot ? tone_.strong : theme_.ink, Font::bold,
                          Align::centre};
    for (const std::string& sum : {joined(terms, " + "), as_products(terms)}) {
      const std::string line = fmt::format("{} = {}", sum, verdict);
      if (terms.size() < 2 || scene_.width(line, {16, {}, Font::bold}) > area.w) continue;
      scene_.inscribe(area, line, style);
      return;
    }
    scene_.inscribe(area, "sum " + verdict, style);
  }

  void paint_bar(Rect area) {
    const Rect names = area.take_bottom(20);
    const Rect bar = area.take_bottom(48);
    const bool is_undone = event_.kind == EventKind::unchoose;
    // There is room for an overshoot; a longer one makes the whole bar shrink.
    const float unit = bar.w / std::max({real(rules_.target()) * 1.25F, real(total()), 1.F});
    const float mark = bar.x + real(rules_.target()) * unit;
    scene_.box(Rect(bar).take_left(mark - bar.x), 4).fill(theme_.well);
    Rect room = bar;
    const auto paint_term = [&](std::int64_t number, Tone tone, Step id) {
      const Rect block = room.take_left(real(number) * unit);
      if (block.w < 2) return;
      scene_.box(block.inset(0.5F, 0), std::min(4.F, block.w / 4))
          .toned(tone, block.w < 10 ? 0.8F : 1.5F)
          .dashed(id < 0 ? 4.F : 0.F)
          .tag("term", id);
      scene_.inscribe(block.inset(1, 0), std::to_string(number),
                      {20, tone.strong, Font::bold, Align::centre});
    };
    const Tone held = event_.kind == EventKind::solution ? theme_.solution : theme_.guess;
    if (unit < 2) scene_.box(Rect(bar).take_left(real(rules_.sum()) * unit), 4).toned(held);
    for (Step i = 0; i < std::ssize(terms_); ++i)
      paint_term(terms_[i], i < std::ssize(rules_.chosen()) ? held : theme_.prune, i);
    if (is_undone) {
      paint_term(rules_.number(event_.move.var), {theme_.ink, theme_.card}, -1);
      scene_.add_to_key({"- -", "taken back", theme_.ink});
    }
    // The line leaves out the middle, where a term's number may be.
    for (const float y : {bar.y - 4, bar.bottom() - bar.h * 0.25F})
      scene_.line({mark, y}, {mark, y + bar.h * 0.25F + 4}, theme_.solution.strong, 4);
    const TextStyle style{least_text, theme_.solution.strong, Font::bold, Align::centre};
    const float half = std::min(scene_.width("target", style), names.w) / 2;
    scene_.inscribe(
        Rect::around({std::max(mark, names.x + half), names.y + 12}, 2 * half + 1, names.h - 4),
        "target", style);
  }

  /// The colours of the candidate at this rank. They are added to the key.
  Tone tone_of_card(int rank) {
    const std::int64_t number = rules_.number(rules_.order()[rank]);
    const int focus = event_.move.var < 0 ? -1 : rules_.rank_of(event_.move.var);
    if (event_.kind == EventKind::choose && rank == focus) return theme_.guess;
    if (rank < node_.branch().rank || node_.sum() == node_.target())
      return {theme_.faint, theme_.well};
    if (event_.kind == EventKind::reject && rank == focus) return theme_.prune;
    if (event_.reason == overshoot && breaks() && rank > focus) {
      scene_.add_to_key({"/", "larger: never tested", theme_.prune.strong});
      return theme_.prune;
    }
    if (event_.kind == EventKind::unchoose && node_.sum() + number > node_.target()) {
      scene_.add_to_key({"", "too large", theme_.prune.strong});
      return {theme_.prune.strong, theme_.card};
    }
    if (event_.kind == EventKind::unchoose || (event_.kind == EventKind::reject && rank < focus)) {
      scene_.add_to_key({"", "tried already", theme_.accent.strong});
      return {theme_.accent.strong, theme_.card};
    }
    return {theme_.ink, theme_.card};
  }

  void paint_candidates(Rect area) {
    const int focus = event_.move.var >= 0 ? rules_.rank_of(event_.move.var) : 0;
    const VisibleRange visible =
        VisibleRange::around(focus, sites(rules_), static_cast<int>(area.w / 34));
    const CardGrid cards(area, visible.count, 0.85F, 84);
    const HeatMap heat(input_.heat);
    for (int rank = visible.first; visible.holds(rank); ++rank) {
      const int index = rules_.order()[rank];
      const Rect card = cards.cell(rank - visible.first).inset(3);
      const Tone tone = tone_of_card(rank);
      scene_.box(card, 6).toned(tone, 1.4F).tag("card", index);
      heat.draw(scene_, index, card, 6);
      if (input_.answerable) scene_.answer_spot(card, {index, 1}, move_name(rules_, {index, 1}));
      scene_.inscribe(
          card.inset(2, 0), std::to_string(rules_.number(index)),
          {std::min(card.h * 0.5F, card.w * 0.6F), tone.strong, Font::bold, Align::centre});
      if (event_.reason == overshoot && breaks() && rank > focus)
        scene_.line(card.at(0.15F, 0.85F), card.at(0.85F, 0.15F), tone.strong, 2)
            .tag("struck", index);
      if (event_.move.var == index && event_.kind != EventKind::unchoose)
        scene_.box(card, 6).stroke(tone_.strong, 3).tag("focus");
      if (event_.reason == Reason::symmetry && rank < focus &&
          rules_.number(index) == rules_.number(event_.move.var)) {
        scene_.box(card, 6).stroke(theme_.ink, 4);
        scene_.add_to_key({"▣", "the equal number", theme_.ink});
      }
    }
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  Event event_;
  const Rules& rules_;
  Rules node_;  ///< The node whose candidates are shown. After an undo, that is the one just left.
  Tone tone_;
  std::vector<std::int64_t> terms_;  ///< The numbers chosen, and the one that is rejected.
};

void draw(Scene& scene, const BoardInput& input) {
  const Explanation why = input.why();
  CombinationPainter(scene, input, why).paint();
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
          .least_height = [](const Search&) { return 220.F; },
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::combination_sum
