// The sentences, labels, pseudocode and causes for the steps of constraint satisfaction.
#pragma once

#include "core/problems/csp/rules.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::csp {

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string verdict(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int var);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);
std::vector<Measure> measures(const Rules& rules);
inline int sites(const Rules& rules) { return rules.network().size(); }
/// A trace writes an integer as itself, and numbers an enum's members from 0.
std::int64_t written_value(const Rules& rules, Move move);

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);

/// "WA ≠ NT", or empty if it is too long. Of several clauses, it gives one that the two moves
/// break.
std::string constraint_text(const Network& network, int constraint, Move one = {}, Move other = {});
/// The objective's bound, term by term, against the best.
Causes bound_causes(const Rules& rules);
/// "{Q, NSW, V}"
std::string set_text(const Network& network, std::span<const int> variables);
/// "SA→NT"
std::string arc_name(const Network& network, int arc);

/// How far AC-3 has got at one detail of a step. The first detail is the event itself.
struct ArcMoment {
  enum class Kind : std::uint8_t { queued, removes, requeues, keeps };
  Kind kind = Kind::queued;
  int turn = -1;      ///< The position in the queue of the arc being revised.
  int end = 0;        ///< The position of the end of the queue.
  int first_new = 0;  ///< The arcs from this position on have just joined.
  std::shared_ptr<const Ac3Log> ac3_log = {};
};
/// Empty unless arc consistency is at work in this event.
std::vector<ArcMoment> arc_moments(const Rules& rules, const Event& event);
std::vector<Detail> details(const Rules& rules, const Event& event);

}  // namespace backtrack::csp
