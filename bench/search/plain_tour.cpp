#include <bit>
#include <queue>

#include "search/peers.hpp"

namespace backtrack::bench {
namespace {

struct LiveTour {
  std::int64_t bound;
  std::int64_t length;
  std::uint32_t left;  ///< The cities still to visit.
  int last;
  int number;

  /// The lowest bound is on top, then the deepest, then the oldest.
  bool operator<(const LiveTour& other) const {
    return std::tuple(other.bound, std::popcount(other.left), other.number) <
           std::tuple(bound, std::popcount(left), number);
  }
};

std::int64_t cheapest_into(const costs::Matrix& lengths, int from, std::uint32_t allowed) {
  for (const int to : lengths.cheapest_first(from)) {
    if ((allowed >> to & 1U) != 0) return lengths.at(from, to);
  }
  return 0;
}

}  // namespace

std::int64_t plain_tour(const costs::Matrix& lengths) {
  std::priority_queue<LiveTour> live;
  live.push({0, 0, (UINT32_MAX >> (32 - lengths.size)) - 1, 0, 0});
  std::int64_t best = INT64_MAX;
  int nodes = 1;
  while (!live.empty() && live.top().bound < best) {
    const LiveTour parent = live.top();
    live.pop();
    for (std::uint32_t next = parent.left; next != 0; next &= next - 1) {
      const int city = std::countr_zero(next);
      LiveTour child{0, parent.length + lengths.at(parent.last, city), parent.left ^ (1U << city),
                     city, nodes++};
      child.bound = child.length + cheapest_into(lengths, city, child.left);
      for (std::uint32_t rest = child.left; rest != 0; rest &= rest - 1)
        child.bound += cheapest_into(lengths, std::countr_zero(rest), child.left | 1U);
      if (child.bound >= best) continue;
      if (std::has_single_bit(child.left)) {
        best = child.bound;
      } else {
        live.push(child);
      }
    }
  }
  return nodes;
}

}  // namespace backtrack::bench
