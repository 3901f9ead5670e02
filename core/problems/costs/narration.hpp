// The parts of the narration that assignment and the travelling salesman share.
#pragma once

#include "core/problems/costs/branch_and_bound.hpp"
#include "core/search/engine/contract.hpp"

namespace backtrack::costs {

/// A node's bound, with the edges that it counts on top of the moves made.
struct Breakdown {
  LowerBound lower_bound;
  std::vector<Edge> edges;
  bool is_halved = false;  ///< Each of the edges counts half.
  bool is_tree = false;    ///< The edges are a 1-tree.
  Cost penalties = 0;      ///< What the cities' penalties add to the lengths of those edges.
  std::vector<Penalty> paid = {};
};

Breakdown breakdown_of(const auto& rules) {
  Breakdown bound{{rules.cost()}, {}};
  if (rules.cuts_by_best() || rules.left() == 1)
    bound.lower_bound = rules.lower_bound([&](Edge edge) { bound.edges.push_back(edge); });
  if constexpr (requires { rules.halves_edges(); }) bound.is_halved = rules.halves_edges();
  if constexpr (requires { rules.spans_tree(); }) bound.is_tree = rules.spans_tree();
  if constexpr (requires { rules.penalties_in(bound.edges); }) {
    if (bound.is_tree && bound.lower_bound.cost != infinite && !bound.edges.empty())
      bound.paid = rules.penalties_in(bound.edges);
  }
  for (const Penalty& it : bound.paid) bound.penalties += it.extra_edges * it.each;
  return bound;
}

/// `total` is the word for the cost of a complete solution: "cost" or "length".
Causes causes_of(const BranchAndBound& rules, const Breakdown& bound, const Event& event,
                 Played played, std::string_view total);
/// The end of a sentence about a move: "9 so far, and no tour from here is under 14."
std::string cost_and_bound_text(const BranchAndBound& rules, const Breakdown& bound,
                                std::string_view solution);
std::string why_cut(const BranchAndBound& rules, const Breakdown& bound, std::string_view solution);
NodeLabel label_of(const BranchAndBound& rules, const Breakdown& bound, const Event& event,
                   std::string choice);
std::string verdict(const BranchAndBound& rules, const Event& event);
std::vector<Gauge> gauges_of(const BranchAndBound& rules, const Breakdown& bound);
/// Adds the pseudocode of `examine`. `last` is the word for a column, such as "city".
void add_bounding_lines(Pseudocode& code, const BranchAndBound& rules, std::string_view last,
                        const std::string& bound);

/// The optional parts that the rules and narration of both problems have.
inline constexpr Hooks hooks{.reasons = true,
                             .memory = true,
                             .cuts_by_best = true,
                             .beats_best = true,
                             .follow = true,
                             .variable = true,
                             .verdict = true,
                             .gauges = true,
                             .site = true,
                             .causes = true};

}  // namespace backtrack::costs
