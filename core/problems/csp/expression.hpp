// Arithmetic and logic over variables. An expression is stored in postfix and evaluated on a stack,
// so even a very long sum needs no recursion.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace backtrack::csp {

using Value = std::int64_t;
/// The result of dividing by zero. As in MiniZinc, it makes the enclosing comparison false.
inline constexpr Value undefined = std::numeric_limits<Value>::min();

/// The order matters: leaves, those with a list of operands, the unary operators, arithmetic,
/// comparisons, logic.
enum class Op : std::uint8_t {
  constant,
  variable,
  blank,    ///< The `_` in an array. Only the reader sees this one and the next.
  set,      ///< A set that is an item of an array.
  member,   ///< Whether its operands are a row of a table.
  element,  ///< An array at its indices. They come first, and then any items that are not fixed.
  choice,   ///< If, then, else.
  named,    ///< It only gives its operand the name that the model has for it.
  negate,
  absolute,
  deny,
  times,
  divide,
  modulo,
  plus,
  minus,
  least,
  greatest,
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
inline constexpr int union_precedence = 4;
inline constexpr int membership_precedence = 5;
inline constexpr int comparison_precedence = 6;
inline constexpr int loosest = 10;
inline constexpr auto operators = std::to_array<Operator>({
    {Op::times, "*", "×", 1},
    {Op::divide, "div", "div", 1},
    {Op::modulo, "mod", "mod", 1},
    {Op::plus, "+", "+", 2},
    {Op::minus, "-", "−", 2},
    {Op::equal, "=", "=", 6},
    {Op::unequal, "!=", "≠", 6},
    {Op::less, "<", "<", 6},
    {Op::at_most, "<=", "≤", 6},
    {Op::greater, ">", ">", 6},
    {Op::at_least, ">=", "≥", 6},
    {Op::both, "/\\", "and", 7},
    {Op::either, "\\/", "or", 8},
    {Op::just_one, "xor", "xor", 8},
    {Op::implies, "->", "→", 9},
    {Op::follows, "<-", "←", 9},
    {Op::equivalent, "<->", "↔", 10},
});

inline constexpr int no_enum = -1;
/// Stands in the place of an enum's number, for false and true as 0 and 1.
inline constexpr int booleans = -2;

struct Instruction {
  Op op = Op::constant;
  int detail = no_enum;  ///< A constant's enum, or the length of a list of operands.
  Value argument = 0;    ///< A constant, or the number of a variable, table, name or set.

  constexpr int operands() const {
    return op < Op::member ? 0 : op < Op::named ? detail : op < Op::times ? 1 : 2;
  }
  auto operator<=>(const Instruction&) const = default;
};

using Code = std::vector<Instruction>;

/// The indices that an array takes in one dimension.
struct Axis {
  Value first = 1;
  Value size = 0;
};

/// For `member`, the tuples that are allowed, sorted and stored one after the other. For `element`,
/// an array row by row, whose cells are empty if its items depend on variables.
struct Table {
  std::vector<Value> cells;
  std::vector<Axis> axes = {};
  std::string before = {};  ///< The text before the indices: "rank[Ann, ".
  std::string between = {};
  std::string after = {};
  int enumeration = no_enum;

  /// Empty if an index is outside its axis.
  std::optional<Value> place_of(const Value* indices) const {
    Value place = 0;
    for (const auto [first, size] : axes) {
      const Value index = *indices++;
      if (index < first || index >= first + size) return std::nullopt;
      place = place * size + index - first;
    }
    return place;
  }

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
inline constexpr int most_pending = 1024;

constexpr int one_if(bool is_true) { return is_true ? 1 : 0; }

constexpr Value apply(Op op, Value a) {
  if (a == undefined || op == Op::named) return a;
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
    case Op::least: return std::min(a, b);
    case Op::greatest: return std::max(a, b);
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

inline Value apply(const Instruction& it, const Value* operands, std::span<const Table> tables) {
  if (it.op == Op::choice) return operands[0] == 1 ? operands[1] : operands[2];
  const Table& table = tables[it.argument];
  if (it.op == Op::member) return one_if(table.contains({operands, operands + it.detail}));
  const std::optional<Value> place = table.place_of(operands);
  if (!place) return undefined;
  return table.cells.empty() ? operands[std::ssize(table.axes) + *place] : table.cells[*place];
}

/// `value_of(var)` gives the value of each variable.
Value evaluated(std::span<const Instruction> code, std::span<const Table> tables, auto value_of) {
  std::array<Value, most_pending> stack;
  Value* end = stack.data();
  for (const Instruction& it : code) {
    end -= it.operands();
    *end = it.op == Op::constant   ? it.argument
           : it.op == Op::variable ? value_of(static_cast<int>(it.argument))
           : it.op < Op::named     ? apply(it, end, tables)
           : it.op < Op::times     ? apply(it.op, end[0])
                                   : apply(it.op, end[0], end[1]);
    ++end;
  }
  return end != stack.data() ? end[-1] : undefined;
}

bool holds(std::span<const Instruction> code, std::span<const Table> tables, auto value_of) {
  return evaluated(code, tables, value_of) == 1;
}

/// The two operands of the last instruction.
inline std::array<std::span<const Instruction>, 2> sides_of(std::span<const Instruction> code) {
  std::size_t split = code.size() - 1;
  for (int wanted = 1; wanted > 0;) wanted += code[--split].operands() - 1;
  return {code.first(split), code.subspan(split, code.size() - 1 - split)};
}

}  // namespace backtrack::csp
