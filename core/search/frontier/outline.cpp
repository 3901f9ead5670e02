// The outline of a stored tree. The ways to the current node, to the best and to the head of the
// frontier are open; other subtrees open, latest first, while there is room.
#include <queue>
#include <ranges>
#include <utility>

#include "core/search/frontier/frontier_search.hpp"

namespace backtrack {
namespace {

/// How important it is to show a node. Its ancestors are at least as important.
enum class Interest : std::uint8_t { none, queued, next, best, current };

class FrontierOutliner {
 public:
  FrontierOutliner(const FrontierSearch& search, const Folds& folds, OutlineLimits limits)
      : search_(search),
        tree_(search.tree()),
        subtrees_(search.subtrees()),
        folds_(folds),
        limits_(limits) {}

  Outline build() && {
    const std::vector<int>& queue = search_.queue().first;
    note(current_, Interest::current);
    note(search_.best_node(), Interest::best);
    for (std::size_t i = 0; i < std::min<std::size_t>(queue.size(), 8); ++i)
      note(queue[i], i == 0 ? Interest::next : Interest::queued);
    for (int number = search_.best_node(); number >= 0; number = tree_.node(number).parent)
      to_best_.push_back(number);
    for (Step i = 1; i <= search_.counts().solutions(); ++i) solved_.push_back(tree_.best(i).node);

    add_node(-1, 0);
    while (!closed_.empty()) {
      const int place = std::get<2>(closed_.top());
      closed_.pop();
      open(place);
    }
    return std::move(outline_);
  }

 private:
  void note(int number, Interest interest) {
    while (number >= 0 && interests_.emplace(number, interest).second)
      number = tree_.node(number).parent;
  }

  Interest interest_in(int number) const {
    const auto found = interests_.find(number);
    return found == interests_.end() ? Interest::none : found->second;
  }

  std::vector<int> children_of(int number) const {
    std::vector<int> children;
    if (subtrees_[number].tried == 1) return children;
    for (int child = tree_.step(tree_.node(number).left() + 1).node;
         child < std::ssize(subtrees_) && tree_.node(child).parent == number; ++child) {
      if (limits_.rejected || subtrees_[child].nodes > 0 || child == current_)
        children.push_back(child);
    }
    return children;
  }

  Size size_of(int number) const {
    const auto lies_below = [&](int other) {
      while (other > number) other = tree_.node(other).parent;
      return other == number;
    };
    const auto latest = std::span(solved_).last(std::min<std::size_t>(solved_.size(), 50));
    return {subtrees_[number].nodes, subtrees_[number].tried,
            std::ranges::count_if(latest, lies_below)};
  }

  int add(int parent, OutlineNode node) {
    const auto place = static_cast<int>(outline_.nodes.size());
    node.parent = parent;
    if (parent >= 0) outline_.nodes[parent].children.push_back(place);
    outline_.nodes.push_back(std::move(node));
    return place;
  }

  void add_node(int parent, int number) {
    const StoredNode& stored = tree_.node(number);
    const StoredStep& birth = tree_.step(stored.made);
    const bool is_rejected = birth.kind == EventKind::reject;
    const bool is_leaf = subtrees_[number].tried == 1;
    OutlineNode node{.id = stored.made,
                     .row = stored.depth,
                     .form = is_rejected ? NodeForm::rejected
                             : is_leaf   ? NodeForm::node
                                         : NodeForm::folded,
                     .label = label_of(number),
                     .move = birth.move,
                     .reason = birth.reason,
                     .size = size_of(number),
                     .on_path = interest_in(number) == Interest::current && !is_rejected,
                     .holds_latest_solution = std::ranges::count(to_best_, number) > 0,
                     .number = number,
                     .waiting = subtrees_[number].waiting,
                     .is_beaten = stored.waits_at(search_.step()) && search_.is_beaten(number)};
    if (!is_rejected) add_fate(node);
    if (number == current_) outline_.current = static_cast<int>(outline_.nodes.size());
    if (node.on_path) outline_.tip = static_cast<int>(outline_.nodes.size());
    const int place = add(parent, std::move(node));
    if (!is_leaf) closed_.emplace(interest_in(number), stored.left(), place);
  }

  /// What has become of the node by now.
  void add_fate(OutlineNode& node) const {
    const StoredNode& stored = tree_.node(node.number);
    const auto take_in = [&](Step step) {
      const StoredStep& event = tree_.step(step);
      node.solved |= event.kind == EventKind::solution;
      if (event.kind != EventKind::cut) return;
      node.reason = event.reason;
      node.label.note = event.reason == Reason::wipeout ? "dead end" : against_best(step);
    };
    for (Step step = stored.made + 1;
         step <= search_.step() && tree_.step(step).node == node.number; ++step)
      take_in(step);
    if (stored.left() > 0 && stored.left() <= search_.step()) take_in(stored.left());
    if (node.is_beaten) node.label.note = against_best(search_.step());
    for (Step i = search_.counts().solutions(); node.solved && i > 0; --i) {
      if (tree_.best(i).node != node.number) continue;
      node.label.note = "best " + tree_.objective.text(tree_.best(i).value);
      break;
    }
  }

