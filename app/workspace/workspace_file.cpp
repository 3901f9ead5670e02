#include "app/workspace/workspace_file.hpp"

#include <fmt/format.h>

#include "app/files/disk.hpp"
#include "app/files/preferences.hpp"
#include "app/files/toml.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/session/activity.hpp"
#include "app/session/arrangement_file.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view workspace_format = "backtrack-workspace";
constexpr int newest_workspace_version = 5;

LessonPlace read_lesson_place(const Fields& table) {
  table.allow_only({"text", "slide", "revealed", "editing"}, arrangement_keys);
  auto lesson = std::make_shared<const Lesson>(read_lesson(table.text("text")));
  const auto slide = static_cast<std::size_t>(table.count("slide", 1, std::ssize(lesson->slides)));
  const bool is_editing = table.flag("editing", false);
  // Its file's name is not kept: a workspace from elsewhere must not say what to overwrite.
  const OwnFile file{"", is_editing ? 0 : std::hash<std::string>{}(lesson->text)};
  return {std::move(lesson), read_panes(table),
          slide - 1,         table.flag("revealed", false),
          is_editing,        file};
}

std::string lesson_entries(const LessonPlace& place) {
  return fmt::format("\n[lesson]\nslide = {}\nrevealed = {}\n", place.slide + 1, place.revealed) +
         (place.is_editing || place.has_unsaved_edits() ? "editing = true\n" : "") +
         text_entry("text", place.lesson->text) + write_panes(place.own_panes, "lesson.pane");
}

bool is_sheet_title(std::string_view title) {
  constexpr std::string_view start = "Sheet ";
  return title.starts_with(start) && is_integer(title.substr(start.size()));
}

}  // namespace

bool is_workspace_text(std::string_view text) { return has_format(text, workspace_format); }

Snapshot read_workspace(std::string_view text) {
  const toml::table table = parse_toml(text);
  const Fields file(table);
  file.require_format(workspace_format, newest_workspace_version);
  file.allow_only({"format", "version", "edit", "predict", "drive", "lesson"}, arrangement_keys);
  Snapshot saved;
  if (const std::optional<Fields> lesson = file.table("lesson"))
    saved.place = read_lesson_place(*lesson);
  saved.shown = read_panes(file, saved.place ? saved.place->lesson->opened : std::set<Part>());
  saved.activity = read_activity(file, saved.shown.panes[saved.shown.focus].setup);
  // Before version 5, only its title told a sheet of homework from other work in Predict.
  if (auto* score = std::get_if<Score>(&saved.activity); score && file.integer("version") < 5)
    score->is_sheet =
        !saved.place && is_sheet_title(saved.shown.panes[saved.shown.focus].setup.title);
  if (saved.place)
    share_instances(saved.shown, saved.place->lesson->slides[saved.place->slide].view);
  return saved;
}

std::string write_workspace(const Snapshot& snapshot, std::string_view remark) {
  // A generated lesson has no text, and is not saved.
  const bool drops_lesson = snapshot.place && snapshot.place->lesson->text.empty();
  const Arrangement& panes = drops_lesson ? snapshot.own_panes() : snapshot.shown;
  std::string more;
  if (!drops_lesson || holds_alternative<OpenEdit>(snapshot.activity))
    more = activity_entries(snapshot.activity);
  if (snapshot.place && !drops_lesson) more += lesson_entries(*snapshot.place);
  return format_entries(workspace_format, newest_workspace_version) + comment_entry(remark) +
         write_panes(panes, "pane") + more;
}

std::string write_workspace(const Workspace& workspace) {
  Snapshot now = workspace.snapshot();
  now.place.reset();
  return write_workspace(now);
}

void save_workspace(Workspace& workspace, const std::string& path) {
  if (is_ordinary_file(to_path(path))) {
    const std::string there = read_file(path);
    if (is_lesson_text(there))
      refuse("{} is a lesson, so a workspace does not overwrite it. Choose another name.", path);
    if (!lowercase(path).ends_with(".toml") && !is_workspace_text(there))
      refuse("{} is not a workspace, so it is not overwritten. Choose a name that ends in .toml.",
             path);
  }
  const std::string text = write_workspace(workspace);
  if (text.size() > max_file_bytes)
    refuse("{}: these instances together are too large for one file", path);
  write_file(path, text);
  remember_file(workspace.preferences, path);
  workspace.file = own_file(path, text);
  workspace.notify("Saved as " + workspace.file.path);
}

void save_lesson(Workspace& workspace, const std::string& path) {
  if (is_ordinary_file(to_path(path)) && !is_lesson_text(read_text_file(path)))
    refuse("{} is not a lesson, so it is not overwritten. Choose another name.", path);
  const std::string& text = workspace.lecture()->lesson().text;
  write_file(path, text);
  workspace.lecture()->set_file(own_file(path, text));
  remember_file(workspace.preferences, path);
  workspace.notify("Saved the lesson as " + workspace.lecture()->place().file.path);
}

}  // namespace backtrack
