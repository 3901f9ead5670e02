// Turns the syntax tree of a model into its network of variables and constraints.
#include <algorithm>
#include <set>
#include <utility>

#include "core/input/row.hpp"
#include "core/problems/csp/input/evaluator.hpp"
#include "core/problems/csp/input/ranges.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

/// Whether the node has a float or a string in it, or one of the names.
bool needs_more_than_integers(const Node& node, const std::set<std::string_view>& names) {
  constexpr std::string_view float_functions =
      "int2float ceil floor round log log2 log10 ln sqrt show fix";
  return node.kind == Node::Kind::string ||
         (node.kind == Node::Kind::number && contains(node.text, '.')) ||
         (node.kind == Node::Kind::call && is_among(node.text, float_functions)) ||
         (node.kind == Node::Kind::name && names.contains(node.text)) ||
         std::ranges::any_of(node.parts,
                             [&](const Node& it) { return needs_more_than_integers(it, names); });
}

/// Whether it is `x = _`, which asks nothing of x.
bool is_equal_to_blank(std::span<const Instruction> code) {
  return code.size() == 3 && code[2].op == Op::equal &&
         std::ranges::count(code, Op::blank, &Instruction::op) > 0 &&
         std::ranges::count(code, Op::set, &Instruction::op) == 0;
}

/// Throws `InputError` unless the search can evaluate the code.
void require_searchable(const Code& code) {
  require_room(code);
  if (std::ranges::count(code, Op::set, &Instruction::op) > 0)
    refuse("an array of sets stands where one of values is needed");
  if (std::ranges::count(code, Op::blank, &Instruction::op) > 0)
    refuse("in our subset of MiniZinc, '_' can only be given to a variable that has a range");
}

class Unroller {
 public:
  explicit Unroller(const Source& source) : source_(source) {}

  Unrolled unroll() && {
    for (const Function& it : source_.functions) evaluator_.introduce(it);
    for_each_declaration([&](const Declaration& it) { evaluator_.introduce(it); });
    // The parameters come first, so that none of them can depend on a variable.
    for_each_declaration([&](const Declaration& it) { check_parameter(it); });
    for_each_declaration([&](const Declaration& it) {
      if (it.kind == Declaration::Kind::variable && !is_only_a_name(it)) declare_variables(it);
    });
    for_each_declaration([&](const Declaration& it) {
      if (it.kind == Declaration::Kind::variable && it.value)
        is_only_a_name(it) ? add_name(it) : require_given_value(it);
    });
    for (const Node& it : source_.constraints)
      at_line(it.line, [&] { require(evaluator_.condition(it), it.line); });
    if (const std::optional<Node>& node = source_.objective)
      at_line(node->line, [&] { set_goal(*node); });
    return std::move(model_);
  }

 private:
  void for_each_declaration(auto visit) {
    for (const Declaration& it : source_.declarations) at_line(it.line, [&] { visit(it); });
  }

  /// One that needs floats is evaluated, and so refused, only if a constraint uses it.
  void check_parameter(const Declaration& it) {
    if (it.kind == Declaration::Kind::unread ||
        (it.value && needs_more_than_integers(*it.value, for_output_))) {
      for_output_.insert(it.name);
    } else if (it.kind != Declaration::Kind::variable) {
      evaluator_.look_up(it.name);
    }
  }

  /// Each operand of an outermost "and" becomes a clause of its own.
  void require(const Expression& condition, int line) {
    for (std::vector<std::span<const Instruction>> waiting{condition.code}; !waiting.empty();) {
      const std::span<const Instruction> part = waiting.back();
      waiting.pop_back();
      if (part.back().op == Op::both) {
        const auto [left, right] = sides_of(part);
        waiting.insert(waiting.end(), {right, left});
      } else if (!is_equal_to_blank(part)) {
        require_searchable(
            model_.clauses.emplace_back(Clause{{part.begin(), part.end()}, line}).code);
      }
    }
  }

  /// It has no name yet. Its domain is null if it has no range, or too wide a one.
  UnrolledVariable variable_for(const Declaration& it) {
    UnrolledVariable made{"", it.line};
    if (it.domain && it.domain->kind == Node::Kind::chain && it.domain->text == "..") {
      const auto end = [&](int side) {
        return fixed_value(evaluator_.as<Expression>(it.domain->parts[side]));
      };
      made.range = Interval::of(end(0), end(1));
      if (made.range.greatest - made.range.least >= max_domain) return made;
    }
    if (!it.domain && !it.is_truth) return made;
    const Set domain = it.domain ? evaluator_.as<Set>(*it.domain)
                                 : std::make_shared<const Domain>(Domain{{0, 1}, booleans});
    made.range = domain->ends();
    // Equal domains share one object, so that their constraints can share tables.
    made.domain = domains_.try_emplace({domain->enumeration, domain->values}, domain).first->second;
    return made;
  }

