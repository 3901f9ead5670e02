#pragma once

#include <array>
#include <numeric>
#include <string_view>

#include "core/search/event.hpp"

namespace backtrack {

/// How many events of each kind a search has emitted. No count ever falls as the search goes on,
/// so a binary search over checkpoints finds "the 40th solution".
class Counts {
 public:
  /// For a tree whose root only holds the outermost calls together.
  static Counts without_root() {
    Counts counts;
    counts.roots_ = 0;
    return counts;
  }

  void add(EventKind kind, Reason reason, Step count = 1) {
    (has_reason.contains(kind) ? by_reason_[static_cast<std::size_t>(reason)]
                               : by_kind_[static_cast<std::size_t>(kind)]) += count;
  }

  [[nodiscard]] Step of(EventKind kind) const {
    if (!has_reason.contains(kind)) return by_kind_[static_cast<std::size_t>(kind)];
    Step total = 0;
    for (const ReasonEntry& entry : reasons) total += entry.explains == kind ? of(entry.reason) : 0;
    return total;
  }
  [[nodiscard]] Step of(Reason reason) const {
    return by_reason_[static_cast<std::size_t>(reason)];
  }
  [[nodiscard]] Step of(Kinds kinds) const {
    Step total = 0;
    for (std::size_t index = 0; index < event_kind_count; ++index) {
      const auto kind = static_cast<EventKind>(index);
      if (kinds.contains(kind)) total += of(kind);
    }
    return total;
  }

  [[nodiscard]] Step steps() const { return of(every_event); }
  [[nodiscard]] Step guesses() const { return of(EventKind::choose) + of(EventKind::open); }
  [[nodiscard]] Step roots() const { return roots_; }
  [[nodiscard]] Step nodes() const { return roots_ + guesses(); }
  [[nodiscard]] Step rejected() const { return of(EventKind::reject); }
  [[nodiscard]] Step tried() const { return nodes() + rejected(); }
  [[nodiscard]] Step cuts() const { return of(EventKind::cut); }
  [[nodiscard]] Step forced() const { return of(EventKind::forced); }
  [[nodiscard]] Step undone() const { return of(EventKind::unchoose); }
  [[nodiscard]] Step solutions() const { return of(EventKind::solution); }

  bool operator==(const Counts&) const = default;

 private:
  /// These are counted by their reason alone, so that every event costs one addition.
  static constexpr Kinds has_reason{EventKind::reject, EventKind::cut, EventKind::forced};

  std::array<Step, event_kind_count> by_kind_{};
  std::array<Step, reason_count> by_reason_{};
  Step roots_ = 1;
};

/// A count under the name that users see, with its explanation.
struct CountField {
  std::string_view name;
  Step (Counts::*read)() const;
  std::string_view meaning;

  [[nodiscard]] Step of(const Counts& counts) const { return (counts.*read)(); }
};

inline constexpr std::array count_fields{
    CountField{"nodes", &Counts::nodes, "the root and every guess: the recursive calls"},
    CountField{"tried", &Counts::tried, "nodes plus rejected: all that the drawn tree shows"},
    CountField{"guesses", &Counts::guesses, "choices that entered a new node"},
    CountField{"rejected", &Counts::rejected, "candidates refused without being entered"},
    CountField{"cuts", &Counts::cuts, "nodes abandoned on entry, by a bound or a wipeout"},
    CountField{"forced", &Counts::forced, "moves made by propagation, without a guess"},
    CountField{"solutions", &Counts::solutions, "solutions found; when optimising, new bests"},
    CountField{"steps", &Counts::steps, "events of every kind"},
};

}  // namespace backtrack
