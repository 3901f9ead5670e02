// From a model's tree to its network: parameters are worked out, and loops written out in full.
#include <variant>

#include "core/problems/csp/algebra.hpp"
#include "core/problems/csp/network.hpp"
#include "core/problems/csp/syntax.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

constexpr std::int64_t max_unrolling = 5'000'000;
constexpr std::int64_t max_range = 100'000;
constexpr int max_evaluation_depth = 300;

using Set = std::shared_ptr<const Domain>;
struct Items {
  std::vector<Set> axes;  ///< Empty for a plain list, which counts from 1.
  std::vector<Expression> items;
};
using Array = std::shared_ptr<const Items>;
using Datum = std::variant<Expression, Set, Array>;

/// Gives an error that has no line this one.
auto at_line(int line, auto work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(error.what(), error.line() > 0 ? error.line() : line);
  }
}

class Unroller {
 public:
  explicit Unroller(const Source& source) : source_(source) {}

  Network unroll() && {
    for (const Declaration& it : source_.declarations) at_line(it.line, [&] { introduce(it); });
    for (const Declaration& it : source_.declarations) {
      at_line(it.line, [&] {
        if (it.kind == Declaration::Kind::variable) return declare_variables(it);
        look_up(it.name);
      });
    }
    for (const Declaration& it : source_.declarations) {
      if (it.kind == Declaration::Kind::variable && it.value) at_line(it.line, [&] { equate(it); });
    }
    for (const Node& it : source_.constraints) {
      at_line(it.line, [&] {
        network_.require(combined(Op::both, truth(true), as<Expression>(it)).code, it.line);
      });
    }
    return std::move(network_).finish();
  }

 private:
  struct Name {
    const Declaration* declaration = nullptr;
    std::optional<Datum> datum = {};
    bool is_being_worked_out = false;
  };

  void spend(std::size_t steps) {
    spent_ += static_cast<std::int64_t>(steps);
    if (spent_ > max_unrolling)
      refuse("unrolling the model takes more than the limit of {} steps",
             with_commas(max_unrolling));
  }

  // Declarations.

  void add_name(std::string_view name, Name meaning) {
    if (!names_.emplace(name, std::move(meaning)).second)
      refuse("{} is declared twice", in_quotes(name));
  }

  void introduce(const Declaration& it) {
    if (it.axes.size() > 2) refuse("an array may have one or two dimensions");
    if (it.kind != Declaration::Kind::enumeration) return add_name(it.name, {&it});
    if (!it.value || it.value->kind != Node::Kind::set ||
        it.value->parts[0].kind != Node::Kind::list)
      refuse("an enum needs its names, as in 'enum Colour = {{red, green}};'");
    Domain domain{{}, static_cast<int>(network_.made.enums.size())};
    std::vector<std::string>& members = network_.made.enums.emplace_back();
    for (const Node& member : it.value->parts[0].parts) {
      if (member.kind != Node::Kind::name) refuse("the members of an enum must be names");
      members.emplace_back(member.text);
      domain.values.push_back(std::ssize(members));
      add_name(member.text, {&it, constant(std::ssize(members), domain.enumeration)});
    }
    add_name(it.name, {&it, std::make_shared<const Domain>(domain)});
  }

  Datum look_up(std::string_view name) {
    const auto inner = std::find_if(loop_names_.rbegin(), loop_names_.rend(),
                                    [name](const auto& it) { return it.first == name; });
    if (inner != loop_names_.rend()) return inner->second;
    if (name == "true" || name == "false") return truth(name == "true");
    if (name == "_") refuse("'_' is not in our subset of MiniZinc");
    const auto found = names_.find(name);
    if (found == names_.end()) refuse("{} is not declared", in_quotes(name));
    Name& it = found->second;
    if (it.datum) return *it.datum;
    if (it.declaration->kind == Declaration::Kind::variable)
      refuse("{} is a variable, and this must be known before the search", in_quotes(name));
    if (std::exchange(it.is_being_worked_out, true))
      refuse("{} is defined by itself", in_quotes(name));
    auto outer = std::exchange(loop_names_, {});
    it.datum = at_line(it.declaration->line, [&] { return parameter(*it.declaration); });
    loop_names_ = std::move(outer);
    return *it.datum;
  }

