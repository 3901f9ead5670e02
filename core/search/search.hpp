// A search of any problem, paused between two events. `Search` itself only steps. It has a
// `Narrator`, a `ProblemState` and perhaps `Steering` for all else. Calls cross this interface once
// for each batch of events, so it costs no speed.
#pragma once

#include <climits>
#include <memory>
#include <span>
#include <vector>

#include "core/search/narrator.hpp"
#include "core/search/numbering.hpp"
#include "core/search/position.hpp"
#include "core/search/problem_state.hpp"
#include "core/search/steering.hpp"

namespace backtrack {

/// A node on the path from the root to the current node.
struct PathNode {
  Move move;  ///< The guess that entered it; unset for the root.
  Step entered = 0;
  std::span<const Move> forced;  ///< Valid until the search moves.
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

/// What holds for a whole run. Code that suits only some runs asks these, not the run's type.
struct SearchTraits {
  bool stops_at_first = false;
  bool optimises = false;  ///< Each solution beats the one before.
  bool cuts_by_best = false;
  bool deepens = false;
  bool jumps = false;
  bool returns_values = false;  ///< Its answer is what the root returns, and so no event.
  /// Then it has a call stack, and each subtree is one stretch of steps. Otherwise its nodes have
  /// numbers, and wait on a frontier.
  bool is_depth_first = true;
  bool is_recorded =
      false;      ///< It replays a user's program, so its nodes are that program's calls.
  int sites = 0;  ///< The number of places on the board that the heat map has.
  std::span<const ReasonEntry> own_reasons = {};

  const ReasonEntry& describe(Reason reason) const {
    return backtrack::describe(reason, own_reasons);
  }
  /// The problem's own reasons, and then the common ones.
  std::vector<ReasonEntry> reasons() const;
};

class Search {
 public:
  virtual ~Search() = default;
  virtual std::unique_ptr<Search> clone() const = 0;

  /// Emits up to `limit` events, and returns how many. That is fewer only if the search has ended
  /// or `is_paused`.
  virtual Step advance(Step limit) = 0;
  /// The same, but it stops at the awaited event. Returns whether that came.
  virtual bool advance_until(Until until, Step limit) = 0;
  /// Like `advance`, but it also widens `rows`, and counts the moves at each site in `heat` unless
  /// that is empty.
  virtual Step advance_and_record(Step limit, RowRange& rows, std::span<Step> heat) = 0;

  /// In some problems one event can take seconds. There, `advance` and `list_children` pause after
  /// `effort` simple operations. The next call, with a new limit, goes on from that point.
  virtual void limit_effort(Step /*effort*/) {}
  virtual bool is_paused() const { return false; }
  /// Whether it looks up what its clones have worked out, so that a replay is faster than the run.
  virtual bool has_cached_work() const { return false; }

  virtual std::shared_ptr<const Checkpoint> save() const = 0;
  /// The checkpoint must come from this search or a clone of it.
  virtual void restore(const Checkpoint& checkpoint) = 0;

  virtual const Position& position() const = 0;
  virtual PathNode node_at(int depth) const = 0;
  /// A search that stores its tree picks the nodes to draw. For the others, replay finds them.
  virtual std::optional<Outline> own_outline(const Folds& /*folds*/,
                                             OutlineLimits /*limits*/) const {
    return std::nullopt;
  }

  /// Changes the numbers in its words, and in those of later clones. Its events stay the same, and
  /// so its checkpoints stay valid.
  virtual void renumber(Numbering /*numbering*/) {}

  virtual const SearchTraits& traits() const = 0;
  virtual const Narrator& narrator() const = 0;
  /// Valid until the search moves.
  virtual const ProblemState& state() const = 0;
  /// Null unless the search is depth first and its rules are known.
  virtual Steering* steering() { return nullptr; }
  /// Null unless the search is depth first.
  virtual TreeWalker* walker() { return steering(); }
  /// This search if it is depth first. Otherwise the depth-first search of its problem, at step 0.
  virtual const Search& depth_first() const { return *this; }

  // The rest are shorthands.

  Step step() const { return position().step; }
  const Event& event() const { return position().event; }
  int depth() const { return event().depth; }
  const Counts& counts() const { return position().counts; }
  std::span<const Step> levels() const { return position().levels; }
  /// `levels`, without that of a root which is not counted.
  std::span<const Step> node_levels() const;
  const ReasonEntry& reason() const { return traits().describe(event().reason); }
  const Steering* steering() const { return const_cast<Search*>(this)->steering(); }
  /// The guesses and forced moves that stand, as events, in the order played.
  std::vector<Event> played() const;
  /// The nodes that it has to keep in memory: its path, or else its frontier.
  Step nodes_held() const;
  Step most_nodes_held() const;
  /// Whether no event follows. It looks ahead on a clone, so keep it out of loops.
  bool at_end() const;

  /// The problem's own rules, for its board to draw. Null if the search has other rules.
  template <class Rules>
  const Rules* rules_as() const {
    const std::any erased = state().erased_rules();
    const auto* rules = std::any_cast<const Rules*>(&erased);
    return rules ? *rules : nullptr;
  }
};

}  // namespace backtrack
