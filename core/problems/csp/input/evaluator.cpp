#include "core/problems/csp/input/evaluator.hpp"

#include <algorithm>
#include <set>

#include "core/input/row.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

constexpr std::int64_t max_unrolling = 5'000'000;
constexpr std::int64_t max_range = 100'000;
constexpr int max_evaluation_depth = 300;

/// Items of different types are all taken as integers, as in `[true, 2]`. A blank suits any type.
void unify_types(std::vector<Expression>& items) {
  const auto type_of = [](const Expression& it) { return std::pair(it.is_truth, it.enumeration); };
  const auto sample = std::ranges::find_if_not(items, &Expression::is_blank);
  for (Expression& item : items) {
    if (item.is_blank() && sample != items.end())
      std::tie(item.is_truth, item.enumeration) = type_of(*sample);
  }
  if (std::ranges::adjacent_find(items, std::not_equal_to(), type_of) == items.end()) return;
  for (Expression& item : items) item = as_integer(std::move(item));
}

Expression number(std::string_view digits) {
  if (has_only(digits, "0123456789")) {
    if (const auto value = parse_integer(digits)) return constant(*value);
    refuse("{} would overflow: numbers must stay below 4 × 10^18", in_quotes(digits));
  }
  refuse("{} is not a whole number; {}", in_quotes(digits),
         !contains(digits, '.') ? "a product needs its *"
                                : "a float is not in our subset of MiniZinc");
}

Set set_of(const Items& list) {
  std::set<Value> members;
  for (const Expression& item : list.items) {
    if (item.is_truth) refuse("{}", not_in_subset("set of bool"));
    members.insert(fixed_value(item));
  }
  const int enumeration = list.items.empty() ? no_enum : list.items[0].enumeration;
  return std::make_shared<const Domain>(Domain{{members.begin(), members.end()}, enumeration});
}

}  // namespace

std::span<const Expression> items_of(const Datum& datum) {
  if (const auto* array = std::get_if<Array>(&datum)) return (*array)->items;
  const auto* one = std::get_if<Expression>(&datum);
  return {one, one != nullptr ? 1U : 0U};
}

Value fixed_value(const Expression& it) {
  if (it.is_set()) refuse("a value is needed here, not a set or a range");
  if (!it.is_fixed()) refuse("this depends on a variable, but must be known before the search");
  return it.value();
}

std::string range_text(const Domain& range) {
  return range.values.empty() ? "1..0"
                              : fmt::format("{}..{}", range.values.front(), range.values.back());
}

void Evaluator::spend(std::size_t steps) {
  spent_ += static_cast<std::int64_t>(steps);
  if (spent_ > max_unrolling)
    refuse("unrolling the model takes more than the limit of {} steps", with_commas(max_unrolling));
}

Datum Evaluator::evaluate(const Node& node) {
  return at_line(node.line, [&] {
    if (++depth_ > max_evaluation_depth) refuse("this is nested too deeply");
    Datum datum = evaluate_kind(node);
    const auto* expression = std::get_if<Expression>(&datum);
    spend(expression != nullptr ? 1 + expression->code.size() / 4 : 1);
    --depth_;
    return datum;
  });
}

Datum Evaluator::evaluate_kind(const Node& node) {
  switch (node.kind) {
    case Node::Kind::number: return number(node.text);
    case Node::Kind::truth: return truth(node.text == "true");
    case Node::Kind::string: refuse("a string is only for output, and for the message of 'assert'");
    case Node::Kind::conditional: return conditional(node.parts);
    case Node::Kind::let: return let(node, 0, truth(true));
    case Node::Kind::name: return look_up(node.text);
    case Node::Kind::blank: return Expression{{{Op::blank}}};
    case Node::Kind::all_indices: refuse("'..' alone can only be an index, as in x[1, ..]");
    case Node::Kind::unary:
      if (node.text == "+") return as_integer(as<Expression>(node.parts[0]));
      return combined(node.text == "-" ? Op::negate : Op::deny, as<Expression>(node.parts[0]));
    case Node::Kind::chain: return chain(node);
    case Node::Kind::call: return call(*this, node);
    case Node::Kind::index: return element(node);
    case Node::Kind::set: return set_of(*as<Array>(node.parts[0]));
    default: return std::make_shared<const Items>(array(node));
  }
}