  Datum parameter(const Declaration& it) {
    if (!it.value)
      refuse("{} has no value; add a line such as '{} = …;'", in_quotes(it.name), it.name);
    if (it.kind == Declaration::Kind::set) return as<Set>(*it.value);
    Items made = it.axes.empty() ? Items{{}, {as<Expression>(*it.value)}} : shaped(it);
    const Set domain = it.domain ? as<Set>(*it.domain) : nullptr;
    for (const Expression& item : made.items) {
      const Value value = fixed(item);
      if (domain && !std::ranges::binary_search(domain->values, value))
        refuse("{} cannot be {}: that is outside its domain", in_quotes(it.name), value);
    }
    if (it.axes.empty()) return made.items[0];
    return std::make_shared<const Items>(std::move(made));
  }

  /// The array's value, on its declared axes.
  Items shaped(const Declaration& it) {
    const auto given = as<Array>(*it.value);
    std::vector<Set> axes = axes_of(*given);
    if (axes.size() != it.axes.size())
      refuse("{} has {}, and its value has {}", in_quotes(it.name),
             count_of(std::ssize(it.axes), "dimension"), axes.size());
    for (std::size_t i = 0; i < axes.size(); ++i) {
      if (it.axes[i].text == "int") continue;
      const Set own = std::exchange(axes[i], as<Set>(it.axes[i]));
      if (own->values.size() != axes[i]->values.size())
        refuse("{} should have {} {}, not {}", in_quotes(it.name), axes[i]->values.size(),
               axes.size() == 1 ? "items"
               : i == 0         ? "rows"
                                : "columns",
               own->values.size());
    }
    spend(given->items.size());
    return {axes, given->items};
  }

  void declare_variables(const Declaration& it) {
    if (!it.domain)
      refuse("'var int' has no end of values; give {} a range such as 1..9", in_quotes(it.name));
    // Equal domains are one, so that their constraints can share tables.
    const auto declared = as<Set>(*it.domain);
    const Set domain =
        domains_.try_emplace({declared->enumeration, declared->values}, declared).first->second;
    Items made;
    Declared group{std::string(it.name), network_.made.size()};
    std::vector<std::string> indices{""};
    for (const Node& axis : it.axes) {
      if (axis.text == "int")
        refuse("an array of variables needs a range of indices, such as 1..9");
      const Domain& range = *made.axes.emplace_back(as<Set>(axis));
      group.extents.push_back(static_cast<int>(range.values.size()));
      if (indices.size() * range.values.size() > max_variables)
        refuse("a model may have {} variables", with_commas(max_variables));
      for (const std::string& outer : std::exchange(indices, {})) {
        for (const Value index : range.values)
          indices.push_back(outer + (outer.empty() ? "[" : ",") +
                            network_.made.text_of(index, range.enumeration));
      }
    }
    const std::vector<Value>& values = domain->values;
    const Value reach = values.empty() ? 0 : std::max(-values.front(), values.back());
    for (const std::string& index : indices) {
      made.items.push_back({{{Op::variable, no_enum, network_.made.size()}}, double(reach)});
      network_.add_variable(group.name + index + (index.empty() ? "" : "]"), domain);
    }
    network_.made.declared.push_back(std::move(group));
    names_.at(it.name).datum =
        it.axes.empty() ? Datum(made.items[0]) : std::make_shared<const Items>(std::move(made));
  }

  void equate(const Declaration& it) {
    const Node name{Node::Kind::name, it.name, it.line};
    const Items own = it.axes.empty() ? Items{{}, {as<Expression>(name)}} : *as<Array>(name);
    const Items given = it.axes.empty() ? Items{{}, {as<Expression>(*it.value)}} : shaped(it);
    for (std::size_t i = 0; i < own.items.size(); ++i) {
      network_.require(combined(Op::equal, own.items[i], given.items[i]).code, it.line);
    }
  }

  // Expressions.

  template <class Kind>
  Kind as(const Node& node) {
    constexpr std::array kinds{"a value", "a set or a range", "an array"};
    Datum datum = evaluate(node);
    if (auto* wanted = std::get_if<Kind>(&datum)) return std::move(*wanted);
    refuse_line(node.line, "{} is needed here, not {}", kinds.at(Datum(Kind{}).index()),
                kinds.at(datum.index()));
  }

  static Value fixed(const Expression& it) {
    if (!it.is_fixed()) refuse("this depends on a variable, but must be known before the search");
    return it.value();
  }

  Datum evaluate(const Node& node) {
    return at_line(node.line, [&] {
      if (++depth_ > max_evaluation_depth) refuse("this is nested too deeply");
      Datum datum = evaluate_kind(node);
      const auto* expression = std::get_if<Expression>(&datum);
      spend(expression != nullptr ? 1 + expression->code.size() / 4 : 1);
      --depth_;
      return datum;
    });
  }

