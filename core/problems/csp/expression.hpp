// Arithmetic and logic over variables. An expression is stored in postfix and evaluated on a stack,
// so even a very long sum needs no recursion.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

namespace backtrack::csp {

using Value = std::int64_t;
/// The result of dividing by zero. As in MiniZinc, it makes the enclosing comparison false.
inline constexpr Value undefined = std::numeric_limits<Value>::min();

/// The order matters: leaves, `member`, the unary operators, arithmetic, comparisons, logic.
enum class Op : std::uint8_t {
  constant,
  variable,
  member,  ///< Whether its operands are a row of a table.
  negate,
  absolute,
  deny,
  times,
  divide,
  modulo,
  plus,
  minus,
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  both,
  either,
  just_one,
  implies,
  follows,
  equivalent,
};

struct Operator {
  Op op;
  std::string_view typed;
  std::string_view shown;
  int precedence;  ///< The higher the number, the more loosely it binds.
};
inline constexpr int range_precedence = 3;
inline constexpr int membership_looseness = 4;
inline constexpr int comparison_precedence = 5;
inline constexpr int loosest = 9;
inline constexpr auto operators = std::to_array<Operator>({
    {Op::times, "*", "×", 1},
    {Op::divide, "div", "div", 1},
    {Op::modulo, "mod", "mod", 1},
    {Op::plus, "+", "+", 2},
    {Op::minus, "-", "−", 2},
    {Op::equal, "=", "=", 5},
    {Op::unequal, "!=", "≠", 5},
    {Op::less, "<", "<", 5},
    {Op::at_most, "<=", "≤", 5},
    {Op::greater, ">", ">", 5},
    {Op::at_least, ">=", "≥", 5},
    {Op::both, "/\\", "and", 6},
    {Op::either, "\\/", "or", 7},
    {Op::just_one, "xor", "xor", 7},
    {Op::implies, "->", "→", 8},
    {Op::follows, "<-", "←", 8},
    {Op::equivalent, "<->", "↔", 9},
});

inline constexpr int no_enum = -1;

struct Instruction {
  Op op = Op::constant;
  int detail = no_enum;  ///< A constant's enum, or a table's width.
  Value argument = 0;    ///< A constant, or the number of a variable or table.

  constexpr int operands() const {
    return op == Op::member ? detail : op < Op::member ? 0 : op < Op::times ? 1 : 2;
  }
  auto operator<=>(const Instruction&) const = default;
};

using Code = std::vector<Instruction>;

/// The tuples that a table constraint allows. They are sorted, and stored one after the other.
struct Table {
  std::vector<Value> cells;

  bool contains(std::span<const Value> row) const {
    std::size_t low = 0;
    for (std::size_t high = cells.size() / row.size(); low < high;) {
      const std::size_t middle = (low + high) / 2;
      const auto [own, wanted] =
          std::ranges::mismatch(std::span(cells).subspan(middle * row.size(), row.size()), row);
      if (wanted == row.end()) return true;
      if (*own < *wanted) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return false;
  }
};

/// The size of the evaluation stack.
inline constexpr int most_pending = 256;

constexpr int one_if(bool is_true) { return is_true ? 1 : 0; }

constexpr Value apply(Op op, Value a) {
  if (a == undefined) return a;
  return op == Op::deny ? 1 - a : op == Op::negate || a < 0 ? -a : a;
}

/// Nothing overflows, because the reader refuses any model in which something could.
constexpr Value apply(Op op, Value a, Value b) {
  if (a == undefined || b == undefined) return op < Op::equal ? undefined : 0;
  switch (op) {
    case Op::times: return a * b;
    case Op::divide: return b == 0 ? undefined : a / b;
    case Op::modulo: return b == 0 ? undefined : a % b;
    case Op::plus: return a + b;
    case Op::minus: return a - b;
    case Op::unequal:
    case Op::just_one: return one_if(a != b);
    case Op::less: return one_if(a < b);
    case Op::at_most:
    case Op::implies: return one_if(a <= b);
    case Op::greater: return one_if(a > b);
    case Op::at_least:
    case Op::follows: return one_if(a >= b);
    case Op::both: return a & b;
    case Op::either: return a | b;
    default: return one_if(a == b);
  }
}

/// Evaluates the expression. `value_of(var)` gives the value of each variable.
bool holds(std::span<const Instruction> code, std::span<const Table> tables, auto value_of) {
  std::array<Value, most_pending> stack;
  Value* end = stack.data();
  for (const Instruction& it : code) {
    end -= it.operands();
    *end = it.op == Op::constant   ? it.argument
           : it.op == Op::variable ? value_of(static_cast<int>(it.argument))
           : it.op == Op::member   ? one_if(tables[it.argument].contains({end, end + it.detail}))
           : it.op < Op::times     ? apply(it.op, end[0])
                                   : apply(it.op, end[0], end[1]);
    ++end;
  }
  return end != stack.data() && end[-1] == 1;
}

}  // namespace backtrack::csp
