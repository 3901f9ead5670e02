// What the checker must know of a problem to judge a search that takes its moves in any order.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/search/engine/search_of.hpp"

namespace backtrack {

class Region;

class MoveValidator {
 public:
  struct Layout {
    int variables = 0;
    int first_value = 0;
    int values = 0;
    std::string numbering;  ///< What VAR and VALUE mean, for a student who has them wrong.
    std::vector<Move> givens = {};
    /// Sets of moves of which every solution has one, like the values of a variable: the squares of
    /// a column, the places for a digit in a box. A search may branch on those instead.
    std::vector<std::vector<Move>> lines = {};
    int columns = 0;  ///< If the variables are the cells of a grid, row by row.
    /// Whether a value is a place, such as a column, which some count from 1; a digit is not.
    bool counts_values = false;
    /// For each variable, what a trace says for each of its values, if not their numbers.
    std::vector<std::vector<std::int64_t>> written_values = {};
    bool allows_jumps = false;  ///< A node with no solution left may be left with moves untried.
  };

  explicit MoveValidator(Layout shape) : layout(std::move(shape)) {}
  virtual ~MoveValidator() = default;

  /// These take only moves within the layout, of variables that have no value.
  [[nodiscard]] virtual bool is_legal(Move move) const = 0;
  [[nodiscard]] virtual std::string objection(Move illegal) const = 0;
  virtual void play(Move legal) = 0;
  virtual void undo(Move move) = 0;
  /// Moves that lead to the same search by a symmetry which the options allow.
  [[nodiscard]] virtual std::vector<Move> twins(Move /*move*/) const { return {}; }

  [[nodiscard]] virtual std::string move_name(Move move) const = 0;
  [[nodiscard]] virtual Reason why_illegal() const { return Reason::conflict; }
  /// A search at step 0 on which the moves played so far can be shown.
  [[nodiscard]] virtual std::unique_ptr<Search> stage() const = 0;

  /// Whether a solution that matters lies in the region; empty if that is too hard to tell.
  virtual std::optional<bool> holds_goal(Region& region);

  // A problem that optimises has an optimum, and only the solutions that reach it matter.
  [[nodiscard]] virtual std::optional<std::string> optimum() const { return std::nullopt; }
  /// Whether the moves that stand make such a solution.
  [[nodiscard]] virtual bool is_optimal() const { return true; }
  /// Whether a solution may leave variables without a value.
  [[nodiscard]] virtual bool accepts_partial() const { return false; }
  /// Whether the usual bound shows that nothing in the region beats the optimum.
  [[nodiscard]] virtual bool is_bounded(const Region& /*region*/) const { return false; }

  const Layout layout;
  /// Where the program's own search states the problem as an exact cover: the move that each option
  /// in its trace stands for.
  std::vector<Move> option_moves;
};

/// A validator that keeps its board in a problem's own `Rules`, and borrows their narration.
template <class Rules>
class ValidatorOf : public MoveValidator {
 public:
  ValidatorOf(Layout shape, Rules rules)
      : MoveValidator(std::move(shape)), rules_(std::move(rules)) {}

  void play(Move legal) override { rules_.play(legal); }
  void undo(Move move) override { rules_.undo(move); }
  [[nodiscard]] std::string objection(Move illegal) const override {
    return sentence(rules_, Event{EventKind::reject, why_illegal(), 0, illegal});
  }
  [[nodiscard]] std::string move_name(Move move) const override {
    return hook::name_of(rules_, move);
  }

 protected:
  Rules rules_;
};

}  // namespace backtrack
