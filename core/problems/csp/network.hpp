// The constraint network: the variables, their domains and the constraints of a model, once its
// arrays and loops are unrolled. A binary constraint is on two variables, and is stored as a table
// of bits. An n-ary one is on three or more, and is evaluated when needed.
#pragma once

#include "core/problems/coloring/coloring.hpp"
#include "core/problems/csp/intervals.hpp"
#include "core/search/bits.hpp"

namespace backtrack::csp {

inline constexpr int max_variables = 5'000;
inline constexpr int max_domain = 10'000;
inline constexpr int max_values = 1'000'000;
inline constexpr int max_constraints = 200'000;
/// Stands for no variable, or no arc.
inline constexpr int nobody = -1;

/// A set of integers. An enum's are 1, 2 and so on.
struct Domain {
  std::vector<Value> values;  ///< Ascending.
  int enumeration = no_enum;

  Interval ends() const {
    return values.empty() ? Interval::of(0, 0) : Interval::of(values.front(), values.back());
  }
};

/// A variable. A `Move` names one of its values by its index in `domain`.
struct Var {
  std::string name;        ///< "colour[WA]"
  std::string short_name;  ///< "WA", if no other variable goes by that.
  std::shared_ptr<const Domain> domain;
  int first_slot = 0;              ///< Where its values start among those of all variables.
  int first_word = 0;              ///< Where its words start in `Network::domains`.
  std::vector<int> incoming = {};  ///< The arcs from its neighbours, in the order declared.
  std::vector<int> n_ary = {};     ///< Its n-ary constraints.

  int size() const { return static_cast<int>(domain->values.size()); }
  int words() const { return words_for(size()); }
  static constexpr int words_for(int values) { return (values + 63) / 64; }
};

/// One condition of the model, with the line that it came from.
struct Clause {
  Code code;
  int line = 0;
};

struct Constraint {
  std::vector<int> scope;       ///< Its variables, ascending.
  std::vector<Clause> clauses;  ///< All clauses on the same two variables form one constraint.
  int first_arc = 0;            ///< It has one arc for each variable of its scope.
  bool has_index = false;       ///< It is n-ary, and has an index that is not fixed.
};

/// The arc (`var`, `other`) of a constraint. To revise it is to remove the values of `var` that
/// have no support.
struct Arc {
  int var = 0;
  int other = nobody;  ///< `nobody` if the constraint is n-ary.
  int constraint = 0;
  int supports = 0;   ///< Where its table starts in `Network::supports`.
  int row_words = 0;  ///< The table has a row of so many words for each value of `var`.
};

/// One name of the model: a variable, or an array of them row by row.
struct Declared {
  std::string name;
  int first = 0;
  std::vector<Domain> axes = {};  ///< An array's index sets.
};

/// A variable, or an array of them, that only stands for an expression, and is not searched.
struct Defined {
  std::string name;
  std::vector<Domain> axes;
  std::vector<Code> items;
  int enumeration = no_enum;
};

/// What `solve minimize` or `solve maximize` asks for.
struct Goal {
  Clause objective;
  bool maximises = false;
  /// The last of the constraints stands for "it beats the best". Its clause is just the objective.
  int constraint = 0;
};

struct Network {
  std::vector<Var> variables;
  std::vector<Declared> declared;
  std::vector<Defined> defined;
  std::vector<std::string> names;  ///< For `Op::named`.
  std::optional<Goal> goal;
  std::vector<std::vector<std::string>> enums;
  std::vector<Bits> domains;  ///< The initial domains, with the unary constraints applied.
  std::vector<Constraint> constraints;
  std::vector<Constraint> unary;  ///< Those on one variable that took a value from `domains`.
  std::vector<Arc> arcs;  ///< Binary arcs come first, in pairs, so `arc ^ 1` is the reverse.
  std::vector<Bits> supports;
  std::vector<Table> tables;
  int slots = 0;       ///< The number of values of all variables together.
  int false_line = 0;  ///< The line of a constraint that can never hold, or 0.
  /// For drawing: a vertex for each variable, and then one for each n-ary constraint.
  coloring::Graph graph;
  std::vector<std::string> sum_words;  ///< SEND, MORE and MONEY, if the text has such a sum.

  int size() const { return static_cast<int>(variables.size()); }
  std::span<const Constraint> own_constraints() const {
    return std::span(constraints).first(constraints.size() - one_if(goal.has_value()));
  }
  bool is_goal(int constraint) const { return goal && goal->constraint == constraint; }
  Value value_of(Move move) const { return variables[move.var].domain->values[move.value]; }
  /// A number for the move, unique among the values of all variables.
  int slot_of(Move move) const { return variables[move.var].first_slot + move.value; }
  bool has_in(std::span<const Bits> sets, Move move) const {
    return has(sets[variables[move.var].first_word + move.value / 64], move.value % 64);
  }
  bool allows(Move move) const { return has_in(domains, move); }
  /// The set of the other variable's values that are compatible with `value`.
  const Bits* supports_of(const Arc& arc, int value) const {
    return &supports[arc.supports + value * arc.row_words];
  }
  bool are_compatible(const Arc& arc, int value, int others) const {
    return has(supports_of(arc, value)[others / 64], others % 64);
  }

  std::string text_of(Value value, int enumeration) const {
    if (enumeration == booleans) return value == 1 ? "true" : "false";
    const bool is_member = enumeration >= 0 && value > 0 && value <= std::ssize(enums[enumeration]);
    return is_member ? enums[enumeration][value - 1] : std::to_string(value);
  }
  std::string value_name(Move move) const {
    return text_of(value_of(move), variables[move.var].domain->enumeration);
  }
  const std::string& name(int var) const { return variables[var].short_name; }
};

/// Builds a network from what the reader unrolls. Each function throws `InputError` past a limit.
class NetworkBuilder {
 public:
  Network made;

  void add_variable(std::string name, std::shared_ptr<const Domain> domain);
  void add_clause(Clause clause);
  /// Makes the arcs, and fills in the tables of the binary constraints.
  Network finish() &&;

 private:
  bool remove_values_that_break(const Clause& clause, int var);
  void add_tests(std::int64_t tests, int line);
  void tabulate(const Constraint& pair, const Arc& there, const Arc& back);
  void link_binary();
  void link_n_ary();

  std::map<std::pair<int, int>, std::vector<Clause>> binary_;
  std::vector<Constraint> n_ary_;
  std::int64_t tests_ = 0;
};

/// Throws `InputError` if the code is too deep to evaluate.
void require_room(const Code& code);
/// Ascending.
std::vector<int> variables_in(const Code& code);

/// Throws `InputError`, with the line.
Network read_network(std::string_view text);

}  // namespace backtrack::csp
