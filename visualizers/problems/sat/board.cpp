// The variables in a row, and under them the clauses, with each literal true, false or open.
#include <numeric>

#include "core/problems/sat/narration.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/sat/view.hpp"

namespace backtrack::sat {
namespace {

constexpr std::size_t most_literals_shown = 8;

class FormulaPainter {
 public:
  FormulaPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        why_(input.why()),
        search_(why_.about == Explanation::About::question && why_.then ? *why_.then
                                                                        : input.search),
        rules_(*search_.rules_as<Rules>()),
        formula_(rules_.formula()),
        is_forced_(forced_variables(search_)),
        focus_(why_.about == Explanation::About::failure ? search_.event().move.var
                                                         : why_.event.move.var),
        text_(formula_.variables() <= 8 && input.area.h > 330 && why_.text.empty()
                  ? std::clamp(input.area.w / 22, least_text, 24.F)
                  : caption_size(input.area)) {}

  void paint() {
    Rect area = input_.area;
    draw_board_heading(scene_, area, heading(), tone_of(theme_, why_).strong);
    paint_variables(area);
    area.take_top(8);
    if (!why_.text.empty() && cause() >= 0 && area.h > 120)
      draw_implications(scene_, area.take_bottom(area.h - 36), why_.then ? *why_.then : search_,
                        why_);
    paint_clauses(area);
    add_origins_to_key(scene_, search_, "T F", false,
                       rules_.options().propagate != Propagate::none);
    scene_.add_to_key({"_", "true literal", theme_.solution.strong});
    scene_.add_to_key({"/", "false literal", theme_.prune.strong});
  }

 private:
  /// The clause behind the event that is explained, or -1.
  int cause() const { return why_.causes.constraint; }

  std::string heading() const {
    if (why_.about == Explanation::About::failure && cause() >= 0)
      return formula_.clause_text(cause()) + " failed";
    if (why_.event.kind == EventKind::cut && cause() >= 0)
      return formula_.clause_text(cause()) + " is false";
    if (why_.event.kind == EventKind::reject && cause() >= 0)
      return formula_.clause_text(cause()) + " would be false";
    if (cause() >= 0)
      return fmt::format("{} forces {}", formula_.clause_text(cause()),
                         formula_.literal_text(literal_of(why_.event.move)));
    int satisfied = 0;
    for (int clause = 0; clause < formula_.clauses().size(); ++clause)
      satisfied += rules_.is_satisfied(clause) ? 1 : 0;
    return fmt::format("{} of {} satisfied", with_commas(satisfied),
                       count_of(formula_.clauses().size(), "clause"));
  }

  void paint_variables(Rect& area) {
    const TextStyle style{text_, theme_.ink, Font::medium, Align::centre};
    float width = text_ * 2;
    for (int var = std::max(0, formula_.variables() - 40); var < formula_.variables(); ++var)
      width = std::clamp(scene_.width(formula_.name(var), style) + 10, width, text_ * 7);
    const int columns = std::clamp(static_cast<int>(area.w / width), 1, formula_.variables());
    const int rows = formula_.variables() > columns && area.h > 300 ? 2 : 1;
    const VisibleRange shown =
        VisibleRange::around(std::max(focus_, 0), formula_.variables(), rows * columns);
    Rect strip = area.take_top(real(rows) * text_ * 3);
    strip = Rect::around(strip.centre(),
                         std::min(strip.w, real(columns) * std::max(width, text_ * 3.5F)), strip.h);
    for (int var = shown.first; shown.holds(var); ++var) {
      const int place = var - shown.first;
      paint_variable(var, strip.cell(place / columns, place % columns, rows, columns).inset(2));
    }
  }

