// Written against version 1.1.0, and never to be adapted to a later change: if this file stops
// compiling or passing, the change has broken other people's programs.
//
// A program that includes every header of the core, and uses it as a library.
#include <gtest/gtest.h>

#include "core/analysis/batch.hpp"
#include "core/analysis/estimator.hpp"
#include "core/analysis/first_difference.hpp"
#include "core/analysis/ghosts.hpp"
#include "core/analysis/solve.hpp"
#include "core/check/checker.hpp"
#include "core/check/referee.hpp"
#include "core/check/region.hpp"
#include "core/problems/catalog.hpp"
#include "core/problems/coloring/coloring.hpp"
#include "core/problems/coloring/narration.hpp"
#include "core/problems/coloring/rules.hpp"
#include "core/problems/combination_sum/combination_sum.hpp"
#include "core/problems/combination_sum/narration.hpp"
#include "core/problems/combination_sum/rules.hpp"
#include "core/problems/exact_cover/dance.hpp"
#include "core/problems/exact_cover/exact_cover.hpp"
#include "core/problems/exact_cover/links.hpp"
#include "core/problems/exact_cover/narration.hpp"
#include "core/problems/exact_cover/rules.hpp"
#include "core/problems/forgetting.hpp"
#include "core/problems/knapsack/exact.hpp"
#include "core/problems/knapsack/knapsack.hpp"
#include "core/problems/knapsack/narration.hpp"
#include "core/problems/knapsack/rules.hpp"
#include "core/problems/number_list.hpp"
#include "core/problems/options.hpp"
#include "core/problems/partition/narration.hpp"
#include "core/problems/partition/partition.hpp"
#include "core/problems/partition/rules.hpp"
#include "core/problems/problem.hpp"
#include "core/problems/queens/as_exact_cover.hpp"
#include "core/problems/queens/narration.hpp"
#include "core/problems/queens/queens.hpp"
#include "core/problems/queens/rules.hpp"
#include "core/problems/sudoku/as_exact_cover.hpp"
#include "core/problems/sudoku/grid.hpp"
#include "core/problems/sudoku/narration.hpp"
#include "core/problems/sudoku/rules.hpp"
#include "core/problems/sudoku/sudoku.hpp"
#include "core/problems/tiles/narration.hpp"
#include "core/problems/tiles/rules.hpp"
#include "core/problems/tiles/tiles.hpp"
#include "core/search/bits.hpp"
#include "core/search/broken_search.hpp"
#include "core/search/counts.hpp"
#include "core/search/engine.hpp"
#include "core/search/event.hpp"
#include "core/search/guided_search.hpp"
#include "core/search/random.hpp"
#include "core/search/rules.hpp"
#include "core/search/script.hpp"
#include "core/search/search.hpp"
#include "core/search/search_of.hpp"
#include "core/search/story.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"
#include "core/timeline/cursor.hpp"
#include "core/timeline/deadline.hpp"
#include "core/timeline/history.hpp"
#include "core/timeline/outline.hpp"
#include "core/timeline/pacer.hpp"
#include "core/timeline/silhouette.hpp"
#include "core/timeline/timeline.hpp"
#include "core/timeline/tree_index.hpp"

