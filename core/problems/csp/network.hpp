// Variables, their domains and the constraints between them: a model, unrolled.
#pragma once

#include "core/problems/coloring/coloring.hpp"
#include "core/problems/csp/expression.hpp"
#include "core/search/bits.hpp"

namespace backtrack::csp {

inline constexpr int max_variables = 5'000;
inline constexpr int max_domain = 10'000;
inline constexpr int max_values = 1'000'000;
inline constexpr int max_constraints = 200'000;
inline constexpr int nobody = -1;

/// A set of integers. An enum's are 1, 2 and so on.
struct Domain {
  std::vector<Value> values;  ///< Ascending.
  int enumeration = no_enum;
};

/// In a `Move`, a value is its place in the variable's declared domain.
struct Var {
  std::string name;        ///< "colour[WA]"
  std::string short_name;  ///< "WA", if that is enough.
  std::shared_ptr<const Domain> domain;
  int first_slot = 0;              ///< Of its values, among those of all variables.
  int first_word = 0;              ///< Of its bits, likewise.
  std::vector<int> incoming = {};  ///< The arcs from its neighbours, in their order.
  std::vector<int> wide = {};      ///< The constraints on it and two or more others.

  [[nodiscard]] int size() const { return static_cast<int>(domain->values.size()); }
  [[nodiscard]] int words() const { return words_for(size()); }
  static constexpr int words_for(int values) { return (values + 63) / 64; }
};

struct Clause {
  Code code;
  int line = 0;
};

struct Constraint {
  std::vector<int> scope;       ///< Ascending.
  std::vector<Clause> clauses;  ///< All that the model says about two variables is one constraint.
  int first_arc = 0;            ///< It has one for each variable of its scope.
};

/// A variable, as one constraint sees it. To revise it is to remove its values that lack support.
struct Arc {
  int var = 0;
  int other = nobody;  ///< Where the constraint is on just these two.
  int constraint = 0;
  int supports = 0;  ///< Then, in `Network::supports`: for each value, the other's that go with it.
  int row_words = 0;
};

/// One name of the model: a variable, or an array of them row by row.
struct Declared {
  std::string name;
  int first = 0;
  std::vector<int> extents = {};
};

struct Network {
  std::vector<Var> variables;
  std::vector<Declared> declared;
  std::vector<std::vector<std::string>> enums;
  std::vector<Bits> domains;  ///< What the constraints on one variable leave.
  std::vector<Constraint> constraints;
  std::vector<Arc> arcs;  ///< Those of pairs come first, so `arc ^ 1` is the way back.
  std::vector<Bits> supports;
  std::vector<Table> tables;
  int slots = 0;
  int false_line = 0;  ///< Of a constraint that is false whatever the variables are.
  /// The variables, and then a vertex for each constraint on three or more.
  coloring::Graph graph;
  std::vector<std::string> sum_words;  ///< SEND, MORE and MONEY, if the text has such a sum.

  [[nodiscard]] int size() const { return static_cast<int>(variables.size()); }
  [[nodiscard]] Value value_of(Move move) const {
    return variables[move.var].domain->values[move.value];
  }
  [[nodiscard]] bool has_in(std::span<const Bits> sets, Move move) const {
    return has(sets[variables[move.var].first_word + move.value / 64], move.value % 64);
  }
  [[nodiscard]] bool allows(Move move) const { return has_in(domains, move); }
  [[nodiscard]] const Bits* supports_of(const Arc& arc, int value) const {
    return &supports[arc.supports + value * arc.row_words];
  }
  [[nodiscard]] bool go_together(const Arc& arc, int value, int others) const {
    return has(supports_of(arc, value)[others / 64], others % 64);
  }

  [[nodiscard]] std::string text_of(Value value, int enumeration) const {
    return enumeration == no_enum ? std::to_string(value) : enums[enumeration][value - 1];
  }
  [[nodiscard]] std::string value_name(Move move) const {
    return text_of(value_of(move), variables[move.var].domain->enumeration);
  }
  [[nodiscard]] const std::string& name(int var) const { return variables[var].short_name; }
};

/// Collects what unrolling yields. Each function throws `InputError` past a limit.
class NetworkBuilder {
 public:
  Network made;

  void add_variable(std::string name, std::shared_ptr<const Domain> domain);
  /// Each operand of an outermost "and" is a constraint of its own.
  void require(std::span<const Instruction> code, int line);
  /// Tabulates the constraints on two variables.
  Network finish() &&;

 private:
  void add_clause(Clause clause);
  void add_tests(std::int64_t tests, int line);
  void tabulate(const Constraint& pair, const Arc& there, const Arc& back);
  void link_pairs();
  void link_wide();

  std::map<std::pair<int, int>, std::vector<Clause>> pairs_;
  std::vector<Constraint> wide_;
  std::int64_t tests_ = 0;
};

/// Throws `InputError`, with the line.
Network read_network(std::string_view text);

}  // namespace backtrack::csp
