// Narrates AC-3 arc by arc. Only a removal is an event, so the turns that remove nothing are shown
// as details of the event before them.
#include "core/problems/csp/narration.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

std::string words_for(const Rules& rules, const Event& event, const ArcMoment& moment) {
  const Network& network = rules.network();
  if (moment.kind == ArcMoment::Kind::queued)
    return fmt::format("{} The queue has {}.", sentence(rules, event), count_of(moment.end, "arc"));
  if (moment.kind == ArcMoment::Kind::removes) return sentence(rules, event);
  const int arc = moment.ac3_log->queue[moment.turn];
  const std::string& name = network.name(network.arcs[arc].var);
  const std::string_view last = moment.turn + 1 == moment.end ? " The queue is empty." : "";
  if (moment.kind == ArcMoment::Kind::keeps)
    return fmt::format("Revise {}: every value of {} has support.{}", arc_name(network, arc), name,
                       last);
  if (moment.first_new == moment.end)
    return fmt::format("{} has shrunk, but no arc into it needs to join the queue.{}", name, last);
  return fmt::format("{} has shrunk, so its neighbours may have lost support: {} the queue.", name,
                     count_of(moment.end - moment.first_new, "arc joins", "arcs join"));
}

}  // namespace

std::vector<ArcMoment> arc_moments(const Rules& rules, const Event& event) {
  using enum EventKind;
  if (rules.options().propagate != Propagate::arc ||
      !Kinds{start, choose, forced, remove}.contains(event.kind))
    return {};
  const std::shared_ptr<const Ac3Log> ac3_log = rules.ac3_log();
  const std::span revisions = ac3_log->revisions;
  const int reported = rules.memory().reported;
  if (revisions.empty() || revisions.back().removals < reported) return {};
  const auto end_before = [&](int turn) {
    return turn > 0 ? revisions[turn - 1].queued : ac3_log->first_queued;
  };
  int turn = -1;
  std::vector<ArcMoment> moments{
      {ArcMoment::Kind::queued, turn, ac3_log->first_queued, 0, ac3_log}};
  if (event.kind == remove) {
    turn = static_cast<int>(std::ranges::lower_bound(revisions, reported, {}, &Revision::removals) -
                            revisions.begin());
    moments = {{ArcMoment::Kind::removes, turn, end_before(turn), end_before(turn), ac3_log}};
    const bool is_last = turn + 1 == std::ssize(revisions);
    if (revisions[turn].removals > reported || (is_last && ac3_log->ends_in_wipeout))
      return moments;
    moments.push_back(
        {ArcMoment::Kind::requeues, turn, revisions[turn].queued, end_before(turn), ac3_log});
  }
  for (++turn; turn < std::ssize(revisions) && revisions[turn].removals == reported &&
               std::ssize(moments) < most_quiet_turns;
       ++turn)
    moments.push_back(
        {ArcMoment::Kind::keeps, turn, revisions[turn].queued, revisions[turn].queued, ac3_log});
  return moments;
}

std::vector<Detail> details(const Rules& rules, const Event& event) {
  std::vector<Detail> all;
  for (const ArcMoment& moment : arc_moments(rules, event)) {
    const std::string text = words_for(rules, event, moment);
    const std::string_view headline = moment.kind == ArcMoment::Kind::keeps ? "ARC IS CONSISTENT"
                                      : moment.kind == ArcMoment::Kind::requeues ? "ARC IS REVISED"
                                                                                 : "";
    all.push_back({text, text, headline, EventKind::open});
  }
  return all;
}

}  // namespace backtrack::csp
