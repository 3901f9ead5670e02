// All that Run does. It records a program, and holds that against the expected answer. If they
// differ and it is in Python, it has small edits tried, and records it with the best of them too.
#pragma once

#include "app/recording/recorder.hpp"

namespace backtrack {

/// The cases are run in turn, and the recording is of the first that fails, or else of the first of
/// all. There must be at least one. Throws `InputError` as `start` does.
std::unique_ptr<Recorder> investigate(StartRecorder start, RecordingOrder order,
                                      std::vector<TestCase> cases);

}  // namespace backtrack
