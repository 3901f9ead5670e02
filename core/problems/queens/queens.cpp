#include "core/problems/queens/queens.hpp"

#include <fmt/format.h>

#include "core/problems/queens/as_exact_cover.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/wording.hpp"

namespace backtrack::queens {
namespace {

std::vector<Option> options() {
  return {
      {.name = "pick",
       .title = "Which row next",
       .values = {{"first", "Row by row", "Fill the rows from the top."},
                  {"fewest", "Most constrained first",
                   "Fill the row with the fewest safe squares, so that dead ends show early."}},
       .plain = "first",
       .featured = false},
      {.name = "propagate",
       .title = "Looking ahead",
       .values =
           {{"none", "No look-ahead", "Notice a dead row only on reaching it."},
            {"forward", "Forward checking",
             "Abandon a board as soon as any later row has no safe square."},
            {"forced", "Forced moves",
             "Forward checking, and place a queen at once when its row has one safe square."}},
       .plain = "none",
       .overruled_by = "as"},
      {.name = "values",
       .title = "Order of columns",
       .values = {{"ascending", "Left to right", "Try the columns from left to right."},
                  {"middle-out", "Middle out", "Try the central columns first."},
                  {"random", "Random order", "Try the columns in an order drawn from the seed."}},
       .plain = "ascending",
       .featured = false,
       .overruled_by = "as"},
      {.name = "symmetry",
       .title = "Symmetry",
       .values = {{"off", "Both mirror images", "Search mirror images separately."},
                  {"on", "Mirror symmetry",
                   "Search one board of each mirror pair: half the work, half the solutions."}},
       .plain = "off",
       .overruled_by = "as"},
      find_option(),
      exact_cover::as_option(),
      candidates_option("as"),
  };
}

InstanceText generate(Random& random) {
  const int size = random.between(5, 8);
  const Move pinned{random.below(size), random.below(size)};
  return write_text({size, {pinned}});
}

InstanceText for_homework(Random& random, const GeneratorRequest& request) {
  Board board{request.size, {}};
  for (int tries = random.between(1, request.size / 2); tries > 0; --tries) {
    const Move queen{random.below(board.size), random.below(board.size)};
    if (std::ranges::all_of(
            board.pinned, [&](Move other) { return attack_between(queen, other) == Attack::none; }))
      board.pinned.push_back(queen);
  }
  std::ranges::sort(board.pinned, {}, &Move::var);
  return write_text(board);
}

}  // namespace

std::shared_ptr<const Board> renumbered(Board board, Numbering numbering) {
  board.base = base_of(numbering, 0);
  return std::make_shared<const Board>(std::move(board));
}

Attack attack_between(Move one, Move other) {
  if (one.var == other.var) return Attack::row;
  if (one.value == other.value) return Attack::column;
  const bool diagonal = std::abs(one.var - other.var) == std::abs(one.value - other.value);
  return diagonal ? Attack::diagonal : Attack::none;
}

Problem problem() {
  return {.name = "queens",
          .title = "N-Queens",
          .about = "Place n queens on an n×n board so that no two attack each other.",
          .inline_example = "8",
          .options = options(),
          .parameters = {read_parameter("names|comments")},
          .read = read,
          .generate = generate,
          .sizes = {4, 5, 6, 7, 8, 9, 10, 11, 12},
          .mistakes = mistakes(),
          .validator = make_validator,
          .ladder = {{"forward checking", "propagate", "forward"},
                     {"a row with one safe square is forced", "propagate", "forced"},
                     {"most constrained row first", "pick", "fewest"},
                     {"one of each mirror pair", "symmetry", "on"}},
          .homework = {4, 16, for_homework}};
}

InstanceText write_text(const Board& board) {
  std::string text = std::to_string(board.size);
  for (const auto [row, column] : board.pinned) text += fmt::format(" {}:{}", row, column);
  return {text};
}

std::string summarise(const Board& board) {
  const std::string queens = count_of(board.size, "queen");
  return board.pinned.empty() ? queens : fmt::format("{}, {} pinned", queens, board.pinned.size());
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Board>& board,
                                     const Settings& settings) {
  if (settings.is("as", "exact-cover")) {
    return exact_cover::start_search(
        std::make_shared<const exact_cover::Matrix>(as_exact_cover(board)), settings);
  }
  constexpr Hooks hooks{.open_variables = true,
                        .renumber = true,
                        .skip_conflicts = true,
                        .fast_path = true,
                        .variable = true,
                        .site = true,
                        .causes = true,
                        .clash = true};
  return make_search<hooks>(Rules(board, {.pick = settings.get<Pick>("pick"),
                                          .propagate = settings.get<Propagate>("propagate"),
                                          .values = settings.get<Values>("values"),
                                          .symmetry = settings.is("symmetry", "on"),
                                          .find = settings.get<Find>("find"),
                                          .seed = settings.seed(),
                                          .candidates = settings.get<Candidates>("candidates")}));
}

Answer answer_for(const Board& board, std::span<const Move> placed) {
  std::vector<std::int64_t> columns(static_cast<std::size_t>(board.size));
  for (const auto [row, column] : board.pinned) columns[row] = column;
  for (const auto [row, column] : placed) columns[row] = column;
  std::string picture;
  for (const std::int64_t queen : columns) {
    for (int column = 0; column < board.size; ++column) {
      picture += column == queen ? 'Q' : '.';
      picture += column + 1 < board.size ? ' ' : '\n';
    }
  }
  return {.solution = columns, .picture = picture, .best = {}, .base = board.base};
}

}  // namespace backtrack::queens
