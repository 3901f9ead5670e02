#include "app/runs/comparison.hpp"

#include "core/text/wording.hpp"

namespace backtrack {

using Verdict = GhostCounter::Verdict;

void Comparison::follow(const Pane& leader) const {
  Pane& follower = other(leader);
  if (lockstep == Lockstep::by_step) return follower.playhead().go_to(leader.step());
  Cursor& scout = follower.run().scout();
  const Step guesses = leader.search().counts().guesses();
  follower.playhead().go_to(guesses == 0                         ? 0
                            : scout.seek_nth(new_nodes, guesses) ? scout.step()
                                                                 : no_limit);
}

void Comparison::drop_stale() {
  if (!is_stale()) return;
  ghosts_.reset();
  timelines_ = {panes_[0]->timeline(), panes_[1]->timeline()};
  finder_.reset();
  seeking_difference_ = false;
}

void Comparison::go_to_first_difference() {
  drop_stale();
  if (!finder_)
    finder_.emplace(panes_[0]->run().scheduler(),
                    std::make_unique<DifferenceFinder>(timelines_[0]->fresh_search(),
                                                       timelines_[1]->fresh_search()),
                    head_start);
  seeking_difference_ = true;
  update();
}

Pane& Comparison::smaller_run() const {
  return *panes_[panes_[0]->progress().counts.tried() <= panes_[1]->progress().counts.tried() ? 0
                                                                                              : 1];
}

bool Comparison::has_frontier() const {
  return !panes_[0]->search().traits().is_depth_first ||
         !panes_[1]->search().traits().is_depth_first;
}

void Comparison::update() {
  drop_stale();
  if (seeking_difference_ && finder_->is_done()) {
    seeking_difference_ = false;
    for (Pane* pane : panes_) pane->playhead().go_to(finder_->report().second.value_or(no_limit));
  }
  if (!ghosts_ && !has_frontier() && panes_[0]->progress().complete() &&
      panes_[1]->progress().complete()) {
    ghosts_.emplace(panes_[0]->run().scheduler(),
                    std::make_unique<GhostCounter>(smaller_run().run().timeline(),
                                                   other(smaller_run()).run().timeline()),
                    head_start);
  }
  counted_ = ghosts_ && ghosts_->is_done();
}

bool Comparison::is_busy() const {
  return is_stale() || seeking_difference_ || (ghosts_ && !counted_);
}

bool Comparison::annotate(Pane& pane, Outline& outline, Deadline deadline) {
  if (is_stale() || !ghosts_) return true;
  TreeIndex& theirs = other(pane).run().tree();
  theirs.begin(deadline);
  overlay(outline, pane.search(), pane.run().tree(), theirs,
          &pane == &smaller_run() && ghosts_->report().first != Verdict::reordering);
  return !theirs.unfinished();
}

std::string Comparison::name_of(const Pane& pane) const {
  const Settings& own = pane.setup().settings;
  std::vector<std::string> differing;
  for (const Option& option : own.table()) {
    const bool goes_along = std::ranges::count(differing, option.refines) > 0;
    if (!goes_along && !other(pane).setup().settings.is(option.name, own.value(option.name).name))
      differing.emplace_back(option.name);
  }
  if (std::string name = describe(own, differing); !name.empty()) return name;
  if (own.uses_seed() && own.seed() != other(pane).setup().settings.seed())
    return fmt::format("Seed {}", own.seed());
  return &pane == panes_[0] ? "The left pane" : "The right pane";
}

std::string Comparison::title() const {
  if (is_same_run(panes_[0]->setup().settings, panes_[1]->setup().settings))
    return "Both panes have the same options";
  return fmt::format("{} against {}", name_of(*panes_[0]), name_of(*panes_[1]));
}

std::string Comparison::difference_text(Step step) const {
  const auto action_of = [&](const Pane& pane) {
    const Event& event = pane.search().event();
    const std::string move =
        event.move.value >= 0 ? pane.search().state().move_name(event.move) : "";
    if (pane.step() < step) return std::string("has finished");
    switch (event.kind) {
      case EventKind::open:
      case EventKind::choose: return "tries " + move;
      case EventKind::expand: return fmt::format("expands node {}", pane.search().position().node);
      case EventKind::reject:
        return fmt::format("rejects {} ({})", move, pane.search().reason().name);
      case EventKind::cut: return fmt::format("cuts this node ({})", pane.search().reason().name);
      case EventKind::forced: return "deduces " + move;
      case EventKind::remove: return "removes " + move;
      case EventKind::solution: return std::string("has a solution");
      case EventKind::deepen: return std::string("deepens");
      default: return std::string("goes back");
    }
  };
  return fmt::format("They part at step {}: “{}” {}, while “{}” {}.", with_commas(step),
                     name_of(*panes_[0]), action_of(*panes_[0]), name_of(*panes_[1]),
                     action_of(*panes_[1]));
}

std::string Comparison::saving_text() const {
  const Step lean = smaller_run().progress().counts.tried();
  const Step full = other(smaller_run()).progress().counts.tried();
  const std::string sum = fmt::format("{} − {} = {} tried", with_commas(full), with_commas(lean),
                                      with_commas(full - lean));
  const auto [verdict, saved] = ghosts_->report();
  if (lean == full)
    return verdict == Verdict::reordering ? "They try equally many, but in different orders."
                                          : "Both try exactly the same.";
  if (verdict == Verdict::reordering) {
    return fmt::format(
        "They search in different orders, and part at the violet rings. “{}” saves {}.",
        name_of(smaller_run()), sum);
  }
  if (verdict != Verdict::pruning)
    return fmt::format("“{}” saves {}. The dashed ghosts show where.", name_of(smaller_run()), sum);
  std::vector<std::string> parts;
  for (const auto& [rule, tried] : saved)
    parts.push_back(fmt::format("{} by {}", with_commas(tried), rule));
  return fmt::format("“{}” only prunes the other tree. Its dashed ghosts add up to {}: {}.",
                     name_of(smaller_run()), listed(parts), sum);
}

std::string Comparison::finding(bool hides_outcome) const {
  if (is_stale()) return {};
  if (seeking_difference_)
    return fmt::format("The same for {} steps so far…", with_commas(finder_->report().first));
  const Step furthest = std::max(panes_[0]->step(), panes_[1]->step());
  if (finder_ && !finder_->report().second) return "The two runs are the same, step for step.";
  if (finder_ && finder_->report().second == furthest) return difference_text(furthest);
  if (!differing_question(panes_[0]->setup().settings, panes_[1]->setup().settings).empty())
    return "They answer different questions, so neither saves anything on the other.";
  if (hides_outcome) return "Which will try less? The totals are hidden.";
  if (has_frontier())
    return "Ghosts need two depth-first searches. Compare the nodes, and the memory that each "
           "takes.";
  return ghosts_ ? saving_text() : "The ghosts appear when both searches have run to their end.";
}

}  // namespace backtrack
