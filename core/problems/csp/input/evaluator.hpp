// Evaluates the expressions of a model. What is known before the search becomes a constant, loops
// are written out in full, and what depends on variables becomes code for a constraint.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <span>
#include <variant>

#include "core/problems/csp/input/algebra.hpp"
#include "core/problems/csp/input/syntax.hpp"
#include "core/problems/csp/network.hpp"
#include "core/text/input_error.hpp"

namespace backtrack::csp {

using Set = std::shared_ptr<const Domain>;
struct Items {
  std::vector<Set> axes;  ///< The index sets. Empty for a plain list, which counts from 1.
  std::vector<Expression> items;
};
using Array = std::shared_ptr<const Items>;
/// What a node of the syntax tree evaluates to.
using Datum = std::variant<Expression, Set, Array>;

class Evaluator {
 public:
  explicit Evaluator(Network& network) : network_(network) {}

  Datum evaluate(const Node& node);
  /// Evaluates the node. Throws `InputError` unless the result is of that kind.
  template <class Kind>
  Kind as(const Node& node) {
    constexpr std::array kinds{"a value", "a set or a range", "an array"};
    Datum datum = evaluate(node);
    if (auto* wanted = std::get_if<Kind>(&datum)) return std::move(*wanted);
    refuse_line(node.line, "{} is needed here, not {}", kinds.at(Datum(Kind{}).index()),
                kinds.at(datum.index()));
  }
  /// Evaluates a node that must be true or false.
  Expression condition(const Node& node);
  /// The items of an array, or the members of a set.
  Array as_list(const Node& node) { return list_of(evaluate(node)); }
  std::vector<Set> axes_of(const Items& array);
  /// Evaluates a number that may be a float, and is known before the search.
  double real(const Node& node);
  /// The condition that `row` equals a row of the table that has these cells.
  Expression table_constraint(std::span<const Expression> row, const std::vector<Value>& cells);
  /// The condition that the value is in the set that the node gives. A range may have any size.
  Expression within(const Expression& value, const Node& set);
  /// The item at these indices, which may depend on variables. `name` is only for texts.
  Expression element(const Items& array, std::span<const Expression> indices,
                     std::string_view name);
  /// The result has an axis for each index that is a range, and just one item if none is.
  Items slice(const Items& array, std::span<const Datum> indices, std::string_view name);
  Set range(Value first, Value last, int enumeration = no_enum);
  /// Counts work. Throws `InputError` at the limit, so that no model can hang the program.
  void spend(std::size_t steps);

  // The names of the model are handled in parameters.cpp.

  /// Makes the name known. A parameter is evaluated when it is first looked up.
  void introduce(const Declaration& it);
  void introduce(const Function& it) { functions_.emplace(it.name.text, &it); }
  /// The value of a variable that has one: an expression, or an array of them.
  Datum value_of_variable(const Declaration& it);
  /// The members of that enum.
  Set members_of(int enumeration) { return std::get<Set>(look_up(enum_names_[enumeration])); }
  void define(std::string_view name, Datum datum) { names_.at(name).datum = std::move(datum); }
  Datum look_up(std::string_view name);
  /// Evaluates an index set, which must be a range.
  Set axis(const Node& node);
  /// The value of a declared array, with its declared index sets.
  Items array_value(const Declaration& it);
  /// A member of an enum can stand for an integer, but nothing else can stand for a member.
  void require_enum(int wanted, int given, std::string_view what) const;

  // The model's own functions and `let` are handled in locals.cpp.

  /// Empty unless the model or the library has a function or an enum's constructor of that name.
  std::optional<Datum> call_own(const Node& call);
  std::vector<std::string_view> names_of_functions() const;

 private:
  struct Name {
    const Declaration* declaration = nullptr;
    std::optional<Datum> datum = {};
  };

  Datum evaluate_kind(const Node& node);
  Datum chain(const Node& node);
  Array concatenation(const Node& node);
  Datum element(const Node& node);
  Array list_of(const Datum& datum);
  Items array(const Node& node);
  void generate(const Node& loop, std::size_t part, std::vector<Expression>& items);
  void bind(std::span<const std::string_view> names, const Datum& source,
            const std::function<void()>& body);

  // Sets, and whole arrays, are handled in sets.cpp.
  Expression item(const Node& node);
  Expression item_for(Set set);
  Datum datum_of(const Expression& item) const;
  Datum set_operations(const Node& chain);
  Expression are_equal(const Datum& left, const Datum& right);

  Datum conditional(std::span<const Node> parts);
  Datum call_function(const Function& function, std::vector<Datum> arguments);
  Datum let(const Node& node, std::size_t first, Expression conditions);
  Expression declare_local(const Declaration& it, Datum value);
  Datum construct(const Node& call, const Declaration& enumeration);
  Datum named_value(const Declaration& it);
  Datum enum_of(const Declaration& it);
  Datum parameter(const Declaration& it);
  Expression checked_item(const Declaration& it, const Set& domain, const Expression& item);
  void check_axis(const Declaration& it, std::string_view parts, const Domain& declared,
                  const Domain& given) const;

  Network& network_;
  std::map<std::string_view, Name> names_;
  std::vector<std::string_view> enum_names_;
  std::multimap<std::string_view, const Function*> functions_;
  std::map<std::string_view, Value> members_before_;  ///< For each constructor of an enum.
  std::vector<std::pair<std::string_view, Datum>> local_names_;  ///< The innermost is last.
  std::vector<Set> sets_;                                        ///< For `Op::set`.
  std::int64_t spent_ = 0;
  int depth_ = 0;
};

using Arguments = std::span<const Node>;
/// A function that MiniZinc has built in, for one number of arguments.
struct BuiltIn {
  std::string_view name;
  std::size_t arguments;
  Datum (*evaluate)(Evaluator& evaluator, Arguments arguments);
};
std::span<const BuiltIn> global_constraints();

/// The functions of MiniZinc's library that we define in MiniZinc itself.
std::span<const Function> library_functions();

/// Evaluates a call of a built-in function, such as `sum` or `alldifferent`.
Datum call(Evaluator& evaluator, const Node& node);
/// A variable with a value and no domain is only a name for that value, and is not searched.
inline bool is_only_a_name(const Declaration& it) {
  return it.kind == Declaration::Kind::variable && it.value && !it.domain;
}
/// The items of an array, or the one expression.
std::span<const Expression> items_of(const Datum& datum);
/// Throws `InputError` if the expression depends on a variable.
Value fixed_value(const Expression& it);
/// Throws `InputError` unless the set is a range.
Set without_gaps(Set indices);
/// For messages: "0..2".
std::string range_text(const Domain& range);

}  // namespace backtrack::csp
