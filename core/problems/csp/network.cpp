#include "core/problems/csp/network.hpp"

#include <set>

#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

constexpr std::int64_t max_tests = 200'000'000;  // Instructions run to fill the tables.
constexpr std::size_t max_support_words = 4'000'000;

/// Binary constraints with the same pattern share one table, as all those of an `alldifferent` do.
using Pattern = std::tuple<const Domain*, const Domain*, Code>;

Pattern pattern_of(const Network& network, const Constraint& pair) {
  Code code;
  for (const Clause& clause : pair.clauses) {
    for (Instruction it : clause.code) {
      if (it.op == Op::variable) it.argument = it.argument == pair.scope[0] ? 0 : 1;
      code.push_back(it);
    }
  }
  return {network.variables[pair.scope[0]].domain.get(),
          network.variables[pair.scope[1]].domain.get(), code};
}

/// Shortens "colour[WA]" to "WA", if the index is a word and no other variable goes by it.
void shorten_names(Network& network) {
  const auto index_of = [](const std::string& name) {
    const std::size_t first = name.find('[') + 1;
    const bool is_word =
        first > 0 && name[first] > '9' && name.find_first_of(",(") == std::string::npos;
    return is_word ? name.substr(first, name.size() - first - 1) : name;
  };
  std::map<std::string, int> uses;
  for (const Var& var : network.variables) ++uses[index_of(var.name)];
  for (Var& var : network.variables)
    var.short_name = uses[index_of(var.name)] == 1 ? index_of(var.name) : var.name;
}

}  // namespace

void require_room(const Code& code) {
  for (int pending = 0; const Instruction& it : code) {
    pending += 1 - it.operands();
    if (pending > most_pending)
      refuse("this is nested too deeply, or its table or its array of variables is too wide");
  }
}

std::vector<int> variables_in(const Code& code) {
  std::set<int> scope;
  for (const Instruction& it : code) {
    if (it.op == Op::variable) scope.insert(static_cast<int>(it.argument));
  }
  return {scope.begin(), scope.end()};
}

void NetworkBuilder::add_variable(std::string name, std::shared_ptr<const Domain> domain) {
  const Var& var = made.variables.emplace_back(Var{
      std::move(name), "", std::move(domain), made.slots, static_cast<int>(made.domains.size())});
  if (var.size() > max_domain) refuse("a variable may have {} values", with_commas(max_domain));
  if (var.size() > 0 && std::max(-var.domain->values.front(), var.domain->values.back()) >= INT_MAX)
    refuse("a variable's values must lie within ±{}", with_commas(INT_MAX - 1));
  made.slots += var.size();
  if (made.slots > max_values)
    refuse("the variables together may have {} values", with_commas(max_values));
  for (int left = var.size(); left > 0; left -= 64) made.domains.push_back(first_bits(left));
}

void NetworkBuilder::add_tests(std::int64_t tests, int line) {
  tests_ += tests;
  if (tests_ > max_tests || made.supports.size() > max_support_words)
    refuse_line(line, "these constraints have too many pairs of values to tabulate");
}

/// Applies a clause on one variable to its initial domain. Returns whether that shrank.
bool NetworkBuilder::remove_values_that_break(const Clause& clause, int var) {
  bool has_shrunk = false;
  for (Move move{var, 0}; move.value < made.variables[var].size(); ++move.value) {
    if (!made.allows(move) ||
        holds(clause.code, made.tables, [&](int) { return made.value_of(move); }))
      continue;
    made.domains[made.variables[var].first_word + move.value / 64] &= ~bit(move.value % 64);
    has_shrunk = true;
  }
  return has_shrunk;
}

