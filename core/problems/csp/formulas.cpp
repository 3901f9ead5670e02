// Writes constraints and solutions as text.
#include "core/problems/csp/narration.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

constexpr std::size_t longest_formula = 34;

std::string infix(const Network& network, const Code& code) {
  std::vector<std::pair<std::string, int>> stack;  // Each text, with its precedence.
  const auto pop = [&](int loosest_bare) {
    const auto [text, precedence] = stack.back();
    stack.pop_back();
    return precedence > loosest_bare ? "(" + text + ")" : text;
  };
  for (const Instruction& it : code) {
    if (it.op == Op::member || code.size() > longest_formula) return {};
    if (it.op == Op::constant) {
      stack.emplace_back(network.text_of(it.argument, it.detail), 0);
    } else if (it.op == Op::variable) {
      stack.emplace_back(network.name(static_cast<int>(it.argument)), 0);
    } else if (it.op == Op::absolute) {
      stack.emplace_back("|" + pop(loosest) + "|", 0);
    } else if (it.operands() == 1) {
      stack.emplace_back((it.op == Op::negate ? "−" : "not ") + pop(0), 0);
    } else {
      const Operator& sign = *std::ranges::find(operators, it.op, &Operator::op);
      const std::string right = pop(sign.precedence - 1);
      stack.emplace_back(fmt::format("{} {} {}", pop(sign.precedence), sign.shown, right),
                         sign.precedence);
    }
  }
  return stack.back().first.size() > longest_formula ? "" : stack.back().first;
}

/// One value, or a list of them, or a list of lists.
std::string nested(std::span<const std::string> values, std::span<const int> extents,
                   std::string_view between_rows) {
  if (extents.empty()) return values[0];
  std::vector<std::string> parts;
  const std::size_t each = extents.size() > 1 ? extents[1] : 1;
  parts.reserve(extents[0]);
  for (int i = 0; i < extents[0]; ++i)
    parts.push_back(nested(values.subspan(i * each, each), extents.subspan(1), ""));
  return "[" + joined(parts, extents.size() > 1 ? between_rows : ", ") + "]";
}

}  // namespace

std::string constraint_text(const Network& network, int constraint, Move one, Move other) {
  const std::vector<Clause>& clauses = network.constraints[constraint].clauses;
  if (clauses.size() == 1) return infix(network, clauses[0].code);
  const auto value_of = [&](int var) { return network.value_of(var == one.var ? one : other); };
  for (const Clause& clause : clauses) {
    if (other.value >= 0 && !holds(clause.code, network.tables, value_of))
      return infix(network, clause.code);
  }
  return {};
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
  for (const auto& [name, first, extents] : network.declared) {
    picture += fmt::format("{} = {}\n", name,
                           nested(std::span(plain).subspan(first), extents,
                                  ",\n" + std::string(name.size() + 4, ' ')));
    fields.push_back(
        fmt::format("\"{}\":{}", name, nested(std::span(quoted).subspan(first), extents, ",")));
  }
  return {picture, picture, std::nullopt, "{" + joined(fields, ",") + "}"};
}

}  // namespace backtrack::csp
