// Writes constraints and solutions as text.
#include <ranges>

#include "core/problems/csp/narration.hpp"
#include "core/problems/csp/objection.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

constexpr std::size_t most_instructions = 60;
constexpr std::size_t longest_in_a_sentence = 34;

/// "{1, 3, 5}", for a table of one column.
std::string members_text(const Network& network, const Table& table, int enumeration) {
  if (table.cells.size() > 8) return fmt::format("a set of {}", table.cells.size());
  std::vector<std::string> members;
  for (const Value cell : table.cells) members.push_back(network.text_of(cell, enumeration));
  return "{" + joined(members, ", ") + "}";
}

/// Turns postfix code into infix, one instruction at a time.
class InfixWriter {
 public:
  InfixWriter(const Network& network, std::span<const Move> moves)
      : network_(network), moves_(moves) {}

  void add(const Instruction& it) {
    std::vector<Value> operands;
    std::size_t length = 1;
    for (const Operand& operand : std::span(stack_).last(it.operands())) {
      if (operand.value) operands.push_back(*operand.value);
      length += operand.length;
    }
    const bool is_known = std::ssize(operands) == it.operands();
    if (it.op == Op::named && !is_known) return void(stack_.back() = {network_.names[it.argument]});
    if (it.op == Op::element) return push_element(it);
    if (it.op != Op::named) push(it);
    stack_.back().length = length;
    if (is_known && it.operands() > 0)
      stack_.back().value = it.op < Op::named      ? apply(it, operands.data(), network_.tables)
                            : operands.size() == 1 ? apply(it.op, operands[0])
                                                   : apply(it.op, operands[0], operands[1]);
  }

  /// How many instructions the text of the latest operand stands for.
  std::size_t length() const { return stack_.back().length; }

  /// Takes the latest operand, in brackets if it binds more loosely than that.
  std::string pop(int loosest_bare) {
    const Operand top = stack_.back();
    stack_.pop_back();
    return top.precedence > loosest_bare ? "(" + top.text + ")" : top.text;
  }

 private:
  struct Operand {
    std::string text;
    int precedence = 0;
    int enumeration = no_enum;
    std::optional<Value> value = {};  ///< If all its variables have one.
    std::size_t length = 1;
  };

  void push(const Instruction& it) {
    if (it.op == Op::constant) return push_value(it.argument, it.detail);
    if (it.op == Op::variable) return push_variable(static_cast<int>(it.argument));
    if (it.op == Op::member) return push_member(it);
    if (it.op == Op::absolute) return stack_.push_back({"|" + pop(loosest) + "|"});
    if (it.operands() == 1)
      return stack_.push_back({(it.op == Op::negate ? "−" : "not ") + pop(0)});
    if (it.op == Op::choice) {
      const std::vector<std::string> parts = pop_list(3);
      return stack_.push_back(
          {fmt::format("if {} then {} else {}", parts[0], parts[1], parts[2]), loosest});
    }
    if (it.op == Op::least || it.op == Op::greatest)
      return stack_.push_back(
          {fmt::format("{}({})", it.op == Op::least ? "min" : "max", joined(pop_list(2), ", "))});
    const Operator& sign = *std::ranges::find(operators, it.op, &Operator::op);
    const std::string right = pop(sign.precedence - 1);
    stack_.push_back(
        {fmt::format("{} {} {}", pop(sign.precedence), sign.shown, right), sign.precedence});
  }

  std::vector<std::string> pop_list(std::size_t count) {
    std::vector<std::string> list(count);
    for (std::string& it : list | std::views::reverse) it = pop(loosest);
    return list;
  }

  /// With the values of its indices put in, it is the item that they pick.
  void push_element(const Instruction& it) {
    const Table& table = network_.tables[it.argument];
    const std::size_t first = stack_.size() - it.detail;
    std::vector<Value> indices;
    for (std::size_t i = 0; i < table.axes.size(); ++i)
      indices.push_back(stack_[first + i].value.value_or(undefined));
    if (const std::optional<Value> place = table.place_of(indices.data())) {
      if (!table.cells.empty()) push_value(table.cells[*place], table.enumeration);
      stack_[first] =
          Operand(table.cells.empty() ? stack_[first + indices.size() + *place] : stack_.back());
      return stack_.resize(first + 1);
    }
    stack_.resize(first + indices.size());
    stack_.push_back(
        {table.before + joined(pop_list(indices.size()), table.between + ",") + table.after, 0,
         table.enumeration});
  }

  void push_value(Value value, int enumeration) {
    if (value == undefined) return stack_.push_back({"undefined"});
    // A negative number binds like a difference, so that it is "2 − (-1)".
    stack_.push_back({network_.text_of(value, enumeration), value < 0 ? 2 : 0, enumeration, value});
  }

  void push_variable(int var) {
    const int enumeration = network_.variables[var].domain->enumeration;
    const auto move = std::ranges::find(moves_, var, &Move::var);
    if (move != moves_.end()) return push_value(network_.value_of(*move), enumeration);
    stack_.push_back({network_.name(var), 0, enumeration});
  }

  void push_member(const Instruction& it) {
    if (it.detail == 1) {
      const std::string members =
          members_text(network_, network_.tables[it.argument], stack_.back().enumeration);
      return stack_.push_back({pop(range_precedence) + " in " + members, membership_precedence});
    }
    stack_.push_back({"table(" + joined(pop_list(it.detail), ", ") + ")"});
  }

