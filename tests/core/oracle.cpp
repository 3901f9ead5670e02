#include "tests/core/oracle.hpp"

#include <fmt/ranges.h>

#include <numeric>
#include <set>

#include "core/problems/assignment/rules.hpp"
#include "core/problems/coloring/rules.hpp"
#include "core/problems/combination_sum/rules.hpp"
#include "core/problems/csp/rules.hpp"
#include "core/problems/exact_cover/rules.hpp"
#include "core/problems/knapsack/rules.hpp"
#include "core/problems/partition/rules.hpp"
#include "core/problems/queens/rules.hpp"
#include "core/problems/sudoku/rules.hpp"
#include "core/problems/tiles/rules.hpp"
#include "core/problems/tsp/rules.hpp"
#include "core/search/frontier/frontier_search.hpp"
#include "core/search/reference.hpp"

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

/// Counts the assignments that are `valid`. With `canonical`, only those that use their values
/// in order of first appearance: one from each class under renaming.
Step count_assignments(int length, int base, bool canonical,
                       const std::function<bool(const Numbers&)>& valid) {
  Step count = 0;
  for_each_tuple(length, base, [&](const Numbers& tuple) {
    std::int64_t fresh = 0;
    const bool in_order = std::ranges::all_of(tuple, [&](std::int64_t value) {
      fresh += value == fresh ? 1 : 0;
      return value < fresh;
    });
    if ((in_order || !canonical) && valid(tuple)) ++count;
  });
  return count;
}

/// For problems whose `--symmetry` is a renaming of the values.
Case assignment_case(InstanceText source, int length, int base,
                     const std::function<bool(const Numbers&)>& valid) {
  const Step all = count_assignments(length, base, false, valid);
  const Step classes = count_assignments(length, base, true, valid);
  return {
      .source = std::move(source),
      .solutions =
          [=](const Settings& settings) { return settings.is("symmetry", "on") ? classes : all; },
      .accepts =
          [=](const Answer& answer, const Settings&) {
            return std::ssize(numbers(answer)) == length &&
                   std::ranges::max(numbers(answer)) < base && valid(numbers(answer));
          }};
}

Case coloring_case(Random& random) {
  const int size = random.between(1, 6);
  std::vector<std::pair<int, int>> edges;
  std::string text;
  for (int vertex = 0; vertex < size; ++vertex) {
    text += fmt::format("{},", vertex);
    for (int other = 0; other < vertex; ++other) {
      if (random.below(2) == 0) continue;
      edges.emplace_back(vertex, other);
      text += fmt::format("{}-{},", vertex, other);
    }
  }
  const auto is_proper = [edges](const Numbers& color) {
    return std::ranges::none_of(edges,
                                [&](auto edge) { return color[edge.first] == color[edge.second]; });
  };
  if (random.below(2) == 0) {
    const int colors = random.between(1, 4);
    return assignment_case({text, {{"colors", std::to_string(colors)}}}, size, colors, is_proper);
  }
  int fewest = 1;
  while (count_assignments(size, fewest, false, is_proper) == 0) ++fewest;
  Case sample = assignment_case({text}, size, fewest, is_proper);
  sample.best = std::to_string(fewest);
  return sample;
}

Case csp_case(Random& random) {
  using Number = std::int64_t;
  struct Relation {
    std::string_view text;
    bool (*holds)(Number a, Number b, Number c);
  };
  constexpr auto relations = std::to_array<Relation>(
      {{"{0} != {1}", [](Number a, Number b, Number) { return a != b; }},
       {"{0} < {1} + 1", [](Number a, Number b, Number) { return a <= b; }},
       {"abs({0} - {1}) != 1", [](Number a, Number b, Number) { return std::abs(a - b) != 1; }},
       {"{0} != 1", [](Number a, Number, Number) { return a != 1; }},
       {"({0} + {1}) mod 3 != {2}", [](Number a, Number b, Number c) { return (a + b) % 3 != c; }},
       {"{0} = {1} -> {2} > 1", [](Number a, Number b, Number c) { return a != b || c > 1; }}});
  const int size = random.between(1, 6);
  const int values = random.between(2, 3);
  InstanceText source{fmt::format("array[0..{}] of var 0..{}: x;\n", size - 1, values - 1)};
  std::vector<std::pair<Relation, std::array<int, 3>>> constraints;
  for (int left = random.below(2 * size); left > 0; --left) {
    const Relation relation = relations.at(random.below(relations.size()));
    const std::array on{random.below(size), random.below(size), random.below(size)};
    constraints.emplace_back(relation, on);
    const auto name = [&](int i) { return fmt::format("x[{}]", on.at(i)); };
    source.input +=
        "constraint " + fmt::format(fmt::runtime(relation.text), name(0), name(1), name(2)) + ";\n";
  }
  const int given = random.below(3) == 0 ? random.below(size) : -1;
  if (given >= 0) source.parameters["assign"] = fmt::format("x[{}]=1", given);
  const auto valid = [=](const Numbers& x) {
    return (given < 0 || x[given] == 1) && std::ranges::all_of(constraints, [&](const auto& it) {
             return it.first.holds(x[it.second[0]], x[it.second[1]], x[it.second[2]]);
           });
  };
  return {.source = source,
          .solutions = [all = count_assignments(size, values, false, valid)](
                           const Settings&) { return all; },
          .accepts =
              [=](const Answer& answer, const Settings&) {
                Numbers x;
                for (const char c : answer.json) {
                  if (c >= '0' && c <= '9') x.push_back(c - '0');
                }
                return std::ssize(x) == size && valid(x);
              }};
}

