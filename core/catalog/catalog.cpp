#include "core/catalog/catalog.hpp"

#include <algorithm>

#include "core/text/wording.hpp"

namespace backtrack {

// These are declared and not included, so a problem that lacks its `problem()` does not link.
#define PROBLEM(name) \
  namespace name {    \
  Problem problem();  \
  }
#include "core/catalog/problems.inc"
#undef PROBLEM

namespace {

/// A recorded program is not searched by the engine, and so it has no random instances.
bool is_searched_by_engine(const Problem& problem) { return problem.generate != nullptr; }

std::vector<Problem> make_catalog() {
  std::vector<Problem> catalog{
#define PROBLEM(name) name::problem(),
#include "core/catalog/problems.inc"
#undef PROBLEM
  };
  std::ranges::stable_partition(catalog, is_searched_by_engine);
  return catalog;
}

}  // namespace

std::span<const Problem> offered_problems() {
  static const std::vector<Problem> catalog = make_catalog();
  return catalog;
}

std::span<const Problem> problems() {
  const auto all = offered_problems();
  return {all.begin(), std::ranges::partition_point(all, is_searched_by_engine)};
}

const Problem* find_problem(std::string_view name) {
  const auto all = offered_problems();
  const auto found = std::ranges::find(all, name, &Problem::name);
  return found == all.end() ? nullptr : &*found;
}

const Problem& require_problem(std::string_view name) {
  if (const Problem* problem = find_problem(name)) return *problem;
  std::vector<std::string> names;
  for (const Problem& problem : offered_problems()) names.emplace_back(problem.name);
  refuse("there is no problem called {}; choose {}", in_quotes(name), listed(names, "or", 20));
}

}  // namespace backtrack
