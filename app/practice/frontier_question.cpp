// Predicting a search with a frontier. The student says which node leaves the frontier next, and
// what becomes of each child. The order of the children is not worth a question.
#include "app/practice/question.hpp"
#include "core/search/frontier/frontier_search.hpp"

namespace backtrack {
namespace {

/// What happens next, and how to ask for it.
struct FrontierEvent {
  std::string prompt;
  std::vector<Offer> offers;
  int node = -1;                      ///< The answer, if the question is which node is next.
  EventKind fate = EventKind::start;  ///< The answer otherwise. `open` means that the node waits.
  std::string reason = {};
  Step shown_at = 0;
};

/// Empty at the end of the run.
std::optional<FrontierEvent> next_frontier_event(const FrontierSearch& search) {
  FrontierSearch ahead(search);
  if (ahead.advance(1) == 0) return std::nullopt;
  const int number = ahead.node();
  if (ahead.has_taken()) {
    const std::string order =
        ahead.event().reason == Reason::overtaken ? "It is first in the queue, but too late. " : "";
    // The order of nodes that are all beaten makes no difference, but their fate does.
    if (search.waiting() == 1 || search.queue().beaten == search.waiting())
      return FrontierEvent{fmt::format("Node {} leaves the frontier. What becomes of it?", number),
                           {{"Expanded", {}, EventKind::expand}, {"Cut", {}, EventKind::cut}},
                           -1,
                           ahead.event().kind,
                           ahead.narrator().sentence(),
                           ahead.step()};
    return FrontierEvent{"Which node leaves the frontier next?", waiting_nodes(search), number, {},
                         order + ahead.narrator().sentence(),    ahead.step()};
  }

  const Move move = search.tree().step(search.tree().node(number).made).move;
  FrontierEvent event{number == 0 ? "What becomes of the root?"
                                  : fmt::format("The next child is “{}”. What becomes of it?",
                                                search.state().move_name(move)),
                      {{"It waits", {}, EventKind::open},
                       {"Cut", {}, EventKind::cut},
                       {"New best", {}, EventKind::solution},
                       {"Rejected", {}, EventKind::reject}}};
  do {
    if (event.fate != EventKind::solution) {  // A knapsack may be a new best, and then be cut.
      event.fate = ahead.event().kind;
      event.reason = ahead.narrator().sentence();
    }
    event.shown_at = ahead.step();
  } while (ahead.advance(1) == 1 && ahead.node() == number && !ahead.has_taken());
  // With no bound, a complete child that is no better is simply dropped.
  const bool waits = search.tree().node(number).waits_at(event.shown_at);
  if (!waits && Kinds{EventKind::open, EventKind::forced}.contains(event.fate)) {
    event.fate = EventKind::cut;
    event.reason = "It is complete, and no better than the best, so it is dropped.";
  }
  return event;
}

/// Why the picked node is not the next to leave the frontier. It ends in a space.
std::string why_not_next(const FrontierSearch& search, int picked) {
  const StoredTree& tree = search.tree();
  if (picked < 0 || picked >= search.counts().tried() || !tree.node(picked).waits_at(search.step()))
    return "That node is not on the frontier. ";
  const StoredNode& next = tree.node(search.queue().first.front());
  if (search.traversal() == Traversal::breadth) return fmt::format("Node {} came later. ", picked);
  if (tree.node(picked).bound != next.bound)
    return fmt::format("Node {} has the bound {}. ", picked, search.bound_text(picked));
  return fmt::format("Node {} is as promising, but {}. ", picked,
                     tree.node(picked).depth < next.depth ? "not as deep" : "younger");
}

/// A child may take several events, and only the first of them is asked about.
bool begins_a_question(const Search& search) {
  const FrontierSearch& now = *frontier_of(search);
  FrontierSearch ahead(now);
  return ahead.advance(1) == 1 &&
         (search.step() == 0 || ahead.node() != now.node() || ahead.has_taken());
}

bool is_next_frontier_event(const Prediction& prediction, const Search& search) {
  const std::optional<FrontierEvent> next = next_frontier_event(*frontier_of(search));
  return next &&
         (next->node >= 0 ? prediction.place.value == next->node : prediction.kind == next->fate);
}

/// There is one question for each node that leaves the frontier, and one for each child.
Step frontier_questions_by(const Search& search) {
  const Counts& counts = search.counts();
  return counts.of(EventKind::expand) + counts.of(Reason::overtaken) + counts.tried() - 1;
}

class FrontierQuestion final : public Question {
 public:
  explicit FrontierQuestion(const Pane& pane)
      : pane_(pane), next_(next_frontier_event(*frontier_of(pane.search())).value()) {}

  std::string prompt() const override { return next_.prompt; }
  std::vector<Offer> offers() const override { return next_.offers; }

  std::optional<std::string> pick(Move place, Caption& /*feedback*/) override {
    if (next_.node < 0) return std::nullopt;
    return why_not_next(*frontier_of(pane_.search()), place.value) + next_.reason;
  }

  std::string why_not(EventKind /*said*/) const override { return next_.reason; }

  std::string words_for(const Prediction& said) const override {
    if (said.kind == EventKind::start) return fmt::format("node {}", said.place.value);
    return std::string(describe(said.kind).in_trace);
  }

  std::string answer() const override { return next_.reason; }
  Step answered_at() const override { return next_.shown_at; }

 private:
  const Pane& pane_;
  FrontierEvent next_;
};

}  // namespace

std::vector<Offer> waiting_nodes(const Search& search) {
  std::vector<int> numbers = frontier_of(search)->queue().first;
  std::ranges::sort(numbers);
  std::vector<Offer> offers;
  offers.reserve(numbers.size());
  for (const int number : numbers) offers.push_back({fmt::format("Node {}", number), {-1, number}});
  return offers;
}

Questions frontier_questions() {
  return {.is_scored = begins_a_question,
          .comes_true = is_next_frontier_event,
          .count_by = frontier_questions_by,
          .ask = [](const Pane& pane, const Search& /*ahead*/) -> std::unique_ptr<Question> {
            return std::make_unique<FrontierQuestion>(pane);
          }};
}

}  // namespace backtrack
