// All the positions of a game, with the moves between them. So the search is the same for a tree
// and for noughts and crosses, where several paths may lead to one position.
#pragma once

#include <span>

#include "core/problems/game/game.hpp"

namespace backtrack::game {

enum class Order : std::uint8_t { given, best, worst };

class Positions {
 public:
  struct Node {
    int first = 0;  ///< Where its moves and its children start.
    int moves = 0;  ///< A leaf has none.
    int value = 0;  ///< By minimax. The search may look at it only in a leaf.
  };

  /// For a position of noughts and crosses, `max_is_first` has no effect.
  Positions(const Game& game, bool max_is_first, Order order);

  /// The root is node 0.
  const Node& node(int index) const { return nodes_[index]; }
  /// A move is the number of a child, or a square. These are in the order in which they are tried.
  std::span<const int> moves(int index) const {
    return std::span(moves_).subspan(nodes_[index].first, nodes_[index].moves);
  }
  int move_at(int place) const { return moves_[place]; }
  int child(int index, int move) const { return children_[nodes_[index].first + move]; }
  /// The nodes that the moves lead to, in the same order.
  const Node* successors(const Node& node) const { return &successors_[node.first]; }
  /// How many nodes minimax visits below it, and how many levels they fill.
  std::pair<int, int> extent(int index) const { return extents_[index]; }
  int size() const { return static_cast<int>(nodes_.size()); }
  int height() const { return height_; }
  bool is_max_at(int depth) const { return (depth % 2 == 0) == max_is_first_; }

  bool has_boards() const { return !boards_.empty(); }
  Board board(int index) const { return boards_[index]; }
  /// In a tree, the nodes that are no leaves have letters, from the root down.
  std::string name(int index) const;
  std::string text_of(int value) const;

 private:
  void add_tree(const Tree& tree);
  void add_boards(const Opening& start);
  void back_up(std::span<const int> depths, Order order);

  std::vector<Node> nodes_;  ///< Each comes before its children.
  std::vector<int> moves_;
  std::vector<int> children_;
  std::vector<Node> successors_;
  std::vector<std::pair<int, int>> extents_;
  std::vector<Board> boards_;
  std::vector<int> letters_;
  bool max_is_first_;
  int places_ = 0;
  int height_ = 0;
};

}  // namespace backtrack::game
