// Each kind of input that people paste, with the instance that it means.
#include "core/input/row.hpp"
#include "core/text/wording.hpp"
#include "tests/core/reading.hpp"
#include "tests/properties.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;

TEST(InputFormats, KnapsackFromCode) {
  expect_all(
      "knapsack", "10 5:10,4:40,6:30",
      {"values = [10, 40, 30]\nweights = [5, 4, 6]\ncapacity = 10",
       "int val[] = { 10, 40, 30 };  // euros\nint wt[] = { 5, 4, 6 };\nint W = 10;\nint n = 3;",
       "Input: N = 3, W = 10, profit[] = {10, 40, 30}, weight[] = {5, 4, 6}\nOutput: 70",
       R"(final int[] weights = new int[]{5, 4, 6};
int[] values = new int[]{10, 40, 30};
int maxWeight = 10;)",
       "std::vector<int> w{5, 4, 6}, v{10, 40, 30};\nint capacity = 10;",
       "w = np.array([5, 4, 6])\nv = np.array([10, 40, 30])\nC = 10\nprint(best(w, v, C))",
       R"(weights: list[int] = [
  5,  # lamp
  4,
  6,
]
values = (10, 40, 30)
capacity: int = 10)",
       "items = [(5, 10), (4, 40), (6, 30)]\ncapacity = 10",
       "/* the sack */\nItem items[] = {Item(5, 10), Item(4, 40), Item(6, 30)};\nint W = 10;",
       R"({"capacity": 10, "weights": [5, 4, 6], "values": [10, 40, 30]})",
       "capacity = 10\n[{w: 5, v: 10}, {v: 40, w: 4}, {w: 6, v: 30}]",
       R"(capacity: 10
{"weight": 5, "value": 10}
{"weight": 4, "value": 40}
{"weight": 6, "value": 30})",
       "capacity: 10\n{5:10, 4:40, 6:30}"});
}

