#include "core/analysis/explanation.hpp"

#include <fmt/format.h>

#include <set>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::string what_is_gone(const Search& search, const std::string& subject,
                         std::span<const Cause> against) {
  if (against.empty())
    return fmt::format("{} is still open, and nothing is ruled out there.", capitalised(subject));
  std::vector<std::string> culprits;
  std::set<std::pair<int, int>> gone;
  for (const auto& [move, excludes] : against) {
    if (culprits.size() < 4)
      culprits.push_back(fmt::format("“{}”", search.state().move_name(move)));
    gone.emplace(excludes.var, excludes.value);
  }
  if (gone.size() > 1)
    return fmt::format("{} is still open, but the ringed moves rule out {} of its values.",
                       capitalised(subject), gone.size());
  if (against.size() > 3) culprits = {count_of(std::ssize(against), "move") + " together"};
  return fmt::format("“{}” is ruled out by {}.", search.state().move_name(against.front().excludes),
                     listed(culprits));
}

/// The variable that has run out of values, if a node fails without a cut to say so. Otherwise -1.
int stuck_variable(const Search& search) {
  // The last candidate is no more to blame than those before it.
  if (search.event().reason == Reason::conflict) return search.event().move.var;
  if (search.event().kind != EventKind::choose || search.steering() == nullptr) return -1;
  for (const int var : search.steering()->open_variables()) {
    if (search.steering()->candidates(var).empty()) return var;
  }
  return -1;
}

}  // namespace

Explanation explain(const Search& search, Cursor& spare) {
  if (search.event().kind != EventKind::unchoose) return explain_latest(search);
  spare.seek(search.step());
  if (!spare.previous(Kinds::all_but({EventKind::unchoose}))) return explain_latest(search);
  Explanation why = explain_latest(spare.search());
  why.about = Explanation::About::failure;
  why.then = spare.search().clone();
  if (const int stuck = stuck_variable(*why.then); stuck >= 0) {
    why.event = {EventKind::cut, Reason::wipeout, why.event.depth, {stuck, -1}};
    why.causes = {why.then->state().inspect(why.event.move).because};
  }
  return why;
}

std::unique_ptr<Search> answer_at_end(const Search& search, Cursor& spare) {
  if (const Ending* ending = search.narrator().ending(); ending != nullptr && ending->on_board) {
    std::unique_ptr<Search> at_fault = search.clone();
    at_fault->steering()->apply(*ending->on_board);
    return at_fault;
  }
  const Step solutions = search.counts().solutions();
  if (search.position().waiting > 0) return nullptr;  // A student has yet to pick the next.
  if (solutions == 0 || search.event().kind == EventKind::solution ||
      search.narrator().ending() != nullptr || !search.at_end())
    return nullptr;
  const bool each_is_better = search.state().answer().best && !search.traits().deepens;
  spare.seek_nth({EventKind::solution}, each_is_better ? solutions : 1);
  return spare.search().clone();
}

std::optional<std::pair<Event, Step>> origin_of(const Search& search, Move move) {
  for (int depth = search.depth(); depth >= 0; --depth) {
    const PathNode node = search.node_at(depth);
    if (const auto at = std::ranges::find(node.forced, move); at != node.forced.end()) {
      return {{{EventKind::forced, Reason::none, depth, move},
               node.entered + 1 + (at - node.forced.begin())}};
    }
    if (depth > 0 && node.move == move)
      return {{{EventKind::choose, Reason::none, depth, move}, node.entered}};
  }
  return std::nullopt;
}

Explanation ask_why(const Search& search, Cursor& spare) {
  Explanation why = explain(search, spare);
  const Search& then = why.then ? *why.then : search;
  why.text = why.event == then.event()
                 ? then.narrator().sentence()
                 : fmt::format("No value was left to try for {}.",
                               then.state().variable(why.event.move.var).name);
  return why;
}

Explanation ask_why(const Search& search, Cursor& spare, Move place) {
  const Event& latest = search.event();
  if ((prunes.contains(latest.kind) || latest.kind == EventKind::remove) && place.var >= 0 &&
      place.var == latest.move.var && (place.value < 0 || place == latest.move))
    return ask_why(search, spare);
  const Causes found = search.state().inspect(place);
  if (found.holder) return ask_origin(search, spare, *found.holder);
  Explanation why{Explanation::About::question, {.move = place}, {found.because}, search.step()};
  why.subject =
      place.value < 0 ? search.state().variable(place.var).name : search.state().move_name(place);
  why.text = found.because.empty() && !found.remark.empty()
                 ? found.remark
                 : what_is_gone(search, why.subject, found.because);
  return why;
}

Explanation ask_origin(const Search& search, Cursor& spare, Move move) {
  const auto origin = origin_of(search, move);
  Explanation why{Explanation::About::question, {.move = move}, {}, search.step()};
  why.subject = search.state().move_name(move);
  why.text = "It is given: it was part of the problem from the start.";
  if (!origin) return why;

  // In another program's trace, rejected candidates may come between a node's forced moves.
  spare.seek(origin->first.kind == EventKind::choose ? origin->second : origin->second - 1);
  while (origin->first.kind == EventKind::forced && spare.next({EventKind::forced}) &&
         spare.search().event().move != move) {
  }
  const Search& then = spare.search();
  return {Explanation::About::question,
          then.event(),
          then.state().causes(),
          then.step(),
          then.clone(),
          why.subject,
          then.narrator().sentence()};
}

}  // namespace backtrack
