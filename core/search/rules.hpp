// What the search asks of a problem's rules. reference.hpp shows how it uses them.
#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "core/search/numbering.hpp"
#include "core/search/reasons.hpp"

namespace backtrack {

/// What `examine` says about the current node.
struct NodeStatus {
  enum class Kind : std::uint8_t { branch, forced, cut, solution, leaf, removal, improvement };
  Kind kind = Kind::branch;
  Reason reason = Reason::none;
  Move move;

  /// Nothing more can be deduced: it is time to guess.
  static constexpr NodeStatus branch() { return {}; }
  static constexpr NodeStatus forced(Move move, Reason why) { return {Kind::forced, why, move}; }
  /// The rules have taken the value from its domain, and `undo` will give it back.
  static constexpr NodeStatus removal(Move move) {
    return {Kind::removal, Reason::unsupported, move};
  }
  /// `culprit` names the variable or value that ran out, if one did.
  static constexpr NodeStatus cut(Reason why, Move culprit = {}) {
    return {Kind::cut, why, culprit};
  }
  static constexpr NodeStatus solution() { return {Kind::solution, Reason::none, {}}; }
  /// A new best that is not complete, so the search goes on below it.
  static constexpr NodeStatus improvement() { return {Kind::improvement, Reason::none, {}}; }
  /// A complete assignment that is not worth reporting: no better than the best.
  static constexpr NodeStatus leaf() { return {Kind::leaf, Reason::none, {}}; }

  /// Whether the node has to be looked at again afterwards.
  constexpr bool is_deduction() const {
    return kind == Kind::forced || kind == Kind::removal || kind == Kind::improvement;
  }
  /// The event that reports a deduction.
  constexpr EventKind event_kind() const {
    if (kind == Kind::improvement) return EventKind::solution;
    return kind == Kind::forced ? EventKind::forced : EventKind::remove;
  }
};

struct Candidate {
  Move move;
  Reason objection = Reason::none;  ///< `none` makes the move legal.
};

/// An amount of effort that takes about a millisecond. See `Search::limit_effort`.
inline constexpr Step brief_effort = 500'000;

enum class Find : std::uint8_t { first, all };
/// With `remaining`, values that conflict are not even tried, as in forward checking.
enum class Candidates : std::uint8_t { all, remaining };

/// All that a problem's rules must have. They hold the state at the current node.
/// - `examine` says what the node is: a solution, a dead end, or a place to guess.
/// - `branch` gives its `Choices`, the candidates still to try, and `next` takes one of them.
/// - `play` makes a move, and `undo` takes it back.
/// - `find` says whether to stop at the first solution.
template <class R>
concept SearchRules = std::copyable<R> && std::semiregular<typename R::Choices> &&
                      requires(R rules, const R fixed, typename R::Choices choices, Move move) {
                        { rules.examine() } -> std::same_as<NodeStatus>;
                        { fixed.branch() } -> std::same_as<typename R::Choices>;
                        { choices.empty() } -> std::same_as<bool>;
                        { rules.next(choices) } -> std::same_as<Candidate>;
                        rules.play(move);
                        rules.undo(move);
                        { fixed.find() } -> std::same_as<Find>;
                      };

// All that follows is optional.

/// A checkpoint rebuilds the state by playing the moves on the path. Whatever those moves do not
/// determine, such as the best value so far, goes into the rules' `memory()`.
template <class R>
concept Remembers = requires(R rules, const R fixed) { rules.recall(fixed.memory()); };

/// The rules give reasons of their own. reasons.hpp has an example.
template <class R>
concept HasOwnReasons = requires { std::span<const ReasonEntry>(R::reasons); };

/// Iterative deepening. When the tree is exhausted with no solution, `deepen()` raises the limit,
/// or returns false.
template <class R>
concept Deepens = requires(R rules) {
  { rules.deepen() } -> std::same_as<bool>;
};

/// `hopeless()` is true when a simple argument, such as parity, makes the search needless.
template <class R>
concept ChecksFirst = requires(const R rules) {
  { rules.hopeless() } -> std::same_as<bool>;
};

/// Each solution beats the one before, so the last one is the answer. `cuts_by_best()` says whether
/// a bound is in use. Rules that do so only for some instances also have `optimises()`.
template <class R>
concept Optimises = requires(const R rules) {
  { rules.cuts_by_best() } -> std::same_as<bool>;
};

template <class R>
bool is_optimising(const R& rules) {
  if constexpr (requires { rules.optimises(); }) return rules.optimises();
  return Optimises<R>;
}

/// What a child has returned can make its siblings needless, as in alpha-beta. After each `undo`
/// that leaves candidates to try, `cut_after_child()` gives the reason to cut the node, or `none`.
template <class R>
concept CutsAfterChild = requires(const R rules) {
  { rules.cut_after_child() } -> std::same_as<Reason>;
};

/// Backjumping. `is_jumping()` is true after undoing a guess that had no part in the failure below
/// it. The other candidates of its node are then not tried.
template <class R>
concept Jumps = requires(const R rules) {
  { rules.jumps() } -> std::same_as<bool>;  // Whether it ever does, with these options.
  { rules.is_jumping() } -> std::same_as<bool>;
};

/// The reason of the `unchoose` that the rules have just made.
template <class R>
constexpr Reason why_undone(const R& rules) {
  if constexpr (Jumps<R>) return rules.is_jumping() ? Reason::innocent : Reason::none;
  return Reason::none;
}

// These matter when a student, or a student's program, steers the search.

/// Any open variable can be branched on, so a student may pick one.
template <class R>
concept PicksFreely = requires(const R rules, int var) {
  { rules.open_variables() } -> std::same_as<std::vector<int>>;
  { rules.branch_on(var) } -> std::same_as<typename R::Choices>;
};

/// `follow(event)` brings the memory up to date after an event that the rules did not choose.
template <class R>
concept Follows = requires(R rules, Event event) { rules.follow(event); };

/// `beats_best()` tells whether a reported solution is an improvement.
template <class R>
concept JudgesBest = requires(const R rules) {
  { rules.beats_best() } -> std::same_as<bool>;
};

/// Its words name rows and columns, which can be counted from 0 or from 1.
template <class R>
concept Renumbers = requires(R rules, Numbering numbering) { rules.renumber(numbering); };

}  // namespace backtrack
