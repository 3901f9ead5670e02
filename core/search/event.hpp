// The vocabulary of a search: moves, and the events that report them.
#pragma once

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
  start,     ///< Never emitted: it stands for step 0.
  choose,    ///< A guess: enter a child node.
  unchoose,  ///< Leave that node, undoing the guess and all that it forced.
  reject,    ///< A prune of scope "candidate": refused without being entered.
  cut,       ///< A prune of scope "node": the node just entered is abandoned.
  forced,    ///< A move made by propagation.
  solution,  ///< A solution; for optimisation, a new best.
  deepen,    ///< Iterative deepening starts over with a higher limit.
};
inline constexpr std::size_t event_kind_count = 8;

enum class Reason : std::uint8_t {
  none,
  // Why a candidate is rejected.
  conflict,
  overweight,
  overshoot,
  symmetry,
  threshold,
  // Why a node is cut.
  bound,
  wipeout,
  // Why a move is forced.
  naked_single,   ///< The variable has one value left.
  hidden_single,  ///< The value has one place left.
  claimed,  ///< A legal candidate that somebody else's search leaves out, for reasons of its own.
};
inline constexpr std::size_t reason_count = 11;

struct Event {
  EventKind kind = EventKind::start;
  Reason reason = Reason::none;
  int depth = 0;  ///< The number of guesses that stand after the event.
  Move move;
  bool operator==(const Event&) const = default;

  /// The row of the drawn tree: a rejected candidate hangs below the node that refused it.
  [[nodiscard]] constexpr int row() const { return depth + (kind == EventKind::reject ? 1 : 0); }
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
  [[nodiscard]] constexpr bool contains(EventKind kind) const { return (bits_ & bit(kind)) != 0; }

 private:
  static constexpr unsigned bit(EventKind kind) { return 1U << static_cast<unsigned>(kind); }
  unsigned bits_ = 0;
};

inline constexpr Kinds every_event = Kinds::all_but({});
inline constexpr Kinds prunes{EventKind::reject, EventKind::cut};

/// The names that traces use. Both `reject` and `cut` are "prune" there.
constexpr std::string_view name(EventKind kind) {
  switch (kind) {
    case EventKind::start: return "start";
    case EventKind::choose: return "choose";
    case EventKind::unchoose: return "unchoose";
    case EventKind::reject:
    case EventKind::cut: return "prune";
    case EventKind::forced: return "forced";
    case EventKind::solution: return "solution";
    case EventKind::deepen: return "deepen";
  }
  return {};
}

constexpr std::string_view name(Reason reason) {
  switch (reason) {
    case Reason::none: return "";
    case Reason::conflict: return "conflict";
    case Reason::overweight: return "overweight";
    case Reason::overshoot: return "overshoot";
    case Reason::symmetry: return "symmetry";
    case Reason::threshold: return "threshold";
    case Reason::bound: return "bound";
    case Reason::wipeout: return "wipeout";
    case Reason::naked_single: return "naked-single";
    case Reason::hidden_single: return "hidden-single";
    case Reason::claimed: return "left out";
  }
  return {};
}

}  // namespace backtrack
