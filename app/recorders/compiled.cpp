// Builds and runs a program in Java, C++ or C, with hooks in it.
#include "app/files/disk.hpp"
#include "app/files/input.hpp"
#include "app/recorders/log/recording_text.hpp"
#include "app/recorders/program_files.hpp"
#include "app/recorders/recorders.hpp"
#include "app/recorders/rewriting/entry_point.hpp"
#include "app/recorders/scratch_folder.hpp"
#include "app/recorders/toolchain.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {
namespace {

constexpr Seconds longest_build{60};

/// The program is built with all its hooks. Only if that fails are the others tried, in turn, to
/// find whose fault it is.
enum class Attempt : std::uint8_t { all_hooks, as_written, with_call, hooks_of_calls };

class CompiledProgram final : public Recorder {
 public:
  explicit CompiledProgram(RecordingOrder order)
      : order_(std::move(order)), files_(files_of(order_)) {
    folder_.unpack("hooks/");
    folder_.write("input", order_.input);
    read_program();
    build(hooked_ ? Attempt::all_hooks : Attempt::as_written);
  }

  void ask_to_stop() override {
    folder_.write("stop", "");
    is_stopped_ = true;
  }

  std::optional<std::string> poll() override {
    const Seconds elapsed = Clock::now() - began_;
    const std::optional<int> status = child_->exit_status();
    if (is_running_) {
      if (!status && elapsed < order_.time_limit + recorder_grace) return std::nullopt;
      return recording_of_run(status.value_or(-1));
    }
    if (is_stopped_)
      return recording_without_run({program::Outcome::stopped, 0, std::string(asked_to_stop)});
    if (!status) {
      if (elapsed > longest_build)
        refuse("The compiler did not finish in {:g} s.", longest_build.count());
      return std::nullopt;
    }
    if (*status != 0) return after_error();
    go_on();
    return std::nullopt;
  }

 private:
  /// If it cannot be read, the compiler most likely says why.
  void read_program() {
    try {
      written_.emplace(order_.language, files_);
    } catch (const InputError& error) {
      unreadable_ = located("", error.line(), error.what());
      return;
    }
    std::vector<SourceText> files = files_;
    if (!order_.call.empty() || written_->main() == nullptr)
      files[0].text = with_entry_point(*written_, order_.call);
    try {
      started_.emplace(order_.language, files);
      hooked_ = rewrite(*started_, files_, Detail::all);
    } catch (const InputError& error) {
      unreadable_ = located("", error.line(), error.what());
    }
  }

  std::filesystem::path home() const {
    return order_.path.empty() ? std::filesystem::path()
                               : full_path(to_path(order_.path)).parent_path();
  }

  std::vector<SourceText> files_for(Attempt attempt) {
    if (attempt == Attempt::as_written)
      return written_ ? rewrite(*written_, files_, Detail::nothing).files : files_;
    if (attempt == Attempt::with_call) return rewrite(*started_, files_, Detail::nothing).files;
    if (attempt == Attempt::hooks_of_calls) hooked_ = rewrite(*started_, files_, Detail::calls);
    return hooked_->files;
  }

  void build(Attempt attempt) {
    attempt_ = attempt;
    for (const SourceText& file : files_for(attempt))
      folder_.write("source/" + file.name, file.text);
    const std::vector<Command> commands = build_commands(order_.language, files_, home());
    commands_.assign(commands.begin(), commands.end());
    // Without a `main`, there is nothing to link.
    if (attempt == Attempt::as_written && order_.language != Language::java &&
        (!written_ || written_->main() == nullptr))
      commands_.pop_back();
    go_on();
  }

  /// Starts the next child process.
  void go_on() {
    child_.reset();
    began_ = Clock::now();
    if (!commands_.empty()) {
      child_ = start_tool(commands_.front(), {.output = folder_ / "messages",
                                              .folder = folder_.path(),
                                              .variables = {{"TMPDIR", to_text(folder_.path())},
                                                            {"LC_ALL", "C.UTF-8"},
                                                            {"LANGUAGE", "en"}}});
      commands_.pop_front();
    } else if (attempt_ == Attempt::all_hooks || attempt_ == Attempt::hooks_of_calls) {
      run();
    } else if (!hooked_) {
      refuse("This program compiles, but is written in a way that cannot be watched: {}.",
             unreadable_);
    } else {
      build(attempt_ == Attempt::as_written && !order_.call.empty() ? Attempt::with_call
                                                                    : Attempt::hooks_of_calls);
    }
  }