Case partition_case(Random& random) {
  Numbers values(static_cast<std::size_t>(random.between(1, 7)));
  for (std::int64_t& value : values) value = random.below(5);
  const int groups = random.between(1, 3);
  return assignment_case(
      {fmt::format("{}", fmt::join(values, ",")), {{"groups", std::to_string(groups)}}},
      static_cast<int>(values.size()), groups, [=](const Numbers& group_of) {
        Numbers sums(static_cast<std::size_t>(groups));
        for (std::size_t i = 0; i < values.size(); ++i) sums[group_of[i]] += values[i];
        return std::ranges::count(sums, sums.front()) == groups;
      });
}

Case combination_sum_case(Random& random) {
  Numbers values(static_cast<std::size_t>(random.between(1, 5)));
  for (std::int64_t& value : values) value = random.between(2, 7);
  const int target = random.below(10);
  std::array<std::set<std::multiset<std::int64_t>>, 2> sums;  // Without reuse, and with.
  for_each_tuple(static_cast<int>(values.size()), 5, [&](const Numbers& uses) {
    if (std::inner_product(uses.begin(), uses.end(), values.begin(), Step{0}) != target) return;
    Numbers terms;
    for (std::size_t i = 0; i < values.size(); ++i) terms.insert(terms.end(), uses[i], values[i]);
    sums[1].emplace(terms.begin(), terms.end());
    if (std::ranges::max(uses) <= 1) sums[0].emplace(terms.begin(), terms.end());
  });
  const auto allowed = [sums](const Settings& settings) {
    return sums[settings.is("reuse", "on") ? 1 : 0];
  };
  return {
      .source = {fmt::format("{}", fmt::join(values, ",")), {{"target", std::to_string(target)}}},
      .solutions = [=](const Settings& settings) { return std::ssize(allowed(settings)); },
      .accepts =
          [=](const Answer& answer, const Settings& settings) {
            return allowed(settings).contains({numbers(answer).begin(), numbers(answer).end()});
          }};
}

Case exact_cover_case(Random& random) {
  // Items a to d are primary, e and f secondary.
  std::vector<std::string> options(static_cast<std::size_t>(random.between(3, 9)));
  for (std::string& option : options) {
    std::string items = "abcdef";
    random.shuffle(items);
    option = items.substr(0, static_cast<std::size_t>(random.between(1, 3)));
  }
  const auto is_cover = [options](const Numbers& chosen) {
    std::string all;
    for (const std::int64_t option : chosen) {
      if (options.at(option).find_first_of("abcd") == std::string::npos) return false;
      all += options[option];
    }
    std::ranges::sort(all);
    return all.starts_with("abcd") && std::ranges::adjacent_find(all) == all.end();
  };
  const Step count =
      count_assignments(static_cast<int>(options.size()), 2, false, [&](const Numbers& flags) {
        Numbers chosen;
        for (int option = 0; option < std::ssize(flags); ++option)
          chosen.insert(chosen.end(), flags[option], option);
        return is_cover(chosen);
      });
  std::string text = "a b c d | e f";
  for (const std::string& option : options) text += fmt::format("\n{}", fmt::join(option, " "));
  return {
      .source = {text},
      .solutions = [count](const Settings&) { return count; },
      .accepts = [=](const Answer& answer, const Settings&) { return is_cover(numbers(answer)); }};
}

