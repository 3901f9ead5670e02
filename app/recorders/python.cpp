// Runs a Python program under assets/recorder.
#include "app/files/disk.hpp"
#include "app/recorders/child_process.hpp"
#include "app/recorders/recorders.hpp"
#include "app/recorders/scratch_folder.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

#ifdef _WIN32
constexpr const char* usual_python = "python";
constexpr std::string_view how_to_get_python = "from python.org, ticking “Add python.exe to PATH”";
#else
constexpr const char* usual_python = "python3";
constexpr std::string_view how_to_get_python = "as the package python3, or from python.org";
#endif

constexpr Seconds closing_time{2};

[[noreturn]] void refuse_python(const std::string& python, std::string_view cause) {
  refuse(
      "Running a program needs Python 3.9 or later, and {} did not start: {}. Install it {}; or "
      "name yours in BACKTRACK_PYTHON.",
      in_quotes(python), cause, how_to_get_python);
}

/// Its other half is assets/recorder/desktop.py.
class ChildPython final : public Recorder {
 public:
  explicit ChildPython(const RecordingOrder& order) : time_limit_(order.time_limit) {
    folder_.unpack("recorder/");
    const std::string source = order.path.empty() ? to_text(folder_ / "program.py") : order.path;
    if (order.path.empty()) folder_.write("program.py", order.source);
    folder_.write("order", order_json(order));
    if (const std::string named = environment_variable("BACKTRACK_PYTHON"); !named.empty())
      python_ = named;
    try {
      child_.emplace(
          std::vector<std::string>{python_, "-B", to_text(folder_ / "recorder/start.py"), source,
                                   to_text(folder_ / "recording"), to_text(folder_ / "order")},
          ChildProcess::Surroundings{folder_ / "log"});
    } catch (const std::system_error& error) {
      refuse_python(python_, lowercase(error.code().message()));
    }
  }

  void ask_to_stop() override {
    folder_.write("recording.stop", "");
    time_limit_ = std::min<Seconds>(time_limit_, Clock::now() - began_);
  }

  std::optional<std::string> poll() override {
    const bool has_ended = child_->exit_status().has_value();
    const bool is_recorded = exists(folder_ / "recording");
    const Seconds overtime = Clock::now() - began_ - time_limit_;
    // After the recording Python still frees the program's objects, and their code may never end.
    if (is_recorded && (has_ended || overtime > closing_time))
      return read_file(to_text(folder_ / "recording"));
    if (!has_ended) {
      if (overtime > recorder_grace) refuse("{}", stuck_message);
      return std::nullopt;
    }
    const std::string log = read_file(to_text(folder_ / "log"));
    const std::string_view said = trimmed(log);
    const std::string last_words = printable(said.substr(said.rfind('\n') + 1, 200));
    if (!exists(folder_ / "recording.begun"))
      refuse_python(python_, last_words.empty() ? "it gave no reason" : last_words);
    refuse("Python ended abruptly, so nothing was recorded{}{}.", last_words.empty() ? "" : ": ",
           last_words);
  }

 private:
  ScratchFolder folder_;
  std::string python_ = usual_python;
  Clock::time_point began_ = Clock::now();
  Seconds time_limit_;
  std::optional<ChildProcess> child_;  // After the folder, so that it has ended when that goes.
};

}  // namespace

std::unique_ptr<Recorder> start_python(const RecordingOrder& order) {
  return std::make_unique<ChildPython>(order);
}

}  // namespace backtrack
