#include "app/workspace/autosave.hpp"

#include <cstdlib>

#include "app/files/disk.hpp"
#include "app/files/preferences.hpp"
#include "app/recording/programs.hpp"
#include "app/workspace/history.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/text/encoding.hpp"

namespace backtrack {
namespace {

constexpr std::string_view settings_name = "settings.toml";
constexpr std::string_view last_workspace_name = "last-workspace.toml";
constexpr std::string_view history_name = "workspaces";

/// The path `below` the folder that an environment variable names. It is empty if that is not set.
std::filesystem::path folder_from(const char* variable, std::string_view below) {
  const std::string value = environment_variable(variable);
  return value.empty() ? std::filesystem::path() : to_path(value) / below;
}

/// Empty if there is no such file.
std::string text_in(const std::filesystem::path& path) {
  return file_exists(path) ? read_file(to_text(path)) : "";
}

void save_preferences(const std::filesystem::path& path, const Preferences& before,
                      const Preferences& now) {
  const std::string old = text_in(path);
  const std::string text = write_preferences(
      old.empty() ? now : merged(read_preferences(decode_text(old)), before, now));
  if (text != old) write_file(to_text(path), text);
}

void save_state(const std::filesystem::path& folder, const std::string& name,
                const Snapshot& snapshot) {
  const std::string text = history_text(snapshot);
  if (text.size() > max_file_bytes) refuse("These instances together are too large for one file.");
  const std::filesystem::path history = folder / history_name;
  const std::string last = text_in(folder / last_workspace_name);
  // An older version keeps no history, so this may be the only copy of its workspace.
  if (!last.empty() && !is_history_text(last)) add_to_history(history, new_history_name(), last);
  add_to_history(history, name, text);
  if (last != text) write_file(to_text(folder / last_workspace_name), text);
}

}  // namespace

std::filesystem::path settings_folder() {
#ifdef _WIN32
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
  if (folder_.empty() || !file_exists(path)) return;
  try {
    use(read_text_file(to_text(path)));
  } catch (const InputError& error) {
    const std::string aside = to_text(path) + ".unread";
    std::filesystem::rename(path, to_path(aside), ignored);
    workspace.notice = {fmt::format("{}. It is kept as {}.", located(name, error), aside), true};
  }
}

void Autosave::restore_preferences(Workspace& workspace) {
  if (folder_.empty()) return;
  workspace.history_folder = to_text(folder_ / history_name);
  remove_stray_temporaries(folder_);
  remove_stray_temporaries(folder_ / history_name);
  load(workspace, settings_name,
       [&](const std::string& text) { workspace.preferences = read_preferences(text); });
  saved_preferences_ = attempted_preferences_ = workspace.preferences;
}

void Autosave::restore_panes(Workspace& workspace) const {
  load(workspace, last_workspace_name,
       [&](const std::string& text) { workspace.resume(read_workspace(text)); });
}

void Autosave::observe(const Workspace& workspace) {
  Snapshot now = workspace.snapshot();
  if (seen_ && now == seen_->snapshot &&
      (is_behind() || workspace.preferences == attempted_preferences_))
    return;
  const bool goes_on = seen_ && supersedes(now, seen_->snapshot);
  seen_ = {goes_on ? seen_->name : new_history_name(), std::move(now)};
  if (goes_on && !unsaved_.empty()) unsaved_.pop_back();
  unsaved_.push_back(*seen_);
}

void Autosave::begin_writing(const Preferences& preferences) {
  for (State& state : unsaved_) {
    Snapshot& kept = state.snapshot;
    for (Arrangement* arrangement :
         {&kept.shown, kept.place ? &kept.place->own_panes : &kept.shown}) {
      for (Arrangement::SavedPane& pane : arrangement->panes) {
        auto instance = without_large_recording(pane.setup.instance,
                                                longest_recording_ / arrangement->panes.size());
        if (std::exchange(pane.setup.instance, instance) != instance) pane.step = 0;
      }
    }
  }
  writing_ = std::async(launch_, [folder = folder_, states = std::exchange(unsaved_, {}),
                                  before = saved_preferences_, preferences] {
    const auto began = Clock::now();
    try {
      for (const State& state : states) save_state(folder, state.name, state.snapshot);
      save_preferences(folder / settings_name, before, preferences);
    } catch (const std::exception& error) {
      return Outcome{Clock::now() - began, error.what()};
    }
    return Outcome{Clock::now() - began, {}};
  });
  attempted_preferences_ = preferences;
}

void Autosave::finish_writing(Workspace& workspace) {
  if (!writing_.valid()) return;
  const auto [time, fault] = writing_.get();
  write_fault_ = fault;
  if (fault.empty()) saved_preferences_ = attempted_preferences_;
  // While a search plays there is always more to save, so wait between saves.
  const bool waits = workspace.next_update() || !fault.empty();
  next_save_ =
      Clock::now() + std::max<Clock::duration>(4 * time, std::chrono::seconds(waits ? 2 : 0));
  show_fault(workspace);
}

void Autosave::show_fault(Workspace& workspace) const {
  workspace.screen.autosave_fault = write_fault_.empty() ? storage_fault_ : write_fault_;
}

void Autosave::set_storage_fault(Workspace& workspace, std::string fault) {
  storage_fault_ = std::move(fault);
  show_fault(workspace);
}

bool Autosave::update(Workspace& workspace) {
  if (folder_.empty()) return false;
  const std::string shown = workspace.screen.autosave_fault;
  if (writing_.valid() && writing_.wait_for(Seconds(0)) != std::future_status::timeout)
    finish_writing(workspace);
  observe(workspace);
  if (!writing_.valid() && Clock::now() >= next_save_) {
    if (!write_fault_.empty() && unsaved_.empty()) unsaved_.push_back(*seen_);
    if (!unsaved_.empty()) begin_writing(workspace.preferences);
  }
  return workspace.screen.autosave_fault != shown;
}

void Autosave::save(Workspace& workspace) {
  if (folder_.empty()) return;
  finish_writing(workspace);
  observe(workspace);
  // Another window may have written since. The next start should show the one that closed last.
  if (unsaved_.empty() && seen_) unsaved_.push_back(*seen_);
  begin_writing(workspace.preferences);
  finish_writing(workspace);
}

}  // namespace backtrack
