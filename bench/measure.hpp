#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string_view>
#include <vector>

namespace backtrack::bench {

/// The CPU time that the calling thread spends in `work`, in seconds.
double cpu_seconds(auto work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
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
inline void row(std::string_view measure, std::string_view result, std::string_view target,
                bool met) {
  fmt::print("| {} | {} | {} | {} |\n", measure, result, target, met ? "met" : "**missed**");
  std::fflush(stdout);
}

}  // namespace backtrack::bench
