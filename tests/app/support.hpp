#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <random>

#include "app/workspace/commands.hpp"
#include "app/workspace/opening.hpp"

namespace backtrack {

/// The opening panes, and an empty folder.
class WorkspaceTest : public testing::Test {
 protected:
  WorkspaceTest() { std::filesystem::create_directories(folder); }
  ~WorkspaceTest() override { std::filesystem::remove_all(folder); }

  /// The error that the user would see; empty if there is none.
  std::string paste(const std::string& text) {
    attempt(workspace, [&](Workspace& w) { open_text(w, "", text); });
    return workspace.notice && workspace.notice->is_error ? workspace.notice->text : "";
  }
  void settle() {
    for (std::size_t i = 0; i < workspace.pane_count(); ++i)
      workspace.pane(i).run().timeline.wait();
    workspace.update({});
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("backtrack-{}", std::random_device{}());
  Workspace workspace{Workspace::opening_setups()};
};

}  // namespace backtrack
