// Seeking, and building frames, in very large runs. It uses the real interface with no display.
#include <cmath>

#include "app/files/loading.hpp"
#include "app/gui/shell/interface.hpp"
#include "core/catalog/catalog.hpp"
#include "measure.hpp"

namespace backtrack::bench {
namespace {

Step random_step(Random& random, const Pane& pane) {
  return static_cast<Step>(random.next() % static_cast<std::uint64_t>(pane.progress().steps));
}

void measure_seeks(Pane& pane, Random& random) {
  std::vector<double> seeks;
  std::vector<double> steps_back;
  for (int i = 0; i < 1000; ++i) {
    const Step target = random_step(random, pane);
    seeks.push_back(1e3 * cpu_seconds([&] { pane.playhead().go_to(target); }));
    steps_back.push_back(1e3 * cpu_seconds([&] { pane.playhead().move(-1); }));
  }
  row(fmt::format("seek; step back, in {}", pane.setup().title),
      fmt::format("{:.2f} ms; {:.2f} ms", percentile(seeks, 0.99), percentile(steps_back, 0.99)));
}

struct Headless {
  explicit Headless(Workspace& shown) : workspace(shown) {
    ImGui::GetIO().DisplaySize = {1920, 1080};
    ImGui::GetIO().BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  }
  void draw() {
    workspace.update({});
    interface.draw(workspace);
  }

  Workspace& workspace;
  Interface interface;
};

constexpr int warm_up = 10;  // The first frames draw the glyphs into the font atlas.

/// A frame after a step back, and after a random seek, in a tree that has to be stored.
void measure_frontier() {
  Workspace workspace({example_setup("tsp", "fourteen", {{"search", "breadth"}})});
  workspace.focused().run().timeline().wait();
  Headless window(workspace);
  window.draw();
  Random random(1);
  std::array<std::vector<double>, 2> times;
  for (int sample = 0; sample < 400; ++sample) {
    times.at(sample % 2).push_back(1e3 * cpu_seconds([&] {
                                     sample % 2 == 0 ? workspace.panes.go_to(
                                                           random_step(random, workspace.focused()))
                                                     : workspace.move(-1);
                                     window.draw();
                                   }));
  }
  row("a frame after a seek; after a step back, with a frontier of up to a million",
      fmt::format("{:.1f} ms; {:.1f} ms", percentile(times[0], 0.99), percentile(times[1], 0.99)));
}

/// Each frame follows a random seek, as when the timeline is dragged.
void measure_scrubbing(const std::string& recording) {
  Workspace workspace({setup_of(
      std::make_shared<Input>(load_input(require_problem("program"), recording, {})), 0)});
  workspace.focused().run().timeline().wait();
  Headless window(workspace);
  window.draw();
  Random random(1);
  std::vector<double> times;
  for (int sample = -warm_up; sample < 1000; ++sample) {
    const double time = 1e3 * cpu_seconds([&] {
                          workspace.panes.go_to(random_step(random, workspace.focused()));
                          window.draw();
                        });
    if (sample >= 0) times.push_back(time);
  }
  fmt::print("{:.1f} ms\n", percentile(times, 0.99));
}

void measure_frames(Workspace& workspace, Random& random) {
  Headless window(workspace);
  std::vector<double> times;
  int vertices = 0;
  for (int sample = -warm_up; sample < 200; ++sample) {
    for (std::size_t i = 0; i < workspace.panes.size(); ++i)
      workspace.panes[i].playhead().go_to(random_step(random, workspace.panes[i]));
    for (int after_seek = 0; after_seek < 10; ++after_seek) {
      if (after_seek == 5) workspace.move(1);  // So that half of the frames are animating.
      const double time = 1e3 * cpu_seconds([&] { window.draw(); });
      if (sample >= 0) times.push_back(time);
      vertices = std::max(vertices, ImGui::GetDrawData()->TotalVtxCount);
    }
  }
  row("building a frame of four panes, just after random seeks in those runs",
      fmt::format("{:.2f} ms median, {:.2f} ms at the 99th percentile, {:.2f} ms worst",
                  percentile(times, 0.5), percentile(times, 0.99), percentile(times, 1)));
  row("vertices in those frames", fmt::format("at most {}", vertices));
}

void run() {
  measure_frontier();
  const Setup queens = example_setup("queens", "15-all");
  const Setup pentominoes = example_setup("exact-cover", "pentominoes-6x10");
  Workspace workspace({queens});
  // Two at a time, so that each indexer has a core, as it has in class.
  for (const Setup& setup : {pentominoes, queens, pentominoes}) {
    workspace.panes.add(setup);
    if (workspace.panes.size() % 2 == 1) continue;
    workspace.focused().run().timeline().wait();
    workspace.panes[workspace.panes.focus() - 1].run().timeline().wait();
  }
  workspace.update({});
  workspace.panes[3].view.board_view = 1;
  Random random(1);
  measure_seeks(workspace.panes[0], random);
  measure_seeks(workspace.panes[1], random);
  measure_frames(workspace, random);
}

}  // namespace
}  // namespace backtrack::bench

int main(int count, char** words) try {
  count > 1 ? backtrack::bench::measure_scrubbing(words[1]) : backtrack::bench::run();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
