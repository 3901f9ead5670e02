// The engine against its peers. With arguments, only the named races run.
#include <stdexcept>

#include "core/analysis/solve.hpp"
#include "core/problems/catalog.hpp"
#include "core/timeline/timeline.hpp"
#include "measure.hpp"
#include "search/peers.hpp"

namespace backtrack::bench {
namespace {

struct Race {
  std::string_view problem;
  std::string_view title;
  std::string input;
  Choices options;
  double target;
  int rounds;
  std::function<std::int64_t()> plain;
};

double wall_seconds(auto work) {
  const auto began = Clock::now();
  work();
  return Seconds(Clock::now() - began).count();
}

void require_equal(std::int64_t ours, std::int64_t theirs) {
  if (ours != theirs)
    throw std::runtime_error(fmt::format("the peer counted {}, not {}", theirs, ours));
}

void ratio_row(const std::string& measure, double ours, double theirs, double target) {
  row(measure, fmt::format("{:.2f}× ({:.3f} s against {:.3f} s)", theirs / ours, ours, theirs),
      fmt::format("at least {}×", target), theirs / ours >= target);
}

/// The contestants take turns and the best time of each counts, so that noise favours none.
void run(const Race& race) {
  const Problem& problem = require_problem(race.problem);
  Settings settings(problem.options);
  settings.set(race.options);
  const auto start = read_first(problem, {race.input}).instance->start(settings);
  double plain = 1e9;
  double solving = 1e9;
  double indexing = 1e9;
  Counts counts;
  for (int round = 0; round < race.rounds; ++round) {
    solving = std::min(solving, wall_seconds([&] { counts = solve(*start->clone()).counts; }));
    plain = std::min(plain, wall_seconds([&] { require_equal(counts.nodes(), race.plain()); }));
    indexing = std::min(indexing, wall_seconds([&] { Timeline(*start).wait(); }));
  }
  ratio_row(fmt::format("`solve` on {}, against plain recursion", race.title), solving, plain,
            race.target);
  ratio_row(fmt::format("indexing {}, against `solve`", race.title), indexing, solving, 0.6);
  if (race.problem == "queens") {
    const double gecode =
        wall_seconds([&] { require_equal(counts.solutions(), gecode_queens(13)); });
    ratio_row("indexing 13 queens, against Gecode's plain search", indexing, gecode, 2);
  }
}

std::vector<Race> races() {
  constexpr const char* inkala =
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  return {
      {"queens", "13 queens", "13", {{"find", "all"}}, 0.7, 5, [] { return plain_queens(13); }},
      {"tiles",
       "Korf's no. 2",
       "13,5,4,10,9,12,8,14,2,3,7,1,0,15,11,6",
       {{"goal", "blank-first"}},
       0.7,
       7,
       [] {
         return plain_tiles({13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6});
       }},
      {"sudoku",
       "first-empty Sudoku",
       inkala,
       {{"pick", "first"}, {"propagate", "none"}, {"find", "all"}},
       0.7,
       9,
       [] { return plain_sudoku(inkala); }},
      {"exact-cover",
       "6×10 pentominoes",
       "pentominoes 6x10",
       {},
       0.9,
       1,
       [] { return plain_dlx(exact_cover::pentominoes(6, 10)); }},
  };
}

}  // namespace
}  // namespace backtrack::bench

int main(int argc, char** argv) try {
  const std::vector<std::string_view> wanted(argv + 1, argv + argc);
  for (const auto& race : backtrack::bench::races()) {
    if (wanted.empty() || std::ranges::count(wanted, race.problem) > 0) run(race);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