  Datum evaluate_kind(const Node& node) {
    switch (node.kind) {
      case Node::Kind::number: return number(node.text);
      case Node::Kind::name: return look_up(node.text);
      case Node::Kind::unary:
        if (node.text == "+") return as<Expression>(node.parts[0]);
        return combined(node.text == "-" ? Op::negate : Op::deny, as<Expression>(node.parts[0]));
      case Node::Kind::chain: return chain(node);
      case Node::Kind::call: return call(node);
      case Node::Kind::index: return element(node);
      case Node::Kind::set: return set_of(*as<Array>(node.parts[0]));
      default: return std::make_shared<const Items>(array(node));
    }
  }

  static Expression number(std::string_view digits) {
    if (digits.find_first_not_of("0123456789") == std::string_view::npos) {
      if (const auto value = parse_integer(digits)) return constant(*value);
      refuse("{} would overflow: numbers must stay below 4 × 10^18", in_quotes(digits));
    }
    refuse("{} is not a whole number; {}", in_quotes(digits),
           digits.find('.') == std::string_view::npos ? "a product needs its *"
                                                      : "a float is not in our subset of MiniZinc");
  }

  Set range(Value first, Value last, int enumeration = no_enum) {
    if (last - first >= max_range) refuse("a range may have {} values", with_commas(max_range));
    Domain made{{}, enumeration};
    for (Value value = first; value <= last; ++value) made.values.push_back(value);
    spend(made.values.size() / 8);
    return std::make_shared<const Domain>(std::move(made));
  }

  static Set set_of(const Items& list) {
    std::set<Value> members;
    int enumeration = list.items.empty() ? no_enum : list.items[0].code[0].detail;
    for (const Expression& item : list.items) {
      members.insert(fixed(item));
      if (item.code[0].detail != enumeration) enumeration = no_enum;
    }
    return std::make_shared<const Domain>(Domain{{members.begin(), members.end()}, enumeration});
  }

  Datum chain(const Node& node) {
    auto left = as<Expression>(node.parts[0]);
    if (node.text == "..") {
      const auto right = as<Expression>(node.parts[1]);
      const int enumeration = left.code[0].detail;
      return range(fixed(left), fixed(right),
                   enumeration == right.code[0].detail ? enumeration : no_enum);
    }
    if (node.text == "in") {
      const auto set = as<Set>(node.parts[1]);
      if (left.is_fixed()) return truth(std::ranges::binary_search(set->values, left.value()));
      return is_row({&left, 1}, set->values);
    }
    for (std::size_t i = 0; i < node.words.size(); ++i) {
      const Op op = std::ranges::find(operators, node.words[i], &Operator::typed)->op;
      const Expression right = settles(op, left) ? left : as<Expression>(node.parts[i + 1]);
      left = combined(op, std::move(left), right);
    }
    return left;
  }

  std::vector<Set> axes_of(const Items& array) {
    return array.axes.empty() ? std::vector{range(1, std::ssize(array.items))} : array.axes;
  }

  Expression element(const Node& node) {
    const auto array = as<Array>(node.parts[0]);
    const std::vector<Set> axes = axes_of(*array);
    if (axes.size() + 1 != node.parts.size())
      refuse("this array takes {}", count_of(std::ssize(axes), "index", "indices"));
    std::size_t place = 0;
    for (std::size_t i = 0; i < axes.size(); ++i) {
      const auto index = as<Expression>(node.parts[i + 1]);
      if (!index.is_fixed())
        refuse("an index that is a variable is not in our subset of MiniZinc; use 'table'");
      const std::vector<Value>& values = axes[i]->values;
      const auto found = std::ranges::lower_bound(values, index.value());
      if (found == values.end() || *found != index.value())
        refuse("the index {} is outside the array {}", index.value(),
               in_quotes(node.parts[0].text));
      place = place * values.size() + (found - values.begin());
    }
    return array->items[place];
  }

