#include "core/problems/game/rules.hpp"

namespace backtrack::game {

Rules::Rules(std::shared_ptr<const Positions> positions, bool has_pruning, Order order)
    : positions_(std::move(positions)), prunes_(has_pruning), order_(order) {
  is_small_tree_ = !positions_->has_boards() && positions_->size() <= largest_whole_tree;
  int widest = 0;
  for (int node = 0; node < positions_->size(); ++node)
    widest = std::max(widest, positions_->node(node).moves);
  at_.calls.resize(positions_->height() + 1);
  at_.results.resize(is_small_tree_ ? positions_->size() : widest * positions_->height());
  const bool is_max = positions_->is_max_at(0);
  at_.calls[0] = {.value = is_max ? -infinity : infinity, .is_max = is_max};
}

Rules::Memory Rules::memory() const {
  return {{calls().begin(), calls().end()},
          {results().begin(), results().end()},
          at_.depth,
          at_.result_count,
          at_.leaves};
}

void Rules::recall(const Memory& memory) {
  std::ranges::copy(memory.calls, at_.calls.begin());
  std::ranges::copy(memory.results, at_.results.begin());
  std::tie(at_.depth, at_.result_count, at_.leaves) =
      std::tuple(memory.depth, memory.result_count, memory.leaves);
}

std::optional<Result> Rules::result_of(int node) const {
  const auto found = std::ranges::find(results(), node, &Result::node);
  return found == results().end() ? std::nullopt : std::optional(*found);
}

std::optional<int> Rules::source_of_bound() const {
  const int bound = call().is_max ? call().beta : call().alpha;
  for (int depth = at_.depth - 1; depth >= 0 && std::abs(bound) != infinity; depth -= 2) {
    if (at_.calls[depth].value == bound) return depth;
  }
  return std::nullopt;
}

}  // namespace backtrack::game
