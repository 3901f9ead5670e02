#include "core/problems/program/narration.hpp"

#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

bool is_among(std::span<const std::string> names, const Binding& binding) {
  return std::ranges::count(names, binding.variable.name) > 0;
}

void append_value(std::string& text, const Recording& recording, ValueId id, std::size_t end) {
  const Value& value = recording.values[id];
  if (value.kind == Value::Kind::atom) {
    std::string_view rest = recording.atom(id);
    for (end = std::max(end, text.size() + 4);
         !rest.empty() && (text.size() < end || rest.size() < 3);)
      append_utf8(text, take_character(rest));
    text += rest.empty() ? "" : "…";
    return;
  }
  constexpr std::array<std::string_view, 5> brackets{"", "[]", "()", "{}", "{}"};
  const std::string_view pair = brackets.at(static_cast<std::size_t>(value.kind));
  const bool is_dict = value.kind == Value::Kind::dict;
  text += pair[0];
  if (value.count / (is_dict ? 2 : 1) < value.length) text += "…, ";
  for (int i = 0; const ValueId item : recording.items(id)) {
    text += i == 0 ? "" : is_dict && i % 2 == 1 ? ": " : ", ";
    if (++i; text.size() >= end) {
      text += "…";
      break;
    }
    append_value(text, recording, item, end);
  }
  text += pair[1];
}

bool is_table(const Recording& recording, ValueId id) {
  const std::span items = recording.items(id);
  return recording.values[id].kind == Value::Kind::dict ||
         (!items.empty() && recording.values[items.front()].kind == Value::Kind::list);
}

/// The arguments that distinguish this call from others. Tables are left to the board.
std::vector<Binding> distinguishing_arguments(const Recording& recording, int call) {
  std::vector<Binding> all;
  std::vector<Binding> distinguishing;
  for (const Binding& it :
       recording.bindings(recording.moments[recording.calls[call].entered].scope)) {
    if (!is_among(recording.function_of(call).parameters, it) || it.variable.name == "self")
      continue;
    if (recording.is_atom(it.value)) all.push_back(it);
    if (it.variable.changes && !is_table(recording, it.value)) distinguishing.push_back(it);
  }
  return distinguishing.empty() ? all : distinguishing;
}

/// The call as text. An argument that does not distinguish it shows only its name.
std::string written_call(const Recording& recording, int call, std::size_t room, bool with_names) {
  const std::vector<Binding> distinguishing = distinguishing_arguments(recording, call);
  std::vector<std::string> parts;
  for (const std::string& name : recording.function_of(call).parameters) {
    const auto it = std::ranges::find_if(
        distinguishing, [&](const Binding& one) { return one.variable.name == name; });
    if (it != distinguishing.end()) {
      parts.push_back((with_names ? name + "=" : "") + value_text(recording, it->value, room));
    } else if (name != "self") {
      parts.push_back(name);
    }
  }
  return fmt::format("{}({})", recording.function_of(call).name, joined(parts, ", "));
}

std::string name_of_call(const Recording& recording, int call) {
  return written_call(recording, call, 14, false);
}

/// The few characters inside a call's node: its simple arguments, or else the caller's latest local
/// variable, which is usually the candidate being tried.
std::string face_of(const Recording& recording, int call) {
  const std::vector<Binding> arguments = distinguishing_arguments(recording, call);
  std::vector<std::string> parts;
  for (const Binding& it : arguments) {
    const bool is_plain =
        recording.values[it.value].kind == Value::Kind::tuple || recording.is_atom(it.value);
    if (is_plain && it.variable.changes && parts.size() < 2)
      parts.push_back(value_text(recording, it.value, 7));
  }
  if (parts.empty() && !arguments.empty()) parts = {value_text(recording, arguments[0].value, 14)};
  const int parent = recording.calls[call].parent;
  if (parts.empty() && parent != none) {
    for (const Binding& it : recording.bindings(recording.calls[call].caller)) {
      if (is_among(recording.function_of(parent).locals, it))
        parts = {value_text(recording, it.value, 7)};
    }
  }
  std::string face = joined(parts, ",");
  std::erase_if(face, [](char c) { return c == ' ' || c == '\''; });
  const bool is_alone = std::ranges::count_if(recording.functions, &Function::is_called) == 1;
  return is_alone ? face : fmt::format("{} {}", recording.function_of(call).name, face);
}

