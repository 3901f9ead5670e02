// What the RapidCheck properties share.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <cstdlib>
#include <sstream>

#include "core/catalog/problem.hpp"

namespace backtrack {

/// Checks `property` on the same `cases` in every run, so that a failure belongs to a change. With
/// RC_PARAMS set, such as to "max_success=5000", it follows that and takes new cases.
void expect_property(int cases, auto property) {
  rc::detail::TestParams parameters = rc::detail::configuration().testParams;
  if (std::getenv("RC_PARAMS") == nullptr) {
    parameters.seed = 2026;
    parameters.maxSuccess = cases;
  }
  const std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
  rc::detail::TestListenerAdapter silence;
  auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{name, name},
                                          parameters, silence);
  if (rc::detail::FailureResult failure; result.match(failure)) {
    failure.counterExample.clear();  // Only bare numbers: the property's log says what they made.
    result = failure;
  }
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << "seed=" << parameters.seed << '\n'
                                                               << report.str();
}

/// One of 0 to `count` - 1, all alike. It shrinks towards 0. Nearly all is drawn through this,
/// because each further type of generator takes seconds to compile.
inline int any_below(auto count) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

inline bool any_flag() { return any_below(2) == 1; }

const auto& any_in(const auto& range) { return range[any_below(std::size(range))]; }

/// It draws again if the problem refuses them for this instance.
inline Settings any_settings(const Problem& problem, const Instance& instance,
                             const NamedValues& fixed = {}) {
  Settings settings(problem.options);
  do {
    for (const Option& option : problem.options)
      settings.set(option.name, any_in(option.values).name);
    settings.set(fixed);
  } while (problem.objection(instance, settings));
  settings.set_seed(any_below(1 << 30) * std::uint64_t{0x400000001});  // Up to the highest bit.
  return settings;
}

}  // namespace backtrack
