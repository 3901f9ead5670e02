#include "core/problems/combination_sum/narration.hpp"

#include "core/text/wording.hpp"

namespace backtrack::combination_sum {
namespace {

/// "2 + 2 + 3". A long sum shows only its last terms.
std::string sum_text(const Rules& rules) {
  constexpr std::size_t most = 10;
  std::vector<std::int64_t> terms;
  for (const int rank : rules.chosen().last(std::min(most, rules.chosen().size()))) {
    terms.push_back(rules.number(rules.order()[rank]));
  }
  if (terms.empty()) return "0";
  return (rules.chosen().size() > most ? "… + " : "") + joined(terms, " + ");
}

std::string why_rejected(const Rules& rules, const Event& event) {
  const std::int64_t number = rules.number(event.move.var);
  if (event.reason == Reason::symmetry) {
    return fmt::format("An earlier {} already stands for this one, which would repeat its sums.",
                       number);
  }
  const auto later = std::ssize(rules.order()) - 1 - rules.rank_of(event.move.var);
  const bool breaks = rules.options().order == Order::ascending && later > 0;
  return fmt::format("{} + {} overshoots {}{}.", rules.sum(), number, rules.target(),
                     breaks ? fmt::format(". The list is sorted, so {} would too: break",
                                          later == 1 ? "the last number" : "all later numbers")
                            : "");
}

}  // namespace

std::string sentence(const Rules& rules, const Event& event) {
  switch (event.kind) {
    case EventKind::choose:
      return fmt::format("Add {}: the sum is {}, with {} to go.", rules.number(event.move.var),
                         rules.sum(), rules.target() - rules.sum());
    case EventKind::unchoose:
      return fmt::format("Nothing more to try after it: take {} off, back to {}.",
                         rules.number(event.move.var), rules.sum());
    case EventKind::reject: return why_rejected(rules, event);
    case EventKind::solution:
      return fmt::format("{} makes exactly {}.", sum_text(rules), rules.target());
    default:
      return fmt::format("Make {} from these numbers, using each {}.", rules.target(),
                         rules.options().reuse ? "as often as you like" : "at most once");
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::start) return {"", "0"};
  if (event.kind == EventKind::choose)
    return {move_name(rules, event.move), std::to_string(rules.sum())};
  const bool breaks = event.reason == overshoot && rules.options().order == Order::ascending;
  return {"", "", move_name(rules, event.move) + (breaks ? "…" : "")};
}

std::string move_name(const Rules& rules, Move move) {
  return fmt::format("+{}", rules.number(move.var));
}

Variable variable(const Rules& rules, int index) {
  return {fmt::format("the {}", rules.number(index))};
}

Pseudocode pseudocode(const Rules& rules) {
  const Options& options = rules.options();
  const bool first = options.find == Find::first;
  const bool sorted = options.order == Order::ascending;
  Pseudocode code;
  if (sorted) code.line("sort the numbers, smallest first");
  code.line("solve(start):", EventKind::start);
  code.line(first ? "  if sum = target: return true" : "  if sum = target: report; return",
            EventKind::solution);
  code.line("  for i in start .. n-1:");
  code.line(sorted ? "    if sum + x[i] > target: break" : "    if sum + x[i] > target: continue",
            EventKind::reject, overshoot);
  code.line("    if x[i] is a duplicate: continue", EventKind::reject, Reason::symmetry);
  code.choose_explore_unchoose("sum += x[i]", options.reuse ? "solve(i)" : "solve(i + 1)",
                               "sum -= x[i]", first);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (!moves) return {};
  std::vector<std::int64_t> terms;
  for (const Move move : *moves) terms.push_back(rules.number(move.var));
  return {
      terms,
      fmt::format("{} = {}\n", terms.empty() ? "nothing" : joined(terms, " + "), rules.target()),
      std::nullopt};
}

}  // namespace backtrack::combination_sum