void NetworkBuilder::add_clause(Clause clause) {
  const std::vector<int> scope = variables_in(clause.code);
  if (scope.size() > 2) {
    const bool has_index = std::ranges::count(clause.code, Op::element, &Instruction::op) > 0;
    n_ary_.push_back({scope, {std::move(clause)}, 0, has_index});
  } else if (scope.size() == 2) {
    // Two cells of a Sudoku may share both a row and a box, but their reason should be said once.
    std::vector<Clause>& pair = binary_[{scope.front(), scope.back()}];
    if (pair.empty() || pair.back().code != clause.code) pair.push_back(std::move(clause));
  } else if (scope.size() == 1) {
    add_tests(made.variables[*scope.begin()].size() * std::ssize(clause.code), clause.line);
    if (remove_values_that_break(clause, *scope.begin()))
      made.unary.push_back({{*scope.begin()}, {std::move(clause)}});
  } else if (made.false_line == 0 && !holds(clause.code, made.tables, [](int) { return 0; })) {
    made.false_line = clause.line;
  }
  if (std::ssize(binary_) + std::ssize(n_ary_) > max_constraints)
    refuse("a model may have {} constraints, once unrolled", with_commas(max_constraints));
}

void NetworkBuilder::tabulate(const Constraint& pair, const Arc& there, const Arc& back) {
  for (int a = 0; a < made.variables[there.var].size(); ++a) {
    for (int b = 0; b < made.variables[back.var].size(); ++b) {
      const auto value_of = [&](int var) { return made.value_of({var, var == there.var ? a : b}); };
      if (!std::ranges::all_of(pair.clauses, [&](const Clause& clause) {
            return holds(clause.code, made.tables, value_of);
          }))
        continue;
      made.supports[there.supports + a * there.row_words + b / 64] |= bit(b % 64);
      made.supports[back.supports + b * back.row_words + a / 64] |= bit(a % 64);
    }
  }
}

void NetworkBuilder::link_binary() {
  std::map<Pattern, int> first_with;
  for (auto& [ends, clauses] : binary_) {
    const int number = static_cast<int>(made.constraints.size());
    const Constraint& pair = made.constraints.emplace_back(
        Constraint{{ends.first, ends.second}, std::move(clauses), 2 * number});
    const auto [twin, is_new] = first_with.try_emplace(pattern_of(made, pair), number);
    for (const int side : {0, 1}) {
      const int var = pair.scope[side];
      const int other = pair.scope[1 - side];
      const Arc arc{var, other, number,
                    is_new ? static_cast<int>(made.supports.size())
                           : made.arcs[2 * twin->second + side].supports,
                    made.variables[other].words()};
      if (is_new) made.supports.resize(arc.supports + made.variables[var].size() * arc.row_words);
      made.variables[other].incoming.push_back(static_cast<int>(made.arcs.size()));
      made.arcs.push_back(arc);
      made.graph.neighbours[other].push_back(var);
    }
    if (is_new) {
      add_tests(std::ssize(std::get<Code>(twin->first)) * made.variables[ends.first].size() *
                    made.variables[ends.second].size(),
                pair.clauses.front().line);
    }
  }
  // The tables are filled last, so that a model that is too large is refused before that work.
  for (const auto& [pattern, number] : first_with) {
    const Constraint& pair = made.constraints[number];
    tabulate(pair, made.arcs[pair.first_arc], made.arcs[pair.first_arc + 1]);
  }
}

void NetworkBuilder::link_n_ary() {
  for (Constraint& constraint : n_ary_) {
    const int number = static_cast<int>(made.constraints.size());
    constraint.first_arc = static_cast<int>(made.arcs.size());
    for (const int var : constraint.scope) {
      made.arcs.push_back({var, nobody, number});
      made.variables[var].n_ary.push_back(number);
      made.graph.neighbours[var].push_back(static_cast<int>(made.graph.neighbours.size()));
    }
    made.graph.neighbours.push_back(constraint.scope);
    made.constraints.push_back(std::move(constraint));
  }
}

Network NetworkBuilder::finish() && {
  if (made.variables.empty()) refuse("the model has no variable; declare one as in 'var 1..3: x;'");
  made.graph.neighbours.resize(made.variables.size());
  link_binary();
  link_n_ary();
  if (std::optional<Goal>& goal = made.goal) {
    goal->constraint = static_cast<int>(made.constraints.size());
    made.constraints.push_back({variables_in(goal->objective.code),
                                {goal->objective},
                                static_cast<int>(made.arcs.size())});
    for (const int var : made.constraints.back().scope)
      made.arcs.push_back({var, nobody, goal->constraint});
  }
  made.graph.names.resize(made.graph.neighbours.size());
  shorten_names(made);
  return std::move(made);
}

}  // namespace backtrack::csp
