// Everything that scripts get as JSON. The field names are a contract.
#pragma once

#include <string>

#include "app/files/input.hpp"
#include "core/analysis/check/checker.hpp"
#include "core/analysis/estimator.hpp"
#include "core/analysis/run_summary.hpp"

namespace backtrack {

/// In the JSON, "instance" counts from 1.
std::string result_json(const Input& input, std::size_t entry, const Settings& settings,
                        const RunSummary& result);
std::string event_json(const Search& search, bool with_causes);
/// For a recorded program: each statement that runs between this step and the next.
std::vector<std::string> lines_json(const Search& search);
std::string estimate_json(const Estimator& estimator);
std::string check_json(const Checker& checker, const std::string& message);
std::string catalog_json();

}  // namespace backtrack
