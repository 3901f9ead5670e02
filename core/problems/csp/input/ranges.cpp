#include "core/problems/csp/input/ranges.hpp"

#include <set>

#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

/// Narrows the range of each variable by interval arithmetic, until none changes.
class Narrower {
 public:
  explicit Narrower(Unrolled& model) : model_(model), clauses_with_(model.variables.size()) {
    for (std::size_t clause = 0; clause < model.clauses.size(); ++clause) {
      waiting_.insert(clause);
      for (const int var : variables_in(model.clauses[clause].code))
        clauses_with_[var].push_back(clause);
    }
  }

  /// Returns false if it finds that there is no solution.
  bool narrow() && {
    // Going round in order keeps two clauses that feed each other from starving the rest.
    for (std::size_t next = 0; !waiting_.empty() && effort_ < most_effort;) {
      const auto place = waiting_.lower_bound(next);
      next = waiting_.extract(place == waiting_.end() ? waiting_.begin() : place).value();
      const Code& code = model_.clauses[next++].code;
      for (const int var : variables_in(code)) {
        if (!narrow(code, var)) return false;
      }
    }
    return true;
  }

 private:
  static constexpr std::size_t most_effort = 20'000'000;

  bool narrow(const Code& code, int var) {
    Interval& range = model_.variables[var].range;
    const Interval before = range;
    const auto fails = [&](Value least, Value greatest) {
      effort_ += code.size();
      return interval_of(code, model_.network.tables, [&](int other) {
               return other == var ? Interval::clamped(least, greatest)
                                   : model_.variables[other].range;
             }).greatest == 0;
    };
    if (effort_ >= most_effort) return true;
    if (fails(range.least, range.greatest)) return false;
    if (fails(range.least, range.least))
      range.least = end_of_failure(range.least, range.greatest, fails) + 1;
    if (fails(range.greatest, range.greatest))
      range.greatest = end_of_failure(range.greatest, range.least, fails) - 1;
    if (range != before) waiting_.insert(clauses_with_[var].begin(), clauses_with_[var].end());
    return !range.is_empty();
  }

  Unrolled& model_;
  std::vector<std::vector<std::size_t>> clauses_with_;
  std::set<std::size_t> waiting_;
  std::size_t effort_ = 0;
};

void for_each_code(Unrolled& model, auto visit) {
  for (Clause& clause : model.clauses) visit(clause.code, clause.line);
  if (model.network.goal)
    visit(model.network.goal->objective.code, model.network.goal->objective.line);
  for (Defined& it : model.network.defined) {
    for (Code& item : it.items) visit(item, 0);
  }
}

/// Takes out a clause `var = expression`, and returns the expression. Empty if there is none.
Code take_definition(Unrolled& model, int var) {
  const Instruction own{Op::variable, no_enum, var};
  for (auto clause = model.clauses.begin(); clause != model.clauses.end(); ++clause) {
    if (clause->code.back().op != Op::equal || std::ranges::count(clause->code, own) != 1) continue;
    auto [one, other] = sides_of(clause->code);
    if (other.size() == 1 && other[0] == own) std::swap(one, other);
    if (one.size() != 1 || one[0] != own) continue;
    Code definition(other.begin(), other.end());
    model.clauses.erase(clause);
    return definition;
  }
  return {};
}

/// Puts the expression in place of the variable, whose range becomes two clauses.
void replace_variable(Unrolled& model, int var, Code definition) {
  constexpr std::size_t longest_model = 5'000'000;
  Network& network = model.network;
  const UnrolledVariable gone = model.variables[var];
  const Instruction own{Op::variable, no_enum, var};
  definition.push_back({Op::named, no_enum, std::ssize(network.names)});
  network.names.push_back(gone.name);
  network.defined.push_back({gone.name, {}, {{own}}});
  for (const auto& [op, end] :
       {std::pair(Op::at_least, gone.range.least), {Op::at_most, gone.range.greatest}}) {
    if (std::abs(end) < too_large)
      model.clauses.push_back({{own, {Op::constant, no_enum, end}, {op}}, gone.line});
  }
  std::size_t total = 0;
  for_each_code(model, [&](Code& code, int /*line*/) {
    for (const Instruction& old : std::exchange(code, {})) {
      for (Instruction it :
           old == own ? std::span<const Instruction>(definition) : std::span(&old, 1)) {
        it.argument -= it.op == Op::variable && it.argument > var ? 1 : 0;
        code.push_back(it);
        if (++total > longest_model)
          refuse_line(gone.line, "{} stands for too long an expression", in_quotes(gone.name));
      }
    }
    at_line(gone.line, [&] { require_room(code); });
  });
  model.variables.erase(model.variables.begin() + var);
  std::erase_if(network.declared, [&](const Declared& it) { return it.name == gone.name; });
  for (Declared& it : network.declared) it.first -= it.first > var ? 1 : 0;
}

bool is_too_wide(const UnrolledVariable& it) {
  return !it.domain && it.range.greatest - it.range.least >= max_domain;
}

[[noreturn]] void refuse_as_too_wide(const UnrolledVariable& it) {
  if (it.range.is_unbounded())
    refuse_line(
        it.line,
        "the constraints leave this 'var int' no end of values; give {} a range such as 1..9",
        in_quotes(it.name));
  refuse_line(it.line, "a variable may have {} values, and {} has {}", with_commas(max_domain),
              in_quotes(it.name), with_commas(it.range.greatest - it.range.least + 1));
}

/// The reader could not check this while the ranges were open.
void refuse_overflow(Unrolled& model) {
  for_each_code(model, [&](const Code& code, int line) {
    interval_of(
        code, model.network.tables, [&](int var) { return model.variables[var].domain->ends(); },
        [&](Interval part) {
          if (!part.is_empty() && part.is_unbounded())
            refuse_line(line,
                        "this arithmetic could overflow: its numbers must stay below 4 × 10^18");
        });
  });
}

}  // namespace

void find_ranges(Unrolled& model) {
  constexpr int most_replaced = 100;
  if (std::ranges::all_of(model.variables,
                          [](const UnrolledVariable& it) { return it.domain != nullptr; }))
    return;
  const std::vector<UnrolledVariable> declared = model.variables;
  if (!Narrower(model).narrow()) {
    // No value will do, so any one of them lets the search show that.
    for (std::size_t var = 0; var < declared.size(); ++var) {
      const Value value =
          std::clamp<Value>(0, declared[var].range.least,
                            std::max(declared[var].range.least, declared[var].range.greatest));
      model.variables[var].range = Interval::of(value, value);
    }
  }
  for (int var = static_cast<int>(declared.size()) - 1, replaced = 0; var >= 0; --var) {
    if (!is_too_wide(model.variables[var])) continue;
    const bool may_replace =
        !model.variables[var].name.ends_with(']') && ++replaced <= most_replaced;
    Code definition = may_replace ? take_definition(model, var) : Code();
    if (definition.empty()) refuse_as_too_wide(model.variables[var]);
    replace_variable(model, var, std::move(definition));
  }
  std::map<std::pair<Value, Value>, std::shared_ptr<const Domain>> domains;
  for (UnrolledVariable& it : model.variables) {
    if (it.domain) continue;
    auto& shared = domains[{it.range.least, it.range.greatest}];
    if (!shared) {
      Domain made;
      for (Value value = it.range.least; value <= it.range.greatest; ++value)
        made.values.push_back(value);
      shared = std::make_shared<const Domain>(std::move(made));
    }
    it.domain = shared;
  }
  refuse_overflow(model);
}

}  // namespace backtrack::csp
