// A search of any problem, paused between two events. Timelines, trees and panes know no more of a
// problem than this; only its board asks for the rules, through `rules_as`. Calls cross this line
// once per batch of events, so it costs no speed.
#pragma once

#include <any>
#include <climits>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/search/causes.hpp"
#include "core/search/counts.hpp"
#include "core/search/rules.hpp"
#include "core/search/story.hpp"

namespace backtrack {

/// A node on the path from the root to the current node.
struct PathNode {
  Move move;  ///< The guess that entered it; unset for the root.
  Step entered = 0;
  std::span<const Move> forced;  ///< Valid until the search moves.
};

/// Enough to bring a search back to a step: its path, not its board.
class Checkpoint {
 public:
  virtual ~Checkpoint() = default;
  [[nodiscard]] virtual Step step() const = 0;
  [[nodiscard]] virtual const Counts& counts() const = 0;
  /// Whether the search was then inside the node that step `entered` opened at `depth`.
  [[nodiscard]] virtual bool is_inside(int depth, Step entered) const = 0;
  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

/// Stop at the `count`th event that is one of `kinds` and no deeper than `max_depth`.
struct Until {
  Kinds kinds = every_event;
  Step count = 1;
  int max_depth = INT_MAX;
};

/// The rows of the tree that a stretch of steps touched.
struct RowRange {
  int shallowest = INT_MAX;
  int deepest = -1;

  void include(RowRange other) {
    shallowest = std::min(shallowest, other.shallowest);
    deepest = std::max(deepest, other.deepest);
  }
};

/// The ways in which a run can differ from a walk through one fixed tree.
struct Habits {
  bool stops_at_first = false;
  bool cuts_by_best = false;
  bool deepens = false;
  bool jumps = false;
};

class Search {
 public:
  virtual ~Search() = default;
  [[nodiscard]] virtual std::unique_ptr<Search> clone() const = 0;

  // Each `advance` emits at most `limit` events.

  /// Returns the number emitted, which is below `limit` only if the search has ended or
  /// `is_paused`.
  virtual Step advance(Step limit) = 0;
  /// Returns whether the awaited event came.
  virtual bool advance_until(Until until, Step limit) = 0;
  /// Also widens `rows`, and counts each move played in `heat`, if that has `sites()` entries.
  virtual Step advance_and_survey(Step limit, RowRange& rows, std::span<Step> heat) = 0;

  // In some problems one event can take seconds, so a job limits the effort of each call.

  /// Once `advance` and `list_children` have spent so much, they pause. The next call, with a new
  /// limit, goes on from there. Most problems have no such events, and take no notice.
  virtual void limit_effort(Step /*effort*/) {}
  [[nodiscard]] virtual bool is_paused() const { return false; }
  /// Whether it looks up some of what its clones have worked out, so that a replay is faster.
  [[nodiscard]] virtual bool has_cached_work() const { return false; }

  // For walking down the tree by choice. Afterwards only `restore` leads back into the run.

  /// Makes the forced moves of a node just entered, and lists the guesses that could follow.
  virtual void list_children(std::vector<Move>& children) = 0;
  virtual void descend(Move child) = 0;

  // For a search that somebody else steers. After `apply`, too, only `restore` leads back.
  // The defaults describe a search that cannot be steered.
  /// Makes the event happen, whatever the rules would have done. A move must be legal to be played.
  virtual void apply(const Event& /*event*/) {
    throw std::logic_error("this search cannot be steered");
  }
  /// What the rules would find on looking at the current node.
  [[nodiscard]] virtual Finding examine() const { return Finding::branch(); }
  [[nodiscard]] virtual bool can_deepen() const { return false; }
  /// Empty if the problem takes its variables in a fixed order.
  [[nodiscard]] virtual std::vector<int> open_variables() const { return {}; }
  /// All those of an open variable; for any other `var`, those that the node has yet to try.
  [[nodiscard]] virtual std::vector<Candidate> candidates(int /*var*/) const { return {}; }
  [[nodiscard]] virtual Variable variable(int var) const {
    return {"variable " + std::to_string(var)};
  }
  /// Set at the last step of a run that was judged.
  [[nodiscard]] virtual const Ending* ending() const { return nullptr; }

