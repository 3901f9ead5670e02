#include "core/problems/csp/narration.hpp"

namespace backtrack::csp {
namespace {

/// The assignments that rule out the value, or each lost value if `place` has none.
std::vector<Cause> against(const Rules& rules, Move place) {
  constexpr int most_explained_singly = 64;
  const int size = rules.network().variables[place.var].size();
  std::vector<Cause> causes;
  const auto add = [&](Move gone) {
    for (const int var : rules.blame(gone)) {
      // A forced move can turn up in the analysis of its own lost values, but is not its own cause.
      if (var != place.var) causes.push_back({{var, rules.value_of(var)}, gone});
    }
  };
  if (place.value >= 0 || size > most_explained_singly) {
    add(place);
    return causes;
  }
  for (int value = 0; value < size; ++value) {
    if (rules.options().propagate == Propagate::none ||
        !rules.was_left({place.var, value}, rules.memory().reported))
      add({place.var, value});
  }
  return causes;
}

}  // namespace

Causes causes(const Rules& rules, const Event& event, Played played) {
  if (event.reason == Reason::bound) {
    Causes why = bound_causes(rules);
    why.because = whole_path(played);
    return why;
  }
  if (event.move.var < 0) return {};
  switch (event.reason) {
    case Reason::conflict:
    case Reason::unsupported:
    case Reason::wipeout: return {against(rules, event.move)};
    case Reason::naked_single: return {against(rules, {event.move.var, -1})};
    default: return {};
  }
}

Causes inspect(const Rules& rules, Move place, Played played) {
  if (const auto holder = latest_of(played, place.var)) return {.holder = holder};
  const bool is_shown_as_left = place.value >= 0 && rules.options().propagate != Propagate::none &&
                                rules.was_left(place, rules.memory().reported);
  if (is_shown_as_left) return {};
  Causes found{.because = against(rules, place)};
  for (int value = 0; value < rules.network().variables[place.var].size(); ++value) {
    if ((place.value < 0 || value == place.value) &&
        !rules.was_left({place.var, value}, rules.memory().reported))
      found.remark = "The constraints alone rule that out, before any guess.";
  }
  return found;
}

}  // namespace backtrack::csp
