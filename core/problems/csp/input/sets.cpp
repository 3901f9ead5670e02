// Operations on whole sets and arrays. Every set is known before the search.
#include <algorithm>

#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {

/// An item of an array is a value or a set.
Expression Evaluator::item(const Node& node) {
  Datum datum = evaluate(node);
  if (holds_alternative<Array>(datum))
    refuse_line(node.line, "a value is needed here, not an array");
  auto* set = std::get_if<Set>(&datum);
  return set != nullptr ? item_for(std::move(*set)) : std::get<Expression>(std::move(datum));
}

Expression Evaluator::item_for(Set set) {
  sets_.push_back(std::move(set));
  return {{{Op::set, no_enum, std::ssize(sets_) - 1}}};
}

Datum Evaluator::datum_of(const Expression& item) const {
  return item.is_set() ? Datum(sets_[item.value()]) : item;
}

Datum Evaluator::set_operations(const Node& chain) {
  Domain left = *as<Set>(chain.parts[0]);
  for (std::size_t i = 0; i < chain.words.size(); ++i) {
    const std::string_view word = chain.words[i];
    const auto right = as<Set>(chain.parts[i + 1]);
    require_comparable(constant(0, left.enumeration), constant(0, right->enumeration));
    spend((left.values.size() + right->values.size()) / 8);
    if (word == "subset") return truth(std::ranges::includes(right->values, left.values));
    // An empty set suits any enum.
    const bool is_alike = left.enumeration == right->enumeration || right->values.empty();
    Domain made{{},
                is_alike              ? left.enumeration
                : left.values.empty() ? right->enumeration
                                      : no_enum};
    const auto out = std::back_inserter(made.values);
    if (word == "union") {
      std::ranges::set_union(left.values, right->values, out);
    } else if (word == "diff") {
      std::ranges::set_difference(left.values, right->values, out);
    } else if (word == "intersect") {
      std::ranges::set_intersection(left.values, right->values, out);
    } else {
      refuse("{} is for numbers, not sets", in_quotes(word));
    }
    left = std::move(made);
  }
  return std::make_shared<const Domain>(std::move(left));
}

Expression Evaluator::are_equal(const Datum& left, const Datum& right) {
  if (left.index() != right.index())
    refuse("a set can only be compared with a set, and an array with an array");
  if (const auto* one = std::get_if<Expression>(&left))
    return combined(Op::equal, *one, std::get<Expression>(right));
  if (const auto* set = std::get_if<Set>(&left)) {
    const Domain& other = *std::get<Set>(right);
    require_comparable(constant(0, (*set)->enumeration), constant(0, other.enumeration));
    spend(other.values.size() / 8);
    return truth((*set)->values == other.values);
  }
  const std::array arrays{std::get<Array>(left), std::get<Array>(right)};
  if (!std::ranges::equal(axes_of(*arrays[0]), axes_of(*arrays[1]), {}, &Domain::values,
                          &Domain::values))
    refuse("two arrays can only be compared if they have the same indices");
  Expression made = truth(true);
  for (std::size_t i = 0; const Expression& it : arrays[0]->items) {
    const Expression same = are_equal(datum_of(it), datum_of(arrays[1]->items[i++]));
    spend(same.code.size());
    made = combined(Op::both, std::move(made), same);
  }
  return made;
}

}  // namespace backtrack::csp