TEST(InputFormats, KnapsackFromSlidesAndSheets) {
  expect_all(
      "knapsack", "10 5:10,4:40,6:30",
      {"Weights: 5, 4, 6\nValues: 10, 40, 30\nKnapsack capacity: 10 kg",
       "Weights:\n5 4 6\nValues:\n10 40 30\nCapacity = 10",
       "capacity,10\n,1,2,3\nweight,5,4,6\nvalue,10,40,30",
       "capacity 10\n| Weight | Value |\n|---|--:|\n| 5 kg | $10 |\n| 4 kg | $40 |\n| 6 kg | $30 |",
       "capacity 10\nWeight (kg)  Value ($)\n5 10\n4 40\n6 30",
       "capacity 10\n   weight  value\n0  5  10\n1  4  40\n2  6  30",
       "capacity 10\n#,value,weight\n1,10,5\n2,40,4\n3,30,6",
       "# value weight\n10 5\n40 4\n30 6\ncapacity 10",
       "capacity 10\n\"weight\n(kg)\",cost\n5,10\n#9,9\n4,40\n6,30",
       "capacity １０\nweight,value\nkg,$\n５,10\n4,40\n6,30", "10 3\n10 5\n40 4\n30 6",
       "3\n10\n10 40 30\n5 4 6", "3\n5 10\n4 40\n6 30\n10"});
  expect_all("knapsack", "10 name,weight,value\n\"old lamp\",5,10\n\"#2 pen\",4,40\n",
             {"capacity 10\nname,weight,value\nold lamp,5,10\n#2 pen,4,40",
              "capacity 10\nold lamp 5 10\n\"#2 pen\" 4 40",
              "capacity = 10\nitems = {'old lamp': (5, 10), '#2 pen': (4, 40)}",
              R"(capacity = 10
items = {“old lamp”: {'value': 10, 'weight': 5}, “#2 pen”: {'value': 40, 'weight': 4}})",
              "capacity 10\nitem\told lamp\t#2 pen\nvalue\t10\t40\nweight\t5\t4"});
  expect_all("knapsack", "2000 1500.5:1234567",
             {"capacity 2000\nweight,value\n\"1,500.50\",\"$1,234,567\"",
              "capacity 2000\nweight;value\n1.500,5;1 234 567 €"});
}

TEST(InputFormats, Graphs) {
  expect_all(
      "coloring", "A,B,C,D,A-B,A-C,B-C,C-D",
      {"A -> B\nA -> C\nB -> C\nC -> D",
       "A → B, C\nB → C\nC → D",
       "A--B; A--C; B--C; C--D",
       "A-B A-C B-C C-D",
       "A – B\nA – C\nB – C\nC – D",
       "A: B C\nB: A C\nC: A B D\nD:",
       "A B C\nB A C\nC A B D\nD C",
       "A -> B -> C\nB -> A -> C\nC -> A -> B -> D\nD -> C",
       "V = {A, B, C, D}\nE = {(A,B), (A,C), (B,C), (C,D)}",
       "Edges: A-B, A-C, B-C, C-D",
       "{A - B, A - C, B - C, C - D}",
       "My graph\nA B\nA C\nB C\nC D",
       "graph = {'A': {'B': 1, 'C': 2}, 'B': {'C': 1}, 'C': {'D': 7}, 'D': {}}",
       "g['A'] = ['B', 'C']\ng['B'] = ['C']\ng['C'] = ['D']",
       "G.add_edges_from([('A', 'B'), ('A', 'C'), ('B', 'C'), ('C', 'D')])",
       ",A,B,C,D\nA,0,1,1,0\nB,1,0,1,0\nC,1,1,0,1\nD,0,0,1,0",
       "  A B C D\nA 0 5 2 0\nB 5 0 1 0\nC 2 1 0 9\nD 0 0 9 0",
       "id,source,target,km\n1,A,B,3\n2,A,C,4\n3,B,C,5\n4,C,D,6",
       R"(digraph { rankdir=LR; A -> {B C}; /* twice */ B -> C -> "D" [label="a]"] })",
       R"({"nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}, {"id": "D"}], "links": [{"source": "A", "target": "B"},
                  {"source": "A", "target": "C"}, {"source": "B", "target": "C"}, {"source": "C", "target": "D"}]})"});
  expect_all(
      "coloring", "0,1,2,3,0-1,0-2,1-2",
      {"n = 4, edges = [[0,1],[0,2],[1,2]]", "graph = [[1, 2], [0, 2], [0, 1], []]",
       "4\n3\n0 1\n0 2\n1 2", "0: 1 2\n1: 0 2\n2: 0 1\n3:", "4\n0 1 1 0\n1 0 1 0\n1 1 0 0\n0 0 0 0",
       "A = [0 1 1 0; 1 0 1 0; 1 1 0 0; 0 0 0 0]", "0110\n1010\n1100\n0000",
       "int V = 4;\ng.addEdge(0, 1);\ng.addEdge(0, 2);\ng.addEdge(1, 2);",
       "0 -> 1 2\n1 -> 0 2\n2 -> 0 1\n3"});
  expect_all("coloring", "0,1,2,0-1,0-2,1-2",
             {"0 1 1\n1 0 1\n1 1 0", "0 1 7\n1 2 7\n2 0 7", "3\n0 1\n1 2\n2 0"});
  expect_all(
      "coloring", R"(2 "New York",Ohio,"New York"-Ohio)",
      {"New York: Ohio\nOhio: New York\ncolors: red, blue", "k = 2\nedges = [(New York, Ohio)]"});
}

TEST(InputFormats, ListsOfNumbers) {
  expect_all(
      "combination-sum", "7 2,3,1200",
      {"Input: candidates = [2,3,1200], target = 7\nOutput: [[2,2,3]]\nExplanation: 2 + 2 + 3 = 7",
       "List<Integer> nums = Arrays.asList(2, 3, 1_200);\nint target = 7;",
       "nums = 2, 3, 1200\nsum = 7", "target,7\namount\n2\n3\n\"1,200\"",
       "target 7\nid,price\n1,$2\n2,$3\n3,\"$1,200\"\nTotal,1205",
       "target 7\nname;size\npen;2\nink;3\ndesk;1200", "3 7\n2 3 1200", "sizes,2,3,1200\ntarget,7",
       "target: 7\n2 kg\n3 kg\n1200 kg", "target: 7\n2,3,\"1,200\"",
       R"({"target": 7, "numbers": [2, 3, 1200]})"});
  expect_all("partition", "2 100,200,300", {"groups: 2\n100,200,300", "k = 2\n100, 200, 300"});
  EXPECT_THAT(read_first(require_problem("partition"), {"groups: 2\n100,200,300"}).notes,
              testing::IsEmpty());
}

