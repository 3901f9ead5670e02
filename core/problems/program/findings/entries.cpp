#include "core/problems/program/findings/entries.hpp"

namespace backtrack::program {
namespace {

constexpr int deepest_entry = 3;

std::map<int, ValueId> entries_of(const Recording& recording, ValueId id) {
  const Value::Kind kind = recording.values[id].kind;
  const std::span items = recording.items(id);
  std::map<int, ValueId> entries;
  for (int i = 0; i < std::ssize(items); i += kind == Value::Kind::dict ? 2 : 1) {
    const bool has_keys = kind == Value::Kind::dict || kind == Value::Kind::set;
    entries[has_keys ? items[i] : i] = items[kind == Value::Kind::dict ? i + 1 : i];
  }
  return entries;
}

void add_entry_changes(const Recording& recording, EntryChange change,
                       std::vector<EntryChange>& all) {
  if (change.before == change.after) return;
  const auto kind_of = [&](ValueId id) {
    return id == none ? Value::Kind::atom : recording.values[id].kind;
  };
  const Value::Kind kind = kind_of(change.before);
  if (kind == Value::Kind::atom || kind == Value::Kind::tuple || kind != kind_of(change.after) ||
      std::ssize(change.path) == deepest_entry)
    return all.push_back(std::move(change));
  std::map<int, std::pair<ValueId, ValueId>> pairs;
  for (const auto& [key, value] : entries_of(recording, change.before)) pairs[key] = {value, none};
  for (const auto& [key, value] : entries_of(recording, change.after))
    pairs.try_emplace(key, none, none).first->second.second = value;
  change.path.push_back(0);
  for (const auto& [key, values] : pairs) {
    change.path.back() = key;
    if (values.first != values.second)
      add_entry_changes(recording, {change.path, values.first, values.second}, all);
  }
}

bool has_all_items(const Recording& recording, ValueId id) {
  const Value& value = recording.values[id];
  return value.count == value.length * (value.kind == Value::Kind::dict ? 2 : 1);
}

}  // namespace

bool is_complete(const Recording& recording, ValueId id) {
  return has_all_items(recording, id) &&
         std::ranges::all_of(recording.items(id),
                             [&](ValueId item) { return has_all_items(recording, item); });
}

std::vector<EntryChange> entry_changes(const Recording& recording, ValueId before, ValueId after) {
  std::vector<EntryChange> all;
  if (before != none && after != none && is_complete(recording, before) &&
      is_complete(recording, after))
    add_entry_changes(recording, {{}, before, after}, all);
  return all;
}

ValueId entry_at(const Recording& recording, ValueId whole, std::span<const int> path) {
  for (const int key : path) {
    if (whole == none) break;
    const std::span items = recording.items(whole);
    const Value::Kind kind = recording.values[whole].kind;
    whole = kind != Value::Kind::dict && kind != Value::Kind::set && key < std::ssize(items)
                ? items[key]
                : none;
    for (std::size_t i = 0; kind == Value::Kind::set && i < items.size(); ++i)
      whole = items[i] == key ? key : whole;
    for (std::size_t i = 0; kind == Value::Kind::dict && i < items.size(); i += 2)
      whole = items[i] == key ? items[i + 1] : whole;
  }
  return whole;
}

bool is_rearrangement(std::span<const EntryChange> changes) {
  std::vector<ValueId> before;
  std::vector<ValueId> after;
  for (const EntryChange& change : changes) {
    before.push_back(change.before);
    after.push_back(change.after);
  }
  std::ranges::sort(before);
  std::ranges::sort(after);
  return !changes.empty() && before == after;
}

}  // namespace backtrack::program
