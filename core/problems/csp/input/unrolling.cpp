// From a model's tree to its network: parameters are worked out, and loops written out in full.
#include <functional>
#include <set>
#include <variant>

#include "core/problems/csp/input/algebra.hpp"
#include "core/problems/csp/input/syntax.hpp"
#include "core/problems/csp/network.hpp"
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

/// Items of different types are all taken as integers, as in `[true, 2]`.
void unify_types(std::vector<Expression>& items) {
  const auto type_of = [](const Expression& it) { return std::pair(it.is_truth, it.enumeration); };
  if (std::ranges::adjacent_find(items, std::not_equal_to(), type_of) == items.end()) return;
  for (Expression& item : items) item = as_integer(std::move(item));
}

/// "0..2"
std::string range_text(const Domain& range) {
  return range.values.empty() ? "1..0"
                              : fmt::format("{}..{}", range.values.front(), range.values.back());
}

class Unroller {
 public:
  explicit Unroller(const Source& source) : source_(source) {}

  Network unroll() && {
    for (const Declaration& it : source_.declarations) at_line(it.line, [&] { introduce(it); });
    // The parameters come first, so that none of them can depend on a variable.
    for (const Declaration& it : source_.declarations) {
      if (it.kind != Declaration::Kind::variable) at_line(it.line, [&] { look_up(it.name); });
    }
    for (const Declaration& it : source_.declarations) {
      if (it.kind == Declaration::Kind::variable) at_line(it.line, [&] { declare_variables(it); });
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
  };

  void spend(std::size_t steps) {
    spent_ += static_cast<std::int64_t>(steps);
    if (spent_ > max_unrolling)
      refuse("unrolling the model takes more than the limit of {} steps",
             with_commas(max_unrolling));
  }

  // Declarations.

  void introduce(const Declaration& it) {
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

  /// A member of an enum can stand for an integer, but nothing else can stand for a member.
  void require_enum(int wanted, int given, std::string_view what) const {
    if (wanted != no_enum && given != wanted)
      refuse("{} must be of the enum {}, not {}", what, in_quotes(enum_names_[wanted]),
             given == no_enum ? "a number" : "of " + in_quotes(enum_names_[given]));
  }

  Datum look_up(std::string_view name) {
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

  Datum parameter(const Declaration& it) {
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
      const auto set = as<Set>(*it.value);
      if (!domain && set->enumeration == no_enum) return set;
      spend(set->values.size() / 8);
      for (const Value value : set->values) check(value, set->enumeration);
      return std::make_shared<const Domain>(Domain{set->values, enumeration});
    }
    Items made = it.axes.empty() ? Items{{}, {as<Expression>(*it.value)}} : shaped(it);
    for (Expression& item : made.items) {
      check(fixed(item), item.enumeration);
      item = constant(item.value(), enumeration);
    }
    if (it.axes.empty()) return made.items[0];
    return std::make_shared<const Items>(std::move(made));
  }

  Set axis(const Node& node) {
    auto indices = as<Set>(node);
    const std::vector<Value>& values = indices->values;
    if (!values.empty() && values.back() - values.front() >= std::ssize(values))
      refuse_line(node.line, "the indices of an array must be a range, with no gaps");
    return indices;
  }

  /// The array's value, on its declared axes.
  Items shaped(const Declaration& it) {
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
      check_axis(it,
                 own.size() == 1 ? "items"
                 : i == 0        ? "rows"
                                 : "columns",
                 *made.axes[i], *own[i]);
    }
    return made;
  }

  void check_axis(const Declaration& it, std::string_view parts, const Domain& declared,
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

  void declare_variables(const Declaration& it) {
    if (!it.domain)
      refuse("'var int' has no end of values; give {} a range such as 1..9", in_quotes(it.name));
    Items made;
    Declared group{std::string(it.name), network_.made.size()};
    std::vector<std::string> indices{""};
    for (const Node& node : it.axes) {
      if (node.text == "int")
        refuse("an array of variables needs a range of indices, such as 1..9");
      const Domain& range = *made.axes.emplace_back(axis(node));
      group.extents.push_back(static_cast<int>(range.values.size()));
      if (indices.size() * range.values.size() > max_variables)
        refuse("a model may have {} variables", with_commas(max_variables));
      for (const std::string& outer : std::exchange(indices, {})) {
        for (const Value index : range.values)
          indices.push_back(outer + (outer.empty() ? "[" : ",") +
                            network_.made.text_of(index, range.enumeration));
      }
    }
    // Equal domains are one, so that their constraints can share tables.
    auto domain = as<Set>(*it.domain);
    if (!indices.empty())
      domain = domains_.try_emplace({domain->enumeration, domain->values}, domain).first->second;
    const std::vector<Value>& values = domain->values;
    const Value reach = values.empty() ? 0 : std::max(-values.front(), values.back());
    for (const std::string& index : indices) {
      made.items.push_back({.code = {{Op::variable, no_enum, network_.made.size()}},
                            .reach = double(reach),
                            .enumeration = domain->enumeration,
                            .can_be_zero = std::ranges::binary_search(values, 0)});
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
      require_enum(own.items[i].enumeration, given.items[i].enumeration, in_quotes(it.name));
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
      case Node::Kind::truth: return truth(node.text == "true");
      case Node::Kind::name: return look_up(node.text);
      case Node::Kind::unary:
        if (node.text == "+") return as_integer(as<Expression>(node.parts[0]));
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
    for (const Expression& item : list.items) {
      if (item.is_truth) refuse("{}", not_in_subset("set of bool"));
      members.insert(fixed(item));
    }
    const int enumeration = list.items.empty() ? no_enum : list.items[0].enumeration;
    return std::make_shared<const Domain>(Domain{{members.begin(), members.end()}, enumeration});
  }

  Datum chain(const Node& node) {
    auto left = as<Expression>(node.parts[0]);
    if (node.text == "..") {
      const auto right = as<Expression>(node.parts[1]);
      require_comparable(left, right);
      if (left.is_truth && right.is_truth) refuse("{}", not_in_subset("set of bool"));
      return range(fixed(left), fixed(right),
                   left.enumeration == right.enumeration ? left.enumeration : no_enum);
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
    const bool is_named = node.parts[0].kind == Node::Kind::name;
    std::size_t place = 0;
    for (std::size_t i = 0; i < axes.size(); ++i) {
      const auto index = as<Expression>(node.parts[i + 1]);
      if (!index.is_fixed())
        refuse("an index that is a variable is not in our subset of MiniZinc; use 'table'");
      require_enum(axes[i]->enumeration, index.enumeration, "this index");
      const std::vector<Value>& values = axes[i]->values;
      const auto found = std::ranges::lower_bound(values, index.value());
      if (found == values.end() || *found != index.value())
        refuse("the index {} is outside the array{}, whose indices are {}", index.value(),
               is_named ? " " + in_quotes(node.parts[0].text) : "", range_text(*axes[i]));
      place = place * values.size() + (found - values.begin());
    }
    Expression chosen = array->items[place];
    if (is_named) return chosen;
    // If one item of a list has no value, neither has the list, nor any item taken from it.
    for (const Expression& item : array->items) {
      if (item.is_partial && &item != &array->items[place])
        chosen = combined(Op::plus, std::move(chosen), combined(Op::times, constant(0), item));
    }
    return chosen;
  }

  Items array(const Node& node) {
    Items made;
    if (node.kind == Node::Kind::comprehension) {
      generate(node, 1, made.items);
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
    unify_types(made.items);
    return made;
  }

  /// Runs the loops of one generator, and within them those of the rest.
  void generate(const Node& loop, std::size_t part, std::vector<Expression>& items) {
    if (part == loop.parts.size()) return items.push_back(as<Expression>(loop.parts[0]));
    const Node& generator = loop.parts[part];
    // In `i, j in 1..i`, both go over the same range, and its `i` is an outer one.
    const Datum source = evaluate(generator.parts[0]);
    if (std::holds_alternative<Expression>(source))
      refuse_line(generator.line, "a loop goes over a range, a set or an array");
    bind(generator.words, source, [&] {
      if (generator.parts.size() == 1 || is_met(generator.parts[1]))
        generate(loop, part + 1, items);
    });
  }

  /// Runs `body` for each way to give the names values from the source.
  void bind(std::span<const std::string_view> names, const Datum& source,
            const std::function<void()>& body) {
    if (names.empty()) return body();
    const auto visit = [&](const Expression& item) {
      if (item.is_partial)
        refuse("a loop over values whose divisor could be 0 is not in our subset of MiniZinc");
      spend(item.code.size());
      loop_names_.emplace_back(names.front(), item);
      bind(names.subspan(1), source, body);
      loop_names_.pop_back();
    };
    if (const auto* set = std::get_if<Set>(&source)) {
      for (const Value value : (*set)->values) visit(constant(value, (*set)->enumeration));
    } else {
      std::ranges::for_each(std::get<Array>(source)->items, visit);
    }
  }

  Expression condition(const Node& node) {
    auto made = as<Expression>(node);
    at_line(node.line, [&] { require_truth(made); });
    return made;
  }
  bool is_met(const Node& node) { return fixed(condition(node)) == 1; }

  Datum call(const Node& node) {
    const auto is = [&](std::string_view name, std::size_t arguments) {
      if (node.text == name && node.parts.size() != arguments)
        refuse("{} takes {}", in_quotes(name), count_of(Step(arguments), "argument"));
      return node.text == name;
    };
    if (is("abs", 1)) return combined(Op::absolute, as<Expression>(node.parts[0]));
    if (is("bool2int", 1)) return combined(Op::plus, constant(0), condition(node.parts[0]));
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
    // An item that has no value makes it false, even with no other to differ from.
    if (items.size() == 1 && items[0].is_partial) return combined(Op::equal, items[0], items[0]);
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
    if (row.axes.size() > 1) refuse("'table' needs its variables in an array of one dimension");
    if (const Set indices = axes_of(row)[0]; indices->values != rows.axes[1]->values)
      refuse("the variables of 'table' are numbered {}, but its columns {}", range_text(*indices),
             range_text(*rows.axes[1]));
    std::vector<Value> cells;
    std::ranges::transform(rows.items, std::back_inserter(cells), fixed);
    return is_row(row.items, cells);
  }

  Expression is_row(std::span<const Expression> row, const std::vector<Value>& cells) {
    spend(cells.size());
    std::vector<std::span<const Value>> rows;
    for (std::size_t first = 0; first < cells.size(); first += row.size())
      rows.push_back(std::span(cells).subspan(first, row.size()));
    std::ranges::sort(rows, std::ranges::lexicographical_compare);
    std::vector<Value>& sorted = network_.made.tables.emplace_back().cells;
    for (const std::span<const Value> one : rows)
      sorted.insert(sorted.end(), one.begin(), one.end());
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
    for (const Node& node : arguments.first(arguments.size() - 1))
      size *= made.axes.emplace_back(axis(node))->values.size();
    if (size != made.items.size())
      refuse("this array needs {} items, not {}", size, made.items.size());
    return std::make_shared<const Items>(std::move(made));
  }

  const Source& source_;
  NetworkBuilder network_;
  std::map<std::string_view, Name> names_;
  std::vector<std::string_view> enum_names_;
  std::vector<std::pair<std::string_view, Expression>> loop_names_;
  std::map<std::pair<int, std::vector<Value>>, Set> domains_;
  std::int64_t spent_ = 0;
  int depth_ = 0;
};

}  // namespace

Network read_network(std::string_view text) {
  const Source source = parse(text);
  check_names(source);
  return Unroller(source).unroll();
}

}  // namespace backtrack::csp
