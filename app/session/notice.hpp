// Messages to the user, and the background jobs that report through them.
#pragma once

#include <string>

#include "core/replay/scheduler.hpp"

namespace backtrack {

struct Notice {
  std::string text;
  bool is_error = false;
};

/// A job that the user has asked for, such as an export.
class UserJob : public Job {
 public:
  virtual Notice report() const = 0;
};

}  // namespace backtrack
