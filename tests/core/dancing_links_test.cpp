// Dancing links: uncovering mirrors covering, and the counts are those of Knuth.
#include "core/problems/exact_cover/dance.hpp"
#include "tests/core/support.hpp"

namespace backtrack::exact_cover {
namespace {

constexpr const char* knuth = "A B C D E | F G\nC E F\nA D G\nB C F\nA D\nB G\nD E G";

TEST(DancingLinks, EveryLinkIsAsBeforeAfterCoverAndUncover) {
  const Matrix matrix = pentominoes(3, 20);
  Links links(matrix);
  std::vector<Links> history;
  std::vector<std::vector<int>> unlinked;
  const std::vector<int> items{5, 61, 0, 33, 70, 6};
  for (const int item : items) {
    history.push_back(links);
    links.cover(item, [&visited = unlinked.emplace_back()](int node) { visited.push_back(node); });
    ASSERT_NE(links, history.back());
  }
  for (std::size_t i = items.size(); i-- > 0;) {
    std::vector<int> relinked;
    links.uncover(items[i], [&](int node) { relinked.insert(relinked.begin(), node); });
    EXPECT_EQ(relinked, unlinked[i]) << "uncover must mirror cover";
    EXPECT_EQ(links, history[i]);
  }
}

TEST(DancingLinks, ARemovedNodeKeepsItsPointers) {
  const Matrix matrix = pentominoes(3, 20);
  Links links(matrix);
  const int node = links[links[7].down].down;
  const Node before = links[node];
  links.unlink(node);
  EXPECT_EQ(links[node], before);
  EXPECT_EQ(links[before.up].down, before.down);
}

TEST(DancingLinks, TheDetailsOfAStepLeadFromTheStepBeforeToItself) {
  const auto search = start("exact-cover", {knuth});
  const Rules& rules = *search->rules_as<Rules>();
  const Links initial = rules.links();
  Links before = initial;
  Step updates = 0;
  while (search->advance(1) == 1) {
    const Dance dance(rules, search->event());
    EXPECT_EQ(dance.links_after(0), before);
    EXPECT_EQ(dance.links_after(dance.changes().size()), rules.links());
    EXPECT_EQ(search->narrator().details().size(), dance.changes().size());
    if (search->event().kind == EventKind::choose) updates += std::ssize(dance.changes());
    before = rules.links();
  }
  EXPECT_EQ(rules.links(), initial);
  EXPECT_EQ(updates + search->counts().cuts(), rules.memory().updates);
}

TEST(DancingLinks, CountsAsKnuthDoes) {
  const RunSummary result = solved("exact-cover", {knuth});
  EXPECT_EQ(result.counts.nodes(), 6);
  EXPECT_EQ(result.measures.front().value, 30);
  EXPECT_EQ(solved("exact-cover", {"pentominoes 3x20"}).counts.solutions(), 8);
  EXPECT_EQ(solved("queens", {"8"}, {{"as", "exact-cover"}, {"find", "all"}}).counts.nodes(), 2057);
}

}  // namespace
}  // namespace backtrack::exact_cover
