#include "app/gui/desktop/frame_thread.hpp"

#include <future>
#include <thread>
#include <utility>

namespace backtrack {

void FrameThread::run(const std::function<void()>& build, const std::function<void()>& meanwhile) {
  constexpr std::chrono::milliseconds patience{45};
  std::packaged_task<void()> task(build);
  std::unique_lock lock(mutex_);
  is_building_ = true;
  std::jthread builder([&] {
    task();
    const std::scoped_lock own_lock(mutex_);
    is_building_ = false;
    changed_.notify_all();
  });
  while (is_building_) {
    if (!changed_.wait_for(lock, patience, [this] { return !is_building_ || call_ != nullptr; })) {
      lock.unlock();
      meanwhile();
      lock.lock();
    } else if (call_ != nullptr) {
      (*std::exchange(call_, nullptr))();
      changed_.notify_all();
    }
  }
  lock.unlock();
  builder.join();
  task.get_future().get();
}

void FrameThread::ask(const std::function<void()>& call) {
  std::unique_lock lock(mutex_);
  if (!is_building_) return call();
  call_ = &call;
  changed_.notify_all();
  changed_.wait(lock, [this] { return call_ == nullptr; });
}

}  // namespace backtrack
