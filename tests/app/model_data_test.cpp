// Dropping a model and its data files on the window.
#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "tests/app/support.hpp"

namespace backtrack {
namespace {

class ModelData : public WorkspaceTest {
 protected:
  std::string file(const std::string& name, const std::string& text) {
    const std::string path = to_text(folder / name);
    write_file(path, text);
    return path;
  }

  /// Returns the text of the model that is then on show.
  std::string drop(const std::vector<std::string>& paths) {
    open_dropped(workspace, paths);
    return workspace.focused().setup().instance->editable().input;
  }

  std::string model = "int: low; int: high;\nvar low..high: x;\nsolve satisfy;\n";
};

TEST_F(ModelData, BothCanBeDroppedTogetherInAnyOrder) {
  const std::string text = drop({file("d.dzn", "low = 1; high = 4"), file("m.mzn", model)});
  EXPECT_EQ(text, model + "\n% This is the data of 'd.dzn'.\nlow = 1; high = 4");
}

TEST_F(ModelData, NewDataReplacesOnlyTheValuesThatItGives) {
  paste(model + "low = 1; % Mine.\n% The old top.\nhigh = 4;\nconstraint x != 2;\n");
  const std::string text = drop({file("d.dzn", "high = 6;")});
  EXPECT_EQ(text, model +
                      "low = 1; % Mine.\nconstraint x != 2;\n"
                      "\n% This is the data of 'd.dzn'.\nhigh = 6;");
  const std::string again = drop({file("e.dzn", "high = 7;")});
  EXPECT_THAT(again, testing::EndsWith("x != 2;\n% This is the data of 'e.dzn'.\nhigh = 7;"));
}

}  // namespace
}  // namespace backtrack
