#include "tests/core/oracle.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "core/problems/knapsack/rules.hpp"
#include "core/problems/queens/rules.hpp"
#include "core/problems/sudoku/rules.hpp"

namespace backtrack {
namespace {

using Numbers = std::vector<std::int64_t>;

const Numbers& numbers(const Answer& answer) { return std::get<Numbers>(answer.solution); }

/// Visits every way to give `length` variables one of `base` values.
void for_each_tuple(int length, int base, const std::function<void(const Numbers&)>& visit) {
  Numbers tuple(static_cast<std::size_t>(length));
  for (int carry = 0; carry < length;) {
    visit(tuple);
    for (carry = 0; carry < length && ++tuple[carry] == base; ++carry) tuple[carry] = 0;
  }
}

bool is_sudoku(std::string_view grid) {
  std::set<std::tuple<int, int, char>> seen;
  for (int cell = 0; cell < 16; ++cell) {
    if (grid[cell] == '.') continue;
    const int box = cell / 8 * 2 + cell % 4 / 2;
    for (const auto& [kind, unit] : {std::pair(0, cell / 4), {1, cell % 4}, {2, box}}) {
      if (!seen.emplace(kind, unit, grid[cell]).second) return false;
    }
  }
  return true;
}

Step completions(std::string grid) {
  const std::size_t blank = grid.find('.');
  if (!is_sudoku(grid)) return 0;
  if (blank == std::string::npos) return 1;
  Step count = 0;
  for (grid[blank] = '1'; grid[blank] <= '4'; ++grid[blank]) count += completions(grid);
  return count;
}

Case sudoku_case(Random& random) {
  std::string givens(16, '.');
  for (int tries = random.between(3, 9); tries > 0; --tries) {
    std::string more = givens;
    more[random.below(16)] = static_cast<char>('1' + random.below(4));
    if (is_sudoku(more)) givens = more;
  }
  return {.source = {givens},
          .solutions = [count = completions(givens)](const Settings&) { return count; },
          .accepts =
              [givens](const Answer& answer, const Settings&) {
                const auto& grid = std::get<std::string>(answer.solution);
                return is_sudoku(grid) &&
                       std::ranges::equal(givens, grid, [](char given, char digit) {
                         return digit >= '1' && digit <= '4' && (given == '.' || given == digit);
                       });
              }};
}

Case queens_case(Random& random) {
  const int size = random.between(1, 6);
  const int pinned_row = random.below(3) == 0 ? random.below(size) : -1;
  const int pinned_column = random.below(size);
  const auto is_valid = [=](const Numbers& columns) {
    for (int row = 0; row < size; ++row) {
      for (int above = 0; above < row; ++above) {
        const auto apart = std::abs(columns[row] - columns[above]);
        if (apart == 0 || apart == row - above) return false;
      }
    }
    return pinned_row < 0 || columns[pinned_row] == pinned_column;
  };
  Step all = 0;
  Step distinct = 0;
  for_each_tuple(size, size, [&](const Numbers& columns) {
    if (!is_valid(columns)) return;
    Numbers mirror = columns;
    for (std::int64_t& column : mirror) column = size - 1 - column;
    ++all;
    if (!is_valid(mirror) || columns <= mirror) ++distinct;
  });
  return {
      .source = {pinned_row < 0 ? std::to_string(size)
                                : fmt::format("{} {}:{}", size, pinned_row, pinned_column)},
      .solutions =
          [=](const Settings& settings) {
            return settings.is("symmetry", "on") && settings.has_effect(settings.option("symmetry"))
                       ? distinct
                       : all;
          },
      .accepts = [=](const Answer& answer, const Settings&) { return is_valid(numbers(answer)); }};
}

Case knapsack_case(Random& random) {
  const int count = random.between(1, 8);
  const int capacity = random.below(25);
  Numbers weights;
  Numbers values;
  std::string text;
  for (int i = 0; i < count; ++i) {
    weights.push_back(random.below(9));
    values.push_back(random.below(9));
    text += fmt::format("{}:{},", weights.back(), values.back());
  }
  std::int64_t best = 0;
  for_each_tuple(count, 2, [&](const Numbers& taken) {
    const auto sum = [&](const Numbers& of) {
      return std::inner_product(of.begin(), of.end(), taken.begin(), Step{0});
    };
    if (sum(weights) <= capacity) best = std::max(best, sum(values));
  });
  return {.source = {text, {{"capacity", std::to_string(capacity)}}},
          .best = std::to_string(best),
          .solutions = [](const Settings&) { return 1; },
          .accepts =
              [=](const Answer& answer, const Settings&) {
                std::int64_t weight = 0;
                std::int64_t value = 0;
                for (const std::int64_t item :
                     std::set(numbers(answer).begin(), numbers(answer).end())) {
                  weight += weights.at(item);
                  value += values.at(item);
                }
                return weight <= capacity && value == best;
              }};
}

template <class... Rules>
bool same_rules(const Search& one, const Search& other) {
  return ((one.rules_as<Rules>() && *one.rules_as<Rules>() == *other.rules_as<Rules>()) || ...);
}

}  // namespace

const Oracle* oracle_for(std::string_view problem) {
  static const std::vector<Oracle> oracles{
      {"sudoku", sudoku_case},
      {"queens", queens_case},
      {"knapsack", knapsack_case},
  };
  const auto found = std::ranges::find(oracles, problem, &Oracle::problem);
  return found == oracles.end() ? nullptr : &*found;
}

bool same_state(const Search& one, const Search& other) {
  return same_rules<sudoku::Rules, queens::Rules, knapsack::Rules>(one, other);
}

}  // namespace backtrack
