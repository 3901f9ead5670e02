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

FrontierEvent next_frontier_event(const FrontierSearch& search) {
  FrontierSearch ahead(search);
  ahead.advance(1);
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

bool is_waiting(const FrontierSearch& search, int number) {
  return number >= 0 && number < search.counts().tried() &&
         search.tree().node(number).waits_at(search.step());
}

/// Why the picked node is not the next to leave the frontier. It ends in a space.
std::string why_not_next(const FrontierSearch& search, int picked) {
  const StoredTree& tree = search.tree();
  if (!is_waiting(search, picked)) return "That node is not on the frontier. ";
  const StoredNode& next = tree.node(search.queue().first.front());
  if (search.traversal() == Traversal::breadth) return fmt::format("Node {} came later. ", picked);
  if (tree.node(picked).bound != next.bound)
    return fmt::format("Node {} has the bound {}. ", picked, search.bound_text(picked));
  return fmt::format("Node {} is as promising, but {}. ", picked,
                     tree.node(picked).depth < next.depth ? "not as deep" : "younger");
}

/// A child may take several events, and only the first of them is asked about.
bool begins_a_question(const Search& before, const Search& after) {
  return before.step() == 0 || after.position().node != before.position().node ||
         frontier_of(after)->has_taken();
}

/// Completes "The search …".
std::string_view fate_in_words(EventKind fate) {
  switch (fate) {
    case EventKind::expand: return "expanded the node";
    case EventKind::cut: return "cut the node";
    case EventKind::solution: return "found a new best";
    case EventKind::reject: return "rejected the child";
    default: return "let the node wait";
  }
}

class FrontierQuestion final : public Question {
 public:
  explicit FrontierQuestion(BeforeAndAfter run) : run_(std::move(run)) {}

  std::string prompt() const override { return next_.prompt; }
  /// The tree has the frontier, and the board has what a child's bound is made of.
  Part picture() const override {
    return frontier_of(*run_.after)->has_taken() ? Part::tree : Part::board;
  }
  std::vector<Offer> offers() const override { return next_.offers; }

  std::optional<std::string> pick(Move place, Caption& /*feedback*/) override {
    if (next_.node < 0) return std::nullopt;
    return why_not_next(search_, place.value) + answer();
  }

  bool is_right(const Prediction& said) const override {
    return next_.node >= 0 ? said.place.value == next_.node : said.kind == next_.fate;
  }

  std::string why_not(const Prediction& /*said*/) const override { return answer(); }

  std::string words_for(const Prediction& said) const override {
    return said.kind == EventKind::start ? fmt::format("node {}", said.place.value)
                                         : label_of(said.kind, next_.offers);
  }

  std::string mistake_in(const Prediction& said) const override {
    if (next_.node < 0)
      return fmt::format("Said “{}” where the search {}", label_of(said.kind, next_.offers),
                         fate_in_words(next_.fate));
    const int picked = said.place.value;
    const bool is_tie = search_.traversal() == Traversal::best && is_waiting(search_, picked) &&
                        search_.tree().node(picked).bound == search_.tree().node(next_.node).bound;
    return is_tie ? "Broke a tie between two nodes the wrong way"
                  : "Took the wrong node off the frontier";
  }

  std::string outcome() const override {
    return next_.node >= 0 ? fmt::format("The search took node {}.", next_.node)
                           : fmt::format("The search {}.", fate_in_words(next_.fate));
  }
  std::string reason() const override { return has_new_bound(*run_.after) ? "" : next_.reason; }
  Step answered_at() const override { return next_.shown_at; }

 private:
  BeforeAndAfter run_;
  const FrontierSearch& search_ = *frontier_of(*run_.before);
  FrontierEvent next_ = next_frontier_event(search_);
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
  return {.can_be_marked = begins_a_question,
          .is_asked = begins_a_question,
          .ask = [](const BeforeAndAfter& run) -> std::unique_ptr<Question> {
            return std::make_unique<FrontierQuestion>(run);
          }};
}

}  // namespace backtrack
