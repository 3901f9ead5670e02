// Branch and bound, as its boards and trees show it.
#include <gmock/gmock.h>

#include <map>
#include <numeric>
#include <regex>
#include <sstream>
#include <utility>

#include "app/files/loading.hpp"
#include "app/runs/pane.hpp"
#include "core/catalog/catalog.hpp"
#include "core/problems/knapsack/narration.hpp"
#include "core/search/frontier/frontier_search.hpp"
#include "core/search/random.hpp"
#include "visualizers/board/written_sum.hpp"
#include "visualizers/tree/tree_view.hpp"

namespace backtrack {
namespace {

class BoundPictures : public testing::Test {
 protected:
  static constexpr Rect strip{0, 0, 400, sum_height};
  /// The board in one of three panes, above its key.
  static constexpr Rect narrow{0, 0, 310, 360};

  Scene board(const Search& search, Rect area, const Explanation* why = nullptr) const {
    Scene scene(theme, fonts);
    draw_board(scene, {.search = search, .area = area, .explanation = why, .asking = true});
    return scene;
  }

  Scene tree(Pane& pane, Rect area) const {
    const TreeLook look = tree_look(pane.search());
    pane.run().tree().begin(Deadline::never());
    const Outline outline =
        outline_of(pane.run().tree(), pane.search(), {}, limits_for(area, pane.search(), look));
    Scene scene(theme, fonts);
    draw_tree(scene, {outline, pane.search(), look, area});
    return scene;
  }

  static std::vector<std::string> texts_of(const Scene& scene) {
    std::vector<std::string> texts;
    for (const Shape& shape : scene.shapes()) {
      if (!shape.text.empty()) texts.push_back(shape.text);
    }
    return texts;
  }

  /// The rows of the sum from the top, each as "names | numbers".
  static std::vector<std::string> rows_of(const Scene& scene) {
    std::map<float, std::string> rows;
    for (const Shape& shape : scene.shapes()) {
      if (shape.kind != Shape::Kind::text) continue;
      std::string& row = rows[shape.a.y];
      shape.align == Align::right ? row.append(" | ").append(shape.text)
                                  : row.insert(0, shape.text);
    }
    std::vector<std::string> lines;
    lines.reserve(rows.size());
    for (const auto& row : rows) lines.push_back(row.second);
    return lines;
  }

