// Exact cover by Knuth's Algorithm X: pick an item, cover it, and try each option that has it,
// covering that option's other items. A move is (item, option). links.hpp has `cover` and
// `uncover`.
//
// The picked item stays covered from its first option to its last, as in Knuth's program. So `play`
// covers it only for the first, and `undo` uncovers it only after the last.
#pragma once

#include "core/problems/exact_cover/links.hpp"
#include "core/search/rules.hpp"

namespace backtrack::exact_cover {

enum class Pick : std::uint8_t { fewest, first };

struct Options {
  Pick pick = Pick::fewest;
  Find find = Find::all;
  bool operator==(const Options&) const = default;
};

inline constexpr int no_item = -1;

class Rules {
 public:
  /// The options still to try: the rest of the item's column.
  struct Choices {
    int item = 0;
    int node = 0;
    bool empty() const { return node == item; }
  };

  NodeStatus examine() {
    if (links_[links_.root()].right == links_.root()) return NodeStatus::solution();
    memory_.picked = pick();
    if (links_.size(memory_.picked) > 0) return NodeStatus::branch();
    ++memory_.updates;  // Knuth's DLX1 covers the empty item before it notices.
    return NodeStatus::cut(Reason::wipeout, {memory_.picked, -1});
  }

  Choices branch() const { return branch_on(memory_.picked); }
  Choices branch_on(int item) const { return {item, links_[item].down}; }

  Candidate next(Choices& choices) const {
    const int node = std::exchange(choices.node, links_[choices.node].down);
    return {{choices.item, matrix_->option_of_entry(links_.entry_of(node))}};
  }

  void play(Move move) {
    if (std::exchange(memory_.open_item, no_item) != move.var) cover(move.var);
    const int row = node_of(move);
    for (int node = links_[row].right; node != row; node = links_[node].right)
      cover(links_[node].item);
  }
  void undo(Move move) { uncover_option(move, &Node::left); }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Matrix> matrix, Options options)
      : matrix_(std::move(matrix)), options_(options), links_(*matrix_) {}

  Find find() const { return options_.find; }

  struct Memory {
    Step updates = 0;         ///< One for each cover, and one for each node unlinked.
    int picked = no_item;     ///< The item that `examine` chose to branch on.
    int open_item = no_item;  ///< The item that is still covered between two of its options.
    bool operator==(const Memory&) const = default;
  };
  Memory memory() const { return memory_; }
  void recall(Memory memory) {
    if (memory.open_item != no_item) cover(memory.open_item);
    memory_ = memory;
  }

  /// A student may try options in any order, so any of them may be the last. The picked item is
  /// therefore uncovered after each.
  void follow(const Event& /*event*/) {
    if (const int item = std::exchange(memory_.open_item, no_item); item != no_item) uncover(item);
  }

  std::vector<int> open_variables() const {
    std::vector<int> items;
    for (int item = links_[links_.root()].right; item != links_.root(); item = links_[item].right)
      items.push_back(item);
    if (memory_.open_item != no_item) items.push_back(memory_.open_item);
    return items;
  }

  // The state, for the narration and the board.

  /// The node at which the move's option crosses its item's column.
  int node_of(Move move) const {
    int node = links_.node_of(matrix_->start_of(move.value));
    while (links_[node].item != move.var) ++node;
    return node;
  }

  const Options& options() const { return options_; }
  Numbering numbering() const { return numbering_; }
  void renumber(Numbering numbering) {
    numbering_ = numbering;
    if (matrix_->origin)
      matrix_ = std::make_shared<const Matrix>(matrix_->origin->restate(numbering));
  }
  const Matrix& matrix() const { return *matrix_; }
  const Links& links() const { return links_; }
  bool operator==(const Rules&) const = default;

  // Shortcuts for speed, which change no event: see core/search/fast_path/shortcuts.hpp.

  void rewind(std::span<const Move> moves) {
    follow({});
    for (; !moves.empty(); moves = moves.first(moves.size() - 1)) {
      undo(moves.back());
      follow({});
    }
  }

 protected:
  /// Uncovers the option's items. `play` went to the right, so the correct `direction` is left.
  /// mistakes.cpp shows what goes wrong otherwise.
  void uncover_option(Move move, int Node::*direction) {
    const int row = node_of(move);
    for (int node = links_[row].*direction; node != row; node = links_[node].*direction)
      uncover(links_[node].item);
    const bool was_last_option = links_[row].down == move.var;
    if (was_last_option) uncover(move.var);
    memory_.open_item = was_last_option ? no_item : move.var;
  }

 private:
  /// The first item, or the first with the fewest options: Knuth's MRV heuristic.
  int pick() const {
    int best = links_[links_.root()].right;
    if (options_.pick == Pick::first) return best;
    int fewest = links_.size(best);
    for (int item = best; item != links_.root() && fewest > 0; item = links_[item].right) {
      if (links_.size(item) < fewest) {
        best = item;
        fewest = links_.size(item);
      }
    }
    return best;
  }

  [[gnu::noinline]] void cover(int item) {
    Step updates = 0;
    links_.cover(item, [&](int) { ++updates; });
    memory_.updates += updates;
  }
  [[gnu::noinline]] void uncover(int item) {
    links_.uncover(item, [](int) {});
  }

  std::shared_ptr<const Matrix> matrix_;
  Options options_;
  Links links_;
  Memory memory_;
  Numbering numbering_ = Numbering::as_in_files;
};

}  // namespace backtrack::exact_cover
