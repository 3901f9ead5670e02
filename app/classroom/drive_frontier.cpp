// Driving a search with a frontier: the student picks the node to expand.
#include <fmt/format.h>

#include "app/classroom/drive.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

bool Drive::take_node(int number) {
  constexpr std::size_t most_picks = 1'000;
  const FrontierSearch& search = *frontier();
  if (number < 0 || number >= search.counts().tried() ||
      !search.tree().node(number).waits_at(search.step())) {
    object("That node is not on the frontier.");
    return false;
  }
  if (route_.size() == most_picks) {
    object(fmt::format("A drive has at most {} picks. Try a smaller instance.",
                       with_commas(most_picks)));
    return false;
  }
  const int first = search.queue().first.front();
  if (search.tree().node(first).bound > search.tree().node(number).bound)
    feedback_ = {"YOUR PICK",
                 fmt::format("Best first would have taken node {}, whose bound is {}.", first,
                             search.bound_text(first)),
                 EventKind::open};
  route_.emplace_back(Move{-1, number});
  follow_route();
  return true;
}

void Drive::follow_route() {
  FrontierPlan plan{Traversal::by_hand};
  for (const std::optional<Move>& click : route_)
    plan.picks.push_back(click.value_or(Move{}).value);
  const auto run = [&] {
    script_ = {frontier()->anew(plan), {}};
    live_ = script_.start->clone();
    live_->advance(no_limit);
  };
  run();
  // Once no node that waits can win, there is nothing to choose.
  if (const FrontierSearch& search = *frontier(); search.queue().beaten == search.waiting()) {
    for (int number = 0; number < search.counts().tried(); ++number) {
      if (search.tree().node(number).waits_at(search.step())) plan.picks.push_back(number);
    }
    run();
  }
  rivals_.reset();
  if (frontier()->waiting() == 0) finish();
}

}  // namespace backtrack
