#include "core/problems/queens/narration.hpp"

#include <optional>

#include "core/text/wording.hpp"

namespace backtrack::queens {
namespace {

/// The nearest queen in another row that attacks `square`.
std::optional<Move> attacker(const Rules& rules, Move square) {
  std::optional<Move> nearest;
  for (int row = 0; row < rules.size(); ++row) {
    const Move queen{row, rules.column_of(row)};
    if (row == square.var || queen.value == no_queen) continue;
    if (attack_between(queen, square) == Attack::none) continue;
    if (!nearest || std::abs(row - square.var) < std::abs(nearest->var - square.var)) {
      nearest = queen;
    }
  }
  return nearest;
}

std::string why_rejected(const Rules& rules, Move square) {
  const auto [row, column] = in_words(rules, square);
  const auto queen = attacker(rules, square);
  if (!queen) {
    return fmt::format("Row {}, column {} would only mirror the search from column {}.", row,
                       column, rules.size() - 1 - square.value + rules.board().base);
  }
  return clash(rules, {*queen, square});
}

std::string columns_in_order(const Rules& rules) {
  std::vector<int> columns(static_cast<std::size_t>(rules.size()));
  for (int row = 0; row < rules.size(); ++row)
    columns[row] = rules.column_of(row) + rules.board().base;
  return columns.size() > 16 ? "" : ": columns " + joined(columns, ", ");
}

}  // namespace

std::string clash(const Rules& rules, Cause cause) {
  const bool same_column = attack_between(cause.move, cause.excludes) == Attack::column;
  const auto [row, column] = in_words(rules, cause.excludes);
  return fmt::format("Row {}, column {} is {} with the queen in row {}.", row, column,
                     same_column ? "in a column" : "on a diagonal",
                     in_words(rules, cause.move).var);
}

std::string sentence(const Rules& rules, const Event& event) {
  const auto [row, column] = in_words(rules, event.move);
  switch (event.kind) {
    case EventKind::choose:
      if (rules.options().pick == Pick::fewest) {
        return fmt::format("Row {} has the fewest safe squares. Try a queen in column {}.", row,
                           column);
      }
      return fmt::format("Row {}, column {} is safe: put a queen there.", row, column);
    case EventKind::unchoose:
      return fmt::format("Nothing more to try after it: lift the queen from row {}, column {}.",
                         row, column);
    case EventKind::reject: return why_rejected(rules, event.move);
    case EventKind::cut:
      return fmt::format("Every square of row {} is attacked, so this board is a dead end.", row);
    case EventKind::forced:
      return fmt::format("Column {} is the only safe square left in row {}.", column, row);
    case EventKind::solution:
      return fmt::format("Every row has a safe queen{}.", columns_in_order(rules));
    default:
      return fmt::format("Place {} so that no two share a row, a column or a diagonal.",
                         count_of(rules.size(), "queen"));
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::start) return {};
  // When rows are filled from the top, a node's depth is its row. Otherwise the edge names the row.
  const bool row_is_depth = rules.options().pick == Pick::first &&
                            rules.options().propagate != Propagate::forced &&
                            rules.board().pinned.empty();
  const auto [row, column] = in_words(rules, event.move);
  return {row_is_depth || event.kind == EventKind::reject ? "" : fmt::format("row {}", row),
          std::to_string(column)};
}

std::string move_name(const Rules& rules, Move move) {
  const auto [row, column] = in_words(rules, move);
  return fmt::format("row {}, col {}", row, column);
}

Variable variable(const Rules& rules, int row) {
  return {fmt::format("row {}", row + rules.board().base),
          count_of(size_of(rules.safe_columns(row)), "safe square")};
}

Pseudocode pseudocode(const Rules& rules) {
  const Options& options = rules.options();
  const bool first = options.find == Find::first;
  Pseudocode code;
  code.line("solve():", EventKind::start);
  if (options.propagate != Propagate::none) {
    code.line("  if a row has no safe square: return", EventKind::cut);
  }
  if (options.propagate == Propagate::forced) {
    code.line("  if a row has one: place it; look again", EventKind::forced);
  }
  code.line(first ? "  if no row is empty: return true" : "  if no row is empty: report; return",
            EventKind::solution);
  code.line(options.pick == Pick::first ? "  row = the first empty row"
                                        : "  row = the one with fewest safe squares");
  const bool all = options.candidates == Candidates::all;
  const std::string columns = all ? "col" : "each safe col";
  code.line(options.values == Values::middle_out ? "  for " + columns + " from the middle outwards:"
            : options.values == Values::random   ? "  for " + columns + " in random order:"
            : all                                ? "  for col in 1 .. n:"
                                                 : "  for each safe col:");
  if (all) code.line("    if attacked(row, col): continue", EventKind::reject, Reason::conflict);
  if (options.symmetry) {
    code.line("    if it mirrors another: continue", EventKind::reject, Reason::symmetry);
  }
  code.choose_explore_unchoose("place(row, col)", "solve()",
                               options.propagate == Propagate::forced
                                   ? "lift(row, col) and all it forced"
                                   : "lift(row, col)",
                               first);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  return moves ? answer_for(rules.board(), *moves) : Answer{};
}

}  // namespace backtrack::queens