Set Evaluator::range(Value first, Value last, int enumeration) {
  if (last - first >= max_range) refuse("a range may have {} values", with_commas(max_range));
  Domain made{{}, enumeration};
  for (Value value = first; value <= last; ++value) made.values.push_back(value);
  spend(made.values.size() / 8);
  return std::make_shared<const Domain>(std::move(made));
}

Datum Evaluator::conditional(std::span<const Node> parts) {
  for (; parts.size() > 1; parts = parts.subspan(2)) {
    Expression test = condition(parts[0]);
    if (test.is_fixed() && test.value() == 0) continue;
    if (test.is_fixed()) return evaluate(parts[1]);
    const Expression yes = parts.size() == 2 ? condition(parts[1]) : as<Expression>(parts[1]);
    if (parts.size() == 2) return combined(Op::implies, std::move(test), yes);
    if (++depth_ > max_evaluation_depth) refuse("this is nested too deeply");
    const Datum no = conditional(parts.subspan(2));
    --depth_;
    if (!holds_alternative<Expression>(no)) refuse("an 'if' on a variable must give single values");
    return chosen_by(std::move(test), yes, std::get<Expression>(no));
  }
  return parts.empty() ? truth(true) : evaluate(parts[0]);
}

Expression Evaluator::within(const Expression& value, const Node& set) {
  if (set.kind == Node::Kind::chain && set.text == "..") {
    const auto bound = [&](const Node& end) { return as<Expression>(end); };
    return combined(Op::both, combined(Op::at_least, value, bound(set.parts[0])),
                    combined(Op::at_most, value, bound(set.parts[1])));
  }
  const auto members = as<Set>(set);
  if (value.is_fixed()) return truth(std::ranges::binary_search(members->values, value.value()));
  return table_constraint({&value, 1}, members->values);
}

Array Evaluator::concatenation(const Node& node) {
  if (std::ranges::count(node.words, "++") < std::ssize(node.words))
    refuse("'++' joins arrays, and nothing else");
  Items all;
  for (const Node& part : node.parts) {
    const auto array = as<Array>(part);
    spend(array->items.size());
    all.items.insert(all.items.end(), array->items.begin(), array->items.end());
  }
  unify_types(all.items);
  return std::make_shared<const Items>(std::move(all));
}

Datum Evaluator::chain(const Node& node) {
  if (std::ranges::count(node.words, "/") > 0) refuse("{}", not_in_subset("/"));
  if (std::ranges::count(node.words, "++") > 0) return concatenation(node);
  if (std::ranges::any_of(node.words, [](std::string_view it) {
        return is_among(it, "union diff intersect subset");
      }))
    return set_operations(node);
  if (node.text == "=" || node.text == "!=") {
    const Datum first = evaluate(node.parts[0]);
    if (const auto* one = std::get_if<Expression>(&first))
      return combined(node.text == "=" ? Op::equal : Op::unequal, *one,
                      as<Expression>(node.parts[1]));
    const Expression same = are_equal(first, evaluate(node.parts[1]));
    return node.text == "=" ? same : combined(Op::deny, same);
  }
  auto left = as<Expression>(node.parts[0]);
  if (node.text == "..") {
    const auto right = as<Expression>(node.parts[1]);
    require_comparable(left, right);
    if (left.is_truth && right.is_truth) refuse("{}", not_in_subset("set of bool"));
    return range(fixed_value(left), fixed_value(right),
                 left.enumeration == right.enumeration ? left.enumeration : no_enum);
  }
  if (node.text == "in") {
    const auto set = as<Set>(node.parts[1]);
    require_comparable(left, constant(0, set->enumeration));
    if (left.is_fixed()) return truth(std::ranges::binary_search(set->values, left.value()));
    return table_constraint({&left, 1}, set->values);
  }
  for (std::size_t i = 0; i < node.words.size(); ++i) {
    const Op op = std::ranges::find(operators, node.words[i], &Operator::typed)->op;
    const Expression right = short_circuits(op, left) ? left : as<Expression>(node.parts[i + 1]);
    left = combined(op, std::move(left), right);
  }
  return left;
}

