#include "app/gui/shell/report.hpp"

#include <nlohmann/json.hpp>

#include "app/storage/files.hpp"

namespace backtrack {

void write_report(const std::string& path, const Ui& ui, bool settled, bool idle) {
  const auto to_json = [](const std::vector<Transcript::Item>& items) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [region, text, pixel] : items) {
      list.push_back({{"region", region},
                      {"text", text},
                      {"x", std::lround(pixel.x)},
                      {"y", std::lround(pixel.y)}});
    }
    return list;
  };
  const Transcript transcript = ui.transcript().value_or(Transcript{});
  const nlohmann::json report{{"frame", ImGui::GetFrameCount()},
                              {"settled", settled},
                              {"idle", idle},
                              {"texts", to_json(transcript.texts)},
                              {"controls", to_json(transcript.controls)}};
  write_file(path, report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace backtrack
