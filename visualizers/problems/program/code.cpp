// A recorded program's source, its call stack and its output.
#include <ranges>

#include "core/problems/program/narration.hpp"
#include "core/text/wording.hpp"
#include "visualizers/code/code_view.hpp"
#include "visualizers/code/frames_view.hpp"
#include "visualizers/problems/program/view.hpp"

namespace backtrack::program {
namespace {

void mark_findings(CodePage& page, const Replay& replay, bool with_bugs, bool is_at_line) {
  for (const Finding& finding : replay.recording().findings) {
    if (finding.line == 0 || (!with_bugs && &finding != replay.finding())) continue;
    page.rows[finding.line - 1].tip = finding_text(replay.recording(), finding);
    page.rows[finding.line - 1].has_bug = true;
    if (&finding != replay.finding() || is_at_line) continue;
    page.focus = finding.line - 1;
    page.rows[finding.line - 1].lit = EventKind::cut;
  }
}

CodePage numbered_source(const Recording& recording) {
  CodePage page{.rows = {}, .is_numbered = true};
  for (int line = 0; const std::string& text : recording.source)
    page.rows.push_back({.text = text, .number = recording.place_of(++line).second});
  for (const Statement& statement : recording.statements) {
    if (statement.line > 0) page.rows[statement.line - 1].statement_line = statement.line;
  }
  return page;
}

/// An imported file follows the script, under its name.
CodePage with_file_names(CodePage page, const Recording& recording) {
  for (const SourceFile& file : recording.files | std::views::reverse) {
    page.rows.insert(page.rows.begin() + file.lines_before, {.text = file.name, .mark = "▾"});
    for (int* row : {&page.focus, &page.top}) *row += *row >= file.lines_before ? 1 : 0;
  }
  return page;
}

CodePage source_page(const Search& search, std::optional<int> detail, bool with_bugs) {
  const auto& replay = *search.rules_as<Replay>();
  const Recording& recording = replay.recording();
  CodePage page = numbered_source(recording);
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
  const LineRun* run = replay.line_at(detail);
  if (run != nullptr) {
    const Statement& statement = recording.statements[run->statement];
    mark(statement.line, "▸", EventKind::choose);
    if (statement.function != none)
      page.top = std::max(0, recording.functions[statement.function].first_line - 1);
  } else if (const Moment* now = replay.moment();
             now != nullptr && now->kind != Moment::Kind::halt) {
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
  if (replay.is_over() && run == nullptr)
    mark(recording.last_line, describe(EventKind::cut).mark, EventKind::cut);
  mark_findings(page, replay, with_bugs, run != nullptr);
  page.top = std::min(page.top, page.focus);
  return with_file_names(std::move(page), recording);
}

CodePage call_page(const Search& search) {
  const std::string& expression = search.rules_as<Replay>()->recording().expression;
  return expression.empty() ? CodePage{} : CodePage{.rows = {{expression}}};
}

CallFrame helper_frame(const Recording& recording, const Function& function, Scope scope) {
  std::vector<std::string> arguments;
  for (const auto& [variable, value] : recording.bindings(scope)) {
    if (std::ranges::count(function.parameters, variable.name) > 0 && variable.name != "self")
      arguments.push_back(recording.is_atom(value)
                              ? variable.name + "=" + value_text(recording, value, 12)
                              : variable.name);
  }
  return {.call = fmt::format("{}({})", function.name, joined(arguments, ", ")),
          .locals = locals_text(recording, function, scope)};
}

std::vector<CallFrame> frames_at(const Search& search, std::optional<int> detail, int count) {
  const Replay& replay = *search.rules_as<Replay>();
  const Recording& recording = replay.recording();
  const LineRun* run = replay.line_at(detail);
  std::vector<CallFrame> frames;  // The innermost first.
  int call = run != nullptr ? run->call : replay.moment() != nullptr ? replay.moment()->call : none;
  Scope scope = run != nullptr ? scope_after(recording, *run)
                : call != none ? replay.moment()->scope
                               : Scope{};
  const bool returns = run == nullptr && search.event().kind == EventKind::unchoose;
  int depth = search.depth() + (returns ? 1 : 0);
  if (const int function = run != nullptr ? recording.statements[run->statement].function : none;
      function != none && (call == none || function != recording.calls[call].function)) {
    frames.push_back(
        helper_frame(recording, recording.functions[function], std::exchange(scope, {})));
    frames.back().depth = depth;
    frames.back().entered = search.step();
  }
  for (; call != none && std::ssize(frames) < count; call = recording.calls[call].parent, --depth) {
    frames.push_back({depth - 1,
                      depth <= search.depth() ? search.node_at(depth).entered : search.step(),
                      call_text(recording, call),
                      locals_text(recording, recording.function_of(call),
                                  std::exchange(scope, recording.calls[call].caller)),
                      depth > search.depth() ? outcome_text(recording, *replay.moment()) : ""});
  }
  std::ranges::reverse(frames);
  return frames;
}

Output output_so_far(const Search& search, std::optional<int> detail) {
  const Replay& replay = *search.rules_as<Replay>();
  const Moment* before = replay.moment_before();
  const LineRun* run = replay.line_at(detail);
  return {replay.recording().output, replay.output(detail),
          run != nullptr      ? run->printed
          : before != nullptr ? before->printed
                              : 0,
          replay.is_over()};
}

}  // namespace

RecordedCode recorded_code() { return {source_page, call_page, frames_at, output_so_far}; }

}  // namespace backtrack::program
