// Random numbers that are the same on every platform, unlike the standard distributions.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "core/search/bits.hpp"

namespace backtrack {

/// The generator is SplitMix64.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  /// Makes all later numbers depend on `value`. Rules stir in their state instead of carrying a
  /// generator along, so a node makes the same "random" choice however the search got to it.
  constexpr Random& stir(std::uint64_t value) {
    state_ = next() ^ value;
    return *this;
  }

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }

  /// One of 0 to `count` - 1.
  constexpr int below(int count) {
    return static_cast<int>(WideBits{next()} * static_cast<unsigned>(count) >> 64);
  }
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr int member_of(Bits set) { return nth_member(set, below(size_of(set))); }
  /// Draws members of `set` until one is in `wanted`. The order of the draws does not depend on
  /// `wanted`, so a search that skips some candidates tries the others in the same order.
  constexpr int first_among(Bits wanted, Bits set) const {
    for (;;) {
      const int member = Random(*this).stir(set).member_of(set);
      if (has(wanted, member)) return member;
      set ^= bit(member);
    }
  }

  template <class Range>
  void shuffle(Range& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i)
      std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace backtrack
