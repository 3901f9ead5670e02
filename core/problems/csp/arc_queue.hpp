// AC-3's queue of arcs to revise, and a log of one run of AC-3 for showing it arc by arc.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace backtrack::csp {

/// First in, first out. An arc waits in it at most once.
class ArcQueue {
 public:
  explicit ArcQueue(std::size_t arc_count) : is_waiting_(arc_count) {}

  bool empty() const { return head_ == std::ssize(arcs_); }
  void push(int arc) {
    if (std::exchange(is_waiting_[arc], 1) == 0) arcs_.push_back(arc);
  }
  int pop() {
    const int arc = arcs_[head_++];
    is_waiting_[arc] = 0;
    return arc;
  }
  void clear() {
    for (const int arc : std::span(arcs_).subspan(head_)) is_waiting_[arc] = 0;
    arcs_.clear();
    head_ = 0;
  }
  void sort_by(auto key) { std::ranges::sort(std::span(arcs_).subspan(head_), {}, key); }

  /// Moves the arc to the front, if it is waiting. See `Ac3Log` for `arrivals`, which may be
  /// null.
  void bring_forward(int arc, std::vector<int>* arrivals) {
    const auto place = std::find(arcs_.begin() + head_, arcs_.end(), arc) - arcs_.begin();
    if (place == std::ssize(arcs_)) return;
    const auto rotate = [&](std::vector<int>& row) {
      std::rotate(row.begin() + head_, row.begin() + place, row.begin() + place + 1);
    };
    rotate(arcs_);
    if (arrivals == nullptr) return;
    while (arrivals->size() < arcs_.size()) arrivals->push_back(static_cast<int>(arrivals->size()));
    rotate(*arrivals);
  }

  /// The arcs that have been popped, and then those that wait.
  const std::vector<int>& history() const { return arcs_; }
  /// An arc can join the queue again and again, so a long propagation must drop the popped ones.
  void trim_history() {
    if (head_ > std::ssize(is_waiting_))
      arcs_.erase(arcs_.begin(), arcs_.begin() + std::exchange(head_, 0));
  }

 private:
  std::vector<int> arcs_;
  int head_ = 0;  ///< The position of the first arc that waits.
  std::vector<std::uint8_t> is_waiting_;
};

/// The state after one turn of AC-3, which is the revision of one arc.
struct Revision {
  int removals = 0;  ///< The size of the trail.
  int queued = 0;    ///< How many arcs have joined the queue so far.
};

/// The log of one propagation. If that is very long, it has only the first turns.
struct Ac3Log {
  std::vector<int> queue;     ///< Every arc that joined the queue, in the order of their turns.
  std::vector<int> arrivals;  ///< The order in which they joined, if the user has changed it.
  std::vector<Revision> revisions;
  int first_queued = 0;  ///< How many arcs the queue began with.
  bool ends_in_wipeout = false;

  int arrival(int place) const { return place < std::ssize(arrivals) ? arrivals[place] : place; }
};

/// Of the turns that remove nothing, at most so many in a row are shown.
inline constexpr int most_quiet_turns = 2'000;

}  // namespace backtrack::csp