  void paint_variable(int var, Rect card) {
    const Event& latest = search_.event();
    const bool is_rejected = latest.kind == EventKind::reject && latest.move.var == var;
    const bool is_open = rules_.is_open(var);
    const Tone tone = is_rejected                          ? theme_.prune
                      : is_open                            ? Tone{theme_.muted, theme_.card}
                      : latest.kind == EventKind::solution ? theme_.solution
                      : is_forced_[var]                    ? theme_.forced
                                                           : theme_.guess;
    scene_.box(card, 5).toned(tone, var == focus_ ? 3 : 1);
    if (!is_open && is_forced_[var]) draw_forced_flag(scene_, card, var);
    HeatMap(input_.heat).draw(scene_, var, card, 5);
    scene_.inscribe(card.cell(0, 0, 2, 1).inset(1, 0), formula_.name(var),
                    {text_, theme_.ink, Font::medium, Align::centre});
    const bool is_true =
        is_rejected ? latest.move.value == 1 : rules_.is_true(literal_of({var, 1}));
    if (!is_open || is_rejected)
      scene_.inscribe(card.cell(1, 0, 2, 1), is_true ? "T" : "F",
                      {text_, tone.strong, Font::bold, Align::centre});
    if (is_cause(why_, var) && !is_open) {
      scene_.box(card, 5).stroke(theme_.ink, 2.5F).tag("ring", var);
      scene_.add_to_key({"□", "cause", theme_.ink});
    }
    if (var == focus_) focus_card_ = card;
    if (input_.answerable) scene_.answer_spot(card, {var, -1}, formula_.name(var));
  }

  TextStyle literal_style() const {
    return {clause_text_, theme_.ink, Font::medium, Align::centre};
  }
  float gap() const { return clause_text_ * 1.15F; }
  float row_height() const { return clause_text_ * 2; }
  float width_of(Literal literal) const {
    return std::min(scene_.width(formula_.literal_text(literal), literal_style()) + 4,
                    9 * clause_text_);
  }

  std::span<const Literal> literals_shown(int clause) const {
    const std::span<const Literal> all = formula_.clauses()[clause];
    return all.first(std::min(all.size(), most_literals_shown));
  }

  float width_of_clause(int clause) const {
    float width = formula_.clauses()[clause].size() > most_literals_shown ||
                          formula_.clauses()[clause].empty()
                      ? gap() + 12
                      : 12 - gap();
    for (const Literal literal : literals_shown(clause)) width += width_of(literal) + gap();
    return width;
  }

  /// The places of as many of the clauses as fit, in reading order.
  std::vector<Rect> flow(std::span<const int> clauses, Rect area) const {
    std::vector<Rect> places;
    Point next = area.at(0, 0);
    for (const int clause : clauses) {
      const float width = std::min(width_of_clause(clause), area.w);
      if (next.x + width > area.right() + 0.5F) next = {area.x, next.y + row_height()};
      if (next.y + row_height() > area.bottom() + 0.5F) break;
      places.push_back({next.x, next.y + 2, width, row_height() - 5});
      next.x += width + 6;
    }
    return places;
  }

  /// The clause behind the step, and then those that its move has shortened or satisfied.
  std::vector<int> clauses_of_step(std::size_t most) const {
    std::vector<int> found;
    const auto add = [&](int clause) {
      if (clause >= 0 && found.size() < most && std::ranges::count(found, clause) == 0)
        found.push_back(clause);
    };
    add(cause());
    for (int pass = 0; pass < 4 && focus_ >= 0; ++pass) {
      for (const int clause : formula_.clauses_with(literal_of({focus_, pass % 2}))) {
        if (rules_.is_satisfied(clause) == (pass >= 2)) add(clause);
      }
    }
    for (int clause = 0;
         focus_ < 0 && cause() < 0 && clause < std::min<int>(formula_.clauses().size(), 200);
         ++clause)
      add(clause);
    return found;
  }

