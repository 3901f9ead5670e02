#include "app/gui/dialogs/file_browser.hpp"

#include "app/commands/commands.hpp"
#include "app/files/disk.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

namespace fs = std::filesystem;

void FileBrowser::begin(const Workspace& workspace, std::string name) {
  std::error_code error;
  const std::vector<std::string>& recent = workspace.preferences.recent_files;
  const fs::path latest = recent.empty() ? fs::path() : to_path(recent.front()).parent_path();
  enter(is_folder(latest) ? latest : fs::current_path(error));
  typed_ = workspace.host.pick_file ? to_text(to_path(name).filename()) : std::move(name);
  warned_about_.clear();
}

void FileBrowser::enter(const fs::path& folder) {
  folder_ = full_path(folder);
  wants_keyboard_ = true;
  names_ = {"../"};
  for (const fs::directory_entry& entry : entries_of(folder_)) {
    std::error_code ignored;
    const std::string name = to_text(entry.path().filename());
    if (!name.starts_with('.')) names_.push_back(entry.is_directory(ignored) ? name + "/" : name);
  }
  std::ranges::sort(names_, {}, [](const std::string& name) {
    return std::pair(!name.ends_with('/'), lowercase(name));
  });
}

void FileBrowser::choose(Workspace& workspace, const std::string& name,
                         const FilePurpose& purpose) {
  // To MinGW's paths, \\server\share is on the current drive.
  fs::path path =
      name.starts_with("\\\\") || name.starts_with('/') ? to_path(name) : folder_ / to_path(name);
  wants_keyboard_ = true;
  if (!workspace.host.pick_file && is_folder(path)) {
    enter(path);
    if (typed_ == name) typed_.clear();
    return;
  }
  attempt(workspace, [&](Workspace& w) {
    const bool is_download = static_cast<bool>(w.host.pick_file);
    if (is_download) path = path.filename();
    if (!path.has_extension()) path.replace_extension(purpose.extension);
    for (std::size_t i = 0; purpose.replaces && i < w.panes.size(); ++i) {
      const auto& source = w.panes[i].setup().source;
      if (source && is_same_file(to_text(path), source->path))
        refuse("{} is the input of a pane, so it is not overwritten. Choose another name.", name);
    }
    if (purpose.replaces && !is_download && file_exists(path) &&
        std::exchange(warned_about_, path) != path) {
      refuse("{} exists. Choose it once more to replace it.", to_text(path.filename()));
    }
    const Dialog asking = w.screen.dialog;
    purpose.accept(w, to_text(path));
    if (w.screen.dialog == asking)
      w.screen.dialog = Dialog::none;  // Opening may have a question of its own.
  });
}

void FileBrowser::draw(Ui& ui, Workspace& workspace, Rect area, const FilePurpose& purpose) {
  const auto& pick_file = workspace.host.pick_file;
  Rect bottom = area.take_bottom(ui.target(36));
  if (pick_file && purpose.extension.empty()) {
    if (ui.chip(bottom.take_right(150), purpose.takes_folder ? "Choose files…" : "Choose a file…",
                {.on = true}))
      pick_file(purpose.accept);
    return;
  }
  const bool pressed = ui.chip(bottom.take_right(84).inset(6, 0), purpose.verb, {.on = true});
  // A soft keyboard would cover the dialog.
  if (std::exchange(wants_keyboard_, false) && !ui.has_touch()) ui.focus_next_field();
  const bool entered = ui.text_field(
      "name", bottom, typed_, pick_file ? "A name for the download" : "A file's name or path");
  if (std::exchange(submitted_, false) || entered || pressed) {
    if (!typed_.empty()) {
      choose(workspace, std::string(typed_), purpose);
    } else if (purpose.takes_folder) {
      attempt(workspace, [&](Workspace& w) { purpose.accept(w, to_text(folder_)); });
    }
  }
  area.take_bottom(10);
  if (!pick_file) draw_folders(ui, workspace, area, purpose);
}

void FileBrowser::draw_folders(Ui& ui, Workspace& workspace, Rect area,
                               const FilePurpose& purpose) {
  const TextStyle heading{least_text, ui.theme().muted, Font::bold};
  const std::vector<std::string> recent = workspace.preferences.recent_files;
  Rect side = area.take_left(area.w * 0.32F);
  ui.label(side.take_top(24), "RECENT", heading);
  const auto again = ui.list("recent", side, recent.size(),
                             [&](std::size_t i) { return to_text(to_path(recent[i]).filename()); });
  if (again) choose(workspace, recent[*again], purpose);

  ui.label(area.take_top(24), to_text(folder_), heading);
  const auto picked =
      ui.list("folder", area, names_.size(), [&](std::size_t i) { return names_[i]; });
  if (picked) choose(workspace, std::string(names_[*picked]), purpose);
}

}  // namespace backtrack
