// The names of a model: its enums, and its parameters with their values.
#include <algorithm>
#include <utility>

#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {

void Evaluator::introduce(const Declaration& it) {
  if (it.axes.size() > 2) refuse("an array may have one or two dimensions");
  names_[it.name] = {&it};
  if (it.kind != Declaration::Kind::enumeration) return;
  Domain domain{{}, static_cast<int>(network_.made.enums.size())};
  std::vector<std::string>& members = network_.made.enums.emplace_back();
  for (const Node& member : it.value->parts[0].parts) {
    members.emplace_back(member.text);
    domain.values.push_back(std::ssize(members));
    names_[member.text] = {&it, constant(std::ssize(members), domain.enumeration)};
  }
  names_[it.name].datum = std::make_shared<const Domain>(domain);
  enum_names_.push_back(it.name);
}

void Evaluator::require_enum(int wanted, int given, std::string_view what) const {
  if (wanted != no_enum && given != wanted)
    refuse("{} must be of the enum {}, not {}", what, in_quotes(enum_names_[wanted]),
           given == no_enum ? "a number" : "of " + in_quotes(enum_names_[given]));
}

Datum Evaluator::look_up(std::string_view name) {
  const auto inner = std::find_if(loop_names_.rbegin(), loop_names_.rend(),
                                  [name](const auto& it) { return it.first == name; });
  if (inner != loop_names_.rend()) return inner->second;
  Name& it = names_.at(name);
  if (it.datum) return *it.datum;
  if (it.declaration->kind == Declaration::Kind::variable)
    refuse("{} is a variable, and this must be known before the search", in_quotes(name));
  auto outer = std::exchange(loop_names_, {});
  it.datum = at_line(it.declaration->line, [&] { return parameter(*it.declaration); });
  loop_names_ = std::move(outer);
  return *it.datum;
}

Datum Evaluator::parameter(const Declaration& it) {
  if (!it.value)
    refuse("{} has no value; add a line such as '{} = …;'", in_quotes(it.name), it.name);
  const Set domain = it.domain ? as<Set>(*it.domain) : nullptr;
  const int enumeration = domain ? domain->enumeration : no_enum;
  const std::string name = in_quotes(it.name);
  const auto check = [&](Value value, int own_enum) {
    require_enum(enumeration, own_enum, name);
    if (domain && !std::ranges::binary_search(domain->values, value))
      refuse("{} cannot {} {}: that is outside its domain", name,
             it.kind == Declaration::Kind::set ? "hold" : "be", value);
  };
  if (it.kind == Declaration::Kind::set) {
    auto set = as<Set>(*it.value);
    if (!domain && set->enumeration == no_enum) return set;
    spend(set->values.size() / 8);
    for (const Value value : set->values) check(value, set->enumeration);
    return std::make_shared<const Domain>(Domain{set->values, enumeration});
  }
  Items made = it.axes.empty() ? Items{{}, {as<Expression>(*it.value)}} : array_value(it);
  for (Expression& item : made.items) {
    check(fixed_value(item), item.enumeration);
    item = constant(item.value(), enumeration);
  }
  if (it.axes.empty()) return made.items[0];
  return std::make_shared<const Items>(std::move(made));
}

Set Evaluator::axis(const Node& node) {
  auto indices = as<Set>(node);
  const std::vector<Value>& values = indices->values;
  if (!values.empty() && values.back() - values.front() >= std::ssize(values))
    refuse_line(node.line, "the indices of an array must be a range, with no gaps");
  return indices;
}

Items Evaluator::array_value(const Declaration& it) {
  const auto given = as<Array>(*it.value);
  const std::vector<Set> own = axes_of(*given);
  if (own.size() != it.axes.size())
    refuse("{} has {}, and its value has {}", in_quotes(it.name),
           count_of(std::ssize(it.axes), "dimension"), own.size());
  Items made{{}, given->items};
  spend(made.items.size());
  for (std::size_t i = 0; i < own.size(); ++i) {
    made.axes.push_back(it.axes[i].text == "int"
                            ? std::make_shared<const Domain>(Domain{own[i]->values})
                            : axis(it.axes[i]));
  }
  const auto is_empty = [](const Set& indices) { return indices->values.empty(); };
  if (made.items.empty() && std::ranges::any_of(made.axes, is_empty)) return made;
  for (std::size_t i = 0; i < own.size(); ++i) {
    check_axis(it, own.size() == 1 ? "items" : i == 0 ? "rows" : "columns", *made.axes[i], *own[i]);
  }
  return made;
}

void Evaluator::check_axis(const Declaration& it, std::string_view parts, const Domain& declared,
                           const Domain& given) const {
  const std::string name = in_quotes(it.name);
  if (given.values.size() != declared.values.size())
    refuse("{} should have {} {}, not {}", name, declared.values.size(), parts,
           given.values.size());
  if (given.values != declared.values)
    refuse(
        "the {} of {} are numbered {}, but those of its value {}; write 'array{}d' with the "
        "declared indices",
        parts, name, range_text(declared), range_text(given), it.axes.size());
  // What is written out in brackets fits any enum.
  if (it.value->kind == Node::Kind::call || it.value->kind == Node::Kind::name)
    require_enum(declared.enumeration, given.enumeration, "the indices of the value of " + name);
}

}  // namespace backtrack::csp
