// The parts of a narration that assignment and the tour share.
#pragma once

#include "core/problems/costs/picking.hpp"
#include "core/search/causes.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::costs {

/// A node's bound, with the edges that it adds to those that stand.
struct Breakdown {
  LowerBound lower_bound;
  std::vector<Edge> edges;
  bool is_halved = false;  ///< Each of the edges counts half.
};

Breakdown breakdown_of(const auto& rules) {
  Breakdown bound{{rules.cost()}, {}};
  if (rules.cuts_by_best() || rules.left() == 1)
    bound.lower_bound = rules.lower_bound([&](Edge edge) { bound.edges.push_back(edge); });
  if constexpr (requires { rules.halves_edges(); }) bound.is_halved = rules.halves_edges();
  return bound;
}

/// `total` is what a complete solution has: "cost" or "length".
Causes causes_of(const Picking& rules, const Breakdown& bound, const Event& event, Played played,
                 std::string_view total);
/// How a sentence on a move ends: ", and no tour from here is under 14."
std::string prospect(const Picking& rules, const Breakdown& bound, std::string_view solution);
std::string why_cut(const Picking& rules, const Breakdown& bound, std::string_view solution);
NodeLabel label_of(const Picking& rules, const Breakdown& bound, const Event& event,
                   std::string heading);
std::string verdict_of(const Picking& rules, const Event& event);
std::vector<Gauge> gauges_of(const Picking& rules, const Breakdown& bound);
/// The lines that examine a node. `last` is what a column is called.
void add_examining(Pseudocode& code, const Picking& rules, std::string_view last,
                   const std::string& bound);

}  // namespace backtrack::costs
