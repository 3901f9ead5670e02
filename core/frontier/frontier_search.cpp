#include "core/frontier/frontier_search.hpp"

#include "core/search/guided_search.hpp"

namespace backtrack {
namespace {

struct FrontierCheckpoint final : Checkpoint {
  explicit FrontierCheckpoint(FrontierSearch::Position position) : at(std::move(position)) {}

  Step step() const override { return at.step; }
  const Counts& counts() const override { return at.counts; }
  /// The steps of a subtree are no stretch of the run.
  bool is_inside(int depth, Step /*entered*/) const override { return depth == 0; }
  std::size_t bytes() const override { return sizeof(*this) + std::span(at.levels).size_bytes(); }

  FrontierSearch::Position at;
};

}  // namespace

FrontierSearch::FrontierSearch(std::shared_ptr<StoredTree> tree,
                               std::shared_ptr<const Search> depth_first)
    : tree_(std::move(tree)),
      depth_first_(std::move(depth_first)),
      habits_(depth_first_->habits()) {
  at_.waiting = at_.most_waiting = tree_->node(0).waits_at(0) ? 1 : 0;
}

FrontierSearch::FrontierSearch(const FrontierSearch& other)
    : tree_(other.tree_),
      depth_first_(other.depth_first_),
      habits_(other.habits_),
      at_(other.at_) {}

bool FrontierSearch::step_once() {
  if (!tree_->reach(at_.step + 1)) return false;
  const StoredStep& now = tree_->step(++at_.step);
  const StoredNode& about = tree_->node(now.node);
  at_.event = {now.kind, now.reason, about.depth - (now.kind == EventKind::reject ? 1 : 0),
               now.move};
  at_.counts.add(now.kind, now.reason);
  if (now.kind == EventKind::open) {
    if (about.depth == std::ssize(at_.levels)) at_.levels.push_back(0);
    ++at_.levels[about.depth];
    if (about.waits_at(at_.step)) at_.most_waiting = std::max(at_.most_waiting, ++at_.waiting);
  }
  if (has_taken()) --at_.waiting;

  return true;
}

Step FrontierSearch::advance(Step limit) {
  RowRange ignored;
  return advance_and_survey(limit, ignored, {});
}

bool FrontierSearch::advance_until(Until until, Step limit) {
  return step_until(*this, until, limit, [this] { return step_once(); });
}

Step FrontierSearch::advance_and_survey(Step limit, RowRange& rows, std::span<Step> heat) {
  return step_and_survey(*this, limit, rows, heat, [this] { return step_once(); });
}

std::shared_ptr<const Checkpoint> FrontierSearch::save() const {
  return std::make_shared<const FrontierCheckpoint>(at_);
}

void FrontierSearch::restore(const Checkpoint& checkpoint) {
  at_ = dynamic_cast<const FrontierCheckpoint&>(checkpoint).at;
}

FrontierSearch::Sight& FrontierSearch::sight() const {
  if (sight_.step != at_.step) sight_ = {at_.step};
  return sight_;
}

std::vector<int> FrontierSearch::path_to(int number) const {
  std::vector<int> path(static_cast<std::size_t>(tree_->node(number).depth) + 1);
  for (; number > 0; number = tree_->node(number).parent) path[tree_->node(number).depth] = number;
  return path;
}

/// From the root to the node, and through what happened there when it was made.
void FrontierSearch::steer(Search& stage, int number) const {
  for (const int on_path : path_to(number)) {
    const StoredStep& birth = tree_->step(tree_->node(on_path).made);
    if (on_path > 0)
      stage.apply({birth.kind == EventKind::open ? EventKind::choose : birth.kind, birth.reason, 0,
                   birth.move});
  }
  const StoredNode& target = tree_->node(number);
  for (Step step = target.made + 1; step <= at_.step && step != target.left(); ++step) {
    const StoredStep& next = tree_->step(step);
    if (next.node != number) break;
    stage.apply({next.kind, next.reason, 0, next.move});
  }
}

std::unique_ptr<Search> FrontierSearch::stage_at(int number) const {
  std::unique_ptr<Search> stage = depth_first_->clone();
  if (best_node() >= 0 && best_node() != number) {
    steer(*stage, best_node());
    while (stage->depth() > 0) stage->apply({EventKind::unchoose, Reason::none, 0, {}});
  }
  steer(*stage, number);
  return stage;
}

const Search& FrontierSearch::stage() const {
  Sight& now = sight();
  if (now.stage) return *now.stage;
  now.stage = stage_at(node());
  now.path = path_to(node());
  if (event().reason == Reason::overtaken) now.stage->apply({EventKind::cut, Reason::bound, 0, {}});
  return *now.stage;
}

PathNode FrontierSearch::node_at(int depth) const {
  PathNode on_path = stage().node_at(depth);
  on_path.entered = tree_->node(sight_.path[depth]).made;
  return on_path;
}

const Queue& FrontierSearch::queue() const {
  std::optional<Queue>& known = sight().queue;
  if (known) return *known;
  Queue& queue = known.emplace();
  std::vector<Rank> head;  // A heap, with the last of them on top.
  const Promise to_beat = habits_.cuts_by_best ? best() : no_promise;
  const auto made = static_cast<int>(at_.counts.tried());
  for (int number = 0; number < made; ++number) {
    const StoredNode& candidate = tree_->node(number);
    if (!candidate.waits_at(at_.step)) continue;
    queue.beaten += candidate.promise <= to_beat ? 1 : 0;
    queue.lead = std::max(queue.lead, candidate.promise);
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

Promise FrontierSearch::outlook() const {
  const bool is_between_turns =
      !tree_->reach(at_.step + 1) || tree_->step(at_.step + 1).takes_node();
  const int expanding = std::max(taken(), 0);
  return std::max(
      {best(), queue().lead, is_between_turns ? no_promise : tree_->node(expanding).promise});
}

bool FrontierSearch::has_overflowed() const {
  const FrontierCap cap = tree_->plan.cap;
  return (at_.waiting > cap.waiting || at_.counts.tried() > cap.tried) && at_.waiting > 0 &&
         !tree_->reach(at_.step + 1);
}

const FrontierSearch* frontier_of(const Search& search) {
  const auto* guided = dynamic_cast<const GuidedSearch*>(&search);
  return dynamic_cast<const FrontierSearch*>(guided ? &guided->stage() : &search);
}

bool has_overflowed(const Search& search) {
  const FrontierSearch* frontier = frontier_of(search);
  return frontier != nullptr && frontier->has_overflowed();
}

Step nodes_held(const Search& search) {
  const FrontierSearch* frontier = frontier_of(search);
  return frontier ? frontier->waiting() : search.depth() + 1;
}

const Search& depth_first_twin(const Search& start) {
  const FrontierSearch* frontier = frontier_of(start);
  return frontier ? frontier->depth_first() : start;
}

}  // namespace backtrack