namespace released_program {
namespace {

using namespace backtrack;

std::unique_ptr<Search> begin(std::string_view name, const InstanceText& text,
                              const Choices& options = {}) {
  const Problem& problem = require_problem(name);
  Settings settings(problem.options);
  settings.set(options);
  return read_first(problem, text).instance->start(settings);
}

std::unique_ptr<Search> all_queens(const std::string& size) {
  return begin("queens", {size}, {{"find", "all"}});
}

InstanceText four_items() { return {"5:10,4:40,6:30,3:50", {{"capacity", "10"}}}; }

template <class Data>
std::shared_ptr<const Data> shared(Data data) {
  return std::make_shared<const Data>(std::move(data));
}

template <SearchRules Rules>
Engine<Rules> finished(const Rules& rules) {
  Engine<Rules> engine(rules);
  auto never = [](const Event&) { return false; };
  engine.advance(no_limit, never);
  return engine;
}

TEST(ReleasedCore, SolvesByName) {
  const Result result = solve(*all_queens("8"));
  EXPECT_EQ(name(result.status), "solved");
  EXPECT_EQ(result.counts.solutions(), 92);
  EXPECT_EQ(count_fields[0].of(result.counts), 2057);
  EXPECT_EQ(result.counts.of(Reason::conflict), result.counts.of(prunes));
  EXPECT_EQ(result.max_depth(), 8);
  EXPECT_EQ(solve(*all_queens("8"), 100).status, Status::stopped);
  EXPECT_EQ(solve(*all_queens("3"), no_limit, [](const Search&) { return true; }).status,
            Status::unsolvable);
  EXPECT_EQ(problems().front().name, "sudoku");
  EXPECT_EQ(find_problem("no such problem"), nullptr);
  EXPECT_THROW(begin("queens", {"4"}, {{"find", "some"}}), InputError);
}

TEST(ReleasedCore, StepsSavesAndSteers) {
  const auto search = begin("queens", {"4"});
  const auto root = search->save();
  EXPECT_TRUE(search->advance_until({{EventKind::choose}, 2}, no_limit));
  EXPECT_EQ(search->event(), (Event{EventKind::choose, Reason::none, 2, {1, 2}}));
  EXPECT_EQ(search->node_at(2).entered, 4);
  EXPECT_EQ(search->played().size(), 2);
  EXPECT_EQ(search->rules_as<queens::Rules>()->column_of(1), 2);
  EXPECT_EQ(search->rules_as<sudoku::Rules>(), nullptr);
  EXPECT_TRUE(search->habits().stops_at_first);
  search->restore(*root);
  search->apply({EventKind::choose, Reason::none, 1, {2, 0}});
  EXPECT_EQ(search->open_variables(), (std::vector{0, 1, 3}));
  EXPECT_EQ(search->candidates(1).at(1).objection, Reason::conflict);
}

TEST(ReleasedCore, TheEngineRunsTheRulesOfEachProblem) {
  const queens::Rules queens(shared(queens::Board{6, {}}),
                             {queens::Pick::fewest, queens::Propagate::forced,
                              queens::Values::middle_out, false, Find::all, 1});
  EXPECT_EQ(finished(queens).position().counts.solutions(), 4);
  const sudoku::Puzzle empty{sudoku::Shape(4), std::vector(16, sudoku::blank),
                             sudoku::usual_symbols(4)};
  EXPECT_EQ(
      finished(sudoku::Rules(shared(empty), {.find = Find::all})).position().counts.solutions(),
      288);
  const auto sack =
      shared_data<knapsack::Sack>(*read_first(require_problem("knapsack"), four_items()).instance);
  EXPECT_EQ(finished(knapsack::Rules(sack, {.bound = knapsack::Bound::remaining})).rules().best(),
            90);
  const coloring::Graph triangle{{"a", "b", "c"}, {{1, 2}, {0, 2}, {0, 1}}};
  EXPECT_EQ(finished(coloring::Rules(shared(triangle), {})).rules().colors(), 3);
  const partition::Rules odd_sum(shared(partition::Numbers{{3, 4}, 2}), {});
  EXPECT_EQ(finished(odd_sum).position().step, 0);
  const combination_sum::Rules seven(shared(combination_sum::Numbers{{2, 3, 6, 7}, 7}), {});
  EXPECT_EQ(finished(seven).position().counts.solutions(), 2);
  const exact_cover::Rules cover(shared(queens::as_exact_cover(shared(queens::Board{8, {}}))), {});
  EXPECT_EQ(finished(cover).position().counts.solutions(), 92);
  const tiles::Rules hardest(shared(tiles::Board{3, {8, 6, 7, 2, 5, 4, 3, 0, 1}}), {});
  EXPECT_EQ(finished(hardest).rules().g(), 31);

  static_assert(Deepens<tiles::Rules> && ChecksFirst<tiles::Rules> && !Propagates<tiles::Rules>);
  static_assert(Optimises<knapsack::Rules> && Follows<knapsack::Rules>);
  static_assert(Remembers<sudoku::Rules> && SkipsConflicts<sudoku::Rules>);
  static_assert(PicksFreely<queens::Rules> && Narrated<queens::Rules>);
}

TEST(ReleasedCore, RulesCanBePlayedByHand) {
  queens::Rules queens(shared(queens::Board{4, {{0, 1}}}), {});
  EXPECT_EQ(queens.safe_columns(1), bit(3));
  EXPECT_EQ(queens::attacker(queens, {1, 0}), (Move{0, 1}));
  queens::Rules::Choices choices = queens.branch();
  EXPECT_EQ(queens.skip_conflicts(choices), 3);
  EXPECT_EQ(queens.next(choices).move, (Move{1, 3}));
  EXPECT_TRUE(choices.empty());

  const auto puzzle =
      shared_data<sudoku::Puzzle>(*read_first(sudoku::problem(), {"1.....1..1.....1"}).instance);
  sudoku::Rules sudoku(puzzle, {});
  const sudoku::Rules before = sudoku;
  sudoku.play({1, 2});
  EXPECT_EQ(sudoku.digit_at(1), 2);
  EXPECT_EQ(sudoku.candidates(2), bit(3) | bit(4));
  EXPECT_EQ(sudoku.held_by(0), bit(1) | bit(2));
  sudoku.undo({1, 2});
  EXPECT_TRUE(sudoku == before);
  EXPECT_EQ(sudoku::as_exact_cover(puzzle).option_count(), 36);

  exact_cover::Matrix matrix;
  matrix.items = {"a", "b"};
  matrix.primary = 2;
  matrix.add_option(std::array{0, 1});
  matrix.add_option(std::array{1});
  exact_cover::Links links(matrix);
  links.cover(0, [](int) {});
  EXPECT_EQ(links.size(1), 1);
  links.uncover(0, [](int) {});
  EXPECT_TRUE(links == exact_cover::Links(matrix));
  EXPECT_EQ(links[links.root()].right, 0);

  const knapsack::Sack sack{{{5, 10, ""}, {4, 40, ""}, {6, 30, ""}, {3, 50, ""}}, 10};
  EXPECT_EQ(knapsack::Rules(shared(sack), {}).ceiling().whole, 90);
  EXPECT_EQ(knapsack::best_packing({sack, {0, 1, 2}, 10}, 0, no_limit).value, 70);
}

// A released problem's rules keep their hooks when somebody else makes the search.
TEST(ReleasedCore, MakesASearchOfReleasedRules) {
  const auto search =
      make_search(tiles::Rules(shared(tiles::Board{3, {8, 6, 7, 2, 5, 4, 3, 0, 1}}), {}));
  EXPECT_TRUE(search->habits().deepens);
  EXPECT_EQ(solve(*search).answer.best, "31");
  EXPECT_EQ(search->details().size(), 32);
  EXPECT_EQ(search->gauges().at(1).value, 31);
}

TEST(ReleasedCore, ATimelineIndexesByItself) {
  Timeline timeline(*all_queens("10"), {.head_start = Seconds(0)});
  while (!timeline.progress().complete()) std::this_thread::yield();
  EXPECT_EQ(timeline.progress().counts.solutions(), 724);
  EXPECT_EQ(timeline.horizon(), timeline.progress().counts.steps());
}

TEST(ReleasedCore, ATimelineStopsAndResumes) {
  Timeline timeline(*all_queens("50"));
  timeline.stop();
  const Progress stopped = timeline.progress();
  EXPECT_EQ(stopped.state, IndexState::stopped);
  timeline.resume();
  while (timeline.horizon() == stopped.steps) std::this_thread::yield();
  EXPECT_GT(timeline.progress().counts.nodes(), 1);
}

TEST(ReleasedCore, ViewersReadATimeline) {
  Timeline timeline(*all_queens("4"),
                    IndexPolicy{Seconds(1), Seconds(8), 1 << 20, Seconds(0), Step{5}});
  timeline.wait();
  ASSERT_EQ(timeline.horizon(), 78);
  EXPECT_EQ(timeline.heat().at(4), 2);
  EXPECT_EQ(timeline.last([](const Checkpoint& at) { return at.step() <= 12; })->step(), 10);
  timeline.with_marks([](std::span<const Mark> marks) { EXPECT_EQ(marks.size(), 17); });

  Cursor cursor(timeline);
  EXPECT_TRUE(cursor.next({EventKind::solution}));
  EXPECT_EQ(cursor.step(), 31);
  EXPECT_FALSE(cursor.seek_nth({EventKind::solution}, 3));
  EXPECT_TRUE(cursor.leave(2, 4));
  EXPECT_EQ(cursor.step(), 9);
  cursor.seek(no_limit);

  TreeIndex index(timeline);
  index.begin(Deadline::after(std::chrono::hours(1)));
  ASSERT_TRUE(index.measure(*index.root(0)));
  EXPECT_EQ(index.root(0)->size.tried, 61);
  EXPECT_EQ(outline_of(index, cursor.search(), Folds{}, OutlineLimits{999, 90, 20}).nodes.size(),
            61);
  History history(timeline);
  EXPECT_TRUE(history.update(Deadline::never()));
  EXPECT_EQ(history.samples().back().nodes, 17);
  Silhouette silhouette(timeline);
  silhouette.update(StepRange{0, 78}, 78, Deadline::never());
  EXPECT_TRUE(silhouette.columns()[30].has_solution);
  Pacer pacer;
  const Step batch = pacer.batch();
  pacer.adjust(Seconds(1), Seconds(2));
  EXPECT_EQ(pacer.batch(), 2 * batch);
}

TEST(ReleasedCore, ABatchSolvesByItself) {
  const Problem& problem = require_problem("queens");
  const std::vector<std::string> varied{"find"};
  std::vector<Trial> trials;
  for (const Settings& settings : combinations(Settings(problem.options), varied))
    trials.push_back({make_instance(queens::Board{8, {}}), settings});
  const Batch batch(trials, no_limit);
  while (batch.results().size() < 2) std::this_thread::yield();
  EXPECT_EQ(batch.results()[0].counts.nodes(), 114);
  EXPECT_EQ(batch.results()[1].counts.nodes(), 2057);
  EXPECT_EQ(describe(batch.trials()[1].settings, varied), "All solutions");
}

TEST(ReleasedCore, Estimates) {
  Estimator estimator(*all_queens("8"), 1);
  const Probe probe = estimator.walk();
  EXPECT_EQ(probe.width(1), 8);
  EXPECT_EQ(estimator.revisit(probe, 1).event().move, probe.forks.front().move);
  estimator.add(probe);
  EXPECT_EQ(estimator.mean(), probe.estimate());
  estimator.run(5000);
  EXPECT_EQ(estimator.probes(), 5000);
  EXPECT_NEAR(estimator.mean(), 2057, 4 * estimator.standard_error());
  EXPECT_EQ(estimator.caveat(), "");
}

TEST(ReleasedCore, ComparesRuns) {
  Timeline lean(*begin("knapsack", four_items()));
  Timeline full(*begin("knapsack", four_items(), {{"bound", "none"}}));
  lean.wait();
  full.wait();
  GhostCensus census(lean, full);
  EXPECT_EQ(census.advance(Deadline::never()), GhostCensus::Verdict::pruning);
  EXPECT_EQ(census.saved().at("bound"), 20);

  DifferenceFinder finder(begin("queens", {"4"}), all_queens("4"));
  EXPECT_TRUE(finder.advance(Deadline::never()));
  EXPECT_EQ(finder.difference(), 32);
}

TEST(ReleasedCore, ChecksATraceAndReplaysIt) {
  const Problem& problem = require_problem("queens");
  Script script{nullptr, {}};
  Checker checker(problem.referee(*make_instance(queens::Board{4, {}}), Settings(problem.options)),
                  Find::all, [&](const Event& event, std::int64_t line) {
                    script.events.push_back(event);
                    script.lines.push_back(line);
                  });
  EXPECT_TRUE(checker.take({EventKind::choose, Move{0, 1}, 1}));
  EXPECT_FALSE(checker.take({EventKind::choose, Move{1, 1}, 2}));
  const Fault fault = checker.fault().value();
  EXPECT_EQ(name(fault.kind), "illegal-move");
  EXPECT_EQ(fault.line, 2);

  script.stage = checker.referee().stage();
  script.ending = Ending{"Fault", fault.message, true};
  const auto search = replay(shared(script));
  EXPECT_EQ(search->advance(no_limit), 2);
  EXPECT_EQ(search->ending()->text, fault.message);
}

TEST(ReleasedCore, BreaksASearchOnPurpose) {
  const auto own = forgetful_search<queens::Rules>(*all_queens("4"), Forgotten::guesses);
  EXPECT_EQ(own->advance(no_limit), 9);
  EXPECT_TRUE(own->ending()->is_fault);
  const Problem& problem = require_problem("queens");
  const Mistake& mistake = require_mistake(problem, "no-unchoose");
  EXPECT_EQ(
      mistake.start(*make_instance(queens::Board{4, {}}), Settings(problem.options))->advance(99),
      9);
}

TEST(ReleasedCore, ReadsAndWritesText) {
  EXPECT_EQ(decode_text("caf\xe9\r\n"), "café\n");
  EXPECT_EQ(data_lines("# note\n1, 2\n").at(0).number, 2);
  EXPECT_EQ(split_cells("a;\"b;c\"", ';'), (std::vector<std::string>{"a", "b;c"}));
  EXPECT_EQ(parse_decimal("17.5"), (Decimal{175, 1}));
  EXPECT_EQ(with_commas(27358553), "27,358,553");
  EXPECT_EQ(count_of(8, "queen"), "8 queens");
  EXPECT_EQ(order_of(std::vector<std::int64_t>{5, 9, 7}, Sorting::descending),
            (std::vector{1, 2, 0}));
  EXPECT_EQ(read_entry(1, [](Entry&) { refuse_line(3, "no {}", "good"); }).fault, "no good");
  EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(size_of(first_bits(5)), 5);
}

/// A search with no engine: it rejects three candidates. It has only what `Search` requires.
class ThreeRejections final : public Search {
  struct Saved final : Checkpoint {
    Counts held;
    Step step() const override { return held.steps(); }
    const Counts& counts() const override { return held; }
    bool is_inside(int depth, Step /*entered*/) const override { return depth == 0; }
    std::size_t bytes() const override { return sizeof(*this); }
  };

