// DPLL: give each variable a value, so that every clause has a true literal. A move is (variable,
// 0 for false or 1 for true).
#pragma once

#include "core/problems/sat/sat.hpp"
#include "core/search/rules.hpp"

namespace backtrack::sat {

enum class Propagate : std::uint8_t { unit, none, pure };
enum class Pick : std::uint8_t { first, most_frequent };

struct Options {
  Propagate propagate = Propagate::unit;
  Pick pick = Pick::first;
  Find find = Find::first;
  bool operator==(const Options&) const = default;
};

inline constexpr Reason unit_clause = own_reason(0);
inline constexpr Reason pure_literal = own_reason(1);
inline constexpr Reason false_clause = own_reason(2);

class Rules {
 public:
  struct Choices {
    int var = 0;
    int value = 2;  ///< False is tried before true.
    bool empty() const { return value == 2; }
  };

  NodeStatus examine() const {
    const State& now = states_[assigned_];
    if (now.has_false_clause) return NodeStatus::cut(false_clause);
    if (options_.propagate != Propagate::none && now.next_unit < now.units)
      return NodeStatus::forced(move_of(open_literal_of(units_[now.next_unit])), unit_clause);
    if (const auto pure =
            options_.propagate == Propagate::pure ? first_pure_literal() : std::nullopt)
      return NodeStatus::forced(move_of(*pure), pure_literal);
    return assigned_ == formula_->variables() ? NodeStatus::solution() : NodeStatus::branch();
  }

  Choices branch() const {
    return {options_.pick == Pick::first ? states_[assigned_].first_open : most_frequent_variable(),
            0};
  }

  Candidate next(Choices& choices) const {
    const Move move{choices.var, choices.value++};
    // After propagation no clause has only one open literal, so no guess can make one false.
    const bool conflicts = options_.propagate == Propagate::none && clause_against(move) >= 0;
    return {move, conflicts ? Reason::conflict : Reason::none};
  }

  void play(Move move) {
    State now = states_[assigned_];
    const Literal literal = literal_of(move);
    ages_[literal] = ++assigned_;
    if (counts_literals()) count_literals(literal, -1);
    int* const weights = weights_.data();
    for (const int clause : formula_->clauses_with(literal)) weights[clause] += satisfied;
    for (const int clause : formula_->clauses_with(opposite(literal))) {
      const int weight = --weights[clause];
      units_[now.units] = clause;
      now.units += weight == 1 ? 1 : 0;
      now.has_false_clause |= weight == 0;
    }
    while (now.next_unit < now.units && weights[units_[now.next_unit]] != 1) ++now.next_unit;
    while (now.first_open < formula_->variables() && !is_open(now.first_open)) ++now.first_open;
    states_[assigned_] = now;
  }

  void undo(Move move) {
    const Literal literal = literal_of(move);
    int* const weights = weights_.data();
    for (const int clause : formula_->clauses_with(opposite(literal))) ++weights[clause];
    for (const int clause : formula_->clauses_with(literal)) weights[clause] -= satisfied;
    if (counts_literals()) count_literals(literal, 1);
    ages_[literal] = 0;
    --assigned_;
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Formula> formula, Options options);

  static constexpr std::array reasons{
      ReasonEntry{unit_clause, EventKind::forced, "unit", "unit clause", "FORCED BY A UNIT CLAUSE"},
      ReasonEntry{pure_literal, EventKind::forced, "pure", "pure literal",
                  "FORCED: A PURE LITERAL"},
      ReasonEntry{false_clause, EventKind::cut, "conflict", "false clause", "CONFLICT"}};
  Find find() const { return options_.find; }
  std::vector<int> open_variables() const;
  static Choices branch_on(int var) { return {var, 0}; }

  // The state, for the narration and the board.

  const Formula& formula() const { return *formula_; }
  const Options& options() const { return options_; }
  bool is_true(Literal literal) const { return ages_[literal] > 0; }
  bool is_open(int var) const { return age(var) == 0; }
  /// The place of the variable's move among those that stand, from 1. It is 0 if it has none.
  int age(int var) const { return ages_[literal_of({var, 0})] + ages_[literal_of({var, 1})]; }
  bool is_satisfied(int clause) const { return weights_[clause] >= satisfied; }
  // Each of these is a clause, or -1.
  /// The first that the move would make false.
  int clause_against(Move move) const {
    for (const int clause : formula_->clauses_with(opposite(literal_of(move)))) {
      if (weights_[clause] == 1) return clause;
    }
    return -1;
  }
  int first_false_clause() const;
  /// The first in which all the other literals were false before this one became true.
  int antecedent_of(Literal literal) const;
  /// How many clauses that are not yet satisfied have the variable.
  int frequency_of(int var) const;
  bool operator==(const Rules& other) const;

 private:
  /// A clause weighs this much for each true literal, and 1 for each that is not false.
  static constexpr int satisfied = 1 << 15;

  /// What holds after a number of moves.
  struct State {
    int units = 0;      ///< How many clauses have been down to one open literal.
    int next_unit = 0;  ///< The first of those that still is.
    int first_open = 0;
    bool has_false_clause = false;
    bool operator==(const State&) const = default;
  };

  Literal open_literal_of(int clause) const {
    return *std::ranges::find_if(formula_->clauses()[clause],
                                 [&](Literal it) { return !is_true(opposite(it)); });
  }
  bool counts_literals() const { return !frequencies_.empty(); }
  /// For the clauses that only this literal satisfies.
  void count_literals(Literal literal, int change);
  std::optional<Literal> first_pure_literal() const;
  int most_frequent_variable() const;

  std::shared_ptr<const Formula> formula_;
  Options options_;
  int assigned_ = 0;
  std::vector<int> ages_;     ///< For each literal.
  std::vector<int> weights_;  ///< For each clause.
  std::vector<int> units_;  ///< Clauses, in the order in which they came down to one open literal.
  std::vector<State> states_;     ///< For each number of moves.
  std::vector<int> frequencies_;  ///< For each literal, if an option needs them.
};

}  // namespace backtrack::sat
