// The counts of a search, and the names under which users see them.
#pragma once

#include <array>
#include <numeric>
#include <string_view>

#include "core/search/reasons.hpp"

namespace backtrack {

/// How many events of each kind a search has emitted. No count ever falls as the search goes on,
/// so a binary search over checkpoints finds "the 40th solution".
class Counts {
 public:
  /// For a recorded program. The root of its tree is no call, so it is not counted.
  static Counts without_root() {
    Counts counts;
    counts.roots_ = 0;
    return counts;
  }

  void add(EventKind kind, Reason reason, Step count = 1) {
    (has_reason(kind) ? by_reason_[row_of(kind)][static_cast<std::size_t>(reason)]
                      : by_kind_[static_cast<std::size_t>(kind)]) += count;
  }

  Step of(EventKind kind) const {
    if (!has_reason(kind)) return by_kind_[static_cast<std::size_t>(kind)];
    return std::reduce(by_reason_[row_of(kind)].begin(), by_reason_[row_of(kind)].end());
  }
  /// The candidates rejected, nodes cut and moves forced for this reason.
  Step of(Reason reason) const {
    Step total = 0;
    for (const auto& row : by_reason_) total += row[static_cast<std::size_t>(reason)];
    return total;
  }
  Step of(Kinds kinds) const {
    Step total = 0;
    for (const EventKindEntry& entry : event_kinds) {
      if (kinds.contains(entry.kind)) total += of(entry.kind);
    }
    return total;
  }

  Step steps() const { return of(every_event); }
  Step guesses() const { return of(EventKind::choose) + of(EventKind::open); }
  Step roots() const { return roots_; }
  Step nodes() const { return roots_ + guesses(); }
  Step rejected() const { return of(EventKind::reject); }
  Step tried() const { return nodes() + rejected(); }
  Step cuts() const { return of(EventKind::cut); }
  Step forced() const { return of(EventKind::forced); }
  Step undone() const { return of(EventKind::unchoose); }
  Step solutions() const { return of(EventKind::solution); }

  bool operator==(const Counts&) const = default;

 private:
  /// These kinds are counted only in `by_reason_`, so that every event costs one addition.
  static constexpr bool has_reason(EventKind kind) {
    return kind == EventKind::reject || kind == EventKind::cut || kind == EventKind::forced;
  }
  static constexpr std::size_t row_of(EventKind kind) {
    return kind == EventKind::reject ? 0 : kind == EventKind::cut ? 1 : 2;
  }

  std::array<Step, event_kinds.size()> by_kind_{};
  std::array<std::array<Step, reason_count>, 3> by_reason_{};
  Step roots_ = 1;
};

/// A count under the name that users see, with its explanation.
struct CountField {
  std::string_view name;
  Step (Counts::*read)() const;
  std::string_view meaning;

  Step of(const Counts& counts) const { return (counts.*read)(); }
};

inline constexpr std::array count_fields{
    CountField{"nodes", &Counts::nodes, "the root and every guess: the recursive calls"},
    CountField{"tried", &Counts::tried, "nodes plus rejected: all that the drawn tree shows"},
    CountField{"guesses", &Counts::guesses, "choices that entered a new node"},
    CountField{"rejected", &Counts::rejected, "candidates refused without being entered"},
    CountField{"cuts", &Counts::cuts, "nodes abandoned early, as by a bound or a wipeout"},
    CountField{"forced", &Counts::forced, "moves made by propagation, without a guess"},
    CountField{"solutions", &Counts::solutions, "solutions found; when optimising, new bests"},
    CountField{"steps", &Counts::steps, "events of every kind"},
};

}  // namespace backtrack
