// Reading inputs and workspaces, and copying them out again.
#include <gmock/gmock.h>

#include "app/commands/commands.hpp"
#include "app/export/copying.hpp"
#include "app/files/disk.hpp"
#include "app/files/loading.hpp"
#include "app/files/preferences.hpp"
#include "app/recording/programs.hpp"
#include "app/sharing/opening.hpp"
#include "app/traces/trace_check.hpp"
#include "app/workspace/autosave.hpp"
#include "app/workspace/screen.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

using testing::HasSubstr;

std::size_t place_among(const std::vector<Reading>& readings, std::string_view problem) {
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (readings[i].input->problem->name == problem) return i;
  }
  return SIZE_MAX;
}

class Files : public WorkspaceTest {
 protected:
  std::string sample = read_file(SAMPLES "/workspace-v1.toml");
};

TEST_F(Files, VersionOneOpensWhole) {
  EXPECT_EQ(paste(sample), "");
  settle();
  EXPECT_EQ(workspace.panes[0].step(), 11);
  EXPECT_EQ(workspace.panes[0].bookmarks.at(0).name, "First best");
  EXPECT_EQ(without_additions(write_workspace(workspace)), without_additions(sample));
  const std::string settings = read_file(SAMPLES "/settings-v1.toml");
  EXPECT_EQ(write_preferences(read_preferences(settings)), settings);
  const std::string sized = settings + "width = 1111\nheight = 777\nmaximised = true\n";
  EXPECT_EQ(write_preferences(read_preferences(sized)), sized);
}

TEST_F(Files, VersionTwoOpensWhole) {
  const std::string text = read_file(SAMPLES "/workspace-v2.toml");
  EXPECT_EQ(paste(text), "");
  settle();
  EXPECT_THAT(workspace.panes[0].commentary().caption().headline, HasSubstr("FAULT ON LINE 3"));
  EXPECT_EQ(workspace.panes[1].setup().mistake->name, "uncover-order");
  EXPECT_EQ(workspace.panes[1].view.hidden, (std::set{Part::tree, Part::log}));
  EXPECT_EQ(without_additions(write_workspace(workspace)), without_additions(text));
}

TEST_F(Files, EveryExampleSurvivesSavingAndCopying) {
  for (const Problem& problem : problems()) {
    for (const Example& example : examples_of(problem)) {
      SCOPED_TRACE(example.title);
      workspace.reset({example_setup(problem.name, example.name)});
      const InstanceText before = workspace.focused().setup().instance->write();
      EXPECT_EQ(
          read_workspace(write_workspace(workspace)).shown.panes.at(0).setup.instance->write(),
          before);
      const std::string copied = instance_text(workspace.focused());
      EXPECT_LT(place_among(recognise("", copied), problem.name), problems().size());
      EXPECT_EQ(read_first(problem, {copied}).instance->write(), before);
    }
  }
}

TEST_F(Files, AFaultNamesItsLineAndLeavesTheWorkUntouched) {
  const std::string before = write_workspace(workspace);
  const auto with = [&](std::string_view old_text, std::string_view new_text) {
    return paste(std::string(sample).replace(sample.find(old_text), old_text.size(), new_text));
  };
  EXPECT_THAT(with("version = 1", "version = 6\nnovelty = 1"),
              HasSubstr("line 2: this file has format version 6"));
  EXPECT_THAT(with("step = 12", "step = -1"), HasSubstr("line 36: 'step' must be"));
  EXPECT_THAT(with("heat", "haet"), HasSubstr("line 20: unknown key 'haet'"));
  EXPECT_THAT(with("5:10", "5:x"), HasSubstr("line 14: the value 'x'"));
  EXPECT_THAT(with("'none'", "'tight'"), HasSubstr("not 'tight'"));
  EXPECT_EQ(write_workspace(workspace), before);
}

