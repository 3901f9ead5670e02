// Minimax and DPLL as plain recursions.
#include <algorithm>
#include <climits>

#include "search/peers.hpp"

namespace backtrack::bench {
namespace {

/// Negamax on bitboards, with a table of the sets of squares that have a line.
template <bool prunes>
struct Noughts {
  std::array<bool, 512> has_line{};
  std::int64_t nodes = 1;

  int search(unsigned own, unsigned other, int alpha, int beta) {
    int best = -1;
    for (unsigned free = 0777 & ~(own | other); free != 0; free &= free - 1) {
      const unsigned marks = own | (free & -free);
      ++nodes;
      const int value = has_line[marks]           ? 1
                        : (marks | other) == 0777 ? 0
                                                  : -search(other, marks, -beta, -alpha);
      best = std::max(best, value);
      alpha = prunes ? std::max(alpha, value) : alpha;
      if (prunes && alpha >= beta) break;
    }
    return best;
  }

  std::int64_t count() {
    for (unsigned marks = 0; marks < has_line.size(); ++marks)
      has_line[marks] = game::Board::has_line(marks);
    // The game is a draw. Using the value keeps the compiler from dropping it.
    const int value = search(0, 0, -2, 2);
    return nodes + value;
  }
};

struct AlphaBeta {
  const game::Tree::Node* tree;
  std::int64_t nodes = 1;

  template <bool is_max>
  int search(const game::Tree::Node& node, int alpha, int beta) {
    for (const game::Tree::Node& child : std::span(tree + node.first_child, node.children)) {
      ++nodes;
      const int value = child.children == 0 ? child.value : search<!is_max>(child, alpha, beta);
      is_max ? alpha = std::max(alpha, value) : beta = std::min(beta, value);
      if (alpha >= beta) break;
    }
    return is_max ? alpha : beta;
  }
};

/// Each clause counts its literals that are not false, and the true ones weigh more.
struct Dpll {
  static constexpr int satisfied = 1 << 15;
  const sat::Formula& formula;
  std::vector<int> weights = {};
  std::vector<char> is_true = std::vector<char>(2 * static_cast<std::size_t>(formula.variables()));
  std::vector<int> units = std::vector<int>(formula.clauses().size() + 1);
  std::vector<sat::Literal> trail = {};
  std::int64_t nodes = 1;

  /// Makes the literal true, and all that follows. Returns false at a conflict.
  bool propagate(sat::Literal literal) {
    for (int next = 0, count = 0;; ++next) {
      bool conflicts = false;
      is_true[literal] = 1;
      trail.push_back(literal);
      for (const int clause : formula.clauses_with(literal)) weights[clause] += satisfied;
      for (const int clause : formula.clauses_with(literal ^ 1)) {
        const int weight = --weights[clause];
        units[count] = clause;
        count += weight == 1 ? 1 : 0;
        conflicts |= weight == 0;
      }
      while (next < count && weights[units[next]] != 1) ++next;
      if (conflicts || next == count) return !conflicts;
      literal = *std::ranges::find(formula.clauses()[units[next]], 0,
                                   [&](sat::Literal it) { return is_true[it ^ 1]; });
    }
  }

  bool search(int var) {
    while (var < formula.variables() &&
           (is_true[sat::literal_of({var, 0})] | is_true[sat::literal_of({var, 1})]) != 0)
      ++var;
    if (var == formula.variables()) return true;
    for (const int value : {0, 1}) {
      const std::size_t kept = trail.size();
      ++nodes;
      if (propagate(sat::literal_of({var, value})) && search(var + 1)) return true;
      for (; trail.size() > kept; trail.pop_back()) {
        is_true[trail.back()] = 0;
        for (const int clause : formula.clauses_with(trail.back())) weights[clause] -= satisfied;
        for (const int clause : formula.clauses_with(trail.back() ^ 1)) ++weights[clause];
      }
    }
    return false;
  }
};

}  // namespace

std::int64_t plain_noughts(bool prunes) {
  return prunes ? Noughts<true>().count() : Noughts<false>().count();
}

std::int64_t plain_alpha_beta(const game::Tree& tree) {
  AlphaBeta search{tree.nodes.data()};
  search.search<true>(tree.nodes[0], -INT_MAX, INT_MAX);
  return search.nodes;
}

std::int64_t plain_dpll(const sat::Formula& formula) {
  Dpll search{formula};
  for (int clause = 0; clause < formula.clauses().size(); ++clause)
    search.weights.push_back(static_cast<int>(formula.clauses()[clause].size()));
  search.search(0);
  return search.nodes;
}

}  // namespace backtrack::bench
