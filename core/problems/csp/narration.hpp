// A constraint search in words, and the reasons for its steps.
#pragma once

#include "core/problems/csp/rules.hpp"
#include "core/search/causes.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::csp {

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int var);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);
std::vector<Measure> measures(const Rules& rules);
inline int sites(const Rules& rules) { return rules.network().size(); }
/// In a trace, an integer is itself, and an enum's members count from 0.
std::int64_t written_value(const Rules& rules, Move move);

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);

/// "WA ≠ NT"; empty if it is long. Of a pair's clauses it takes one that the two moves break.
std::string constraint_text(const Network& network, int constraint, Move one = {}, Move other = {});
/// "{Q, NSW, V}"
std::string set_text(const Network& network, std::span<const int> variables);
/// "SA→NT"
std::string arc_name(const Network& network, int arc);

/// How far AC-3 has got at one detail of a step. The first detail is the event itself.
struct ArcMoment {
  enum class Kind : std::uint8_t { queued, removes, requeues, keeps };
  Kind kind = Kind::queued;
  int turn = -1;  ///< The place in the queue of the arc that is being revised.
  int end = 0;    ///< Of the queue.
  int first_new = 0;
  std::shared_ptr<const ArcStory> story = {};
};
/// Empty unless arc consistency is at work in this event.
std::vector<ArcMoment> arc_moments(const Rules& rules, const Event& event);
std::vector<Detail> details(const Rules& rules, const Event& event);

}  // namespace backtrack::csp
