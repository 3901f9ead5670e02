// What the search asks of a problem's rules. reference.hpp shows how it uses them.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/search/event.hpp"

namespace backtrack {

/// What the rules see on looking at the current node.
struct Finding {
  enum class Kind : std::uint8_t { branch, forced, cut, solution, leaf, removal, improvement };
  Kind kind = Kind::branch;
  Reason reason = Reason::none;
  Move move;

  /// Nothing more can be deduced: it is time to guess.
  static constexpr Finding branch() { return {}; }
  static constexpr Finding forced(Move move, Reason why) { return {Kind::forced, why, move}; }
  /// The rules have taken the value from its domain, and `undo` will give it back.
  static constexpr Finding removal(Move move) { return {Kind::removal, Reason::unsupported, move}; }
  /// `culprit` names the variable or value that ran out, if one did.
  static constexpr Finding cut(Reason why, Move culprit = {}) { return {Kind::cut, why, culprit}; }
  static constexpr Finding solution() { return {Kind::solution, Reason::none, {}}; }
  /// A new best that is not complete, so the search goes on below it.
  static constexpr Finding improvement() { return {Kind::improvement, Reason::none, {}}; }
  /// A complete assignment that is not worth reporting: no better than the best.
  static constexpr Finding leaf() { return {Kind::leaf, Reason::none, {}}; }

  /// Whether the node has to be looked at again afterwards.
  [[nodiscard]] constexpr bool is_deduction() const {
    return kind == Kind::forced || kind == Kind::removal || kind == Kind::improvement;
  }
  /// Of a deduction.
  [[nodiscard]] constexpr EventKind event_kind() const {
    if (kind == Kind::improvement) return EventKind::solution;
    return kind == Kind::forced ? EventKind::forced : EventKind::remove;
  }
};

struct Candidate {
  Move move;
  Reason objection = Reason::none;  ///< `none` makes the move legal.
};

enum class Find : std::uint8_t { first, all };
/// With `remaining`, as in a textbook's forward checking, no candidate is a conflict.
enum class Candidates : std::uint8_t { all, remaining };

/// `Choices` is the loop variable of one recursive call: the candidates still to try.
template <class R>
concept SearchRules = std::copyable<R> && std::semiregular<typename R::Choices> &&
                      requires(R rules, const R fixed, typename R::Choices choices, Move move) {
                        { rules.examine() } -> std::same_as<Finding>;
                        { fixed.branch() } -> std::same_as<typename R::Choices>;
                        { choices.empty() } -> std::same_as<bool>;
                        { rules.next(choices) } -> std::same_as<Candidate>;
                        rules.play(move);
                        rules.undo(move);
                        { fixed.find() } -> std::same_as<Find>;
                      };

/// A checkpoint rebuilds the state by playing the moves on the path. Whatever those moves do not
/// determine (the best value so far, a deepening limit) goes into `Memory`.
template <class R>
concept Remembers = requires(R rules, const R fixed) { rules.recall(fixed.memory()); };

/// When the tree is exhausted with no solution, `deepen()` raises the limit, or returns false.
template <class R>
concept Deepens = requires(R rules) {
  { rules.deepen() } -> std::same_as<bool>;
};

/// A shortcut for speed: `skip_conflicts` drops candidates that `next` would reject as conflicts
/// one after the other, at most `most_skipped` of them, and returns how many.
template <class R>
concept SkipsConflicts = requires(const R rules, typename R::Choices choices) {
  { rules.skip_conflicts(choices) } -> std::same_as<int>;
};
inline constexpr int most_skipped = 64;

/// `fast_path(rules, run)` calls `run(node, width)` if, below the current node, the variables come
/// in a fixed order, each tries its `width` values in turn, and nothing is forced or cut.
/// sprint.hpp says what a node is.
template <class R>
concept Sprints = requires(const R rules) { fast_path(rules, nullptr); };

/// Rules that never find a forced move can say so, which spares the engine the bookkeeping.
template <class R>
concept Propagates = !requires { requires R::only_guesses; };

/// Any open variable can be branched on, so a person may pick one.
template <class R>
concept PicksFreely = requires(const R rules, int var) {
  { rules.open_variables() } -> std::same_as<std::vector<int>>;
  { rules.branch_on(var) } -> std::same_as<typename R::Choices>;
};

/// `follow(event)` brings `Memory` up to date after an event that the rules did not lead to.
template <class R>
concept Follows = requires(R rules, Event event) { rules.follow(event); };

/// `is_jumping()` is true after undoing a guess that had no part in the failure below it. The other
/// candidates of its node are then not tried.
template <class R>
concept Jumps = requires(const R rules) {
  { rules.jumps() } -> std::same_as<bool>;  // Whether it ever does, with these options.
  { rules.is_jumping() } -> std::same_as<bool>;
};

/// For rules whose path takes long to play. `rewind(moves)` takes back these, the latest moves, so
/// that a seek keeps the rest. Rules with a mistake in them cannot be trusted to.
template <class R>
concept Rewinds = requires(R rules, std::span<const Move> moves) { rules.rewind(moves); } &&
                  !requires { typename R::Sound; };

/// For rules in which one event can take long. They count their effort, in simple operations.
/// `prepare()` does the work that the next `examine` and `branch` need, but returns false, to go on
/// later, once the limit is reached. `go_to` plays a path, keeping what it shares with their own.
template <class R>
concept Prepares = requires(R rules, const R fixed, std::span<const Move> moves) {
  rules.limit_effort(Step{});
  { fixed.has_effort_left() } -> std::same_as<bool>;
  { rules.prepare() } -> std::same_as<bool>;
  { fixed.peek() } -> std::same_as<std::optional<Finding>>;
  rules.go_to(fixed, moves);
  { fixed.has_cached_work() } -> std::same_as<bool>;
};
/// It takes about a millisecond.
inline constexpr Step brief_effort = 500'000;

/// The reason of the `unchoose` that the rules have just made.
template <class R>
constexpr Reason why_undone(const R& rules) {
  if constexpr (Jumps<R>) return rules.is_jumping() ? Reason::innocent : Reason::none;
  return Reason::none;
}

/// Each solution beats the one before, so the last one is the answer.
template <class R>
concept Optimises = requires(const R rules) {
  { rules.cuts_by_best() } -> std::same_as<bool>;
};

/// Somebody else's search may report a solution that is no improvement.
template <class R>
concept JudgesBest = requires(const R rules) {
  { rules.beats_best() } -> std::same_as<bool>;
};

/// `hopeless()` is true when a simple argument, such as parity, makes the search needless.
template <class R>
concept ChecksFirst = requires(const R rules) {
  { rules.hopeless() } -> std::same_as<bool>;
};

}  // namespace backtrack
