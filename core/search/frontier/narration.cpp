// What a search with a frontier says of itself. What a move means is left to the problem.
#include <fmt/format.h>

#include "core/search/frontier/frontier_search.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::string why_best_is_next(const FrontierSearch& search, int number, int rival) {
  const StoredNode& ours = search.tree().node(number);
  const StoredNode& theirs = search.tree().node(rival);
  const std::string_view tie_break = ours.depth > theirs.depth ? "deeper" : "older";
  if (!search.traits().cuts_by_best)
    return fmt::format("With no bound to go by, node {} comes before node {} because it is {}.",
                       number, rival, tie_break);
  if (ours.bound == theirs.bound)
    return fmt::format("Node {} ties with node {} at {}. Of equals the deepest goes first{}.",
                       number, rival, search.bound_text(number),
                       ours.depth > theirs.depth ? "" : ", and then the oldest");
  return fmt::format("Node {} has the {} bound on the frontier: {}, against {} for node {}.",
                     number, search.tree().objective.minimises ? "lowest" : "highest",
                     search.bound_text(number), search.bound_text(rival), rival);
}

std::string why_expanded(const FrontierSearch& search) {
  const int number = search.node();
  if (search.is_beaten(number))
    return fmt::format(
        "Node {} has waited longest. Its bound, {}, cannot beat {}, but breadth first does not "
        "look again.",
        number, search.bound_text(number), search.tree().objective.text(search.best()));
  if (search.waiting() == 0)
    return fmt::format("Node {} is the only one on the frontier, so its children are next.",
                       number);
  if (search.traversal() == Traversal::breadth)
    return fmt::format("Node {} has waited longest of the {} on the frontier.", number,
                       with_commas(search.waiting() + 1));
  if (search.traversal() == Traversal::by_hand) return fmt::format("Node {} is your pick.", number);
  return why_best_is_next(search, number, search.tree().step(search.step()).next);
}

std::string what_it_beats(const FrontierSearch& search) {
  const Step beaten = search.queue().beaten;
  if (beaten == 0) return {};
  if (beaten == search.waiting()) return " Nothing on the frontier can beat it.";
  return fmt::format(" {} of the {} nodes on the frontier cannot beat it.", with_commas(beaten),
                     with_commas(search.waiting()));
}

/// "The best tour so far is 2,100, and none can beat 1,900: a gap of 200."
std::string standing_of(const FrontierSearch& search) {
  const Objective& objective = search.tree().objective;
  const Bound outlook = search.outlook();
  const std::string limit = fmt::format("none can beat {}", objective.text(outlook));
  const bool has_best = search.best() != worst_bound;
  const std::string best = has_best ? fmt::format("The best {} so far is {}", objective.solution,
                                                  objective.text(search.best()))
                                    : fmt::format("No {} has been found yet", objective.solution);
  if (!search.traits().cuts_by_best) return best + ".";
  if (!has_best) return fmt::format("{}, and {}.", best, limit);

  return fmt::format("{}, and {}: a gap of {}.", best, limit,
                     objective.gap_text(outlook, search.best()));
}

}  // namespace

std::string FrontierSearch::sentence() const {
  std::string own = event().kind == EventKind::expand ? "" : steered().narrator().sentence();
  switch (event().kind) {
    case EventKind::expand: return why_expanded(*this);
    case EventKind::open:
      return tree_->node(node()).waits_at(step())
                 ? fmt::format("{} It joins the frontier as node {}.", own, node())
                 : fmt::format("{} This is node {}.", own, node());
    case EventKind::solution: return own + what_it_beats(*this);
    case EventKind::cut:
      return has_taken() ? fmt::format("Node {} leaves the frontier. {}", node(), own) : own;
    default: return own;
  }
}

NodeLabel FrontierSearch::label() const { return steered().narrator().label(); }

std::vector<Term> FrontierSearch::trace_fields() const {
  const StoredNode& about = tree_->node(node());
  std::vector fields{whole_term("node", node())};
  if (about.parent >= 0) fields.push_back(whole_term("parent", about.parent));
  if (traits_.cuts_by_best && about.bound != worst_bound)
    fields.push_back({"bound", tree_->objective.number(about.bound), bound_text(node())});
  fields.push_back(whole_term("frontier", waiting()));
  return fields;
}

Conclusion FrontierSearch::conclusion() const {
  const Ending* overflow = ending();
  return overflow ? Conclusion{Status::stopped, overflow->text, true} : Conclusion{};
}

const Ending* FrontierSearch::ending() const {
  if (!has_overflowed()) return nullptr;
  std::optional<Ending>& known = cache().ending;
  if (known) return &*known;
  const FrontierCap cap = tree_->plan.cap;
  const bool is_wide = waiting() > cap.waiting;
  const std::string text = fmt::format(
      "{} passed its cap of {} nodes. {} This is what {} first costs; depth first keeps only a "
      "path.",
      is_wide ? "The frontier" : "The stored tree", with_commas(is_wide ? cap.waiting : cap.tried),
      standing_of(*this), traversal() == Traversal::breadth ? "breadth" : "best");
  return &known.emplace(
      Ending{.headline = "STOPPED: OUT OF ROOM", .text = text, .is_neutral = true});
}

Pseudocode FrontierSearch::pseudocode() const {
  const bool is_bounded = traits_.cuts_by_best;
  const bool minimises = tree_->objective.minimises;
  Pseudocode code;
  code.line("frontier = [the root]", EventKind::start);
  code.line("while the frontier has nodes:");
  code.line(traversal() == Traversal::breadth   ? "  take off the oldest"
            : traversal() == Traversal::by_hand ? "  take off the one you pick"
            : !is_bounded                       ? "  take off the deepest"
            : minimises                         ? "  take off the lowest bound"
                                                : "  take off the highest bound",
            EventKind::expand);
  const std::string fails = minimises ? "if bound ≥ best: continue" : "if bound ≤ best: continue";
  if (is_bounded && traversal() != Traversal::breadth)
    code.line("  " + fails, EventKind::cut, Reason::overtaken);
  code.line("  for each move from it:");
  code.line("    if it is illegal: continue", EventKind::reject);
  code.line("    make the child", EventKind::open);
  const Pseudocode own = depth_first_->narrator().pseudocode();
  for (const CodeLine& line : own.lines()) {
    if (line.lit_by.contains(EventKind::forced) || line.reason == Reason::wipeout)
      code.line("  " + line.text.substr(0, line.text.find(": return")) +
                    (line.reason == Reason::wipeout ? ": continue" : ""),
                line.reason == Reason::wipeout ? EventKind::cut : EventKind::forced, line.reason);
  }
  code.line("    if it is a new best: keep it", EventKind::solution);
  if (is_bounded) code.line("    " + fails, EventKind::cut, Reason::bound);
  code.line("    if it is not complete: add it");
  return code;
}

std::vector<Measure> FrontierSearch::measures() const {
  return {{std::string(max_frontier), at_.most_waiting, "the most nodes that waited at once"},
          {"expanded", counts().of(EventKind::expand), "nodes whose children were made"}};
}

std::vector<Gauge> FrontierSearch::gauges() const {
  const Objective& objective = tree_->objective;
  const Gauge best_so_far{"best", objective.number(best())};
  if (!traits_.cuts_by_best) return {steered().narrator().gauges().front(), best_so_far};
  return {{"bound", objective.number(outlook())}, best_so_far};
}

}  // namespace backtrack
