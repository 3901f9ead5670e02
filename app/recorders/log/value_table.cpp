#include "app/recorders/log/value_table.hpp"

#include "core/input/row.hpp"
#include "core/problems/program/input/writer.hpp"
#include "core/text/encoding.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {
namespace {

using ValueKind = LoggedValue::Kind;

constexpr int not_yet = -2;
constexpr std::size_t most_items = 100;
constexpr std::size_t latest_items = 12;
constexpr std::size_t most_fields_of_tuple = 6;
constexpr std::size_t most_bindings = 60;
constexpr int shortest_with_room = 10;

bool is_single(const LoggedValue& value) { return value.kind < ValueKind::array; }

std::string between_quotes(std::string_view text, char quote, bool is_cut = false) {
  std::string result(1, quote);
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == '\n' || c == '\t') {
      result += c == '\n' ? "\\n" : "\\t";
    } else if (c != 0) {
      append_utf8(result, is_control(c) ? U'?' : c);
    }
  }
  return result + (is_cut ? "…" : std::string(1, quote));
}

/// As `<pointer>` is.
bool is_vague(const LoggedValue& value) {
  return value.kind == ValueKind::atom && value.text.starts_with('<');
}

bool is_cut(const LoggedValue& value) {
  const auto kept = is_single(value) ? value.text.size()
                                     : value.parts.size() / (value.kind == ValueKind::dict ? 2 : 1);
  return value.kind != ValueKind::atom && std::cmp_less(kept, value.length);
}

std::string text_of_single(const LoggedValue& value) {
  if (value.kind == ValueKind::atom) return value.text == "<...>" ? "<…>" : value.text;
  return between_quotes(value.text, value.kind == ValueKind::character ? '\'' : '"', is_cut(value));
}

/// The name and the value of each field. The first part is the name of the class.
std::vector<std::pair<std::string_view, int>> fields_of(const Log& log, const LoggedValue& object) {
  std::vector<std::pair<std::string_view, int>> fields;
  for (std::size_t at = 1; at + 1 < object.parts.size(); at += 2) {
    if (object.parts[at] != none && object.parts[at + 1] != none)
      fields.emplace_back(log.values[object.parts[at]].text, object.parts[at + 1]);
  }
  return fields;
}

}  // namespace

ValueTable::ValueTable(const Log& log)
    : log_(log), numbers_(log.values.size(), {not_yet, not_yet, not_yet}) {
  measure_arrays();
}

bool ValueTable::is_blank(int logged) const {
  if (logged == none) return false;
  const LoggedValue& value = log_.values[logged];
  if (value.kind == ValueKind::atom) return is_among(value.text, "0 0.0 -1 False None ?");
  if (is_single(value)) return has_only(value.text, std::string_view("\0", 1));
  if (value.kind == ValueKind::object)
    return std::ranges::all_of(fields_of(log_, value),
                               [&](const auto& it) { return is_blank(it.second); });
  return std::ranges::all_of(value.parts, [&](int part) { return is_blank(part); });
}

bool ValueTable::is_grid(const LoggedValue& array) const {
  return !array.parts.empty() && array.parts[0] != none &&
         log_.values[array.parts[0]].kind == ValueKind::array;
}

void ValueTable::measure_arrays() {
  const auto measure = [&](const LoggedValue& array, Place place) {
    auto used = std::ssize(array.parts);
    while (used > 0 && array.parts[used - 1] == array.parts.back() && is_blank(array.parts.back()))
      --used;
    int& most = used_[{place, array.length}];
    most = std::max(most, static_cast<int>(used));
  };
  std::vector<bool> is_row(log_.values.size());
  for (const LoggedValue& value : log_.values) {
    if (value.kind != ValueKind::array || !is_grid(value)) continue;
    for (const int row : value.parts) {
      if (row != none) is_row[row] = true;
    }
  }
  for (std::size_t i = 0; i < log_.values.size(); ++i) {
    const LoggedValue& value = log_.values[i];
    if (value.kind == ValueKind::array)
      measure(value, is_row[i] || is_grid(value) ? Place::in_grid : Place::alone);
  }
  // A row may also be a variable, or equal one.
  for (const int number : log_.numbers) {
    if (number == none || !is_row[number]) continue;
    is_row[number] = false;
    if (log_.values[number].kind == ValueKind::array) measure(log_.values[number], Place::alone);
  }
}