Ending bug_ending(const Recording& recording, const Finding& finding) {
  const Moment& moment = recording.moments[finding.moment];
  if (finding.kind == Finding::Kind::not_copied)
    return {fmt::format("BUG ON LINE {} · NOT COPIED", finding.line), finding_text(finding), true};
  const auto text_at = [&](Scope scope) {
    for (const auto& [variable, value] : recording.bindings(scope)) {
      if (variable.name == finding.name || variable.name.ends_with("." + finding.name))
        return is_table(recording, value) ? "" : value_text(recording, value, 24);
    }
    return std::string();
  };
  const std::string before = text_at(recording.moments[recording.calls[moment.call].entered].scope);
  const std::string after = text_at(moment.scope);
  return {fmt::format("BUG ON LINE {} · NOT UNDONE", finding.line),
          fmt::format("{} returns, but has not undone what line {} did to {}{}.",
                      name_of_call(recording, moment.call), finding.line, finding.name,
                      before == after || before.empty()
                          ? ""
                          : fmt::format(": it got {}, and leaves {}", before, after)),
          true};
}

Ending last_ending(const Replay& replay) {
  const Recording& recording = replay.recording();
  switch (recording.outcome) {
    case Outcome::not_run:
      return {.headline = "NOT RUN YET",
              .text =
                  "Run carries out this program with all your rights, so read it first if it "
                  "is not yours.",
              .is_neutral = true};
    case Outcome::invalid: return {"PYTHON CANNOT READ THIS", recording.remark(), true};
    case Outcome::failed: return {"THE PROGRAM FAILED", recording.remark(), true};
    case Outcome::stopped:
      return {.headline = "STOPPED EARLY", .text = recording.remark(), .is_neutral = true};
    case Outcome::finished: break;
  }
  if (recording.calls.empty())
    return {.headline = "NO RECURSIVE CALL",
            .text = recording.message + (recording.message.ends_with("values.")
                                             ? " The editor (the pencil) has a field for it."
                                             : ""),
            .is_neutral = true};
  if (!recording.findings.empty())
    return {"FINISHED, WITH " + uppercase(count_of(std::ssize(recording.findings), "bug")),
            finding_text(recording.findings.front()), true};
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

std::string value_text(const Recording& recording, ValueId id, std::size_t room) {
  std::string text;
  append_value(text, recording, id, room);
  return text;
}

std::string call_text(const Recording& recording, int call, std::size_t room) {
  return written_call(recording, call, room, true);
}

std::string locals_text(const Recording& recording, const Function& function, Scope scope) {
  std::vector<std::string> locals;
  for (const Binding& it : recording.bindings(scope)) {
    if (is_among(function.locals, it) && !is_among(function.parameters, it))
      locals.push_back(it.variable.name + "=" + value_text(recording, it.value, 12));
  }
  return joined(locals, ", ");
}

std::string outcome_text(const Recording& recording, const Moment& leaving) {
  const std::string_view atom = leaving.value == none ? "None" : recording.atom(leaving.value);
  if (atom == "None" || atom == "<GeneratorExit>") return "returns";
  if (atom.starts_with('<') && (atom.ends_with("Error>") || atom.ends_with("Exception>")))
    return fmt::format("raises {}", atom.substr(1, atom.size() - 2));
  return "returns " + value_text(recording, leaving.value);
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

std::string finding_text(const Finding& finding) {
  if (finding.kind == Finding::Kind::not_undone)
    return fmt::format("Line {} changes {}, and a call returns without changing it back.",
                       finding.line, finding.name);
  return fmt::format("Line {} keeps {} without a full copy, so later changes spoil this result.",
                     finding.line, finding.name);
}

const Ending* Replay::ending() const {
  const Finding* bug = event().kind == EventKind::cut ? nullptr : finding();
  if (bug == nullptr && !is_over()) return nullptr;
  ending_ = bug != nullptr ? bug_ending(*recording_, *bug) : last_ending(*this);
  return &ending_;
}

std::vector<Measure> Replay::measures() const {
  return {{"repeats", at_.repeats, "calls that were made before, with the same result"}};
}

Conclusion Replay::conclusion() const {
  Conclusion conclusion;
  std::vector<Bug>& bugs = conclusion.bugs.emplace();
  for (const Finding& found : recording_->findings) {
    bugs.push_back({finding_names.at(static_cast<std::size_t>(found.kind)), found.line, found.name,
                    finding_text(found)});
  }
  if (!is_over()) return conclusion;
  const Outcome outcome = recording_->outcome;
  conclusion.message = outcome == Outcome::not_run
                           ? "this program has not been run; 'backtrack record' runs it"
                           : recording_->remark();
  if (outcome == Outcome::stopped || outcome == Outcome::failed) {
    conclusion.status = Status::stopped;
  } else if (outcome != Outcome::finished) {
    conclusion.status = Status::invalid;
  }
  return conclusion;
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
  const Call& call = recording_->calls[event().move.var];
  NodeLabel label{"", face_of(*recording_, event().move.var)};
  label.is_repeat = call.repeats != none;
  const ValueId result = call.left == none ? none : recording_->moments[call.left].value;
  const std::string_view atom = result == none ? "" : recording_->atom(result);
  if (atom != "None" && atom != "False" && atom.size() <= 6) label.result = atom;
  return label;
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
