// Writes the recording of a program in Java, C++ or C. docs/recording-format.md describes it.
#pragma once

#include "app/recorders/log/log.hpp"
#include "app/recording/recorder.hpp"

namespace backtrack::compiled {

struct RunEnd {
  program::Outcome outcome = program::Outcome::finished;
  int line = 0;
  std::string message = {};
};

/// What a program has left behind.
struct Remains {
  Log log;
  std::string output;
  std::string errors;
  int exit_status = 0;
};

/// How the run ended, in plain words.
RunEnd end_of(const Remains& remains, const HookTable& table, const RecordingOrder& order);

std::string recording_text(const RecordingOrder& order, const HookTable& table,
                           const Remains& remains, const RunEnd& end);

}  // namespace backtrack::compiled
