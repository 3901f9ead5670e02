// Timing, and the rows that the benchmarks print.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string_view>
#include <vector>

namespace backtrack::bench {

/// The CPU time that `work` takes, by default on the calling thread alone, in seconds.
double cpu_seconds(auto work, clockid_t clock = CLOCK_THREAD_CPUTIME_ID) {
  const auto now = [clock] {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
  };
  const double began = now();
  work();
  return now() - began;
}

inline double percentile(std::vector<double> samples, double share) {
  std::ranges::sort(samples);
  return samples[static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1))];
}

/// A row of the Markdown table that report.py prints.
inline void row(std::string_view measure, std::string_view result) {
  fmt::print("| {} | {} |\n", measure, result);
  std::fflush(stdout);
}

}  // namespace backtrack::bench
