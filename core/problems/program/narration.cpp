#include "core/problems/program/narration.hpp"

#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/node_labels.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

/// "x is 0, and c is 2"
std::vector<std::string> terms_of(const Recording& recording, const LineRun& run) {
  std::vector<std::string> terms;
  for (int i = 0; i < run.terms; ++i) {
    const int at = run.first_term + 2 * i;
    std::string words = fmt::format("{} is {}", recording.terms[recording.ids[at]],
                                    value_text(recording, recording.ids[at + 1], 24));
    if (std::ranges::count(terms, words) == 0) terms.push_back(std::move(words));
  }
  return terms;
}

/// The `int i = 0` and the `i++` of a loop run just before its test, and are recorded with that.
bool is_set_by_next_loop(const Recording& recording, const LineRun& run, std::string_view name) {
  if (recording.language == Language::python || &run == &recording.lines.back()) return false;
  const Statement& next = recording.statements[(&run + 1)->statement];
  const std::string_view head = next.written;
  if (!head.starts_with("for") || !contains(head, ';')) return false;
  return mentions(next.line <= recording.statements[run.statement].line
                      ? head.substr(head.rfind(';'))
                      : head.substr(0, std::min(head.rfind('=', head.find(';')), head.find(';'))),
                  name);
}

std::vector<std::string> effects_of(const Recording& recording, const LineRun& run) {
  std::vector<std::string> effects;
  for (const auto& [variable, value] : recording.bindings(scope_after(recording, run))) {
    if (is_set_by_next_loop(recording, run, variable.name)) continue;
    if (value != recording.value_in(run.scope,
                                    static_cast<int>(&variable - recording.variables.data())) &&
        !is_table(recording, value))
      effects.push_back(
          fmt::format("{} is now {}", variable.name, value_text(recording, value, 24)));
  }
  return effects;
}

}  // namespace

Scope scope_after(const Recording& recording, const LineRun& run) {
  const int function = recording.statements[run.statement].function;
  const LineRun* next = &run == &recording.lines.back() ? nullptr : &run + 1;
  if (next != nullptr && next->moment == run.moment)
    return recording.statements[next->statement].function == function ? next->scope : run.scope;
  const Moment* moment =
      run.moment + 1 < std::ssize(recording.moments) ? &recording.moments[run.moment + 1] : nullptr;
  const bool is_own = moment != nullptr && moment->kind != Moment::Kind::enter &&
                      moment->scope.shape != none && run.call != none &&
                      recording.calls[run.call].function == function &&
                      run.moment < recording.complete_until;
  return is_own ? moment->scope : run.scope;
}

std::string line_sentence(const Recording& recording, const LineRun& run) {
  const Statement& statement = recording.statements[run.statement];
  const std::vector<std::string> terms = terms_of(recording, run);
  std::string facts = listed(terms.empty() ? effects_of(recording, run) : terms, "and", 4);
  if (run.outcome.has_value() && is_for_loop(statement)) {
    facts = *run.outcome ? listed(terms) : "nothing is left";
  } else if (run.outcome.has_value()) {
    const std::string_view tense = has_recursive_call(recording, statement) ? "will be " : "";
    facts = fmt::format("{}{}{}", tense, *run.outcome ? "true" : "false",
                        terms.empty() || !tense.empty() ? "" : ", as " + facts);
  }
  return facts.empty() ? statement.written : fmt::format("{}  →  {}", statement.written, facts);
}

std::vector<Detail> Replay::details() const {
  const std::span lines = lines_after();
  if (lines.empty()) return {};
  std::vector<Detail> details{{sentence(), sentence()}};
  for (const LineRun& run : lines) {
    const std::string words = line_sentence(*recording_, run);
    const int line = recording_->statements[run.statement].line;
    details.push_back({words, words, "LINE", EventKind::start, recording_->place_of(line).second});
  }
  return details;
}

std::string headline(const Replay& replay) {
  const Event& event = replay.event();
  switch (event.kind) {
    case EventKind::choose:
      return replay.recording().calls[event.move.var].repeats == none ? "CALL" : "REPEATED CALL";
    case EventKind::unchoose: return "RETURN";
    case EventKind::solution: return "FOUND";
    case EventKind::cut: return "LOOKED UP";
    default: return "START";
  }
}

std::string_view word_for(const Event& event) {
  switch (event.kind) {
    case EventKind::choose: return "call";
    case EventKind::unchoose: return "return";
    case EventKind::solution: return "found";
    case EventKind::cut: return event.reason == halted ? "stop" : "look up";
    default: return "start";
  }
}

std::vector<Measure> Replay::measures() const {
  return {{"repeats", at_.repeats, "calls that were made before, with the same result"}};
}

Answer Replay::answer() const {
  const std::span seen = std::span(recording_->moments).first(at_.moment + 1);
  ValueId value = is_over() ? recording_->answer : none;
  if (value == none && counts().solutions() > 0)
    value = std::ranges::find(seen, Moment::Kind::result, &Moment::kind)->value;
  if (value == none && is_over() && !seen.empty()) value = seen.back().value;
  if (value == none || recording_->atom(value) == "False") return {};
  // If the program printed something and no call was given, its last line is the answer.
  const bool has_printed = is_over() && recording_->answer == none && !recording_->output.empty();
  const std::string text =
      has_printed ? recording_->output.back() : value_text(*recording_, value, 2000);
  // A search that finds something on the way may still end in "no".
  if (const std::string_view word = std::string_view(text).substr(0, text.find(' '));
      has_printed && (lowercase(word) == "false" || text == "None"))
    return {};
  return {text, text + "\n", {}};
}

std::string Replay::sentence() const {
  const Recording& recording = *recording_;
  const Moment* now = moment();
  if (now == nullptr) return "The program starts. Each call of a recursive function is a node.";
  if (now->kind == Moment::Kind::halt) return recording.remark();
  const Call& call = recording.calls[now->call];
  const std::string name = name_of_call(recording, now->call);
  if (event().kind == EventKind::cut)
    return fmt::format("{} was worked out before. A table knows that it {}.", name,
                       outcome_text(recording, recording.moments[call.left]));
  if (now->kind == Moment::Kind::leave)
    return fmt::format("{} {}.", name, outcome_text(recording, *now));
  if (now->kind == Moment::Kind::result) {
    if (recording.atom(now->value) == "None") return name + " has printed what it found.";
    if (recording.atom(now->value) == "True") return name + " has succeeded.";
    return fmt::format("{} has found {}.", name, value_text(recording, now->value, 60));
  }
  return fmt::format("{} calls {}{}.",
                     call.parent == none ? "The program" : name_of_call(recording, call.parent),
                     name, call.repeats == none ? "" : ", which has been worked out before");
}

NodeLabel Replay::label() const {
  if (event().kind == EventKind::cut)
    return {.edge = "",
            .face = "",
            .note = event().reason == halted ? "ends here" : "",
            .is_repeat = event().reason == repeated_call};
  if (event().kind != EventKind::choose) return {};
  return label_of_call(*recording_, event().move.var);
}

std::string Replay::move_name(Move move) const {
  const bool is_call = move.var >= 0 && move.var < std::ssize(recording_->calls);
  if (!is_call) return "";
  // A long name would take the tree's room.
  std::string name = name_of_call(*recording_, move.var);
  const std::vector<Binding> distinguishing = distinguishing_arguments(*recording_, move.var);
  if (name.size() <= 24 || distinguishing.empty()) return name;
  return fmt::format("{}({} …)", recording_->function_of(move.var).name,
                     value_text(*recording_, distinguishing[0].value, 10));
}

}  // namespace backtrack::program
