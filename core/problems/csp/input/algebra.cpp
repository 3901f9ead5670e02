#include "core/problems/csp/input/algebra.hpp"

#include <cmath>

#include "core/text/input_error.hpp"

namespace backtrack::csp {
namespace {

double within_range(double magnitude) {
  if (magnitude > 4e18)
    refuse("this arithmetic could overflow: its numbers must stay below 4 × 10^18");
  return magnitude;
}

bool is_division(Op op) { return op == Op::divide || op == Op::modulo; }

void check_operands(Op op, const Expression& left, const Expression& right) {
  if (op >= Op::both) {
    require_truth(left);
    require_truth(right);
  }
  if (op >= Op::least) require_comparable(left, right);
  if (is_division(op) && right.is_fixed() && right.value() == 0) refuse("this divides by zero");
}

double magnitude_of(Op op, double left, double right) {
  if (op == Op::times) return within_range(left * right);
  if (op == Op::plus || op == Op::minus) return within_range(left + right);
  return op < Op::equal ? std::max(left, is_division(op) ? 0 : right) : 1;
}

}  // namespace

void require_truth(const Expression& operand) {
  if (!operand.is_truth) refuse("a number stands where something true or false is needed");
}

void require_comparable(const Expression& left, const Expression& right) {
  if (left.enumeration != right.enumeration && left.enumeration != no_enum &&
      right.enumeration != no_enum)
    refuse("the members of two different enums cannot be compared");
}

Expression constant(Value value, int enumeration) {
  return {.code = {{Op::constant, enumeration, value}},
          .magnitude = within_range(std::abs(static_cast<double>(value))),
          .enumeration = enumeration,
          .can_be_zero = value == 0};
}

Expression as_integer(Expression operand) {
  if (operand.is_fixed() && operand.is_truth) operand.code[0].detail = no_enum;
  operand.is_truth = false;
  operand.enumeration = no_enum;
  return operand;
}

Expression truth(bool is_true) { return {{{Op::constant, booleans, one_if(is_true)}}, 1, true}; }

Expression combined(Op op, Expression operand) {
  if (op == Op::deny) require_truth(operand);
  if (operand.is_fixed()) {
    operand.code = {{Op::constant, no_enum, apply(op, operand.value())}};
  } else {
    operand.code.push_back({op});
  }
  operand.is_truth = op == Op::deny;
  operand.enumeration = no_enum;
  return operand;
}

bool short_circuits(Op op, const Expression& left) {
  if (!left.is_fixed() || !left.is_truth || op < Op::both) return false;
  return apply(op, left.value(), 0) == apply(op, left.value(), 1);
}

Expression combined(Op op, Expression left, const Expression& right) {
  check_operands(op, left, right);
  const double magnitude = magnitude_of(op, left.magnitude, right.magnitude);
  const bool picks_one = op == Op::least || op == Op::greatest;
  const int enumeration =
      picks_one && left.enumeration == right.enumeration ? left.enumeration : no_enum;
  if (left.is_fixed() && right.is_fixed()) {
    const Value value = apply(op, left.value(), right.value());
    return op < Op::equal ? constant(value, enumeration) : truth(value == 1);
  }
  // What is fixed drops out, so that a constraint is on as few variables as it can be.
  if (op >= Op::both && (left.is_fixed() || right.is_fixed())) {
    const auto given = [&](Value open) {
      return left.is_fixed() ? apply(op, left.value(), open) : apply(op, open, right.value());
    };
    if (given(0) == given(1)) return truth(given(0) == 1);
    const bool is_denied = given(0) == 1;
    if (left.is_fixed()) left = right;
    return is_denied ? combined(Op::deny, std::move(left)) : std::move(left);
  }
  if (op == Op::plus && left.is_fixed() && left.value() == 0) return as_integer(right);
  const bool is_partial =
      left.is_partial || right.is_partial || (is_division(op) && right.can_be_zero);
  left.code.insert(left.code.end(), right.code.begin(), right.code.end());
  left.code.push_back({op});
  return {.code = std::move(left.code),
          .magnitude = magnitude,
          .is_truth = op >= Op::equal,
          .enumeration = enumeration,
          .is_partial = is_partial && op < Op::equal};
}

Expression chosen_by(Expression condition, const Expression& yes, const Expression& no) {
  require_comparable(yes, no);
  Code code = std::move(condition.code);
  for (const Expression* branch : {&yes, &no})
    code.insert(code.end(), branch->code.begin(), branch->code.end());
  code.push_back({Op::choice, 3});
  return {.code = std::move(code),
          .magnitude = std::max(yes.magnitude, no.magnitude),
          .is_truth = yes.is_truth && no.is_truth,
          .enumeration = yes.enumeration == no.enumeration ? yes.enumeration : no_enum,
          .is_partial = yes.is_partial || no.is_partial};
}

Expression only_if(const Expression& condition, const Expression& value) {
  if (value.is_truth) return combined(Op::both, condition, value);
  if (condition.is_fixed() && condition.value() == 1) return value;
  return chosen_by(condition, value,
                   {.code = {{Op::constant, no_enum, undefined}},
                    .enumeration = value.enumeration,
                    .is_partial = true});
}

Expression has_value(const Expression& it) {
  return it.is_partial ? combined(Op::equal, it, it) : truth(true);
}

}  // namespace backtrack::csp
