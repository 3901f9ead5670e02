#include "core/problems/tsp/narration.hpp"

#include "core/text/wording.hpp"

namespace backtrack::tsp {
namespace {

std::string city_phrase(const Rules& rules, int city) { return rules.cities().phrase(city); }

std::string why_rejected(const Rules& rules, const Event& event) {
  const std::string city = city_phrase(rules, event.move.value);
  if (event.reason == costs::no_edge)
    return fmt::format("There is no edge from {} to {}.", city_phrase(rules, rules.last()), city);
  return fmt::format("A tour with {} before {} is only another one backwards, so it is left out.",
                     city, city_phrase(rules, 1));
}

std::string why_stuck(const Rules& rules, const costs::Breakdown& bound) {
  return fmt::format("No tour goes on from here: {} {}.",
                     city_phrase(rules, bound.lower_bound.stuck),
                     bound.is_halved ? "has fewer than two edges"
                     : bound.is_tree ? "cannot be joined to the cities that are left"
                                     : "has no edge to where it could still go");
}

}  // namespace

std::string sentence(const Rules& rules, const Event& event) {
  const costs::Matrix& matrix = rules.matrix();
  const costs::Breakdown bound = breakdown_of(rules);
  const std::string city = event.move.value < 0 ? "" : city_phrase(rules, event.move.value);
  switch (event.kind) {
    case EventKind::choose: {
      const int from = rules.picked()[event.move.var - 1];
      return fmt::format("From {} to {} is {}, making {}", city_phrase(rules, from), city,
                         matrix.text(matrix.at(from, event.move.value)),
                         cost_and_bound_text(rules, bound, "tour"));
    }
    case EventKind::unchoose:
      return fmt::format("All tours that go on to {} are done: back to {}.", city,
                         city_phrase(rules, rules.last()));
    case EventKind::reject: return why_rejected(rules, event);
    case EventKind::forced:
      return fmt::format("Only {} is left, and then the way home. That makes {} in all.", city,
                         matrix.text(rules.cost()));
    case EventKind::cut:
      return event.reason == Reason::wipeout ? why_stuck(rules, bound)
                                             : why_cut(rules, bound, "tour");
    case EventKind::solution:
      return fmt::format("The tour is closed, and {} is the shortest yet.",
                         matrix.text(rules.best()));
    default:
      return fmt::format("Find the shortest tour from {} through every city and back.",
                         city_phrase(rules, home));
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  return label_of(rules, breakdown_of(rules), event,
                  event.kind == EventKind::start ? "" : move_name(rules, event.move));
}

std::string move_name(const Rules& rules, Move move) {
  return (move.var < 0 ? "" : "to ") + rules.matrix().row_name(move.value);
}

std::vector<Gauge> gauges(const Rules& rules) {
  return costs::gauges_of(rules, breakdown_of(rules));
}

Variable variable(const Rules& /*rules*/, int stop) { return {fmt::format("stop {}", stop)}; }

Pseudocode pseudocode(const Rules& rules) {
  Pseudocode code;
  code.line("solve(path):", EventKind::start);
  add_bounding_lines(code, rules, "city",
                     rules.bound_rule() == BoundRule::two_edges ? "⌈½ sum of two edges a city⌉"
                     : rules.bound_rule() == BoundRule::one_tree ? "length + 1-tree of the rest"
                                                                 : "length + cheapest ways out");
  code.line("  for each city not on the path:");
  if (rules.is_one_way())
    code.line("    if it reverses a tour: continue", EventKind::reject, Reason::symmetry);
  code.line("    if there is no edge: continue", EventKind::reject, costs::no_edge);
  code.choose_explore_unchoose("add it to the path", "solve(path)", "take it off", false);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (moves == nullptr) return {};
  const costs::Matrix& matrix = rules.matrix();
  std::vector<std::int64_t> tour{home};
  std::string picture = matrix.row_name(home);
  for (const Move move : *moves)
    picture += " → " + matrix.row_name(static_cast<int>(tour.emplace_back(move.value)));
  return {tour, fmt::format("{} → {}\n", picture, matrix.row_name(home)),
          matrix.text(rules.best())};
}

}  // namespace backtrack::tsp
