// Compares the sizes of two runs, in words.
#pragma once

#include "core/analysis/run_summary.hpp"

namespace backtrack {

/// What one run saves on another, in words.
struct Saving {
  enum class Way : std::uint8_t { unknown, fewer, same, more };
  Way way = Way::unknown;
  std::string ratio = {};  ///< "286× fewer", "at least 4× more", "same"
  std::string unit = {};   ///< "nodes"; or "tried", if only that differs.
  std::string than = {};   ///< "than 49,559"
  std::string cost = {};   ///< "3× slower", where the time goes the other way.
};
Saving saving_of(const RunSummary& run, const RunSummary& baseline);

/// "49,559", "at least 1.2M", "an estimated 171M"
std::string nodes_text(const RunSummary& run);

}  // namespace backtrack
