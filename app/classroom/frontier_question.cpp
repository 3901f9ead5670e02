#include "app/classroom/frontier_question.hpp"

#include <fmt/format.h>

namespace backtrack {

std::vector<Offer> waiting_nodes(const FrontierSearch& search) {
  std::vector<int> numbers = search.queue().first;
  std::ranges::sort(numbers);
  std::vector<Offer> offers;
  offers.reserve(numbers.size());
  for (const int number : numbers) offers.push_back({fmt::format("Node {}", number), {-1, number}});
  return offers;
}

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

std::optional<FrontierQuestion> next_question(const FrontierSearch& search) {
  FrontierSearch ahead(search);
  if (ahead.advance(1) == 0) return std::nullopt;
  const int number = ahead.node();
  if (ahead.has_taken()) {
    const std::string order =
        ahead.event().reason == Reason::overtaken ? "It is first in the queue, but too late. " : "";
    // The order of nodes that are all beaten makes no difference, but their fate does.
    if (search.waiting() == 1 || search.queue().beaten == search.waiting())
      return FrontierQuestion{
          fmt::format("Node {} leaves the frontier. What becomes of it?", number),
          {{"Expanded", {}, EventKind::expand}, {"Cut", {}, EventKind::cut}},
          -1,
          ahead.event().kind,
          ahead.narrator().sentence(),
          ahead.step()};
    return FrontierQuestion{
        "Which node leaves the frontier next?", waiting_nodes(search), number, {},
        order + ahead.narrator().sentence(),    ahead.step()};
  }

  const Move move = search.tree().step(search.tree().node(number).made).move;
  FrontierQuestion question{number == 0 ? "What becomes of the root?"
                                        : fmt::format("The next child is “{}”. What becomes of it?",
                                                      search.state().move_name(move)),
                            {{"It waits", {}, EventKind::open},
                             {"Cut", {}, EventKind::cut},
                             {"New best", {}, EventKind::solution},
                             {"Rejected", {}, EventKind::reject}}};
  do {
    if (question.fate != EventKind::solution) {  // A sack may be a new best, and then be cut.
      question.fate = ahead.event().kind;
      question.reason = ahead.narrator().sentence();
    }
    question.settled_at = ahead.step();
  } while (ahead.advance(1) == 1 && ahead.node() == number && !ahead.has_taken());
  // With no bound, a complete child that is no better is simply dropped.
  const bool waits = search.tree().node(number).waits_at(question.settled_at);
  if (!waits && Kinds{EventKind::open, EventKind::forced}.contains(question.fate)) {
    question.fate = EventKind::cut;
    question.reason = "It is complete, and no better than the best, so it is dropped.";
  }
  return question;
}

}  // namespace backtrack
