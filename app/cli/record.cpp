#include <thread>

#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/files/disk.hpp"
#include "app/recorders/recorders.hpp"
#include "app/recording/investigation.hpp"
#include "app/recording/programs.hpp"
#include "core/problems/program/narration.hpp"
#include "core/problems/program/program.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {
namespace {

constexpr std::size_t most_cases = 100;

RecordingOrder recording_order(const Request& request) {
  if (!request.has("output")) refuse("give the recording a name: -o FILE");
  request.protect_input_from("output");
  const bool is_piped = request.input == "-";
  // A pipe has a name too, but a recorder could not read it a second time.
  const bool is_file = !is_piped && is_ordinary_file(to_path(request.input));
  RecordingOrder order{
      .title = is_piped ? "standard input" : to_text(to_path(request.input).filename()),
      .source = is_piped ? read_standard_input() : read_file(request.input),
      .path = is_file ? request.input : ""};
  order.language = language_of(request.input, order.source);
  if (request.has("stdin")) {
    if (is_same_file(request.text("stdin"), request.text("output")))
      refuse("-o names the file that --stdin reads");
    if (is_piped && request.text("stdin") == "-")
      refuse("the program and --stdin cannot both be standard input");
    order.input = request.text("stdin") == "-" ? read_standard_input()
                                               : read_text_file(request.text("stdin"));
    if (order.input.size() > program::max_source_bytes) refuse("--stdin may have 1 MB");
  }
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

std::vector<TestCase> cases_of(const Request& request) {
  const auto values_of = [&](const std::string& flag) {
    return request.has(flag) ? request.every_value.at(flag) : std::vector<std::string>();
  };
  std::vector<std::string> calls = values_of("call");
  const std::vector<std::string> answers = values_of("expect");
  if (answers.empty()) return {{std::string(trimmed(request.text("call")))}};
  if (calls.empty()) calls.emplace_back();
  if (calls.size() != answers.size() || calls.size() > most_cases)
    refuse("give one --expect for each --call, and at most {} of them", most_cases);
  std::vector<TestCase> cases;
  for (std::size_t i = 0; i < calls.size(); ++i)
    cases.push_back({std::string(trimmed(calls[i])), answers[i]});
  return cases;
}

void print_findings(const program::Recording& recording, std::size_t cases) {
  if (recording.verdict && cases > 1) {
    fmt::print("{}\n", recording.verdict->matches
                           ? fmt::format("All {} calls give their answers.", cases)
                           : "The first call that fails is " + recording.expression + ".");
  }
  if (recording.verdict) fmt::print("{}\n", verdict_text(recording));
  for (const program::Finding& finding : recording.findings)
    fmt::print("{}\n", finding_text(recording, finding));
  if (!recording.questions.empty())
    fmt::print("{} Is that meant?\n", finding_text(recording, recording.questions.front()));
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
  const std::vector<TestCase> cases = cases_of(request);
  catch_interrupts();
  const std::string text = wait_for(*investigate(start_on_desktop, order, cases));
  const program::Recording recording = program::read_recording(text);
  if (recording.outcome == Outcome::invalid)
    throw InputError(located(order.title, recording.last_line, recording.message));
  write_file(request.text("output"), text);
  fmt::print("Recorded {} of {}.\n", program::summarise(recording), recording.title);
  print_findings(recording, cases.size());
  if (const auto [file, line] = recording.place_of(recording.last_line); !recording.message.empty())
    complain(located(file.empty() ? order.title : std::string(file), line, recording.message));
  return recording.outcome == Outcome::finished ? Exit::done : Exit::stopped;
}

}  // namespace backtrack
