#pragma once

#include <cstdlib>

#include "core/replay/scheduler.hpp"

namespace backtrack {

/// The tests run twice, the second time with this variable set.
inline Scheduler test_scheduler() {
  return std::getenv("BACKTRACK_NO_THREADS") != nullptr ? Scheduler::without_threads()
                                                        : Scheduler();
}

}  // namespace backtrack