TEST(InputFormats, ExactCover) {
  expect_all(
      "exact-cover", "A B C |\nA C\nB\n",
      {"[[1,0,1],[0,1,0]]", "m = [[True, False, True], [False, True, False]]", R"(["101", "010"])",
       "| A | B | C |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 1 | 0 |", "Some title\nA B C\nA C\nB",
       "universe = {A, B, C}\n[{A, C}, {B}]", "A, B, C\nA, C\nB"});
  const std::string named =
      R"(universe = ["1", "2", "3"]
sets = {
  "P": ["1", "2"],
  "Q": ["3"],
}
)";
  expect_all("exact-cover", named,
             {named, "P = {1, 2}\nQ = {3}", "P: 1 2\nQ: 3", "P = {1; 2}\nQ = {3}",
              "U = {1, 2, 3}\nS = {P, Q}\nP = {1, 2}\nQ = {3}",
              "X = {1, 2, 3}\nY = {\n 'P': [1, 2],\n 'Q': [3]}", ",1,2,3\nP,1,1,0\nQ,0,0,1"});
  expect_all("exact-cover", "#1 (0,0) (0,1) |\n#1 (0,0)\n(0,1)\n",
             {"# note\n#1 (0,0) (0,1)\n#1 (0,0)\n# note\n(0,1)"});
}

TEST(InputFormats, Boards) {
  expect_all(
      "sudoku", "1.....2......3..",
      {R"(grid = [[1, None, None, None], [None, None, 2, None],
 [None, None, None, None], [None, 3, None, None]])",
       "1 -1 -1 -1\n-1 -1 2 -1\n-1 -1 -1 -1\n-1 3 -1 -1",
       R"(String[] rows = {"1...", "..2.", "....", ".3.."};)",
       "char b[4][4] = {{'1',' ',' ',' '},{' ',' ','2',' '},{' ',' ',' ',' '},{' ','3',' ',' '}};",
       "| 1 |   |   |   |\n|   |   | 2 |   |\n|   |   |   |   |\n|   | 3 |   |   |",
       ",A,B,C,D\n1,1,,,\n2,,,2,\n3,,,,\n4,,3,,",
       "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n|1|.|.|.|\n|.|.|2|.|\n|.|.|.|.|\n|.|3|.|.|",
       R"({"id": 7, "puzzle": "1.....2......3.."})", "N = 4\npuzzle = '1.....2......3..'"});
  expect_all(
      "sudoku", "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
      {"53  7\n6  195\n 98    6\n8   6   3\n4  8 3  1\n7   2   6\n 6    28\n   419  5\n    8  79"});
  expect_all("queens", "4 0:1 2:0",
             {".Q..\n....\nQ...\n....", R"([".Q..", "....", "Q...", "...."])",
              "0 1 0 0\n0 0 0 0\n1 0 0 0\n0 0 0 0", "- Q - -\n- - - -\nQ - - -\n- - - -",
              ",Q,,\n,,,\nQ,,,\n,,,", "board = [[0,1,0,0],[0,0,0,0],[1,0,0,0],[0,0,0,0]]",
              "+---+\n| |♛| | |\n+---+\n| | | | |\n|♛| | | |\n| | | | |\n+---+"});
  expect_all("queens", "10",
             {"10", "n = 10", "Input: n = 10", "N: 10", "10 queens", "10x10", "size\n10"});
  expect_all("tiles", "1,2,3,4,0,5,6,7,8",
             {"123405678", "123\n4_5\n678", "start = [[1,2,3],[4,None,5],[6,7,8]]",
              "(1, 2, 3, 4, 0, 5, 6, 7, 8)", "| 1 | 2 | 3 |\n| 4 |   | 5 |\n| 6 | 7 | 8 |",
              "Initial state: 1 2 3 4 0 5 6 7 8"});
  expect_all(
      "tiles", "3,2,1,0 1,2,3,0",
      {"Start:\n1 2\n3 0\n\nGoal:\n3 2\n1 0", "goal = [3,2,1,0]\nstart = [1,2,3,0]",
       "goal-board: 3,2,1,0\n1,2,3,0", R"({"start": [[1,2],[3,0]], "goal": [[3,2],[1,0]]})"});
}