  [[nodiscard]] virtual std::shared_ptr<const Checkpoint> save() const = 0;
  /// The checkpoint must come from this search or a clone of it.
  virtual void restore(const Checkpoint& checkpoint) = 0;

  [[nodiscard]] virtual Step step() const = 0;
  [[nodiscard]] virtual const Event& event() const = 0;
  [[nodiscard]] virtual const Counts& counts() const = 0;
  /// Nodes entered so far at each depth, from the root down.
  [[nodiscard]] virtual std::span<const Step> levels() const = 0;
  [[nodiscard]] virtual PathNode node_at(int depth) const = 0;
  [[nodiscard]] virtual Answer answer() const = 0;
  /// The moves of that answer, in the order played.
  [[nodiscard]] virtual std::span<const Move> solution_moves() const = 0;
  [[nodiscard]] virtual std::vector<Measure> measures() const = 0;
  [[nodiscard]] virtual std::vector<Gauge> gauges() const = 0;
  [[nodiscard]] virtual Habits habits() const = 0;
  /// The number of places on the board where work can be spent.
  [[nodiscard]] virtual int sites() const = 0;
  [[nodiscard]] virtual int site_of(Move move) const { return move.var; }

  /// What the latest event did and why, in a sentence.
  [[nodiscard]] virtual std::string sentence() const = 0;
  /// The label of the tree node that the latest event made, or its note if the event settled it.
  [[nodiscard]] virtual NodeLabel label() const = 0;
  [[nodiscard]] virtual std::string move_name(Move move) const = 0;
  [[nodiscard]] virtual Pseudocode pseudocode() const = 0;
  /// The slices of the latest event; empty for most problems.
  [[nodiscard]] virtual std::vector<Detail> details() const = 0;

  /// Why the latest event happened; empty if the search gives no reasons.
  [[nodiscard]] virtual Causes causes() const { return {}; }
  /// What stands at a place on the board, and what rules values out there.
  [[nodiscard]] virtual Inspection inspect(Move /*place*/) const { return {}; }
  /// The number that a trace writes for the move's value.
  [[nodiscard]] virtual std::int64_t value_in_trace(Move move) const { return move.value; }

  /// The problem's own state, for its board to draw. Null if the search has other rules.
  template <class Rules>
  [[nodiscard]] const Rules* rules_as() const {
    const std::any erased = erased_rules();
    const auto* rules = std::any_cast<const Rules*>(&erased);
    return rules ? *rules : nullptr;
  }

  /// The guesses and forced moves that stand, as events, in the order played.
  [[nodiscard]] std::vector<Event> played() const {
    std::vector<Event> events;
    for (int level = 0; level <= depth(); ++level) {
      const PathNode node = node_at(level);
      if (level > 0) events.push_back({EventKind::choose, Reason::none, level, node.move});
      for (const Move move : node.forced) {
        events.push_back({EventKind::forced, Reason::none, level, move});
      }
    }
    return events;
  }
  /// `levels`, from the first that holds nodes.
  [[nodiscard]] std::span<const Step> node_levels() const {
    return levels().subspan(counts().roots() == 0 ? 1 : 0);
  }
  [[nodiscard]] int depth() const { return event().depth; }
  /// Whether no event follows. It looks ahead on a clone, so keep it out of loops.
  [[nodiscard]] bool at_end() const {
    const std::unique_ptr<Search> ahead = clone();
    ahead->limit_effort(1);
    return ahead->advance(1) == 0 && !ahead->is_paused();
  }

 private:
  friend class GuidedSearch;
  friend class FrontierSearch;
  [[nodiscard]] virtual std::any erased_rules() const = 0;
};

}  // namespace backtrack
