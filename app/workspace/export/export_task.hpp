#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "app/workspace/export/exporter.hpp"

namespace backtrack {

/// An export on a thread of its own, so that the window stays alive. Destroying it calls it off.
class ExportTask {
 public:
  enum class State : std::uint8_t { working, done, failed };
  struct Report {
    State state = State::working;
    std::string text;
  };

  ExportTask(std::shared_ptr<const Timeline> timeline, ExportOrder order, std::string path);
  [[nodiscard]] Report report() const;

 private:
  void work(const std::stop_token& token);
  void publish(Report report);

  std::shared_ptr<const Timeline> timeline_;
  ExportOrder order_;
  std::string path_;
  mutable std::mutex mutex_;
  Report report_{State::working, "Drawing"};
  std::jthread worker_;  // Last, so that it stops before the rest is destroyed.
};

}  // namespace backtrack