/// The board after the blank's move, or the same board if that leads off it.
std::string slid(std::string board, char move) {
  const int side = board.size() == 4 ? 2 : 3;
  const auto blank = static_cast<int>(board.find('0'));
  const int row = blank / side + (move == 'D' ? 1 : 0) - (move == 'U' ? 1 : 0);
  const int column = blank % side + (move == 'R' ? 1 : 0) - (move == 'L' ? 1 : 0);
  if (std::min(row, column) >= 0 && std::max(row, column) < side)
    std::swap(board[blank], board[row * side + column]);
  return board;
}

/// By breadth-first search, as far as any case here needs; -1 if there is no way.
int fewest_slides(const std::string& board, const std::string& goal) {
  std::set<std::string> reached{board};
  for (int moves = 0; moves <= 10; ++moves) {
    if (reached.contains(goal)) return moves;
    for (const std::string& from : std::set(reached)) {
      for (const char move : {'U', 'L', 'R', 'D'}) reached.insert(slid(from, move));
    }
  }
  return -1;
}

Case tiles_case(Random& random) {
  // Any 2×2 board will do for both goals. A 3×3 board is near only one, so its goal is fixed.
  const bool small = random.below(2) == 0;
  std::string board = small ? "0123" : "123456780";
  if (small) random.shuffle(board);
  for (int i = 0; i < 10 && !small; ++i) board = slid(board, "ULRD"[random.below(4)]);
  const auto goal = [small](const Settings& settings) {
    return settings.is("goal", "blank-first") ? "0123" : small ? "1230" : "123456780";
  };
  return {.source = {fmt::format("{}", fmt::join(board, ","))},
          .solutions =
              [=](const Settings& settings) {
                return fewest_slides(board, goal(settings)) < 0 ? 0 : 1;
              },
          .accepts =
              [=](const Answer& answer, const Settings& settings) {
                const auto& moves = std::get<std::string>(answer.solution);
                return std::accumulate(moves.begin(), moves.end(), board, slid) == goal(settings) &&
                       std::ssize(moves) == fewest_slides(board, goal(settings)) &&
                       answer.best == std::to_string(moves.size());
              },
          .fixed = small ? NamedValues{} : NamedValues{{"goal", "blank-last"}}};
}

/// Small costs, so that there are ties, and now and then no edge at all.
struct CostCase {
  CostCase(Random& random, int rows, bool is_symmetric) : size(rows) {
    const int gaps = random.below(3) * 3;
    for (int cell = 0; cell < size * size; ++cell) {
      const int mirror = cell % size * size + cell / size;
      cells.push_back(is_symmetric && mirror < cell ? cells[mirror]
                      : random.below(14) < gaps     ? none
                                                    : random.between(1, 9));
      text += fmt::format("{}{}",
                          cell == 0          ? ""
                          : cell % size == 0 ? "\n"
                                             : ",",
                          cells.back() == none ? "inf" : std::to_string(cells.back()));
    }
  }

  /// `price(order)` is what a permutation costs, or `none` or more.
  [[nodiscard]] Case by_brute_force(auto price) const {
    Numbers order(static_cast<std::size_t>(size));
    std::iota(order.begin(), order.end(), 0);
    const Numbers sorted = order;
    std::int64_t best = none;
    do {
      best = std::min(best, price(order));
    } while (std::ranges::next_permutation(order).found);
    return {.source = {text},
            .best = best < none ? std::optional(std::to_string(best)) : std::nullopt,
            .solutions = [best](const Settings&) { return best < none ? 1 : 0; },
            .accepts =
                [=](const Answer& answer, const Settings&) {
                  return std::ranges::is_permutation(numbers(answer), sorted) &&
                         price(numbers(answer)) == best;
                }};
  }

  static constexpr std::int64_t none = 1000;
  int size;
  Numbers cells;
  std::string text;
};

Case assignment_case(Random& random) {
  const CostCase matrix(random, random.between(1, 6), false);
  return matrix.by_brute_force([matrix](const Numbers& columns) {
    std::int64_t cost = 0;
    for (int row = 0; row < matrix.size; ++row)
      cost += matrix.cells[std::int64_t{row} * matrix.size + columns[row]];
    return cost;
  });
}

Case tsp_case(Random& random) {
  const bool is_symmetric = random.below(3) > 0;
  const CostCase matrix(random, random.between(2, 6), is_symmetric);
  Case sample = matrix.by_brute_force([matrix](const Numbers& tour) {
    std::int64_t length = tour.front() == 0 ? 0 : CostCase::none;
    for (int stop = 0; stop < matrix.size; ++stop)
      length += matrix.cells[tour[stop] * matrix.size + tour[(stop + 1) % matrix.size]];
    return length;
  });
  if (!is_symmetric)
    sample.fixed = {{"symmetry", "off"}, {"bound", random.below(2) == 0 ? "none" : "row-minima"}};
  return sample;
}

