// What rules may offer only to make a search faster. None of it changes an event or a count.
#pragma once

#include <optional>
#include <span>

#include "core/search/rules.hpp"

namespace backtrack {

/// Rules that never find a forced move can declare `only_guesses`. The engine then keeps no trail.
template <class R>
concept Propagates = !requires { requires R::only_guesses; };

/// `skip_conflicts` drops the next candidates that `next` would reject as conflicts, at most
/// `most_skipped` of them, and returns how many.
template <class R>
concept SkipsConflicts = requires(const R rules, typename R::Choices choices) {
  { rules.skip_conflicts(choices) } -> std::same_as<int>;
};
inline constexpr int most_skipped = 64;

/// `fast_path(rules, run)` calls `run(node, width, reason)` if the subtree of the current node is
/// simple: nothing is forced or cut, and all rejections have that reason, by default a conflict.
/// The node has `width` candidates. fast_path.hpp says what a node is.
template <class R>
concept HasFastPath = requires(const R rules) { fast_path(rules, nullptr); };

struct SubtreeLimits {
  Step steps = 0;
  int height = 0;
};
struct SubtreeCounts {
  Step guesses = 0;
  Step cuts = 0;
  Reason reason = Reason::none;  ///< Of the cuts.
};

/// For rules that know how large the subtree of the current node is at most, or give no limits to
/// decline. `search_subtree(levels, watch)` does all of it in a recursion of its own. It adds the
/// nodes at each depth to `levels`, and shows each event to `watch`.
template <class R>
concept SearchesSubtrees = requires(const R rules) {
  { rules.subtree_limits() } -> std::same_as<std::optional<SubtreeLimits>>;
};

/// For rules whose path takes long to play. `rewind(moves)` takes back the latest moves, so that a
/// seek can keep the others. Rules that are broken on purpose cannot be trusted to do so.
template <class R>
concept Rewinds = requires(R rules, std::span<const Move> moves) { rules.rewind(moves); } &&
                  !requires { typename R::Sound; };

/// For rules in which one event can take long. They count their effort, in simple operations.
/// `prepare()` does the work that the next `examine` and `branch` need. At the limit it returns
/// false, and goes on at the next call. `go_to` plays a path, and keeps the part that is shared.
template <class R>
concept Prepares = requires(R rules, const R fixed, std::span<const Move> moves) {
  rules.limit_effort(Step{});
  { fixed.has_effort_left() } -> std::same_as<bool>;
  { rules.prepare() } -> std::same_as<bool>;
  { fixed.peek() } -> std::same_as<std::optional<NodeStatus>>;
  rules.go_to(fixed, moves, fixed.memory());
  { fixed.has_cached_work() } -> std::same_as<bool>;
};

}  // namespace backtrack
