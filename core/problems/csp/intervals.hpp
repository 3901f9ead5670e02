// Interval arithmetic: the least and the greatest value that an expression can have, given those of
// its variables. A condition that can be true and false has the interval 0 to 1.
#pragma once

#include "core/problems/csp/expression.hpp"

namespace backtrack::csp {

/// Arithmetic stays below this. An interval that reaches it has no end on that side.
inline constexpr Value too_large = 4'000'000'000'000'000'000;

/// It has no initialisers, so that a stack of them costs nothing to make.
struct Interval {
  Value least;
  Value greatest;
  bool may_be_undefined;

  static constexpr Interval of(Value first, Value last) { return {first, last, false}; }
  /// Ends that are too large become "no end", or else move inwards until they can be stored.
  static constexpr Interval clamped(Value first, Value last) {
    return of(std::clamp(first, -too_large, too_large - 1),
              std::clamp(last, 1 - too_large, too_large));
  }
  /// Then the expression is surely undefined.
  bool is_empty() const { return least > greatest; }
  bool is_single() const { return least == greatest; }
  bool is_unbounded() const { return least <= -too_large || greatest >= too_large; }
  bool operator==(const Interval&) const = default;
};

/// The instruction has at least one operand.
Interval apply(const Instruction& it, const Interval* operands, std::span<const Table> tables);

/// The same, but quick for the sums and equations that most of a model is made of.
inline Interval apply_quickly(const Instruction& it, const Interval* operands,
                              std::span<const Table> tables) {
  if (it.op != Op::plus && it.op != Op::equal) return apply(it, operands, tables);
  const Interval a = operands[0];
  const Interval b = operands[1];
  const auto is_plain = [](Interval one) {
    return !one.may_be_undefined && !one.is_empty() && -too_large / 2 < one.least &&
           one.greatest < too_large / 2;
  };
  if (!is_plain(a) || !is_plain(b)) return apply(it, operands, tables);
  if (it.op == Op::plus) return Interval::of(a.least + b.least, a.greatest + b.greatest);
  return Interval::of(one_if(a.is_single() && a == b),
                      one_if(a.least <= b.greatest && b.least <= a.greatest));
}

/// `of_variable(var)` gives the interval of each variable. `see` is shown that of every part.
Interval interval_of(std::span<const Instruction> code, std::span<const Table> tables,
                     auto of_variable, auto see) {
  std::array<Interval, most_pending> stack;
  Interval* end = stack.data();
  for (const Instruction& it : code) {
    end -= it.operands();
    *end = it.op == Op::variable      ? of_variable(static_cast<int>(it.argument))
           : it.op != Op::constant    ? apply_quickly(it, end, tables)
           : it.argument == undefined ? Interval{1, 0, true}
                                      : Interval::of(it.argument, it.argument);
    see(*end++);
  }
  return end != stack.data() ? end[-1] : Interval{1, 0, true};
}

Interval interval_of(std::span<const Instruction> code, std::span<const Table> tables,
                     auto of_variable) {
  return interval_of(code, tables, of_variable, [](const Interval&) {});
}

/// By bisection, the furthest number from `from` towards `to` such that the whole stretch
/// `fails(least, greatest)`. `from` alone must fail.
Value end_of_failure(Value from, Value to, auto fails) {
  const Value direction = to < from ? -1 : 1;
  Value known = 0;
  for (Value most = (to - from) * direction; known < most;) {
    const Value middle = known + (most - known + 1) / 2;
    const Value other = from + middle * direction;
    if (fails(std::min(from, other), std::max(from, other))) {
      known = middle;
    } else {
      most = middle - 1;
    }
  }
  return from + known * direction;
}

}  // namespace backtrack::csp
