// Small trees with many ties, and late positions of noughts and crosses, solved by plain minimax.
#include <fmt/ranges.h>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

struct GameNode {
  int value = 0;
  std::vector<GameNode> children = {};
  int move = 0;
};

int minimax(const GameNode& node, bool is_max) {
  if (node.children.empty()) return node.value;
  std::vector<int> values;
  for (const GameNode& child : node.children) values.push_back(minimax(child, !is_max));
  return is_max ? std::ranges::max(values) : std::ranges::min(values);
}

GameNode random_game(Random& random, int height, std::string& text) {
  GameNode node{random.between(-3, 3)};
  if (height == 0 || (!text.empty() && random.below(5) == 0)) {
    text += std::to_string(node.value);
    return node;
  }
  for (int move = 0, count = random.between(1, 3); move < count; ++move) {
    node.children.push_back(random_game(random, height - 1, text += move == 0 ? '[' : ','));
    node.children.back().move = move;
  }
  text += ']';
  return node;
}

GameNode all_games_from(std::string board, char mark) {
  for (const std::string_view line : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
    const char first = board[line[0] - '0'];
    if (first != '.' && first == board[line[1] - '0'] && first == board[line[2] - '0'])
      return {first == 'X' ? 1 : -1};
  }
  GameNode node;
  for (int square = 0; square < 9; ++square) {
    if (board[square] != '.') continue;
    board[square] = mark;
    node.children.push_back(all_games_from(board, mark == 'X' ? 'O' : 'X'));
    node.children.back().move = square;
    board[square] = '.';
  }
  return node;
}

Case game_case(Random& random) {
  std::string text;
  GameNode root;
  NamedValues fixed;
  bool is_turn_of_o = false;
  if (random.below(3) > 0) {
    root = random_game(random, random.between(1, 4), text);
  } else {
    // Nobody has won after four moves.
    is_turn_of_o = random.below(2) == 0;
    text = is_turn_of_o ? "XXO......" : "XXOO.....";
    random.shuffle(text);
    root = all_games_from(text, is_turn_of_o ? 'O' : 'X');
    fixed = {{"first", "max"}};
  }
  return {.source = {text},
          .solutions = [](const Settings&) { return 1; },
          .accepts =
              [=](const Answer& answer, const Settings& settings) {
                const bool is_max = settings.is("first", "max") && !is_turn_of_o;
                const int best = minimax(root, is_max);
                const auto first = std::ranges::find(
                    root.children, best, [&](const GameNode& it) { return minimax(it, !is_max); });
                return answer.best == std::to_string(best) &&
                       numbers_in(answer) == Numbers{first->move};
              },
          .fixed = fixed};
}

const Oracle game_oracle("game", game_case);

}  // namespace
}  // namespace backtrack
