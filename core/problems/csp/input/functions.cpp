// The built-in functions of our subset of MiniZinc.
#include <algorithm>
#include <cmath>

#include "core/problems/csp/input/evaluator.hpp"
#include "core/problems/csp/input/includes.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

Expression fold(Evaluator& evaluator, Op op, Expression total, std::span<const Expression> items) {
  for (const Expression& item : items) {
    evaluator.spend(1 + item.code.size() / 4);
    total = combined(op, std::move(total), item);
  }
  return total;
}

/// `start` is the result for an empty array.
template <Op op, int start>
Datum total(Evaluator& evaluator, Arguments arguments) {
  return fold(evaluator, op, op >= Op::both ? truth(start == 1) : constant(start),
              evaluator.as_list(arguments[0])->items);
}

template <Op op>
Datum extreme(Evaluator& evaluator, Arguments arguments) {
  if (arguments.size() == 2)
    return combined(op, evaluator.as<Expression>(arguments[0]),
                    evaluator.as<Expression>(arguments[1]));
  const Array array = evaluator.as_list(arguments[0]);
  if (array->items.empty()) refuse("this is empty, so it has no least or greatest item");
  return fold(evaluator, op, array->items[0], std::span(array->items).subspan(1));
}

/// How often the value occurs; with a third argument, the condition that it occurs so often.
Datum count(Evaluator& evaluator, Arguments arguments) {
  const auto value = evaluator.as<Expression>(arguments[1]);
  Items tests = *evaluator.as<Array>(arguments[0]);
  Expression is_defined = has_value(value);
  for (Expression& item : tests.items) {
    evaluator.spend(value.code.size());
    is_defined = combined(Op::both, std::move(is_defined), has_value(item));
    item = combined(Op::equal, std::move(item), value);
  }
  const Expression found = only_if(is_defined, fold(evaluator, Op::plus, constant(0), tests.items));
  return arguments.size() == 2 ? found
                               : combined(Op::equal, found, evaluator.as<Expression>(arguments[2]));
}

Datum power(Evaluator& evaluator, Arguments arguments) {
  const auto base = evaluator.as<Expression>(arguments[0]);
  const Value exponent = fixed_value(evaluator.as<Expression>(arguments[1]));
  if (exponent < 0 || exponent > 64) refuse("the exponent of 'pow' must be from 0 to 64");
  if (exponent == 0) return only_if(has_value(base), constant(1));
  return fold(evaluator, Op::times, as_integer(base),
              std::vector(static_cast<std::size_t>(exponent - 1), base));
}

Datum reshaped(Evaluator& evaluator, Arguments arguments) {
  Items made{{}, evaluator.as_list(arguments.back())->items};
  evaluator.spend(made.items.size());
  std::size_t size = 1;
  for (const Node& node : arguments.first(arguments.size() - 1))
    size *= made.axes.emplace_back(evaluator.axis(node))->values.size();
  if (arguments.size() > 1 && size != made.items.size())
    refuse("this array needs {} items, not {}", size, made.items.size());
  return std::make_shared<const Items>(std::move(made));
}

template <std::size_t axis, std::size_t dimensions>
Datum index_set(Evaluator& evaluator, Arguments arguments) {
  const std::vector<Set> axes = evaluator.axes_of(*evaluator.as<Array>(arguments[0]));
  if (axes.size() != dimensions)
    refuse("this needs an array of {}, not {}", count_of(dimensions, "dimension"), axes.size());
  return axes[axis];
}

/// The member of that enum whose number is the value. If there is none, it is undefined.
Expression as_member(Evaluator& evaluator, const Expression& value, int enumeration) {
  if (enumeration == no_enum) return value;
  const Value size = std::ssize(evaluator.members_of(enumeration)->values);
  if (value.is_fixed() && (value.value() < 1 || value.value() > size))
    refuse("the enum has no such member");
  if (value.is_fixed()) return constant(value.value(), enumeration);
  Expression member = only_if(combined(Op::both, combined(Op::at_least, value, constant(1)),
                                       combined(Op::at_most, value, constant(size))),
                              value);
  member.enumeration = enumeration;
  return member;
}

/// The enum may be named before the member.
template <Op op>
Datum neighbour(Evaluator& evaluator, Arguments arguments) {
  const auto member = evaluator.as<Expression>(arguments.back());
  return as_member(evaluator, combined(op, member, constant(1)), member.enumeration);
}

/// A row, or a column, of an array of two dimensions.
template <std::size_t axis>
Datum line_of(Evaluator& evaluator, Arguments arguments) {
  const auto array = evaluator.as<Array>(arguments[0]);
  if (array->axes.size() != 2) refuse("this needs an array of 2 dimensions");
  std::array<Datum, 2> indices{array->axes[0], array->axes[1]};
  indices[axis] = evaluator.as<Expression>(arguments[1]);
  return std::make_shared<const Items>(evaluator.slice(*array, indices, ""));
}

Datum to_enum(Evaluator& evaluator, Arguments arguments) {
  const int enumeration = evaluator.as<Set>(arguments[0])->enumeration;
  if (enumeration == no_enum) refuse("'to_enum' needs an enum first");
  return as_member(evaluator, as_integer(evaluator.as<Expression>(arguments[1])), enumeration);
}