  std::optional<std::string> after_error() {
    const CompilerError error = first_error_in(read_file(to_text(folder_ / "messages")));
    if (attempt_ == Attempt::hooks_of_calls)
      refuse("This program compiles, but not with the recorder's hooks: {}.",
             located(error.file, error.line, error.message));
    if (attempt_ == Attempt::all_hooks) {
      obstacle_ = error;
      build(Attempt::as_written);
      return std::nullopt;
    }
    if (attempt_ == Attempt::with_call)
      return recording_without_run(
          {program::Outcome::invalid, 0, "The call does not compile: " + error.message});
    const bool is_own = error.file == files_[0].name;
    return recording_without_run(
        {program::Outcome::invalid, is_own ? line_to_mend(error, files_[0].text) : 0,
         is_own ? error.message : located(error.file, error.line, error.message)});
  }

  void run() {
    const bool is_java = order_.language == Language::java;
    const ChildProcess::Surroundings surroundings{
        .output = folder_ / "output",
        .errors = folder_ / (is_java ? "messages" : "errors"),
        .input = folder_ / "input",
        .folder = order_.path.empty() ? folder_.path() : home(),
        .variables = {{"BACKTRACK_FOLDER", to_text(folder_.path())},
                      {"BACKTRACK_MAX_CALLS", fmt::to_string(order_.max_calls)},
                      {"BACKTRACK_MAX_SECONDS", fmt::to_string(order_.time_limit.count())},
                      {"BACKTRACK_HAS_INPUT", order_.input.empty() ? "0" : "1"}}};
    is_running_ = true;
    if (!is_java) {
      child_ =
          std::make_unique<ChildProcess>(std::array{to_text(folder_ / "program")}, surroundings);
      return;
    }
    const auto start = std::ranges::find(started_->functions, entry_point_name, &Function::name);
    const Function& method = start == started_->functions.end() ? *started_->main() : *start;
    child_ =
        start_tool(command_to_run_java(folder_.path(), std::array{class_to_load(*started_, method),
                                                                  std::string(method.name())}),
                   surroundings);
  }

  std::string start_of(std::string_view name) const {
    std::string text;
    read_in_pieces(to_text(folder_ / name), [&](std::string_view piece) {
      return (text += piece).size() < 2 * program::max_source_bytes;
    });
    return text;
  }

  std::string recording_of_run(int status) {
    child_.reset();
    if (!exists(folder_ / "log"))
      refuse("The program did not start: {}",
             first_error_in(start_of(order_.language == Language::java ? "messages" : "errors"))
                 .message);
    const HookTable& table = hooked_->table;
    // What a `void main` of C leaves as its status means nothing.
    const bool has_status = order_.language != Language::c || started_->main() == nullptr ||
                            !started_->main()->result.has("void");
    const Remains remains{read_log(read_file(to_text(folder_ / "log")), table), start_of("output"),
                          start_of("errors"), has_status ? status : 0};
    RunEnd end = end_of(remains, table, order_);
    if (end.outcome == program::Outcome::finished &&
        std::ranges::count(remains.log.is_recursive, true) == 0) {
      end.message = advice_for(*written_);
    } else if (end.message.empty() && attempt_ == Attempt::hooks_of_calls) {
      end.message = fmt::format(
          "Only its calls are recorded, as line {} is written in a way that cannot be watched.",
          obstacle_.line);
    }
    return recording_text(order_, table, remains, end);
  }

  std::string recording_without_run(const RunEnd& end) {
    child_.reset();
    return recording_text(
        order_, {.functions = {}, .statements = {}, .terms = {}, .watched = {files_[0]}}, {}, end);
  }

  RecordingOrder order_;
  std::vector<SourceText> files_;
  std::optional<Outline> written_;
  std::optional<Outline> started_;  ///< The same, with the call in it.
  std::optional<Rewritten> hooked_;
  std::string unreadable_;  ///< Why there is no `hooked_`.
  CompilerError obstacle_;  ///< Why it could not have all its hooks.
  Attempt attempt_ = Attempt::all_hooks;
  std::deque<Command> commands_;  ///< Those that are still to run.
  bool is_running_ = false;       ///< The child is the program, and no compiler.
  bool is_stopped_ = false;
  Clock::time_point began_;
  ScratchFolder folder_;
  std::unique_ptr<ChildProcess> child_;  // After the folder, so that it has ended when that goes.
};

}  // namespace
}  // namespace backtrack::compiled

namespace backtrack {

std::unique_ptr<Recorder> start_compiled(const RecordingOrder& order) {
  return std::make_unique<compiled::CompiledProgram>(order);
}

}  // namespace backtrack
