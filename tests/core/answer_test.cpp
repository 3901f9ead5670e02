// Holding what a program gave against the expected answer.
#include <gmock/gmock.h>

#include "core/problems/program/answer/verdict.hpp"

namespace backtrack::program {
namespace {

std::vector<std::string> differences_in(std::string_view expected, std::string_view printed) {
  constexpr std::array kinds{"missing ", "extra ", "repeated "};
  std::vector<std::string> words;
  for (const Difference& it : judge(expected, "", printed, true).differences)
    words.push_back(kinds.at(static_cast<std::size_t>(it.kind)) + it.text);
  return words;
}

TEST(Answers, ValuesAreComparedAsValues) {
  for (const auto& [expected, printed] : std::vector<std::pair<std::string, std::string>>{
           {"[[1,2],[2,1]]", "[(1, 2), (2, 1)]\n"},
           {"true", "True"},
           {"[null,false]", "[None, False]"},
           {R"-(["(())","()()"])-", "['(())', '()()']"},
           {"[ab, c]", "['ab', 'c']"},
           {"\"a b\"", "a b"},
           {"1 2\r\n\r\n3  4 ", "1 2\n3 4\n"},
           {"{2: 'b', -1: 'a'}", "{-1: 'a', 2: 'b'}"},
           {"2.00000", "2"},
           {"0.3", "0.30000000000000004"},
           {". Q .", ".Q."}})
    EXPECT_TRUE(judge(expected, "", printed, true).matches) << expected;
}

TEST(Answers, OtherValuesDoNotMatch) {
  for (const auto& [expected, printed] : std::vector<std::pair<std::string, std::string>>{
           {"1 2", "12"},
           {"[1,2]", "[2,1]"},
           {"[[1],[2]]", "[[1,2]]"},
           {"[1]", "['1']"},
           {"-1", "1"},
           {"00", "0"},
           {"true", "1"},
           {"[]", "[[]]"},
           {"12345678901234567890", "12345678901234567891"},
           {"(()", "(())"}})
    EXPECT_FALSE(judge(expected, "", printed, true).matches) << expected;
  EXPECT_FALSE(judge("1", "", "1", false).matches);
}

TEST(Answers, WrongResultsAreListed) {
  EXPECT_THAT(differences_in("[[1,2],[1,3],[2,3]]", "[[1, 2], [2, 2], [1, 2], [2, 3]]"),
              testing::ElementsAre("extra [2, 2]", "repeated [1, 2]", "missing [1,3]"));
  EXPECT_THAT(differences_in("ab\nba\n", "ab\n"), testing::ElementsAre("missing ba"));
  EXPECT_THAT(differences_in("[1, 3, 0, 2]", "[0, 0, 0, 0]"), testing::IsEmpty());
  EXPECT_TRUE(judge("ab\nba", "", "ba\nab", true).is_reordered);
}

}  // namespace
}  // namespace backtrack::program
