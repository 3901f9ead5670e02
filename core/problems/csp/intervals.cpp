#include "core/problems/csp/intervals.hpp"

#include <cmath>

namespace backtrack::csp {
namespace {

constexpr Interval nothing{too_large, -too_large, false};

Interval hull(Interval a, Interval b) {
  if (b.is_empty()) return {a.least, a.greatest, a.may_be_undefined || b.may_be_undefined};
  if (a.is_empty()) return {b.least, b.greatest, a.may_be_undefined || b.may_be_undefined};
  return {std::min(a.least, b.least), std::max(a.greatest, b.greatest),
          a.may_be_undefined || b.may_be_undefined};
}

Value magnitude_of(Interval it) { return std::max(-it.least, it.greatest); }
Interval truth_between(bool can_be_false, bool can_be_true) {
  return Interval::of(one_if(!can_be_false), one_if(can_be_true));
}

bool is_endless(Value end) { return end <= -too_large || end >= too_large; }

/// Like `apply`, but `too_large` stands for infinity, and so does any result that would pass it.
Value at_corner(Op op, Value a, Value b) {
  const Value infinity = (a < 0) == (b < 0) ? too_large : -too_large;
  if (op == Op::divide && is_endless(a)) return infinity;
  if (op == Op::times && std::abs(static_cast<double>(a) * static_cast<double>(b)) >= too_large)
    return infinity;
  if (op == Op::plus && (is_endless(a) || is_endless(b))) return is_endless(a) ? a : b;
  return apply(op, a, b);
}

/// For an operation that has its extremes at the ends of its operands.
Interval of_corners(Op op, Interval a, Interval b) {
  if (b.is_empty()) return nothing;
  const auto [least, greatest] =
      std::minmax({at_corner(op, a.least, b.least), at_corner(op, a.least, b.greatest),
                   at_corner(op, a.greatest, b.least), at_corner(op, a.greatest, b.greatest)});
  return Interval::clamped(least, greatest);
}

Interval of_division(Op op, Interval a, Interval b) {
  Interval result = nothing;
  if (op == Op::divide || (a.is_single() && b.is_single())) {
    result = hull(of_corners(op, a, Interval::of(b.least, std::min<Value>(b.greatest, -1))),
                  of_corners(op, a, Interval::of(std::max<Value>(b.least, 1), b.greatest)));
  } else if (const Value most = b.is_unbounded() ? too_large : magnitude_of(b) - 1; most >= 0) {
    result =
        Interval::of(std::clamp<Value>(a.least, -most, 0), std::clamp<Value>(a.greatest, 0, most));
  }
  result.may_be_undefined = b.least <= 0 && b.greatest >= 0;
  return result;
}

Interval of_arithmetic(Op op, Interval a, Interval b) {
  if (a.is_empty() || b.is_empty()) return nothing;
  if (op == Op::minus) return of_arithmetic(Op::plus, a, Interval::of(-b.greatest, -b.least));
  if (op == Op::plus)
    return Interval::clamped(at_corner(op, a.least, b.least),
                             at_corner(op, a.greatest, b.greatest));
  return op == Op::divide || op == Op::modulo ? of_division(op, a, b) : of_corners(op, a, b);
}

Interval of_comparison(Op op, Interval a, Interval b) {
  if (a.is_empty() || b.is_empty()) return Interval::of(0, 0);
  Interval result = of_corners(op, a, b);
  const bool overlap = a.least <= b.greatest && b.least <= a.greatest;
  if (op == Op::equal && overlap) result.greatest = 1;
  if ((op == Op::unequal && overlap) || a.may_be_undefined || b.may_be_undefined) result.least = 0;
  return result;
}

Interval of_unary(Op op, Interval a) {
  if (op == Op::named || a.is_empty()) return a;
  const auto [least, greatest] = std::minmax({apply(op, a.least), apply(op, a.greatest)});
  const bool passes_zero = op == Op::absolute && a.least < 0 && a.greatest > 0;
  return {passes_zero ? 0 : least, greatest, a.may_be_undefined};
}

Interval of_member(const Table& table, std::span<const Interval> row) {
  const auto is_within = [](Value cell, Interval it) {
    return it.least <= cell && cell <= it.greatest;
  };
  const bool is_settled =
      std::ranges::all_of(row, [](Interval it) { return it.is_single() && !it.may_be_undefined; });
  for (std::span cells(table.cells); !cells.empty(); cells = cells.subspan(row.size())) {
    if (std::ranges::equal(cells.first(row.size()), row, is_within))
      return truth_between(!is_settled, true);
  }
  return Interval::of(0, 0);
}

Interval of_element(const Table& table, const Interval* operands) {
  Interval result = nothing;
  std::array places{Interval::of(0, 0), Interval::of(0, 0)};  // Of rows, and within a row.
  for (std::size_t i = 0; i < table.axes.size(); ++i) {
    const auto [first, size] = table.axes[i];
    const Interval index = operands[i];
    result.may_be_undefined |=
        index.may_be_undefined || index.least < first || index.greatest >= first + size;
    places.at(2 - table.axes.size() + i) = Interval::of(std::max(index.least, first) - first,
                                                        std::min(index.greatest - first, size - 1));
  }
  for (Value row = places[0].least; row <= places[0].greatest; ++row) {
    for (Value column = places[1].least; column <= places[1].greatest; ++column) {
      const Value place = row * table.axes.back().size + column;
      result =
          hull(result, table.cells.empty() ? operands[std::ssize(table.axes) + place]
                                           : Interval::of(table.cells[place], table.cells[place]));
    }
  }
  return result;
}

}  // namespace

Interval apply(const Instruction& it, const Interval* operands, std::span<const Table> tables) {
  const Interval a = operands[0];
  if (it.op >= Op::equal) return of_comparison(it.op, a, operands[1]);
  if (it.op >= Op::times) {
    Interval result = of_arithmetic(it.op, a, operands[1]);
    result.may_be_undefined |= a.may_be_undefined || operands[1].may_be_undefined;
    return result;
  }
  if (it.op >= Op::named) return of_unary(it.op, a);
  if (it.op == Op::choice)
    return hull(a.greatest == 1 ? operands[1] : nothing, a.least == 0 ? operands[2] : nothing);
  return it.op == Op::member ? of_member(tables[it.argument], {operands, operands + it.detail})
                             : of_element(tables[it.argument], operands);
}

}  // namespace backtrack::csp
