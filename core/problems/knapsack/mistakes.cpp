#include <fmt/format.h>

#include "core/problems/knapsack/exact.hpp"
#include "core/problems/knapsack/narration.hpp"
#include "core/search/frontier/frontier_engine.hpp"
#include "core/search/guided/broken_search.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

/// A bound that is too low does no harm until it cuts a node that holds a better sack.
std::optional<Ending> diagnose_cut(const Search& broken) {
  if (broken.event().kind != EventKind::cut) return std::nullopt;
  const Rules& rules = *broken.rules_as<Rules>();
  const Sack& sack = rules.sack();
  const auto undecided = rules.order().subspan(static_cast<std::size_t>(rules.decided()));
  const Remainder rest{sack, {undecided.begin(), undecided.end()}, rules.room()};
  // A step costs time in proportion to the items, and the window must not be kept waiting.
  const Step max_steps = 100 + 500'000 / rules.item_count();
  const Packing missed = best_packing(rest, rules.best() - rules.value(), max_steps);
  if (rules.value() + missed.value <= rules.best()) return std::nullopt;
  std::vector<std::string> names;
  std::vector<Move> marks;
  for (const int item : missed.items) {
    names.push_back(sack.item_name(item));
    marks.push_back({item, take});
  }
  return Ending{
      "FIRST WRONG CUT",
      fmt::format("The bound, {}, cannot beat {}. But this node holds a sack worth {}: add {}.",
                  bound_text(rules), sack.value_text(rules.best()),
                  sack.value_text(rules.value() + missed.value), listed(names, "and", 4)),
      true, marks};
}

std::unique_ptr<Search> with_low_bound(const Instance& instance, const Settings& settings) {
  const Rules rules(
      shared_data<Sack>(instance),
      {settings.get<Order>("order"), BoundRule::whole_items, settings.get<Record>("record")});
  return until_wrong(traverse<Rules>(make_search(rules), traversal_of(settings)), diagnose_cut);
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {{.name = "low-bound",
           .label = "Use a bound that can underestimate",
           .help = "Fill the room greedily with whole items, and leave out the slice of the next.",
           .example = "tight-fit",
           .needs = {{"bound", "fractional"}},
           .start = with_low_bound}};
}

}  // namespace backtrack::knapsack
