#include "core/catalog/catalog.hpp"

#include <algorithm>

#include "core/problems/assignment/assignment.hpp"
#include "core/problems/coloring/coloring.hpp"
#include "core/problems/combination_sum/combination_sum.hpp"
#include "core/problems/csp/csp.hpp"
#include "core/problems/exact_cover/exact_cover.hpp"
#include "core/problems/knapsack/knapsack.hpp"
#include "core/problems/partition/partition.hpp"
#include "core/problems/program/program.hpp"
#include "core/problems/queens/queens.hpp"
#include "core/problems/sudoku/sudoku.hpp"
#include "core/problems/tiles/tiles.hpp"
#include "core/problems/tsp/tsp.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

std::span<const Problem> offered_problems() {
  static const std::vector<Problem> catalog{
      sudoku::problem(),    queens::problem(),          knapsack::problem(),    coloring::problem(),
      partition::problem(), combination_sum::problem(), exact_cover::problem(), tiles::problem(),
      csp::problem(),       assignment::problem(),      tsp::problem(),         program::problem(),
  };
  return catalog;
}

std::span<const Problem> problems() {
  return offered_problems().first(offered_problems().size() - 1);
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
