// A recorded program's variables at one step, as the pictures want them.
#pragma once

#include "core/problems/program/replay.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack::program {

struct VariableState {
  const Variable* variable;
  ValueId now;
  ValueId before;  ///< Its value at the step before, or `now` if it was not in scope then.
  bool is_argument = false;
  bool is_local = false;
  bool is_at_fault = false;
};

/// A list of equally long lists, or of equally long strings.
struct Grid {
  int rows = 0;
  int columns = 0;
  std::vector<std::string> cells;  ///< Without their quotes.

  bool holds(Move cell) const {
    return cell.var >= 0 && cell.var < rows && cell.value >= 0 && cell.value < columns;
  }
  Move place_of(int index) const { return {index / columns, index % columns}; }
};

class State {
 public:
  State(const Replay& replay, std::optional<int> detail);
  /// The state half way through the run, which is typical of it.
  explicit State(const Recording& whole);

  const Recording& recording;
  std::vector<VariableState> variables;
  Event event;
  int depth = 0;  ///< Of the call whose variables these are.
  bool is_at_line = false;
  bool claims_success = false;  ///< The call has a result, or returns True.

  /// The value as text, shortened and without quotes.
  std::string text(ValueId id, std::size_t room = 16) const;
  std::optional<int> integer(ValueId id) const;
  /// The value as a grid. Empty if it is not a grid, or if the variable ever changes its length.
  std::optional<Grid> grid(const VariableState& shown, ValueId id) const;
  /// The (row, column) pairs of a list or a set; none if it holds anything else.
  std::vector<Move> cells_in(ValueId id) const;
  /// The cell that the call's arguments name, if they look as if they do.
  std::optional<Move> cell_of_call() const;
  /// Whether the program's title or source has this word, in any case.
  bool mentions(std::string_view word) const;

 private:
  void read_variables(const Function& function, Scope now, Scope before, const Finding* finding);
};

/// Whether the text is one that programs use for an empty cell, such as "0" or ".".
bool is_blank(std::string_view cell);

}  // namespace backtrack::program
