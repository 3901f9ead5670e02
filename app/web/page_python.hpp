// Recording in a browser. Its other half is page/python.js.
#pragma once

#include <nlohmann/json.hpp>

#include <memory>

#include "app/recording/recorder.hpp"

namespace backtrack {

class PagePython {
 public:
  std::unique_ptr<Recorder> start(const RecordingOrder& order);
  /// Adds to a frame's reply what the page should do about Python.
  void instruct(nlohmann::json& reply);
  void take_outcome(const nlohmann::json& message);

 private:
  struct Run;
  class Handle;
  std::weak_ptr<Run> run_;  ///< It lasts as long as its `Recorder`.
};

}  // namespace backtrack
