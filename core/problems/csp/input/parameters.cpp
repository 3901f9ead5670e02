// The names of a model: its enums, and its parameters with their values.
#include <algorithm>
#include <utility>

#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {

void Evaluator::introduce(const Declaration& it) {
  if (it.axes.size() > 3) refuse("an array may have up to three dimensions");
  names_[it.name] = {&it};
  if (it.kind != Declaration::Kind::enumeration) return;
  for (const Node& part : parts_of_enum(it)) {
    if (part.kind == Node::Kind::call) {
      if (part.text != "_" && part.text != "anon_enum") names_[part.text] = {&it};
      continue;
    }
    for (const Node& member : part.parts[0].parts) names_[member.text] = {&it};
  }
  enum_names_.push_back(it.name);
  network_.enums.emplace_back();
}

Datum Evaluator::enum_of(const Declaration& it) {
  const auto number =
      static_cast<int>(std::ranges::find(enum_names_, it.name) - enum_names_.begin());
  std::vector<std::string> members;
  for (const Node& part : parts_of_enum(it)) {
    if (part.kind == Node::Kind::set) {
      for (const Node& member : part.parts[0].parts) {
        members.emplace_back(member.text);
        define(member.text, constant(std::ssize(members), number));
      }
      continue;
    }
    const bool has_name = part.text != "_" && part.text != "anon_enum";
    const Set source = part.text == "anon_enum"
                           ? range(1, fixed_value(as<Expression>(part.parts[0])))
                           : axis(part.parts[0]);
    if (has_name) {
      members_before_[part.text] = std::ssize(members);
      define(part.text, source);
    }
    for (const Value value : source->values) {
      members.push_back(
          has_name ? fmt::format("{}({})", part.text, network_.text_of(value, source->enumeration))
                   : fmt::format("{}({})", it.name, members.size() + 1));
      spend(members.back().size());
    }
  }
  network_.enums[number] = std::move(members);
  return range(1, std::ssize(network_.enums[number]), number);
}

/// `Van(2)` is the member that the constructor makes of 2, and `Van(1..2)` is a set of such.
Datum Evaluator::construct(const Node& call, const Declaration& enumeration) {
  const int number = std::get<Set>(look_up(enumeration.name))->enumeration;
  if (!members_before_.contains(call.text)) refuse("{} takes no argument", in_quotes(call.text));
  const std::vector<Value>& values = std::get<Set>(look_up(call.text))->values;
  const auto member_for = [&](Value value) {
    if (!std::ranges::binary_search(values, value))
      refuse("{} makes no member of {}", in_quotes(call.text), value);
    return members_before_[call.text] + value - values.front() + 1;
  };
  const Datum argument = evaluate(call.parts[0]);
  const auto* set = std::get_if<Set>(&argument);
  if (set == nullptr)
    return constant(member_for(fixed_value(as<Expression>(call.parts[0]))), number);
  Domain made{{}, number};
  std::ranges::transform((*set)->values, std::back_inserter(made.values), member_for);
  return std::make_shared<const Domain>(std::move(made));
}

Datum Evaluator::value_of_variable(const Declaration& it) {
  Items made = it.axes.empty() ? Items{{}, {as<Expression>(it.value.value())}} : array_value(it);
  for (Expression& one : made.items) {
    if (it.is_truth && !one.is_blank()) require_truth(one);
    if (!it.is_truth && !it.domain) one = as_integer(std::move(one));
  }
  return it.axes.empty() ? Datum(made.items[0]) : std::make_shared<const Items>(std::move(made));
}

void Evaluator::require_enum(int wanted, int given, std::string_view what) const {
  if (wanted != no_enum && given != wanted)
    refuse("{} must be of the enum {}, not {}", what, in_quotes(enum_names_[wanted]),
           given == no_enum ? "a number" : "of " + in_quotes(enum_names_[given]));
}

