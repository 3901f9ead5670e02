// A cache of results that took long to work out, shared by all the searches of one run. The first
// search to reach a node does the work, and those that replay the run look it up.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "core/search/event.hpp"
#include "core/search/random.hpp"

namespace backtrack::csp {

/// A hash of a sequence of moves. With 128 bits, a collision is too unlikely to matter.
struct PathHash {
  std::array<std::uint64_t, 2> halves{Random(1).next(), Random(2).next()};

  PathHash after(Move move) const {
    const std::uint64_t both =
        static_cast<std::uint64_t>(move.var) << 32 | static_cast<std::uint32_t>(move.value);
    return {{Random(halves[0] ^ both).next(), Random(halves[1] + both).next()}};
  }
  auto operator<=>(const PathHash&) const = default;
};

/// It is thread-safe. When it is full, it drops the results that were cheapest to work out.
template <class Result>
class Cache {
 public:
  /// Null if the cache does not have it.
  std::shared_ptr<const Result> find(PathHash key) const {
    if (is_empty()) return nullptr;
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(key);
    return found == entries_.end() ? nullptr : found->second.result;
  }
  bool is_empty() const { return bytes_ == 0; }

  static bool is_worth_keeping(Step effort) { return effort > 10'000; }
  void keep(PathHash key, std::shared_ptr<const Result> result, std::size_t bytes, Step effort) {
    constexpr std::size_t overhead = 200;
    const std::scoped_lock lock(mutex_);
    if (bytes_ > most_bytes) drop_cheaper_half();
    if (entries_.emplace(key, Entry{std::move(result), bytes + overhead, effort}).second)
      bytes_ += bytes + overhead;
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{64} << 20;

  struct Entry {
    std::shared_ptr<const Result> result;
    std::size_t bytes = 0;
    Step effort = 0;
  };

  void drop_cheaper_half() {
    std::vector<std::pair<Step, PathHash>> by_effort;
    by_effort.reserve(entries_.size());
    for (const auto& [key, entry] : entries_) by_effort.emplace_back(entry.effort, key);
    std::ranges::sort(by_effort);
    for (auto next = by_effort.begin(); bytes_ > most_bytes / 2; ++next)
      bytes_ -= entries_.extract(next->second).mapped().bytes;
  }

  mutable std::mutex mutex_;
  std::map<PathHash, Entry> entries_;
  std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace backtrack::csp