  /// "[1,2]" and so on, or one empty text for a single variable.
  std::vector<std::string> index_texts(std::span<const Set> axes) const {
    std::vector<std::string> indices{""};
    for (const Set& range : axes) {
      if (indices.size() * range->values.size() > max_variables)
        refuse("a model may have {} variables", with_commas(max_variables));
      for (const std::string& outer : std::exchange(indices, {})) {
        for (const Value index : range->values)
          indices.push_back(fmt::format("{}{}{}{}", outer, outer.empty() ? "[" : ",",
                                        model_.network.text_of(index, range->enumeration),
                                        &range == &axes.back() ? "]" : ""));
      }
    }
    return indices;
  }

  void declare_variables(const Declaration& it) {
    Items made;
    Declared group{std::string(it.name), static_cast<int>(model_.variables.size())};
    for (const Node& node : it.axes) {
      if (node.text == "int")
        refuse("an array of variables needs a range of indices, such as 1..9");
      group.axes.push_back(*made.axes.emplace_back(evaluator_.axis(node)));
    }
    UnrolledVariable variable = variable_for(it);
    const Set domain = variable.domain;
    for (const std::string& index : index_texts(made.axes)) {
      if (model_.variables.size() == max_variables)
        refuse("a model may have {} variables", with_commas(max_variables));
      Expression& item = made.items.emplace_back(
          Expression{.code = {{Op::variable, no_enum, std::ssize(model_.variables)}},
                     .is_truth = it.is_truth});
      if (domain && !it.is_truth) {
        item.magnitude =
            static_cast<double>(std::max(-variable.range.least, variable.range.greatest));
        item.enumeration = domain->enumeration;
        item.can_be_zero = std::ranges::binary_search(domain->values, 0);
      }
      variable.name = group.name + index;
      model_.variables.push_back(variable);
    }
    model_.network.declared.push_back(std::move(group));
    evaluator_.define(it.name, it.axes.empty() ? Datum(made.items[0])
                                               : std::make_shared<const Items>(std::move(made)));
  }

  /// `var 1..9: x = y + 1` is also the constraint `x = y + 1`.
  void require_given_value(const Declaration& it) {
    const Datum own = evaluator_.look_up(it.name);
    const Datum given = evaluator_.value_of_variable(it);
    for (std::size_t i = 0; const Expression& item : items_of(own)) {
      const Expression& value = items_of(given)[i++];
      if (value.is_blank()) continue;
      evaluator_.require_enum(item.enumeration, value.enumeration, in_quotes(it.name));
      require(combined(Op::equal, item, value), it.line);
    }
  }

  void add_name(const Declaration& it) {
    const Datum value = evaluator_.look_up(it.name);
    Defined made{std::string(it.name), {}, {}, it.is_truth ? booleans : no_enum};
    if (const auto* array = std::get_if<Array>(&value)) {
      for (const Set& axis : (*array)->axes) made.axes.push_back(*axis);
    }
    for (const Expression& item : items_of(value)) {
      evaluator_.spend(item.code.size());
      require(has_value(item), it.line);
      require_searchable(made.items.emplace_back(item.code));
    }
    model_.network.defined.push_back(std::move(made));
  }

  void set_goal(const Node& node) {
    const auto objective = evaluator_.as<Expression>(node);
    require(has_value(objective), node.line);
    require_searchable(objective.code);
    model_.network.goal = {{objective.code, node.line}, source_.maximises};
  }

  const Source& source_;
  Unrolled model_;
  Evaluator evaluator_{model_.network};
  std::set<std::string_view> for_output_;
  std::map<std::pair<int, std::vector<Value>>, Set> domains_;
};

/// Whether it only says that an index is within its array, which the domains already make sure of.
bool is_needless(const Clause& clause, const Network& network) {
  if (clause.code.back().op != Op::equal ||
      std::ranges::count(clause.code, Op::element, &Instruction::op) == 0)
    return false;
  const auto [left, right] = sides_of(clause.code);
  return std::ranges::equal(left, right) && !interval_of(left, network.tables, [&](int var) {
                                               return network.variables[var].domain->ends();
                                             }).may_be_undefined;
}

}  // namespace

Network read_network(std::string_view text) {
  const Source source = parse(text);
  check_names(source);
  Unrolled model = Unroller(source).unroll();
  find_ranges(model);
  NetworkBuilder builder;
  builder.made = std::move(model.network);
  for (UnrolledVariable& it : model.variables)
    at_line(it.line, [&] { builder.add_variable(std::move(it.name), it.domain); });
  for (Clause& clause : model.clauses) {
    if (!is_needless(clause, builder.made))
      at_line(clause.line, [&] { builder.add_clause(std::move(clause)); });
  }
  return std::move(builder).finish();
}

}  // namespace backtrack::csp
