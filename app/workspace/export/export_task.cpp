#include "app/workspace/export/export_task.hpp"

#include <fmt/format.h>

#include "app/workspace/files.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

ExportTask::ExportTask(std::shared_ptr<const Timeline> timeline, ExportOrder order,
                       std::string path)
    : timeline_(std::move(timeline)),
      order_(std::move(order)),
      path_(std::move(path)),
      worker_([this](const std::stop_token& token) { work(token); }) {}

ExportTask::Report ExportTask::report() const {
  const std::scoped_lock lock(mutex_);
  return report_;
}

void ExportTask::publish(Report report) {
  const std::scoped_lock lock(mutex_);
  report_ = std::move(report);
}

void ExportTask::work(const std::stop_token& token) {
  try {
    const auto exported = export_run(*timeline_, order_, [&](const std::string& text) {
      publish({State::working, text});
      return !token.stop_requested();
    });
    if (!exported || token.stop_requested()) return;
    write_file(path_, exported->bytes);
    publish({State::done,
             fmt::format("Exported {}{}", path_,
                         exported->note.empty() ? "" : ". " + capitalised(exported->note) + ".")});
  } catch (const std::exception& error) {
    publish({State::failed, error.what()});
  }
}

}  // namespace backtrack
