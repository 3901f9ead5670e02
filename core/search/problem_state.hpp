// The problem's side of a search at one step: the names of its moves, its answer so far, and the
// causes of what has happened.
#pragma once

#include <any>
#include <variant>

#include "core/search/causes.hpp"

namespace backtrack {

/// Something that a move gives a value to.
struct Variable {
  std::string name;           ///< "r4c2"
  std::string standing = {};  ///< What the choice of a variable goes by: "3 candidates".
};

/// The first or best solution found so far.
struct Answer {
  using Solution = std::variant<std::monostate, std::string, std::vector<std::int64_t>>;
  Solution solution;                ///< `monostate` while there is none.
  std::string picture;              ///< The same, laid out for a terminal.
  std::optional<std::string> best;  ///< The optimised value, as an exact decimal.
  std::string json = {};            ///< If the solution has named parts: all of them, as JSON.
  int base = 0;  ///< If the solution's numbers are columns: what a sentence adds to them.

  bool found() const { return !std::holds_alternative<std::monostate>(solution); }
};

/// Only the first three functions are required.
class ProblemState {
 public:
  virtual ~ProblemState() = default;
  /// A pointer to the problem's rules. `Search::rules_as` gives it its type back.
  virtual std::any erased_rules() const = 0;
  virtual std::string move_name(Move move) const = 0;
  virtual Answer answer() const = 0;

  /// The moves of that answer, in the order played.
  virtual std::span<const Move> solution_moves() const { return {}; }
  virtual Variable variable(int var) const { return {"variable " + std::to_string(var)}; }
  /// The number that a trace writes for the move's value.
  virtual std::int64_t value_in_trace(Move move) const { return move.value; }
  /// The place on the board at which the heat map counts the move.
  virtual int site_of(Move move) const { return move.var; }
  /// Why the latest event happened.
  virtual Causes causes() const { return {}; }
  /// Why a place on the board is as it is. A place is a variable, a value or both; the other is -1.
  virtual Causes inspect(Move /*place*/) const { return {}; }
};

}  // namespace backtrack