Datum Evaluator::look_up(std::string_view name) {
  const auto inner = std::find_if(local_names_.rbegin(), local_names_.rend(),
                                  [name](const auto& it) { return it.first == name; });
  if (inner != local_names_.rend()) return inner->second;
  Name& it = names_.at(name);
  if (it.datum) return *it.datum;
  const Declaration& declared = *it.declaration;
  if (declared.kind == Declaration::Kind::variable && !is_only_a_name(declared))
    refuse("{} is a variable, and this must be known before the search", in_quotes(name));
  auto outer = std::exchange(local_names_, {});
  define(declared.name, at_line(declared.line, [&] {
           if (declared.kind == Declaration::Kind::enumeration) return enum_of(declared);
           return declared.kind == Declaration::Kind::variable ? named_value(declared)
                                                               : parameter(declared);
         }));
  local_names_ = std::move(outer);
  return it.datum.value();
}

/// In a step's reason, a single variable keeps the name that the model gives to its expression.
Datum Evaluator::named_value(const Declaration& it) {
  Datum datum = value_of_variable(it);
  if (auto* one = std::get_if<Expression>(&datum); one != nullptr && one->code.size() > 1) {
    one->code.push_back({Op::named, no_enum, std::ssize(network_.names)});
    network_.names.emplace_back(it.name);
  }
  return datum;
}

Datum Evaluator::parameter(const Declaration& it) {
  if (it.kind == Declaration::Kind::unread)
    refuse("{} is a float or a string, and our subset of MiniZinc has those only for output",
           in_quotes(it.name));
  if (!it.value)
    refuse("{} has no value; {}, or add a line such as '{} = …;'", in_quotes(it.name), ask_for_data,
           it.name);
  const Set domain = it.domain ? as<Set>(*it.domain) : nullptr;
  Items made = it.axes.empty() ? Items{{}, {item(*it.value)}} : array_value(it);
  for (Expression& one : made.items) one = checked_item(it, domain, one);
  if (it.axes.empty()) return datum_of(made.items[0]);
  return std::make_shared<const Items>(std::move(made));
}

/// Gives a value or a set the type that its parameter is declared with. `domain` may be null.
Expression Evaluator::checked_item(const Declaration& it, const Set& domain,
                                   const Expression& item) {
  const int enumeration = domain ? domain->enumeration : no_enum;
  const std::string name = in_quotes(it.name);
  const auto check = [&](Value value, int own_enum) {
    require_enum(enumeration, own_enum, name);
    if (domain && !std::ranges::binary_search(domain->values, value))
      refuse("{} cannot {} {}: that is outside its domain", name,
             it.kind == Declaration::Kind::set ? "hold" : "be", value);
  };
  if (it.kind != Declaration::Kind::set) {
    check(fixed_value(item), item.enumeration);
    if (it.is_truth) require_truth(item);
    return it.is_truth ? truth(item.value() == 1) : constant(item.value(), enumeration);
  }
  if (!item.is_set()) refuse("a set or a range is needed here, not a value");
  const Set set = sets_[item.value()];
  if (!domain && set->enumeration == no_enum) return item;
  spend(set->values.size() / 8);
  for (const Value value : set->values) check(value, set->enumeration);
  return item_for(std::make_shared<const Domain>(Domain{set->values, enumeration}));
}

Set without_gaps(Set indices) {
  const std::vector<Value>& values = indices->values;
  if (!values.empty() && values.back() - values.front() >= std::ssize(values))
    refuse("the indices of an array must be a range, with no gaps");
  return indices;
}

Set Evaluator::axis(const Node& node) {
  return at_line(node.line, [&] { return without_gaps(as<Set>(node)); });
}

Items Evaluator::array_value(const Declaration& it) {
  const Array given = as_list(*it.value);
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
    check_axis(it,
               own.size() == 1       ? "items"
               : i + 1 == own.size() ? "columns"
               : i + 2 == own.size() ? "rows"
                                     : "layers",
               *made.axes[i], *own[i]);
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