/// Branch and bound as a textbook writes it, with a copy of the state in each live node.
template <Bounded Rules>
class TextbookQueue {
 public:
  TextbookQueue(const Rules& root, Traversal traversal, std::vector<Event>& events)
      : best_(root.memory()), events_(events) {
    judge({root, 0, {}});
    while (!live_.empty()) {
      const auto next = traversal == Traversal::breadth
                            ? live_.begin()
                            : std::ranges::max_element(live_, {}, [](const Node& node) {
                                return std::pair(node.rules.bound(), node.depth);
                              });
      Node node = *next;
      live_.erase(next);
      node.rules.recall(best_);
      if (traversal == Traversal::best && root.cuts_by_best() &&
          node.rules.bound() <= node.rules.to_beat()) {
        events_.push_back({EventKind::cut, Reason::overtaken, node.depth, {}});
      } else {
        expand(node);
      }
    }
  }

 private:
  struct Node {
    Rules rules;
    int depth;
    Move move;
  };

  void expand(Node node) {
    events_.push_back({EventKind::expand, Reason::none, node.depth, node.move});
    for (auto choices = node.rules.branch(); !choices.empty();) {
      const auto [move, objection] = node.rules.next(choices);
      const bool is_legal = objection == Reason::none;
      events_.push_back({is_legal ? EventKind::open : EventKind::reject, objection,
                         node.depth + (is_legal ? 1 : 0), move});
      if (!is_legal) continue;
      Node child{node.rules, node.depth + 1, move};
      child.rules.play(move);
      judge(child);
    }
  }

  void judge(Node node) {
    node.rules.recall(best_);
    NodeStatus found = node.rules.examine();
    for (; found.is_deduction(); found = node.rules.examine()) {
      events_.push_back({found.event_kind(), found.reason, node.depth, found.move});
      if (found.kind == NodeStatus::Kind::forced) node.rules.play(found.move);
    }
    best_ = node.rules.memory();
    if (found.kind == NodeStatus::Kind::branch) {
      live_.push_back(node);
    } else if (found.kind == NodeStatus::Kind::solution) {
      events_.push_back({EventKind::solution, Reason::none, node.depth, {}});
    } else if (found.kind == NodeStatus::Kind::cut || node.rules.cuts_by_best()) {
      events_.push_back({EventKind::cut,
                         found.kind == NodeStatus::Kind::cut ? found.reason : Reason::bound,
                         node.depth, found.move});
    }
  }

  std::int64_t best_;
  std::vector<Node> live_;
  std::vector<Event>& events_;
};

template <class... Rules>
struct RulesAmong {
  /// Gives the search's rules to `use`. False if they are of none of these types, or it says so.
  static bool visit(const Search& search, auto use) {
    return ((search.rules_as<Rules>() && use(*search.rules_as<Rules>())) || ...);
  }
};
using EveryRules = RulesAmong<sudoku::Rules, queens::Rules, knapsack::Rules, coloring::Rules,
                              partition::Rules, combination_sum::Rules, exact_cover::Rules,
                              tiles::Rules, csp::Rules, assignment::Rules, tsp::Rules>;

}  // namespace

const Oracle* oracle_for(std::string_view problem) {
  static const std::vector<Oracle> oracles{
      {"sudoku", sudoku_case},
      {"queens", queens_case},
      {"knapsack", knapsack_case},
      {"coloring", coloring_case},
      {"partition", partition_case},
      {"combination-sum", combination_sum_case},
      {"exact-cover", exact_cover_case},
      {"tiles", tiles_case},
      {"csp", csp_case},
      {"assignment", assignment_case},
      {"tsp", tsp_case},
  };
  const auto found = std::ranges::find(oracles, problem, &Oracle::problem);
  return found == oracles.end() ? nullptr : &*found;
}

bool same_state(const Search& one, const Search& other) {
  return EveryRules::visit(
      one, [&]<class Rules>(const Rules& rules) { return rules == *other.rules_as<Rules>(); });
}

std::vector<Event> events_by_recursion(const Search& start) {
  std::vector<Event> events;
  EveryRules::visit(start, [&]<class Rules>(const Rules& rules) {
    if constexpr (Bounded<Rules>) {
      if (const FrontierSearch* frontier = frontier_of(start)) {
        const TextbookQueue<Rules> search(rules, frontier->traversal(), events);
        return true;
      }
    }
    reference::solve(rules, [&](const Event& event) { events.push_back(event); });
    return true;
  });
  return events;
}

}  // namespace backtrack
