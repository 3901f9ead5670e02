// Reads a list with the column of each row's queen as a chessboard.
#include "visualizers/problems/program/view.hpp"

namespace backtrack::program {
namespace {

constexpr int largest_board = 32;
constexpr std::size_t sampled_moments = 300;

/// How a program numbers its board.
struct Numbering {
  int size = 0;
  int first_row = 0;
  int first_column = 0;
  /// The list has no value for "no queen", so its later entries are left from earlier tries.
  bool is_overwritten = false;
};

/// Some of the values that the variable has, from the start of the run and from all over it.
std::vector<ValueId> samples_of(const Recording& recording, const Variable& variable) {
  const std::size_t count = recording.moments.size();
  std::vector<ValueId> samples;
  for (std::size_t i = 0; i < count; i += i < sampled_moments ? 1 : 1 + count / sampled_moments) {
    const ValueId id = recording.value_in(recording.moments[i].scope,
                                          static_cast<int>(&variable - recording.variables.data()));
    if (id != none && !recording.items(id).empty()) samples.push_back(id);
  }
  return samples;
}

int size_named_by(const State& state) {
  int size = 0;
  for (const VariableState& other : state.variables) {
    if (!other.variable->changes &&
        std::ranges::count(std::array{"n", "N", "size"}, other.variable->name) > 0)
      size = std::max(size, std::min(largest_board, state.integer(other.now).value_or(0)));
  }
  return size;
}

Numbering numbering_of(const State& state, const Variable& list) {
  const Recording& recording = state.recording;
  const std::vector<ValueId> samples = samples_of(recording, list);
  if (samples.empty()) return {};
  const std::span first = recording.items(samples[0]);
  const bool is_fixed = list.shortest == list.longest;
  const int named = size_named_by(state);
  const auto holds = [&](int column) {
    return std::ranges::any_of(samples, [&](ValueId id) {
      return std::ranges::any_of(recording.items(id),
                                 [&](ValueId it) { return state.integer(it) == column; });
    });
  };
  const bool skips_first =
      is_fixed &&
      std::ranges::all_of(samples,
                          [&](ValueId id) { return recording.items(id)[0] == first[0]; }) &&
      list.longest == named + 1;
  // A search that fails may never fill its list.
  const int size = skips_first ? named : std::max(named, list.longest);
  const bool has_blank = std::ranges::any_of(first, [&](ValueId it) {
    return is_blank(state.text(it)) && state.text(it) != "0" && state.text(it) != "?";
  });
  return {size, skips_first ? 1 : 0, holds(size) ? 1 : 0, is_fixed && !has_blank};
}

/// The queens of the first `rows` rows.
std::optional<Grid> board_of(const State& state, ValueId list, const Numbering& numbering,
                             int rows) {
  const auto [size, first_row, first_column, is_overwritten] = numbering;
  const std::span items = state.recording.items(list);
  if (state.recording.values[list].kind != Value::Kind::list ||
      std::ssize(items) > first_row + size)
    return std::nullopt;
  Grid grid{size, size, std::vector<std::string>(static_cast<std::size_t>(size) * size)};
  for (int row = 0; first_row + row < std::ssize(items); ++row) {
    const ValueId item = items[first_row + row];
    const std::optional<int> column = state.integer(item);
    if (!column && state.recording.atom(item) != "None" && state.recording.atom(item) != "?")
      return std::nullopt;
    if (column && grid.holds({row, *column - first_column}) && (!is_overwritten || row < rows))
      grid.cells[row * size + *column - first_column] = "Q";
  }
  return grid;
}

}  // namespace

std::optional<Picture> queens_from_columns(const State& state, const VariableState& shown) {
  if (!shown.variable->changes || shown.variable->longest == 0 ||
      shown.variable->longest > largest_board)
    return std::nullopt;
  const Numbering numbering = numbering_of(state, *shown.variable);
  // Each call above this one has placed a queen. Between its statements, this one may have too.
  const int rows = state.depth - (state.is_at_line ? 0 : 1);
  const std::optional<Grid> now =
      numbering.size > 0 ? board_of(state, shown.now, numbering, rows) : std::nullopt;
  if (!now) return std::nullopt;
  const int rows_before =
      state.event.kind == EventKind::unchoose || state.is_at_line ? rows : rows - 1;
  return Picture{Picture::Kind::queens, &shown, *now,
                 board_of(state, shown.before, numbering, rows_before).value_or(*now), *now};
}

}  // namespace backtrack::program
