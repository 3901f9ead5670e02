#include "app/recording/investigation.hpp"

#include "core/problems/program/input/writer.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {
namespace {

constexpr Seconds time_for_trials{2.5};
constexpr int most_mended_calls = 20'000;

class Investigation final : public Recorder {
 public:
  Investigation(StartRecorder start, RecordingOrder order, std::vector<TestCase> cases)
      : start_(std::move(start)), order_(std::move(order)), cases_(std::move(cases)) {
    record_case();
  }

  void ask_to_stop() override {
    is_stopped_ = true;
    running_->ask_to_stop();
  }

  std::optional<std::string> poll() override {
    try {
      std::optional<std::string> text = running_->poll();
      if (!text || (this->*take_)(std::move(*text)) == Next::wait) return std::nullopt;
    } catch (const InputError&) {
      if (take_ == &Investigation::take_recording) throw;
      // An edit may do anything, and the recording is still worth having.
    }
    return std::move(text_);
  }

 private:
  enum class Next : std::uint8_t { wait, done };

  void record_case() {
    order_.call = cases_[case_].call;
    running_ = start_(order_);
  }

  Next take_recording(std::string text) {
    const std::optional<std::string>& expected = cases_[case_].expected;
    if (!expected) {
      text_ = std::move(text);
      return Next::done;
    }
    program::add_expected(text, *expected);
    recording_ = program::read_recording(text);
    const bool has_passed = recording_.verdict && recording_.verdict->matches;
    if (case_ == 0 || !has_passed) text_ = std::move(text);
    if (is_stopped_ || recording_.outcome == program::Outcome::invalid) return Next::done;
    const bool has_trials = order_.language == program::Language::python;
    if (!has_passed)
      return !has_trials || recording_.verdict.value().is_reordered ? Next::done : try_edits();
    if (++case_ == cases_.size()) return Next::done;
    record_case();
    return Next::wait;
  }

  Next try_edits() {
    RecordingOrder order = order_;
    order.trial_cases = cases_;
    order.time_limit = time_for_trials;
    for (const auto* suspicions : {&recording_.findings, &recording_.questions}) {
      for (const program::Finding& it : *suspicions) order.suspects.push_back(it.line);
    }
    take_ = &Investigation::take_edits;
    running_ = start_(order);
    return Next::wait;
  }

  Next take_edits(
      std::string text) {  // NOLINT(performance-unnecessary-value-param): all steps have one type.
    if (is_stopped_) return Next::done;
    program::add_trials(text_, static_cast<int>(cases_.size()));
    edits_ = program::read_edits(text);
    std::erase_if(edits_, [&](const program::Edit& it) {
      return it.patch.last > std::ssize(recording_.source);
    });
    return record_next_edit();
  }

  Next record_next_edit() {
    if (edits_.empty() || is_stopped_) return Next::done;
    RecordingOrder order = order_;
    order.patch = edits_.front().patch;
    order.max_calls = std::min(order.max_calls, most_mended_calls);
    take_ = &Investigation::take_mended;
    running_ = start_(order);
    return Next::wait;
  }

  /// The trial run's own test of the answer is only a rough one. It stands if this run was too
  /// long.
  Next take_mended(std::string text) {
    const program::Recording whole = program::read_recording(text);
    const bool is_too_long = whole.outcome == program::Outcome::stopped && !is_stopped_;
    const std::string expected = cases_[case_].expected.value_or("");
    const program::Verdict verdict = program::judge(expected, whole.gives, whole.standard_output,
                                                    whole.outcome == program::Outcome::finished);
    if (!is_too_long && !verdict.matches && !verdict.is_reordered) {
      edits_.erase(edits_.begin());
      return record_next_edit();
    }
    if (!is_too_long) program::add_expected(text, expected);
    program::add_edit(text_, recording_, edits_.front(), std::move(text));
    return Next::done;
  }

  StartRecorder start_;
  RecordingOrder order_;
  std::vector<TestCase> cases_;
  std::size_t case_ = 0;
  std::unique_ptr<Recorder> running_;
  Next (Investigation::*take_)(std::string) =
      &Investigation::take_recording;  ///< For what that gives.
  bool is_stopped_ = false;
  std::string text_;  ///< The recording to give in the end.
  program::Recording recording_;
  std::vector<program::Edit> edits_;
};

}  // namespace

std::unique_ptr<Recorder> investigate(StartRecorder start, RecordingOrder order,
                                      std::vector<TestCase> cases) {
  return std::make_unique<Investigation>(std::move(start), std::move(order), std::move(cases));
}

}  // namespace backtrack
