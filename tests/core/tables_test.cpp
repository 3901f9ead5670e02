// Tables as people save them: no row is dropped or misread without a word.
#include "core/input/row.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"
#include "tests/core/reading.hpp"
#include "tests/properties.hpp"

namespace backtrack {
namespace {

TEST(Tables, ALineBreakInACellIsASpace) {
  EXPECT_EQ(split_cells("\"New\nYork\",5\" by\n7\",\nRome", ','),
            (Cells{"New York", "5\" by 7\"", "Rome"}));
  EXPECT_EQ(with_label({.text = "\"New\nYork\": Rome"}).label, "New York");
  EXPECT_EQ(reread("exact-cover", {"\"A\nB\"\n1 0\n0 1"}), "A B |\nA\nB\n");
  const InstanceText open_quote{
      "\"(A ->  -C CB> - ge 4 4\nd 2 L2\nv\"03\ne\ne 0ge 4 4\n-C CB>  > -> A\n",
      {{"read", "verbatim"}}};
  EXPECT_THAT(reread("coloring", open_quote), testing::HasSubstr("4 4 d 2 L2 v"));
}

TEST(Tables, AnEscapedCharacterIsReadAsTheCharacterItself) {
  expect_all(
      "coloring", R"("a b","c-1","a b"-"c-1")",
      {"[[\"a\u2009b\", \"c\u2212\uff11\u200b\"]]", R"([["a\u2009b", "c\u2212\uff11\u200b"]])"});
}

TEST(Tables, SpacesAroundAVertexAreNotPartOfItsName) {
  expect_all("coloring", "A,B,C,A-B,B-C", {R"({"A": [" B"], "B": ["C "]})"});
}

/// A table with a header and a name on each row, and the lines that may stand around it.
struct NamedTable {
  std::string problem;
  NamedValues parameters;
  Cells header;
  std::vector<Cells> rows;
};

Cells any_names(std::size_t count) {
  Cells names{"Ann", "#2", "%Arabica", "//x", "Le Havre", "Zoë", "#7 bus", "Москва", "C#", "Job_1"};
  while (names.size() > count) names.erase(names.begin() + any_below(names.size()));
  std::ranges::rotate(names, names.begin() + any_below(count));
  return names;
}

NamedTable any_table() {
  const Cells names = any_names(3 + any_below(3));
  const auto number = [] { return std::to_string(11 + 2 * any_below(40)); };
  const auto with_rows = [&](NamedTable table, auto cell) {
    for (std::size_t row = 0; row < names.size(); ++row) {
      table.rows.push_back({names[row]});
      for (std::size_t column = 1; column < table.header.size(); ++column)
        table.rows.back().push_back(cell(row, column - 1));
    }
    return table;
  };
  // The first row is the largest, so that no later one is a total by chance.
  const auto amount = [&](std::size_t row, std::size_t) {
    return (row == 0 ? "1" : "") + number();
  };
  Cells square{"Name"};
  square.insert(square.end(), names.begin(), names.end());
  switch (any_below(8)) {
    case 0:
      return with_rows({"knapsack", {{"capacity", "99"}}, {"Item", "Value", "Weight"}, {}}, amount);
    case 1: return with_rows({"partition", {{"groups", "2"}}, {"Task", "Hours"}, {}}, amount);
    case 2: return with_rows({"assignment", {}, square, {}}, amount);
    case 3: return with_rows({"tsp", {}, {"City", "x", "y"}, {}}, amount);
    case 4:
      return with_rows({"tsp", {}, square, {}}, [&](std::size_t row, std::size_t column) {
        return row == column ? "0" : number();
      });
    case 5:
      return with_rows({"tsp", {}, {"From", "To", "km"}, {}},
                       [&](std::size_t row, std::size_t column) {
                         return column == 0 ? names[(row + 1) % names.size()] : number();
                       });
    case 6:
      return with_rows({"coloring", {}, square, {}}, [](std::size_t row, std::size_t column) {
        return row == column ? "0" : "1";
      });
    default:
      return with_rows({"exact-cover", {}, {"Set", "p", "q", "r", "s"}, {}},
                       [](std::size_t row, std::size_t column) {
                         return row % 4 == column || column == 0 ? "1" : "0";
                       });
  }
}

Cells totals_of(const NamedTable& table) {
  Cells totals{any_in(Cells{"Total", "Summe", "Grand total", "Итого", "合計", "Totaal:"})};
  for (std::size_t column = 1; column < table.header.size(); ++column) {
    std::int64_t sum = 0;
    for (const Cells& row : table.rows) sum += parse_integer(row[column]).value_or(0);
    totals.push_back(sum == 0 ? "" : std::to_string(sum));
  }
  return totals;
}

/// Whether the sentence has "line 7", or the line in such a list as "lines 3 to 5 and 9".
bool names_line(const std::string& sentence, int line) {
  for (std::size_t at = 0; (at = sentence.find("line", at)) != std::string::npos; ++at) {
    const Cells words = words_of(std::string_view(sentence).substr(at), " ,;");
    for (std::size_t i = 1; i < words.size(); ++i) {
      const auto number = parse_integer(words[i]);
      if (!number && !is_among(words[i], "to and")) break;
      if (number == line ||
          (number > line && words[i - 1] == "to" && parse_integer(words[i - 2]) < line))
        return true;
    }
  }
  return false;
}

TEST(Tables, EveryLineIsUsedOrNamed) {
  const Cells titles{"My data", "Table 3: results for 2024", "Übung 4", "Source: atlas 2020",
                     "Данные за 2020 год"};
  const Cells footnotes{"All in km", "Quelle: Amt für Statistik", "* estimated",
                        "Last updated 2024-03-01"};
  expect_property(600, [&] {
    const NamedTable table = any_table();
    const std::string joint = any_in(Cells{",", ";", "\t"});
    const bool is_padded = any_flag();
    Cells lines;
    std::vector<int> unused;
    const auto add_unused = [&](Cells cells) {
      if (is_padded) cells.resize(table.header.size());
      lines.push_back(joined(cells, joint));
      unused.push_back(static_cast<int>(lines.size()));
    };
    for (int count = any_below(3); count > 0; --count) add_unused({any_in(titles)});
    lines.push_back(joined(table.header, joint));
    std::string quoted = lines.back();
    for (Cells row : table.rows) {
      lines.push_back(joined(row, joint));
      const std::string name = std::exchange(row[0], quoted_cell(row[0]));
      quoted += '\n' + joined(row, joint);
      row[0] = any_in(Cells{"# ", "% ", "// "}) + name;
      if (any_below(6) == 0) add_unused(row);
    }
    if (any_flag()) add_unused(totals_of(table));
    if (any_flag()) lines.emplace_back();
    for (const std::string& footnote : footnotes) {
      if (any_below(3) == 0) add_unused({footnote});
    }

    const InstanceText text{joined(lines, "\n"), table.parameters};
    RC_LOG() << table.problem << '\n' << text.input << '\n';
    // In quotes, no name is taken for anything else, so the same instance has used every row.
    const Problem& problem = require_problem(table.problem);
    const Entry entry = read_first(problem, text);
    RC_LOG() << entry.understood() << '\n';
    RC_ASSERT(entry.instance->write() ==
              read_first(problem, {quoted, table.parameters}).instance->write());
    RC_ASSERT(entry.understood().starts_with(std::to_string(table.rows.size())) ||
              table.problem == "exact-cover");
    for (const int line : unused) RC_ASSERT(names_line(entry.understood(), line));
  });
}

/// Whatever the line was taken for: without it the instance is another, or else a note names it.
TEST(Tables, AStrayLineIsUsedNamedOrRefused) {
  const Cells strays{
      "My data", "oops",  "7",           "Total,12,40", "#9,3,4",      "# x,1,2",           "p q r",
      "Ann,,",   "a,b,c", "see page 12", "/* x,4,40",   "#2 pencil,4", "%a,1,2,3,4,5,6,7,8"};
  expect_property(600, [&] {
    const NamedTable table = any_table();
    Cells lines{joined(table.header, ",")};
    for (const Cells& row : table.rows) lines.push_back(joined(row, ","));
    const std::string without = reread(table.problem, {joined(lines, "\n"), table.parameters});
    const int place = any_below(lines.size() + 1);
    const std::string& stray = any_in(strays);
    lines.insert(lines.begin() + place, stray);
    const InstanceText text{joined(lines, "\n"), table.parameters};
    RC_LOG() << table.problem << '\n' << text.input << '\n';
    // A comment is no content, unless it has the cells of a row.
    const bool is_comment = stray.starts_with("# ") && table.header.size() != 3;
    if (reread(table.problem, text) == without && !is_comment)
      RC_ASSERT(names_line(understood(table.problem, text), place + 1));
  });
}

TEST(Tables, ManyMarkedRowsShareOneNoteAndOneFlag) {
  std::string text = "capacity 9\nname,weight,value\n# old,1,1\nlamp,2,3\n";
  for (int item = 1; item <= 30; ++item) text += fmt::format("#{},1,1\n", item);
  EXPECT_EQ(understood("knapsack", {text}),
            "31 items, capacity 9, from a table with a header; line 3, '# old,1,1', is read as a "
            "comment; line 5, '#1,1,1', is read as data; lines 6 to 34 are also read as data");
  EXPECT_THAT(understood("knapsack", {text, {{"read", "names"}}}), testing::StartsWith("32 items"));
  EXPECT_THAT(understood("knapsack", {text, {{"read", "comments"}}}),
              testing::StartsWith("1 item"));
}

TEST(Tables, AMarkedRowOfAnotherLengthIsARow) {
  const std::string rest = "\nRope,6,30,new\nStove,3,50,gas\ncapacity: 10";
  EXPECT_THAT(
      understood("knapsack", {"Item,Weight,Value,Note\nTent,5,10,old\n#2 pencil,4,40" + rest}),
      testing::StartsWith("4 items"));
  EXPECT_THAT(reread("knapsack", {"Item,Weight,Value,Note\nTent,5,10,old\n#2 pencil,4" + rest}),
              testing::StartsWith("line 3:"));
  EXPECT_THAT(reread("tsp", {"Name,x,y\nA,0,0\n#1 Depot,5\nB,3,4\nC,9,1\nD,2,8"}),
              testing::StartsWith("line 3:"));
  EXPECT_THAT(understood("coloring", {"A: B, C\nB: A, C\n#1: A, B, C\nC: A, B"}),
              testing::StartsWith("4 vertices, 6 edges"));
}

TEST(Tables, AColonInACellIsPartOfAName) {
  EXPECT_THAT(understood("tsp", {"from;to;km\nA;Job: iron;7\nA;C;6\nJob: iron;C;1"}),
              testing::StartsWith("3 cities"));
  EXPECT_EQ(reread("assignment", {"\tJob: a\tJob: b\nShift: 1st\t1\t2\nShift: 2nd\t3\t5"}),
            "name,\"Job: a\",\"Job: b\"\n\"Shift: 1st\",1,2\n\"Shift: 2nd\",3,5");
  expect_all("coloring", R"("Job: a","Job: b","Job: a"-"Job: b")",
             {"from,to\nJob: a,Job: b", "Job: a\tJob: b"});
}

TEST(Tables, VerticesMayBeNumbersAndWords) {
  expect_all("coloring", "7,Bo,Cy,7-Bo,7-Cy,Bo-Cy",
             {"7,Bo\nBo,Cy\nCy,7", "source,target\n7,Bo\nBo,Cy\nCy,7"});
}

TEST(Tables, AnItemMayHaveTheNameOfASetting) {
  const std::string items = "name,weight,value\n\"n\",25,27\n\"c\",14,11\n\"capacity:\",2,3\n";
  EXPECT_EQ(reread("knapsack", {items, {{"capacity", "9"}}}), "9 " + items);
}

TEST(Tables, BesideDecimalCommasAPointGroupsThousands) {
  EXPECT_THAT(reread("knapsack", {"name;weight;value\ntent;2,5;1.200\nmap;0,5;40\ncapacity: 3"}),
              testing::HasSubstr(",1200\n"));
}

TEST(Tables, MarkedLinesThatAreNoTables) {
  expect_all("coloring", R"("#1","#2","#3","#1"-"#2","#2"-"#3")",
             {"#1-#2\n#2-#3", "#1,#2\n#2,#3", "from,to\n#1,#2\n#2,#3"});
  expect_all("coloring", "A,B,C,A-B,B-C",
             {"#my graph\nA B\nB C", "A-B\n#A-C\nB-C", "#from,to\nA,B\nB,C", "/* two */ A-B\nB-C"});
  expect_all("exact-cover", "#a %b c |\n#a c\n%b\n",
             {"#a %b c\n#a c\n%b", "#items\n#a %b c\n# first\n#a c\n%b", "#a %b c |\n#a c\n%b\n"});
  expect_all("knapsack", "9 name,weight,value\n\"B\",4,40\n",
             {"capacity 9\nname,weight,value\n#B,4,41\nB,4,40"});
  EXPECT_THAT(understood("sudoku", {"id,puzzle\n#7,1.....2......3.."}),
              testing::HasSubstr("3 givens"));
}

TEST(Tables, Totals) {
  const std::string items = "capacity 9\nItem,Weight,Value\nA,5,10\nB,4,40\nC,6,30\n";
  expect_all("knapsack", reread("knapsack", {items}),
             {items + ",15,80", items + "Zusammen,15,80", items + "Total,99,",
              items + "Sum,15,80\nAverage,5,26.7"});
  EXPECT_THAT(understood("knapsack", {items + "Summe,15,80", {{"read", "verbatim"}}}),
              testing::StartsWith("4 items"));
  EXPECT_THAT(understood("knapsack", {items + "Total Recall,1,1"}), testing::StartsWith("4 items"));
  EXPECT_THAT(understood("partition", {"k = 2\nname,size\na,1\nb,2\nc,3"}),
              testing::AllOf(testing::StartsWith("3 numbers"),
                             testing::HasSubstr("line 5, 'c,3', is read as data")));
  expect_all("assignment", "name,p,q\nAnn,1,2\nBo,3,5",
             {",p,q,Total\nAnn,1,2,3\nBo,3,5,8", ",p,q,\nAnn,1,2,3\nBo,3,5,8\n,4,7,11",
              ",p,q,Σ\nAnn,1,2,3\nBo,3,5,8\nΣ,4,7,11"});
  EXPECT_THAT(understood("tsp", {"id,x,y\n0,0,0\n1,3,0\n2,0,4\n3,3,4"}),
              testing::StartsWith("4 cities"));
}

TEST(Tables, WhatTheProgramWroteIsNeverCleaned) {
  const std::vector<std::pair<std::string, InstanceText>> stored{
      {"knapsack",
       {"name,weight,value\n\"A\",5,10\n\"B\",4,40\n\"Summe\",9,50\n", {{"capacity", "9"}}}},
      {"knapsack", {"name,weight,value\n\"A\",5,10\n\"B\",4,40\n\"\",9,50\n", {{"capacity", "9"}}}},
      {"knapsack",
       {"name,weight,value\n\"Source: a b c\",5,10\n\"7\",4,40\n\"8\",1,5\n", {{"capacity", "9"}}}},
      {"assignment", {"name,p,q,Summe\nAnn,1,2,3\nBo,3,5,8\nSumme,4,7,11"}},
      {"assignment", {"name,p,q\nAnn,1,2\n\"All in km\",inf,inf"}},
      {"assignment", {"name,205,101\n17,9,2\n8,6,4"}},
      {"tsp", {"0,10,15/0,0,35/0,0,0"}},
      {"tsp", {"0,10,15/inf,0,35/inf,inf,0"}},
      {"tsp", {"name,Rome,Oslo,rome\nRome,0,10,inf\nOslo,10,0,5\nrome,inf,5,0"}},
      {"tsp", {"name,W,X,Y\nW,0,5,7\nX,5,0,9\nY,7,9,0"}},
      {"tsp", {"name,7,Oslo\n7,0,5\nOslo,5,0"}},
      {"tsp", {"name,cost,from,to\ncost,0,12,20\nfrom,12,0,15\nto,20,15,0"}},
      {"tsp", {"name,\"B-\",\"3 -\"\n\"B-\",0,25\n\"3 -\",25,0"}},
      {"exact-cover", {"#1 pentominoes |\npentominoes\n"}},
      {"coloring", {"p,col,3,p-col"}},
      {"coloring", {"p,edge,3,4,"}},
      {"coloring", {"colors,3,"}},
      {"coloring", {R"(graph,"{","}",graph-"{")"}},
      {"coloring", {R"("a # b"@-1.5:2e+04,"x = [1]"@0:1,"a # b"-"x = [1]")"}},
      {"coloring", {R"(Maths,"Exam 12/01/2026 am",Art,Maths-"Exam 12/01/2026 am")"}},
      {"coloring", {"p,edge,3," + std::string(100, 'y') + ",p-edge"}},
      {"exact-cover", {"00 01 |\n00\n01\n"}}};
  for (const auto& [name, text] : stored) {
    const Problem& problem = require_problem(name);
    const InstanceText written = read_first(problem, as_own_text(problem, text)).instance->write();
    EXPECT_EQ(without_verbatim_line(written.input), text.input);
    EXPECT_EQ(written.parameters, text.parameters);
    EXPECT_EQ(read_first(problem, written).instance->write(), written) << "pasted back";
  }
}

TEST(Tables, AnyTwoNamesComeBackFromWhatTheProgramWrote) {
  const Cells names{"p",         "n",
                    "c",         "x",
                    "from",      "to",
                    "Total",     "colors",
                    "capacity:", "-",
                    "A-B",       "A->B",
                    "3 -",       "#1",
                    "a # b",     "5 km",
                    "1,5",       "a: b",
                    "{a}",       "a = 1",
                    "a\"b",      "/* a",
                    "01",        "a;b|c",
                    "é",         "Exam 12/01/2026",
                    "B-C"};
  std::size_t accepted = 0;
  for (const std::string& one : names) {
    for (const std::string& other : names) {
      if (one == other) continue;
      const std::string a = quoted_cell(one);
      const std::string b = quoted_cell(other);
      const std::vector<std::pair<std::string, InstanceText>> texts{
          {"coloring", {fmt::format("from,to\n{},{}", a, b)}},
          {"tsp", {fmt::format("from,to,length\n{},{},4", a, b)}},
          {"tsp", {fmt::format("y,x,city\n1,2,{}\n3,7,{}", a, b)}},
          {"assignment", {fmt::format(",{0},{1}\n{0},1,2\n{1},3,7", a, b)}},
          {"knapsack",
           {fmt::format("value,weight,name\n1,2,{}\n3,7,{}", a, b), {{"capacity", "9"}}}}};
      for (const auto& [name, text] : texts) {
        const Problem& problem = require_problem(name);
        const auto instance = read_entries(problem, text).front().instance;
        if (!instance) continue;  // Not every name is allowed in every table.
        const InstanceText written = instance->write();
        EXPECT_EQ(read_first(problem, written).instance->write(), written) << written.input;
        ++accepted;
      }
    }
  }
  EXPECT_GT(accepted, 3 * names.size() * names.size());
}

TEST(Tables, TypedTextIsCleanedEvenIfTheProgramCouldHaveWrittenIt) {
  const std::string cities = ",x,y\nA,1,2\nB,5,6\nC,9,7\nSumme,15,15\n";
  for (const std::string corner : {"name", "Name"})
    EXPECT_THAT(understood("tsp", {corner + cities}), testing::StartsWith("3 cities"));
  EXPECT_THAT(understood("knapsack", {"name,weight,value\n\"A\",5,10\n\"B\",4,40\n\"Summe\",9,50\n",
                                      {{"capacity", "9"}}}),
              testing::StartsWith("2 items"));
  EXPECT_EQ(reread("tsp", {"0,10,15/0,0,35/0,0,0"}), "0,10,15/10,0,35/15,35,0");
  EXPECT_THAT(understood("tsp", {"# verbatim\nname" + cities}), testing::StartsWith("4 cities"));
  EXPECT_THAT(understood("tsp", {"# verbatim\nname" + cities, {{"read", "totals"}}}),
              testing::StartsWith("3 cities"));
}

TEST(Tables, OwnTextIsMarkedOnlyWhereCleaningWouldChangeIt) {
  const Problem& knapsack = require_problem("knapsack");
  const InstanceText plain{"name,weight,value\nA,5,10\nB,4,40\n", {{"capacity", "9"}}};
  EXPECT_EQ(as_own_text(knapsack, plain), plain);
  // Older releases stored such text in other spellings than `write` has now.
  const InstanceText old =
      as_own_text(knapsack, {"Item;Weight;Value\nA;5;10\nTotal;4;40", plain.parameters});
  EXPECT_EQ(as_own_text(knapsack, old), old);
  EXPECT_THAT(understood("knapsack", old), testing::StartsWith("2 items"));
  // Copying an instance puts its parameters above its text.
  EXPECT_THAT(understood("knapsack", {"capacity: 9\n" + old.input}),
              testing::StartsWith("2 items"));

  InstanceText large = plain;
  for (int item = 0; item < 20'000; ++item) large.input += "lamp,1,1\n";
  large.input += "Total,1,1";
  const InstanceText written = read_first(knapsack, as_own_text(knapsack, large)).instance->write();
  EXPECT_THAT(understood("knapsack", written), testing::StartsWith("20,003 items"));
}

TEST(Tables, WhatIsWrittenCanBePastedBack) {
  expect_property(200, [] {
    NamedTable table = any_table();
    table.rows.push_back(totals_of(table));
    Cells lines{"# verbatim", joined(table.header, ",")};
    for (const Cells& row : table.rows) lines.push_back(joined(row, ","));
    const Problem& problem = require_problem(table.problem);
    const Entry entry = read_entries(problem, {joined(lines, "\n"), table.parameters}).front();
    if (!entry.instance) return;  // With one more row, a matrix is not square.
    const InstanceText written = entry.instance->write();
    RC_LOG() << table.problem << '\n' << written.input << '\n';
    RC_ASSERT(read_first(problem, written).instance->write() == written);
  });
}

TEST(Tables, ASettingBesideTheTable) {
  expect_all("knapsack", "10 name,weight,value\n\"A\",5,10\n\"B\",4,40\n",
             {"Item,Weight,Value,,Capacity,10\nA,5,10,,,\nB,4,40,,,",
              "Item,Weight,Value,Capacity\nA,5,10,10\nB,4,40,",
              "Item,Weight,Value,Capacity\nA,5,10,10\nB,4,40,10",
              "Item,Weight,Value,,\nA,5,10,,Capacity\nB,4,40,,10",
              "Item\tWeight\tValue\t\tCapacity: 10 kg\nA\t5\t10\nB\t4\t40",
              "Capacity,10,,Item,Weight,Value\n,,,A,5,10\n,,,B,4,40",
              "Item,Weight,Value,,W,10\nA,5,10,,Best,50\nB,4,40,,,",
              "Item  Weight  Value   Capacity: 10\nA  5  10\nB  4  40"});
  expect_all("partition", "2 1,2,5", {"name,size,,groups,2\na,1\nb,2\nc,5"});
  EXPECT_THAT(
      understood("knapsack", {"id,name,weight,value\n1,cap,5,10\n2,hat,4,40", {{"capacity", "9"}}}),
      testing::StartsWith("2 items, capacity 9"));
}

TEST(Tables, UnitsAndFloats) {
  expect_all("queens", "4 0:1",
             {"[[0. 1. 0. 0.]\n [0. 0. 0. 0.]\n [0. 0. 0. 0.]\n [0. 0. 0. 0.]]"});
  expect_all("coloring", "JPY,USD,EUR,JPY-USD,USD-EUR",
             {"JPY USD\nUSD EUR", "JPY USD 3\nUSD EUR 2"});
  expect_all(
      "knapsack", "2500 500:1",
      {"capacity: 2.5 kg\nWeight (g),Value\n500,1", "Capacity (kg): 2.5\nWeight,Value\ng,€\n500,1",
       "capacity: 2.5 kg\nweight,value\n500 g,1",
       "W = 2500\nw = [np.float64(500.0)]\nv = [np.int64(1)]"});
  EXPECT_THAT(reread("knapsack", {"capacity: 2 lb\nweight_g,value\n500,1"}),
              testing::HasSubstr("line 1: the capacity '2 lb' is not in g"));
  expect_all("knapsack", "150 0.3:0.00001,100.1:2",
             {"W = 150\nw = [0.30000000000000004, 100.1]\nv = [1e-05, 2.0]"});
  expect_all(
      "assignment", "0.3,12.727922061/141.421356237,0",
      {"[[0.30000000000000004, 12.727922061357855], [141.4213562373095, 5.551115123125783e-17]]",
       "2.999999999999999889e-01 1.272792206135785520e+01\n1.414213562373095101e+02 "
       "0.000000000000000000e+00"});
  EXPECT_THAT(reread("tsp", {",A,B\nA,0,1 km\nB,1 mi,0"}),
              testing::HasSubstr("line 3: the cost '1 mi' is not in km"));
  expect_all("tsp", "name,longitude,latitude\nA,13.4,52.5\nB,-2.3,-48.8\n",
             {"City;Lat [°];Lon [°]\nA;52,5° N;13,4° E\nB;48,8° S;2,3° W",
              "City,lat_deg,lon_deg\nA,52.5,13.4\nB,-48.8,-2.3"});
}

TEST(Tables, TrianglesAndNamedColumns) {
  expect_all(
      "tsp", "0,10,15,20/10,0,35,25/15,35,0,30/20,25,30,0",
      {"10,15,20\n,35,25\n,,30", "10,15,20\n-,35,25\n-,-,30", "10,-,-\n15,35,-\n20,25,30",
       "0 10 15 20\n0 0 35 25\n0 0 0 30\n0 0 0 0", "999,10,15,20\n,999,35,25\n,,999,30\n,,,999"});
  expect_all("tsp", "name,A,B,C\nA,0,1,2\nB,1,0,3\nC,2,3,0",
             {",B,C\nA,1,2\nB,,3", ",B,C\nA,1,2\nB,3", ",A,B\nB,1,\nC,2,3",
              "x,A,B,C\nA,,1,2\nB,,,3", "A,B,C\n1,2\n,3", ",B,A,C\nA,1,0,2\nB,0,1,3\nC,3,2,0",
              "{'A': {'B': 1, 'C': 2}, 'B': {'C': 3}, 'C': {}}"});
  EXPECT_THAT(reread("tsp", {",A,B,C\nA,0,1,2\nB,1,0,3"}),
              testing::HasSubstr("'C' needs both a row and a column"));
  expect_all("assignment", "name,\"Job 1\",\"Job 2\"\n\"Worker 1\",9,2\n\"Worker 2\",6,4",
             {"Job 1 Job 2\nWorker 1 9 2\nWorker 2 6 4",
              "          Job 1  Job 2\nWorker 1  9      2\nWorker 2  6      4"});
  expect_all("assignment", "name,1007,1003\n17,9,2\n8,6,4",
             {",1007,1003\n17,9,2\n8,6,4", "Worker,1007,1003\n17,9,2\n8,6,4"});
  expect_all("tsp", "name,A,B,C\nA,0,1,2\nB,1,0,3\nC,2,3,0",
             {"A | B | C\n-|-|-\n0 | 1 | 2\n1 | 0 | 3\n2 | 3 | 0",
              ",A,B,C\nA,0,1,2\nB,1,0,3\nC,2,3,0\nkm,,,\n1) as of May,,,"});
  expect_all("assignment", "inf,2,7/6,4,3/5,8,1", {",2,7\n6,4,3\n5,8,1"});
}

TEST(Tables, NamesThatLookAlikeAreOneOrGetANote) {
  const std::vector<std::array<std::string, 3>> cases{
      {"tsp", "New York,Oslo,1\nOslo,Bern,2\nBern,new  york,3",
       "'new  york' is read as the city 'New York'"},
      {"tsp", "Zürich,Bern,1\nBern,Zu\u0308rich,2", "is read as the city 'Zürich'"},
      {"coloring", "Zürich,Bern\nBern,Zu\u0308rich", "are read as two vertices"},
      {"tsp", "a,b,1\nb,A,2", "'a' and 'A' are read as two cities"},
      {"coloring", "Москва,Тверь\nМОСКВА,Клин", "'Москва' and 'МОСКВА' are read as two vertices"},
      {"assignment", ",p,q\nAnn,1,2\nann,3,4", "'Ann' and 'ann' are read as two names"},
      {"exact-cover", "P = {red, b}\nQ = {Red, c}", "'red' and 'Red' are read as two items"}};
  for (const auto& [problem, input, note] : cases)
    EXPECT_THAT(understood(problem, {input}), testing::HasSubstr(note));
  EXPECT_THAT(read_first(require_problem("coloring"), {"1.11-11.1,Тверь-Клин"}).notes,
              testing::IsEmpty());
}

TEST(Tables, AStringInTripleQuotes) {
  expect_all("sudoku", "1.....2......3..",
             {"grid = \"\"\"\n1...\n..2.\n....\n.3..\n\"\"\"",
              "grid = \"\"\"1...\n..2.\n....\n.3..\"\"\".split()",
              "grid = parse('''\\\n  1...\n  ..2.\n  ....\n  .3..\n''')",
              R"(String s = """1.....2......3..""";)"});
  expect_all("knapsack", "9 name,weight,value\n\"\"\"a\"\"\",1,2\n",
             {"capacity 9\nname,weight,value\n\"\"\"a\"\"\",1,2"});
}

TEST(Tables, ABadCellInTheFirstRowIsNamed) {
  const std::vector<std::array<std::string, 3>> cases{
      {"sudoku", "one,,,4\n,,2,\n,1,,\n,3,,", "line 1: 'one' is neither"},
      {"sudoku", "oo..\n..2.\n....\n.3..", "line 1: 'o' is neither"},
      {"sudoku", "1..\n..2.\n....\n.3..", "line 1: this row has 3 cells"},
      {"tiles", "one 2 3\n4 0 6\n7 5 8",
       "line 1: a tile must be a whole number from 0 to 8, not 'one'"},
      {"tiles", "1 2\n4 0 6\n7 5 8", "line 1: this row has 2 tiles"},
      {"queens", "oQ..\n....\n....\n....", "line 1: 'o' is neither"},
      {"queens", ".Q.\n....\n....\n....", "line 1: this row has 3 squares"},
      {"exact-cover", "1,x,0,1\n0,1,1,0\n1,0,0,1", "line 1: 'x' is neither 0 nor 1"},
      {"coloring", "0 x 1 1\n1 0 1 0\n1 1 0 1\n1 0 1 0", "line 1: 'x' is no entry"},
      {"partition", "k = 2\nTask,Hours\nwash,NaN\ncook,5\nshop,4", "line 3: each number"},
      {"partition", "k = 2\nTask,Hours\nwash,\ncook,5\nshop,4", "line 3: each number"},
      {"assignment", "nine,2,7\n6,4,3\n5,8,1", "line 1: 'nine' is no number"}};
  for (const auto& [problem, input, fault] : cases)
    EXPECT_THAT(reread(problem, {input}), testing::HasSubstr(fault)) << input;
}

}  // namespace
}  // namespace backtrack
