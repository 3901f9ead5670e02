#include "app/recorders/log/results.hpp"

namespace backtrack::compiled {
namespace {

/// What the run shows of one statement that adds to a collection.
struct StoreRecord {
  int root = none;  ///< The outermost call in which it ran last,
  int length = 0;   ///< and the length that it left.
  bool has_shrunk = false;
  bool is_set = false;
  bool stores_collections = false;
  std::set<int> calls_that_went_on;  ///< Those that made a recursive call after it.

  /// A result is never taken back. Nor is a mark or a step, but the search goes on from each of
  /// those.
  bool is_of_results(const Store& store, std::size_t calls_with_children) const {
    if (has_shrunk || calls_that_went_on.empty()) return !has_shrunk;
    if (store.is_read) return store.is_copy && !is_set;
    return store.is_copy || stores_collections || calls_that_went_on.size() < calls_with_children;
  }
};

}  // namespace

Results::Results(const Log& log, const HookTable& table, const ValueTable& values)
    : log_(log), table_(table), values_(values), nodes_(log.calls.size()) {
  find_successes();
  find_result_stores();
  find_memos();
}

int Results::value_named(LoggedScope scope, std::string_view name) const {
  const auto found = std::ranges::find(scope.variables, name, &ShownVariable::name);
  return found == scope.variables.end() ? none
                                        : log_.values_of(scope)[found - scope.variables.begin()];
}

bool Results::says_yes(const LoggedCall& call) const {
  if (call.result == none || call.has_failed) return false;
  const LoggedValue& value = log_.values[call.result];
  const HookedFunction& function = table_.functions[call.function];
  if (value.kind == LoggedValue::Kind::atom)
    return value.text == "True" || (function.answers_in_ints && value.text == "1");
  return function.can_fail && value.kind >= LoggedValue::Kind::array &&
         value.kind != LoggedValue::Kind::object && value.length > 0;
}

void Results::find_successes() {
  const auto output_at = [&](int printed) { return log_.printed[printed].output; };
  const int count = static_cast<int>(log_.calls.size());
  for (int index = 1; index < count; ++index) {
    const int above = log_.node_of(log_.calls[index].parent);
    if (!log_.is_node(index) || above == 0 || nodes_[above].first_child != none) continue;
    nodes_[above].first_child = index;
    nodes_[above].is_talkative = output_at(log_.calls[above].printed_at_entry) !=
                                 output_at(log_.calls[index].printed_at_entry);
  }
  // A call comes after its parent, so going backwards meets it first.
  for (int index = count - 1; index > 0; --index) {
    const LoggedCall& call = log_.calls[index];
    if (!log_.is_node(index) || !call.has_left) continue;
    Node& node = nodes_[index];
    Node& above = nodes_[log_.node_of(call.parent)];
    if (says_yes(call)) {
      node.has_found = !node.relays;
      above.relays = true;
    } else {
      // A leaf that prints is a solution, unless every call prints.
      node.has_found = output_at(call.printed_at_entry) != output_at(call.printed_at_exit) &&
                       node.first_child == none && !table_.functions[call.function].returns_value &&
                       !call.has_failed && !above.is_talkative;
    }
  }
}

int Results::value_of(const LoggedEvent& store) const {
  const std::optional<Store>& known = table_.statements[store.index].store;
  const int target = known ? value_named(store.scope, known->target) : none;
  if (target == none) return none;
  const LoggedValue& collection = log_.values[target];
  if (store.held != none) return store.held;
  return collection.kind == LoggedValue::Kind::list && !collection.parts.empty()
             ? collection.parts.back()
             : none;
}

std::set<int> Results::stores_before_a_call(const LoggedCall& call) const {
  std::set<int> so_far;
  std::set<int> followed;
  for (const LoggedEvent& event : call.events) {
    if (event.kind == LoggedEvent::Kind::store && value_of(event) != none)
      so_far.insert(event.index);
    if (event.kind == LoggedEvent::Kind::call && log_.is_node(event.index)) followed.merge(so_far);
  }
  return followed;
}

void Results::find_result_stores() {
  std::map<int, StoreRecord> records;
  // In the order in which they ran, which is that of their scopes.
  std::map<std::size_t, std::pair<int, const LoggedEvent*>> stores;
  std::vector<int> roots(log_.calls.size());
  std::size_t with_children = 0;
  for (int index = 1; index < std::ssize(log_.calls); ++index) {
    const int above = log_.node_of(log_.calls[index].parent);
    roots[index] = above == 0 ? index : roots[above];
    with_children += nodes_[index].first_child == none ? 0 : 1;
    if (log_.node_of(index) == 0) continue;
    for (const int statement : stores_before_a_call(log_.calls[index]))
      records[statement].calls_that_went_on.insert(log_.node_of(index));
    for (const LoggedEvent& event : log_.calls[index].events) {
      if (event.kind == LoggedEvent::Kind::store && value_of(event) != none)
        stores[event.scope.first] = {index, &event};
    }
  }
  for (const auto& [order, entry] : stores) {
    const auto& [call, event] = entry;
    StoreRecord& record = records[event->index];
    const LoggedValue& target =
        log_.values[value_named(event->scope, table_.statements[event->index].store->target)];
    record.is_set = target.kind == LoggedValue::Kind::set;
    record.has_shrunk |=
        (!record.is_set && target.kind != LoggedValue::Kind::list) ||
        (record.root == roots[call] && target.length < record.length + (record.is_set ? 0 : 1));
    record.stores_collections |= log_.values[value_of(*event)].kind >= LoggedValue::Kind::array &&
                                 log_.values[value_of(*event)].kind < LoggedValue::Kind::tuple;
    std::tie(record.root, record.length) = std::pair(roots[call], target.length);
  }
  for (const auto& [statement, record] : records) {
    if (record.is_of_results(*table_.statements[statement].store, with_children))
      result_stores_.insert(statement);
  }
}

void Results::find_memos() {
  std::set<std::string_view> choices;
  for (int index = 1; index < std::ssize(log_.calls); ++index) {
    const LoggedCall& call = log_.calls[index];
    if (!log_.is_node(index) || !table_.functions[call.function].returns_value) continue;
    const int child = nodes_[index].first_child;
    const LoggedScope above = log_.calls[log_.node_of(call.parent)].entry;
    for (std::size_t i = 0; const int value : log_.values_of(call.entry)) {
      const std::string_view name = call.entry.variables[i++].name;
      const bool is_collection =
          value != none && log_.values[value].kind >= LoggedValue::Kind::text;
      if (!above.variables.empty() && value_named(above, name) != value) changing_.insert(name);
      if (child != none && value_named(log_.calls[child].entry, name) != value)
        choices.insert(name);
      if (is_collection && call.has_left && value_named(call.exit, name) != value)
        memos_.insert(name);
    }
  }
  std::erase_if(memos_, [&](std::string_view name) { return choices.contains(name); });
}

std::vector<int> Results::key_of(int index) const {
  const LoggedCall& call = log_.calls[index];
  const HookedFunction& function = table_.functions[call.function];
  // A call that stores something does more than return its result.
  if (!result_stores_.empty() || call.result == none || call.has_failed ||
      function.text.parameters.empty())
    return {};
  std::vector<int> key{call.function, call.result};
  for (std::size_t i = 0; const int value : log_.values_of(call.entry)) {
    const ShownVariable& variable = call.entry.variables[i++];
    const bool is_parameter = std::ranges::count(function.text.parameters, variable.name) > 0;
    const bool is_collection = value != none && log_.values[value].kind >= LoggedValue::Kind::text;
    // A shared number is most often a count of calls or results.
    if (memos_.contains(variable.name) || !(is_parameter || is_collection)) continue;
    const bool is_fixed = is_collection && log_.values[value].kind != LoggedValue::Kind::object &&
                          !changing_.contains(variable.name);
    if (!is_fixed && !values_.is_exact(value)) return {};
    key.push_back(value);
  }
  return key;
}

}  // namespace backtrack::compiled
