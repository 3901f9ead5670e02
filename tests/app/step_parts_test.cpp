// The caption while a part of a step is on show.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "tests/app/support.hpp"

namespace backtrack {
namespace {

class PartsOfAStep : public WorkspaceTest {
 protected:
  /// Gives the command, and then collects the captions of so many presses of the step key.
  std::vector<Caption> captions(const backtrack::Setup& setup, std::string_view command,
                                int presses) {
    workspace.reset({setup});
    settle();
    execute(workspace, command);
    std::vector<Caption> seen;
    for (int press = 0; press < presses; ++press) {
      workspace.focused().playhead().move(1, every_event);
      seen.push_back(workspace.focused().commentary().caption());
    }
    return seen;
  }
};

TEST_F(PartsOfAStep, OnlyAnArcThatRemovesAValueIsHeadedAsARemoval) {
  std::map<std::string, std::set<std::pair<std::string, EventKind>>> headlines;
  for (const Caption& caption :
       captions(example_setup("csp", "australia", {{"propagate", "arc"}}), "grain", 60)) {
    for (const char* words : {" loses ", " has support", " has shrunk"}) {
      if (caption.text.find(words) != std::string::npos)
        headlines[words].emplace(caption.headline.substr(0, caption.headline.find(" · ")),
                                 caption.kind);
    }
  }
  using testing::ElementsAre, testing::Pair;
  EXPECT_THAT(headlines[" loses "], ElementsAre(Pair("REMOVED: NO SUPPORT", EventKind::remove)));
  EXPECT_THAT(headlines[" has support"], ElementsAre(Pair("ARC IS CONSISTENT", EventKind::open)));
  EXPECT_THAT(headlines[" has shrunk"], ElementsAre(Pair("ARC IS REVISED", EventKind::open)));
}

TEST_F(PartsOfAStep, CoversAreHeadedAndCountedAsCovers) {
  const std::vector<Caption> seen = captions(example_setup("exact-cover", "small"), "grain", 12);
  EXPECT_THAT(seen[0].headline, testing::StartsWith("COVER · PART 1 OF "));
  EXPECT_THAT(seen[1].headline, testing::StartsWith("COVER · PART 2 OF "));
  const auto uncover = std::ranges::find(seen, EventKind::unchoose, &Caption::kind);
  ASSERT_NE(uncover, seen.end());
  EXPECT_THAT(uncover->headline, testing::StartsWith("UNCOVER"));
  EXPECT_THAT(uncover->text, testing::StartsWith("Uncover"));
}

TEST_F(PartsOfAStep, ASlideOfAReplayIsNotHeadedAsTheSolution) {
  const Caption first = captions(example_setup("tiles", "easy"), "replay", 1)[0];
  EXPECT_THAT(first.text, testing::HasSubstr("move 1 of"));
  EXPECT_EQ(first.headline, "REPLAY");
  EXPECT_EQ(first.kind, EventKind::choose);
}

}  // namespace
}  // namespace backtrack
