#include "core/problems/game/game.hpp"

#include "core/problems/game/narration.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::game {
namespace {

std::vector<Option> options() {
  return {{.name = "prune",
           .title = "Pruning",
           .values = {{"alpha-beta", "Alpha-beta",
                       "Leave a node as soon as α ≥ β: the other player will not come there."},
                      {"none", "Plain minimax", "Look at every position."}},
           .plain = "none"},
          {.name = "order",
           .title = "Order of moves",
           .values = {{"given", "Left to right",
                       "Try the moves from left to right, and squares row by row."},
                      {"best", "Best move first",
                       "Try the moves in the order of their true values, the best first."},
                      {"worst", "Worst move first",
                       "Try the moves in the order of their true values, the worst first."}},
           .plain = "given"},
          {.name = "first",
           .title = "First player",
           .values = {{"max", "MAX first", "MAX moves at the root of a tree."},
                      {"min", "MIN first", "MIN moves at the root of a tree."}},
           .plain = "max",
           .featured = false,
           .is_heuristic = false}};
}

std::optional<Objection> objection_to(const Game& game, const Settings& settings) {
  if (settings.is("first", "max") || std::holds_alternative<Tree>(game.start)) return std::nullopt;
  return Objection{"first", "a position of noughts and crosses says itself whose turn it is"};
}

/// `widths` has the least and the greatest number of children, for each level.
std::string random_tree(Random& random, std::span<const std::pair<int, int>> widths) {
  if (widths.empty()) return std::to_string(random.between(1, 20));
  std::vector<std::string> children(random.between(widths[0].first, widths[0].second));
  for (std::string& child : children) child = random_tree(random, widths.subspan(1));
  return fmt::format("[{}]", joined(children, ","));
}

InstanceText generate(Random& random) {
  return {random_tree(random, std::array<std::pair<int, int>, 3>{{{2, 3}, {2, 2}, {2, 3}}})};
}

InstanceText for_homework(Random& random, const GeneratorRequest& request) {
  std::vector<std::pair<int, int>> widths(2 + request.size / 2, {2, 2 + request.size % 2});
  widths[0].second = 3;
  return {random_tree(random, widths)};
}

void append_lists(std::string& text, const Tree& tree, int index,
                  const std::function<std::string(int)>& leaf) {
  const Tree::Node& node = tree.nodes[index];
  if (node.children == 0) return void(text += leaf(index));
  for (int i = 0; i < node.children; ++i) {
    text += i == 0 ? '[' : ',';
    // Short lines fit the editor.
    if (i > 0 && tree.nodes[node.first_child + i].children > 0 &&
        text.size() - (text.rfind('\n') + 1) > 20)
      text += '\n';
    append_lists(text, tree, node.first_child + i, leaf);
  }
  text += ']';
}

}  // namespace

Problem problem() {
  return {.name = "game",
          .title = "Game tree",
          .about = "Find the best move for a player whose opponent also plays the best moves.",
          .inline_example = "[[3,12,8],[2,4,6],[14,5,2]]",
          .options = options(),
          .parameters = {{"depth", "N", "Noughts and crosses only: moves ahead."}},
          .read = read,
          .generate = generate,
          .ordering = {.values = "order"},
          .costs = {"leaves"},
          .objection =
              [](const Instance& instance, const Settings& settings) {
                return objection_to(*shared_data<Game>(instance), settings);
              },
          .homework = {1, 12, for_homework}};
}

std::string nested_lists(const Tree& tree, const std::function<std::string(int node)>& leaf) {
  std::string text;
  append_lists(text, tree, 0, leaf);
  return text;
}

InstanceText write_text(const Game& game) {
  if (const auto* tree = std::get_if<Tree>(&game.start))
    return {nested_lists(*tree, [&](int node) {
      return to_string(Decimal{tree->nodes[node].value, tree->places});
    })};
  const auto& [board, depth] = std::get<Opening>(game.start);
  return {board.text(), depth ? NamedValues{{"depth", std::to_string(*depth)}} : NamedValues()};
}

std::string summarise(const Game& game) {
  if (const auto* tree = std::get_if<Tree>(&game.start))
    return "a tree of " +
           count_of(std::ranges::count(tree->nodes, 0, &Tree::Node::children), "leaf", "leaves");
  const auto& [board, depth] = std::get<Opening>(game.start);
  return fmt::format("noughts and crosses, {} to move{}", board.is_turn_of_x() ? 'X' : 'O',
                     depth ? fmt::format(", {} ahead", *depth) : "");
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Game>& game,
                                     const Settings& settings) {
  if (const auto objection = objection_to(*game, settings)) refuse("{}", objection->why);
  constexpr Hooks hooks{.reasons = true,
                        .memory = true,
                        .cut_after_child = true,
                        .only_guesses = true,
                        .subtree_limits = true,
                        .variable = true,
                        .verdict = true,
                        .measures = true,
                        .causes = true,
                        .number_question = true};
  const auto order = settings.get<Order>("order");
  return make_search<hooks>(
      Rules(std::make_shared<const Positions>(*game, settings.is("first", "max"), order),
            settings.is("prune", "alpha-beta"), order));
}

}  // namespace backtrack::game
