#include "app/recording/recorder.hpp"

#include <nlohmann/json.hpp>

#include "core/text/wording.hpp"

namespace backtrack {

std::string order_json(const RecordingOrder& order) {
  nlohmann::json json{
      {"title", order.title},         {"source", order.path.empty() ? order.source : ""},
      {"call", order.call},           {"stdin", order.input},
      {"max_calls", order.max_calls}, {"max_seconds", order.time_limit.count()},
      {"suspects", order.suspects}};
  for (const auto& [call, expected] : order.trial_cases)
    json["cases"].push_back(nlohmann::json::array({call, expected.value_or("")}));
  if (order.patch)
    json["patch"] = {order.patch->first, order.patch->last, joined(order.patch->lines, "\n")};
  return json.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace backtrack
