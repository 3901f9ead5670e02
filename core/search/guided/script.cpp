#include "core/search/guided/script.hpp"

#include <fmt/format.h>

#include "core/search/guided/guided_search.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

class ScriptedSearch final : public GuidedSearch {
 public:
  explicit ScriptedSearch(std::shared_ptr<const Script> script)
      : GuidedSearch(script->start->clone()), script_(std::move(script)) {}

  std::unique_ptr<Search> clone() const override { return std::make_unique<ScriptedSearch>(*this); }

  const Ending* ending() const override {
    const bool is_judged =
        is_past_end() || step() == script_->ending_step.value_or(std::ssize(script_->events));
    return script_->ending && is_judged ? &*script_->ending : nullptr;
  }

  std::string sentence() const override {
    if (step() == 0 || is_past_end()) return inner_->narrator().sentence();
    if (script_->lines.empty()) return action();
    return fmt::format("Line {}: {}", with_commas(script_->lines[step() - 1]), action());
  }

  NodeLabel label() const override {
    NodeLabel label = inner_->narrator().label();
    if (event().reason == Reason::claimed) label.note = "pruned";
    // In any order of variables, the depth no longer says which one it is.
    if (event().kind == EventKind::choose && label.edge.empty())
      label.edge = state().move_name(event().move);
    return label;
  }

  Pseudocode pseudocode() const override {
    Pseudocode code;
    code.line("solve():", EventKind::start);
    code.line("  make any forced moves", EventKind::forced);
    code.line("  if this is a dead end: return", EventKind::cut);
    code.line("  if this is a solution: report it", EventKind::solution);
    code.line("  for each candidate, in any order:");
    code.line("    if it is rejected: continue", EventKind::reject);
    code.choose_explore_unchoose("choose it", "solve()", "unchoose it", false);
    return code;
  }

 private:
  /// Whether it has been steered on, to show its `Ending::on_board`.
  bool is_past_end() const { return step() > std::ssize(script_->events); }

  bool step_once() override {
    if (step() >= std::ssize(script_->events)) return false;
    inner_->steering()->apply(script_->events[step()]);
    return true;
  }

  /// The rules' sentence says why the rules would have done it. A trace may have had other reasons.
  std::string action() const {
    const Event& now = event();
    const auto about = [&](std::string_view verb) {
      return fmt::format("{} “{}”.", verb, state().move_name(now.move));
    };
    if (now.kind == EventKind::choose) return about("Choose");
    if (now.kind == EventKind::unchoose) return about("Take back");
    if (script_->lines.empty() || reason().is_illegal) return inner_->narrator().sentence();
    switch (now.kind) {
      case EventKind::reject: return about("Leave out");
      case EventKind::forced: return about("Without a guess,");
      case EventKind::cut: return "Give up on this node.";
      case EventKind::solution: return "Report a solution.";
      default: return "Start again.";
    }
  }

  std::shared_ptr<const Script> script_;
};

}  // namespace

std::unique_ptr<Search> replay(std::shared_ptr<const Script> script) {
  if (script->start->steering() == nullptr) return script->start->clone();
  return std::make_unique<ScriptedSearch>(std::move(script));
}

}  // namespace backtrack
