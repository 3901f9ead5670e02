#include "core/problems/program/findings/findings.hpp"

#include "core/problems/program/findings/statements.hpp"

namespace backtrack::program {
namespace {

/// A recording of version 1 has its findings, but no words for them.
void add_words(const History& history, Finding& finding) {
  const Recording& recording = history.recording;
  if (finding.kind != Finding::Kind::not_undone) {
    finding.idea =
        fmt::format("keeps {} without a full copy, so later changes spoil it", finding.name);
    return;
  }
  finding.idea = fmt::format("changes {}, and nothing changes it back", finding.name);
  const auto variable = std::ranges::find_if(
      recording.variables, [&](const Variable& it) { return last_name(it.name) == finding.name; });
  finding.evidence = what_a_call_leaves(history, recording.moments[finding.moment].call,
                                        static_cast<int>(variable - recording.variables.begin()));
}

/// The statements of a generator that loops over its own calls are not recorded in the order run.
bool has_interleaved_calls(const Recording& recording) {
  return std::ranges::any_of(recording.statements, [&](const Statement& it) {
    return it.text.starts_with("yield") && it.parent != none &&
           has_recursive_call(recording, recording.statements[it.parent]);
  });
}

Suspicions suspicions_in(const History& history) {
  Suspicions found;
  // A bug of an earlier kind can look like one of a later kind, and not the other way round.
  find_shared_lists(history, found);
  find_lost_results(history, found);
  find_stale_defaults(history, found);
  if (found.findings.empty() && !has_interleaved_calls(history.recording)) {
    find_wrong_removal(history, found);
    find_missing_undos(history, found);
    find_unrestored_numbers(history, found);
  }
  if (found.findings.empty()) find_endless_calls(history, found);
  // What a call inherits from those below it is no further bug.
  for (auto* list : {&found.findings, &found.questions}) {
    std::set<std::string> names;
    std::erase_if(*list, [&](const Finding& it) { return !names.insert(it.name).second; });
  }
  return found;
}

/// The edit's finding, shown where the run shows that bug if it does, and else at the end.
Finding confirmed(const Recording& recording, const Suspicions& found) {
  Finding finding = recording.edit->finding;
  finding.moment = static_cast<int>(recording.moments.size()) - 1;
  for (const auto* list : {&found.findings, &found.questions}) {
    const auto same = std::ranges::find(*list, finding.line, &Finding::line);
    if (same != list->end() && (same->kind == finding.kind || list == &found.findings))
      return *same;
  }
  return finding;
}

}  // namespace

void add_findings(Recording& recording) {
  if (recording.outcome == Outcome::not_run) return;
  const History history(recording);
  for (Finding& finding : recording.findings) add_words(history, finding);
  if (recording.statements.empty()) return;
  const bool is_right = recording.verdict && (recording.verdict->matches ||
                                              (recording.verdict->is_reordered && !recording.edit));
  const Suspicions found = is_right ? Suspicions{} : suspicions_in(history);
  recording.findings =
      recording.edit && !is_right ? std::vector{confirmed(recording, found)} : found.findings;
  if (recording.findings.empty()) recording.questions = found.questions;
}

}  // namespace backtrack::program
