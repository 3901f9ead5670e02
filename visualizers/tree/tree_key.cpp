#include "visualizers/tree/tree_key.hpp"

#include <fmt/format.h>

namespace backtrack {
namespace {

void add_lasting_marks(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  const Theme& theme = scene.theme();
  const TreeLook& look = input.look;
  if (std::ranges::any_of(plan.outline.nodes, [](const OutlineNode& node) {
        return node.form == NodeForm::node && !node.label.face.empty();
      }))
    scene.add_to_key(
        {"", fmt::format("in a node: {}", look.legend), theme.ink,
         look.legend == "bound"
             ? "A bound is the best that any solution below a node could still come to."
             : ""});
  if (!look.dashed_edge.empty()) {
    scene.add_to_key({"—", std::string(look.solid_edge), theme.muted});
    scene.add_to_key({"- -", std::string(look.dashed_edge), theme.muted});
  }
  // A primary tree shares a narrow pane with its sum, so its key is terse.
  scene.add_to_key({"●", look.is_primary ? "path" : "node on the path", theme.guess.strong,
                    "The start, and the choices that lead from it to the current node."});
  scene.add_to_key({"●", look.is_primary ? "done" : "finished node", theme.faint,
                    "All of this node's children have been tried."});
  if (!input.search.traits().is_depth_first) {
    scene.add_to_key({"●", "waiting", theme.accent.strong, "The node is on the frontier."});
    scene.add_to_key({"#", "order made", theme.accent.strong,
                      "Nodes are numbered in the order made, from 0 for the root."});
  }
}

}  // namespace

void add_tree_to_key(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  const Theme& theme = scene.theme();
  const bool is_bounded = input.look.is_primary;
  const std::vector<OutlineNode>& nodes = plan.outline.nodes;
  const auto add_if = [&](bool (*is_marked)(const OutlineNode&), KeyEntry entry) {
    if (std::ranges::any_of(nodes, is_marked)) scene.add_to_key(std::move(entry));
  };
  add_lasting_marks(scene, plan, input);
  for (const OutlineNode& node : nodes) {
    if (node.form != NodeForm::rejected) continue;
    const std::string_view reason = input.search.traits().describe(node.reason).words;
    scene.add_to_key({"✕", std::string(is_bounded ? reason : "rejected"), theme.prune.strong,
                      std::string(describe(EventKind::reject).meaning)});
  }
  add_if(
      [](const OutlineNode& it) { return it.form == NodeForm::node && it.reason != Reason::none; },
      {"■", "cut", theme.prune.strong, std::string(describe(EventKind::cut).meaning)});
  add_if([](const OutlineNode& it) { return it.is_beaten; },
         {"⊘", "beaten", theme.prune.strong, "It still waits, but can no longer beat the best."});
  add_if([](const OutlineNode& it) { return it.solved || it.size.solutions > 0; },
         {"◉", is_bounded ? "new best" : "solution", theme.solution.strong,
          "A green edge or triangle leads to one."});
  add_if([](const OutlineNode& it) { return it.label.is_repeat; },
         {"◌", "repeated call", theme.forced.strong, "The same call was made before."});
  add_if([](const OutlineNode& it) { return is_fold(it) && it.form != NodeForm::ghost; },
         {"△", "folded", theme.muted,
          "A subtree, with an area that shows its size. A click opens it."});
  add_if([](const OutlineNode& it) { return it.form == NodeForm::ghost; },
         {"△", "never entered", theme.accent.strong, "Only the other run searched this subtree."});
  add_if([](const OutlineNode& it) { return it.diverges; },
         {"◌", "the runs differ", theme.accent.strong, "Here the other run goes another way."});
}

}  // namespace backtrack
