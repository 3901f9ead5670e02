#include "app/files/preferences.hpp"

#include <cmath>
#include <ranges>

#include "app/files/disk.hpp"
#include "app/files/toml.hpp"
#include "core/text/encoding.hpp"
#include "visualizers/scene/geometry.hpp"

namespace backtrack {
namespace {

constexpr std::string_view settings_format = "backtrack-settings";
/// Readers ignore keys that they do not know, so a new key needs no new version.
constexpr int settings_version = 1;

}  // namespace

Preferences read_preferences(std::string_view text) {
  const toml::table table = parse_toml(text);
  const Fields file(table);
  file.require_format(settings_format, settings_version);
  const double zoom = file.number("zoom", 1);
  Preferences preferences{
      .theme = file.choice<ThemeKind>("theme", theme_names),
      .zoom = std::isnan(zoom) ? 1 : real(std::clamp<double>(zoom, least_zoom, most_zoom)),
      .recent_files = file.texts("recent_files"),
      .reduced_motion = file.flag("reduced_motion", false),
      .maximised = file.flag("maximised", false),
      .link_base = file.text("link_base", ""),
      .language = file.choice<Language>("language", language_names),
      .details = file.flag("details", false)};
  const auto side = [&](std::string_view key, int least) {
    return static_cast<int>(std::clamp<std::int64_t>(file.integer(key), least, most_window_side));
  };
  if (file.has("width") && file.has("height"))
    preferences.window = {side("width", least_window.width), side("height", least_window.height)};
  return preferences;
}

std::string write_preferences(const Preferences& preferences) {
  std::string text = format_entries(settings_format, settings_version) +
                     name_entry("theme", preferences.theme, theme_names) +
                     fmt::format("zoom = {}\n", preferences.zoom) +
                     list_entry("recent_files", preferences.recent_files);
  if (preferences.reduced_motion) text += "reduced_motion = true\n";
  if (const auto& size = preferences.window)
    text += fmt::format("width = {}\nheight = {}\n", size->width, size->height);
  if (preferences.details) text += "details = true\n";
  if (preferences.maximised) text += "maximised = true\n";
  if (!preferences.link_base.empty()) text += text_entry("link_base", preferences.link_base);
  if (preferences.language != Language::pseudocode)
    text += name_entry("language", preferences.language, language_names);
  return text;
}

Preferences merged(Preferences saved, const Preferences& before, const Preferences& now) {
  const auto take = [&](auto field) {
    if (now.*field != before.*field) saved.*field = now.*field;
  };
  take(&Preferences::theme);
  take(&Preferences::zoom);
  take(&Preferences::reduced_motion);
  take(&Preferences::window);
  take(&Preferences::maximised);
  take(&Preferences::link_base);
  take(&Preferences::language);
  take(&Preferences::details);
  for (const std::string& path : now.recent_files | std::views::reverse) {
    const bool is_new = std::ranges::count(before.recent_files, path) == 0;
    if (is_new || (path == now.recent_files.front() && path != before.recent_files.front()))
      remember_file(saved, path);
  }
  return saved;
}

void remember_file(Preferences& preferences, const std::string& path) {
  constexpr std::size_t most = 12;
  std::vector<std::string>& recent = preferences.recent_files;
  const std::string full = full_path_text(path);
  if (printable(full) != full) return;  // A file's name need not be valid UTF-8, but TOML must be.
  std::erase(recent, full);
  recent.insert(recent.begin(), full);
  recent.resize(std::min(recent.size(), most));
}

}  // namespace backtrack