TEST(InputFormats, PrintedAndNumberedText) {
  expect_all(
      "coloring", "A,B,C,A-B,A-C,B-C",
      {"1. A-B\n2. B-C\n3. C-A", "Edge 1: A-B\nEdge 2: B-C\nEdge 3: A-C", "A: B and C\nB: A, and C",
       "• A-B\n• B-C\n• C-A", "Vertices: A, B, C\nEdges: AB, AC, BC", "Edges: (A,B), (B,C), (C,A)",
       "g = {'A': [('B', 4), ('C', 2)], 'B': [('C', 1)], 'C': []}"});
  expect_all(
      "coloring", "0,1,2,0-1,0-2",
      {"Vertex 0: 1 2\nVertex 1: 0\nVertex 2: 0", "{0: {1: {}, 2: {}}, 1: {0: {}}, 2: {0: {}}}",
       "{0: {1: {'weight': 2}, 2: {'weight': 3}}}",
       "g = Graph(3)\ng.addEdge(0, 1)\ng.addEdge(0, 2)",
       "G = nx.Graph()\nG.add_edges_from([(0,1),(0,2)])", "[(0, 1, {'weight': 4}), (0, 2, {})]",
       "defaultdict(<class 'list'>, {0: [1, 2], 1: [0]})",
       "   source  target\n0       0       1\n1       2       0",
       "   0  1  2\n0  0  1  1\n1  1  0  0\n2  1  0  0"});
  expect_all("partition", "2 3,4,7",
             {"k = 2\n1. 3\n2. 4\n3. 7", "k = 2\n0    3\n1    4\n2    7\ndtype: int64",
              "k = 2\n   hours\n0      3\n1      4\n2      7", "[3,4,7]\n2"});
  expect_all(
      "knapsack", "50 10:60,20:100,30:120",
      {"W = 50\n$60, 10 kg\n$100, 20 kg\n$120, 30 kg",
       "# (value, weight)\nx = [(60, 10), (100, 20), (120, 30)]\nW = 50",
       "struct Item { int value, weight; };\nItem a[] = {{60,10},{100,20},{120,30}};\nint W = 50;",
       "3 50\n60 100 120\n10 20 30",
       "W = 50\nItem 1: value 60, weight 10\nItem 2: value 100, weight 20\nweight 30, value 120"});
  for (const std::string text : {"Universe U = {1, 2}\nSet A = {1}\nSet B = {2}",
                                 "Let X = {1, 2}\nO = {1}\nE = {2}", "   0  1\n0  1  0\n1  0  1"})
    EXPECT_EQ(read_first(require_problem("exact-cover"), {text}).instance->summary(),
              "2 items, 2 options")
        << text;
  expect_all(
      "tiles", "1,2,3,4,0,6,7,5,8",
      {"1 2 3\n4   6\n7 5 8", "+-+-+-+\n|1|2|3|\n+-+-+-+\n|4| |6|\n+-+-+-+\n|7|5|8|\n+-+-+-+"});
  expect_all("queens", "8", {"#define N 8"});
}

struct Ambiguous {
  std::string problem;
  std::string input;
  std::string usual;
  std::string value;  ///< Of --read.
  std::string other;
};

