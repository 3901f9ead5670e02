// What is said where a bug shows, and at the end of a run.
#include "core/problems/program/narration.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

/// On one line, and short.
std::string excerpt(std::string_view text) {
  const std::string whole = joined(split_words(text, " \n"), " ");
  std::string_view rest = whole;
  std::string start;
  for (int i = 0; i < 60 && !rest.empty(); ++i) append_utf8(start, take_character(rest));
  return whole.empty() ? "nothing" : start + (rest.empty() ? "" : "…");
}

std::string checked_against(const Recording& recording) {
  return recording.cases_tried > 1 ? fmt::format("all {} expected answers", recording.cases_tried)
                                   : "the expected answer";
}

Ending bug_ending(const Recording& recording, const Finding& finding) {
  std::string kind = uppercase(finding_names.at(static_cast<std::size_t>(finding.kind)));
  std::ranges::replace(kind, '-', ' ');
  return {"BUG ON " + uppercase(recording.line_name(finding.line)) +
              (finding.kind == Finding::Kind::edit ? "" : " · " + kind),
          finding_text(recording, finding, true), true};
}

Ending answer_ending(const Recording& recording, const Verdict& verdict) {
  if (verdict.matches) return {"THE EXPECTED ANSWER", verdict_text(recording)};
  return {.headline = verdict.is_reordered ? "IN ANOTHER ORDER" : "NOT THE EXPECTED ANSWER",
          .text = verdict_text(recording),
          .is_fault = !verdict.is_reordered,
          .is_neutral = verdict.is_reordered};
}

Ending last_ending(const Replay& replay) {
  const Recording& recording = replay.recording();
  switch (recording.outcome) {
    case Outcome::not_run:
      return {
          .headline = "NOT RUN YET",
          .text = !recording.message.empty()
                      ? recording.message
                      : "Run carries out this program with all your rights, so read it first if it "
                        "is not yours.",
          .is_neutral = true};
    case Outcome::invalid:
      return {recording.language == Language::python ? "PYTHON CANNOT READ THIS"
                                                     : "IT DOES NOT COMPILE",
              recording.remark(), true};
    case Outcome::failed:
      if (missing_parameter(recording).empty())
        return {"THE PROGRAM FAILED", recording.remark(), true};
      return {.headline = "IT NEEDS INPUT", .text = recording.remark(), .is_neutral = true};
    case Outcome::stopped:
      return {.headline = "STOPPED EARLY", .text = recording.remark(), .is_neutral = true};
    case Outcome::finished: break;
  }
  if (recording.verdict) return answer_ending(recording, *recording.verdict);
  if (recording.calls.empty())
    return {
        .headline = missing_parameter(recording).empty() ? "NO RECURSIVE CALL" : "IT NEEDS A CALL",
        .text = recording.message,
        .is_neutral = true};
  if (!recording.findings.empty())
    return {"FINISHED, WITH " + uppercase(count_of(std::ssize(recording.findings), "bug")),
            finding_text(recording, recording.findings.front()), true};
  std::string text = recording.answer == none
                         ? replay.narrator().sentence()
                         : fmt::format("{} is {}.", recording.expression,
                                       value_text(recording, recording.answer, 90));
  // We do not know the right answer, so finishing counts as neither a success nor a fault.
  return {.headline = "FINISHED AFTER " + uppercase(count_of(replay.counts().nodes(), "call")),
          .text = std::move(text),
          .is_neutral = true};
}

}  // namespace

std::string finding_text(const Recording& recording, const Finding& finding, bool is_on_show) {
  std::string text =
      fmt::format("{} {}.", capitalised(recording.line_name(finding.line)), finding.idea);
  if (is_on_show && !finding.evidence.empty()) text += " " + finding.evidence;
  if (recording.edit && &finding == recording.findings.data())
    text += fmt::format(" A trial run with one small edit gave {}.", checked_against(recording));
  return text;
}

std::string_view missing_parameter(const Recording& recording) {
  if (contains(recording.message, "Give a call such as")) return "call";
  return contains(recording.message, "and none was given") ? "stdin" : "";
}

std::string verdict_text(const Recording& recording) {
  const Verdict& verdict = recording.verdict.value();
  if (verdict.matches) return fmt::format("It gives {}, as expected.", excerpt(verdict.given));
  if (verdict.is_reordered) return "It gives the expected results, in another order.";
  return fmt::format("It gives {}, and should give {}.{}", excerpt(verdict.given),
                     excerpt(recording.expected.value_or("")),
                     recording.cases_tried > 0 && !recording.edit
                         ? " No small edit that was tried mends that."
                         : "");
}

const Ending* Replay::ending() const {
  const Finding* bug = event().reason == repeated_call ? nullptr : finding();
  if (bug == nullptr && !is_over()) return nullptr;
  ending_ = bug != nullptr ? bug_ending(*recording_, *bug) : last_ending(*this);
  if (bug != nullptr && is_over() && !recording_->remark().empty())
    ending_.text += " " + recording_->remark();
  return &ending_;
}

Conclusion Replay::conclusion() const {
  const Recording& recording = *recording_;
  Conclusion conclusion;
  ProgramReport& report = conclusion.program.emplace();
  for (const Finding& found : recording.findings) {
    const auto [file, line] = recording.place_of(found.line);
    Bug& bug = report.bugs.emplace_back(Bug{finding_names.at(static_cast<std::size_t>(found.kind)),
                                            std::string(file), line, found.name,
                                            finding_text(recording, found)});
    if (!recording.edit) continue;
    const Patch& patch = recording.edit->patch;
    bug.edit = {recording.place_of(patch.first).second, recording.place_of(patch.last).second,
                joined(patch.lines, "\n")};
  }
  if (recording.verdict) {
    report.matches = recording.verdict->matches;
    report.verdict = verdict_text(recording);
  }
  const auto outermost =
      std::ranges::find(recording.calls.rbegin(), recording.calls.rend(), none, &Call::parent);
  if (recording.answer != none && !recording.gives.empty()) {
    report.returned = trimmed(recording.gives);
  } else if (outermost != recording.calls.rend() && outermost->left != none &&
             recording.moments[outermost->left].value != none) {
    report.returned = value_text(recording, recording.moments[outermost->left].value, 10'000);
  }
  if (!is_over()) return conclusion;
  const Outcome outcome = recording.outcome;
  conclusion.message = outcome == Outcome::not_run
                           ? "this program has not been run; 'backtrack record' runs it"
                           : recording.remark();
  if (outcome == Outcome::stopped || outcome == Outcome::failed) {
    conclusion.status = Status::stopped;
  } else if (outcome != Outcome::finished) {
    conclusion.status = Status::invalid;
  }
  return conclusion;
}

}  // namespace backtrack::program
