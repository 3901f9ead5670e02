// Runs a user's program in a child process, with the user's own Python or compiler.
//
// Start here for app/recorders, which only the desktop has. Python records itself, with
// assets/recorder. For Java, C++ and C, syntax/ reads the program, rewriting/ puts hooks into it,
// compiled.cpp builds and runs that, and log/ turns what the hooks wrote into a recording.
#pragma once

#include "app/recording/recorder.hpp"

namespace backtrack {

// These throw `InputError`, saying what to install, if a tool is missing.

std::unique_ptr<Recorder> start_python(const RecordingOrder& order);
std::unique_ptr<Recorder> start_compiled(const RecordingOrder& order);

inline std::unique_ptr<Recorder> start_on_desktop(const RecordingOrder& order) {
  return order.language == program::Language::python ? start_python(order) : start_compiled(order);
}

}  // namespace backtrack
