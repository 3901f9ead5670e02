// A deadline cuts long work into slices that fit in a frame.
#pragma once

#include <chrono>

namespace backtrack {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Deadline {
 public:
  static Deadline never() { return Deadline(Clock::time_point::max()); }
  static Deadline after(Clock::duration time) { return Deadline(Clock::now() + time); }
  bool passed() const { return Clock::now() >= when_; }

  Clock::duration left() const { return when_ - Clock::now(); }

 private:
  explicit Deadline(Clock::time_point when) : when_(when) {}
  Clock::time_point when_;
};

}  // namespace backtrack
