#include "app/storage/autosave.hpp"

#include <cstdlib>

#include "app/storage/files.hpp"
#include "app/storage/workspace_file.hpp"
#include "core/text/encoding.hpp"

namespace backtrack {
namespace {

constexpr std::string_view settings_name = "settings.toml";
constexpr std::string_view last_workspace_name = "last-workspace.toml";

/// `below` the folder that an environment variable names; empty if that is not set.
std::filesystem::path folder_from(const char* variable, std::string_view below) {
#ifdef _WIN32
  const wchar_t* value =
      _wgetenv(to_path(variable).c_str());  // A user's name may have any letters.
#else
  const char* value = std::getenv(variable);
#endif
  return value && *value != '\0' ? std::filesystem::path(value) / below : std::filesystem::path();
}

}  // namespace

std::filesystem::path settings_folder() {
#if defined(_WIN32)
  return folder_from("APPDATA", "Backtrack Lab");
#elif defined(__APPLE__)
  return folder_from("HOME", "Library/Application Support/Backtrack Lab");
#else
  const std::filesystem::path chosen = folder_from("XDG_CONFIG_HOME", "backtrack-lab");
  return chosen.empty() ? folder_from("HOME", ".config/backtrack-lab") : chosen;
#endif
}

void Autosave::load(Workspace& workspace, std::string_view name,
                    const std::function<void(const std::string&)>& use) const {
  std::error_code ignored;
  const std::filesystem::path path = folder_ / name;
  if (folder_.empty() || !std::filesystem::exists(path, ignored)) return;
  try {
    use(decode_text(read_file(to_text(path))));
  } catch (const InputError& error) {
    const std::string aside = to_text(path) + ".unread";
    std::filesystem::rename(path, to_path(aside), ignored);
    workspace.screen.notice = {
        fmt::format("{}. It is kept as {}.", located(name, error.line(), error.what()), aside),
        true};
  }
}

void Autosave::restore_preferences(Workspace& workspace) const {
  load(workspace, settings_name,
       [&](const std::string& text) { workspace.preferences = read_preferences(text); });
}

void Autosave::restore_panes(Workspace& workspace) const {
  load(workspace, last_workspace_name,
       [&](const std::string& text) { workspace.restore(read_workspace(text)); });
}

void Autosave::update(Workspace& workspace) {
  const auto began = Clock::now();
  behind_ = began < next_save_;
  if (behind_) return;
  save(workspace);
  const Clock::duration pause =
      workspace.next_update() ? std::chrono::seconds(2) : Clock::duration();
  next_save_ = began + std::max(20 * (Clock::now() - began), pause);
}

void Autosave::save(Workspace& workspace) {
  if (folder_.empty()) return;
  const auto write_if_changed = [this](std::string_view name, std::string text) {
    std::string& written = written_[std::string(name)];
    if (text == written) return;
    std::error_code ignored;  // The write reports it.
    std::filesystem::create_directories(folder_, ignored);
    write_file(to_text(folder_ / name), text);
    written = std::move(text);
  };
  try {
    write_if_changed(settings_name, write_preferences(workspace.preferences));
    // A lesson only borrows the panes. A long trace would be written out again at every step.
    const bool has_long_trace =
        std::ranges::any_of(workspace.panes.arrangement().panes, [](const auto& pane) {
          return pane.setup.script && pane.setup.script->source.size() > 1'000'000;
        });
    if (!workspace.lecture() && !has_long_trace)
      write_if_changed(last_workspace_name, write_workspace(workspace));
  } catch (const InputError& error) {
    if (!std::exchange(complained_, true))
      workspace.screen.notice = {fmt::format("Settings are not being kept. {}", error.what()),
                                 true};
  }
}

}  // namespace backtrack
