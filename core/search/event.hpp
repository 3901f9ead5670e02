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
  start,     ///< Never emitted: it stands for step 0.
  choose,    ///< A guess: enter a child node.
  unchoose,  ///< Leave that node, undoing the guess and all that it forced.
  reject,    ///< A prune of scope "candidate": refused without being entered.
  cut,       ///< A prune of scope "node": the node just entered is abandoned.
  forced,    ///< A move made by propagation.
  solution,  ///< A solution; for optimisation, a new best.
  deepen,    ///< Iterative deepening starts over with a higher limit.
  remove,    ///< Propagation takes a value from a domain, until the node is left.
  open,      ///< A search with a frontier makes a child node.
  expand,    ///< It takes a node off the frontier, to make its children.
};
inline constexpr std::size_t event_kind_count = 11;

/// Unlike `name`, these tell `reject` from `cut`.
inline constexpr std::array<std::string_view, event_kind_count> event_kind_names{
    "start",    "choose", "unchoose", "reject", "cut",   "forced",
    "solution", "deepen", "remove",   "open",   "expand"};

enum class Reason : std::uint8_t {
  none,
  conflict,
  overweight,
  overshoot,
  symmetry,
  threshold,
  bound,
  wipeout,
  naked_single,
  hidden_single,
  claimed,
  repeated,
  halted,
  assigned,
  unsupported,
  innocent,
  no_edge,
  overtaken,
};

struct ReasonEntry {
  Reason reason;
  std::string_view name;  ///< As in traces.
  EventKind explains;
};

inline constexpr auto reasons = std::to_array<ReasonEntry>({
    {Reason::none, "", EventKind::start},
    {Reason::conflict, "conflict", EventKind::reject},
    {Reason::overweight, "overweight", EventKind::reject},
    {Reason::overshoot, "overshoot", EventKind::reject},
    {Reason::symmetry, "symmetry", EventKind::reject},
    {Reason::threshold, "threshold", EventKind::reject},
    {Reason::bound, "bound", EventKind::cut},
    {Reason::wipeout, "wipeout", EventKind::cut},
    {Reason::naked_single, "naked-single", EventKind::forced},    // A variable has one value left.
    {Reason::hidden_single, "hidden-single", EventKind::forced},  // A value has one place left.
    {Reason::claimed, "left out", EventKind::reject},   // By another program, for its own reasons.
    {Reason::repeated, "repeated", EventKind::cut},     // A recorded call whose result is known.
    {Reason::halted, "halted", EventKind::cut},         // The recorded program ended here.
    {Reason::assigned, "assigned", EventKind::forced},  // By the user, before the search.
    {Reason::unsupported, "no-support", EventKind::remove},
    {Reason::innocent, "innocent", EventKind::unchoose},  // A backjump passes over this guess.
    {Reason::no_edge, "no-edge", EventKind::reject},
    {Reason::overtaken, "bound", EventKind::cut},  // By a best that came while the node waited.
});
inline constexpr std::size_t reason_count = reasons.size();
static_assert(std::ranges::is_sorted(reasons, {}, &ReasonEntry::reason) &&
              static_cast<std::size_t>(reasons.back().reason) + 1 == reason_count);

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
  constexpr bool operator==(const Kinds&) const = default;

 private:
  static constexpr unsigned bit(EventKind kind) { return 1U << static_cast<unsigned>(kind); }
  unsigned bits_ = 0;
};

inline constexpr Kinds every_event = Kinds::all_but({});
inline constexpr Kinds prunes{EventKind::reject, EventKind::cut};
inline constexpr Kinds new_nodes{EventKind::choose, EventKind::open};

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
    case EventKind::remove: return "remove";
    case EventKind::open: return "open";
    case EventKind::expand: return "expand";
  }
  return {};
}

constexpr std::string_view name(Reason reason) {
  return reasons.at(static_cast<std::size_t>(reason)).name;
}

}  // namespace backtrack
