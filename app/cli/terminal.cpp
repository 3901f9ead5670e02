#include "app/cli/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::chrono::milliseconds refresh{250};

/// A signal handler can reach nothing but static storage.
volatile std::sig_atomic_t& interrupt_flag() {
  static volatile std::sig_atomic_t flag = 0;
  return flag;
}

/// Unlike `fmt::print`, it does not throw if nobody listens.
void remark(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

void complain(std::string_view message) {
  std::fflush(stdout);
  remark(fmt::format("backtrack: {}\n", printable(message)));
}

bool has_terminal() { return isatty(STDERR_FILENO) != 0; }

void catch_interrupts() {
  std::signal(SIGINT, [](int) { interrupt_flag() = 1; });
}

bool interrupted() { return interrupt_flag() != 0; }

ProgressLine::~ProgressLine() {
  if (width_ > 0) remark("\r" + std::string(width_, ' ') + "\r");
}

bool ProgressLine::show(std::string_view text) {
  if (Clock::now() - last_ >= refresh && has_terminal()) {
    last_ = Clock::now();
    // Spaces wipe the old line, since not every console takes escape codes.
    const std::string line = fmt::format("{}; Ctrl-C stops", text);
    width_ = std::max(width_, line.size());
    remark(fmt::format("\r{:<{}}", line, width_));
  }
  return !interrupted();
}

bool ProgressLine::show(const Search& search) {
  if (Clock::now() - last_ < refresh) return !interrupted();
  const double seconds = Seconds(Clock::now() - began_).count();
  return show(fmt::format("{}, {}, {} steps/s", count_of(search.counts().nodes(), "node"),
                          count_of(search.counts().solutions(), "solution"),
                          abbreviated(static_cast<double>(search.step()) / seconds)));
}

}  // namespace backtrack
