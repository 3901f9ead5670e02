// A round of homework: doing a sheet, and marking what comes back.
#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "app/homework/common_mistakes.hpp"
#include "app/homework/homework_export.hpp"
#include "app/homework/marks_file.hpp"
#include "app/homework/zip.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Homework : public WorkspaceTest {
 protected:
  std::string path(const std::string& name) const { return to_text(folder / name); }

  /// Writes sheets for four students and one spare to NAME, and their key to NAME-key.
  void set(const std::string& name, std::string_view problem) {
    const Problem& found = require_problem(problem);
    HomeworkOrder order{.problem = &found, .settings = Settings(found.options), .seed = 7};
    order.set_class("5", {"Ann Lee", "Bob Ray", "Cy", "=Di"});
    const auto job = homework_export(order, path(name));
    while (job->work(Deadline::never()) != Work::done) {
    }
    ASSERT_FALSE(job->report().is_error) << job->report().text;
  }

  Quiz& open_sheet(const std::string& name) {
    workspace.note_changes();
    open_file(workspace, path(name));
    settle();
    return *workspace.mode<Quiz>();
  }

  void hand_in(const std::string& name, std::string_view student) {
    std::filesystem::create_directories((folder / name).parent_path());
    write_file(path(name), write_result(workspace, student));
  }

  void drop(const std::vector<std::string>& names) {
    std::vector<std::string> paths;
    paths.reserve(names.size());
    for (const std::string& name : names) paths.push_back(path(name));
    attempt(workspace, [&](Workspace& w) { open_dropped(w, paths); });
  }

  /// Each row as "SHEET STUDENT STATUS".
  std::vector<std::string> marks() const {
    std::vector<std::string> rows;
    for (const MarkRow& row : workspace.screen.marking->rows())
      rows.push_back(fmt::format("{} {} {}", row.sheet, row.student,
                                 standing_names.at(static_cast<std::size_t>(row.standing))));
    return rows;
  }

  bool is_at_end() const { return workspace.focused().playhead().at_end(); }
  std::string notice() const { return workspace.notice.value_or(Notice{}).text; }
};

TEST_F(Homework, NoCommandTakesASheetPastItsOpenQuestionOrShowsItsRun) {
  set("week", "knapsack");
  const std::string sheet = read_file(path("week/01.toml"));
  for (const Command& each : commands()) {
    SCOPED_TRACE(each.name);
    write_file(path("week/01.toml"), sheet);  // One of the commands saves over it.
    Quiz& quiz = open_sheet("week/01.toml");
    const std::string run = run_code(workspace.focused().setup());
    answer_rightly(quiz);
    answer_rightly(quiz);
    settle();
    const Activity answers = workspace.activity();
    attempt(workspace, each.action);
    settle();
    if (workspace.sheet() != nullptr) {
      EXPECT_LE(workspace.focused().step(), 1);
      EXPECT_EQ(workspace.activity(), answers);
      EXPECT_NE(workspace.screen.dialog, Dialog::export_file);
    } else {
      EXPECT_THAT((std::array{"end-practice", "new", "first-lesson"}),
                  testing::Contains(each.name));
      EXPECT_NE(run_code(workspace.focused().setup()), run);
      EXPECT_EQ(workspace.file.path, "");
      execute(workspace, "undo");
      EXPECT_EQ(workspace.activity(), answers);
    }
    workspace.end_lesson();
    workspace.screen = {};
    workspace.file = {};
    workspace.reset(short_runs());
  }
}

TEST_F(Homework, ASheetKeepsItsOptionsAndOutlastsEscape) {
  set("week", "knapsack");
  open_sheet("week/02.toml");
  workspace.focused().set_option("bound", "none");
  for (int press = 0; press < 4; ++press) attempt(workspace, &Workspace::back_out);
  settle();
  ASSERT_NE(workspace.sheet(), nullptr);
  EXPECT_TRUE(workspace.focused().setup().settings.is("bound", "fractional"));
  EXPECT_EQ(workspace.focused().setup().title, "Sheet 02: Bob Ray");
  EXPECT_EQ(workspace.sheet()->tally().student, "Bob Ray");
}

TEST_F(Homework, UndoBringsBackTheAnswersThatOpeningTheSheetAgainPutAway) {
  set("week", "queens");
  answer_rightly(open_sheet("week/01.toml"));
  open_sheet("week/01.toml");
  execute(workspace, "undo");
  EXPECT_EQ(workspace.practice()->score(), "1 of 1 right");
}

