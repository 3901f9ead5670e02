#include "core/problems/sudoku/sudoku.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/problems/sudoku/as_exact_cover.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sudoku {
namespace {

std::vector<Option> options() {
  return {
      {.name = "pick",
       .title = "Which cell next",
       .values = {{"fewest", "Most constrained first",
                   "Guess in the cell with the fewest candidates, so that dead ends show early."},
                  {"first", "Reading order", "Guess in the first empty cell, row by row."}},
       .plain = "first"},
      {.name = "propagate",
       .title = "Propagation",
       .values = {{"hidden", "Forced moves",
                   "Before guessing, fill each cell that has one candidate, and place each digit "
                   "that has one place left in a row, column or box."},
                  {"naked", "Naked singles",
                   "Before guessing, fill each cell that has one candidate."},
                  {"none", "No propagation", "Every digit is a guess."}},
       .plain = "none",
       .overruled_by = "as"},
      {.name = "values",
       .title = "Order of digits",
       .values = {{"ascending", "Ascending", "Try the digits from 1 upwards."},
                  {"least-constraining", "Least constraining",
                   "First try the digit that takes the fewest candidates from other cells."},
                  {"random", "Random order", "Try the digits in an order drawn from the seed."}},
       .plain = "ascending",
       .featured = false,
       .overruled_by = "as"},
      find_option(),
      exact_cover::as_option(),
      candidates_option("as"),
  };
}

std::string one_line(const Puzzle& puzzle, std::span<const int> digits) {
  std::string text;
  for (const int digit : digits) text += digit == blank ? "." : puzzle.symbol(digit);
  return text;
}

std::string picture(const Shape& shape, std::string_view cells) {
  std::string text;
  for (int row = 0; row < shape.side(); ++row) {
    std::string line;
    for (int column = 0; column < shape.side(); ++column) {
      if (column > 0) line += column % shape.box_width() == 0 ? " | " : " ";
      line += cells[static_cast<std::size_t>(row) * shape.side() + column];
    }
    if (row > 0 && row % shape.box_height() == 0) {
      for (const char above : line) text += above == '|' ? '+' : '-';
      text += '\n';
    }
    text += line + '\n';
  }
  return text;
}

/// Whether a short search proves that the puzzle has one solution. Giving up early keeps generation
/// quick at any size.
bool is_surely_unique(const Puzzle& puzzle) {
  constexpr Step max_steps = 20'000;
  SearchOf<Rules> search(Rules(std::make_shared<const Puzzle>(puzzle), {.find = Find::all}));
  return !search.advance_until({{EventKind::solution}, 2}, max_steps) && search.step() < max_steps;
}

/// A 6×6 with few givens, whose search meets a dead end if that is to be had. Propagation alone
/// solves nearly any 6×6 that has one solution, and a 9×9 takes hundreds of moves by hand.
Puzzle sparse_puzzle(Random& random, const Settings& settings) {
  constexpr int most_tries = 60;
  const Puzzle full = random_puzzle(6, random, 0);
  Puzzle puzzle = full;
  for (int tries = 0; tries < most_tries; ++tries) {
    puzzle = full;
    for (int& digit : puzzle.givens) {
      if (random.below(6) > 0) digit = blank;
    }
    const auto search = start_search(std::make_shared<const Puzzle>(puzzle), settings);
    if (search->advance_until({{EventKind::unchoose}}, 100)) break;
  }
  return puzzle;
}

InstanceText for_homework(Random& random, const GeneratorRequest& request) {
  const int blanks = 4 * request.size;
  if (blanks == 32) return write_text(sparse_puzzle(random, request.settings));
  return write_text(random_puzzle(blanks <= 12 ? 4 : blanks <= 28 ? 6 : 9, random, blanks));
}

}  // namespace

Problem problem() {
  return {.name = "sudoku",
          .title = "Sudoku",
          .about = "Fill a 4×4, 6×6, 9×9 or 16×16 grid so that no row, column or box repeats.",
          .inline_example = "1.....1..1.....1",
          .options = options(),
          .parameters = {read_parameter("digit|blank|names|comments")},
          .read = read,
          .generate = [](Random& random) { return write_text(random_puzzle(9, random)); },
          .mistakes = mistakes(),
          .validator = make_validator,
          .ladder = {{"most constrained cell first", "pick", "fewest"},
                     {"a cell with one digit left is forced", "propagate", "naked"},
                     {"a digit with one place left is forced", "propagate", "hidden"}},
          .homework = {1, 15, for_homework}};
}

InstanceText write_text(const Puzzle& puzzle) {
  // A puzzle written with digits from 0 reads back as such only if a 0 is among its givens.
  const bool has_first_symbol = std::ranges::count(puzzle.givens, 1) > 0;
  Puzzle written = puzzle;
  if (!has_first_symbol) written.symbols = usual_symbols(puzzle.shape.side());
  return {one_line(written, written.givens)};
}

std::string summarise(const Puzzle& puzzle) {
  const auto givens = puzzle.shape.cells() - std::ranges::count(puzzle.givens, blank);
  return fmt::format("{0}×{0}, {1}", puzzle.shape.side(), count_of(givens, "given"));
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Puzzle>& puzzle,
                                     const Settings& settings) {
  if (settings.is("as", "exact-cover")) {
    return exact_cover::start_search(
        std::make_shared<const exact_cover::Matrix>(as_exact_cover(puzzle)), settings);
  }
  constexpr Hooks hooks{.reasons = true,
                        .memory = true,
                        .open_variables = true,
                        .renumber = true,
                        .skip_conflicts = true,
                        .fast_path = true,
                        .variable = true,
                        .causes = true,
                        .clash = true};
  return make_search<hooks>(Rules(puzzle, {.pick = settings.get<Pick>("pick"),
                                           .propagate = settings.get<Propagate>("propagate"),
                                           .values = settings.get<Values>("values"),
                                           .find = settings.get<Find>("find"),
                                           .seed = settings.seed(),
                                           .candidates = settings.get<Candidates>("candidates")}));
}

Answer answer_for(const Puzzle& puzzle, std::span<const Move> placed) {
  std::vector<int> digits = puzzle.givens;
  for (const auto [cell, digit] : placed) digits[cell] = digit;
  const std::string cells = one_line(puzzle, digits);
  return {cells, picture(puzzle.shape, cells), std::nullopt};
}

Puzzle random_puzzle(int side, Random& random, int most_blanks) {
  const Shape shape(side);
  Puzzle puzzle{shape, std::vector<int>(static_cast<std::size_t>(shape.cells()), blank),
                usual_symbols(side)};
  // A random search now and then spends very long in a dead subtree, so restart it if it is slow.
  for (bool filled = false; !filled;) {
    SearchOf<Rules> search(Rules(std::make_shared<const Puzzle>(puzzle),
                                 {.values = Values::random, .seed = random.next()}));
    filled = search.advance_until({{EventKind::solution}}, 20'000);
    for (const auto [cell, digit] : search.state().solution_moves()) puzzle.givens[cell] = digit;
  }

  std::vector<int> cells(puzzle.givens.size());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  for (const int cell : cells) {
    if (std::ranges::count(puzzle.givens, blank) == most_blanks) break;
    const int digit = std::exchange(puzzle.givens[cell], blank);
    if (!is_surely_unique(puzzle)) puzzle.givens[cell] = digit;
  }
  return puzzle;
}

}  // namespace backtrack::sudoku