int ValueTable::define(const std::string& line) {
  const auto [place, is_new] = values_.try_emplace(line, values_.size());
  if (is_new) value_lines_.append(line) += '\n';
  return place->second;
}

int ValueTable::atom(const std::string& text) {
  return define("atom " + program::escaped(text.substr(0, 500)));
}

int ValueTable::number_of(int logged, Place place) {
  if (logged == none) return none;
  int& known = numbers_[logged].at(static_cast<std::size_t>(place));
  if (known == not_yet) known = convert(log_.values[logged], place);
  return known;
}

int ValueTable::convert(const LoggedValue& value, Place place) {
  const Place within = place == Place::whole ? place : Place::alone;
  switch (value.kind) {
    case ValueKind::array: return array(value, place);
    case ValueKind::list: return collection("list", value.length, value.parts, within);
    case ValueKind::tuple: return collection("tuple", value.length, value.parts, within);
    case ValueKind::set:
    case ValueKind::dict: return sorted(value);
    case ValueKind::object: return object(value);
    default: break;
  }
  if (value.kind != ValueKind::text || is_cut(value) || value.text.size() > most_items)
    return atom(text_of_single(value));
  const std::vector<std::string> characters = characters_of(value.text);
  std::string line = fmt::format("text {}", characters.size());
  for (const std::string& it : characters)
    line += fmt::format(" {}", atom(between_quotes(it, '\'')));
  return define(line);
}

int ValueTable::collection(std::string_view kind, int length, std::span<const int> parts,
                           Place place) {
  const std::size_t each = kind == "dict" ? 2 : 1;
  parts = parts.first(std::min(parts.size() / each, static_cast<std::size_t>(length)) * each);
  if (parts.size() > most_items * each) parts = parts.last(latest_items * each);
  std::string line = fmt::format("{} {}", kind, length);
  for (const int part : parts)
    line += fmt::format(" {}", part == none ? atom("<object>") : number_of(part, place));
  return define(line);
}

int ValueTable::array(const LoggedValue& value, Place place) {
  if (place == Place::alone && is_grid(value)) place = Place::in_grid;
  const auto kept = static_cast<int>(value.parts.size());
  const int used = place == Place::whole ? kept : std::max(1, used_[{place, value.length}]);
  const bool has_room = value.length >= shortest_with_room && used + 1 < value.length;
  const int length = has_room ? std::min(used, kept) : kept;
  return collection("list", length, value.parts,
                    place == Place::whole || is_grid(value) ? place : Place::alone);
}

/// The order of a hash table depends on what it held before.
int ValueTable::sorted(const LoggedValue& value) {
  const std::size_t each = value.kind == ValueKind::dict ? 2 : 1;
  std::vector<std::pair<std::pair<std::int64_t, std::string>, std::size_t>> order;
  for (std::size_t at = 0; at + each <= value.parts.size(); at += each) {
    std::string text = full_text(log_, value.parts[at]);
    order.push_back({{parse_integer(text).value_or(INT64_MAX), std::move(text)}, at});
  }
  std::ranges::sort(order);
  std::vector<int> parts;
  for (const auto& [key, at] : order)
    std::ranges::copy(std::span(value.parts).subspan(at, each), std::back_inserter(parts));
  return collection(each == 2 ? "dict" : "set", value.length, parts, Place::alone);
}

bool ValueTable::is_simple(const LoggedValue& object) const {
  const auto fields = fields_of(log_, object);
  return !fields.empty() && fields.size() <= most_fields_of_tuple &&
         std::ssize(fields) == object.length && std::ranges::all_of(fields, [&](const auto& it) {
           const LoggedValue& value = log_.values[it.second];
           return is_single(value) && value.text != "None" && !is_vague(value);
         });
}

