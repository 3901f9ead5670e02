#include "core/search/frontier/frontier_search.hpp"

#include "core/search/guided/guided_search.hpp"

namespace backtrack {
namespace {

struct FrontierCheckpoint final : Checkpoint {
  explicit FrontierCheckpoint(Position position) : at(std::move(position)) {}

  const Position& position() const override { return at; }
  /// The search jumps between subtrees, so it is only ever inside the root's.
  bool is_inside(int depth, Step /*entered*/) const override { return depth == 0; }
  std::size_t bytes() const override { return sizeof(*this) + std::span(at.levels).size_bytes(); }

  Position at;
};

}  // namespace

FrontierSearch::FrontierSearch(std::shared_ptr<StoredTree> tree,
                               std::shared_ptr<const Search> depth_first)
    : tree_(std::move(tree)),
      depth_first_(std::move(depth_first)),
      traits_(depth_first_->traits()) {
  traits_.is_depth_first = false;
  at_.node = 0;
  at_.waiting = at_.most_waiting = tree_->node(0).waits_at(0) ? 1 : 0;
}

FrontierSearch::FrontierSearch(const FrontierSearch& other)
    : tree_(other.tree_),
      depth_first_(other.depth_first_),
      traits_(other.traits_),
      at_(other.at_) {}

bool FrontierSearch::step_once() {
  if (!tree_->reach(at_.step + 1)) return false;
  const StoredStep& now = tree_->step(++at_.step);
  const StoredNode& about = tree_->node(now.node);
  at_.event = {now.kind, now.reason, about.depth - (now.kind == EventKind::reject ? 1 : 0),
               now.move};
  at_.node = now.node;
  at_.counts.add(now.kind, now.reason);
  if (now.kind == EventKind::open) {
    if (about.depth == std::ssize(at_.levels)) at_.levels.push_back(0);
    ++at_.levels[about.depth];
    if (about.waits_at(at_.step)) at_.most_waiting = std::max(at_.most_waiting, ++at_.waiting);
  }
  if (now.takes_node()) --at_.waiting;
  return true;
}

std::shared_ptr<const Checkpoint> FrontierSearch::save() const {
  return std::make_shared<const FrontierCheckpoint>(at_);
}

void FrontierSearch::restore(const Checkpoint& checkpoint) {
  at_ = dynamic_cast<const FrontierCheckpoint&>(checkpoint).at;
}

FrontierSearch::StepCache& FrontierSearch::cache() const {
  if (cache_.step != at_.step) cache_ = {at_.step};
  return cache_;
}

std::vector<int> FrontierSearch::path_to(int number) const {
  std::vector<int> path(static_cast<std::size_t>(tree_->node(number).depth) + 1);
  for (; number > 0; number = tree_->node(number).parent) path[tree_->node(number).depth] = number;
  return path;
}

/// From the root to the node, and through what happened there when it was made.
void FrontierSearch::steer(Search& search, int number) const {
  for (const int on_path : path_to(number)) {
    const StoredStep& birth = tree_->step(tree_->node(on_path).made);
    if (on_path > 0)
      search.steering()->apply({birth.kind == EventKind::open ? EventKind::choose : birth.kind,
                                birth.reason, 0, birth.move});
  }
  const StoredNode& target = tree_->node(number);
  for (Step step = target.made + 1; step <= at_.step && step != target.left(); ++step) {
    const StoredStep& next = tree_->step(step);
    if (next.node != number) break;
    search.steering()->apply({next.kind, next.reason, 0, next.move});
  }
}

std::unique_ptr<Search> FrontierSearch::steered_to(int number) const {
  std::unique_ptr<Search> search = depth_first_->clone();
  if (best_node() >= 0 && best_node() != number) {
    steer(*search, best_node());
    while (search->depth() > 0)
      search->steering()->apply({EventKind::unchoose, Reason::none, 0, {}});
  }
  steer(*search, number);
  return search;
}

const Search& FrontierSearch::steered() const {
  StepCache& now = cache();
  if (now.steered) return *now.steered;
  now.steered = steered_to(node());
  now.path = path_to(node());
  if (event().reason == Reason::overtaken)
    now.steered->steering()->apply({EventKind::cut, Reason::bound, 0, {}});
  return *now.steered;
}

PathNode FrontierSearch::node_at(int depth) const {
  PathNode on_path = steered().node_at(depth);
  on_path.entered = tree_->node(cache_.path[depth]).made;
  return on_path;
}

const Queue& FrontierSearch::queue() const {
  std::optional<Queue>& known = cache().queue;
  if (known) return *known;
  Queue& queue = known.emplace();
  std::vector<Rank> head;  // A heap, with the last of them on top.
  const Bound to_beat = traits_.cuts_by_best ? best() : worst_bound;
  const auto made = static_cast<int>(at_.counts.tried());
  for (int number = 0; number < made; ++number) {
    const StoredNode& candidate = tree_->node(number);
    if (!candidate.waits_at(at_.step)) continue;
    queue.beaten += candidate.bound <= to_beat ? 1 : 0;
    queue.lead = std::max(queue.lead, candidate.bound);
    const Rank rank = tree_->rank(number);
    if (head.size() == Queue::most_listed) {
      if (rank < head.front()) continue;
      std::ranges::pop_heap(head, std::greater());
      head.pop_back();
    }
    head.push_back(rank);
    std::ranges::push_heap(head, std::greater());
  }
  std::ranges::sort_heap(head, std::greater());
  for (const Rank& rank : head) queue.first.push_back(rank.node());
  return queue;
}

Bound FrontierSearch::outlook() const {
  const bool is_between_turns =
      !tree_->reach(at_.step + 1) || tree_->step(at_.step + 1).takes_node();
  const int expanding = std::max(taken(), 0);
  return std::max(
      {best(), queue().lead, is_between_turns ? worst_bound : tree_->node(expanding).bound});
}

bool FrontierSearch::has_overflowed() const {
  const FrontierCap cap = tree_->plan.cap;
  return (at_.waiting > cap.waiting || at_.counts.tried() > cap.tried) && at_.waiting > 0 &&
         !tree_->reach(at_.step + 1);
}

const FrontierSearch* frontier_of(const Search& search) {
  const auto* guided = dynamic_cast<const GuidedSearch*>(&search);
  return dynamic_cast<const FrontierSearch*>(guided ? &guided->inner() : &search);
}

}  // namespace backtrack
