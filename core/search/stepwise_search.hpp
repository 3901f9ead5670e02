// The base of every search that makes its events one at a time, and so needs only one way to step.
#pragma once

#include "core/search/search.hpp"

namespace backtrack {

class StepwiseSearch : public Search {
 public:
  Step advance(Step limit) override {
    Step emitted = 0;
    while (emitted < limit && step_once()) ++emitted;
    return emitted;
  }

  bool advance_until(Until until, Step limit) final {
    for (; limit > 0 && until.count > 0 && step_once(); --limit) {
      if (until.kinds.contains(event().kind) && depth() <= until.max_depth) --until.count;
    }
    return until.count == 0;
  }

  Step advance_and_record(Step limit, RowRange& rows, std::span<Step> heat) final {
    Step emitted = 0;
    for (; emitted < limit && step_once(); ++emitted) {
      const Event& now = event();
      rows.include({now.row(), now.row()});
      const bool plays = new_nodes.contains(now.kind) || now.kind == EventKind::forced;
      if (plays && !heat.empty()) ++heat[depth_first().state().site_of(now.move)];
    }
    return emitted;
  }

 protected:
  /// Makes the next event, or returns false.
  virtual bool step_once() = 0;
};

}  // namespace backtrack