TEST(InputFormats, WhereTwoReadingsFitTheEntryOffersTheOther) {
  const std::vector<Ambiguous> cases{
      {"partition", "groups 2\n2\n4 4", "2 2,4,4", "count", "2 4,4"},
      {"partition", "groups 2\n1,200\n300", "2 1,200,300", "thousands", "2 1200,300"},
      {"knapsack", "capacity 9\n1 7\n5 3", "9 3:5", "data", "9 1:7,5:3"},
      {"knapsack", "capacity 9\nweight;value\n1,500;3",
       "line 3: the comma in '1,500' may be a mark of thousands or a decimal mark", "decimals",
       "9 1.5:3"},
      {"knapsack", "capacity 9\n4,2\n#3,4\n5,6", "9 4:2,5:6", "names",
       "line 3: the weight '#3' is not a number of at most 18 digits"},
      {"coloring", "3 2\n0 1\n1 2", "0,1,2,0-1,1-2", "data", "0,1,2,3,0-1,1-2,2-3"},
      {"coloring", "[[1,3],[0,2],[1,3],[0,2]]", "0,1,2,3,0-2,1-3", "neighbours",
       "0,1,2,3,0-1,0-3,1-2,2-3"},
      {"coloring", "a,b,c\nb,d,e",
       "line 1: a row of more than two cells may be an edge with more about it or a vertex and its "
       "neighbours",
       "edges", "a,b,d,a-b,b-d"},
      {"coloring", "a -> b -> c\nd -> e", "a,b,c,d,e,a-b,b-c,d-e", "neighbours",
       "a,b,c,d,e,a-b,a-c,d-e"},
      {"sudoku", "0.....2......3..", "0.....2......3..", "blank", "......2......3.."},
  };
  for (const auto& [problem, input, usual, value, other] : cases) {
    EXPECT_EQ(reread(problem, {input}), usual);
    EXPECT_THAT(read_entries(require_problem(problem), {input}).front().suggested_flags,
                testing::Contains(testing::Field(&SuggestedFlag::value, value)))
        << input;
    EXPECT_EQ(reread(problem, {input, {{"read", value}}}), other);
  }
}

TEST(InputFormats, WhatIsNotUsedIsNamed) {
  const std::vector<std::array<std::string, 3>> cases{
      {"knapsack", "capacity 9\nweight,value,stock\n1,2,3", "the column 'stock' is not used"},
      {"knapsack", "w = [1]\nv = [2]\nC = 3\nprint(f(w, v, C))",
       "line 4, 'print(f(w, v, C))', is not read"},
      {"partition", "nums = [1, 1]\nk = 2\nOutput: true", "line 3, 'Output: true', is not read"},
      {"partition", "k = 2\nnums = [1, 1,", "the bracket on line 2 is never closed"},
      {"coloring", "0 1 0 0\n0 0 1 0\n0 0 0 1\n0 0 0 0", "not symmetric"},
      {"coloring", "A-B 5\nB-C 7", "weights and remarks beside the edges are not used"},
      {"coloring", "A-B 5\nB-C", "'B 5' is read as the name of one vertex"},
      {"coloring", "Zoë-Al,Zoe\u0308-Bo", "are read as two vertices"},
      {"partition", "k = 2\nMy,list,here\nname,size\na,1\nb,1",
       "line 2, 'My,list,here', is not read"},
      {"tiles", "Easy one\n1 2 3 0", "line 1, 'Easy one', is not read"},
      {"queens", "8\nmy remark", "line 2, 'my remark', is not read"},
      {"sudoku", "1.....2......3..\nwith thanks to Mum",
       "line 2, 'with thanks to Mum', is not read"},
  };
  for (const auto& [problem, input, note] : cases)
    EXPECT_THAT(read_first(require_problem(problem), {input}).understood(), HasSubstr(note));
}

