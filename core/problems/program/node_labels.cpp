#include "core/problems/program/node_labels.hpp"

#include "core/problems/program/findings/entries.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

constexpr std::size_t short_label = 7;

ValueId at_entry(const Recording& recording, int call, int variable) {
  return call == none
             ? none
             : recording.value_in(recording.moments[recording.calls[call].entered].scope, variable);
}

std::string compact(const Recording& recording, ValueId id, std::size_t room) {
  std::string text = bare_text(recording, id, room);
  std::erase(text, ' ');
  return text;
}

/// How a variable got from a call to its child, if that was by one choice or by none.
struct Choice {
  std::string edge;  ///< "+a", or "[1][2]=5". Empty if it did not change.
  std::string item;  ///< "a", or "5"
  bool is_added = false;
  bool marks_cell = false;
};

std::optional<Choice> choice_between(const Recording& recording, ValueId before, ValueId after) {
  if (before == none || after == none) return std::nullopt;
  if (before == after) return Choice{};
  const auto length_of = [&](ValueId id) { return recording.values[id].length; };
  if (is_string(recording, before) && is_string(recording, after) &&
      (recording.is_atom(before) || length_of(before) != length_of(after))) {
    const std::string from = bare_text(recording, before, 130);
    const std::string to = bare_text(recording, after, 130);
    if (!to.starts_with(from)) return std::nullopt;
    return Choice{"+" + to.substr(from.size()), to.substr(from.size()), true};
  }
  if (recording.is_atom(before)) return std::nullopt;
  std::vector<EntryChange> changes = entry_changes(recording, before, after);
  if (recording.values[after].kind == Value::Kind::tuple &&
      recording.values[after].count == recording.values[before].count + 1)
    changes = {{{0}, none, recording.items(after).back()}};
  if (changes.size() == 2 && is_rearrangement(changes) && changes[0].after != none &&
      changes[1].after != none) {
    const std::string item = compact(recording, changes[0].after, short_label);
    return Choice{item + "↔" + compact(recording, changes[1].after, short_label), item};
  }
  if (changes.size() != 1 || changes[0].after == none || changes[0].path.empty())
    return std::nullopt;
  const std::string item = compact(recording, changes[0].after, short_label);
  const bool is_dict = recording.values[after].kind == Value::Kind::dict;
  if (changes[0].before == none && !is_dict) return Choice{"+" + item, item, true};
  const EntryPath& path = changes[0].path;
  const std::string place =
      is_dict ? compact(recording, path[0], short_label) : fmt::format("[{}]", joined(path, "]["));
  const bool is_mark = item == "1" || item == "True" || item == "Q";
  if (is_mark && !is_dict && path.size() > 1)
    return Choice{
        .edge = place + "=" + item, .item = std::to_string(path.back()), .marks_cell = true};
  return Choice{place + "=" + item, item};
}

/// The plain arguments that change from call to call.
std::vector<Binding> plain_arguments(const Recording& recording, int call) {
  std::vector<Binding> arguments;
  for (const Binding& it : distinguishing_arguments(recording, call)) {
    if (it.variable.changes &&
        (recording.is_plain(it.value) || recording.values[it.value].kind == Value::Kind::tuple))
      arguments.push_back(it);
  }
  return arguments;
}

/// "n−1", or "row+1".
std::string step_of_arguments(const Recording& recording, int call) {
  std::vector<std::string> steps;
  for (const auto& [variable, value] : plain_arguments(recording, call)) {
    const ValueId before = at_entry(recording, recording.calls[call].parent,
                                    static_cast<int>(&variable - recording.variables.data()));
    if (before == none || before == value) continue;
    const auto from = parse_integer(recording.atom(before).substr(0, 12));
    const auto to = parse_integer(recording.atom(value).substr(0, 12));
    if (from && to)
      steps.push_back(
          fmt::format("{}{}{}", variable.name, *to > *from ? "+" : "−", std::abs(*to - *from)));
  }
  return steps.size() > 2 ? "" : joined(steps, " ");
}

/// Its plain arguments, or else the caller's latest local variable, which is usually the candidate.
std::string face_of_arguments(const Recording& recording, int call) {
  // "True" alone does not say of what.
  const auto is_flag = [&](const Binding& it) {
    return recording.atom(it.value) == "True" || recording.atom(it.value) == "False";
  };
  std::vector<std::string> parts;
  for (const Binding& it : plain_arguments(recording, call)) {
    if (parts.size() < 2 && !is_flag(it))
      parts.push_back(compact(recording, it.value, short_label));
  }
  if (const std::vector<Binding> all = distinguishing_arguments(recording, call);
      parts.empty() && !all.empty() && !is_flag(all[0]))
    parts = {compact(recording, all[0].value, 2 * short_label)};
  const int parent = recording.calls[call].parent;
  if (!parts.empty() || parent == none) return joined(parts, ",");
  for (const Binding& it : recording.bindings(recording.calls[call].caller)) {
    if (std::ranges::count(recording.function_of(parent).locals, it.variable.name) > 0)
      parts = {compact(recording, it.value, short_label)};
  }
  return joined(parts, ",");
}

