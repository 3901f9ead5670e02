#include "app/gui/shell/report.hpp"

#include <nlohmann/json.hpp>

namespace backtrack {

std::string report_json(const Ui& ui, FrameStatus status) {
  const auto to_json = [](const std::vector<Transcript::Item>& items) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [region, text, pixel, size, ink, minor, is_clipped] : items) {
      list.push_back({{"region", region},
                      {"text", text},
                      {"x", std::lround(pixel.x)},
                      {"y", std::lround(pixel.y)}});
      if (size > 0) list.back()["size"] = std::round(static_cast<double>(size) * 10) / 10;
      if (size == 0 && ink.w == 0) continue;
      list.back()["box"] = {std::lround(ink.x), std::lround(ink.y), std::lround(ink.right()),
                            std::lround(ink.bottom())};
      if (minor) list.back()["minor"] = true;
    }
    return list;
  };
  const Transcript transcript = ui.transcript().value_or(Transcript{});
  const nlohmann::json report{{"frame", ImGui::GetFrameCount()},
                              {"settled", status.settled},
                              {"idle", status.idle},
                              {"longest_frame_ms", std::lround(status.longest_frame.count() * 1e3)},
                              {"texts", to_json(transcript.texts)},
                              {"controls", to_json(transcript.controls)}};
  return report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace backtrack