 public:
  std::unique_ptr<Search> clone() const override {
    return std::make_unique<ThreeRejections>(*this);
  }
  Step advance(Step limit) override {
    const Step emitted = std::min(limit, 3 - step());
    counts_.add(EventKind::reject, Reason::conflict, emitted);
    if (step() > 0)
      event_ = {EventKind::reject, Reason::conflict, 0, {0, static_cast<int>(step())}};
    return emitted;
  }
  bool advance_until(Until until, Step limit) override {
    const bool comes = until.kinds.contains(EventKind::reject);
    return advance(comes ? std::min(until.count, limit) : limit) == until.count && comes;
  }
  Step advance_and_survey(Step limit, RowRange& rows, std::span<Step> /*heat*/) override {
    rows.include({1, 1});
    return advance(limit);
  }
  void list_children(std::vector<Move>& children) override { children.clear(); }
  void descend(Move /*child*/) override {}
  std::shared_ptr<const Checkpoint> save() const override {
    auto saved = std::make_shared<Saved>();
    saved->held = counts_;
    return saved;
  }
  void restore(const Checkpoint& checkpoint) override {
    *this = {};
    advance(checkpoint.step());
  }
  Step step() const override { return counts_.steps(); }
  const Event& event() const override { return event_; }
  const Counts& counts() const override { return counts_; }
  std::span<const Step> levels() const override { return levels_; }
  PathNode node_at(int /*depth*/) const override { return {}; }
  Answer answer() const override { return {}; }
  std::span<const Move> solution_moves() const override { return {}; }
  std::vector<Measure> measures() const override { return {{"own", 7, "a count of its own"}}; }
  std::vector<Gauge> gauges() const override { return {}; }
  Habits habits() const override { return {false, false, false}; }
  int sites() const override { return 1; }
  std::string sentence() const override { return "No."; }
  NodeLabel label() const override { return {"edge", "face"}; }
  std::string move_name(Move move) const override { return std::to_string(move.value); }
  Pseudocode pseudocode() const override { return {}; }
  std::vector<Detail> details() const override { return {}; }

