// Builds a frame on another thread while the window's thread waits. On a huge instance one action
// can take seconds, and in that time the window still has to draw and to answer the desktop.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

namespace backtrack {

class FrameThread {
 public:
  /// Returns when `build` has, or throws what that threw. If it is slow, `meanwhile` is called
  /// here about twenty times a second.
  void run(const std::function<void()>& build, const std::function<void()>& meanwhile);
  /// Makes a call that only the window's thread may make. Called from `build`, it waits for that
  /// thread to do so.
  void ask(const std::function<void()>& call);

 private:
  std::mutex mutex_;  // Guards the last two.
  std::condition_variable changed_;
  bool is_building_ = false;
  const std::function<void()>* call_ = nullptr;
};

}  // namespace backtrack