  std::string against_best(Step step) const {
    Step solutions = search_.counts().solutions();
    while (tree_.best(solutions).step > step) --solutions;
    return (tree_.objective.minimises ? "≥ best " : "≤ best ") +
           tree_.objective.text(tree_.best(solutions).value);
  }

  /// Steers a depth-first search to the node, since only the problem knows what a node is called.
  NodeLabel label_of(int number) {
    std::vector<int> way_down;
    for (int other = tree_.node(number).parent; other >= 0 && steered_to_ != other;) {
      if (steered_to_ > other) {
        steered_->steering()->apply({EventKind::unchoose, Reason::none, 0, {}});
        steered_to_ = tree_.node(steered_to_).parent;
      } else {
        way_down.push_back(std::exchange(other, tree_.node(other).parent));
      }
    }
    way_down.insert(way_down.begin(), number);
    for (const int next : way_down | std::views::reverse) {
      const StoredStep& birth = tree_.step(tree_.node(next).made);
      if (birth.kind == EventKind::reject)
        steered_->steering()->apply({birth.kind, birth.reason, 0, birth.move});
      if (birth.kind != EventKind::open) continue;
      steered_->steering()->apply({EventKind::choose, Reason::none, 0, birth.move});
      steered_to_ = next;
    }
    return steered_->narrator().label();
  }

  std::optional<bool> choice_for(Step id) const {
    const auto found = folds_.find(id);
    return found == folds_.end() ? std::nullopt : std::optional(found->second);
  }

  /// How many shapes a node's children may take. Those being made now come first, and all the
  /// other rows of the path share the rest.
  int room_below(const OutlineNode& node) const {
    if (choice_for(stand_in_id(node.id, NodeForm::earlier)) == true) return 10 * limits_.children;
    const int rows = node.number == search_.taken() ? 2 : search_.depth() + 1;
    const bool all_fit = subtrees_[0].tried <= limits_.leaves;
    return all_fit ? limits_.children
                   : std::clamp(limits_.leaves / rows + 1, 2, std::max(2, limits_.children));
  }

  void open(int place) {
    const OutlineNode node = outline_.nodes[place];
    const Interest interest = interest_in(node.number);
    std::vector<int> children = children_of(node.number);
    const int room = room_below(node);
    const int more_leaves = std::min(static_cast<int>(children.size()), room) - 1;
    const bool is_wanted =
        interest >= Interest::next
            ? node.row < limits_.rows &&
                  (interest == Interest::best || leaves_ <= limits_.leaves * 5 / 4)
            : node.row < limits_.deepest && leaves_ + more_leaves <= limits_.leaves;
    if (!node.on_path && !choice_for(node.id).value_or(is_wanted)) return;
    outline_.nodes[place].form = NodeForm::node;
    outline_.nodes[place].waiting = 0;
    // Of a very long path, the middle is left out.
    const int resumes_at = tree_.node(current_).depth - limits_.rows;
    if (node.on_path && node.row >= limits_.head && node.row < resumes_at) {
      int below = current_;
      while (tree_.node(below).depth > resumes_at) below = tree_.node(below).parent;
      return add_node(place, below);
    }
    leaves_ += more_leaves;
    if (std::ssize(children) > room) merge_least_promising(place, children, room - 1);
    for (const int child : children) add_node(place, child);
  }

  /// Leaves `kept` of the children, and those that must be seen.
  void merge_least_promising(int place, std::vector<int>& children, std::ptrdiff_t kept) {
    std::ranges::sort(children, std::greater(), [this](int child) {
      return std::pair(interest_in(child), tree_.rank(child));
    });
    kept = std::max(kept, std::ranges::count_if(children, [this](int child) {
                      return interest_in(child) >= Interest::next;
                    }));
    if (kept + 1 < std::ssize(children)) {
      OutlineNode rest{.id = stand_in_id(outline_.nodes[place].id, NodeForm::earlier),
                       .row = outline_.nodes[place].row + 1,
                       .form = NodeForm::earlier};
      for (const int child : children | std::views::drop(kept)) {
        const Size size = size_of(child);
        rest.size = {rest.size.nodes + size.nodes, rest.size.tried + size.tried,
                     rest.size.solutions + size.solutions};
        rest.waiting += subtrees_[child].waiting;
      }
      add(place, std::move(rest));
      children.resize(static_cast<std::size_t>(kept));
    }
    std::ranges::sort(children);
  }

  const FrontierSearch& search_;
  const StoredTree& tree_;
  /// Like a depth-first search, it ends at the root, so that the way to the best stands out.
  int current_ = search_.is_over() ? 0 : search_.node();
  std::span<const Subtree> subtrees_;
  const Folds& folds_;
  OutlineLimits limits_;
  Outline outline_;
  std::map<int, Interest> interests_;
  std::vector<int> to_best_;
  std::vector<int> solved_;
  /// Folded subtrees: the interest, the step that expanded each, and its place in the outline.
  std::priority_queue<std::tuple<Interest, int, int>> closed_;
  int leaves_ = 1;
  std::unique_ptr<Search> steered_ = search_.depth_first().clone();
  int steered_to_ = 0;  ///< The node that `steered_` stands at.
};

}  // namespace

std::optional<Outline> FrontierSearch::own_outline(const Folds& folds, OutlineLimits limits) const {
  return FrontierOutliner(*this, folds, limits).build();
}

}  // namespace backtrack
