#include "app/recording/runner.hpp"

#include "app/files/disk.hpp"
#include "app/recording/investigation.hpp"
#include "app/recording/programs.hpp"
#include "core/problems/program/program.hpp"

namespace backtrack {
namespace {

constexpr Seconds look_period{0.25};

std::filesystem::file_time_type version_of(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::last_write_time(to_path(path), ignored);
}

/// What the user should see first: a bug, or else the whole tree and how the run ended.
Step first_step_to_show(const program::Recording& recording) {
  return recording.findings.empty() ? no_limit : recording.findings.front().moment + 1;
}

}  // namespace

void Runner::run(Session& session) {
  const Setup& setup = session.focused().setup();
  const program::Recording* recording = program::recording_of(*setup.instance);
  if (recording == nullptr)
    refuse("This pane has no program to run. Learn ▸ Watch my program takes yours.");
  if (!start_recorder) refuse("Nothing can be run here.");
  order_ = {.title = setup.title,
            .source = setup.instance->editable().input,
            .language = program::language_of_file(setup.source ? setup.source->path : "")
                            .value_or(recording->language),
            .call = recording->expression,
            .input = recording->input};
  expected_ = recording->expected;
  if (setup.source && setup.source->is_script &&
      version_of(setup.source->path) != std::filesystem::file_time_type::min())
    order_.path = setup.source->path;
  shown_ = setup.instance;
  start(session);
}

void Runner::start(Session& session) {
  recorded_version_ = seen_version_ = version_of(order_.path);
  recorder_.reset();
  recorder_ = investigate(start_recorder, order_, {{order_.call, expected_}});
  session.notice.reset();
}

void Runner::stop() {
  if (recorder_) recorder_->ask_to_stop();
}

bool Runner::was_saved() {
  if (order_.path.empty() || Clock::now() - looked_at_ < look_period / 2) return false;
  looked_at_ = Clock::now();
  const auto version = version_of(order_.path);
  return std::exchange(seen_version_, version) == version && version != recorded_version_ &&
         version != std::filesystem::file_time_type::min();
}

void Runner::update(Session& session) {
  bool is_shown = false;
  for (std::size_t i = 0; i < session.panes.size(); ++i)
    is_shown = is_shown || session.panes[i].setup().instance == shown_;
  if (!is_shown) {
    order_ = {};
    recorder_.reset();
    shown_.reset();
  }
  if (!is_shown || session.mode<Editor>() != nullptr) return;
  try {
    if (was_saved()) start(session);
    if (auto recording = recorder_ ? recorder_->poll() : std::nullopt)
      show(session, std::move(*recording));
  } catch (const std::runtime_error& error) {
    recorder_.reset();
    session.notice = {error.what(), true};
  }
}

void Runner::show(Session& session, std::string recording) {
  recorder_.reset();
  auto input = std::make_shared<Input>(parse_input(program_problem(), "", {std::move(recording)}));
  input->path = order_.path;
  input->is_script = !order_.path.empty();
  if (!order_.call.empty() && input->is_script) input->parameters["call"] = order_.call;
  Setup setup = setup_of(input, 0);
  const auto replaced = std::exchange(shown_, setup.instance);
  session.panes.playback.pause();
  session.panes.end_comparison();
  for (std::size_t i = 0; i < session.panes.size(); ++i) {
    Pane& pane = session.panes[i];
    if (pane.setup().instance != replaced) continue;
    setup.settings = pane.setup().settings;
    pane.load(setup);
    pane.playhead().go_to(first_step_to_show(*program::recording_of(*shown_)));
  }
  if (program::recording_of(*shown_)->calls.empty() && !input->is_script) return;
  session.notify(fmt::format("Recorded {}.{}", shown_->summary(),
                             input->is_script ? " Saving the file runs it again." : ""));
}

std::optional<Seconds> Runner::next_look() const {
  return order_.path.empty() ? std::nullopt : std::optional(look_period);
}

}  // namespace backtrack
