// What the trace checker needs to know about a problem, to judge a search that makes its moves in
// any order. A problem derives from `ValidatorOf`, at the end, and supplies at least `is_legal`.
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
  /// The variables and values that a trace may name.
  struct Layout {
    int variables = 0;
    int first_value = 0;
    int values = 0;
    std::string numbering;  ///< Explains VAR and VALUE to a student who has them wrong.
    std::vector<Move> givens = {};
    /// Sets of moves of which every solution has one, such as the squares of a column, or the cells
    /// for a digit in a box. A search may branch on a group instead of a variable.
    std::vector<std::vector<Move>> groups = {};
    int columns = 0;  ///< The width of the grid, if the variables are its cells.
    /// Whether a value is a position, such as a column, which a trace may count from 1.
    bool counts_values = false;
    /// For each variable, how a trace writes each of its values. Empty if it writes their indices.
    std::vector<std::vector<std::int64_t>> written_values = {};
    bool allows_jumps = false;  ///< Backjumping may leave a node that has no solution.
  };

  explicit MoveValidator(Layout shape) : layout(std::move(shape)) {}
  virtual ~MoveValidator() = default;

  // The moves given to these are within the layout, and their variables have no value yet.
  virtual bool is_legal(Move move) const = 0;
  /// A sentence that says why the move is illegal.
  virtual std::string objection(Move illegal) const = 0;
  virtual void play(Move legal) = 0;
  virtual void undo(Move move) = 0;
  /// The moves whose subtrees repeat that of this one, by a symmetry that the options allow.
  virtual std::vector<Move> symmetric_moves(Move /*move*/) const { return {}; }

  virtual std::string move_name(Move move) const = 0;
  /// Changes the numbers in `move_name`, `objection` and `start_search`.
  virtual void renumber(Numbering /*numbering*/) {}
  virtual Reason why_illegal() const { return Reason::conflict; }
  /// A search at step 0, on which the checked trace can be replayed for the window.
  virtual std::unique_ptr<Search> start_search() const = 0;

  /// Whether the region has a goal: a solution or, when optimising, an optimal one. Empty if that
  /// takes too long to tell.
  virtual std::optional<bool> contains_goal(Region& region);

  // The next four are for problems that optimise.
  virtual std::optional<std::string> optimum() const { return std::nullopt; }
  /// Whether the moves that stand reach the optimum.
  virtual bool is_optimal() const { return true; }
  /// Whether a solution may leave variables without a value.
  virtual bool accepts_partial() const { return false; }
  /// Whether the usual bound shows that nothing in the region beats the optimum.
  virtual bool is_bounded(const Region& /*region*/) const { return false; }

  const Layout layout;
  /// With `--as exact-cover`, our own traces name options. This is the move that each stands for.
  std::vector<Move> option_moves;
};

/// A validator that keeps its board in a problem's own `Rules`, and uses their narration.
template <class Rules>
class ValidatorOf : public MoveValidator {
 public:
  ValidatorOf(Layout shape, Rules rules)
      : MoveValidator(std::move(shape)), rules_(rules), initial_(std::move(rules)) {}

  void play(Move legal) override { rules_.play(legal); }
  void undo(Move move) override { rules_.undo(move); }
  std::string objection(Move illegal) const override {
    return sentence(rules_, Event{EventKind::reject, why_illegal(), 0, illegal});
  }
  std::string move_name(Move move) const override { return hook::name_of(rules_, move); }
  void renumber([[maybe_unused]] Numbering numbering) override {
    if constexpr (Renumbers<Rules>) {
      rules_.renumber(numbering);
      initial_.renumber(numbering);
    }
  }
  std::unique_ptr<Search> start_search() const override { return make_search(initial_); }

 protected:
  Rules rules_;

 private:
  Rules initial_;
};

}  // namespace backtrack