TEST_F(Homework, ASheetFromVersionFourIsStillASheet) {
  write_file(path("old.toml"), read_file(SAMPLES "/sheet-v4.toml"));
  open_sheet("old.toml");
  execute(workspace, "end");
  EXPECT_EQ(workspace.focused().step(), 0);
  hand_in("in/old.toml", "Ann");
  write_file(path("in/key.csv"), read_file(SAMPLES "/key-v1.csv"));
  drop({"in"});
  EXPECT_THAT(marks(), ElementsAre("01 Ann marked", "02  missing"));
}

TEST_F(Homework, AQuestionThatWasShownOrSeenGetsNoMark) {
  auto& quiz = dynamic_cast<Quiz&>(begin("predict", example_setup("queens", "4")));
  settle();
  quiz.show_answer();
  for (const char* name : {"step", "step-back"}) {
    execute(workspace, name);
    settle();
  }
  answer_rightly(quiz);
  answer_rightly(quiz);
  EXPECT_EQ(quiz.score(), "1 of 3 right, 2 shown");
}

TEST_F(Homework, TheBoundIsAskedForBeforeAnythingPrintsIt) {
  auto& quiz = dynamic_cast<Quiz&>(
      begin("predict", example_setup("knapsack", "four-items", {{"order", "given"}})));
  settle();
  // With A in the sack, D fits whole and half of B: 10 + 50 + 20.
  quiz.say(EventKind::unchoose);
  EXPECT_EQ(quiz.prompt(), "What is the bound after “take A”?");
  EXPECT_EQ(workspace.focused().step(), 0);
  EXPECT_THAT(quiz.feedback().text, testing::Not(HasSubstr("80")));
  EXPECT_THROW(type_number(quiz, "eighty"), InputError);
  type_number(quiz, "70");
  EXPECT_EQ(quiz.score(), "0 of 2 right");
  execute(workspace, "start");
  settle();
  EXPECT_EQ(quiz.feedback().text,
            "You said: go back. The search took A. You said: 70. The bound is 10 (in the sack) + "
            "50 (D) + 20 (part of B) = 80.");
  EXPECT_EQ(read_result(write_result(workspace, "")).mistakes.back().mistake,
            "Left the moves so far out of a bound");
}

TEST_F(Homework, AReviewUsesTheWordsOfTheButtons) {
  auto& quiz = dynamic_cast<Quiz&>(begin("predict", example_setup("queens", "4")));
  settle();
  quiz.pick({0, 0});
  quiz.say(EventKind::forced);
  quiz.pick({1, 2});
  quiz.say(EventKind::cut);
  for (const char* review : {"You said: row 1, col 1, forced. The search guessed “row 1, col 1”.",
                             "You said: row 2, col 3. The search rejected “row 2, col 1”.",
                             "You said: cut this node. The search rejected “row 2, col 2”."}) {
    quiz.go_to_next_mistake();
    settle();
    EXPECT_THAT(quiz.feedback().text, testing::StartsWith(review));
  }
}

TEST_F(Homework, EveryProblemsSheetCanBeFinishedWithLittleGoingBack) {
  for (const Problem& problem : problems()) {
    if (problem.homework.make == nullptr) continue;
    SCOPED_TRACE(problem.name);
    const std::string name(problem.name);
    set(name, name);
    Quiz& quiz = open_sheet(name + "/01.toml");
    int asked = 0;
    int backs = 0;
    for (; !is_at_end(); ++asked) {
      const bool goes_back = one_step_on(quiz.pane())->event().kind == EventKind::unchoose;
      backs += goes_back && !quiz.wants_number() ? 1 : 0;
      ASSERT_TRUE(quiz.is_open());
      quiz.show_answer();
    }
    EXPECT_LE(asked, 120);
    EXPECT_LE(5 * backs, asked);
    EXPECT_EQ(work_left(workspace), "");
    EXPECT_EQ(questions_in(read_result(write_result(workspace, ""))), asked);
  }
}

