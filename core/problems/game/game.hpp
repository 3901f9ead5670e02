// A game for two players: the instance, and the problem's entry in the catalog. It is a tree with
// values at its leaves, or a position of noughts and crosses.
#pragma once

#include <variant>

#include "core/catalog/problem.hpp"
#include "core/problems/game/noughts.hpp"

namespace backtrack::game {

inline constexpr int max_nodes = 2'000'000;
inline constexpr int max_children = 1'000;
inline constexpr int max_height = 100;

/// The nodes are in breadth-first order, so each one's children follow one another.
struct Tree {
  struct Node {
    int first_child = 0;
    int children = 0;
    int value = 0;  ///< Of a leaf.
  };
  std::vector<Node> nodes;
  int places = 0;  ///< The unit of the values is 10 to the minus this.
};

struct Opening {
  Board board;
  std::optional<int> depth = {};  ///< How many moves to look ahead, if not to the end.
};

struct Game {
  std::variant<Tree, Opening> start;
};

Problem problem();
void read(ParseContext& context);
InstanceText write_text(const Game& game);
/// As nested lists, with the text that `leaf` gives for each leaf's index.
std::string nested_lists(const Tree& tree, const std::function<std::string(int node)>& leaf);
std::string summarise(const Game& game);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Game>& game,
                                     const Settings& settings);

}  // namespace backtrack::game
