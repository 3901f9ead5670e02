#include "visualizers/problems/program/state.hpp"

#include "core/input/row.hpp"
#include "core/problems/program/narration.hpp"
#include "core/text/encoding.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

constexpr int widest_grid = 40;

std::string_view unquoted(std::string_view atom) {
  const bool is_string =
      atom.size() >= 2 && (atom[0] == '\'' || atom[0] == '"') && atom.back() == atom[0];
  return is_string ? atom.substr(1, atom.size() - 2) : atom;
}

}  // namespace

State::State(const Replay& replay, std::optional<int> detail)
    : recording(replay.recording()),
      event(replay.event()),
      depth(replay.depth() + (event.kind == EventKind::unchoose ? 1 : 0)) {
  if (const LineRun* run = replay.line_at(detail)) {
    const int function = recording.statements[run->statement].function;
    event.kind = EventKind::choose;
    depth = replay.depth();
    is_at_line = true;
    read_variables(function == none ? Function{} : recording.functions[function],
                   scope_after(recording, *run), run->scope, nullptr);
    return;
  }
  if (recording.moments.empty()) return;
  // Before the first call, it shows what that call will be given.
  const Moment& now = replay.moment() != nullptr ? *replay.moment() : recording.moments.front();
  if (now.call == none) return;
  claims_success = event.kind == EventKind::solution ||
                   (event.kind == EventKind::unchoose && now.value != none &&
                    recording.atom(now.value) == "True");
  read_variables(recording.function_of(now.call), now.scope,
                 replay.finding() != nullptr
                     ? recording.moments[recording.calls[now.call].entered].scope
                 : replay.moment_before() != nullptr ? replay.moment_before()->scope
                                                     : Scope{},
                 replay.finding());
}

State::State(const Recording& whole) : recording(whole) {
  if (const std::size_t middle = recording.calls.size() / 2; !recording.calls.empty())
    read_variables(recording.functions[recording.calls[middle].function],
                   recording.moments[recording.calls[middle].entered].scope, {}, nullptr);
}

void State::read_variables(const Function& function, Scope now, Scope before,
                           const Finding* finding) {
  const std::vector<Binding> earlier = recording.bindings(before);
  for (const auto& [variable, value] : recording.bindings(now)) {
    if (variable.name == "self") continue;
    VariableState shown{&variable, value, value,
                        std::ranges::count(function.parameters, variable.name) > 0};
    shown.is_local = !shown.is_argument && std::ranges::count(function.locals, variable.name) > 0;
    shown.is_at_fault = finding != nullptr && ("." + variable.name).ends_with("." + finding->name);
    for (const Binding& old : earlier) {
      if (&old.variable == &variable) shown.before = old.value;
    }
    variables.push_back(shown);
  }
  // Locals come and go, so they are last, and the rest holds still.
  std::ranges::stable_partition(variables, [](const VariableState& it) { return !it.is_local; });
}

std::string State::text(ValueId id, std::size_t room) const {
  std::string text = value_text(recording, id, room);
  if (!recording.is_plain(id)) std::erase_if(text, [](char c) { return c == '\'' || c == '"'; });
  return std::string(unquoted(text));
}

std::optional<int> State::integer(ValueId id) const {
  const auto number = parse_integer(recording.atom(id));
  return number && std::abs(*number) < 1'000'000 ? std::optional(static_cast<int>(*number))
                                                 : std::nullopt;
}

std::optional<Grid> State::grid(const VariableState& shown, ValueId id) const {
  const Value& value = recording.values[id];
  if ((value.kind != Value::Kind::list && value.kind != Value::Kind::tuple) || value.count < 2 ||
      value.count != value.length || shown.variable->shortest != shown.variable->longest)
    return std::nullopt;
  Grid grid{value.count, 0, {}};
  for (int rows = 1; const ValueId row : recording.items(id)) {
    const Value& line = recording.values[row];
    if (line.count != line.length ||
        (line.kind != Value::Kind::list && line.kind != Value::Kind::atom))
      return std::nullopt;
    for (const ValueId cell : recording.items(row)) grid.cells.push_back(text(cell, 5));
    std::string_view letters = unquoted(recording.atom(row));
    if (letters.size() == recording.atom(row).size()) letters = {};
    while (!letters.empty()) append_utf8(grid.cells.emplace_back(), take_character(letters));
    if (rows == 1) grid.columns = static_cast<int>(grid.cells.size());
    if (std::ssize(grid.cells) != std::ptrdiff_t{rows++} * grid.columns) return std::nullopt;
  }
  return grid.columns >= 2 && std::max(grid.rows, grid.columns) <= widest_grid ? std::optional(grid)
                                                                               : std::nullopt;
}

std::vector<Move> State::cells_in(ValueId id) const {
  std::vector<Move> cells;
  for (const ValueId item : recording.items(id)) {
    const std::span pair = recording.items(item);
    const auto row = pair.size() == 2 ? integer(pair[0]) : std::nullopt;
    const auto column = row ? integer(pair[1]) : std::nullopt;
    if (!row || !column) return {};
    cells.push_back({*row, *column});
  }
  return cells;
}

std::optional<Move> State::cell_of_call() const {
  const auto argument = [&](std::string_view name) {
    const auto found = std::ranges::find_if(variables, [&](const VariableState& it) {
      return it.is_argument && it.variable->name == name;
    });
    return found == variables.end() ? std::nullopt : integer(found->now);
  };
  constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"row", "col"}, {"row", "column"}, {"r", "c"}, {"i", "j"}});
  for (const auto& [down, across] : names) {
    const auto row = argument(down);
    const auto column = argument(across);
    if (row && column) return Move{*row, *column};
  }
  return std::nullopt;
}

bool State::mentions(std::string_view word) const {
  const auto has_it = [&](const std::string& line) {
    return lowercase(line).find(word) != std::string::npos;
  };
  return has_it(recording.title) ||
         std::ranges::any_of(
             std::span(recording.source).first(std::min<std::size_t>(recording.source.size(), 200)),
             has_it);
}

bool is_blank(std::string_view cell) {
  return trimmed(cell).empty() || is_among(lowercase(cell), "0 . - _ ? -1 none null false");
}

}  // namespace backtrack::program
