// The deliberate mistake that assignment and the travelling salesman share: a bound that can
// overestimate.
#pragma once

#include <fmt/format.h>

#include "core/catalog/problem.hpp"
#include "core/problems/costs/branch_and_bound.hpp"
#include "core/search/frontier/frontier_engine.hpp"
#include "core/search/guided/broken_search.hpp"

namespace backtrack::costs {

/// A bound that is too high does no harm until it cuts a node that holds a better solution. `sound`
/// is the correct search, at step 0.
template <class Rules>
std::optional<Ending> diagnose_cut(const Search& broken, const Search& sound) {
  if (broken.event().kind != EventKind::cut) return std::nullopt;
  const Rules& rules = *broken.rules_as<Rules>();
  Rules below = *sound.rules_as<Rules>();
  for (const Event& event : broken.played()) below.play(event.move);
  below.recall(rules.best());
  const std::unique_ptr<Search> search = make_search(below);
  search->advance(100 + 200'000 / rules.size());  // The window must not be kept waiting.
  if (search->counts().solutions() == 0) return std::nullopt;
  const auto text = [&](auto cost) { return rules.matrix().text(cost); };
  const std::span<const Move> missed = search->state().solution_moves();
  return Ending{
      "FIRST WRONG CUT",
      fmt::format("The bound, {}, cannot beat {}. But the best {} below this node comes to "
                  "{} or less: the bound was too high.",
                  text(rules.lower_bound(ignore_edge).cost), text(rules.best()),
                  rules.objective().solution, text(search->rules_as<Rules>()->best())),
      true,
      {missed.begin(), missed.end()}};
}

template <class Rules>
std::unique_ptr<Search> with_high_bound(const Rules& broken, const Instance& instance,
                                        const Settings& settings) {
  const std::shared_ptr<const Search> sound = instance.start(settings)->depth_first().clone();
  return until_wrong(traverse<Rules>(make_search(broken), traversal_of(settings)),
                     [sound](const Search& search) { return diagnose_cut<Rules>(search, *sound); });
}

}  // namespace backtrack::costs
