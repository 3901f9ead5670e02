#include "core/problems/program/value_text.hpp"

#include "core/text/encoding.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

bool is_among(std::span<const std::string> names, const Binding& binding) {
  return std::ranges::count(names, binding.variable.name) > 0;
}

std::string plain_text(const Recording& recording, ValueId id, Language language) {
  const std::string_view atom = recording.atom(id);
  if (recording.values[id].is_text) {
    std::string text = "\"";
    for (const ValueId item : recording.items(id)) {
      const std::string_view quoted = recording.atom(item);
      if (quoted.size() > 2) text += quoted.substr(1, quoted.size() - 2);
    }
    return text + '"';
  }
  if (language == Language::python) return std::string(atom);
  if (atom == "None") return "null";
  return atom == "True" || atom == "False" ? lowercase(atom) : std::string(atom);
}

void append_value(std::string& text, const Recording& recording, ValueId id, std::size_t end,
                  Language language) {
  const Value& value = recording.values[id];
  if (recording.is_plain(id)) {
    const std::string whole = plain_text(recording, id, language);
    std::string_view rest = whole;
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
    append_value(text, recording, item, end, language);
  }
  text += pair[1];
}

/// The call as text. An argument that does not distinguish it shows only its name, unless it is a
/// number and the names are written anyway.
std::string written_call(const Recording& recording, int call, std::size_t room, bool with_names) {
  std::vector<Binding> shown = distinguishing_arguments(recording, call);
  for (const Binding& it :
       recording.bindings(recording.moments[recording.calls[call].entered].scope)) {
    if (with_names && parse_integer(recording.atom(it.value))) shown.push_back(it);
  }
  std::vector<std::string> parts;
  for (const std::string& name : recording.function_of(call).parameters) {
    const auto it =
        std::ranges::find_if(shown, [&](const Binding& one) { return one.variable.name == name; });
    if (it != shown.end()) {
      parts.push_back((with_names ? name + "=" : "") + value_text(recording, it->value, room));
    } else if (name != "self") {
      parts.push_back(name);
    }
  }
  return fmt::format("{}({})", recording.function_of(call).name, joined(parts, ", "));
}

}  // namespace

std::string value_text(const Recording& recording, ValueId id, std::size_t room) {
  std::string text;
  append_value(text, recording, id, room, recording.language);
  return text;
}

std::string bare_text(const Recording& recording, ValueId id, std::size_t room) {
  std::string text;
  append_value(text, recording, id, room, Language::python);
  std::erase_if(text, [](char c) { return c == '\'' || c == '"'; });
  return text;
}

bool is_string(const Recording& recording, ValueId id) {
  const std::string_view atom = recording.atom(id);
  return recording.values[id].is_text || atom.starts_with('\'') || atom.starts_with('"');
}

bool is_table(const Recording& recording, ValueId id) {
  const std::span items = recording.items(id);
  return recording.values[id].kind == Value::Kind::dict ||
         (!items.empty() && recording.values[items.front()].kind == Value::Kind::list &&
          !recording.values[items.front()].is_text);
}

std::vector<Binding> distinguishing_arguments(const Recording& recording, int call) {
  std::vector<Binding> all;
  std::vector<Binding> distinguishing;
  for (const Binding& it :
       recording.bindings(recording.moments[recording.calls[call].entered].scope)) {
    if (!is_among(recording.function_of(call).parameters, it) || it.variable.name == "self")
      continue;
    if (recording.is_plain(it.value)) all.push_back(it);
    const std::span items = recording.items(it.value);
    const bool is_grid_of_text = !items.empty() && recording.values[items[0]].is_text &&
                                 it.variable.shortest == it.variable.longest;
    if (it.variable.changes && !it.variable.is_ever_table && !is_grid_of_text)
      distinguishing.push_back(it);
  }
  return distinguishing.empty() ? all : distinguishing;
}

std::string name_of_call(const Recording& recording, int call) {
  return written_call(recording, call, 14, false);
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
    return fmt::format("{} {}", recording.language == Language::python ? "raises" : "throws",
                       atom.substr(1, atom.size() - 2));
  return "returns " + value_text(recording, leaving.value);
}

}  // namespace backtrack::program
