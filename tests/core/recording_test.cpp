// Reading a recording: whole, damaged, and past its limits.
#include "core/problems/program/program.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"
#include "tests/core/reading.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;

constexpr std::string_view two_calls = R"(backtrack-recording 1
source def down(n):
source     return n and down(n - 1)
function 1 2 down | n | n
atom 1
atom 0
shape n
enter 2 0 0 -1 | 0 0 |
enter 2 0 0 -1 | 0 1 | 0 0
leave 2 0 1 | 0 1
leave 2 0 1 | 0 0
end finished 0 -1
)";

std::string changed(std::string_view from, std::string_view to) {
  return std::string(two_calls).replace(two_calls.find(from), from.size(), to);
}

std::string repeated(std::string_view line, int times) {
  return joined(std::vector(static_cast<std::size_t>(times), line), "");
}

TEST(Recordings, ACallIsAChooseAndItsReturnAnUnchoose) {
  const Problem& problem = require_problem("program");
  const auto search =
      read_first(problem, {std::string(two_calls)}).instance->start(Settings(problem.options));
  std::vector<std::string> sentences;
  while (search->advance(1) == 1) sentences.push_back(search->narrator().sentence());
  EXPECT_THAT(sentences,
              testing::ElementsAre("The program calls down(1).", "down(1) calls down(0).",
                                   HasSubstr("down(0) returns 0"), HasSubstr("down(1) returns 0")));
  EXPECT_EQ(search->counts().nodes(), 2);
}

TEST(Recordings, DamageIsNamedWithItsLine) {
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {changed("recording 1", "recording 3"), "line 1: this recording has version 3"},
           {changed("end finished 0 -1", ""), "cut short"},
           {changed("atom 0", "list 1 1"), "line 6: the recording is damaged: a value cannot be"},
           {changed("atom 0", R"(atom \x)"), "line 6: a backslash must be followed"},
           {changed("enter 2 0 0", "enter 2 0 1"), "line 8: the recording is damaged: a function"},
           {changed("0 -1 | 0 1", "0 1 | 0 1"),
            "line 9: the recording is damaged: an earlier call"},
           {changed("end", "leave 2 0 1 |\nend"), "line 12: the recording is damaged: no call is"},
           {std::string(two_calls) + "atom 2", "line 13: there is more after"}})
    EXPECT_THAT(reread("program", {text}), HasSubstr(fault));
}

TEST(Recordings, WhatIsPastALimitIsRefused) {
  const std::string call = "enter 2 0 0 -1 | |\n";
  EXPECT_THAT(reread("program", {changed("end", repeated(call, 20'001))}),
              HasSubstr("20,000 deep"));
  EXPECT_THAT(reread("program", {changed("end", repeated("source\n", 10'000))}),
              HasSubstr("10,000 lines"));
  EXPECT_THAT(reread("program", {repeated("x = 1\n", 10'001)}), HasSubstr("10,000 lines"));
  EXPECT_THAT(reread("program", {changed("atom 0", "atom " + repeated("0", 1'001))}),
              HasSubstr("too long"));
}

TEST(Recordings, APastedProgramLosesItsFencesAndItsIndent) {
  const std::string plain = reread("program", {"def f():\n    f()\n"});
  EXPECT_THAT(plain, HasSubstr("end not-run"));
  expect_all("program", plain,
             {"```python\ndef f():\n    f()\n```", "  def f():\n      f()", "def f():\n\tf()"});
}

}  // namespace
}  // namespace backtrack
