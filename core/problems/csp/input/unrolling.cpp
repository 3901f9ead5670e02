// Turns the syntax tree of a model into its network of variables and constraints.
#include <algorithm>
#include <utility>

#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

class Unroller {
 public:
  explicit Unroller(const Source& source) : source_(source) {}

  Network unroll() && {
    for (const Declaration& it : source_.declarations)
      at_line(it.line, [&] { evaluator_.introduce(it); });
    // The parameters come first, so that none of them can depend on a variable.
    for (const Declaration& it : source_.declarations) {
      if (it.kind != Declaration::Kind::variable)
        at_line(it.line, [&] { evaluator_.look_up(it.name); });
    }
    for (const Declaration& it : source_.declarations) {
      if (it.kind == Declaration::Kind::variable) at_line(it.line, [&] { declare_variables(it); });
    }
    for (const Declaration& it : source_.declarations) {
      if (it.kind == Declaration::Kind::variable && it.value)
        at_line(it.line, [&] { require_given_value(it); });
    }
    for (const Node& it : source_.constraints) {
      at_line(it.line, [&] {
        network_.require(combined(Op::both, truth(true), evaluator_.as<Expression>(it)).code,
                         it.line);
      });
    }
    return std::move(network_).finish();
  }

 private:
  void declare_variables(const Declaration& it) {
    if (!it.domain)
      refuse("'var int' has no end of values; give {} a range such as 1..9", in_quotes(it.name));
    Items made;
    Declared group{std::string(it.name), network_.made.size()};
    std::vector<std::string> indices{""};
    for (const Node& node : it.axes) {
      if (node.text == "int")
        refuse("an array of variables needs a range of indices, such as 1..9");
      const Domain& range = *made.axes.emplace_back(evaluator_.axis(node));
      group.axes.push_back(range);
      if (indices.size() * range.values.size() > max_variables)
        refuse("a model may have {} variables", with_commas(max_variables));
      for (const std::string& outer : std::exchange(indices, {})) {
        for (const Value index : range.values)
          indices.push_back(outer + (outer.empty() ? "[" : ",") +
                            network_.made.text_of(index, range.enumeration));
      }
    }
    // Equal domains share one object, so that their constraints can share tables.
    auto domain = evaluator_.as<Set>(*it.domain);
    if (!indices.empty())
      domain = domains_.try_emplace({domain->enumeration, domain->values}, domain).first->second;
    const std::vector<Value>& values = domain->values;
    const Value magnitude = values.empty() ? 0 : std::max(-values.front(), values.back());
    for (const std::string& index : indices) {
      made.items.push_back({.code = {{Op::variable, no_enum, network_.made.size()}},
                            .magnitude = static_cast<double>(magnitude),
                            .enumeration = domain->enumeration,
                            .can_be_zero = std::ranges::binary_search(values, 0)});
      network_.add_variable(group.name + index + (index.empty() ? "" : "]"), domain);
    }
    network_.made.declared.push_back(std::move(group));
    evaluator_.define(it.name, it.axes.empty() ? Datum(made.items[0])
                                               : std::make_shared<const Items>(std::move(made)));
  }

  /// `var 1..9: x = y + 1` is also the constraint `x = y + 1`.
  void require_given_value(const Declaration& it) {
    const Node name{Node::Kind::name, it.name, it.line};
    const Items own = it.axes.empty() ? Items{{}, {evaluator_.as<Expression>(name)}}
                                      : *evaluator_.as<Array>(name);
    const Items given = it.axes.empty() ? Items{{}, {evaluator_.as<Expression>(*it.value)}}
                                        : evaluator_.array_value(it);
    for (std::size_t i = 0; i < own.items.size(); ++i) {
      evaluator_.require_enum(own.items[i].enumeration, given.items[i].enumeration,
                              in_quotes(it.name));
      network_.require(combined(Op::equal, own.items[i], given.items[i]).code, it.line);
    }
  }

  const Source& source_;
  NetworkBuilder network_;
  Evaluator evaluator_{network_};
  std::map<std::pair<int, std::vector<Value>>, Set> domains_;
};

}  // namespace

Network read_network(std::string_view text) {
  const Source source = parse(text);
  check_names(source);
  return Unroller(source).unroll();
}

}  // namespace backtrack::csp
