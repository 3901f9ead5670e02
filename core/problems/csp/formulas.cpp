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
  for (const Value cell : table.cells) {
    const bool is_name =
        enumeration != no_enum && cell > 0 && cell <= std::ssize(network.enums[enumeration]);
    members.push_back(network.text_of(cell, is_name ? enumeration : no_enum));
  }
  return "{" + joined(members, ", ") + "}";
}

/// Turns postfix code into infix, one instruction at a time.
class InfixWriter {
 public:
  InfixWriter(const Network& network, std::span<const Move> moves)
      : network_(network), moves_(moves) {}

  void add(const Instruction& it) {
    if (it.op == Op::constant) {
      push_value(it.argument, it.detail);
    } else if (it.op == Op::variable) {
      push_variable(static_cast<int>(it.argument));
    } else if (it.op == Op::member) {
      push_member(it);
    } else if (it.op == Op::absolute) {
      stack_.push_back({"|" + pop(loosest) + "|"});
    } else if (it.operands() == 1) {
      stack_.push_back({(it.op == Op::negate ? "−" : "not ") + pop(0)});
    } else {
      const Operator& sign = *std::ranges::find(operators, it.op, &Operator::op);
      const std::string right = pop(sign.precedence - 1);
      stack_.push_back(
          {fmt::format("{} {} {}", pop(sign.precedence), sign.shown, right), sign.precedence});
    }
  }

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
  };

  void push_value(Value value, int enumeration) {
    // A negative number binds like a difference, so that it is "2 − (-1)".
    stack_.push_back({network_.text_of(value, enumeration), value < 0 ? 2 : 0, enumeration});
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
      return stack_.push_back({pop(range_precedence) + " in " + members, membership_looseness});
    }
    std::vector<std::string> row(it.detail);
    for (std::string& cell : row | std::views::reverse) cell = pop(loosest);
    stack_.push_back({"table(" + joined(row, ", ") + ")"});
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
  const std::size_t each = axes.size() > 1 ? axes[1].values.size() : 1;
  for (std::size_t i = 0; i < parts.size(); ++i)
    parts[i] = nested(values.subspan(i * each, each), axes.subspan(1), "");
  return "[" + joined(parts, axes.size() > 1 ? between_rows : ", ") + "]";
}

}  // namespace

std::string formula(const Network& network, const Clause& clause, std::span<const Move> moves) {
  if (clause.code.size() > most_instructions) return {};
  InfixWriter writer(network, moves);
  for (const Instruction& it : clause.code) writer.add(it);
  return writer.pop(loosest);
}

std::string constraint_text(const Network& network, int constraint, Move one, Move other) {
  const Constraint& it = network.constraints[constraint];
  const Clause* clause = it.clauses.size() == 1 ? it.clauses.data()
                         : other.value >= 0     ? broken_clause(network, it, std::array{one, other})
                                                : nullptr;
  const std::string text = clause == nullptr ? "" : formula(network, *clause);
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
  std::vector<std::string> plain(network.variables.size());
  std::vector<std::string> quoted(plain.size());
  for (const Move move : *moves) {
    const bool is_name = network.variables[move.var].domain->enumeration != no_enum;
    plain[move.var] = network.value_name(move);
    quoted[move.var] = is_name ? '"' + plain[move.var] + '"' : plain[move.var];
  }
  std::string picture;
  std::vector<std::string> fields;
  for (const auto& [name, first, axes] : network.declared) {
    picture += fmt::format(
        "{} = {}\n", name,
        nested(std::span(plain).subspan(first), axes, ",\n" + std::string(name.size() + 4, ' ')));
    fields.push_back(
        fmt::format("\"{}\":{}", name, nested(std::span(quoted).subspan(first), axes, ",")));
  }
  return {picture, picture, std::nullopt, "{" + joined(fields, ",") + "}"};
}

}  // namespace backtrack::csp
