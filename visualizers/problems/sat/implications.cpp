// The implication graph: each forced literal has an arrow from the others of its clause, back to
// the guesses.
#include <map>

#include "visualizers/board/marks.hpp"
#include "visualizers/problems/sat/view.hpp"

namespace backtrack::sat {
namespace {

struct Implied {
  std::string text;
  Tone tone;
  int clause = -1;  ///< The one that forced it.
  int var = -1;
  int column = 0;  ///< From the right.
  std::vector<int> causes = {};
  Rect box = {};
};

/// A guess has no clause, and so no literals.
std::span<const Literal> literals_of(const Formula& formula, int clause) {
  return clause < 0 ? std::span<const Literal>() : formula.clauses()[clause];
}

/// The event comes first, and each literal after all that it helped to force. It keeps the latest.
std::vector<Implied> implications_of(const Search& search, const Explanation& why,
                                     const Theme& theme, int columns, int rows) {
  const Rules& rules = *search.rules_as<Rules>();
  const Formula& formula = rules.formula();
  const std::vector<bool> is_forced = forced_variables(search);
  const bool is_conflict = why.event.kind == EventKind::cut;
  std::vector<Implied> all{
      {is_conflict ? "conflict" : formula.literal_text(literal_of(why.event.move)),
       tone_of(theme, why), why.causes.constraint, is_conflict ? -1 : why.event.move.var}};
  std::map<int, std::pair<Literal, std::vector<int>>>
      waiting;  // By age: a literal, and what it helped to force.
  const auto add_causes = [&](int index) {
    for (const Literal it : literals_of(formula, all[index].clause)) {
      if (it / 2 == all[index].var) continue;
      auto& [literal, effects] = waiting[rules.age(it / 2)];
      literal = opposite(it);
      effects.push_back(index);
    }
  };
  for (add_causes(0); !waiting.empty();) {
    const auto [literal, effects] = waiting.extract(std::prev(waiting.end())).mapped();
    int column = 0;
    for (const int effect : effects) column = std::max(column, all[effect].column + 1);
    while (std::ranges::count(all, column, &Implied::column) >= rows) ++column;
    if (column >= columns) {
      for (const int effect : effects) all[effect].causes.push_back(-1);
      continue;
    }
    const auto index = static_cast<int>(all.size());
    const bool was_forced = is_forced[literal / 2];
    all.push_back({formula.literal_text(literal), was_forced ? theme.forced : theme.guess,
                   was_forced ? rules.antecedent_of(literal) : -1, literal / 2, column});
    for (const int effect : effects) all[effect].causes.push_back(index);
    add_causes(index);
  }
  return all;
}

}  // namespace

void draw_implications(Scene& scene, Rect area, const Search& search, const Explanation& why) {
  const Theme& theme = scene.theme();
  std::vector<Implied> all =
      implications_of(search, why, theme, std::max(2, static_cast<int>(area.w / 76)),
                      std::max(1, static_cast<int>(area.h / 36)));
  const int columns = std::ranges::max(all, {}, &Implied::column).column + 1;
  std::vector<int> placed(columns);
  for (Implied& it : all) {
    const auto rows = static_cast<int>(std::ranges::count(all, it.column, &Implied::column));
    const Rect cell = area.cell(placed[it.column]++, columns - 1 - it.column, rows, columns);
    // An arrow that passes a column should not run through its literals.
    const float shift =
        (it.column % 2 == 0 ? 1.F : -1.F) * std::max(0.F, std::min(cell.h / 2 - 16, 14.F));
    it.box =
        Rect::around(cell.centre() + Point{0, shift},
                     std::min(cell.w - 12, scene.width(it.text, {16, {}, Font::medium}) + 18), 28);
  }
  for (const Implied& it : all) {
    for (const int cause : it.causes) {
      if (cause >= 0)
        scene.arrow(all[cause].box.at(1, 0.5F), it.box.at(0, 0.5F), theme.muted, 1.5F, 7);
    }
  }
  const Formula& formula = search.rules_as<Rules>()->formula();
  for (const Implied& it : all) {
    const bool has_more = std::ranges::count(it.causes, -1) > 0;
    scene.pill(it.box).toned(it.tone, 2).dashed(has_more ? 4 : 0);
    scene.inscribe(it.box.inset(3, 0), it.text, {16, it.tone.strong, Font::medium, Align::centre});
    scene.hotspot({it.box, it.clause < 0 ? "A guess" : "By " + formula.clause_text(it.clause)});
    if (has_more) scene.add_to_key({"╍╍", "has earlier causes", theme.forced.strong});
  }
  scene.add_to_key({"→", "helps to force", theme.muted});
}

}  // namespace backtrack::sat
