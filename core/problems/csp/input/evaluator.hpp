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
  explicit Evaluator(NetworkBuilder& network) : network_(network) {}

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
  std::vector<Set> axes_of(const Items& array);
  /// The condition that `row` equals a row of the table that has these cells.
  Expression table_constraint(std::span<const Expression> row, const std::vector<Value>& cells);
  /// Counts work. Throws `InputError` at the limit, so that no model can hang the program.
  void spend(std::size_t steps);

  // The names of the model are handled in parameters.cpp.

  /// Makes the name known. A parameter is evaluated when it is first looked up.
  void introduce(const Declaration& it);
  void define(std::string_view name, Datum datum) { names_.at(name).datum = std::move(datum); }
  Datum look_up(std::string_view name);
  /// Evaluates an index set, which must be a range.
  Set axis(const Node& node);
  /// The value of a declared array, with its declared index sets.
  Items array_value(const Declaration& it);
  /// A member of an enum can stand for an integer, but nothing else can stand for a member.
  void require_enum(int wanted, int given, std::string_view what) const;

 private:
  struct Name {
    const Declaration* declaration = nullptr;
    std::optional<Datum> datum = {};
  };

  Datum evaluate(const Node& node);
  Datum evaluate_kind(const Node& node);
  Set range(Value first, Value last, int enumeration = no_enum);
  Datum chain(const Node& node);
  Expression element(const Node& node);
  Items array(const Node& node);
  void generate(const Node& loop, std::size_t part, std::vector<Expression>& items);
  void bind(std::span<const std::string_view> names, const Datum& source,
            const std::function<void()>& body);
  Datum parameter(const Declaration& it);
  void check_axis(const Declaration& it, std::string_view parts, const Domain& declared,
                  const Domain& given) const;

  NetworkBuilder& network_;
  std::map<std::string_view, Name> names_;
  std::vector<std::string_view> enum_names_;
  std::vector<std::pair<std::string_view, Expression>> loop_names_;  ///< The innermost is last.
  std::int64_t spent_ = 0;
  int depth_ = 0;
};

/// Evaluates a call of a built-in function, such as `sum` or `alldifferent`.
Datum call(Evaluator& evaluator, const Node& node);
/// Throws `InputError` if the expression depends on a variable.
Value fixed_value(const Expression& it);
/// For messages: "0..2".
std::string range_text(const Domain& range);

}  // namespace backtrack::csp