  Items array(const Node& node) {
    Items made;
    if (node.kind == Node::Kind::comprehension) {
      generate(node, 1, 0, made.items);
    } else if (node.kind == Node::Kind::list) {
      for (const Node& part : node.parts) made.items.push_back(as<Expression>(part));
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
    return made;
  }

  /// Runs the loop of one name of one generator, and within it those of the rest.
  void generate(const Node& loop, std::size_t part, std::size_t name,
                std::vector<Expression>& items) {
    if (part == loop.parts.size()) return items.push_back(as<Expression>(loop.parts[0]));
    const Node& generator = loop.parts[part];
    if (name == generator.words.size()) {
      if (generator.parts.size() == 1 || fixed(as<Expression>(generator.parts[1])) == 1)
        generate(loop, part + 1, 0, items);
      return;
    }
    if (std::ssize(loop_names_) == max_nesting)
      refuse("loops are nested more than {} deep", max_nesting);
    const Datum source = evaluate(generator.parts[0]);
    const auto visit = [&](const Expression& item) {
      spend(item.code.size());
      loop_names_.emplace_back(generator.words[name], item);
      generate(loop, part, name + 1, items);
      loop_names_.pop_back();
    };
    if (const auto* set = std::get_if<Set>(&source)) {
      for (const Value value : (*set)->values) visit(constant(value, (*set)->enumeration));
    } else if (const auto* array = std::get_if<Array>(&source)) {
      std::ranges::for_each((*array)->items, visit);
    } else {
      refuse_line(generator.line, "a loop goes over a range, a set or an array");
    }
  }

  Datum call(const Node& node) {
    const auto is = [&](std::string_view name, std::size_t arguments) {
      if (node.text == name && node.parts.size() != arguments)
        refuse("{} takes {}", in_quotes(name), count_of(Step(arguments), "argument"));
      return node.text == name;
    };
    if (is("abs", 1)) return combined(Op::absolute, as<Expression>(node.parts[0]));
    if (is("bool2int", 1)) return combined(Op::plus, constant(0), as<Expression>(node.parts[0]));
    if (is("sum", 1)) return fold(Op::plus, constant(0), *as<Array>(node.parts[0]));
    if (is("forall", 1)) return fold(Op::both, truth(true), *as<Array>(node.parts[0]));
    if (is("alldifferent", 1) || is("all_different", 1))
      return all_different(*as<Array>(node.parts[0]));
    if (is("table", 2)) return table(*as<Array>(node.parts[0]), *as<Array>(node.parts[1]));
    if (is("array1d", 2) || is("array2d", 3)) return reshaped(node.parts);
    refuse("{}", not_in_subset(node.text));
  }

  Expression fold(Op op, Expression total, const Items& array) {
    for (const Expression& item : array.items) {
      spend(1 + item.code.size() / 4);
      total = combined(op, std::move(total), item);
    }
    return total;
  }

  Expression all_different(const Items& array) {
    const std::vector<Expression>& items = array.items;
    if (items.size() * (items.size() - 1) / 2 > max_constraints)
      refuse("a model may have {} constraints, once unrolled", with_commas(max_constraints));
    Expression all = truth(true);
    for (std::size_t i = 0; i < items.size(); ++i) {
      for (std::size_t j = i + 1; j < items.size(); ++j) {
        spend(items[i].code.size() + items[j].code.size());
        all = combined(Op::both, std::move(all), combined(Op::unequal, items[i], items[j]));
      }
    }
    return all;
  }

  Expression table(const Items& row, const Items& rows) {
    if (row.items.empty() || rows.axes.size() != 2 ||
        rows.axes[1]->values.size() != row.items.size())
      refuse("'table' needs a two-dimensional array with a column for each of its {}",
             count_of(std::ssize(row.items), "variable"));
    std::vector<Value> cells;
    std::ranges::transform(rows.items, std::back_inserter(cells), fixed);
    return is_row(row.items, cells);
  }

  Expression is_row(std::span<const Expression> row, const std::vector<Value>& cells) {
    spend(cells.size());
    Table& rows = network_.made.tables.emplace_back();
    for (auto first = cells.begin(); first != cells.end(); first += std::ssize(row))
      rows.emplace(first, first + std::ssize(row));
    Expression made{{}, 1, true};
    for (const Expression& item : row)
      made.code.insert(made.code.end(), item.code.begin(), item.code.end());
    made.code.push_back(
        {Op::member, static_cast<int>(row.size()), std::ssize(network_.made.tables) - 1});
    return made;
  }

  Array reshaped(std::span<const Node> arguments) {
    Items made{{}, as<Array>(arguments.back())->items};
    spend(made.items.size());
    std::size_t size = 1;
    for (const Node& axis : arguments.first(arguments.size() - 1))
      size *= made.axes.emplace_back(as<Set>(axis))->values.size();
    if (size != made.items.size())
      refuse("this array needs {} items, not {}", size, made.items.size());
    return std::make_shared<const Items>(std::move(made));
  }

  const Source& source_;
  NetworkBuilder network_;
  std::map<std::string_view, Name> names_;
  std::vector<std::pair<std::string_view, Expression>> loop_names_;
  std::map<std::pair<int, std::vector<Value>>, Set> domains_;
  std::int64_t spent_ = 0;
  int depth_ = 0;
};

}  // namespace

Network read_network(std::string_view text) {
  const Source source = parse(text);
  return Unroller(source).unroll();
}

}  // namespace backtrack::csp
