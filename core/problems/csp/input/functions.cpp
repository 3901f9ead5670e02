// The built-in functions and global constraints of our subset of MiniZinc.
#include <algorithm>

#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

Expression fold(Evaluator& evaluator, Op op, Expression total, const Items& array) {
  for (const Expression& item : array.items) {
    evaluator.spend(1 + item.code.size() / 4);
    total = combined(op, std::move(total), item);
  }
  return total;
}

Expression all_different(Evaluator& evaluator, const Items& array) {
  const std::vector<Expression>& items = array.items;
  if (items.size() * (items.size() - 1) / 2 > max_constraints)
    refuse("a model may have {} constraints, once unrolled", with_commas(max_constraints));
  // An item that has no value makes it false, even with no other to differ from.
  if (items.size() == 1 && items[0].is_partial) return combined(Op::equal, items[0], items[0]);
  Expression all = truth(true);
  for (std::size_t i = 0; i < items.size(); ++i) {
    for (std::size_t j = i + 1; j < items.size(); ++j) {
      evaluator.spend(items[i].code.size() + items[j].code.size());
      all = combined(Op::both, std::move(all), combined(Op::unequal, items[i], items[j]));
    }
  }
  return all;
}

Expression table(Evaluator& evaluator, const Items& row, const Items& rows) {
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

Array reshaped(Evaluator& evaluator, std::span<const Node> arguments) {
  Items made{{}, evaluator.as<Array>(arguments.back())->items};
  evaluator.spend(made.items.size());
  std::size_t size = 1;
  for (const Node& node : arguments.first(arguments.size() - 1))
    size *= made.axes.emplace_back(evaluator.axis(node))->values.size();
  if (size != made.items.size())
    refuse("this array needs {} items, not {}", size, made.items.size());
  return std::make_shared<const Items>(std::move(made));
}

}  // namespace

Datum call(Evaluator& evaluator, const Node& node) {
  const auto is = [&](std::string_view name, std::size_t arguments) {
    if (node.text == name && node.parts.size() != arguments)
      refuse("{} takes {}", in_quotes(name), count_of(static_cast<Step>(arguments), "argument"));
    return node.text == name;
  };
  if (is("abs", 1)) return combined(Op::absolute, evaluator.as<Expression>(node.parts[0]));
  if (is("bool2int", 1)) return combined(Op::plus, constant(0), evaluator.condition(node.parts[0]));
  if (is("sum", 1))
    return fold(evaluator, Op::plus, constant(0), *evaluator.as<Array>(node.parts[0]));
  if (is("forall", 1))
    return fold(evaluator, Op::both, truth(true), *evaluator.as<Array>(node.parts[0]));
  if (is("alldifferent", 1) || is("all_different", 1))
    return all_different(evaluator, *evaluator.as<Array>(node.parts[0]));
  if (is("table", 2))
    return table(evaluator, *evaluator.as<Array>(node.parts[0]),
                 *evaluator.as<Array>(node.parts[1]));
  if (is("array1d", 2) || is("array2d", 3)) return reshaped(evaluator, node.parts);
  refuse("{}", not_in_subset(node.text));
}

}  // namespace backtrack::csp