std::vector<Set> Evaluator::axes_of(const Items& array) {
  return array.axes.empty() ? std::vector{range(1, std::ssize(array.items))} : array.axes;
}

Array Evaluator::list_of(const Datum& datum) {
  if (const auto* array = std::get_if<Array>(&datum)) return *array;
  const auto* set = std::get_if<Set>(&datum);
  if (set == nullptr) refuse("an array is needed here, not a value");
  Items made;
  spend((*set)->values.size());
  for (const Value value : (*set)->values)
    made.items.push_back(constant(value, (*set)->enumeration));
  return std::make_shared<const Items>(std::move(made));
}

Items Evaluator::array(const Node& node) {
  Items made;
  if (node.kind == Node::Kind::comprehension) {
    generate(node, 1, made.items);
  } else if (node.kind == Node::Kind::list) {
    for (const Node& part : node.parts) made.items.push_back(item(part));
  } else {
    const std::size_t width = node.parts.empty() ? 0 : node.parts[0].parts.size();
    for (const Node& row : node.parts) {
      if (row.parts.size() != width)
        refuse_line(row.line, "this row has {} items, and the first has {}", row.parts.size(),
                    width);
      std::ranges::move(array(row).items, std::back_inserter(made.items));
    }
    made.axes = {range(1, std::ssize(node.parts)), range(1, static_cast<Value>(width))};
  }
  unify_types(made.items);
  return made;
}

/// Runs the loops of one generator, and within them those of the rest.
void Evaluator::generate(const Node& loop, std::size_t part, std::vector<Expression>& items) {
  if (part == loop.parts.size()) return items.push_back(item(loop.parts[0]));
  const Node& generator = loop.parts[part];
  // In `i, j in 1..i`, both go over the same range, and its `i` is an outer one.
  const Datum source = evaluate(generator.parts[0]);
  if (std::holds_alternative<Expression>(source))
    refuse_line(generator.line, "a loop goes over a range, a set or an array");
  bind(generator.words, source, [&] {
    if (generator.parts.size() == 1 || fixed_value(condition(generator.parts[1])) == 1)
      generate(loop, part + 1, items);
  });
}

/// Runs `body` for each way to give the names values from the source.
void Evaluator::bind(std::span<const std::string_view> names, const Datum& source,
                     const std::function<void()>& body) {
  if (names.empty()) return body();
  const auto visit = [&](const Expression& item) {
    if (item.is_partial)
      refuse("a loop over values whose divisor could be 0 is not in our subset of MiniZinc");
    spend(item.code.size());
    local_names_.emplace_back(names.front(), datum_of(item));
    bind(names.subspan(1), source, body);
    local_names_.pop_back();
  };
  if (const auto* set = std::get_if<Set>(&source)) {
    for (const Value value : (*set)->values) visit(constant(value, (*set)->enumeration));
  } else {
    std::ranges::for_each(std::get<Array>(source)->items, visit);
  }
}

Expression Evaluator::condition(const Node& node) {
  auto made = as<Expression>(node);
  at_line(node.line, [&] { require_truth(made); });
  return made;
}

Expression Evaluator::table_constraint(std::span<const Expression> row,
                                       const std::vector<Value>& cells) {
  spend(cells.size());
  std::vector<std::span<const Value>> rows;
  for (std::size_t first = 0; first < cells.size(); first += row.size())
    rows.push_back(std::span(cells).subspan(first, row.size()));
  std::ranges::sort(rows, std::ranges::lexicographical_compare);
  std::vector<Value>& sorted = network_.tables.emplace_back().cells;
  for (const std::span<const Value> one : rows) sorted.insert(sorted.end(), one.begin(), one.end());
  Expression made{{}, 1, true};
  for (const Expression& item : row)
    made.code.insert(made.code.end(), item.code.begin(), item.code.end());
  made.code.push_back({Op::member, static_cast<int>(row.size()), std::ssize(network_.tables) - 1});
  return made;
}

}  // namespace backtrack::csp