 private:
  std::any erased_rules() const override { return {}; }

  Counts counts_;
  Event event_;
  std::array<Step, 1> levels_{1};
};

TEST(ReleasedCore, TakesAHandWrittenSearch) {
  ThreeRejections search;
  Timeline timeline(search, {.fixed_spacing = 1});
  timeline.wait();
  Cursor cursor(timeline);
  cursor.seek(3);
  EXPECT_TRUE(cursor.previous(prunes));
  EXPECT_EQ(cursor.search().event().move.value, 2);
  Estimator estimator(search, 1);
  estimator.run(3);
  EXPECT_EQ(estimator.mean(), 1);
  const Result result = solve(search);
  EXPECT_EQ(result.counts.tried(), 4);
  EXPECT_EQ(result.measures.at(0).value, 7);
  EXPECT_THROW(search.apply({}), std::logic_error);
}

/// Another search, up to its first step back.
class FirstDescent final : public GuidedSearch {
 public:
  explicit FirstDescent(std::unique_ptr<Search> stage) : GuidedSearch(std::move(stage)) {}
  std::unique_ptr<Search> clone() const override { return std::make_unique<FirstDescent>(*this); }

 private:
  bool step_once() override {
    return event().kind != EventKind::unchoose && stage_->advance(1) == 1;
  }
};

TEST(ReleasedCore, TakesAHandWrittenGuide) {
  EXPECT_EQ(FirstDescent(all_queens("4")).clone()->advance(no_limit), 9);
}

}  // namespace
}  // namespace released_program
