#include "core/problems/csp/narration.hpp"

#include "core/problems/csp/objection.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

/// "with WA = red it breaks WA ≠ NT"
std::string breach(const Rules& rules, const Arc& arc, Move move) {
  const Network& network = rules.network();
  const Move other = arc.other == nobody ? Move{} : Move{arc.other, rules.value_of(arc.other)};
  std::string what = constraint_text(network, arc.constraint, move, other);
  if (what.empty())
    what = fmt::format("the constraint on line {}",
                       network.constraints[arc.constraint].clauses[0].line);
  if (arc.other == nobody) return "it would break " + what;
  return fmt::format("with {} it breaks {}", move_name(rules, other), what);
}

std::string why_rejected(const Rules& rules, Move move) {
  const Network& network = rules.network();
  const int arc = rules.violated_arc(move);
  return fmt::format("{} cannot be {}: {}.", network.name(move.var), network.value_name(move),
                     arc != nobody && network.allows(move) ? breach(rules, network.arcs[arc], move)
                                                           : "that value is ruled out");
}

std::string why_removed(const Rules& rules, Move move) {
  const Network& network = rules.network();
  const std::string lead =
      fmt::format("{} loses {}", network.name(move.var), network.value_name(move));
  if (rules.options().propagate == Propagate::none) return lead + ".";
  const Arc& arc = network.arcs[rules.trail()[rules.removal_of(move)].arc];
  if (network.is_goal(arc.constraint))
    return fmt::format("{}: with it, nothing could beat the best, {}.", lead,
                       rules.best_at(rules.removal_of(move)));
  if (const auto objection = objection_to(rules, move); objection && objection->is_by_bounds)
    return fmt::format("{}: {}, whichever of their values the others take.", lead,
                       breach(rules, arc, move));
  if (arc.other == nobody || !rules.is_open(arc.other))
    return fmt::format("{}: {}.", lead, breach(rules, arc, move));
  const std::string what = constraint_text(network, arc.constraint);
  return fmt::format("{}: no value left to {} goes with it{}.", lead, network.name(arc.other),
                     what.empty() ? "" : " in " + what);
}

std::string why_picked(const Rules& rules, int var) {
  const auto ranked = rules.ranked_variables();
  if (ranked.size() == 1) return "is the last";
  const Rules::Rank rank =
      std::ranges::find(ranked, var, &std::pair<Rules::Rank, int>::second)->first;
  int as_few = 0;
  int equals = 0;
  for (const auto& [theirs, other] : ranked) {
    as_few += one_if(theirs.first == rank.first);
    equals += one_if(theirs == rank);
  }
  const bool by_values = rules.options().pick == Pick::fewest;
  if (by_values && as_few == 1) return fmt::format("has the fewest values left, {}", rank.first);
  if (equals > 1) return fmt::format("comes first of {} that tie", equals);
  return fmt::format("{}has the highest degree, {}", by_values ? "ties on values, but " : "",
                     -rank.second);
}

std::string why_chosen(const Rules& rules, Move move) {
  const Options& options = rules.options();
  const std::string& name = rules.network().name(move.var);
  std::string trial = fmt::format("Try {}.", move_name(rules, move));
  if (options.pick == Pick::first && options.values == Values::ascending) {
    return options.propagate == Propagate::none
               ? fmt::format("{} breaks no constraint so far: try it.", move_name(rules, move))
               : fmt::format("{} is next. {}", name, trial);
  }
  const Rules before = rules.before_latest();
  if (options.values == Values::least_constraining) {
    for (const auto& [cost, value] : before.ranked_values(move.var)) {
      if (value == move.value)
        trial = fmt::format("Try {}, which rules out {}.", move_name(rules, move),
                            count_of(cost, "value"));
    }
  }
  if (options.pick == Pick::first) return trial;
  return fmt::format("{} {}. {}", name, why_picked(before, move.var), trial);
}

std::string why_taken_back(const Rules& rules, const Event& event) {
  const Network& network = rules.network();
  const Conflict& failure = rules.memory().failure;
  const std::string& name = network.name(event.move.var);
  if (!rules.jumps() || failure.has_solution) {
    return fmt::format(
        "Take back {}{}.", move_name(rules, event.move),
        rules.options().propagate == Propagate::none ? "" : ", and give back what it removed");
  }
  const std::string set = fmt::format("the conflict set of {}, {}", network.name(failure.var),
                                      set_text(network, failure.culprits));
  if (event.reason == Reason::innocent)
    return fmt::format("{} is innocent: it is not in {}. Jump over it.", name, set);
  return fmt::format("{} is the latest in {}. Take back {}.", name, set,
                     move_name(rules, event.move));
}

std::string why_cut(const Rules& rules, Move place) {
  const Network& network = rules.network();
  if (place.var < 0) {
    return network.false_line > 0
               ? fmt::format("The constraint on line {} can never hold.", network.false_line)
               : "This node is given up.";
  }
  if (place.value >= 0) return "This assignment fails. " + why_rejected(rules, place);
  if (rules.decisions().empty() && rules.trail().empty())
    return fmt::format("The constraints on {} alone leave it no value.", network.name(place.var));
  return fmt::format("Dead end: {} has no value left.", network.name(place.var));
}

bool maximises(const Rules& rules) { return rules.network().goal.value().maximises; }

std::string why_bounded(const Rules& rules) {
  return fmt::format("The values that are left give {} at {}. That cannot beat the best, {}.",
                     rules.bound(), maximises(rules) ? "most" : "least",
                     rules.memory().best.value_or(0));
}

