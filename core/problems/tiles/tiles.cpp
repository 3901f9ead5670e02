#include "core/problems/tiles/tiles.hpp"

#include <fmt/format.h>

#include "core/problems/tiles/narration.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tiles {
namespace {

std::vector<Option> options() {
  return {
      {.name = "heuristic",
       .title = "The estimate h",
       .values = {{"manhattan", "Manhattan distance",
                   "h is the sum of the tiles' distances from home."},
                  {"linear-conflict", "Linear conflict",
                   "Manhattan distance, plus two moves for each tile that must leave its row or "
                   "column to let another pass."},
                  {"misplaced", "Misplaced tiles",
                   "h is the number of tiles that are not at home."},
                  {"none", "No estimate", "h is 0: plain iterative deepening."}},
       .plain = "none"},
      {.name = "goal",
       .title = "The goal",
       .values = {{"blank-last", "Blank last",
                   "The goal has the blank in the bottom right corner."},
                  {"blank-first", "Blank first", "The goal has the blank in the top left corner."}},
       .plain = "blank-last",
       .is_heuristic = false},
  };
}

InstanceText generate(Random& random) {
  Board board{3, {0, 1, 2, 3, 4, 5, 6, 7, 8}};
  do {
    random.shuffle(board.tiles);
  } while (!can_reach(board, Goal::blank_last));
  return write_text(board);
}

/// Scrambles the goal by a random walk of about `request.size` moves.
InstanceText for_homework(Random& random, const GeneratorRequest& request) {
  Board board{3, {1, 2, 3, 4, 5, 6, 7, 8, 0}};
  if (request.settings.is("goal", "blank-first")) std::ranges::sort(board.tiles);
  if (const auto goal = find_parameter(request.parameters, "goal-board"))
    board = *shared_data<Board>(*read_first(problem(), {std::string(*goal)}).instance);
  int hole = static_cast<int>(std::ranges::find(board.tiles, blank) - board.tiles.begin());
  for (int before = hole, left = request.size + random.below(2); left > 0;) {
    const int next = random.below(board.side * board.side);
    if (next == before || manhattan_distance(next, hole, board.side) != 1) continue;
    std::swap(board.tiles[hole], board.tiles[next]);
    before = std::exchange(hole, next);
    --left;
  }
  return write_text(board);
}

}  // namespace

Problem problem() {
  return {.name = "tiles",
          .title = "Sliding tiles",
          .about = "Slide the tiles into order in the fewest moves, by IDA*.",
          .inline_example = "8,6,7,2,5,4,3,0,1",
          .options = options(),
          .parameters = {{"goal-board", "TILES", "Any goal, such as 1,2,3,8,0,4,7,6,5."},
                         read_parameter("names|comments")},
          .read = read,
          .generate = generate,
          .ordering = {.fixed = "The blank goes up, left, right and down, in that order."},
          .ladder = {{"count the misplaced tiles", "heuristic", "misplaced"},
                     {"add up how far each is from home", "heuristic", "manhattan"},
                     {"two more for each linear conflict", "heuristic", "linear-conflict"}},
          .homework = {2, 36, for_homework}};
}

InstanceText write_text(const Board& board) {
  InstanceText text{joined(board.tiles, ",")};
  if (!board.goal.empty()) text.parameters["goal-board"] = joined(board.goal, ",");
  return text;
}

std::string summarise(const Board& board) {
  return fmt::format("{0}×{0} tiles{1}", board.side,
                     board.goal.empty() ? "" : " with their own goal");
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Board>& board,
                                     const Settings& settings) {
  constexpr Hooks hooks{.reasons = true,
                        .memory = true,
                        .deepen = true,
                        .hopeless = true,
                        .follow = true,
                        .only_guesses = true,
                        .fast_path = true,
                        .variable = true,
                        .verdict = true,
                        .details = true,
                        .gauges = true,
                        .site = true,
                        .causes = true};
  return make_search<hooks>(
      Rules(board, {settings.get<Heuristic>("heuristic"), settings.get<Goal>("goal")}));
}

}  // namespace backtrack::tiles
