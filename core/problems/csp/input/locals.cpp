// The model's own predicates and functions, and `let`. Each is written out where it is used, so no
// constraint gets a variable that the user cannot see.
#include <utility>

#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

Datum under_conditions(const Expression& conditions, Datum body) {
  if (conditions.is_fixed() && conditions.value() == 1) return body;
  const auto* value = std::get_if<Expression>(&body);
  if (value == nullptr)
    refuse("an array or a set that has conditions is not in our subset of MiniZinc");
  return only_if(conditions, *value);
}

}  // namespace

/// Returns the condition that its value is defined, and fits its domain.
Expression Evaluator::declare_local(const Declaration& it, Datum value) {
  const bool is_of_sets = it.kind == Declaration::Kind::set;
  if (!it.axes.empty() && holds_alternative<Set>(value)) value = list_of(value);
  const auto* array = std::get_if<Array>(&value);
  if (it.axes.empty() ? array != nullptr || holds_alternative<Set>(value) != is_of_sets
                      : array == nullptr)
    refuse("{} is given a value of another kind than it is declared with", in_quotes(it.name));
  Expression fits = truth(true);
  for (const Expression& one : is_of_sets ? std::span<const Expression>() : items_of(value)) {
    spend(1);
    if (it.is_truth) require_truth(one);
    if (it.kind != Declaration::Kind::variable) fixed_value(one);
    fits =
        combined(Op::both, std::move(fits), it.domain ? within(one, *it.domain) : has_value(one));
  }
  if (auto* one = std::get_if<Expression>(&value); one != nullptr && !it.domain && !it.is_truth)
    *one = as_integer(std::move(*one));
  local_names_.emplace_back(it.name, std::move(value));
  return fits;
}

/// Declares the locals from the `first` on, and evaluates the body.
Datum Evaluator::let(const Node& node, std::size_t first, Expression conditions) {
  const auto& [declarations, constraints] = *node.locals;
  if (first == declarations.size()) {
    for (const Node& it : constraints)
      conditions = combined(Op::both, std::move(conditions), condition(it));
    return under_conditions(conditions, evaluate(node.parts[0]));
  }
  const Declaration& it = declarations[first];
  if (it.value || it.kind != Declaration::Kind::variable) {
    const Expression fits = at_line(it.line, [&] {
      return declare_local(
          it, it.kind == Declaration::Kind::variable ? value_of_variable(it) : parameter(it));
    });
    Datum result = let(node, first + 1, combined(Op::both, std::move(conditions), fits));
    local_names_.pop_back();
    return result;
  }
  // A variable with no value says that some value of it makes the body true.
  if (!it.axes.empty() || (!it.domain && !it.is_truth))
    refuse_line(it.line, "in a 'let', {} with no value is not in our subset of MiniZinc",
                it.axes.empty() ? "a 'var int'" : "an array of variables");
  const Set domain = it.domain ? as<Set>(*it.domain) : range(0, 1);
  Expression any = truth(false);
  for (const Value value : domain->values) {
    local_names_.emplace_back(
        it.name, it.is_truth ? truth(value == 1) : constant(value, domain->enumeration));
    const Datum body = let(node, first + 1, truth(true));
    local_names_.pop_back();
    if (!holds_alternative<Expression>(body) || !std::get<Expression>(body).is_truth)
      refuse_line(it.line, "{} needs a value, since its 'let' is no constraint",
                  in_quotes(it.name));
    any = combined(Op::either, std::move(any), std::get<Expression>(body));
  }
  return combined(Op::both, std::move(conditions), any);
}

std::optional<Datum> Evaluator::call_own(const Node& call) {
  if (const auto name = names_.find(call.text);
      name != names_.end() && name->second.declaration->name != call.text && call.parts.size() == 1)
    return construct(call, *name->second.declaration);
  // The model's own function hides all of the library's that have its name.
  std::vector<const Function*> named;
  for (auto [it, end] = functions_.equal_range(call.text); it != end; ++it)
    named.push_back(it->second);
  const bool is_own = !named.empty();
  for (const Function& it : is_own ? std::span<const Function>() : library_functions()) {
    if (it.name.text == call.text) named.push_back(&it);
  }
  if (named.empty()) return std::nullopt;
  const auto usual = std::ssize(named.front()->parameters);
  std::erase_if(named,
                [&](const Function* it) { return it->parameters.size() != call.parts.size(); });
  if (named.empty()) refuse("{} takes {}", in_quotes(call.text), count_of(usual, "argument"));
  if (named.size() > 1)
    refuse("{} is defined twice, which is not in our subset of MiniZinc", in_quotes(call.text));

  std::vector<Datum> arguments;
  for (const Node& part : call.parts) arguments.push_back(evaluate(part));
  if (is_own) return call_function(*named.front(), std::move(arguments));
  try {
    return call_function(*named.front(), std::move(arguments));
  } catch (const InputError& error) {
    // A line of the library would mean nothing to the user.
    refuse_line(call.line, "in {}, {}", in_quotes(call.text), error.what());
  }
}

Datum Evaluator::call_function(const Function& function, std::vector<Datum> arguments) {
  auto outer = std::exchange(local_names_, {});
  Expression conditions = truth(true);
  for (std::size_t i = 0; i < arguments.size(); ++i)
    conditions = combined(Op::both, std::move(conditions),
                          declare_local(function.parameters[i], std::move(arguments[i])));
  Datum result = evaluate(function.body);
  local_names_ = std::move(outer);
  return under_conditions(conditions, std::move(result));
}

std::vector<std::string_view> Evaluator::names_of_functions() const {
  std::vector<std::string_view> names;
  for (const auto& [name, function] : functions_) names.push_back(name);
  for (const Function& it : library_functions()) names.push_back(it.name.text);
  return names;
}

}  // namespace backtrack::csp
