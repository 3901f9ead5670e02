// Recording with the user's own Python, in a child process.
#pragma once

#include <memory>

#include "app/session/recorder.hpp"

namespace backtrack {

/// Throws `InputError`, saying what to install, if there is no Python.
std::unique_ptr<Recorder> start_python(const RecordingOrder& order);

}  // namespace backtrack
