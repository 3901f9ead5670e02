// Builds expressions. Constants are folded at once, and arithmetic that could overflow is refused.
#pragma once

#include "core/problems/csp/expression.hpp"

namespace backtrack::csp {

struct Expression {
  Code code;
  double magnitude = 1;  ///< An upper bound on its absolute value.
  bool is_truth = false;
  int enumeration = no_enum;
  bool can_be_zero = true;
  bool is_partial = false;  ///< It is a number that is undefined if some divisor is 0.

  bool is_fixed() const { return code.size() == 1 && code[0].op == Op::constant; }
  bool is_blank() const { return code.size() == 1 && code[0].op == Op::blank; }
  bool is_set() const { return code.size() == 1 && code[0].op == Op::set; }
  Value value() const { return code[0].argument; }
};

// These throw `InputError`.
void require_truth(const Expression& operand);
void require_comparable(const Expression& left, const Expression& right);
Expression constant(Value value, int enumeration = no_enum);
Expression truth(bool is_true);
/// True is 1, and the members of an enum count from 1.
Expression as_integer(Expression operand);
Expression combined(Op op, Expression operand);
Expression combined(Op op, Expression left, const Expression& right);
/// If `condition`, then `yes`, else `no`.
Expression chosen_by(Expression condition, const Expression& yes, const Expression& no);
/// Where the condition fails, a truth is false and a number is undefined.
Expression only_if(const Expression& condition, const Expression& value);
/// The condition that it is not undefined.
Expression has_value(const Expression& it);

/// Whether a fixed left operand makes the right one needless, as in `i < n -> x[i + 1] > 0`.
bool short_circuits(Op op, const Expression& left);

}  // namespace backtrack::csp