  const Network& network_;
  std::span<const Move> moves_;
  std::vector<Operand> stack_;
};

/// One value, or a list of them, or a list of lists.
std::string nested(std::span<const std::string> values, std::span<const Domain> axes,
                   std::string_view between_rows) {
  if (axes.empty()) return values[0];
  std::vector<std::string> parts(axes[0].values.size());
  const std::size_t each = parts.empty() ? 0 : values.size() / parts.size();
  for (std::size_t i = 0; i < parts.size(); ++i)
    parts[i] = nested(values.subspan(i * each, each), axes.subspan(1), ", ");
  return "[" + joined(parts, axes.size() > 1 ? between_rows : ", ") + "]";
}

}  // namespace

std::string formula(const Network& network, std::span<const Instruction> code,
                    std::span<const Move> moves) {
  // A name or an index may hide many instructions.
  if (code.size() > 10 * most_instructions) return {};
  InfixWriter writer(network, moves);
  for (const Instruction& it : code) writer.add(it);
  return writer.length() > most_instructions ? "" : writer.pop(loosest);
}

Causes bound_causes(const Rules& rules) {
  constexpr std::size_t most_terms = 12;
  const Network& network = rules.network();
  std::span<const Instruction> rest = network.goal.value().objective.code;
  while (rest.back().op == Op::named) rest = rest.first(rest.size() - 1);
  Causes why{.total = whole_term("bound", rules.bound())};
  const auto add = [&](std::span<const Instruction> part, bool is_added) {
    std::string name = formula(network, part);
    if (name.empty() || name.size() > longest_in_a_sentence) name = "the rest";
    const Value value = rules.bound_of(part, is_added);
    why.terms.insert(why.terms.begin(), whole_term(is_added ? name : fmt::format("−({})", name),
                                                   is_added ? value : -value));
  };
  while (why.terms.size() + 1 < most_terms &&
         (rest.back().op == Op::plus || rest.back().op == Op::minus)) {
    const auto [left, right] = sides_of(rest);
    add(right, rest.back().op == Op::plus);
    rest = left;
  }
  add(rest, true);
  if (const std::optional<Value> best = rules.memory().best) why.limit = whole_term("best", *best);
  return why;
}

std::string constraint_text(const Network& network, int constraint, Move one, Move other) {
  const Constraint& it = network.constraints[constraint];
  const Clause* clause = it.clauses.size() == 1 ? it.clauses.data()
                         : other.value >= 0     ? broken_clause(network, it, std::array{one, other})
                                                : nullptr;
  const std::string text = clause == nullptr ? "" : formula(network, clause->code);
  return text.size() > longest_in_a_sentence ? "" : text;
}

std::string set_text(const Network& network, std::span<const int> variables) {
  constexpr std::size_t most = 5;
  std::vector<std::string> names;
  if (variables.size() > most)
    names.push_back(fmt::format("{} older", variables.size() - most + 1));
  for (const int var : variables.last(std::min(variables.size(), most - names.size())))
    names.push_back(network.name(var));
  return "{" + joined(names, ", ") + "}";
}

std::string arc_name(const Network& network, int arc) {
  const Arc& it = network.arcs[arc];
  return network.name(it.var) + "→" +
         (it.other != nobody
              ? network.name(it.other)
              : fmt::format("line {}", network.constraints[it.constraint].clauses[0].line));
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  const Network& network = rules.network();
  if (moves == nullptr) return {};
  std::vector<Value> values(network.variables.size());
  for (const Move move : *moves) values[move.var] = network.value_of(move);
  const auto evaluate = [&](const Code& code) {
    return evaluated(code, network.tables, [&](int var) { return values[var]; });
  };
  std::string picture;
  std::vector<std::string> fields;
  const auto add = [&](const std::string& name, std::span<const Domain> axes, auto item_at) {
    std::size_t size = 1;
    for (const Domain& axis : axes) size *= axis.values.size();
    std::vector<std::string> plain;
    std::vector<std::string> quoted;
    for (std::size_t i = 0; i < size; ++i) {
      const auto [value, enumeration] = item_at(i);
      plain.push_back(network.text_of(value, enumeration));
      quoted.push_back(enumeration >= 0 ? '"' + plain.back() + '"' : plain.back());
    }
    picture += fmt::format("{} = {}\n", name,
                           nested(plain, axes, ",\n" + std::string(name.size() + 4, ' ')));
    fields.push_back(fmt::format("\"{}\":{}", name, nested(quoted, axes, ",")));
  };
  for (const Declared& it : network.declared)
    add(it.name, it.axes, [&](std::size_t i) {
      return std::pair(values[it.first + i], network.variables[it.first + i].domain->enumeration);
    });
  for (const Defined& it : network.defined)
    add(it.name, it.axes,
        [&](std::size_t i) { return std::pair(evaluate(it.items[i]), it.enumeration); });
  return {picture, picture,
          network.goal ? std::optional(std::to_string(evaluate(network.goal->objective.code)))
                       : std::nullopt,
          "{" + joined(fields, ",") + "}"};
}

}  // namespace backtrack::csp
