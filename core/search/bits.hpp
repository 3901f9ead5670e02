// Small sets of numbers, one bit for each member.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace backtrack {

using Bits = std::uint64_t;
__extension__ using WideBits = unsigned __int128;

constexpr Bits bit(int member) { return Bits{1} << member; }
/// The set {0, ..., count - 1}.
constexpr Bits first_bits(int count) { return count >= 64 ? ~Bits{0} : bit(count) - 1; }
constexpr bool has(Bits set, int member) { return (set >> member & 1) != 0; }
constexpr int lowest(Bits set) { return std::countr_zero(set); }
constexpr Bits without_lowest(Bits set) { return set & (set - 1); }
constexpr bool is_single(Bits set) { return set != 0 && without_lowest(set) == 0; }

/// Counts by folding, because `std::popcount` is a library call on the x86-64 baseline.
constexpr int size_of(Bits set) {
  set -= set >> 1 & 0x5555555555555555;
  set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
  return static_cast<int>(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// The member that has `rank` smaller members.
constexpr int nth_member(Bits set, int rank) {
  for (; rank > 0; --rank) set = without_lowest(set);
  return lowest(set);
}

/// Removes from `run`, whose members are consecutive and below `end`, all that come before the
/// first one in `wanted`. Returns how many it removed.
constexpr int skip_to(Bits& run, Bits wanted, int end) {
  wanted &= run;
  if (wanted == 0) return end - std::min(end, lowest(std::exchange(run, 0)));
  const int skipped = lowest(wanted) - lowest(run);
  run &= wanted | -wanted;
  return skipped;
}

/// Lets a range-for walk over the members, in ascending order.
class Members {
 public:
  constexpr explicit Members(Bits set) : rest_(set) {}
  constexpr Members begin() const { return *this; }
  static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr Members& operator++() {
    rest_ = without_lowest(rest_);
    return *this;
  }
  constexpr bool operator==(const Members&) const = default;

 private:
  Bits rest_;
};

/// The first member with the least `key`. The set is not empty.
constexpr int least_by(Bits set, auto key) {
  std::pair best(key(lowest(set)), lowest(set));
  for (const int member : Members(without_lowest(set))) {
    if (const auto value = key(member); value < best.first) best = {value, member};
  }
  return best.second;
}

}  // namespace backtrack
