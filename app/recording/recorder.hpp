// The interface for running a user's program and recording its calls. The desktop and the browser
// each implement it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/replay/deadline.hpp"

namespace backtrack {

struct RecordingOrder {
  std::string title;
  std::string source;
  /// If it is set, that file is run in its own folder, instead of `source`.
  std::string path = {};
  std::string call = {};  ///< An expression to evaluate after the script has run.
  int max_calls = 100'000;
  Seconds time_limit{20};
};

/// The time that Python has to write the recording, once it should have stopped.
inline constexpr Seconds recorder_grace{10};
inline constexpr std::string_view stuck_message =
    "The program did not stop, so nothing was recorded. Is it stuck in one very long operation?";

/// One run of a program. Destroying the recorder ends the program.
class Recorder {
 public:
  virtual ~Recorder() = default;
  /// The recording then holds what has happened so far.
  virtual void ask_to_stop() = 0;
  /// The recording, once there is one. Throws `InputError` if there will be none.
  virtual std::optional<std::string> poll() = 0;
};

/// The desktop's recorder, which runs the user's own Python in a child process. Throws
/// `InputError`, saying what to install, if there is none.
std::unique_ptr<Recorder> start_python(const RecordingOrder& order);

}  // namespace backtrack
