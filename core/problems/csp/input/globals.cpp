// The global constraints of our subset of MiniZinc. Each becomes the plain constraints that it
// stands for.
#include <algorithm>

#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

/// The condition that `test` holds for each pair of the items. A strict test fails on an undefined
/// one.
Expression for_all_pairs(Evaluator& evaluator, const Node& array, bool is_strict, auto test) {
  const auto all = evaluator.as<Array>(array);
  const std::vector<Expression>& items = all->items;
  if (items.size() * (items.size() - 1) / 2 > max_constraints)
    refuse("a model may have {} constraints, once unrolled", with_commas(max_constraints));
  Expression made = truth(true);
  for (std::size_t i = 0; i < items.size(); ++i) {
    // An item that has no value makes it false, even with no other to compare it with.
    if (items.size() == 1 || !is_strict)
      made = combined(Op::both, std::move(made), has_value(items[i]));
    for (std::size_t j = i + 1; j < items.size(); ++j) {
      evaluator.spend(items[i].code.size() + items[j].code.size());
      made = combined(Op::both, std::move(made), test(items[i], items[j]));
    }
  }
  return made;
}

Datum all_different(Evaluator& evaluator, Arguments arguments) {
  return for_all_pairs(evaluator, arguments[0], true, [](const Expression& a, const Expression& b) {
    return combined(Op::unequal, a, b);
  });
}

Datum all_different_except_0(Evaluator& evaluator, Arguments arguments) {
  return for_all_pairs(evaluator, arguments[0], false,
                       [](const Expression& a, const Expression& b) {
                         return combined(Op::either, combined(Op::equal, a, constant(0)),
                                         combined(Op::unequal, a, b));
                       });
}

template <Op op>
Datum in_order(Evaluator& evaluator, Arguments arguments) {
  const auto array = evaluator.as<Array>(arguments[0]);
  Expression made = array->items.empty() ? truth(true) : has_value(array->items[0]);
  for (std::size_t i = 1; i < array->items.size(); ++i) {
    evaluator.spend(2 * array->items[i].code.size());
    made = combined(Op::both, std::move(made), combined(op, array->items[i - 1], array->items[i]));
  }
  return made;
}

/// Each array has, at the other's values, the other's indices.
Datum inverse(Evaluator& evaluator, Arguments arguments) {
  const std::array arrays{evaluator.as<Array>(arguments[0]), evaluator.as<Array>(arguments[1])};
  if (arrays[0]->axes.size() > 1 || arrays[1]->axes.size() > 1)
    refuse("'inverse' needs arrays of one dimension");
  const std::array axes{evaluator.axes_of(*arrays[0])[0], evaluator.axes_of(*arrays[1])[0]};
  Expression made = truth(true);
  const auto add = [&](const Expression& part) {
    evaluator.spend(part.code.size());
    made = combined(Op::both, std::move(made), part);
  };
  const auto points_to = [&](std::size_t side, std::size_t from, std::size_t to) {
    const Domain& other = *axes.at(1 - side);
    return combined(Op::equal, arrays.at(side)->items[from],
                    constant(other.values[to], other.enumeration));
  };
  for (const std::size_t side : {0, 1}) {
    for (const Expression& item : arrays.at(side)->items)
      add(evaluator.table_constraint({&item, 1}, axes.at(1 - side)->values));
  }
  for (std::size_t i = 0; i < axes[0]->values.size(); ++i) {
    for (std::size_t j = 0; j < axes[1]->values.size(); ++j)
      add(combined(Op::equivalent, points_to(0, i, j), points_to(1, j, i)));
  }
  return made;
}

/// Tasks have starts, durations and needs. The load only rises when one starts, so it is tested
/// then.
Datum cumulative(Evaluator& evaluator, Arguments arguments) {
  const auto starts = evaluator.as<Array>(arguments[0]);
  const auto durations = evaluator.as<Array>(arguments[1]);
  const auto needs = evaluator.as<Array>(arguments[2]);
  const auto limit = evaluator.as<Expression>(arguments[3]);
  if (durations->items.size() != starts->items.size() ||
      needs->items.size() != starts->items.size())
    refuse("'cumulative' needs three arrays of one length");
  Expression made = combined(Op::at_least, limit, constant(0));
  for (const Expression& now : starts->items) {
    Expression load = constant(0);
    for (std::size_t task = 0; task < starts->items.size(); ++task) {
      const Expression& start = starts->items[task];
      const Expression end = combined(Op::plus, start, durations->items[task]);
      const Expression is_running =
          combined(Op::both, combined(Op::at_most, start, now), combined(Op::less, now, end));
      evaluator.spend(is_running.code.size() + needs->items[task].code.size());
      load =
          combined(Op::plus, std::move(load), combined(Op::times, needs->items[task], is_running));
    }
    made = combined(Op::both, combined(Op::both, std::move(made), has_value(now)),
                    combined(Op::at_most, std::move(load), limit));
  }
  return made;
}

Datum element(Evaluator& evaluator, Arguments arguments) {
  const auto index = evaluator.as<Expression>(arguments[0]);
  return combined(Op::equal,
                  evaluator.element(*evaluator.as<Array>(arguments[1]), {&index, 1},
                                    arguments[1].kind == Node::Kind::name ? arguments[1].text : ""),
                  evaluator.as<Expression>(arguments[2]));
}

Datum table(Evaluator& evaluator, Arguments arguments) {
  const std::array arrays{evaluator.as<Array>(arguments[0]), evaluator.as<Array>(arguments[1])};
  const Items& row = *arrays[0];
  const Items& rows = *arrays[1];
  if (row.items.empty() || rows.axes.size() != 2 || rows.axes[1]->values.size() != row.items.size())
    refuse("'table' needs a two-dimensional array with a column for each of its {}",
           count_of(std::ssize(row.items), "variable"));
  if (row.axes.size() > 1) refuse("'table' needs its variables in an array of one dimension");
  if (const Set indices = evaluator.axes_of(row)[0]; indices->values != rows.axes[1]->values)
    refuse("the variables of 'table' are numbered {}, but its columns {}", range_text(*indices),
           range_text(*rows.axes[1]));
  std::vector<Value> cells;
  std::ranges::transform(rows.items, std::back_inserter(cells), fixed_value);
  return evaluator.table_constraint(row.items, cells);
}

}  // namespace

std::span<const BuiltIn> global_constraints() {
  static constexpr auto all = std::to_array<BuiltIn>({
      {"alldifferent", 1, all_different},
      {"all_different", 1, all_different},
      {"alldifferent_except_0", 1, all_different_except_0},
      {"all_different_except_0", 1, all_different_except_0},
      {"increasing", 1, in_order<Op::at_most>},
      {"decreasing", 1, in_order<Op::at_least>},
      {"inverse", 2, inverse},
      {"cumulative", 4, cumulative},
      {"element", 3, element},
      {"table", 2, table},
  });
  return all;
}

}  // namespace backtrack::csp
