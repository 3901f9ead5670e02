#include "tests/core/oracle.hpp"

#include <map>
#include <stdexcept>

#include "core/search/frontier/frontier_search.hpp"
#include "core/search/reference.hpp"
#include "every_rules.hpp"  // tests/CMakeLists.txt writes it.

namespace backtrack {
namespace {

std::map<std::string_view, const Oracle*>& oracles() {
  static std::map<std::string_view, const Oracle*> by_problem;
  return by_problem;
}

/// Branch and bound as a textbook writes it, with a copy of the state in each live node.
template <Bounded Rules>
class TextbookQueue {
 public:
  TextbookQueue(const Rules& root, Traversal traversal, std::vector<Event>& events)
      : best_(root.memory()), events_(events) {
    judge({root, 0, {}});
    while (!live_.empty()) {
      const auto next = traversal == Traversal::breadth
                            ? live_.begin()
                            : std::ranges::max_element(live_, {}, [](const Node& node) {
                                return std::pair(node.rules.bound(), node.depth);
                              });
      Node node = *next;
      live_.erase(next);
      node.rules.recall(best_);
      if (traversal == Traversal::best && root.cuts_by_best() &&
          node.rules.bound() <= node.rules.to_beat()) {
        events_.push_back({EventKind::cut, Reason::overtaken, node.depth, {}});
      } else {
        expand(node);
      }
    }
  }

 private:
  struct Node {
    Rules rules;
    int depth;
    Move move;
  };

  void expand(Node& node) {
    events_.push_back({EventKind::expand, Reason::none, node.depth, node.move});
    for (auto choices = node.rules.branch(); !choices.empty();) {
      const auto [move, objection] = node.rules.next(choices);
      const bool is_legal = objection == Reason::none;
      events_.push_back({is_legal ? EventKind::open : EventKind::reject, objection,
                         node.depth + (is_legal ? 1 : 0), move});
      if (!is_legal) continue;
      Node child{node.rules, node.depth + 1, move};
      child.rules.play(move);
      judge(child);
    }
  }

  void judge(Node node) {
    node.rules.recall(best_);
    NodeStatus found = node.rules.examine();
    for (; found.is_deduction(); found = node.rules.examine()) {
      events_.push_back({found.event_kind(), found.reason, node.depth, found.move});
      if (found.kind == NodeStatus::Kind::forced) node.rules.play(found.move);
    }
    best_ = node.rules.memory();
    if (found.kind == NodeStatus::Kind::branch) {
      live_.push_back(node);
    } else if (found.kind == NodeStatus::Kind::solution) {
      events_.push_back({EventKind::solution, Reason::none, node.depth, {}});
    } else if (found.kind == NodeStatus::Kind::cut || node.rules.cuts_by_best()) {
      events_.push_back({EventKind::cut,
                         found.kind == NodeStatus::Kind::cut ? found.reason : Reason::bound,
                         node.depth, found.move});
    }
  }

  std::int64_t best_;
  std::vector<Node> live_;
  std::vector<Event>& events_;
};

/// Calls `use` on the search's rules, trying each type of `EveryRules` from `index` on.
template <std::size_t index = 0>
void visit_rules(const Search& search, auto use) {
  if constexpr (index == std::tuple_size_v<EveryRules>) {
    throw std::logic_error("the rules must be NAME::Rules, in core/problems/NAME/rules.hpp");
  } else if (const auto* rules = search.rules_as<std::tuple_element_t<index, EveryRules>>()) {
    use(*rules);
  } else {
    visit_rules<index + 1>(search, use);
  }
}

}  // namespace

Oracle::Oracle(std::string_view problem, Case (*make)(Random& random)) : make_case(make) {
  oracles().emplace(problem, this);
}

const Oracle* oracle_for(std::string_view problem) {
  const auto found = oracles().find(problem);
  return found == oracles().end() ? nullptr : found->second;
}

Case small_case(const Problem& problem, Random& random) {
  const Oracle* oracle = oracle_for(problem.name);
  return oracle != nullptr ? oracle->make_case(random) : Case{problem.generate(random)};
}

bool same_state(const Search& one, const Search& other) {
  bool same = false;
  visit_rules(one,
              [&]<class Rules>(const Rules& rules) { same = rules == *other.rules_as<Rules>(); });
  return same;
}

std::vector<Event> events_by_recursion(const Search& start) {
  std::vector<Event> events;
  visit_rules(start, [&]<class Rules>(const Rules& rules) {
    if constexpr (Bounded<Rules>) {
      if (const FrontierSearch* frontier = frontier_of(start)) {
        const TextbookQueue<Rules> search(rules, frontier->traversal(), events);
        return;
      }
    }
    reference::solve(rules, [&](const Event& event) { events.push_back(event); });
  });
  return events;
}

}  // namespace backtrack