/// The strings in the node, without what else is joined to them.
std::string words_in(const Node& node) {
  if (node.kind == Node::Kind::string)
    return std::string(node.text.substr(1, node.text.size() - 2));
  std::string words;
  for (const Node& part : node.parts) words += words_in(part);
  return node.kind == Node::Kind::chain ? words : "…";
}

Datum assertion(Evaluator& evaluator, Arguments arguments) {
  constexpr std::size_t longest = 200;
  if (fixed_value(evaluator.condition(arguments[0])) == 0)
    refuse("this assertion fails: {}", printable(words_in(arguments[1]).substr(0, longest)));
  return arguments.size() == 3 ? evaluator.evaluate(arguments[2]) : truth(true);
}

/// Beyond 2^53, a float no longer holds every whole number.
Datum whole(double number) {
  if (!(std::abs(number) < 0x1p53)) refuse("this is not a number, or too large to be exact");
  return constant(static_cast<Value>(number));
}

Datum itself(Evaluator& evaluator, Arguments arguments) {
  return evaluator.condition(arguments[0]);
}

constexpr auto functions = std::to_array<BuiltIn>({
    {"abs", 1,
     [](Evaluator& it, Arguments all) -> Datum {
       return combined(Op::absolute, it.as<Expression>(all[0]));
     }},
    {"bool2int", 1,
     [](Evaluator& it, Arguments all) -> Datum { return as_integer(it.condition(all[0])); }},
    {"length", 1,
     [](Evaluator& it, Arguments all) -> Datum {
       return constant(std::ssize(it.as<Array>(all[0])->items));
     }},
    {"card", 1,
     [](Evaluator& it, Arguments all) -> Datum {
       return constant(std::ssize(it.as<Set>(all[0])->values));
     }},
    {"ceil", 1, [](Evaluator& it, Arguments all) { return whole(std::ceil(it.real(all[0]))); }},
    {"floor", 1, [](Evaluator& it, Arguments all) { return whole(std::floor(it.real(all[0]))); }},
    {"round", 1, [](Evaluator& it, Arguments all) { return whole(std::round(it.real(all[0]))); }},
    {"trace", 2, [](Evaluator& it, Arguments all) { return it.evaluate(all[1]); }},
    {"sum", 1, total<Op::plus, 0>},
    {"product", 1, total<Op::times, 1>},
    {"forall", 1, total<Op::both, 1>},
    {"exists", 1, total<Op::either, 0>},
    {"count", 1, total<Op::plus, 0>},
    {"count", 2, count},
    {"count", 3, count},
    {"min", 1, extreme<Op::least>},
    {"min", 2, extreme<Op::least>},
    {"max", 1, extreme<Op::greatest>},
    {"max", 2, extreme<Op::greatest>},
    {"pow", 2, power},
    {"array1d", 2, reshaped},
    {"array1d", 1, reshaped},
    {"array2d", 3, reshaped},
    {"array3d", 4, reshaped},
    {"row", 2, line_of<0>},
    {"col", 2, line_of<1>},
    {"index_set", 1, index_set<0, 1>},
    {"index_set_1of2", 1, index_set<0, 2>},
    {"index_set_2of2", 1, index_set<1, 2>},
    {"index_set_1of3", 1, index_set<0, 3>},
    {"index_set_2of3", 1, index_set<1, 3>},
    {"index_set_3of3", 1, index_set<2, 3>},
    {"enum_next", 1, neighbour<Op::plus>},
    {"enum_next", 2, neighbour<Op::plus>},
    {"enum_prev", 1, neighbour<Op::minus>},
    {"enum_prev", 2, neighbour<Op::minus>},
    {"to_enum", 2, to_enum},
    {"assert", 2, assertion},
    {"assert", 3, assertion},
    {"redundant_constraint", 1, itself},
    {"symmetry_breaking_constraint", 1, itself},
});

}  // namespace

Datum call(Evaluator& evaluator, const Node& node) {
  if (std::optional<Datum> own = evaluator.call_own(node)) return std::move(*own);
  const std::array lists{std::span<const BuiltIn>(functions), global_constraints()};
  for (const std::span<const BuiltIn> list : lists) {
    for (const BuiltIn& it : list) {
      if (it.name == node.text && it.arguments == node.parts.size())
        return it.evaluate(evaluator, node.parts);
    }
  }
  std::vector<std::string_view> names = evaluator.names_of_functions();
  for (const std::span<const BuiltIn> list : lists) {
    if (const auto it = std::ranges::find(list, node.text, &BuiltIn::name); it != list.end())
      refuse("{} takes {}", in_quotes(it->name),
             count_of(static_cast<Step>(it->arguments), "argument"));
    std::ranges::transform(list, std::back_inserter(names), &BuiltIn::name);
  }
  const std::string guess =
      is_in_library(fmt::format("{}.mzn", node.text)) ? "" : did_you_mean(node.text, names);
  refuse("{}", guess.empty() ? not_in_subset(node.text)
                             : fmt::format("there is no {}{}", in_quotes(node.text), guess));
}

}  // namespace backtrack::csp