/// "abc" for single letters, and else "1,2,3". Only the end of a long one.
std::string choices_so_far(const Recording& recording, ValueId id) {
  constexpr std::size_t most = 4;
  if (recording.is_plain(id)) {
    const std::string text = bare_text(recording, id, 2 * short_label);
    return text.empty() ? "“”" : text;
  }
  const std::span items = recording.items(id);
  if (items.empty()) return "[]";
  std::vector<std::string> parts;
  for (const ValueId item :
       items.last(std::min(items.size(), recording.is_plain(items[0]) ? most : 1)))
    parts.push_back(compact(recording, item, short_label));
  const bool are_letters = std::ranges::all_of(items, [&](ValueId it) {
    return is_string(recording, it) && bare_text(recording, it).size() == 1;
  });
  return (parts.size() < items.size() ? "…" : "") + joined(parts, are_letters ? "" : ",");
}

/// How many edges show a choice in the variable. None do if it tells no two siblings apart.
int choices_in(const Recording& recording, int variable) {
  const auto sample = static_cast<int>(std::min<std::size_t>(recording.calls.size(), 300));
  int chosen = 0;
  int odd = 0;
  bool may_mark_visits = false;
  bool differ = false;
  std::map<int, int> first_child;
  for (int call = 0; call < sample; ++call) {
    const int parent = recording.calls[call].parent;
    if (parent == none) continue;
    const auto choice = choice_between(recording, at_entry(recording, parent, variable),
                                       at_entry(recording, call, variable));
    odd += choice ? 0 : 1;
    chosen += choice && !choice->edge.empty() ? 1 : 0;
    const int first = first_child.try_emplace(parent, call).first->second;
    differ |= at_entry(recording, first, variable) != at_entry(recording, call, variable);
    may_mark_visits |= (choice && choice->marks_cell) ||
                       face_of_arguments(recording, first) != face_of_arguments(recording, call);
  }
  return 4 * odd <= chosen && 4 * chosen >= sample && (differ || !may_mark_visits) ? chosen - odd
                                                                                   : 0;
}

bool holds_results(const Recording& recording, int variable) {
  const auto result = std::ranges::find(recording.moments, Moment::Kind::result, &Moment::kind);
  const ValueId held =
      result == recording.moments.end() ? none : recording.value_in(result->scope, variable);
  return held != none && recording.values[held].length == 1 &&
         std::ranges::count(recording.items(held), result->value) > 0;
}

/// Empty for a collection that the call was given, and only hands back.
std::string result_in_short(const Recording& recording, const Call& call, ValueId result) {
  const std::string_view atom = recording.atom(result);
  if (atom == "True" || atom == "False") return std::string(atom.substr(0, 1));
  const std::vector<Binding> at_end = recording.bindings(recording.moments[call.left].scope);
  const bool is_handed_back =
      !recording.is_atom(result) && std::ranges::any_of(at_end, [&](const Binding& it) {
        return it.value == result &&
               std::ranges::count(recording.functions[call.function].parameters, it.variable.name) >
                   0;
      });
  const std::string text = compact(recording, result, short_label);
  if (is_handed_back) return {};
  return recording.is_plain(result) || !contains(text, "…")
             ? text
             : count_of(recording.values[result].length, "item");
}

}  // namespace

int variable_of_choices(const Recording& recording) {
  if (recording.calls.empty()) return none;
  int best = none;
  int most = 0;
  for (const int variable : recording.variables_in(recording.moments[0].scope)) {
    const Variable& it = recording.variables[variable];
    // A list or a string has an order, and so says more than a set of marks does.
    const bool is_path =
        (recording.values[it.first].kind == Value::Kind::list && it.shortest != it.longest) ||
        is_string(recording, it.first);
    const int weight = it.changes && !holds_results(recording, variable)
                           ? choices_in(recording, variable) * (is_path ? 3 : 1)
                           : 0;
    if (weight > most) std::tie(best, most) = std::pair(variable, weight);
  }
  return best;
}

NodeLabel label_of_call(const Recording& recording, int call) {
  const Call& made = recording.calls[call];
  NodeLabel label{.edge = step_of_arguments(recording, call),
                  .face = face_of_arguments(recording, call),
                  .is_repeat = made.repeats != none};
  if (const ValueId now = at_entry(recording, call, recording.chosen); now != none) {
    const Variable& variable = recording.variables[recording.chosen];
    const bool is_path =
        recording.is_atom(now) ||
        (variable.shortest != variable.longest && recording.values[now].kind != Value::Kind::dict);
    const auto choice =
        choice_between(recording, at_entry(recording, made.parent, recording.chosen), now);
    if (choice && !choice->edge.empty()) {
      label.edge = choice->edge;
      label.face = label.brief = choice->item;
    }
    if (is_path) label.face = choices_so_far(recording, now);
  }
  if (std::ranges::count_if(recording.functions, &Function::is_called) > 1)
    label.face = fmt::format("{} {}", recording.function_of(call).name, label.face);
  const ValueId result = made.left == none ? none : recording.moments[made.left].value;
  if (result == none || recording.atom(result) == "None" ||
      recording.atom(result) == "<GeneratorExit>")
    return label;
  label.result = result_in_short(recording, made, result);
  return label;
}

}  // namespace backtrack::program