int ValueTable::object(const LoggedValue& value) {
  std::vector<int> parts;
  for (const auto& [name, part] : fields_of(log_, value)) parts.push_back(part);
  if (is_simple(value)) return collection("tuple", value.length, parts, Place::alone);
  std::string name =
      value.parts.empty() || value.parts[0] == none ? "object" : log_.values[value.parts[0]].text;
  if (!parts.empty() && is_single(log_.values[parts[0]]) &&
      !is_among(log_.values[parts[0]].text, "None <...> <pointer>"))
    name += " " + text_of_single(log_.values[parts[0]]);
  return atom(fmt::format("<{}>", name));
}

bool ValueTable::is_exact(int logged) const {
  if (logged == none) return false;
  const LoggedValue& value = log_.values[logged];
  if (value.kind == ValueKind::object) return is_simple(value);
  return !is_cut(value) && !is_vague(value) &&
         std::ranges::all_of(value.parts, [&](int part) { return is_exact(part); });
}

/// An object that holds collections is the state of a search, so its fields are shown as variables.
void ValueTable::add_fields(const std::string& name, const LoggedValue& object,
                            std::vector<Binding>& all) {
  const auto fields = fields_of(log_, object);
  const bool holds_state = is_simple(object) || std::ranges::any_of(fields, [&](const auto& it) {
                             const ValueKind kind = log_.values[it.second].kind;
                             return kind >= ValueKind::array && kind != ValueKind::object;
                           });
  for (const auto& [field, part] : fields) {
    if (holds_state && log_.values[part].kind != ValueKind::object && all.size() < most_bindings)
      all.push_back({fmt::format("{}.{}", name, field), number_of(part)});
  }
}

std::string ValueTable::text_of(std::span<const Binding> bindings) {
  std::string shape = "shape";
  std::string numbers;
  for (const auto& [name, number] : bindings) {
    shape.append(" ").append(name);
    numbers.append(" ").append(fmt::format_int(number).c_str());
  }
  const auto [place, is_new] = shapes_.try_emplace(shape, shapes_.size());
  if (is_new) shape_lines_.append(program::escaped(shape)) += '\n';
  return fmt::format("{}{}", place->second, numbers);
}

std::string ValueTable::text_of(LoggedScope scope) {
  std::vector<Binding> bindings;
  for (std::size_t i = 0; const int logged : log_.values_of(scope)) {
    const ShownVariable& variable = scope.variables[i++];
    if (logged == none) continue;
    const LoggedValue& value = log_.values[logged];
    const bool has_fields =
        value.kind == ValueKind::object && (variable.shows_fields || !is_simple(value));
    if (!has_fields || !is_simple(value)) bindings.push_back({variable.name, number_of(logged)});
    if (has_fields) add_fields(variable.name, value, bindings);
  }
  return text_of(bindings);
}

std::string ValueTable::text_of_own(LoggedScope scope) {
  std::vector<Binding> bindings;
  for (std::size_t i = 0; const int logged : log_.values_of(scope)) {
    const ShownVariable& variable = scope.variables[i++];
    if (logged != none && !variable.is_shared && is_single(log_.values[logged]))
      bindings.push_back({variable.name, number_of(logged)});
  }
  return text_of(bindings);
}

std::string full_text(const Log& log, int logged) {
  if (logged == none) return "<object>";
  const LoggedValue& value = log.values[logged];
  if (value.kind == ValueKind::atom && is_among(value.text, "True False None"))
    return value.text == "None" ? "null" : lowercase(value.text);
  if (is_single(value)) return text_of_single(value);
  std::vector<int> parts = value.kind == ValueKind::object ? std::vector<int>() : value.parts;
  if (value.kind == ValueKind::object) {
    for (const auto& [name, part] : fields_of(log, value)) parts.push_back(part);
  }
  const std::string_view brackets = value.kind >= ValueKind::tuple ? "()"
                                    : value.kind >= ValueKind::set ? "{}"
                                                                   : "[]";
  std::string text(1, brackets[0]);
  for (std::size_t i = 0; i < parts.size() && text.size() <= program::max_source_bytes; ++i) {
    text += i == 0 ? "" : value.kind == ValueKind::dict && i % 2 == 1 ? ": " : ", ";
    text += full_text(log, parts[i]);
  }
  return text + brackets[1];
}

}  // namespace backtrack::compiled