TEST_F(Homework, TheMarksHaveARowForEveryStudentHoweverTheResultsCome) {
  set("week", "queens");
  set("other", "knapsack");
  for (Quiz& quiz = open_sheet("week/01.toml"); !is_at_end();) answer_rightly(quiz);
  hand_in("in/Ann Lee_1/a.toml", "annie");
  hand_in("in/Ann Lee_1/a (1).toml", "Lee, Ann");
  hand_in("in/Bob Ray_2/copied.toml", "bob ray");
  open_sheet("week/05.toml");
  hand_in("in/spare.toml", "Cy");
  open_sheet("other/01.toml");
  hand_in("in/zed.toml", "Zed");
  write_file(path("in/zoo.pdf"), "%PDF");
  const auto expected =
      ElementsAre("01 Ann Lee twice", "01 Ann Lee twice", "02 Bob Ray wrong-sheet", "05 Cy marked",
                  "04 =Di missing", " Zed wrong-sheet", "  unreadable");
  drop({"in", "week-key"});
  EXPECT_THAT(marks(), expected);
  const MarkedFile& best = *workspace.screen.marking->rows().front().file;
  EXPECT_EQ(best.score()->right, best.questions);
  EXPECT_THAT(marks_csv(*workspace.screen.marking),
              HasSubstr("\r\n,\"'=Di\",,,,,,,,,,,,,\"04\",missing\r\n"));

  std::map<std::string, std::string> files{{"__MACOSX/._a.toml", "x"}};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "in")) {
    if (entry.is_regular_file())
      files[to_text(entry.path().lexically_relative(folder / "in"))] = read_file(to_text(entry));
  }
  files["spare.zip"] = zip_of({{"spare.toml", files.extract("spare.toml").mapped()}});
  write_file(path("site.zip"), zip_of(files));
  workspace.screen.dialog = Dialog::none;
  drop({"site.zip"});
  EXPECT_TRUE(workspace.screen.marking->key().empty());
  drop({"site.zip"});
  drop({"week-key/key.csv"});
  EXPECT_THAT(marks(), expected);
}

TEST_F(Homework, ABadDropSaysWhyAndKeepsTheMarks) {
  set("week", "queens");
  set("other", "knapsack");
  drop({"week-key"});
  const auto before = workspace.screen.marking;
  write_file(path("cut.zip"), zip_of({{"a.toml", "some text"}}).substr(0, 40));
  write_file(path("twice.csv"), "sheet,name,run\n1,Ann,queens-1\n2,Bob,queens-1\n");
  for (const auto& [name, cause] :
       {std::pair("cut.zip", "damaged"), std::pair("twice.csv", "line 3"),
        std::pair("week/01.toml", "“Hand in” saves a result"),
        std::pair("week", "no result, and no key")}) {
    drop({name});
    EXPECT_THAT(notice(), HasSubstr(cause));
  }
  std::filesystem::remove(folder / "twice.csv");
  drop({""});
  EXPECT_THAT(notice(), HasSubstr("two keys"));
  EXPECT_EQ(workspace.screen.marking, before);
}

TEST_F(Homework, TheCommonestMistakeBecomesASlideThatNamesNoOne) {
  set("week", "knapsack");
  for (const std::string number : {"01", "02", "03"}) {
    Quiz& quiz = open_sheet("week/" + number + ".toml");
    number == "01" ? quiz.say(EventKind::cut) : answer_rightly(quiz);
    type_number(quiz, "9999");
    hand_in("in/" + number + ".toml", quiz.tally().student);
  }
  drop({"in", "week-key"});
  const std::vector<CommonMistake> mistakes = common_mistakes(*workspace.screen.marking);
  ASSERT_EQ(mistakes.size(), 2);
  EXPECT_EQ(std::pair(mistakes[0].text, mistakes[0].students),
            std::pair(std::string("Worked out a bound too high"), 3));
  workspace.begin_lesson(lesson_on(mistakes));
  EXPECT_THAT(workspace.lecture()->lesson().text,
              testing::Not(testing::AnyOf(HasSubstr("Ann"), HasSubstr("Sheet"))));
  EXPECT_THAT(workspace.lecture()->words().question, HasSubstr("What is the bound after"));
  settle();
  execute(workspace, "next");
  EXPECT_EQ(workspace.focused().step(), 1);

  open_result(workspace, *workspace.screen.marking->rows().front().file->result, Reader::lecturer);
  EXPECT_THAT(workspace.practice()->feedback().text,
              testing::StartsWith("You said: cut this node. The search took"));
  EXPECT_EQ(workspace.sheet(), nullptr);
  open_file(workspace, path("in/01.toml"));
  EXPECT_NE(workspace.sheet(), nullptr);
}

}  // namespace
}  // namespace backtrack
