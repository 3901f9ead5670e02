// The fixture that the tests of the app share.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <random>
#include <regex>

#include "app/commands/commands.hpp"
#include "app/sharing/opening.hpp"
#include "tests/scheduling.hpp"

namespace backtrack {

/// An old file that is saved again gets the current version, and names the options that were added
/// since. Without those, the two texts must be the same.
inline std::string without_additions(const std::string& workspace) {
  const std::regex added(
      "version = \\d\n|show = \\[\\]\n|, candidates = 'all'|, record = 'leaves'|, search = "
      "'depth'");
  return std::regex_replace(workspace, added, "");
}

/// Three runs that are short enough to know by heart: of 19, 78 and 17 steps.
inline std::vector<backtrack::Setup> short_runs() {
  return {example_setup("sudoku", "four-ones"), example_setup("queens", "4", {{"find", "all"}}),
          example_setup("knapsack", "four-items")};
}

/// The pane's search, one step further on.
inline std::unique_ptr<Search> one_step_on(const Pane& pane) {
  std::unique_ptr<Search> ahead = pane.search().clone();
  ahead->advance(1);
  return ahead;
}

inline void type_number(Quiz& quiz, std::string text) {
  quiz.typed = std::move(text);
  quiz.say_number();
}

/// Answers one question of a depth-first search, by looking ahead.
inline void answer_rightly(Quiz& quiz) {
  const std::unique_ptr<Search> ahead = one_step_on(quiz.pane());
  if (const auto own = ahead->narrator().number_question(); own && quiz.wants_number())
    return type_number(quiz, fmt::format("{}", own->value));
  if (quiz.wants_number())
    return type_number(quiz, fmt::format("{:.1f}", ahead->narrator().gauges().front().value));
  const Event event = ahead->event();
  if (!Kinds{EventKind::unchoose, EventKind::cut, EventKind::solution, EventKind::deepen}.contains(
          event.kind))
    quiz.pick(event.move);
  if (event.kind != EventKind::choose || !ahead->traits().returns_values) quiz.say(event.kind);
}

/// Three panes, and an empty folder.
class WorkspaceTest : public testing::Test {
 protected:
  WorkspaceTest() { std::filesystem::create_directories(folder); }
  ~WorkspaceTest() override { std::filesystem::remove_all(folder); }

  /// The error that the user would see; empty if there is none.
  std::string paste(const std::string& text) {
    attempt(workspace, [&](Workspace& w) { open_text(w, "", text); });
    return workspace.notice && workspace.notice->is_error ? workspace.notice->text : "";
  }
  /// Starts "predict" or "drive" in a single pane.
  Practice& begin(std::string_view command, const backtrack::Setup& setup) {
    workspace.reset({setup});
    execute(workspace, command);
    return *workspace.practice();
  }
  void settle() {
    for (std::size_t i = 0; i < workspace.panes.size(); ++i)
      workspace.panes[i].run().timeline().wait();
    workspace.update({});
    const auto* lab = workspace.mode<ProbeLab>();
    while (lab != nullptr && lab->is_busy() && lab->mode() == ProbeLab::Mode::paused)
      workspace.update({});
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("backtrack-{}", std::random_device{}());
  Workspace workspace{short_runs(), test_scheduler()};
};

}  // namespace backtrack
