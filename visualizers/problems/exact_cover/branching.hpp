// The item that a step of exact cover is about, and the ways to cover it. Every picture but the
// links shows this, so that the step can be checked.
#pragma once

#include "core/problems/exact_cover/exact_cover.hpp"
#include "core/problems/exact_cover/rules.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::exact_cover {

class Branching {
 public:
  enum class Outcome : std::uint8_t {
    none,       ///< The step is about no item.
    open,       ///< The user has pointed at the item.
    trying,     ///< One of its ways has just been chosen.
    dead_end,   ///< It has no way.
    exhausted,  ///< All its ways have been searched, so the option before is taken back.
  };

  Branching(const BoardInput& input, const Explanation& why);

  const Matrix& matrix;
  Outcome outcome = Outcome::none;
  int item = no_item;
  std::vector<int> standing;  ///< The options that are chosen now.

  // These describe the node that branches on the item.
  std::vector<int> path;       ///< The options that lead to it. Some may have been taken back.
  std::vector<bool> covered;   ///< By item.
  std::vector<int> ways_left;  ///< By item: how many of its options are possible.
  std::vector<int> ways;       ///< The possible options of `item`.
  int current = -1;            ///< Which of those is being tried.
  bool has_fewest = false;     ///< The item was picked because no other has fewer ways.

  bool has_failed() const { return outcome == Outcome::dead_end || outcome == Outcome::exhausted; }
  bool is_possible(int option) const;
  /// Whether `ways[index]` has been searched and taken back.
  bool is_tried(int index) const { return index < tried_; }
  /// The options of `path` that no longer stand.
  std::span<const int> taken_back() const;
  Tone tone(const Theme& theme) const;
  /// "Way 2 of 3 to cover A"
  std::string heading() const;

 private:
  void find_node(const BoardInput& input, const Explanation& why);

  EventKind latest_;
  bool is_steered_;  ///< A student picks the options, in any order.
  int tried_ = 0;
};

}  // namespace backtrack::exact_cover