TEST_F(Files, AFailedSaveSaysSoAndLeavesNothingBehind) {
  std::filesystem::create_directories(folder / "taken" / "inside");
  attempt(workspace, [&](Workspace& w) { save_workspace(w, to_text(folder / "taken")); });
  EXPECT_THAT(workspace.notice.value().text, HasSubstr("cannot write"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
  EXPECT_EQ(workspace.file.path, "");
}

TEST_F(Files, DamagedSettingsAreSetAside) {
  write_file(to_text(folder / "settings.toml"), "theme = [");
  Autosave autosave(folder);
  autosave.restore_preferences(workspace);
  autosave.save(workspace);
  EXPECT_EQ(read_file(to_text(folder / "settings.toml.unread")), "theme = [");
  EXPECT_EQ(read_preferences(read_file(to_text(folder / "settings.toml"))), Preferences{});
}

TEST_F(Files, WhatIsUnclearIsAskedFor) {
  paste("1.....1..1.....1");
  EXPECT_EQ(workspace.focused().setup().problem->name, "sudoku");
  paste("4,4,4,3,3");
  EXPECT_EQ(workspace.screen.dialog, Dialog::which_problem);
  open_as(workspace, place_among(workspace.screen.opened->readings, "partition"));
  EXPECT_THAT(workspace.mode<Editor>()->input()->fault_of(0),
              HasSubstr("the number of groups is missing"));
}

TEST_F(Files, ACapacityInTheEditorsNewTextReplacesTheOldOne) {
  Editor editor(require_problem("knapsack"), {"1:2", {{"capacity", "16"}}});
  editor.set_text({"W = 50; items = [(6, 1), (9, 2)]", editor.text().parameters});
  EXPECT_EQ(editor.input()->entries.front().instance->summary(), "2 items, capacity 50");
}

TEST_F(Files, AGoalNamedSetsAndATracesBaseAreSaved) {
  const auto pasted = [](std::string_view problem, const std::string& text) {
    return setup_of(
        std::make_shared<const Input>(parse_input(require_problem(problem), "", {text})), 0);
  };
  for (const backtrack::Setup& setup :
       {pasted("tiles", "1 2 3 0\nGoal: 3 1 2 0"), pasted("exact-cover", "P = {1, 2}\nQ = {3}"),
        with_trace(pasted("queens", "4"), "choose 1 2\nchoose 2 4", 1)}) {
    workspace.reset({setup});
    const std::string saved = write_workspace(workspace);
    EXPECT_THAT(saved, HasSubstr("version = 5"));
    const backtrack::Setup opened = read_workspace(saved).shown.panes.at(0).setup;
    EXPECT_EQ(opened.instance->write(), setup.instance->write());
    EXPECT_EQ(opened.start()->advance(no_limit), setup.start()->advance(no_limit));
  }
}

TEST_F(Files, EachPastedFormIsOfferedToItsProblem) {
  const std::string folder_of_inputs = SAMPLES "/../inputs/";
  const std::string cases = read_file(folder_of_inputs + "cases.jsonl");
  for (const Line& line : split_lines(cases)) {
    const auto words = split_words(line.text, "{\": ,");
    const std::string file(words.at(1));
    std::vector<std::string> offered;
    for (const Reading& reading : recognise("", read_file(folder_of_inputs + file))) {
      const Entry& entry = reading.input->entries.front();
      if (entry.instance || entry.needs(Need::missing))
        offered.emplace_back(reading.input->problem->name);
    }

    EXPECT_THAT(offered, testing::Contains(words.at(3))) << file;
  }
}

TEST_F(Files, EntriesPastTheFirstThousandsComeBackWhole) {
  std::string text;
  for (int i = 0; i < 10'000; ++i) text += "1...............\n";
  const Input input = parse_input(require_problem("sudoku"), "",
                                  {text + "Last\n0...\n..2.\n....\n....\n11..............\n"});
  ASSERT_EQ(input.entries.size(), 10'002);
  EXPECT_EQ(input.title_of(10'000), "Last");
  EXPECT_EQ(input.entries[10'000].instance->write().input, "0.....2.........");
  EXPECT_THAT(input.entries[10'000].understood(), HasSubstr("from a grid; 0 is read as a digit"));
  EXPECT_THAT(input.fault_of(10'001), HasSubstr("line 10006: the givens clash"));
}

TEST_F(Files, ClashingGivensOpenInTheEditorWhereTheyAreMarked) {
  paste("11" + std::string(79, '.'));
  EXPECT_NE(workspace.mode<Editor>()->draft(), nullptr);
  EXPECT_THAT(workspace.mode<Editor>()->input()->fault_of(0), HasSubstr("r1c1 and r1c2"));
}

TEST_F(Files, APasteWithOneSlipOpensInTheEditorAtItsLine) {
  const std::vector<std::array<std::string, 3>> cases{
      {"530070000\n600195000\n098000060\n80006003\n400803001\n700020006\n060000280\n000419005\n0000"
       "80079",
       "sudoku", "line 4: this row has 8 cells"},
      {"Item,Weight,Value\nA,5,10\nB,,40\nC,6,30", "knapsack", "line 3: an item needs both"},
      {"capacity 9\nItem,Weight,Value\nA,5,10\nB,4,", "knapsack", "line 4: an item needs both"},
      {"from,to,km\nA,B,1\nB,C,\nC,A,3", "tsp", "line 3: a road needs"},
      {"A,5,10\nB,,40\nC,6,30\nD,3,50", "knapsack", "line 2: an item needs both"},
      {"0 1 2 4\n1 0 3\n2 3 0 5\n4 5 5 0", "tsp", "line 2: this row has 3 entries"},
      {"9,2,7,8\n6,x,3,7\n5,8,1,8\n7,6,9,4", "assignment", "line 2: 'x' is no number"},
      {"A-B\nB-\nC-D\nD-A", "coloring", "line 2: an edge needs"},
      {"A B C\nA B\nC D\nC\nB C", "exact-cover", "line 3: 'D' is not among"},
      {"1 2 3\n4 0 6\n7 5", "tiles", "line 3: this row has 2 tiles"},
      {".Q..\n..o.\n....\n....", "queens", "line 2: 'o' is neither"},
      {"target: 7\n2,3,six,7", "combination-sum", "line 2: each number"}};
  for (const auto& [text, problem, fault] : cases) {
    EXPECT_EQ(paste(text), "");
    const Editor* editor = workspace.mode<Editor>();
    ASSERT_NE(editor, nullptr) << text;
    EXPECT_EQ(editor->problem().name, problem);
    EXPECT_EQ(editor->text().input, text);
    EXPECT_THAT(editor->input()->fault_of(0), HasSubstr(fault));
    workspace.cancel_edit();
  }
}

TEST_F(Files, JavaIsAProgramThatWaitsForRun) {
  constexpr const char* java = R"(import java.util.*;

public class Main {
  static int count = 0;
  static void f(String[] args) {
    Scanner in = new Scanner(System.in);
    List<String> words = new ArrayList<>();
  }
})";
  EXPECT_EQ(paste(java), "");
  EXPECT_TRUE(waits_for_run(*workspace.focused().setup().instance));
}

TEST_F(Files, CodeMarkupAndProseAreNoProblem) {
  for (const std::string text :
       {"function f(words) {\n  let count = 0;\n  console.log(words, count);\n}",
        "<?xml version=\"1.0\"?>\n<note>\n  <to>Tove</to>\n  <id>a-b</id>\n</note>",
        "<a><b x=\"1\"/><c>hi-there</c></a>",
        "Dear Ann,\n\nthanks for your well-written note. See you on Monday.\n\nBest wishes\nBob",
        R"({"name": "app", "scripts": {"test": "jest"}, "keywords": ["a", "b"]})",
        "body {\n  margin: 0;\n}", "hello world"}) {
    EXPECT_THAT(paste(text), HasSubstr("this looks like none of the problems")) << text;
    EXPECT_EQ(workspace.screen.dialog, Dialog::none);
  }
}

TEST_F(Files, AnInlineMatrixThatEndsInAWordIsNoPath) {
  for (const std::string text :
       {"INF,3,1/3,INF,6/1,6,INF", "M,3,1/3,M,6/1,6,M", "∞,3,1/3,∞,6/1,6,∞"})
    EXPECT_EQ(load_input(require_problem("tsp"), text).entries.front().instance->write().input,
              "0,3,1/3,0,6/1,6,0");
}

TEST_F(Files, APositionOrAFormulaWithSlashesIsNoPath) {
  for (const auto& [problem, text] :
       {std::pair("game", ".../.../..."), {"game", "X../.O./..."}, {"sat", R"((a\/b)/\c)"}})
    EXPECT_NE(load_input(require_problem(problem), text).entries.front().instance, nullptr) << text;
}

TEST_F(Files, TheCommandNamesThisVeryStep) {
  workspace.panes.set_focus(2);
  workspace.focused().set_option("bound", "none");
  settle();
  workspace.panes.go_to(4);
  EXPECT_EQ(command_line(workspace.focused()),
            "backtrack knapsack 5:10,4:40,6:30,3:50 --capacity 10 --bound none --step 4");
}

TEST(Editing, EveryDraftReadsBackAndAnyClickCanBeUndone) {
  const Theme theme = Theme::of(ThemeKind::light);
  const Typefaces fonts;
  Random random(3);
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    const InstanceText start = problem.generate(random);
    Editor editor(problem, start);
    ASSERT_NE(editor.draft(), nullptr);
    EXPECT_EQ(read_first(problem, {editor.draft()->text(), start.parameters}).instance->summary(),
              read_first(problem, start).instance->summary());
    for (int i = 0; i < 100; ++i) {
      Scene scene(theme, fonts);
      editor.draft()->draw(scene, {0, 0, 800, 600});
      const Hotspot& spot =
          scene.hotspots()[random.below(static_cast<int>(scene.hotspots().size()))];
      editor.change([&](Draft& draft) { draft.click({spot.target, {0.5F, 0.5F}, i % 9 == 0}); });
      editor.change([&](Draft& draft) { draft.type(U"123\b"[random.below(4)]); });
      editor.change([&](Draft& draft) { draft.arrow(i % 3 - 1, i % 3 == 1 ? 1 : 0); });
    }
    EXPECT_TRUE(editor.can_undo());
    while (editor.can_undo()) editor.undo();
    EXPECT_EQ(editor.text(), start);
  }
}

TEST(Editing, RandomSudokusHaveOneSolutionAndRandomTilesCanBeSolved) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (const auto& [name, options] :
         {std::pair("sudoku", NamedValues{{"find", "all"}}), {"tiles", {}}}) {
      Editor editor(require_problem(name), {""});
      editor.randomise(seed);
      EXPECT_EQ(solve(*setup_of(editor.input(), 0, options).start()).counts.solutions(), 1);
    }
  }
}

TEST_F(Files, ACommandIsQuotedForItsShell) {
  const auto command = [&](const std::string& text, Shell shell) {
    const Input input = parse_input(require_problem("coloring"), "", {text});
    workspace.reset({setup_of(std::make_shared<const Input>(input), 0)});
    return command_line(workspace.focused(), shell);
  };
  const std::string line = command("it's-B & C", Shell::cmd);
  const std::size_t start = line.find("hex:");
  const std::string word = line.substr(start, line.find(' ', start) - start);
  EXPECT_EQ(load_input(require_problem("coloring"), word).entries.front().instance->write(),
            workspace.focused().setup().instance->write());

  const auto path = folder / "100% a&b's.txt";
  write_file(to_text(path), "1.....1..1.....1");
  open_file(workspace, to_text(path));
  EXPECT_THAT(command_line(workspace.focused(), Shell::cmd),
              HasSubstr(R"(/100% a&b's.txt" --step)"));
  EXPECT_THAT(command_line(workspace.focused(), Shell::posix),
              HasSubstr(R"(/100% a&b'\''s.txt' --step)"));
  std::filesystem::rename(path, folder / "%OS%.txt");
  open_file(workspace, to_text(folder / "%OS%.txt"));
  EXPECT_THAT(command_line(workspace.focused(), Shell::cmd),
              HasSubstr(R"(/"^%"OS"^%".txt" --step)"));
}

TEST_F(Files, AnExampleWithNoSolutionSaysSo) {
  for (const Problem& problem : problems()) {
    for (const Example& example : examples_of(problem)) {
      const auto search = example_setup(problem.name, example.name).start();
      search->advance(100'000);
      if (!search->at_end() || search->state().answer().found()) continue;
      EXPECT_THAT(example.title + example.about,
                  testing::ContainsRegex("no solution|[Uu]nsolvable|impossible|cannot"))
          << example.name;
    }
  }
}

}  // namespace
}  // namespace backtrack
