// Class lists, as spreadsheets and course sites export them and as people type them.
#include "app/homework/class_list.hpp"

#include <gmock/gmock.h>

#include "core/text/input_error.hpp"

namespace backtrack {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> names_on(std::string_view list) { return read_class_list(list).names; }

TEST(ClassLists, EveryWayToSaveTwoStudentsGivesTheirNames) {
  for (const char* list : {
           "Ann Lee\nBob Ray\n",
           "\nName\nAnn Lee\n\nBob Ray",
           "Students:\n1. Ann Lee\n2. Bob Ray\n",
           "Last name,First name,ID,Email\nLee,Ann,101,a@example.edu\nRay,Bob,102,b@example.edu\n",
           "\"Last Name\",\"First Name\",\"Username\"\n\"Lee\",\"Ann\",al\n\"Ray\",\"Bob\",br\n",
           "sep=;\nNr;Name;Vorname\n1;Lee;Ann\n;;\n2;Ray;Bob\n;;\n",
           "Nombre\tApellidos\tGrupo\nAnn\tLee\tA\nBob\tRay\tB\n",
           "CS 2,,\n,,\nID,Student,Section\ns1,Ann Lee,A\ns2,Bob Ray,B\nTotal: 2 students,,\n",
           "Student,ID,Section\n    Points Possible,,\nAnn Lee,101,A\nBob Ray,102,A\n",
           "Name,Address\nAnn Lee,\"1 High St\nOxford\"\nBob Ray,\"2 Low St\nLeeds\"\n",
           "| Name | ID |\n|---|---|\n| Ann Lee | 101 |\n| Bob Ray | 102 |\n",
           "Opiskelija;Numero\nAnn Lee;101\nBob Ray;102\n",
           "Name ID\nAnn Lee 101\nBob Ray 102\n",
           "Ann Lee,101,a@example.edu\nBob Ray,102,b@example.edu\n",
           "101\tAnn\tLee\n102\tBob\tRay\n",
           "Ann Lee <a@example.edu>\nBob Ray (20261234)\n",
           "Class 3B:\nAnn Lee\nBob Ray\n",
           R"(["Ann Lee", "Bob Ray"])",
           R"(["Ann Lee <a@example.edu>", "Bob Ray 20261234"])",
           R"({"A": ["Ann Lee"], "B": ["Bob Ray"]})",
           R"(students = [{"name": "Ann Lee", "id": 101}, {"name": "Bob Ray", "id": 102}])",
       })
    EXPECT_THAT(names_on(list), ElementsAre("Ann Lee", "Bob Ray")) << list;
}

TEST(ClassLists, WithNoHeaderALineIsOneName) {
  EXPECT_THAT(names_on("Lee, Ann\nRay, Bob\n"), ElementsAre("Lee, Ann", "Ray, Bob"));
  EXPECT_THAT(names_on("Name\nLee, Ann\n\"Ray, Bob\"\nCher\n"),
              ElementsAre("Lee, Ann", "Ray, Bob", "Cher"));
  EXPECT_THAT(names_on("Lee,Ann,101,a@example.edu\n"), ElementsAre("Lee, Ann"));
  EXPECT_THAT(names_on("Student 1\nStudent 120\n"), ElementsAre("Student 1", "Student 120"));
  EXPECT_THAT(names_on("20260001\n20260002\n"), ElementsAre("20260001", "20260002"));
  EXPECT_THAT(names_on("Last, Ann\nStudent, Test\nNo, Kim\n"),
              ElementsAre("Last, Ann", "Student, Test", "No, Kim"));
  EXPECT_THAT(names_on("Cher\nJean de la Fontaine Smith Jr.\nAnn (Annie) Lee\nLi(Amy)\n"),
              ElementsAre("Cher", "Jean de la Fontaine Smith Jr.", "Ann (Annie) Lee", "Li(Amy)"));
}

TEST(ClassLists, DuplicatesAndLinesLeftOutArePointedOut) {
  const ClassList list =
      read_class_list("Class list,\nName,ID\nAnn Lee,1\nBob Ray,2\nann  lee,3\n");
  EXPECT_EQ(list.names.size(), 3);
  EXPECT_THAT(list.duplicates, ElementsAre(HasSubstr("lines 3 and 5")));
  EXPECT_THAT(list.notes, testing::Contains(HasSubstr("line 1, 'Class list'")));
}

TEST(ClassLists, OneIsToldFromAnInstance) {
  EXPECT_TRUE(is_class_list("Last name,First name,ID\nLee,Ann,101\n"));
  EXPECT_TRUE(is_class_list("sep=;\nStudent;Email\nAnn Lee;a@example.edu\n"));
  EXPECT_FALSE(is_class_list("id,name,weight,value\n1,tent,4,9\n"));
  EXPECT_FALSE(is_class_list("Student,Email,Filing\nAnn,3,4\nBob,2,5\n"));
  EXPECT_FALSE(is_class_list("first,last\n1,2\n"));
}

TEST(ClassLists, WhatIsUnclearIsRefusedWithItsLine) {
  for (const auto& [list, cause, line] :
       {std::tuple("Name,ID\nLee, Ann,101\n", "in quotes", 2),
        std::tuple("Name,ID\nAnn Lee,101\n,102\n", "no name", 3),
        std::tuple("ID,Email\n101,a@example.edu\n", "no column holds names", 1),
        std::tuple("a@example.edu\n", "an address", 1),
        std::tuple(R"(["Ann Lee", "a@example.edu"])", "an address", 1),
        std::tuple(R"(students = [["Lee", "Ann"], ["Ray", "Bob"]])", "one name on each line", 1)}) {
    EXPECT_THAT([text = list] { read_class_list(text); },
                testing::Throws<InputError>(
                    testing::AllOf(testing::Property(&InputError::what, HasSubstr(cause)),
                                   testing::Property(&InputError::line, line))))
        << list;
  }
}

}  // namespace
}  // namespace backtrack
