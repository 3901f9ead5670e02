// The engine against its peers. With arguments, only the named problems run.
#include <fmt/ranges.h>

#include <stdexcept>

#include "core/analysis/solve.hpp"
#include "core/catalog/catalog.hpp"
#include "core/problems/tsp/tsp.hpp"
#include "core/reading/entry.hpp"
#include "core/replay/timeline.hpp"
#include "core/search/random.hpp"
#include "measure.hpp"
#include "search/peers.hpp"

namespace backtrack::bench {
namespace {

void require_equal(std::int64_t ours, std::int64_t theirs) {
  if (ours != theirs)
    throw std::runtime_error(fmt::format("the peer counted {}, not {}", theirs, ours));
}

void ratio_row(const std::string& measure, double ours, double theirs) {
  row(measure, fmt::format("{:.2f}× ({:.2f} ms against {:.2f} ms)", theirs / ours, 1e3 * ours,
                           1e3 * theirs));
}

/// The contestants take turns and the best time of each counts, so that noise favours none.
void race(std::string_view name, std::string_view title, const std::string& input,
          const NamedValues& options, int rounds, auto plain_nodes) {
  const Problem& problem = require_problem(name);
  Settings settings(problem.options);
  settings.set(options);
  const auto instance = read_first(problem, {input}).instance;
  double plain = 1e9;
  double solving = 1e9;
  double indexing = 1e9;
  Counts counts;
  for (int round = 0; round < rounds; ++round) {
    // Each starts anew, since clones of a search with a frontier would share its work.
    auto start = instance->start(settings);
    solving = std::min(solving, cpu_seconds([&] { counts = solve(*start).counts; }));
    start = instance->start(settings);
    plain = std::min(plain, cpu_seconds([&] { require_equal(counts.nodes(), plain_nodes()); }));
    indexing =
        std::min(indexing, cpu_seconds([&] { Timeline(*start).wait(); }, CLOCK_PROCESS_CPUTIME_ID));
  }
  ratio_row(fmt::format("`solve` on {}, against {}", title,
                        name == "tsp" ? "a plain heap" : "plain recursion"),
            solving, plain);
  ratio_row(fmt::format("indexing {}, against `solve`", title), indexing, solving);
  if (name != "queens") return;
  ratio_row("indexing 13 queens, against Gecode's plain search", indexing,
            cpu_seconds([&] { require_equal(counts.solutions(), gecode_queens(13)); }));
}

std::string random_tree(Random& random, int width, int depth) {
  if (depth == 0) return std::to_string(random.below(1000));
  std::vector<std::string> children(width);
  for (std::string& child : children) child = random_tree(random, width, depth - 1);
  return fmt::format("[{}]", fmt::join(children, ","));
}

void race_games() {
  race("game", "noughts and crosses by minimax", ".../.../...", {{"prune", "none"}}, 51,
       [] { return plain_noughts(false); });
  race("game", "noughts and crosses by alpha-beta", ".../.../...", {}, 201,
       [] { return plain_noughts(true); });
  Random random(1);
  const std::string text = random_tree(random, 4, 10);
  const auto game = shared_data<game::Game>(*read_first(require_problem("game"), {text}).instance);
  race("game", "a tree of a million leaves", text, {}, 31,
       [&] { return plain_alpha_beta(std::get<game::Tree>(game->start)); });
}

void race_sat() {
  constexpr int variables = 100;
  Random random(1);
  std::string text;
  for (int literal = 0; literal < 3 * 460; ++literal)
    text += fmt::format("{}{} {}", random.below(2) == 0 ? "-" : "", random.between(1, variables),
                        literal % 3 == 2 ? "0\n" : "");
  const auto formula =
      shared_data<sat::Formula>(*read_first(require_problem("sat"), {text}).instance);
  race("sat", "random 3-SAT with 100 variables", text, {}, 15,
       [&] { return plain_dpll(*formula); });
}

void run(std::string_view name) {
  constexpr const char* inkala =
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  static constexpr std::array korf{13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6};
  if (name == "queens")
    race(name, "13 queens", "13", {{"find", "all"}}, 15, [] { return plain_queens(13); });
  if (name == "tiles")
    race(name, "Korf's no. 2", fmt::format("{}", fmt::join(korf, ",")), {{"goal", "blank-first"}},
         15, [] { return plain_tiles(korf); });
  if (name == "sudoku")
    race(name, "first-empty Sudoku", inkala,
         {{"pick", "first"}, {"propagate", "none"}, {"find", "all"}}, 31,
         [] { return plain_sudoku(inkala); });
  if (name == "tsp") {
    std::string places = "x,y\n";
    for (int i = 1; i <= 18; ++i)
      places += fmt::format("{},{}\n", i * i * 111 % 101, i * i * i * 53 % 103);
    const auto cities =
        shared_data<tsp::Cities>(*read_first(require_problem(name), {places}).instance);
    race(name, "18 cities, best first", places, {}, 5, [&] { return plain_tour(cities->lengths); });
  }
  if (name == "game") race_games();
  if (name == "sat") race_sat();
  if (name == "exact-cover")
    race(name, "6×10 pentominoes", "pentominoes 6x10", {}, 2,
         [] { return plain_dlx(exact_cover::pentominoes(6, 10)); });
}

}  // namespace
}  // namespace backtrack::bench

int main(int argc, char** argv) try {
  std::vector<std::string_view> wanted(argv + 1, argv + argc);
  if (wanted.empty()) wanted = {"queens", "tiles", "sudoku", "tsp", "game", "sat", "exact-cover"};
  std::ranges::for_each(wanted, backtrack::bench::run);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
