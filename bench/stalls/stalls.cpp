// The longest frame that any command causes, on the largest instance of each problem.
#include "app/commands/commands.hpp"
#include "app/gui/shell/interface.hpp"
#include "app/storage/input.hpp"
#include "app/storage/opening.hpp"
#include "core/problems/catalog.hpp"
#include "measure.hpp"

namespace backtrack::bench {
namespace {

struct Largest {
  std::string_view problem;
  std::string_view size;
  InstanceText (*make)();
};

std::string lines(int count, const std::function<std::string(int)>& line) {
  std::string text;
  for (int i = 0; i < count; ++i) text += line(i) + "\n";
  return text;
}

std::string numbers() {
  return lines(100'000, [](int i) { return std::to_string(1000 + i); });
}

InstanceText links(int items, int options, int ones) {
  std::string text;
  for (int i = 0; i < items; ++i) text += fmt::format("{:x} ", i);
  Random random(1);
  return {text + "\n" + lines(options, [&](int /*option*/) {
            std::string line;
            for (int k = 0, at = random.below(items); k < ones; ++k, at += 1 + random.below(9))
              line += fmt::format("{:x} ", at % items);
            return line;
          })};
}

std::vector<Largest> largest() {
  return {
      {"queens", "64", [] { return InstanceText{"64"}; }},
      {"sudoku", "16×16", [] { return InstanceText{std::string(256, '.')}; }},
      {"tiles", "10×10",
       [] {
         return InstanceText{lines(10, [](int row) {
           std::string line;
           for (int i = 0; i < 10; ++i) line += fmt::format("{} ", (row * 10 + i) * 21 % 100);
           return line;
         })};
       }},
      {"knapsack", "100,000 items",
       [] {
         const auto item = [](int i) { return fmt::format("{}:{}", 1 + i % 997, 1 + i % 1009); };
         return InstanceText{lines(100'000, item), {{"capacity", "20000000"}}};
       }},
      {"partition", "100,000 numbers",
       [] {
         return InstanceText{numbers(), {{"k", "10000"}}};
       }},
      {"combination-sum", "100,000 numbers",
       [] {
         return InstanceText{numbers(), {{"target", "99999999"}}};
       }},
      {"coloring", "10,000 vertices, 500,000 edges",
       [] {
         Random random(1);
         const auto edge = [&](int i) {
           return fmt::format("{} {}", i % 10'000, random.below(10'000));
         };
         return InstanceText{lines(500'000, edge), {{"colors", "1000"}}};
       }},
      {"exact-cover", "2,000,000 options, 20,000,000 ones",
       [] { return links(1'000'000, 2'000'000, 10); }},
  };
}

class Trial {
 public:
  Trial() {
    ImGui::GetIO().DisplaySize = {1920, 1080};
    ImGui::GetIO().BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    frame();
  }

  /// The frame that has the action, and the few after it.
  void measure(std::string_view name, const std::function<void(Workspace&)>& action) {
    double worst = cpu_seconds([&] {
      attempt(workspace_, action);
      frame();
    });
    for (int i = 0; i < 3; ++i) worst = std::max(worst, cpu_seconds([&] { frame(); }));
    times_.emplace(worst, name);
  }
  void command(std::string_view name) { measure(name, backtrack::command(name).action); }

  void report(const Largest& largest) const {
    std::string all;
    for (const auto& [time, name] : times_)
      if (time > 0.06) all += fmt::format(" {} {:.0f},", name, time * 1e3);
    row(fmt::format("the longest frame, on {} with {}", largest.problem, largest.size),
        fmt::format("{:.0f} ms ({}) {}", 1e3 * times_.begin()->first, times_.begin()->second, all));
  }

 private:
  void frame() {
    workspace_.update({});
    ImGui::NewFrame();
    interface_.draw(workspace_);
    ImGui::Render();
  }

  Interface interface_;
  Workspace workspace_{{example_setup("queens", "4")}};
  std::multimap<double, std::string_view, std::greater<>> times_;
};

void run(const Largest& largest) {
  Trial trial;
  const InstanceText text = largest.make();
  std::string file;
  for (const auto& [name, value] : text.parameters) file += fmt::format("{}: {}\n", name, value);
  trial.measure("recognise", [&](Workspace& w) {
    open_text(w, "", file + text.input);
    w.screen.dialog = Dialog::none;
    w.watch();
  });
  const Setup setup = setup_of(
      std::make_shared<const Input>(parse_input(require_problem(largest.problem), "", text)), 0);
  trial.measure("load", [&](Workspace& w) { w.focused().load(setup); });
  for (const std::string_view name :
       {"step",     "step",       "step-back", "step-over",    "next-prune", "next-backtrack",
        "end",      "step-back",  "why",       "step-out",     "start",      "end",
        "heat",     "board-view", "tree-mode", "tree-mode",    "tree-mode",  "tree-mode",
        "option-1", "option-1",   "compare",   "compare",      "ladder",     "strategies",
        "charts",   "estimate",   "step",      "estimate",     "copy",       "copy-command",
        "predict",  "step",       "drive",     "end-practice", "add-pane",   "close-pane",
        "undo",     "close-pane", "edit"})
    trial.command(name);
  trial.measure("typing", [](Workspace& w) {
    if (auto* editor = w.mode<Editor>()) editor->change([](Draft& draft) { draft.type('1'); });
  });
  trial.measure("leaving the editor", finish_editing);
  trial.report(largest);
}

}  // namespace
}  // namespace backtrack::bench

int main(int argc, char** argv) try {
  for (const auto& largest : backtrack::bench::largest()) {
    if (argc < 2 || largest.problem == argv[1]) backtrack::bench::run(largest);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
