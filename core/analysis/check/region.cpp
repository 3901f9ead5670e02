#include "core/analysis/check/region.hpp"

#include <utility>

namespace backtrack {

std::optional<bool> MoveValidator::contains_goal(Region& region) {
  return region.has_solution(layout.first_value + layout.values);
}

Region::Region(MoveValidator& validator)
    : validator_(validator),
      layout_(validator.layout),
      values_(static_cast<std::size_t>(layout_.variables), -1),
      exclusions_(values_.size() * static_cast<std::size_t>(layout_.values)),
      open_count_(layout_.variables - static_cast<int>(layout_.givens.size())),
      value_end_(layout_.first_value + layout_.values) {
  for (const Move given : layout_.givens) values_[given.var] = given.value;
}

bool Region::contains(Move move) const {
  return move.var >= 0 && move.var < layout_.variables && move.value >= layout_.first_value &&
         move.value < layout_.first_value + layout_.values;
}

void Region::play(Move move) {
  validator_.play(move);
  values_[move.var] = move.value;
  --open_count_;
}

void Region::undo(Move move) {
  validator_.undo(move);
  values_[move.var] = -1;
  ++open_count_;
}

bool Region::has_move_played(std::span<const Move> group) const {
  return std::ranges::any_of(group, [this](Move move) { return values_[move.var] == move.value; });
}

bool Region::is_exhausted(int var) const {
  if (var < 0 || values_[var] >= 0) return false;
  for (int value = layout_.first_value; value < value_end_; ++value) {
    if (is_available({var, value})) return false;
  }
  return true;
}

bool Region::is_trivially_empty(int likeliest_var) const {
  if (is_exhausted(likeliest_var)) return true;
  for (int var = 0; var < layout_.variables; ++var) {
    if (is_exhausted(var)) return true;
  }
  return std::ranges::any_of(layout_.groups, [this](const std::vector<Move>& group) {
    return std::ranges::none_of(group, [this](Move move) { return is_available(move); }) &&
           !has_move_played(group);
  });
}

std::vector<Move> Region::fewest_moves(std::optional<Move> near) const {
  std::optional<std::vector<Move>> fewest;
  std::vector<Move> live;
  const auto consider = [&] {
    std::erase_if(live, [this](Move move) { return !is_available(move); });
    if (!fewest || live.size() < fewest->size()) fewest = live;
  };
  for (int var = 0; var < layout_.variables; ++var) {
    if (values_[var] >= 0 || (near && near->var != var)) continue;
    live.clear();
    for (int value = layout_.first_value; value < value_end_; ++value) live.push_back({var, value});
    consider();
  }
  for (const std::vector<Move>& group : layout_.groups) {
    if (has_move_played(group) || (near && std::ranges::count(group, *near) == 0)) continue;
    live = group;
    consider();
  }
  return fewest.value_or(std::vector<Move>());
}

std::optional<bool> Region::has_solution(int end) {
  const int usual_end = std::exchange(value_end_, end);
  // Each node looks at every move, so this limit comes to a few seconds at any size.
  auto nodes_left =
      std::max<std::int64_t>(layout_.variables, 200'000'000 / (std::ssize(values_) * end + 1));
  // For each depth, the moves still to try. The last of each list is the one being played.
  std::vector<std::vector<Move>> stack;
  std::optional<bool> found;
  while (!found && nodes_left-- >= 0) {
    if (open_count_ == 0) {
      found = true;
      break;
    }
    stack.push_back(fewest_moves());
    while (!stack.empty() && stack.back().empty()) {
      stack.pop_back();
      if (stack.empty()) break;
      undo(stack.back().back());
      stack.back().pop_back();
    }
    if (stack.empty()) {
      found = false;
    } else {
      play(stack.back().back());
    }
  }
  for (; !stack.empty(); stack.pop_back()) undo(stack.back().back());
  value_end_ = usual_end;
  return found;
}

}  // namespace backtrack