  void paint_clauses(Rect area) {
    constexpr int most = 200;
    std::vector<int> clauses(std::min(formula_.clauses().size(), most + 1));
    std::iota(clauses.begin(), clauses.end(), 0);
    const auto shows_all = [&] {
      return clauses.size() <= most && flow(clauses, area).size() == clauses.size();
    };
    for (clause_text_ = 32; clause_text_ > least_text && !shows_all();) clause_text_ -= 1;
    if (!shows_all()) {
      clause_text_ = text_;
      clauses = clauses_of_step(most);
      const std::string note = focus_ >= 0    ? "Only clauses with " + formula_.name(focus_)
                               : cause() >= 0 ? "Only the clause that failed"
                                              : "Only the first clauses";
      if (area.h > 80) scene_.inscribe(area.take_top(22), note, {least_text, theme_.muted});
    }
    for (std::size_t i = 0; const Rect place : flow(clauses, area))
      paint_clause(clauses[i++], place);
  }

  void paint_clause(int clause, Rect box) {
    const bool is_satisfied = rules_.is_satisfied(clause);
    const Tone tone = clause == cause() ? tone_of(theme_, why_)
                      : is_satisfied    ? Tone{theme_.rule, theme_.well}
                                        : Tone{theme_.muted, theme_.card};
    scene_.box(box, 6).toned(tone, clause == cause() ? 3 : 1);
    scene_.hotspot({box, fmt::format("Clause {}: {}", clause + 1, formula_.clause_text(clause))});
    const Rect whole = box;
    box = box.inset(6, 0);
    for (const Literal& literal : literals_shown(clause)) {
      if (&literal != formula_.clauses()[clause].data())
        scene_.inscribe(box.take_left(gap()), "∨",
                        {clause_text_, theme_.muted, Font::regular, Align::centre});
      paint_literal(literal, box.take_left(width_of(literal)), is_satisfied && clause != cause());
    }
    if (formula_.clauses()[clause].size() > most_literals_shown)
      scene_.inscribe(box, "…", literal_style());
    if (clause == cause() && why_.about != Explanation::About::failure && focus_card_.w > 0)
      scene_.arrow(whole.at(0.5F, 0), focus_card_.at(0.5F, 1), tone.strong.faded(0.6F), 2.5F, 9);
  }

  void paint_literal(Literal literal, Rect place, bool is_settled) {
    TextStyle style = literal_style();
    const bool is_false = rules_.is_true(opposite(literal));
    style.color = rules_.is_true(literal)  ? theme_.solution.strong
                  : is_false || is_settled ? theme_.muted
                                           : theme_.ink;
    scene_.inscribe(place, formula_.literal_text(literal), style);
    // The stroke leaves the ¬ alone, which it would hide.
    if (is_false && place.w > 0)
      scene_.line(place.at(0, 0.8F) + Point{literal % 2 == 0 ? 0.75F * clause_text_ : 2, 0},
                  place.at(0.95F, 0.2F), theme_.prune.strong, 1.5F);
    if (rules_.is_true(literal) && place.w > 0)
      scene_.line(place.at(0, 0.87F), place.at(1, 0.87F), style.color, 2.5F);
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  Explanation why_;
  const Search& search_;  ///< At the step that is explained, if the user has asked about one.
  const Rules& rules_;
  const Formula& formula_;
  std::vector<bool> is_forced_;
  int focus_;  ///< The variable of the step, or -1.
  float text_;
  float clause_text_ = least_text;
  Rect focus_card_;
};

void draw(Scene& scene, const BoardInput& input) { FormulaPainter(scene, input).paint(); }

}  // namespace

std::vector<bool> forced_variables(const Search& search) {
  std::vector<bool> is_forced(search.traits().sites);
  for (const Event& it : search.played()) is_forced[it.move.var] = it.kind == EventKind::forced;
  return is_forced;
}

ProblemView view() {
  return {.owns_instance = is_instance_of<Formula>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"guesses", "forced", "solutions"},
          .tree = {.legend = "true or false"},
          .least_height = [](const Search&) { return 250.F; },
          .ratio = 1.7F,
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::sat
