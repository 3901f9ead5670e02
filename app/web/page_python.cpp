#include "app/web/page_python.hpp"

#include "assets/assets.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

struct PagePython::Run {
  std::optional<RecordingOrder> order;  ///< It is cleared once the page has been sent it.
  bool should_stop = false;
  std::optional<std::string> recording = {};
  std::string error = {};
};

class PagePython::Handle final : public Recorder {
 public:
  explicit Handle(std::shared_ptr<Run> run) : run_(std::move(run)) {}
  void ask_to_stop() override { run_->should_stop = true; }
  std::optional<std::string> poll() override {
    if (!run_->error.empty()) refuse("{}", run_->error);
    return std::exchange(run_->recording, std::nullopt);
  }

 private:
  std::shared_ptr<Run> run_;
};

std::unique_ptr<Recorder> PagePython::start(const RecordingOrder& order) {
  auto run = std::make_shared<Run>(Run{order});
  run_ = run;
  return std::make_unique<Handle>(std::move(run));
}

void PagePython::instruct(nlohmann::json& reply) {
  const std::shared_ptr<Run> run = run_.lock();
  if (!run) return;
  reply["python"] = run->should_stop ? "stop" : "run";
  const std::optional<RecordingOrder> order = std::exchange(run->order, std::nullopt);
  if (!order) return;
  nlohmann::json& request = reply["order"];
  request = {{"text", order_json(*order)},
             {"maxSeconds", order->time_limit.count()},
             {"graceSeconds", recorder_grace.count()},
             {"stuckMessage", stuck_message}};
  for (const auto& [name, bytes] : assets::files()) {
    if (name.starts_with("recorder/")) request["files"][std::string(name)] = bytes;
  }
}

void PagePython::take_outcome(const nlohmann::json& message) {
  const std::shared_ptr<Run> run = run_.lock();
  if (!run || run->order) return;  // The outcome belongs to an earlier run.
  run->error = message.value("error", "");
  if (message.contains("recording")) run->recording = message.at("recording").get<std::string>();
}

}  // namespace backtrack