  static std::map<int, Rect> item_places(const Scene& scene) {
    std::map<int, Rect> places;
    for (const Hotspot& spot : scene.hotspots()) {
      if (spot.action == Hotspot::Action::pick) places[spot.move.var] = spot.area;
    }
    return places;
  }

  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
};

TEST_F(BoundPictures, TheStripWritesOutTheBoundAndAWeightThatIsTooMuch) {
  const auto search = example_setup("knapsack", "picnic").start();
  search->advance_until({{EventKind::reject}}, no_limit);
  EXPECT_THAT(rows_of(board(*search, strip)),
              testing::ElementsAre("weight 4.3 of capacity 6",
                                   "in the sack: cheese, bread, cake, blanket | 4.3",
                                   "next: water | 2", "weight | 6.3 > capacity 6"));
  while (search->narrator().sentence().find("is 27.5") == std::string::npos)
    ASSERT_EQ(search->advance(1), 1);
  EXPECT_THAT(rows_of(board(*search, strip)),
              testing::ElementsAre("weight 2.8 of capacity 6",
                                   "in the sack: cheese, bread, cake | 5 + 6 + 8 = 19",
                                   "what fits whole: book, radio | 2 + 3",
                                   "as much melon as fits: 1.4 of 3.2 | 8 × 1.4/3.2 = 3.5",
                                   "bound: at most | 27.5 < best 31"));
}

/// Works out "5 + 6", "(1+2)/2 + 3/2" or "8 × 1.4/3.2 = 3.5" as a reader would.
double value_of_row(std::string numbers) {
  if (const auto equals = numbers.find('='); equals != std::string::npos)
    return std::stod(numbers.substr(equals + 1));
  const double share = numbers.ends_with("/2") ? 0.5 : 1;
  numbers = std::regex_replace(numbers, std::regex("/2|[()+]"), " ");
  std::istringstream stream(numbers);
  double sum = 0;
  for (double number = 0; stream >> number;) sum += number;
  return sum * share;
}

TEST_F(BoundPictures, EverySumAddsUpAtEveryStep) {
  for (const auto& [problem, example, bound] :
       std::vector<std::array<std::string, 3>>{{"knapsack", "picnic", "fractional"},
                                               {"knapsack", "picnic", "remaining"},
                                               {"knapsack", "twenty-items", "fractional"},
                                               {"knapsack", "twelve-items", "next-ratio"},
                                               {"assignment", "four-jobs", "row-minima"},
                                               {"assignment", "four-jobs", "none"},
                                               {"tsp", "capitals", "row-minima"},
                                               {"tsp", "capitals", "two-edges"},
                                               {"tsp", "five-cities", "two-edges"}}) {
    const auto search = example_setup(problem, example, {{"bound", bound}}).start();
    do {
      if (search->event().reason == Reason::symmetry) continue;
      std::vector<double> values;
      for (const std::string& row : rows_of(board(*search, {0, 0, 310, sum_height}))) {
        const auto bar = row.find(" | ");
        if (bar != std::string::npos)
          values.push_back(value_of_row(
              std::regex_replace(std::regex_replace(row.substr(bar + 3), std::regex("≈"), "="),
                                 std::regex(" [<=>] (best|capacity) .*"), "")));
      }
      ASSERT_GE(values.size(), 2);
      ASSERT_NEAR(std::accumulate(values.begin(), values.end() - 1, 0.0), values.back(), 1e-9)
          << example << " " << bound << " step " << search->step();
    } while (search->step() < 150 && search->advance(1) == 1);
  }
}

TEST_F(BoundPictures, AllItemsAreOnShowAndAQuestionMovesNone) {
  for (const char* example : {"picnic", "twelve-items", "twenty-items"}) {
    Pane pane(example_setup("knapsack", example));
    pane.run().timeline().wait();
    pane.playhead().go_to(Place{{EventKind::solution}, 1});
    const int count = pane.search().rules_as<knapsack::Rules>()->item_count();
    Cursor spare(pane.run().timeline());
    for (const Rect area : {narrow, Rect{0, 0, 400, 290}}) {
      const std::map<int, Rect> places = item_places(board(pane.search(), area));
      ASSERT_EQ(places.size(), count);
      for (int item = 0; item < count; ++item) {
        const Explanation why = ask_why(pane.search(), spare, {item, -1});
        EXPECT_TRUE(item_places(board(*why.then, area, &why)) == places) << example << item;
      }
    }
  }
}

TEST_F(BoundPictures, AQuestionTurnsNoPageOfAVeryLongList) {
  auto sack = std::make_shared<knapsack::Sack>();
  for (int i = 0; i < 900; ++i) sack->items.push_back({1 + i % 7, 1000 - i, ""});
  sack->capacity = 2000;
  const auto search = knapsack::start_search(sack, Settings(require_problem("knapsack").options));
  search->advance(300);
  const std::map<int, Rect> places = item_places(board(*search, narrow));
  ASSERT_THAT(places.size(), testing::AllOf(testing::Gt(10), testing::Lt(900)));
  for (const auto& place : places) {
    const Explanation why{Explanation::About::question, {.move = {place.first, -1}}};
    EXPECT_TRUE(item_places(board(*search, narrow, &why)) == places);
  }
}

TEST_F(BoundPictures, EachOrderOfSearchPutsTheBoundInItsNodesAndTheChoicesOnItsEdges) {
  for (const char* order : {"depth", "best", "breadth"}) {
    Pane pane(example_setup("knapsack", "three-searches", {{"search", order}}));
    pane.run().timeline().wait();
    pane.playhead().go_to(no_limit);
    const Scene sack = tree(pane, {0, 0, 700, 400});
    EXPECT_EQ(sack.key().front().meaning, "in a node: bound");
    EXPECT_THAT(texts_of(sack), testing::IsSupersetOf({"115", "98", "82", "take", "skip", "weight",
                                                       "value", "✓ best 90"}))
        << order;

    Pane jobs(example_setup("assignment", "four-jobs", {{"search", order}}));
    jobs.run().timeline().wait();
    jobs.playhead().go_to(Place{{EventKind::solution}, 1});
    const std::vector<std::string> texts = texts_of(tree(jobs, {0, 0, 400, 260}));
    for (int depth = 1; depth <= jobs.search().depth(); ++depth)
      EXPECT_THAT(texts, testing::Contains(
                             jobs.search().state().move_name(jobs.search().node_at(depth).move)))
          << order;
  }
}

TEST(BoundTexts, DifferentBoundsNeverLookAlike) {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    auto sack = std::make_shared<knapsack::Sack>();
    const int heaviest = round % 2 == 0 ? 30 : 5000;
    for (int i = round % 10 == 1 ? 150 : 14; i > 0; --i) {
      const int weight = random.between(1, heaviest);
      sack->items.push_back({weight, weight + random.between(0, 3), ""});
      sack->capacity += weight / 2;
    }
    sack->value_places = round % 3;
    Settings settings(require_problem("knapsack").options);
    settings.set({{"search", "breadth"}});
    const auto search = knapsack::start_search(sack, settings);
    const FrontierSearch& frontier = *frontier_of(*search);
    std::map<Bound, std::string> texts;
    while (search->step() < 1500 && search->advance_until({{EventKind::open}}, no_limit)) {
      const std::string text = frontier.bound_text(frontier.node());
      ASSERT_EQ(search->narrator().label().face, text);
      ASSERT_EQ(search->state().causes().total.text, text);
      texts[frontier.tree().node(frontier.node()).bound] = text;
    }
    ASSERT_GT(texts.size(), 1);
    for (double below = -1; const auto& [bound, text] : texts) {
      ASSERT_GT(std::stod(text), std::exchange(below, std::stod(text))) << text;
      ASSERT_NEAR(std::stod(text), frontier.tree().objective.number(bound), 0.1) << text;
    }
  }
}

TEST(BoundTexts, AFractionGetsNoMoreDecimalsThanItNeeds) {
  const Bound third{103, UINT64_MAX / 3 + 1};
  const auto text = [&](std::initializer_list<std::int64_t> denominators) {
    return Objective{false, 0, "sack", denominators}.text(third);
  };
  EXPECT_EQ(text({2, 3}), "103.4");
  EXPECT_EQ(text({3, 5}), "103.34");
  EXPECT_EQ(text({3, 50}), "103.334");
}

}  // namespace
}  // namespace backtrack
