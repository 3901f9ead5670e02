#include <numeric>

#include "core/problems/sat/sat.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sat {

Formula::Formula(int variables, const Lists& clauses, std::vector<std::string> names)
    : variables_(variables), names_(std::move(names)) {
  std::vector<int> latest_clause(2 * static_cast<std::size_t>(variables), -1);
  occurrences_.starts.resize(latest_clause.size() + 1);
  for (int clause = 0; clause < clauses.size(); ++clause) {
    for (const Literal literal : clauses[clause]) {
      if (std::exchange(latest_clause[literal], clause) == clause) continue;
      clauses_.items.push_back(literal);
      ++occurrences_.starts[literal + 1];
    }
    clauses_.starts.push_back(static_cast<int>(clauses_.items.size()));
  }
  std::partial_sum(occurrences_.starts.begin(), occurrences_.starts.end(),
                   occurrences_.starts.begin());
  occurrences_.items.resize(clauses_.items.size());
  std::vector<int> next = occurrences_.starts;
  for (int clause = 0; clause < clauses_.size(); ++clause) {
    for (const Literal literal : clauses_[clause]) occurrences_.items[next[literal]++] = clause;
  }
}

std::string Formula::name(int var) const {
  return has_names() ? names_[var] : fmt::format("x{}", var + 1);
}

std::string Formula::literal_text(Literal literal) const {
  return (literal % 2 == 1 ? "" : "¬") + name(literal / 2);
}

std::string Formula::clause_text(int clause) const {
  constexpr std::size_t most = 6;
  std::vector<std::string> parts;
  for (const Literal literal : clauses_[clause]) {
    parts.push_back(parts.size() == most ? "…" : literal_text(literal));
    if (parts.size() > most) break;
  }
  return fmt::format("({})", joined(parts, " ∨ "));
}

InstanceText write_text(const Formula& formula) {
  const Lists& clauses = formula.clauses();
  std::string text =
      formula.has_names() ? "" : fmt::format("p cnf {} {}\n", formula.variables(), clauses.size());
  for (int clause = 0; clause < clauses.size(); ++clause) {
    std::vector<std::string> parts;
    for (const Literal it : clauses[clause])
      parts.push_back(formula.has_names() ? (it % 2 == 1 ? "" : "~") + formula.name(it / 2)
                                          : std::to_string(signed_number(it)));
    if (formula.has_names()) {
      text += fmt::format("{}({})", clause == 0 ? "" : " &\n", joined(parts, " | "));
    } else {
      text += joined(parts, " ") + " 0\n";
    }
  }
  return {text};
}

std::string summarise(const Formula& formula) {
  return fmt::format("{}, {}", count_of(formula.variables(), "variable"),
                     count_of(formula.clauses().size(), "clause"));
}

}  // namespace backtrack::sat
