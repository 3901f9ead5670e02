// The rules for reading from the back row, over the real interface with no display.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "app/commands/commands.hpp"
#include "app/files/loading.hpp"
#include "app/gui/shell/interface.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "core/catalog/catalog.hpp"

namespace backtrack {
namespace {

struct Room {
  std::string_view name;
  ImVec2 size;
  bool presenting;
};
std::ostream& operator<<(std::ostream& out, const Room& room) { return out << room.name; }

class Layout : public testing::TestWithParam<Room> {
 protected:
  Layout() {
    ImGui::GetIO().DisplaySize = GetParam().size;
    ImGui::GetIO().BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    interface.ui().keep_transcript();
    workspace.screen.presenting = GetParam().presenting;
    workspace.preferences.reduced_motion = true;
  }
  ~Layout() override {
    for (const auto& [kind, example] : faults) ADD_FAILURE() << kind << ", as in " << example;
  }

  /// Long runs are indexed only as far as they are looked at.
  void index() {
    for (std::size_t i = 0; i < workspace.panes.size(); ++i) {
      Timeline& timeline = workspace.panes[i].run().timeline();
      while (timeline.progress().state == IndexState::running && timeline.horizon() < 1'000'000)
        workspace.update({});
      timeline.stop();
    }
    workspace.update({});
  }

  const Transcript& draw() {
    int frames = 0;
    do {
      interface.draw(workspace);
    } while (interface.ui().wants_frame() && ++frames < 3000);
    if (frames == 3000) fault("never settles", {"", place, {}});
    return *interface.ui().transcript();
  }

  void fault(std::string_view rule, const Transcript::Item& text, const std::string& more = {}) {
    std::string kind = fmt::format("{} '{}' {}", rule, text.text, more);
    std::erase_if(kind, [](char c) { return c >= '0' && c <= '9'; });
    if (faults.size() < 60)
      faults.emplace(kind, fmt::format("{}, step {}, {}: '{}'", place, workspace.focused().step(),
                                       text.region, text.text));
  }

  void check(std::string_view only_region = {}) {
    std::vector<Transcript::Item> texts = draw().texts;
    std::erase_if(texts, [&](const auto& text) {
      return !only_region.empty() && text.region != only_region;
    });
    ASSERT_FALSE(texts.empty());
    for (const Transcript::Item& text : texts) {
      if (!text.minor && text.size < (GetParam().presenting ? 14 : 12)) fault("too small", text);
      const bool shortened = text.text.ends_with("…") && text.text.size() > 7 &&
                             !text.text.ends_with(" …") &&
                             std::ranges::count(commands(), text.text, &Command::label) == 0;
      if (text.is_clipped || shortened) fault("cut off", text);
      for (const Transcript::Item* other = texts.data(); other != &text; ++other) {
        if (other->ink.overlaps(text.ink)) fault("overlap", text, "with '" + other->text + "'");
      }
    }
    if (GetParam().presenting && only_region.empty() && workspace.page() == Page::panes &&
        place != "edit")
      check_sentences(texts);
  }

  void check_sentences(std::span<const Transcript::Item> texts) {
    for (const std::size_t i : workspace.panes.visible()) {
      Pane& pane = workspace.panes[i];
      if (pane.view.hidden.contains(Part::caption)) continue;
      const std::string region = fmt::format("pane {}", i + 1);
      std::string large;
      for (const Transcript::Item& text : texts)
        large += text.region == region && text.size >= 18 ? text.text + " " : "";
      if (large.find(pane.commentary().caption().text) == std::string::npos)
        fault("a small sentence", {region, pane.commentary().caption().text, {}});
    }
  }

  /// With a question open, and this part in front in the last pane.
  void check_question(Part front) {
    PaneView& view = workspace.panes[workspace.panes.size() - 1].view;
    execute(workspace, "why");
    workspace.notice.reset();
    view.front = front;
    check();
    view.front.reset();
    workspace.focused().why().end_inquiry();
  }

  /// A slide may speak of any picture that it does not hide.
  void check_pictures() {
    for (const std::size_t i : workspace.panes.visible()) {
      const PaneView& view = workspace.panes[i].view;
      for (const Part part : {Part::board, Part::tree}) {
        if (!view.hidden.contains(part) && !view.shows(part))
          faults.emplace("no room for a picture of " + place,
                         part_names.at(static_cast<std::size_t>(part)));
      }
    }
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

  Interface interface;
  Workspace workspace{opening_setups(), Scheduler::without_threads()};
  std::string place;
  std::map<std::string, std::string> faults;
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

TEST_P(Layout, EverySlideOfEveryLesson) {
  for (const ShippedLesson& lesson : shipped_lessons()) {
    workspace.begin_lesson(read_lesson(lesson.text));
    for (int clicks = 0; clicks < 500 && workspace.lecture()->next() != Lecture::Next::nothing;
         ++clicks) {
      place = fmt::format("{}, slide {}", lesson.name, workspace.lecture()->index() + 1);
      for (std::size_t i = 0; i < workspace.panes.size(); ++i)
        workspace.panes[i].run().timeline().wait();
      workspace.update(Seconds(1));
      while (workspace.page() == Page::ladder && !workspace.is_ready_for_a_picture())
        workspace.update({});
      const ProbeLab* lab = workspace.mode<ProbeLab>();
      while (lab != nullptr && lab->mode() == ProbeLab::Mode::paused && lab->is_busy())
        workspace.update({});
      ASSERT_NO_FATAL_FAILURE(check());
      if (workspace.page() == Page::panes) check_pictures();
      execute(workspace, "next");
    }
    check();
    EXPECT_EQ(workspace.lecture()->next(), Lecture::Next::nothing) << lesson.name;
  }
}

TEST_P(Layout, ThePagesPracticeAndDialogs) {
  const std::vector setups{example_setup("sudoku", "hard"), example_setup("queens", "8"),
                           example_setup("knapsack", "twelve-items")};
  for (const std::string_view name :
       {"strategies", "charts", "estimate", "compare", "predict", "drive", "edit", "option-1",
        "heat", "tree-mode", "ladder", "gallery", "pin", "spoilers"}) {
    for (std::size_t focus = 0; focus < setups.size(); ++focus) {
      place = name;
      workspace.reset(setups);
      workspace.no_spoilers = false;
      workspace.panes.set_focus(focus);
      index();
      workspace.panes.go_to(40);
      execute(workspace, name);
      workspace.notice.reset();
      for (int turn = 0; turn < 50 && workspace.next_update(); ++turn) {
        workspace.update({});
        draw();
      }
      check();
    }
  }
  for (const std::string_view name : {"keys", "glossary", "lessons"}) {
    place = name;
    execute(workspace, name);
    draw();
    check("dialog");
  }
}

INSTANTIATE_TEST_SUITE_P(Screens, Layout,
                         testing::Values(Room{"WideProjector", {1280, 720}, true},
                                         Room{"OldProjector", {1024, 768}, true},
                                         Room{"WideLaptop", {1280, 720}, false},
                                         Room{"OldLaptop", {1024, 768}, false}),
                         [](const auto& room) { return std::string(room.param.name); });

}  // namespace
}  // namespace backtrack
