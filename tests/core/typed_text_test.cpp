// Edges, roads and lists as people type them, with names that hold dashes, spaces and numbers.
#include "tests/core/reading.hpp"

namespace backtrack {
namespace {

TEST(TypedText, RoadsAsPeopleTypeThem) {
  expect_all("tsp", reread("tsp", {"Rome,Milan,10\nRome,La Spezia,15\nMilan,La Spezia,35"}),
             {"Rome - Milan 10\nRome - La Spezia 15\nMilan - La Spezia 35",
              "Rome-Milan: 10\nRome-La Spezia: 15\nMilan-La Spezia: 35",
              "Rome <-> Milan = 10 km\nRome <-> La Spezia = 15 km\nMilan <-> La Spezia = 35 km",
              "From Rome to Milan 10\nFrom Rome to La Spezia 15\nFrom Milan to La Spezia 35",
              "Rome-Milan (10)\nRome-La Spezia (15)\nMilan-La Spezia (35)",
              "Rome to Milan,10\nRome to La Spezia,15\nMilan to La Spezia,35",
              "\"Rome-Milan\",10\n\"Rome-La Spezia\",15\n\"Milan-La Spezia\",35"});
  expect_all("tsp", reread("tsp", {"A,B,1200\nB,C,1300\nA,C,2100"}),
             {"A-B 1 200\nB-C 1 300\nA-C 2 100"});
  expect_all("tsp", reread("tsp", {"A,B,1.5\nB,C,2.5\nA,C,3.5"}),
             {"A-B: 1,5\nB-C: 2,5\nA-C: 3,5", "A-B;1,5\nB-C;2,5\nA-C;3,5",
              "A-B, 1,5\nB-C, 2,5\nA-C, 3,5", "A - B\t\t1.5\nB - C\t\t2.5\nA - C\t\t3.5",
              "Road 1: A,B,1.5\nRoad 2: B,C,2.5\nRoad 3: A,C,3.5",
              "A: M, 1.5, 3.5\nB: 1.5, M, 2.5\nC: 3.5, 2.5, M"});
}

TEST(TypedText, TheOtherRoadsShowWhereANameEnds) {
  for (const std::string name : {"Hub - B", "Go to shop", "Saint-Denis", "Room 2", "2026-01-05"}) {
    const std::string expected = reread(
        "tsp", {fmt::format("from,to,length\n{0},Alba,100\nAlba,Brno,200\nBrno,{0},300", name)});
    ASSERT_THAT(expected, testing::HasSubstr(name));
    for (const std::string_view link : {" - ", " to ", " -> ", "-", " – "}) {
      for (const std::string_view gap : {" ", ": ", ", ", "\t", " - "}) {
        const std::string roads =
            fmt::format("{0}{1}Alba{2}100\nAlba{1}Brno{2}200\nBrno{1}{0}{2}300", name, link, gap);
        // Beside a bare hyphen, a spaced link in a name is taken for the link.
        if (link != "-" || std::ranges::count(name, ' ') < 2) expect_all("tsp", expected, {roads});
      }
    }
  }
}

TEST(TypedText, ARoadThatSplitsInTwoWaysNeedsQuotes) {
  EXPECT_EQ(reread("tsp", {"Pier 39 - A 1 200\nPier 39 - B 1 500\nA - B 1 100"}),
            "line 2: this road may end at 'B' or at 'B 1'; put each name in quotes");
  EXPECT_EQ(reread("tsp", {"Alba - Room 2 100\nAlba - Bern 150\nBern - Room 2 170"}),
            "line 1: this road may end at 'Room' or at 'Room 2'; put each name in quotes");
  expect_all("tsp", reread("tsp", {"from,to,km\nA,Room 2,100\nA,B,150\nB,Room 2,170"}),
             {"A - \"Room 2\" 100\nA - B 150\nB - \"Room 2\" 170"});
  expect_all("tsp", reread("tsp", {"A,B,1200\nB,C,1300\nA,C,1100"}),
             {"A-B 1 200\nB-C 1 300\nA-C 1 100", "A-B 1200\nB-\"C\" 1 300\nA-\"C\" 1 100"});
  EXPECT_EQ(reread("tsp", {"A-B-C 10\nC-A 4\nB-A 2"}),
            "line 1: this road may start at 'A' or at 'A-B'; put each name in quotes");
  expect_all("tsp", reread("tsp", {"from,to,km\nA - B,C,10\nC,\"A, TX\",4"}),
             {"\"A - B\" - C 10\nC - \"A, TX\" 4"});
}

TEST(TypedText, AHyphenInTheNameOfACityMakesNoRoad) {
  expect_all("tsp", "name,x,y\n\"Baden-Baden\",1,2\n\"Saint-Denis\",5,9\n\"Saint-Malo\",7,3\n",
             {"Baden-Baden,1,2\nSaint-Denis,5,9\nSaint-Malo,7,3",
              "Baden-Baden 1 2\nSaint-Denis 5 9\nSaint-Malo 7 3",
              "city,x,y\nBaden-Baden,1,2\nSaint-Denis,5,9\nSaint-Malo,7,3"});
  EXPECT_EQ(reread("tsp", {"Baden-Baden,1,2\nSaint-Denis,,9\nSaint-Malo,7,3"}),
            "line 2: the coordinate '' is no number");
}

TEST(TypedText, AHyphenInTheNameOfAVertexMakesNoEdge) {
  expect_all("coloring", R"("CS-1","CS-2","MA-3","CS-1"-"CS-2","CS-1"-"MA-3")",
             {"source,target\nCS-1,CS-2\nCS-1,MA-3", "CS-1;CS-2\nCS-1;MA-3", "CS-1 CS-2\nCS-1 MA-3",
              ",CS-1,CS-2,MA-3\nCS-1,0,1,1\nCS-2,1,0,0\nMA-3,1,0,0",
              "CS-1,0,1,1\nCS-2,1,0,0\nMA-3,1,0,0", "CS-1 - CS-2\nCS-1 - MA-3",
              "CS-1 – CS-2, CS-1 – MA-3", "CS-1--CS-2\nCS-1--MA-3", "CS-1→CS-2\nCS-1→MA-3",
              "CS-1 -> CS-2, MA-3", "CS-1: CS-2, MA-3", "CS-1,CS-2,MA-3\nCS-2,CS-1\nMA-3,CS-1"});
  expect_all("coloring", R"("La Paz",Rome,"La Paz"-Rome)", {"La Paz -> Rome\nRome -> La Paz"});
  expect_all("coloring", "A,B,C,D,A-B,A-D,B-C,C-D",
             {"A-B,B-C\nC-D,D-A", "A-B,B-C\nB-C,C-D\nC-D,A-D\nA-D,A-B", "A - B, B-C, C -> D\nD-A",
              "A-B - C\nC-D\nD-A"});
}

TEST(TypedText, ATypedEdgeJoinsWholeNames) {
  for (const std::string name : {"Hub - North", "La Paz", "MA 201", "Lab 3", "2026-01-05", "14:00",
                                 "ann@x.org", "Oslo (NO)"}) {
    const std::string expected =
        reread("coloring", {fmt::format("from,to\nAlba,Brno\nAlba,{0}\nBrno,{0}", name)});
    ASSERT_THAT(expected, testing::HasSubstr(name));
    expect_all("coloring", expected,
               {fmt::format("Alba -> Brno\nAlba -> {0}\nBrno -> {0}", name),
                fmt::format("Alba -> Brno, Alba -> {0}, {0} -> Brno", name),
                fmt::format("Alba -- Brno\n{0} -- Alba\n{0} -- Brno", name),
                fmt::format("Alba – Brno\nAlba – {0}\n{0} – Brno", name),
                fmt::format("Alba: Brno, {0}\nBrno: Alba, {0}\n{0}: Alba, Brno", name),
                fmt::format("edges = [(Alba, Brno), (Alba, {0}), ({0}, Brno)]", name)});
  }
  expect_all("coloring", R"("CS-101",Art,"CS-102","CS-101"-Art,"CS-101"-"CS-102",Art-"CS-102")",
             {"CS-101 Art\nCS-102 Art\nCS-101 CS-102"});
  expect_all("coloring", R"(Paris,"Le Havre","Le Mans",Paris-"Le Havre",Paris-"Le Mans")",
             {"Paris-Le Havre\nParis-Le Mans"});
  EXPECT_THAT(understood("coloring", {"CS-101,CS-102\nMA-201,PH-110"}),
              testing::StartsWith("4 vertices, 2 edges"));
  EXPECT_THAT(understood("coloring", {"Ann -> Bob - Cy\nCy -> Ann", {{"read", "paths"}}}),
              testing::StartsWith("3 vertices, 3 edges"));
}

TEST(TypedText, APairThatPathsShareGetsANote) {
  EXPECT_THAT(
      understood("coloring", {"Alba - Hub - A\nHub - A - Cork"}),
      testing::HasSubstr("'Hub - A' is read as an edge; if it is one name, put it in quotes"));
  EXPECT_EQ(understood("coloring", {"Alba - \"Hub - A\"\n\"Hub - A\" - Cork"}),
            "3 vertices, 2 edges, from a list of edges");
}

TEST(TypedText, WordsAfterAnArrowMayBeNeighbours) {
  expect_all("coloring", "Bob,Ann,Joe,Bob-Ann,Bob-Joe,Ann-Joe", {"Bob -> Ann Joe\nAnn -> Joe"});
  expect_all("coloring", "Alba,Brno,Cork,Alba-Brno,Alba-Cork,Brno-Cork",
             {"Alba -> Brno Cork\nBrno -> Cork"});
  expect_all("coloring", R"("New York",LA,SF,"New York"-LA,"New York"-SF)", {"New York -> LA SF"});
  EXPECT_EQ(reread("coloring", {"Bob -> Ann Joe", {{"read", "neighbours"}}}),
            "Bob,Ann,Joe,Bob-Ann,Bob-Joe");
}

TEST(TypedText, AWeightOnATypedEdgeIsNoVertex) {
  expect_all("coloring", "A,B,C,A-B,A-C,B-C",
             {"A-B 5\nB-C 3\nC-A 2", "A - B (same room)\nB - C (lab)\nC - A [weight=4]",
              "A -> B (5)\nB -> C (3)\nC -> A (2)", "A - B, 5\nB - C, 3\nC - A, 2",
              "A-B: 5, B-C: 3, C-A: 2", "A - B - 5\nB - C - 3\nC - A - 2",
              "A-B 1,5 km\nB-C 3 km\nC-A 2 km", "Edge,Weight\nA-B,5\nB-C,3\nC-A,2",
              "Edges\nA-B\nB-C\nC-A", "A-B\t5\nB-C\t3\nC-A\t2"});
  expect_all(
      "coloring", "0,1,2,7,0-1,0-2,1-2",
      {"0-1 5\n1-2 3\n2-0 9\n7", "0 -> 1 (5), 1 -> 2 (3), 2 -> 0 (9)\n7", "0 -> 1 2\n1 -> 2 0\n7"});
  expect_all("coloring", R"("Room 1","Room 2","Room 3","Room 1"-"Room 2","Room 2"-"Room 3")",
             {"Room 1-Room 2\nRoom 2-Room 3", "Room 1 - Room 2 100\nRoom 2 - Room 3 200",
              "Room 1 - Room 2, 5\nRoom 2 - Room 3, 7"});
}

TEST(TypedText, TwoNumberedHeadingsAreNoEdge) {
  expect_all("coloring", "Alba,Brno,Cork,Alba-Brno,Alba-Cork,Brno-Cork",
             {"Exam 1,Exam 2\nAlba,Brno\nBrno,Cork\nCork,Alba",
              "city_a,city_b\nAlba,Brno\nBrno,Cork\nCork,Alba"});
}

TEST(TypedText, BracketsAfterANameArePartOfIt) {
  for (const std::string_view gap : {" ", ""}) {
    EXPECT_EQ(
        reread("exact-cover",
               {fmt::format("S1 = {{Oslo{0}(NO), Bonn{0}(DE)}}\nS2 = {{Cork, Bonn{0}(DE)}}", gap)}),
        reread("exact-cover",
               {fmt::format("S1 = {{'Oslo{0}(NO)', 'Bonn{0}(DE)'}}\nS2 = {{'Cork', 'Bonn{0}(DE)'}}",
                            gap)}));
  }
}

TEST(TypedText, MillionsDoNotMixWithPlainNumbers) {
  const auto names_suffix = testing::HasSubstr("'2M' has the suffix M, but other numbers lack it");
  EXPECT_THAT(reread("knapsack", {"name,weight,value\na,4,2M\nb,7,500", {{"capacity", "9"}}}),
              names_suffix);
  EXPECT_THAT(reread("knapsack", {"4:1 7:5", {{"capacity", "2M"}}}), names_suffix);
  EXPECT_THAT(reread("partition", {"500 2M 700", {{"groups", "2"}}}), names_suffix);
  EXPECT_THAT(reread("assignment", {"2M,500\n1,7"}), names_suffix);
  expect_all("assignment", "2,0/1,7", {"2M,0\n1M,7M"});
}

TEST(TypedText, NamesLikeAHeaderOrLikeCodeComeBack) {
  const std::vector<std::pair<std::string, std::string>> texts{
      {"tsp", "city;y;x\nx;5;0\ny;0;7"}, {"exact-cover", R"x(sets = [["#a", "f(1)"], ["f(1)"]])x"}};
  for (const auto& [problem, text] : texts) {
    const InstanceText written = read_first(require_problem(problem), {text}).instance->write();
    EXPECT_EQ(reread(problem, written), written.input);
  }
}

TEST(TypedText, EdgesThatOnlyLookLikeATableOfNames) {
  expect_all("coloring", "u,v,w,u-v,u-w,v-w",
             {"u - v\nv - w\nw - u", "u,v,w\nu-v,v-w,w-u", "u - v - w -u", "u → v→w→u",
              "u – v\nv - w\nw – u", "Sheet 3 – graphs\nu-v,v-w,w-u",
              "Homework 2 - 2024-03-01\nu-v,v-w,w-u"});
  expect_all("coloring", "WA,NT,SA,WA-NT,WA-SA,NT-SA",
             {"WA-NT, WA-SA\nWA-NT, NT-SA\nWA-SA, NT-SA"});
}

TEST(TypedText, TwoColumnsWithDashesCanBeReadEitherWay) {
  EXPECT_THAT(understood("coloring", {"A-1,A-2\nB-3,B-4"}),
              testing::AllOf(testing::StartsWith("6 vertices"), testing::HasSubstr("as an edge")));
  EXPECT_THAT(understood("coloring", {"A-1,A-2\nB-3,B-4", {{"read", "names"}}}),
              testing::StartsWith("4 vertices, 2 edges"));
  EXPECT_THAT(understood("coloring", {"A-1,A-2\nA-1,B-3", {{"read", "paths"}}}),
              testing::StartsWith("5 vertices, 3 edges"));
}

TEST(TypedText, LabelsAndBulletsAreNoVertices) {
  expect_all("coloring", "A,B,C,A-B,A-C,B-C",
             {"Edges:\nA-B\nB-C\nC-A", "Conflicts:\nA - B\nB - C\nC - A", "Borders: A-B, B-C, C-A",
              "e1: A-B\ne2: B-C\ne3: C-A", "Cycle: A - B - C - A", "- A-B\n- B-C\n- C-A",
              "From - To\nA - B\nB - C\nC - A", "A-B, B-C and C-A.", "A-B, B-C, and C-A",
              "A --4--> B\nB --5--> C\nC --6--> A"});
  expect_all("coloring", "A,B,C,D,A-B,B-C", {"Vertices: A B C D\nEdges:\nA-B\nB-C", "A-B B-C D"});
  expect_all("coloring",
             R"(Paris,"Saint-Denis","Saint-Malo",Paris-"Saint-Denis",Paris-"Saint-Malo")",
             {"Paris: Saint-Denis, Saint-Malo", "Lines: Paris - Saint-Denis, Paris - Saint-Malo",
              "Paris–Saint-Denis\nParis–Saint-Malo"});
  expect_all("coloring", R"("CS-1","CS-2","MA-3","CS-1"-"CS-2","CS-2"-"MA-3")",
             {"(CS-1, CS-2), (CS-2, MA-3)"});
  expect_all("coloring", R"("9-10","10-11","9-10"-"10-11")", {"9-10 -> 10-11"});
}

TEST(TypedText, AGraphThatWasPlainlyMisreadIsRefused) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"A-B same room\nB-C same day\nC-A same room", "'B same room' looks like the vertex 'B'"},
      {"09:00 A - B\n10:00 B - C\n11:00 C - A", "'09:00 A' looks like the vertex 'A'"},
      {"A: B(4), C(2)\nB: A(4), C(1)\nC: A(2), B(1)", "'B(4)' looks like the vertex 'B'"},
      {"# The \"big\" one\nA-B same room\nB-C same day\nC-A same room", "'B same room' looks like"},
      {"A-B,red\nB-C,red\nC-A,blue", "'A-B' looks like an edge"},
      {"N(A) = {B, C}\nN(B) = {A, C}", "'{B' looks like a piece of a list"}};
  for (const auto& [text, fault] : faults)
    EXPECT_THAT(reread("coloring", {text}), testing::HasSubstr(fault));
  // These only come close: the names are in quotes, or are joined to their own kind.
  for (const std::string text :
       {"A - \"B 2\"\nB - \"A 2\"", "Art - Art II\nLaw - Law II", "A-B: B-C, C-D\nB-C: D-A"})
    EXPECT_THAT(understood("coloring", {text}), testing::StartsWith("4 vertices"));
}

TEST(TypedText, EdgesWithOnlySpacesBetweenThemAreNoPath) {
  for (const std::string text :
       {"A - B  B - C  C - A", "A - B C - D", "Ann -> Bob Bob -> Cy", "Ann - Bob  Cy - Dan",
        "Ann - Bob Ann - Cy", "10 -- 11 12 -- 13", "Ann - Bob Cy - Dan Bob - Eve Dan - Fay",
        "New York - La Paz La Paz - Rome"})
    EXPECT_THAT(reread("coloring", {text}), testing::HasSubstr("looks like the ends of two edges"))
        << text;
  for (const std::string text :
       {"Rome - La Paz - Oslo", "Lab 1 - Lab 2 - Lab 3", "A - \"B C\" - D"})
    EXPECT_THAT(understood("coloring", {text}), testing::StartsWith("3 vertices, 2 edges")) << text;
}

TEST(TypedText, LabelsAndBulletsAreNoCities) {
  expect_all("tsp", reread("tsp", {"A,B,10\nB,C,20\nC,A,5"}),
             {"Map - Europe (2024)\nA-B 10\nB-C 20\nC-A 5", "Roads: A - B 10\nB - C 20\nC - A 5",
              "Leg 1: A - B 10\nLeg 2: B - C 20\nLeg 3: C - A 5", "a) A-B 10\nb) B-C 20\nc) C-A 5",
              "A-B 10, B-C 20, C-A 5", "A-B = 10\nB-C = 20\nC-A = 5",
              "A – B – 10\nB – C – 20\nC – A – 5"});
  expect_all("tsp", reread("tsp", {"from,to,km\n1,2,10\n2,3,20\n3,4,15\n4,1,30"}),
             {"1 - 2 10\n2 - 3 20\n3 - 4 15\n4 - 1 30", "1->2: 10, 2->3: 20, 3->4: 15, 4->1: 30"});
  expect_all("tsp", "name,x,y\nA,0,0\nB,3,0\nC,0,4\n", {"A (0, 0)\nB (3, 0)\nC (0, 4)"});
}

TEST(TypedText, WordsBesideARoadAreNamed) {
  EXPECT_EQ(reread("tsp", {"A to B is 10\nB to C is 20\nC to A is 5"}),
            "line 1: 'B is' looks like the city 'B' with a remark, so take that away; if it is one "
            "name, put it in quotes");
  EXPECT_THAT(reread("tsp", {"# The \"big\" one\nA to B is 10\nB to C is 20\nC to A is 5"}),
              testing::HasSubstr("'B is' looks like the city 'B'"));
  EXPECT_THAT(understood("tsp", {"A - B 10\nB - C about 20\nC - A 5"}),
              testing::HasSubstr("'C about' has only one road"));
}

TEST(TypedText, AMatrixWithDashesHasNoRoads) {
  for (int size = 3; size <= 24; ++size) {
    std::string matrix;
    for (int row = 0; row < size; ++row) {
      for (int column = 0; column < size; ++column)
        matrix += row == column ? "- " : fmt::format("{} ", row + column);
      matrix += '\n';
    }
    EXPECT_EQ(understood("tsp", {matrix}), fmt::format("{} cities, from a matrix", size));
  }
}

TEST(TypedText, WhatOnlyLooksLikeAnEdgeOrARoad) {
  const std::vector<std::array<std::string, 3>> cases{
      {"tsp", "NYC -73.9 40.7\nChicago -87.6 41.8\nLA -118.2 34.0", "3 cities, from coordinates"},
      {"tsp", "name,x,y\n0,5,2\n1,0,6\n2,19,0", "3 cities, from coordinates"},
      {"tsp", "(-1, 2)\n(-3, 4)\n(-5, 7)", "3 cities, from coordinates"},
      {"tsp", "1.5e-01 2.0\n2.5e-01 1.0\n3.5e-01 4.0", "3 cities, from coordinates"},
      {"tsp", "A-B 10 KM\nB-C 20\nA-C 15", "3 cities"},
      {"knapsack", "Capacity 10 KG\n5:10,4:40,6:30", "3 items, capacity 10"},
      {"combination-sum", "3 1 2\nLeast: 1\nHalf: 3\nTarget: 5", "3 numbers"},
      {"coloring", "@ann,@bob\n@bob,root@10.0.0.1", "3 vertices, 2 edges"},
      {"coloring", "Ann: 9-10\nBob: 10-11\nCy: 9-10", "5 vertices, 3 edges"},
      {"coloring", "Ann,9-10\nBob,10-11\nCy,9-10\nAnn,11-12", "6 vertices, 4 edges"},
      {"coloring", "Ann,Math\nBob,Math II\nAnn,Bio II\nBob,Bio", "6 vertices, 4 edges"},
      {"coloring", "Homework – 2\n1-2\n2-3\n3-1", "3 vertices, 3 edges"},
      {"coloring", "source-target\nsource-a\na-target", "3 vertices, 3 edges"},
      {"coloring", "Ann -> Bob Cy\nBob -> Eve Fay", "5 vertices, 4 edges"},
      {"exact-cover", "[Set(a), Set(b, c), Set(a, b)]", "3 items, 3 options"}};
  for (const auto& [problem, text, summary] : cases)
    EXPECT_THAT(understood(problem, {text}), testing::StartsWith(summary)) << text;
  EXPECT_THAT(understood("coloring", {"Ann - Bob (lab)\nDee - Bob (year)"}),
              testing::HasSubstr("'Bob (lab)' and 'Bob (year)' are read as two vertices"));
}

TEST(TypedText, ANameAloneInItsSetStaysWhole) {
  for (const std::string text :
       {"A = {New York, Rome}\nB = {New York}", "A = {Oslo (NO), Rome}\nB = {Oslo (NO)}",
        "A: New York, Rome\nB: New York", "A: Oslo (NO), Rome\nB: Oslo (NO)"})
    EXPECT_THAT(understood("exact-cover", {text}), testing::StartsWith("2 items, 2 options"))
        << text;
}

TEST(TypedText, PythonMakesASetOfTheCharactersOfAString) {
  expect_all("exact-cover", reread("exact-cover", {"A = {a, é}\nB = {c}"}),
             {"A = set(\"aé\")\nB = set(\"c\")", "{'A': frozenset('aé'), 'B': list('c')}"});
  expect_all("exact-cover", reread("exact-cover", {"A = {ab}\nB = {c}"}),
             {"A = set([\"ab\"])\nB = set([\"c\"])", "A = Set.of(\"ab\");\nB = Set.of(\"c\");"});
  expect_all(
      "sudoku", reread("sudoku", {"1..4.41..1.33..1"}),
      {"list('1..4.41..1.33..1')", "[list('1..4'), list('.41.'), list('.1.3'), list('3..1')]"});
  expect_all("coloring", "A,B,C,A-B,A-C,B-C", {"{'A': set('BC'), 'B': set('AC'), 'C': set('AB')}"});
}

TEST(TypedText, NumbersAfterNames) {
  for (const std::string text :
       {"Ann: 3\nBob: 1\nCy: 2", "Jobs\nJob 1: 3 min\nJob 2: 1 min\nJob 3: 2 min",
        "Ann: 3\nBob: 1\nCy: 2\nTotal: 6"})
    EXPECT_EQ(reread("partition", {text, {{"groups", "2"}}}),
              reread("partition", {"3 1 2", {{"groups", "2"}}}))
        << text;
  for (const std::string text : {"Items: 5:10, 4:40", "[Item (5, 10), Item (4, 40)]"})
    EXPECT_EQ(reread("knapsack", {text, {{"capacity", "9"}}}),
              reread("knapsack", {"5:10 4:40", {{"capacity", "9"}}}))
        << text;
}

}  // namespace
}  // namespace backtrack