TEST(InputFormats, WhatFitsNoFormIsRefusedWithItsLine) {
  const std::vector<std::array<std::string, 3>> cases{
      {"partition", "k = 2\nnums = [1] * 4", "line 2: "},
      {"partition", "k = 2\nnums = list(range(1, 9))", "line 2: 'range(1, 9))' is code"},
      {"partition", "k = 2\nn = 3\n1 2", "line 2: this line announces 3 numbers"},
      {"partition", "k = 2\n1 2\nk = 3", "line 3: this gives groups as '3', but line 1"},
      {"partition", "k = 2\n" + std::string(99, '[') + "1", "line 2: brackets nest more than 16"},
      {"knapsack", "w = [1, 2]\nv = [3]\nC = 4", "line 2: there are 2 weights and 1 value"},
      {"knapsack", "capacity 9\nweight,value\n1 kg,2\n500 g,3",
       "line 4: the weight '500 g' is not in kg"},
      {"knapsack", "capacity 9\nweight,value\n1,10k", "line 3: the value '10k' is not a number"},
      {"knapsack", "C = 9\n[{w: 1, v: 2},\n {w: 3}]", "line 3: this record lacks"},
      {"coloring", "0 1 1 0\n1 0 1 0\n1 1 0\n0 0 0 0", "line 3: each row of this adjacency matrix"},
      {"coloring", "0 1 1 0\n1 0 1 0", "needs 4 rows, not 2"},
      {"coloring", "graph { a -- }", "line 1: expected a vertex"},
      {"exact-cover", "universe = {1, 2}\nA = {1}\nB = {3}",
       "line 3: '3' is not among the items on line 1"},
      {"queens", "Q...\n.Q..\n....\n....", "line 2: the pinned queens 0:0 and 1:1 attack"},
      {"queens", "Q...\n....", "needs 4 rows, not 2"},
      {"queens", "1000", "from 1 to 64"},
      {"tiles", "1 2 3 0\nGoal:\n1 2 3 4 5 6 7 8 0", "the board is 2×2, but its goal is 3×3"},
  };
  for (const auto& [problem, input, fault] : cases)
    EXPECT_THAT(reread(problem, {input}), HasSubstr(fault)) << input;
}

using Grid = std::vector<std::vector<std::string>>;

std::string rows_of(const Grid& grid, std::string_view before, std::string_view joint,
                    std::string_view after, std::string_view between) {
  std::vector<std::string> rows;
  for (const auto& row : grid)
    rows.push_back(fmt::format("{}{}{}", before, joined(row, joint), after));
  return joined(rows, between);
}

/// The grid as each of the tables, and with `as_code` as each language writes a list of lists.
std::vector<std::string> in_every_form(const Grid& grid, bool as_code) {
  std::vector<std::string> texts{
      rows_of(grid, "", ",", "", "\n"), rows_of(grid, "", "\t", "", "\r\n"),
      rows_of(grid, "\"", "\";\"", "\"", "\n"), rows_of(grid, "| ", " | ", " |", "\n")};
  if (!as_code) return texts;
  texts.push_back(rows_of(grid, " ", "  ", "", "\n"));
  texts.push_back("[" + rows_of(grid, "[", ",", "]", ",") + "]");
  texts.push_back("data = [  # rows\n" + rows_of(grid, "    (", ", ", "),", "\n") + "\n]");
  texts.push_back("static int[][] data = new int[][]{\n" +
                  rows_of(grid, "{", ", ", "}", ", // next\n") + "};");
  texts.push_back("array([" + rows_of(grid, "[", " ", "]", "\n ") + "])");
  return texts;
}

Grid transposed(const Grid& grid) {
  Grid turned(grid.front().size());
  for (const auto& row : grid) {
    for (std::size_t i = 0; i < row.size(); ++i) turned[i].push_back(row[i]);
  }
  return turned;
}

Grid cut_into_rows(const std::vector<std::string>& cells, std::size_t width) {
  Grid grid(cells.size() / width);
  for (std::size_t i = 0; i < cells.size(); ++i) grid[i / width].push_back(cells[i]);
  return grid;
}

void assert_same(std::string_view problem, const std::vector<std::string>& texts,
                 const InstanceText& meant) {
  for (const std::string& text : texts) {
    RC_LOG() << text << '\n';
    RC_ASSERT(reread(problem, {text, meant.parameters}) == reread(problem, meant));
  }
}

