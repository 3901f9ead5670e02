// The rules for reading from the back row, on every example, page and dialog.
#include "app/files/loading.hpp"
#include "core/catalog/catalog.hpp"
#include "tests/layout/room.hpp"

namespace backtrack {
namespace {

class Layout : public InARoom {
 protected:
  /// With a question open, and this part in front in the last pane.
  void check_question(Part front) {
    PaneView& view = workspace.panes[workspace.panes.size() - 1].view;
    execute(workspace, "why");
    view.front = front;
    check();
    view.front.reset();
    workspace.focused().why().end_inquiry();
  }

  /// The primary is the larger of each pane's board and tree.
  void check_primaries() {
    std::map<std::string, float> primaries;
    for (const Transcript::Item& control : interface.ui().transcript()->controls) {
      if (control.text == "board" || control.text == "tree")
        primaries[control.region] =
            std::max(primaries[control.region], std::min(control.ink.w, control.ink.h));
    }
    ASSERT_EQ(primaries.size(), 3);
    for (const auto& [region, size] : primaries) {
      if (size < 350)
        fault("a small main picture", {region, workspace.focused().setup().full_title(), {}},
              std::to_string(size));
    }
  }

  /// The other panes stand at other steps, and the last has its other picture in front.
  void check_many_steps() {
    const std::size_t count = workspace.panes.size();
    const Part other =
        workspace.focused().setup().problem->name == "knapsack" ? Part::board : Part::tree;
    for (Step step = 0; step < std::min<Step>(workspace.focused().progress().steps + 9, 40'000);
         step += 3 + step / 2) {
      for (std::size_t i = 0; i < count; ++i)
        workspace.panes[i].playhead().go_to(step + static_cast<Step>(i));
      ASSERT_NO_FATAL_FAILURE(check());
      if (count == 3 && GetParam().presenting && GetParam().size.x == 1280) check_primaries();
      if (step % 2 != 0) check_question(step % 3 == 0 ? Part::code : other);
    }
  }

  static std::vector<backtrack::Setup> all_examples() {
    std::vector<backtrack::Setup> setups;
    for (const Problem& problem : problems()) {
      for (const Example& example : examples_of(problem))
        setups.push_back(example_setup(problem.name, example.name));
    }
    for (const auto& [problem, example, options] :
         std::vector<std::tuple<std::string, std::string, NamedValues>>{
             {"sudoku", "very-hard", {{"pick", "first"}, {"propagate", "none"}}},
             {"sudoku", "hard", {{"as", "exact-cover"}}},
             {"queens",
              "8",
              {{"propagate", "forced"},
               {"pick", "fewest"},
               {"symmetry", "on"},
               {"values", "middle-out"}}},
             {"queens", "12", {{"propagate", "forward"}}},
             {"queens", "6", {{"as", "exact-cover"}}},
             {"knapsack", "picnic", {{"bound", "remaining"}, {"order", "given"}}},
             {"knapsack", "twelve-items", {{"bound", "none"}}},
             {"coloring", "mycielski", {{"propagate", "arc"}}},
             {"csp", "australia-jump", {{"backjump", "on"}}},
             {"csp",
              "exams",
              {{"propagate", "arc"}, {"pick", "degree"}, {"values", "least-constraining"}}},
             {"csp", "zebra", {{"propagate", "forward"}, {"backjump", "on"}}},
             {"tiles", "hardest", {{"heuristic", "linear-conflict"}}}})
      setups.push_back(example_setup(problem, example, options));
    return setups;
  }
};

TEST_P(Layout, EveryExampleInOneToThreePanes) {
  for (const backtrack::Setup& setup : all_examples()) {
    for (const std::size_t count : {1, 2, 3}) {
      place = fmt::format("{} × {}", count, setup.full_title());
      workspace.reset(std::vector(count, setup));
      workspace.panes.set_focus(0);
      index();
      ASSERT_NO_FATAL_FAILURE(check_many_steps());
    }
  }
}

TEST_P(Layout, EveryViewOfEveryModel) {
  for (const backtrack::Setup& setup : all_examples()) {
    if (setup.problem->name != "csp") continue;
    place = "the views of " + setup.full_title();
    workspace.reset({setup, setup});
    workspace.panes[0].view.board_view = 1;
    workspace.panes[1].view.board_view = 2;
    index();
    ASSERT_NO_FATAL_FAILURE(check_many_steps());
  }
}

TEST_P(Layout, TheGalleryOfEveryExampleAtItsEnd) {
  for (const backtrack::Setup& setup : all_examples()) {
    place = "the solutions of " + setup.full_title();
    workspace.reset({setup, setup});
    index();
    workspace.panes.go_to(no_limit);
    execute(workspace, "gallery");
    check();
  }
}

TEST_P(Layout, TheEditorOfEveryProblemInOneToFourPanes) {
  for (const Problem& problem : problems()) {
    for (std::size_t count = 1; count <= Arrangement::max_panes; ++count) {
      place = fmt::format("editing {} in {} panes", problem.name, count);
      workspace.reset(
          std::vector(count, example_setup(problem.name, examples_of(problem).front().name)));
      execute(workspace, "edit");
      check("editor");
    }
  }
}

TEST_P(Layout, ThePagesPracticeAndDialogs) {
  const std::vector setups{example_setup("sudoku", "hard"), example_setup("queens", "8"),
                           example_setup("knapsack", "twelve-items")};
  for (const std::string_view name :
       {"strategies", "charts", "estimate", "compare", "predict", "drive", "edit", "option-1",
        "heat", "tree-mode", "ladder", "gallery", "pin", "spoilers", "details", "code"}) {
    for (std::size_t focus = 0; focus < setups.size(); ++focus) {
      place = name;
      workspace.reset(setups);
      workspace.no_spoilers = workspace.preferences.details = false;
      workspace.panes.set_focus(focus);
      index();
      workspace.panes.go_to(40);
      execute(workspace, name);
      for (int turn = 0; turn < 50 && workspace.next_update(); ++turn) {
        workspace.update({});
        draw();
      }
      check();
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Screens, Layout, testing::ValuesIn(tight_rooms), name_of_room);

}  // namespace
}  // namespace backtrack
