// Satisfiability of a formula in conjunctive normal form: the instance, and the problem's entry in
// the catalog.
#pragma once

#include <span>

#include "core/catalog/problem.hpp"

namespace backtrack::sat {

inline constexpr int max_variables = 100'000;
inline constexpr int max_clauses = 1'000'000;
inline constexpr int max_literals = 5'000'000;
inline constexpr int max_clause_length = 30'000;

/// Twice its variable, plus the value that makes it true.
using Literal = int;
constexpr Literal literal_of(Move move) { return 2 * move.var + move.value; }
constexpr Move move_of(Literal literal) { return {literal / 2, literal % 2}; }
constexpr Literal opposite(Literal literal) { return literal ^ 1; }

/// Many short lists, kept end to end.
struct Lists {
  std::vector<int> items;
  std::vector<int> starts{0};

  int size() const { return static_cast<int>(starts.size()) - 1; }
  std::span<const int> operator[](int list) const {
    return {items.data() + starts[list], items.data() + starts[list + 1]};
  }
};

class Formula {
 public:
  /// With no names, the variables go by their numbers from 1.
  Formula(int variables, const Lists& clauses, std::vector<std::string> names = {});

  int variables() const { return variables_; }
  const Lists& clauses() const { return clauses_; }
  std::span<const int> clauses_with(Literal literal) const { return occurrences_[literal]; }
  bool has_names() const { return !names_.empty(); }
  /// "rain", or "x3".
  std::string name(int var) const;
  /// "¬rain"
  std::string literal_text(Literal literal) const;
  /// "(¬rain ∨ wet)". Of a long one, only the start.
  std::string clause_text(int clause) const;

 private:
  int variables_;
  Lists clauses_;  ///< None has a literal twice.
  Lists occurrences_;
  std::vector<std::string> names_;
};

/// As DIMACS writes it: 3, or -3.
constexpr int signed_number(Literal literal) {
  return (literal / 2 + 1) * (literal % 2 == 1 ? 1 : -1);
}
constexpr Literal from_signed(int number) { return number > 0 ? 2 * number - 1 : -2 * number - 2; }

Problem problem();
void read(ParseContext& context);
InstanceText write_text(const Formula& formula);
std::string summarise(const Formula& formula);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Formula>& formula,
                                     const Settings& settings);

}  // namespace backtrack::sat
