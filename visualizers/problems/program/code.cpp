// A recorded program's source, its call stack and its output.
#include "core/problems/program/narration.hpp"
#include "visualizers/code/code_view.hpp"
#include "visualizers/code/frames_view.hpp"
#include "visualizers/problems/program/view.hpp"

namespace backtrack::program {
namespace {

void mark_findings(CodePage& page, const Replay& replay, bool with_bugs) {
  for (const Finding& finding : replay.recording().findings) {
    if (finding.line == 0 || (!with_bugs && &finding != replay.finding())) continue;
    page.rows[finding.line - 1].tip = finding_text(finding) + "\nClick to see it happen";
    page.rows[finding.line - 1].bug = finding.moment + 1;
    if (&finding != replay.finding()) continue;
    page.focus = finding.line - 1;
    page.rows[finding.line - 1].lit = EventKind::cut;
  }
}

CodePage source_page(const Search& search, bool with_bugs) {
  const auto& replay = *search.rules_as<Replay>();
  const Recording& recording = replay.recording();
  CodePage page{.rows = {}, .is_numbered = true};
  for (int number = 0; const std::string& line : recording.source)
    page.rows.push_back({.text = line, .number = ++number});
  const auto mark = [&](int line, std::string_view sign, std::optional<EventKind> lit = {}) {
    if (line == 0) return;
    page.rows[line - 1].mark = sign;
    page.rows[line - 1].lit = lit;
    page.focus = line - 1;
  };
  const auto called = std::ranges::find_if(recording.functions, &Function::is_called);
  if (called != recording.functions.end())
    page.focus = page.top = std::max(0, called->first_line - 1);

  const EventKind kind = replay.event().kind;
  if (const Moment* now = replay.moment(); now != nullptr && now->kind != Moment::Kind::halt) {
    const int first_line = recording.function_of(now->call).first_line;
    const int call_line = recording.moments[recording.calls[now->call].entered].line;
    const bool has_begun = now->kind == Moment::Kind::enter;
    if (kind != EventKind::solution) mark(call_line, has_begun ? "↓" : "↑");
    mark(has_begun ? first_line : now->line, describe(kind).mark,
         kind == EventKind::cut ? EventKind::forced : kind);
    page.top = std::max(0, first_line - 1);
    // In a long function, keep the line that made the call in view, and not the first line.
    if (has_begun && call_line > first_line &&
        call_line <= recording.function_of(now->call).last_line)
      page.focus = call_line - 1;
  }
  if (replay.is_over()) mark(recording.last_line, describe(EventKind::cut).mark, EventKind::cut);
  mark_findings(page, replay, with_bugs);
  page.top = std::min(page.top, page.focus);
  return page;
}

CodePage call_page(const Search& search) {
  const std::string& expression = search.rules_as<Replay>()->recording().expression;
  return expression.empty() ? CodePage{} : CodePage{.rows = {{expression}}};
}

CallFrame frame_at(const Search& search, std::span<const Move> path, int depth) {
  const Replay& replay = *search.rules_as<Replay>();
  const Recording& recording = replay.recording();
  const int call = path[depth - 1].var;
  const bool is_last = depth == std::ssize(path);
  const Scope scope = is_last ? replay.moment()->scope : recording.calls[path[depth].var].caller;
  return {depth - 1, 0, call_text(recording, call),
          locals_text(recording, recording.function_of(call), scope),
          is_last && depth > replay.depth() ? outcome_text(recording, *replay.moment()) : ""};
}

Output output_so_far(const Search& search) {
  const Replay& replay = *search.rules_as<Replay>();
  const Moment* before = replay.moment_before();
  return {replay.recording().output, replay.output(), before ? before->printed : 0,
          replay.is_over()};
}

}  // namespace

RecordedCode recorded_code() { return {source_page, call_page, frame_at, output_so_far}; }

}  // namespace backtrack::program
