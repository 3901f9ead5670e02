#include "core/problems/sat/narration.hpp"

#include <set>

#include "core/text/wording.hpp"

namespace backtrack::sat {
namespace {

int clause_behind(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::reject) return rules.clause_against(event.move);
  if (event.kind == EventKind::cut) return rules.first_false_clause();
  return event.reason == unit_clause ? rules.antecedent_of(literal_of(event.move)) : -1;
}

std::string_view truth(int value) { return value == 1 ? "true" : "false"; }

std::string forcing(const Rules& rules, const Event& event) {
  const Formula& formula = rules.formula();
  const Literal literal = literal_of(event.move);
  const std::string name = formula.name(event.move.var);
  if (event.reason == pure_literal)
    return fmt::format("No open clause has {}, so making {} {} can only help.",
                       formula.literal_text(opposite(literal)), name, truth(event.move.value));
  const int clause = clause_behind(rules, event);
  return fmt::format(
      "{} {}, so {} must be {}.", formula.clause_text(clause),
      formula.clauses()[clause].size() == 1 ? "has only one literal" : "has no other literal left",
      name, truth(event.move.value));
}

}  // namespace

Causes causes(const Rules& rules, const Event& event, Played /*played*/) {
  const Formula& formula = rules.formula();
  Causes why{.constraint = clause_behind(rules, event)};
  if (why.constraint >= 0) {
    for (const Literal literal : formula.clauses()[why.constraint]) {
      if (rules.is_true(opposite(literal))) why.because.push_back({move_of(opposite(literal))});
    }
  }
  if (event.reason != pure_literal) return why;
  // These moves have satisfied the clauses that have its opposite.
  std::set<Literal> satisfiers;
  for (const int clause : formula.clauses_with(opposite(literal_of(event.move)))) {
    satisfiers.insert(std::ranges::min(formula.clauses()[clause], {}, [&](Literal it) {
      return rules.is_true(it) ? rules.age(it / 2) : INT_MAX;
    }));
  }
  for (const Literal literal : satisfiers) why.because.push_back({move_of(literal)});
  return why;
}

Causes inspect(const Rules& rules, Move place, Played played) {
  Causes found{.holder = latest_of(played, place.var)};
  for (int value = 0; value < 2 && !found.holder && place.var >= 0; ++value) {
    const Move move{place.var, value};
    for (const Cause& cause :
         causes(rules, {EventKind::reject, Reason::conflict, 0, move}, played).because)
      found.because.push_back({cause.move, move});
  }
  return found;
}

std::string sentence(const Rules& rules, const Event& event) {
  const Formula& formula = rules.formula();
  const auto [var, value] = event.move;
  switch (event.kind) {
    case EventKind::choose:
      return fmt::format("Guess that {} is {}.", formula.name(var), truth(value));
    case EventKind::unchoose:
      return fmt::format("Nothing more follows from making {} {}, so that is taken back.",
                         formula.name(var), truth(value));
    case EventKind::reject:
      return fmt::format("If {} were {}, every literal of {} would be false.", formula.name(var),
                         truth(value), formula.clause_text(clause_behind(rules, event)));
    case EventKind::forced: return forcing(rules, event);
    case EventKind::cut:
      return fmt::format("Every literal of {} is false, so this is a dead end.",
                         formula.clause_text(clause_behind(rules, event)));
    case EventKind::solution:
      return "Every variable has a value, and every clause has a true literal.";
    default: return "Make each variable true or false, so that every clause has a true literal.";
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::start) return {};
  const std::string literal = rules.formula().literal_text(literal_of(event.move));
  if (event.kind == EventKind::reject) return {literal, "", "conflict"};
  return {literal, event.move.value == 1 ? "T" : "F"};
}

std::string move_name(const Rules& rules, Move move) {
  return move.var < 0 ? std::string(truth(move.value))
                      : fmt::format("{} = {}", rules.formula().name(move.var), truth(move.value));
}

Variable variable(const Rules& rules, int var) {
  return {rules.formula().name(var), count_of(rules.frequency_of(var), "open clause")};
}

Pseudocode pseudocode(const Rules& rules) {
  const auto [propagate, pick, find] = rules.options();
  Pseudocode code;
  code.line("solve():", EventKind::start);
  if (propagate != Propagate::none) {
    code.line("  while a clause has one literal left:");
    code.line("    make it true", EventKind::forced, unit_clause);
  }
  if (propagate == Propagate::pure)
    code.line("  make each pure literal true", EventKind::forced, pure_literal);
  code.line(find == Find::first ? "  if a clause is false: return false"
                                : "  if a clause is false: return",
            EventKind::cut);
  code.line(find == Find::first ? "  if all have values: return true"
                                : "  if all have values: report; return",
            EventKind::solution);
  code.line(pick == Pick::first ? "  x = the first open variable"
                                : "  x = the one in most open clauses");
  code.line("  for value in false, true:");
  if (propagate == Propagate::none)
    code.line("    if a clause would be false: continue", EventKind::reject);
  code.choose_explore_unchoose(
      "x = value", "solve()",
      propagate == Propagate::none ? "unset x" : "unset x, and all that it forced",
      find == Find::first);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (moves == nullptr) return {};
  const Formula& formula = rules.formula();
  std::vector<std::int64_t> numbers(moves->size());
  std::vector<std::string> words(moves->size());
  std::vector<std::string> names(moves->size());
  for (const Move move : *moves) {
    numbers[move.var] = signed_number(literal_of(move));
    words[move.var] = formula.literal_text(literal_of(move));
    names[move.var] = fmt::format("\"{}{}\"", move.value == 1 ? "" : "~", formula.name(move.var));
  }
  return {numbers, joined(words, " ") + "\n", std::nullopt,
          formula.has_names() ? fmt::format("[{}]", joined(names, ",")) : ""};
}

}  // namespace backtrack::sat
