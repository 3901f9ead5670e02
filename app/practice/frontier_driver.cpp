// Driving a search with a frontier. The student picks each node to expand.
#include "app/practice/driver.hpp"
#include "core/search/frontier/frontier_search.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

class FrontierDriver final : public Driver {
 public:
  explicit FrontierDriver(std::unique_ptr<Search> start) : Driver(std::move(start)) {
    follow_route();
  }

  std::string prompt() const override {
    return is_finished_ ? "Your search is over." : "Pick the node to expand next.";
  }
  std::vector<Offer> offers() const override {
    return is_finished_ ? std::vector<Offer>() : waiting_nodes(*live_);
  }
  bool take(Click click) override;

  bool undo() override {
    if (route_.empty()) return false;
    route_.pop_back();
    follow_route();
    return true;
  }

 private:
  const FrontierSearch& frontier() const { return *frontier_of(*live_); }
  /// Runs the search again from its start, expanding the nodes of the route.
  void follow_route();
};

bool FrontierDriver::take(Click click) {
  if (is_finished_ || !click) return false;
  const int number = click->value;
  constexpr std::size_t most_picks = 1'000;
  const FrontierSearch& search = frontier();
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

void FrontierDriver::follow_route() {
  FrontierPlan plan{Traversal::by_hand};
  for (const Click& click : route_) plan.picks.push_back(click.value_or(Move{}).value);
  const auto run = [&] {
    script_ = {frontier().anew(plan), {}};
    live_ = script_.start->clone();
    live_->advance(no_limit);
  };
  run();
  // Once no waiting node can beat the best, there is nothing to choose, so all of them are taken.
  if (const FrontierSearch& search = frontier(); search.queue().beaten == search.waiting()) {
    for (int number = 0; number < search.counts().tried(); ++number) {
      if (search.tree().node(number).waits_at(search.step())) plan.picks.push_back(number);
    }
    run();
  }
  is_finished_ = frontier().waiting() == 0;
}

}  // namespace

std::unique_ptr<Driver> frontier_driver(std::unique_ptr<Search> start) {
  return std::make_unique<FrontierDriver>(std::move(start));
}

}  // namespace backtrack
