// The interface for running a user's program and recording its calls. The desktop and the browser
// each implement it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/problems/program/recording.hpp"
#include "core/replay/deadline.hpp"

namespace backtrack {

struct TestCase {
  std::string call;  ///< It may be empty.
  std::optional<std::string> expected = {};
};

struct RecordingOrder {
  std::string title;
  std::string source;
  program::Language language = program::Language::python;
  /// If it is set, that file is run in its own folder, instead of `source`.
  std::string path = {};
  std::string call = {};   ///< An expression to evaluate. In Python, the script runs first.
  std::string input = {};  ///< What the program reads.
  int max_calls = 100'000;
  Seconds time_limit{20};

  // Only Python takes these. With either, the program can change no file.

  /// If there are any, nothing is recorded. The recorder gives the edits that pass them all.
  std::vector<TestCase> trial_cases = {};
  std::optional<program::Patch> patch = {};  ///< An edit to make first.
  std::vector<int> suspects = {};            ///< The lines whose edits are tried first.
};

/// As assets/recorder/order.py reads it.
std::string order_json(const RecordingOrder& order);

/// The time that a program has to write the recording, once it should have stopped.
inline constexpr Seconds recorder_grace{10};
inline constexpr std::string_view asked_to_stop = "Stopped as you asked.";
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

using StartRecorder = std::function<std::unique_ptr<Recorder>(const RecordingOrder&)>;

}  // namespace backtrack