/// The bound once the latest move has been propagated, unless that takes long.
std::string bound_of_node(Rules rules) {
  rules.limit_effort(brief_effort / 10);
  return rules.prepare() && std::abs(rules.bound()) < too_large ? std::to_string(rules.bound())
                                                                : "";
}

}  // namespace

std::string sentence(const Rules& rules, const Event& event) {
  const Network& network = rules.network();
  switch (event.kind) {
    case EventKind::choose: return why_chosen(rules, event.move);
    case EventKind::unchoose: return why_taken_back(rules, event);
    case EventKind::reject: return why_rejected(rules, event.move);
    case EventKind::remove: return why_removed(rules, event.move);
    case EventKind::cut:
      return event.reason == Reason::bound ? why_bounded(rules) : why_cut(rules, event.move);
    case EventKind::forced:
      if (event.reason == preassigned)
        return fmt::format("{} is assigned before the search.", move_name(rules, event.move));
      return fmt::format("{} must be {}: it has no other value left.", network.name(event.move.var),
                         network.value_name(event.move));
    case EventKind::solution:
      if (!rules.optimises()) return "Every variable has a value, and every constraint holds.";
      return fmt::format("Every constraint holds, and {} is the best yet.", rules.bound());
    default:
      return fmt::format("Find {}values for {} under {}.", rules.optimises() ? "the best " : "",
                         count_of(network.size(), "variable"),
                         count_of(std::ssize(network.own_constraints()), "constraint"));
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::reject)
    return {"", "", std::string(describe(event.reason, Rules::reasons).name)};
  return {event.kind == EventKind::choose ? move_name(rules, event.move) : "",
          rules.cuts_by_best() && event.kind != EventKind::forced && event.kind != EventKind::remove
              ? bound_of_node(rules)
              : ""};
}

std::string verdict(const Rules& rules, const Event& event) {
  const std::string best = fmt::format("best {}", rules.memory().best.value_or(0));
  if (event.reason == Reason::bound) return (maximises(rules) ? "≤ " : "≥ ") + best;
  return event.kind == EventKind::solution && rules.optimises()
             ? best
             : std::string(describe(event.reason, Rules::reasons).name);
}

std::string move_name(const Rules& rules, Move move) {
  return rules.network().name(move.var) + " = " + rules.network().value_name(move);
}

std::int64_t written_value(const Rules& rules, Move move) {
  const bool is_name = rules.network().variables[move.var].domain->enumeration >= 0;
  return rules.network().value_of(move) - (is_name ? 1 : 0);
}

Variable variable(const Rules& rules, int var) {
  const std::string degree = count_of(rules.degree(var), "constraint") + " with open variables";
  if (rules.options().pick == Pick::degree) return {rules.network().name(var), degree};
  return {rules.network().name(var),
          fmt::format("{} left and {}", count_of(rules.remaining_values(var), "value"), degree)};
}

std::vector<Measure> measures(const Rules& rules) {
  const Rules::Memory& memory = rules.memory();
  return {
      {"checks", memory.checks - memory.unreported_checks, "tests of one constraint on one tuple"},
      {"removed", memory.removed, "values that propagation took from a domain"}};
}

Pseudocode pseudocode(const Rules& rules) {
  const Options& options = rules.options();
  const bool first = options.find == Find::first;
  const bool looks_ahead = options.propagate != Propagate::none;
  Pseudocode code;
  code.line("solve():", EventKind::start);
  if (options.propagate == Propagate::forward)
    code.line("  remove values that now clash", EventKind::remove);
  if (options.propagate == Propagate::arc) {
    code.line("  while an arc (X, Y) is queued:");
    code.line("    remove x with no support in Y", EventKind::remove);
    code.line("    if X shrank: queue each (Z, X)");
  }
  if (options.narrows_bounds && looks_ahead) code.line("  narrow each domain by the bounds");
  code.line("  if a domain is empty: return", EventKind::cut,
            rules.cuts_by_best() ? Reason::wipeout : Reason::none);
  if (rules.cuts_by_best())
    code.line("  if bound cannot beat best: return", EventKind::cut, Reason::bound);
  if (!rules.model().assigned.empty())
    code.line("  make the next given assignment", EventKind::forced, preassigned);
  if (options.propagate == Propagate::arc)
    code.line("  if one has one value: assign it", EventKind::forced, Reason::naked_single);
  code.line(first               ? "  if all are assigned: return true"
            : rules.optimises() ? "  if all are assigned: keep the best"
                                : "  if all are assigned: report; return",
            EventKind::solution);
  constexpr std::array picks{"  X = the first open variable", "  X = the one with fewest values",
                             "  X = the one of highest degree"};
  code.line(picks.at(static_cast<std::size_t>(options.pick)));
  code.line(options.values == Values::ascending ? "  for x in the domain of X:"
                                                : "  for x, least constraining first:");
  if (!looks_ahead) code.line("    if X = x clashes: continue", EventKind::reject);
  code.line("    assign X = x", EventKind::choose);
  code.line(first ? "    if solve(): return true" : "    solve()", CodeLine::Role::calls);
  code.line(looks_ahead ? "    unassign X; restore the domains" : "    unassign X",
            EventKind::unchoose);
  if (options.backjump) {
    code.line("    if X is not to blame: return");
    code.line("    add the rest to X's conflict set");
  }
  code.line(first ? "  return false" : "  return", CodeLine::Role::returns);
  return code;
}

}  // namespace backtrack::csp
