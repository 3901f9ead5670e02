#include "core/problems/sudoku/narration.hpp"

#include <fmt/format.h>

#include "core/problems/sudoku/sudoku.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sudoku {
namespace {

/// A cell that has the move's digit, and shares a unit with the move's cell.
int clashing_cell(const Rules& rules, Move move) {
  for (const int unit : rules.shape().units_of(move.var)) {
    for (const int cell : rules.shape().cells_of(unit)) {
      if (rules.digit_at(cell) == move.value) return cell;
    }
  }
  return move.var;
}

std::string digit_list(const Rules& rules, Bits digits, std::string_view joint) {
  std::vector<std::string> symbols;
  for (const int digit : Members(digits)) symbols.push_back(rules.puzzle().symbol(digit));
  return listed(symbols, joint, max_side);
}

std::string why_chosen(const Rules& rules, Move move) {
  Rules before = rules;
  before.undo(move);
  const Bits digits = before.candidates(move.var);
  return fmt::format("{}{} can {}be {}. Try {}.", rules.shape().cell_name(move.var),
                     rules.options().pick == Pick::fewest ? " has the fewest candidates: it" : "",
                     is_single(digits) ? "only " : "", digit_list(rules, digits, "or"),
                     rules.puzzle().symbol(move.value));
}

std::string why_forced(const Rules& rules, const Event& event) {
  const auto [cell, digit] = event.move;
  const std::string claim =
      fmt::format("{} must be {}", rules.shape().cell_name(cell), rules.puzzle().symbol(digit));
  if (event.reason == hidden_single) {
    return fmt::format("{}: no other cell of {} can take it.", claim,
                       rules.shape().unit_name(rules.memory().unit));
  }
  const Bits others = first_bits(rules.shape().side()) << 1 & ~bit(digit);
  return fmt::format("{}: it already sees {}.", claim,
                     size_of(others) > 5 ? "every other digit" : digit_list(rules, others, "and"));
}

std::string why_cut(const Rules& rules, const Event& event) {
  if (event.move.var < 0) {
    return fmt::format("Dead end: {} has no place left for {}.",
                       rules.shape().unit_name(rules.memory().unit),
                       rules.puzzle().symbol(event.move.value));
  }
  return fmt::format("Dead end: nothing fits {}, as it already sees every digit.",
                     rules.shape().cell_name(event.move.var));
}

}  // namespace

std::string clash(const Rules& rules, Cause cause) {
  const Shape& shape = rules.shape();
  const auto [cell, digit] = cause.excludes;
  return fmt::format("{} cannot be {}: {} already has one, at {}.", shape.cell_name(cell),
                     rules.puzzle().symbol(digit),
                     shape.unit_name(shape.shared_unit(cell, cause.move.var).value_or(0)),
                     shape.cell_name(cause.move.var));
}

std::string sentence(const Rules& rules, const Event& event) {
  const Shape& shape = rules.shape();
  switch (event.kind) {
    case EventKind::choose: return why_chosen(rules, event.move);
    case EventKind::unchoose:
      return fmt::format("Nothing more to try after {}: erase it{}.", move_name(rules, event.move),
                         rules.options().propagate == Propagate::none ? "" : " and all it forced");
    case EventKind::reject:
      return clash(rules, {{clashing_cell(rules, event.move), event.move.value}, event.move});
    case EventKind::cut: return why_cut(rules, event);
    case EventKind::forced: return why_forced(rules, event);
    case EventKind::solution: return "Every cell is filled, and no row, column or box repeats.";
    default:
      return fmt::format("Fill the grid so that each row, column and box holds {} to {}.",
                         rules.puzzle().symbol(1), rules.puzzle().symbol(shape.side()));
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::start) return {};
  return {event.kind == EventKind::choose ? move_name(rules, event.move) : "",
          rules.puzzle().symbol(event.move.value)};
}

std::string move_name(const Rules& rules, Move move) {
  return fmt::format("{} = {}", rules.shape().cell_name(move.var),
                     rules.puzzle().symbol(move.value));
}

Variable variable(const Rules& rules, int cell) {
  return {rules.shape().cell_name(cell), count_of(size_of(rules.candidates(cell)), "candidate")};
}

Pseudocode pseudocode(const Rules& rules) {
  const Options& options = rules.options();
  const bool first = options.find == Find::first;
  const bool propagates = options.propagate != Propagate::none;
  const bool hidden = options.propagate == Propagate::hidden;
  Pseudocode code;
  code.line("solve():", EventKind::start);
  if (propagates) {
    code.line("  repeat until nothing changes:");
    code.line(hidden ? "    if a cell or digit is stuck: return" : "    if a cell is stuck: return",
              EventKind::cut);
    code.line("    fill a cell with one candidate", EventKind::forced, Reason::naked_single);
  }
  if (hidden) code.line("    place a digit with one place", EventKind::forced, hidden_single);
  code.line(first ? "  if no cell is empty: return true" : "  if no cell is empty: report; return",
            EventKind::solution);
  code.line(options.pick == Pick::first ? "  cell = the first empty cell"
                                        : "  cell = the one with fewest candidates");
  if (options.candidates == Candidates::all) {
    code.line(options.values == Values::ascending ? "  for digit in 1 .. n:"
              : options.values == Values::random  ? "  for digit in random order:"
                                                  : "  for digit, least constraining first:");
    code.line("    if it clashes: continue", EventKind::reject);
  } else {
    code.line(options.values == Values::ascending ? "  for digit in candidates(cell):"
              : options.values == Values::random  ? "  for each candidate, in random order:"
                                                  : "  for each, least constraining first:");
  }
  code.choose_explore_unchoose("grid[cell] = digit", "solve()",
                               propagates ? "erase cell and all it forced" : "erase cell", first);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  return moves ? answer_for(rules.puzzle(), *moves) : Answer{};
}

}  // namespace backtrack::sudoku
