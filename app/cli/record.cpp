#include <thread>

#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/files/disk.hpp"
#include "app/recording/recorder.hpp"
#include "core/problems/program/narration.hpp"
#include "core/problems/program/program.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {
namespace {

RecordingOrder recording_order(const Request& request) {
  if (!request.has("output")) refuse("give the recording a name: -o FILE");
  request.protect_input_from("output");
  const bool is_piped = request.input == "-";
  // A pipe has a name too, but Python could not read it a second time.
  const bool is_file = !is_piped && is_ordinary_file(to_path(request.input));
  RecordingOrder order{
      .title = is_piped ? "standard input" : to_text(to_path(request.input).filename()),
      .source = is_piped ? read_standard_input() : read_file(request.input),
      .path = is_file ? request.input : "",
      .call = request.text("call")};
  if (program::is_recording_text(order.source))
    refuse("{} is a recording already; 'backtrack solve program' reads it", order.title);
  if (order.source.size() > program::max_source_bytes ||
      std::ranges::count(order.source, '\n') > program::max_source_lines)
    refuse("{}: a program may have {} lines and 1 MB", order.title,
           with_commas(program::max_source_lines));
  if (request.has("max-calls"))
    order.max_calls =
        require_int(request.text("max-calls"), {"--max-calls", 1, program::max_calls});
  if (request.has("max-seconds"))
    order.time_limit =
        Seconds(require_int(request.text("max-seconds"), {"--max-seconds", 1, 86'400}));
  return order;
}

std::string wait_for(Recorder& recorder) {
  for (ProgressLine progress;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
    if (auto recording = recorder.poll()) return std::move(*recording);
    if (!progress.show("Running. Ctrl-C stops it, and keeps the calls so far."))
      recorder.ask_to_stop();
  }
}

}  // namespace

Exit record_command(const Request& request) {
  using program::Outcome;
  const RecordingOrder order = recording_order(request);
  catch_interrupts();
  const std::string text = wait_for(*start_python(order));
  const program::Recording recording = program::read_recording(text);
  if (recording.outcome == Outcome::invalid)
    throw InputError(located(order.title, recording.last_line, recording.message));
  write_file(request.text("output"), text);
  fmt::print("Recorded {} of {}.\n", program::summarise(recording), recording.title);
  for (const program::Finding& finding : recording.findings)
    fmt::print("{}\n", finding_text(finding));
  if (!recording.message.empty())
    complain(located(order.title, recording.last_line, recording.message));
  return recording.outcome == Outcome::finished ? Exit::done : Exit::stopped;
}

}  // namespace backtrack
