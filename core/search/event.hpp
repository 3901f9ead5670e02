// The vocabulary of a search: moves, and the events that report them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string_view>

namespace backtrack {

/// Step 0 is the start; step k is the state after k events.
using Step = std::int64_t;
inline constexpr Step no_limit = std::numeric_limits<Step>::max() / 2;

/// "Give this variable this value". Each problem says what the two numbers mean.
struct Move {
  int var = -1;
  int value = -1;
  bool operator==(const Move&) const = default;
};

enum class EventKind : std::uint8_t {
  start,     ///< It stands for step 0, and is never emitted.
  choose,    ///< A guess: enter a child node.
  unchoose,  ///< Leave that node, undoing the guess and all that it forced.
  reject,    ///< A candidate is pruned without being entered.
  cut,       ///< The current node is pruned, with all below it.
  forced,    ///< A move made by propagation.
  solution,  ///< A solution; for optimisation, a new best.
  deepen,    ///< Iterative deepening starts over with a higher limit.
  remove,    ///< Propagation takes a value from a domain, until the node is left.
  open,      ///< A search with a frontier makes a child node.
  expand,    ///< It takes a node off the frontier, to make its children.
};

/// The names of one kind of event.
struct EventKindEntry {
  EventKind kind;
  std::string_view name;      ///< As lessons and listings write it.
  std::string_view in_trace;  ///< As traces and JSON write it.
  std::string_view word;      ///< As the window shows it.
  std::string_view mark;      ///< Its symbol, so that it does not depend on colour.
  std::string_view meaning;
};

inline constexpr auto event_kinds = std::to_array<EventKindEntry>({
    {EventKind::start, "start", "start", "start", "○", "Nothing has been tried yet."},
    {EventKind::choose, "choose", "choose", "guess", "●",
     "The search picks a value and calls itself. Each call is a node."},
    {EventKind::unchoose, "unchoose", "unchoose", "undone", "↩",
     "The call has returned, so its guess and all that it forced are taken back."},
    {EventKind::reject, "reject", "prune", "rejected", "✕",
     "A candidate fails the test, and is never entered."},
    {EventKind::cut, "cut", "prune", "cut", "■",
     "A node is given up on entry: it is a dead end, or cannot beat the best."},
    {EventKind::forced, "forced", "forced", "forced", "◤",
     "Only one move is possible, so propagation makes it with no guess."},
    {EventKind::solution, "solution", "solution", "solution", "✓",
     "Everything is decided. When optimising: a new best."},
    {EventKind::deepen, "deepen", "deepen", "deepen", "↻",
     "The search starts again with a higher limit."},
    {EventKind::remove, "remove", "remove", "removed", "⊘",
     "Propagation takes a value that has no support out of a domain."},
    {EventKind::open, "open", "open", "opened", "◆",
     "A child is made. Unless it is cut, it waits on the frontier for its turn."},
    {EventKind::expand, "expand", "expand", "expanded", "▶",
     "A node leaves the frontier, and all its children are made."},
});
static_assert(std::ranges::is_sorted(event_kinds, {}, &EventKindEntry::kind) &&
              static_cast<std::size_t>(event_kinds.back().kind) + 1 == event_kinds.size());

constexpr const EventKindEntry& describe(EventKind kind) {
  return event_kinds.at(static_cast<std::size_t>(kind));
}

/// Why an event happened. Any problem may give these reasons, and reasons.hpp has their names. It
/// also says how a problem adds its own.
enum class Reason : std::uint8_t {
  none,
  conflict,      ///< The candidate breaks a constraint.
  symmetry,      ///< The candidate only mirrors one that is tried.
  claimed,       ///< A student's program left the candidate out, and did not say why.
  bound,         ///< Nothing below the node can beat the best solution so far.
  overtaken,     ///< A better solution was found while the node waited on the frontier.
  wipeout,       ///< A variable has no value left.
  naked_single,  ///< A variable has one value left.
  unsupported,   ///< No value of a neighbouring variable agrees with this value.
  innocent,      ///< A backjump passes over this guess, which did not cause the failure.
  first_own,     ///< A problem's own reasons start here.
};

struct Event {
  EventKind kind = EventKind::start;
  Reason reason = Reason::none;
  int depth = 0;  ///< The number of guesses that stand after the event.
  Move move;
  bool operator==(const Event&) const = default;

  /// The row of the drawn tree: a rejected candidate hangs below the node that refused it.
  constexpr int row() const { return depth + (kind == EventKind::reject ? 1 : 0); }
};

/// A set of event kinds.
class Kinds {
 public:
  constexpr Kinds(std::initializer_list<EventKind> kinds) {
    for (const EventKind kind : kinds) bits_ |= bit(kind);
  }
  static constexpr Kinds all_but(Kinds excluded) {
    excluded.bits_ = ~(excluded.bits_ | bit(EventKind::start));
    return excluded;
  }
  constexpr bool contains(EventKind kind) const { return (bits_ & bit(kind)) != 0; }
  constexpr bool operator==(const Kinds&) const = default;

 private:
  static constexpr unsigned bit(EventKind kind) { return 1U << static_cast<unsigned>(kind); }
  unsigned bits_ = 0;
};

inline constexpr Kinds every_event = Kinds::all_but({});
inline constexpr Kinds prunes{EventKind::reject, EventKind::cut};
inline constexpr Kinds new_nodes{EventKind::choose, EventKind::open};

}  // namespace backtrack
