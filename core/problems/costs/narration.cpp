#include "core/problems/costs/narration.hpp"

#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

/// Adds a term for each of the first rows, and one for all the others together.
void add_terms(std::vector<Term>& terms, const Matrix& matrix, const Breakdown& bound) {
  constexpr std::size_t most = 14;
  std::vector<std::pair<int, Cost>> rows;
  for (const Edge edge : bound.edges) {
    if (rows.empty() || rows.back().first != edge.from) rows.emplace_back(edge.from, 0);
    rows.back().second += matrix.at(edge);
  }
  const auto add = [&](std::string name, Cost cost) {
    const Decimal share =
        bound.is_halved ? Decimal{5 * cost, matrix.places + 1} : Decimal{cost, matrix.places};
    terms.push_back({std::move(name), to_double(share), to_string(share)});
  };
  Cost sum = 0;
  Cost rest = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    sum += rows[i].second;
    if (i < most) add(matrix.row_name(rows[i].first), rows[i].second);
    if (i >= most) rest += rows[i].second;
  }
  if (rows.size() > most) add(fmt::format("{} more", rows.size() - most), rest);
  if (bound.is_halved && sum % 2 == 1) add("rounding", 1);
  if (bound.penalties != 0) add("penalties", bound.penalties);
}

}  // namespace

Causes causes_of(const BranchAndBound& rules, const Breakdown& bound, const Event& event,
                 Played played, std::string_view total) {
  const Matrix& matrix = rules.matrix();
  const auto term = [&](std::string_view name, Cost cost) {
    return Term{std::string(name), matrix.number(cost), matrix.text(cost)};
  };
  Causes why;
  if (event.kind == EventKind::cut) why.because = whole_path(played);
  for (const Move move : event.kind == EventKind::forced ? played : Played())
    why.because.push_back({move, {event.move.var, move.value}});
  if (bound.lower_bound.cost == infinite) return why;

  why.terms = {term("so far", rules.cost())};
  add_terms(why.terms, matrix, bound);
  why.total =
      term(bound.edges.empty() || rules.left() == 1 ? total : "bound", bound.lower_bound.cost);
  if (rules.best() != infinite) why.limit = term("best", rules.best());
  return why;
}

std::string cost_and_bound_text(const BranchAndBound& rules, const Breakdown& bound,
                                std::string_view solution) {
  const std::string so_far = rules.matrix().text(rules.cost()) + " so far";
  if (bound.edges.empty() || bound.lower_bound.cost == infinite || rules.left() == 1)
    return so_far + ".";
  const std::string least = rules.matrix().text(bound.lower_bound.cost);
  if (rules.bound_rule() == BoundRule::greedy)
    return fmt::format("{}, and greed would end at {}.", so_far, least);
  return fmt::format("{}, and no {} from here is under {}.", so_far, solution, least);
}

std::string why_cut(const BranchAndBound& rules, const Breakdown& bound,
                    std::string_view solution) {
  return fmt::format(
      "{} {}. That cannot beat the best, {}.",
      rules.left() == 0 ? fmt::format("This {} comes to", solution) : "The bound here is",
      rules.matrix().text(bound.lower_bound.cost), rules.matrix().text(rules.best()));
}

NodeLabel label_of(const BranchAndBound& rules, const Breakdown& bound, const Event& event,
                   std::string choice) {
  if (event.kind == EventKind::reject)
    return {std::move(choice), "", event.reason == no_edge ? "no edge" : "symmetry"};
  return {std::move(choice), rules.matrix().text(bound.lower_bound.cost)};
}

std::string verdict(const BranchAndBound& rules, const Event& event) {
  if (event.reason == Reason::wipeout) return "dead end";
  return (event.kind == EventKind::cut ? "≥ best " : "best ") + rules.matrix().text(rules.best());
}

std::vector<Gauge> gauges_of(const BranchAndBound& rules, const Breakdown& bound) {
  return {{rules.cuts_by_best() ? "bound" : "cost", rules.matrix().number(bound.lower_bound.cost)},
          {"best", rules.matrix().number(rules.best())}};
}

void add_bounding_lines(Pseudocode& code, const BranchAndBound& rules, std::string_view last,
                        const std::string& bound) {
  code.line("  if it is a dead end: return", EventKind::cut, Reason::wipeout);
  code.line(fmt::format("  if one {} is left: take it", last), EventKind::forced);
  code.line("  if complete: keep the best; return", EventKind::solution);
  if (!rules.cuts_by_best()) return;
  code.line("  bound = " +
            (rules.bound_rule() == BoundRule::greedy ? "a greedy completion" : bound));
  code.line("  if bound ≥ best: return", EventKind::cut, Reason::bound);
}

}  // namespace backtrack::costs
