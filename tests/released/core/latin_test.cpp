// Written against version 1.1.0, and never to be adapted to a later change: if this file stops
// compiling or passing, the change has broken other people's programs.
#include "tests/released/core/latin.hpp"

#include <gtest/gtest.h>

#include "core/analysis/solve.hpp"
#include "core/timeline/cursor.hpp"

namespace backtrack::latin {
namespace {

// OEIS A002860.
TEST(NinthProblem, CountsTheLatinSquares) {
  for (const char* propagate : {"none", "singles"}) {
    for (const auto& [side, squares] : {std::pair("1", 1), {"2", 2}, {"3", 12}, {"4", 576}}) {
      const Result result = solve(*search_for({side}, {{"propagate", propagate}}));
      EXPECT_EQ(result.counts.solutions(), squares);
      EXPECT_EQ(result.answer.best, side);
    }
  }
  const Result first = solve(*search_for({"3"}, {{"find", "first"}}));
  EXPECT_EQ(std::get<std::string>(first.answer.solution), "ABCBCACAB");
}

TEST(NinthProblem, ReadsItsInput) {
  const Problem latin = problem();
  const std::vector<Entry> entries = read_entries(latin, {"3\nten\n"});
  EXPECT_EQ(entries.at(0).instance->summary(), "3 rows");
  EXPECT_EQ(entries.at(1).instance, nullptr);
  EXPECT_EQ(entries.at(1).line, 2);
  Random random(1);
  const InstanceText text = latin.generate(random);
  EXPECT_EQ(read_first(latin, text).instance->write(), text);
}

TEST(NinthProblem, TheHooksOfItsRulesAreFound) {
  EXPECT_EQ(search_for({"4", {{"symbols", "3"}}})->advance(1), 0);
  const auto search = search_for({"3"}, {{"propagate", "none"}});
  EXPECT_TRUE(search->habits().deepens);
  EXPECT_TRUE(search->advance_until({{EventKind::deepen}, 2}, no_limit));
  const Step looks = search->measures().at(0).value;
  search->apply({EventKind::choose, Reason::none, 1, {4, 1}});
  EXPECT_EQ(search->measures().at(0).value, looks + 1);
  EXPECT_EQ(search->open_variables().size(), 8);
  EXPECT_EQ(search->candidates(7).at(1).objection, Reason::conflict);
}

TEST(NinthProblem, TheHooksOfItsNarrationAreFound) {
  const auto search = search_for({"3"});
  EXPECT_EQ(search->variable(5).name, "cell 5");
  EXPECT_EQ(search->site_of({7, 0}), 2);
  ASSERT_TRUE(search->advance_until({{EventKind::cut}}, no_limit));
  EXPECT_EQ(search->label().note, "stuck");
  ASSERT_TRUE(search->advance_until({{EventKind::choose}}, no_limit));
  EXPECT_EQ(search->sentence(), "choose A in cell 0.");
  EXPECT_EQ(search->details().size(), 2);
  EXPECT_EQ(search->gauges().at(0).value, 2);
}

TEST(NinthProblem, SeeksBackwardsWithItsMemory) {
  const auto start = search_for({"3"});
  Timeline timeline(*start, {.fixed_spacing = 7});
  timeline.wait();
  ASSERT_EQ(timeline.progress().counts.solutions(), 12);
  Cursor cursor(timeline);
  for (Step step = timeline.horizon() - 1; step > 0; --step) {
    cursor.seek(step);
    const auto straight = start->clone();
    straight->advance(step);
    ASSERT_TRUE(*cursor.search().rules_as<Rules>() == *straight->rules_as<Rules>()) << step;
  }
}

}  // namespace
}  // namespace backtrack::latin
