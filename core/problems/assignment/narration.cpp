#include "core/problems/assignment/narration.hpp"

#include "core/text/wording.hpp"

namespace backtrack::assignment {
namespace {

std::string row_phrase(const Rules& rules, int row) {
  return (rules.matrix().rows.empty() ? "row " : "") + rules.matrix().row_name(row);
}
std::string column_phrase(const Rules& rules, int column) {
  return (rules.matrix().columns.empty() ? "column " : "") + rules.matrix().column_name(column);
}

}  // namespace

std::string sentence(const Rules& rules, const Event& event) {
  const costs::Matrix& matrix = rules.matrix();
  const costs::Breakdown bound = breakdown_of(rules);
  const std::string row = event.move.var < 0 ? "" : row_phrase(rules, event.move.var);
  const std::string column = event.move.value < 0 ? "" : column_phrase(rules, event.move.value);
  switch (event.kind) {
    case EventKind::choose:
      return fmt::format("{} gets {} for {}, making {}", capitalised(row), column,
                         matrix.text(rules.price(event.move)),
                         cost_and_bound_text(rules, bound, "assignment"));
    case EventKind::unchoose:
      return fmt::format("All that gives {} to {} is done: take it back.", column, row);
    case EventKind::reject:
      return fmt::format("{} cannot have {}: the matrix has no entry there.", capitalised(row),
                         column);
    case EventKind::forced:
      return fmt::format("Only {} is left for {}. That makes {} in all.", column, row,
                         matrix.text(rules.cost()));
    case EventKind::cut:
      if (event.reason != Reason::wipeout) return why_cut(rules, bound, "assignment");
      return fmt::format("No free column is left that {} could have.",
                         row_phrase(rules, bound.lower_bound.stuck));
    case EventKind::solution:
      return fmt::format("Every row has a column, and {} is the least cost yet.",
                         matrix.text(rules.best()));
    default: return "Give each row a column of its own, for the least total cost.";
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  return label_of(rules, breakdown_of(rules), event,
                  event.kind == EventKind::start ? "" : move_name(rules, event.move));
}

std::string move_name(const Rules& rules, Move move) {
  return rules.matrix().row_name(move.var) + "→" + rules.matrix().column_name(move.value);
}

std::vector<Gauge> gauges(const Rules& rules) {
  return costs::gauges_of(rules, breakdown_of(rules));
}

Variable variable(const Rules& rules, int row) { return {row_phrase(rules, row)}; }

Pseudocode pseudocode(const Rules& rules) {
  Pseudocode code;
  code.line("solve(row):", EventKind::start);
  add_bounding_lines(code, rules, "column", "cost + later rows' minima");
  code.line("  for each free column:");
  code.line("    if it has no entry: continue", EventKind::reject);
  code.choose_explore_unchoose("give it to row", "solve(row + 1)", "take it back", false);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (moves == nullptr) return {};
  const costs::Matrix& matrix = rules.matrix();
  std::vector<std::int64_t> columns;
  std::string picture;
  for (const Move move : *moves) {
    columns.push_back(move.value);
    picture +=
        fmt::format("{:<20} {:>12}\n", move_name(rules, move), matrix.text(rules.price(move)));
  }
  const std::string best = matrix.text(rules.best());
  return {columns, picture + fmt::format("{:<20} {:>12}\n", "total", best), best};
}

}  // namespace backtrack::assignment
