#include "core/problems/csp/algebra.hpp"

#include <cmath>

#include "core/text/input_error.hpp"

namespace backtrack::csp {
namespace {

double within_range(double reach) {
  if (reach > 4e18) refuse("this arithmetic could overflow: its numbers must stay below 4 × 10^18");
  return reach;
}

void require_truth(const Expression& operand) {
  if (!operand.is_truth) refuse("a number stands where something true or false is needed");
}

double reach_of(Op op, double left, double right) {
  if (op == Op::times) return within_range(left * right);
  if (op == Op::plus || op == Op::minus) return within_range(left + right);
  return op < Op::equal ? left : 1;
}

}  // namespace

Expression constant(Value value, int enumeration) {
  return {{{Op::constant, enumeration, value}}, within_range(std::abs(static_cast<double>(value)))};
}

Expression truth(bool is_true) { return {{{Op::constant, no_enum, one_if(is_true)}}, 1, true}; }

Expression combined(Op op, Expression operand) {
  if (op == Op::deny) require_truth(operand);
  if (operand.is_fixed()) {
    operand.code = {{Op::constant, no_enum, apply(op, operand.value())}};
  } else {
    operand.code.push_back({op});
  }
  operand.is_truth = op == Op::deny;
  return operand;
}

bool settles(Op op, const Expression& left) {
  if (!left.is_fixed() || !left.is_truth || op < Op::both) return false;
  return apply(op, left.value(), 0) == apply(op, left.value(), 1);
}

Expression combined(Op op, Expression left, const Expression& right) {
  if (op >= Op::both) {
    require_truth(left);
    require_truth(right);
  }
  const double reach = reach_of(op, left.reach, right.reach);
  if (right.is_fixed() && right.value() == 0 && (op == Op::divide || op == Op::modulo))
    refuse("this divides by zero");
  if (left.is_fixed() && right.is_fixed()) {
    const Value value = apply(op, left.value(), right.value());
    return op < Op::equal ? constant(value) : truth(value == 1);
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
  if (op == Op::plus && left.is_fixed() && left.value() == 0) return {right.code, reach};
  left.code.insert(left.code.end(), right.code.begin(), right.code.end());
  left.code.push_back({op});
  return {std::move(left.code), reach, op >= Op::equal};
}

}  // namespace backtrack::csp
