// Encodings, each problem's basic formats, and the notes and errors that readers give.
#include <cmath>

#include "core/catalog/catalog.hpp"
#include "core/problems/coloring/rules.hpp"
#include "core/text/encoding.hpp"
#include "tests/core/reading.hpp"

namespace backtrack {
namespace {

using namespace std::string_literals;

TEST(Readers, Encodings) {
  for (const std::string& bytes :
       {"é\n1"s, "\xef\xbb\xbfé\r\n1"s, "\xe9\r1"s, "\xff\xfe\xe9\0\n\0"s + "1\0"s,
        "\xfe\xff\0\xe9\0\n\0"s + "1"s}) {
    EXPECT_EQ(decode_text(bytes), "é\n1");
  }
  EXPECT_EQ(decode_text("a\0\xe9\0"s), "aé");
  EXPECT_EQ(decode_text("Zo\xeb \x80"), "Zoë €");
  EXPECT_EQ(decode_text("\x1b[2J\x7f\xc2\x9b"), "?[2J??");
}

TEST(Readers, NoTwoVerticesOfASmallGraphAreLaidOnEachOther) {
  const Problem& problem = require_problem("coloring");
  const Settings settings(problem.options);
  Random random(1);
  for (int draw = 0; draw < 200; ++draw) {
    const InstanceText text = problem.homework.make(random, {16, settings, {}});
    const auto instance = read_first(problem, text).instance;
    const std::unique_ptr<Search> search = instance->start(settings);
    const auto& places = search->rules_as<coloring::Rules>()->graph().places();
    for (std::size_t a = 0; a < places.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b)
        ASSERT_GT(std::hypot(places[a].x - places[b].x, places[a].y - places[b].y), 0.38F)
            << text.input;
    }
  }
}

TEST(Readers, Sudoku) {
  expect_all("sudoku", "1.....2......3..",
             {"1000002000000300", "My puzzle\n1...\n..2.\n....\n.3..",
              "1\t\t\t\n\t\t2\t\n\t\t\t\n\t3\t\t\n",
              "# note\n1 . | . .\n. . | 2 .\n----+----\n. . | . .\n. 3 | . .\n",
              "\"1\";\"\";\"\";\"\"\n;;2;\n;;;\n;3;;", "[[1,0,0,0],[0,0,2,0],[0,0,0,0],[0,3,0,0]]",
              "id,puzzle\n7,1.....2......3..\n"});
}

TEST(Readers, ABoardFromASpreadsheetMayHaveOneCellInEachRow) {
  expect_all("queens", "4 0:1 1:3", {"\tQ\t\t\n\t\t\tQ\n\t\t\t\n\t\t\t\n"});
  expect_all("sudoku", ".1.....2........", {"\t1\t\t\n\t\t\t2\n\t\t\t\n\t\t\t\n"});
}

TEST(Readers, ACommaInOneColumnIsPartOfItsNumber) {
  const auto read = [](const std::string& input, const std::string& reading = "verbatim") {
    return reread("partition", {input, {{"groups", "2"}, {"read", reading}}});
  };
  for (const char* input : {"Gewicht\r\n1,5\r\n2,5", "4\n1,5\n2", "\"1,5\"\n\"2,5\"", "1,5;\n2,5;"})
    EXPECT_THAT(read(input), testing::HasSubstr("not '1,5'")) << input;
  EXPECT_EQ(read("Weight\n1,500\n200"), read("1500 200"));
  EXPECT_EQ(read("Gewicht\n1,5\n2,5", "commas"), read("1 5 2 5"));
  EXPECT_EQ(read("1,5\n2,5"), read("1 5 2 5"));
}

TEST(Readers, ACallIsNotTakenForItsValues) {
  for (const char* problem :
       {"partition", "combination-sum", "coloring", "knapsack", "tiles", "tsp"}) {
    for (const char* code :
         {"range(1, 9)", "list(range(1, 9))", "sorted([3, 1, 2])", "g = nx.grid_graph(3, 4)"})
      EXPECT_THAT(reread(problem, {code}), testing::HasSubstr("is code")) << problem << code;
  }
  expect_all("partition", reread("partition", {"k = 2\n1 2 3"}),
             {"seed(1)\nk = 2\nnums = [1, 2, 3]"});
}

TEST(Readers, AListOfWeightsIsNotTakenForAnItem) {
  for (const std::string other : {"", "v = range(1, 3)", "v = w", "v = load()", "foo = [5, 6]"})
    EXPECT_THAT(reread("knapsack", {"C = 5\nw = [3, 4]\n" + other}),
                testing::HasSubstr("line 2: there is no list of values"));
  EXPECT_THAT(reread("knapsack", {"C = 5\nv = [(3, 4), (5, 6)]\nweight = best(v, 5)"}),
              testing::EndsWith(",5,6\n"));
}

TEST(Readers, Knapsack) {
  expect_all("knapsack", "7 1.5:10,4:40",
             {"capacity: 7\n1.5:10, 4:40", "2 7\n10 1.5\n40 4\n1 1",
              "Capacity;7\nMy sack;\nPROFIT;Weight (kg)\n10;1,5\n;\n40;4",
              "capacity 7\n\"value\"\t\"weight\"\n10\t1.5\n40\t4\n", "capacity=7\n1.5,10\n4,40"});
  EXPECT_EQ(reread("knapsack", {"10:5", {{"capacity", "7"}, {"columns", "value,weight"}}}),
            "7 5:10");
}

TEST(Readers, Graphs) {
  expect_all("coloring", "1,2,10,1-2,2-10",
             {"10-2,2-1", "1-2-10", "2 10\n1 2\n2 1", "Edges\nSource,Target\n1,2\n2,10",
              "1;2;0,5\n2;10;1\n"});
  expect_all("coloring",
             "Zoë,\"Le Havre\",\"Aix-en-Provence\",Zoë-\"Le Havre\",Zoë-\"Aix-en-Provence\"",
             {"from,to\nZoë,Le Havre\nZoë,Aix-en-Provence\n"});
}

TEST(Readers, ExactCoverAndTiles) {
  expect_all("exact-cover", "A B C |\nA C\nB\n",
             {"101,010", "3\n1 0 1\n0 1 0", "A,B,C\n1,0,1\n0,1,0", "| note\nA B C\nA C\nB"});
  expect_all("tiles", "1,2,3,4,0,5,6,7,8",
             {"3\n1 2 3\n4 0 5\n6 7 8", "1\t2\t3\n4\t\t5\n6\t7\t8", "Board\n1,2,3,\n4,_,5,\n6,7,8,",
              "1,2,3,\n4,,5,\n6,7,8,", "1;2;3;;\n4;;5;;\n6;7;8;;"});
  expect_all("tiles", "1,2,3,4,5,6,7,8,0", {"1,2,3,\n4,5,6,\n7,8,,"});
  EXPECT_THAT(numbers_of(solved("exact-cover", {"00010\n11000\n00101"}).answer),
              testing::ElementsAre(0, 1, 2));
}

TEST(Readers, WhatFuzzingFound) {
  const std::string bit_names = "universe = [\"0\"]\nsets = {\n  \"a\": [\"0\"],\n}\n";
  expect_all("exact-cover", bit_names, {bit_names});
  EXPECT_THAT(reread("partition", {"0,41"}), testing::HasSubstr("groups is missing"));
  EXPECT_THAT(reread("knapsack", {"C = 9\n[{w: 1, v: 2}, {"}), testing::HasSubstr("needs both"));
  EXPECT_THAT(reread("exact-cover", {"A B\n0\n)"}), testing::HasSubstr("line 3: each row"));
  EXPECT_THAT(reread("exact-cover", {"A,//\n0,1"}), testing::HasSubstr("'//' cannot be the name"));
  EXPECT_THAT(reread("tsp", {"{'A': {'B': floa"}), testing::StartsWith("line "));
  EXPECT_THAT(reread("exact-cover", {"/ "}), testing::HasSubstr("there are no options"));
  expect_all("knapsack", "1 name,weight,value\n\"4:u\",3,1\n",
             {"capacity 1\nname,weight,value\n4:u,3,1"});
}

TEST(Readers, WhatIsAssumedIsNoted) {
  const std::vector<std::array<std::string, 3>> cases{
      {"partition", "groups 2\nNaN\n1\n1", "line 2, 'NaN', is not read as data"},
      {"knapsack", "capacity 9\nmap,x,150\ntin,2,3", "line 2, 'map,x,150', is not read as data"},
      {"knapsack", "1 9\n5 3", "read as value, then weight"},
      {"coloring", "Ann-Bob,bob-Cy", "'Bob' and 'bob' are read as two vertices"},
      {"coloring", "0-0,0-1", "self-loop at vertex 0"},
      {"exact-cover", "A | B\nA\nB", "dropped, on line 3"},
  };
  for (const auto& [problem, input, note] : cases) {
    EXPECT_THAT(read_first(require_problem(problem), {input}).notes,
                testing::Contains(testing::HasSubstr(note)));
  }
}

TEST(Readers, RefusalsNameTheLineAndTheCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"sudoku", "11" + std::string(79, '.'), "line 1: the givens clash: r1c1 and r1c2"},
      {"sudoku", "1...\n..2\n....\n....", "line 2: this row has 3 cells"},
      {"sudoku", "\x89PNG\x01", "not a text file"},
      {"queens", "1,000", "from 1 to 64"},
      {"knapsack", "capacity 9\nweight;value\n1,500;3", "line 3: the comma in '1,500'"},
      {"knapsack", "3 10\n1 1\n2 2", "line 1: this line announces 3 items but 2 follow"},
      {"knapsack", "2000000000 10\n1 1", "from 1 to 100,000"},
      {"knapsack", "capacity 1\n900000000000000000:1,900000000000000000:1", "more than 18 digits"},
      {"coloring", "p edge 2000000000 1\ne 1 2", "line 1: the number of vertices must be"},
      {"coloring", "p edge 2 1\ne 1 3", "line 2: a vertex must be"},
      {"partition", "groups 2\n1\n#DIV/0!", "line 3: each number"},
      {"partition", "groups 2\n1,x", "line 2: each number"},
      {"combination-sum", "target 5\n0,1", "line 2: each number must be a whole number from 1"},
      {"exact-cover", "A B\nA C", "line 2: 'C' is not among the items"},
      {"exact-cover", "A B\nA A", "line 2: this option has the item 'A' twice"},
      {"tiles", "1,1,2,0", "tile 1 appears twice"},
  };
  for (const auto& [problem, input, fault] : cases)
    EXPECT_THAT(reread(problem, {input}), testing::HasSubstr(fault));
}

}  // namespace
}  // namespace backtrack