TEST(InputFormats, AKnapsackReadsTheSameInEveryForm) {
  expect_property(60, [] {
    const std::vector<std::string> names{"lamp", "#2 pencil", "Box # 2", "crème brûlée",
                                         "a: b", "(spare)",   "x = y",   "C#"};
    Grid table{{"name", "weight", "value"}};
    std::vector<std::string> records;
    for (int count = 2 + any_below(6); count > 0; --count) {
      table.push_back({names[any_below(names.size())], std::to_string(any_below(900)),
                       fmt::format("{}.5", any_below(90))});
      records.push_back(fmt::format(R"({{"value": {2}, "name": "{0}", "weight": {1}}})",
                                    table.back()[0], table.back()[1], table.back()[2]));
    }
    // At the very end of a line, " # 2" would be a comment.
    table.push_back({"end", "1", "1"});
    records.emplace_back(R"({"name": "end", "weight": 1, "value": 1})");
    const InstanceText meant{rows_of(table, "\"", "\",\"", "\"", "\n"), {{"capacity", "50"}}};
    assert_same("knapsack", in_every_form(table, false), meant);
    assert_same("knapsack", in_every_form(transposed(table), false), meant);
    assert_same("knapsack", {"[" + joined(records, ",\n") + "]", joined(records, "\n")}, meant);
  });
}

TEST(InputFormats, AGraphReadsTheSameInEveryForm) {
  expect_property(60, [] {
    const int size = 4 + any_below(6);
    Grid matrix(size, std::vector<std::string>(size, "0"));
    Grid edges;
    Grid lists(size);
    for (int one = 1; one < size; ++one) {
      for (int other = 0; other < one; ++other) {
        if (other + 1 < one && any_below(3) > 0) continue;
        matrix[one][other] = matrix[other][one] = "1";
        edges.push_back({std::to_string(other), std::to_string(one)});
        lists[one].push_back(std::to_string(other));
        lists[other].push_back(std::to_string(one));
      }
    }
    std::string labelled;
    std::string dict;
    for (int vertex = 0; vertex < size; ++vertex) {
      labelled += fmt::format("{}: {}\n", vertex, joined(lists[vertex], ", "));
      dict += fmt::format("{}: [{}], ", vertex, joined(lists[vertex], ", "));
    }
    const InstanceText meant{rows_of(edges, "", "-", "", ",")};
    assert_same("coloring", in_every_form(matrix, true), meant);
    assert_same("coloring", in_every_form(edges, true), meant);
    assert_same("coloring",
                {labelled, "{" + dict + "}", rows_of(edges, "", " -> ", "", "\n"),
                 "graph {\n" + rows_of(edges, "", " -- ", ";", "\n") + "}"},
                meant);
  });
}

TEST(InputFormats, TheOtherProblemsReadTheSameInEveryForm) {
  expect_property(25, [] {
    Random random(any_below(1'000'000));
    const auto generated = [&](std::string_view problem) {
      return require_problem(problem).generate(random);
    };
    const auto spread = [](const std::string& text) {
      std::vector<std::string> cells;
      for (const char c : text) cells.emplace_back(1, c == '.' ? '0' : c);
      return cells;
    };
    const InstanceText sudoku = generated("sudoku");
    assert_same("sudoku", in_every_form(cut_into_rows(spread(sudoku.input), 9), true), sudoku);
    const InstanceText tiles = generated("tiles");
    assert_same("tiles", in_every_form(cut_into_rows(split_cells(tiles.input, ','), 3), true),
                tiles);
    for (const std::string_view problem : {"partition", "combination-sum"}) {
      const InstanceText numbers = generated(problem);
      assert_same(problem, in_every_form({split_cells(numbers.input, ',')}, true), numbers);
      assert_same(problem, in_every_form(cut_into_rows(split_cells(numbers.input, ','), 1), true),
                  numbers);
    }
    const int size = 4 + any_below(8);
    const int queen = any_below(size * size);
    const std::string squares =
        std::string(static_cast<std::size_t>(size) * size, '0').replace(queen, 1, "1");
    assert_same("queens", in_every_form(cut_into_rows(spread(squares), size), true),
                {fmt::format("{} {}:{}", size, queen / size, queen % size)});
    std::string bits;
    for (int bit = 0; bit < 5 * size; ++bit) bits += any_below(2) == 0 ? '0' : '1';
    const Grid matrix = cut_into_rows(spread(bits), size);
    assert_same("exact-cover", in_every_form(matrix, true), {rows_of(matrix, "", "", "", ",")});
  });
}

}  // namespace
}  // namespace backtrack
