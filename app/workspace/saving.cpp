#include "app/workspace/saving.hpp"

#include <sstream>

#include "app/workspace/files.hpp"
#include "app/workspace/opening.hpp"
#include "app/workspace/toml_reading.hpp"
#include "core/problems/catalog.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view workspace_format = "backtrack-workspace";
constexpr std::string_view settings_format = "backtrack-settings";
constexpr int format_version = 1;
constexpr std::array<std::string_view, 3> tree_mode_names{"tree", "icicle", "levels"};
constexpr std::array<std::string_view, 2> lockstep_names{"step", "node"};

/// Checked before all else: a newer file may have keys that would only confuse the message.
void check_format(const Fields& file, std::string_view format) {
  if (file.text("format") != format)
    refuse_line(file.line("format"), "'format' must be \"{}\"", format);
  const std::int64_t version = file.integer("version");
  if (version < 1 || version > format_version) {
    refuse_line(file.line("version"),
                "this file has format version {}, but this Backtrack Lab reads only up to {}{}",
                version, format_version, version > format_version ? "; a newer one wrote it" : "");
  }
}

template <class Enum>
Enum read_name(const Fields& fields, std::string_view key,
               std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, fields.text(key, names.front()));
  if (found == names.end()) {
    refuse_line(fields.line(key), "{} must be {}", in_quotes(key),
                listed(std::vector<std::string>(names.begin(), names.end()), "or"));
  }
  return static_cast<Enum>(found - names.begin());
}

std::int64_t read_count(const Fields& fields, std::string_view key, std::int64_t low,
                        std::int64_t high) {
  const std::int64_t value = fields.integer(key, low);
  if (value < low || value > high)
    refuse_line(fields.line(key), "{} must be from {} to {}", in_quotes(key), low,
                with_commas(high));
  return value;
}

/// Gives an error that has no line of its own the line of `key`.
auto blaming(const Fields& fields, std::string_view key, auto read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(error.what(), error.line() > 0 ? error.line() : fields.line(key));
  }
}

Settings read_settings(const Fields& fields, Settings settings) {
  blaming(fields, "options", [&] { settings.set(fields.choices("options")); });
  settings.set_seed(static_cast<std::uint64_t>(fields.integer("seed", 1)));
  return settings;
}

SavedWorkspace::SavedPane read_pane(const Fields& pane) {
  pane.allow_only({"problem", "title", "input", "parameters", "options", "seed", "step", "tree",
                   "heat", "board_view", "bookmark"});
  const Problem* problem =
      blaming(pane, "problem", [&] { return &require_problem(pane.text("problem")); });
  const auto input = std::make_shared<const Input>(
      parse_input(*problem, "", {pane.text("input"), pane.choices("parameters")}));
  SavedWorkspace::SavedPane saved{blaming(pane, "input", [&] { return setup_of(input, 0); })};
  saved.setup.settings = read_settings(pane, saved.setup.settings);
  saved.setup.title = pane.text("title", saved.setup.title);
  saved.step = read_count(pane, "step", 0, no_limit);
  saved.view.tree_mode = read_name<TreeMode>(pane, "tree", tree_mode_names);
  saved.view.heat = pane.flag("heat", false);
  saved.view.board_view = static_cast<int>(read_count(pane, "board_view", 0, 9));
  for (const Fields& bookmark : pane.list("bookmark")) {
    bookmark.allow_only({"name", "step", "options", "seed"});
    saved.bookmarks.push_back({bookmark.text("name"), read_settings(bookmark, saved.setup.settings),
                               read_count(bookmark, "step", 0, no_limit)});
  }
  return saved;
}

/// toml++ writes each value, and the keys go out in the order that reads best.
std::string entry_text(std::string_view key, auto value) {
  std::ostringstream out;
  out << key << " = " << toml::toml_formatter{value} << '\n';
  return out.str();
}
std::string text_entry(std::string_view key, std::string_view text) {
  return entry_text(key, toml::value(decode_text(text)));
}

std::string table_entry(std::string_view key, const Choices& choices) {
  toml::table table;
  table.is_inline(true);
  for (const auto& [name, value] : choices) table.insert(name, value);
  return choices.empty() ? "" : entry_text(key, table);
}

/// Every option is written, so that a file keeps its meaning if a default ever changes.
std::string settings_entries(const Settings& settings) {
  Choices options;
  for (const Option& option : settings.table())
    options.emplace(option.name, settings.value(option.name).name);
  return table_entry("options", options) +
         fmt::format("seed = {}\n", static_cast<std::int64_t>(settings.seed()));
}

std::string pane_entries(const Pane& pane) {
  const Setup& setup = pane.setup();
  const InstanceText instance = setup.instance->write();
  std::string text =
      "\n[[pane]]\n" + text_entry("problem", setup.problem->name) +
      text_entry("title", setup.title) + text_entry("input", instance.input) +
      table_entry("parameters", instance.parameters) + settings_entries(setup.settings) +
      fmt::format("step = {}\n", pane.destination()) +
      text_entry("tree", tree_mode_names.at(static_cast<std::size_t>(pane.view().tree_mode))) +
      fmt::format("heat = {}\nboard_view = {}\n", pane.view().heat, pane.view().board_view);
  for (const Bookmark& bookmark : pane.bookmarks()) {
    text += "\n[[pane.bookmark]]\n" + text_entry("name", bookmark.name) +
            fmt::format("step = {}\n", bookmark.step) + settings_entries(bookmark.settings);
  }
  return text;
}

std::string heading(std::string_view format) {
  return text_entry("format", format) + fmt::format("version = {}\n", format_version);
}

}  // namespace

bool is_workspace_text(std::string_view text) {
  return text.find(workspace_format) != std::string_view::npos;
}

SavedWorkspace read_workspace(std::string_view text) {
  const toml::table table = parse_toml(text);
  const Fields file(table);
  check_format(file, workspace_format);
  file.allow_only({"format", "version", "focus", "enlarged", "linked", "skip_rejected", "speed",
                   "compare", "lockstep", "pane"});
  const std::vector<Fields> panes = file.list("pane");
  if (panes.empty() || panes.size() > Workspace::max_panes)
    refuse_line(file.line("pane"), "a workspace has one to four [[pane]] tables");

  SavedWorkspace saved;
  for (const Fields& pane : panes) saved.panes.push_back(read_pane(pane));
  saved.focus = static_cast<std::size_t>(read_count(file, "focus", 1, std::ssize(panes)) - 1);
  saved.enlarged = file.flag("enlarged", false);
  saved.linked = file.flag("linked", true);
  saved.skip_rejected = file.flag("skip_rejected", false);
  saved.speed = file.number("speed", Playback().speed());
  saved.lockstep = read_name<Lockstep>(file, "lockstep", lockstep_names);
  if (file.has("compare")) {
    const auto left =
        static_cast<std::size_t>(read_count(file, "compare", 1, std::ssize(panes) - 1) - 1);
    const Setup& one = saved.panes[left].setup;
    Setup& other = saved.panes[left + 1].setup;
    if (one.problem != other.problem || one.instance->write() != other.instance->write()) {
      refuse_line(file.line("compare"), "the two compared panes must have the same instance");
    }
    other.instance = one.instance;
    saved.compared = left;
  }
  return saved;
}

void restore(Workspace& workspace, SavedWorkspace saved) {
  std::vector<Setup> setups;
  for (const auto& pane : saved.panes) setups.push_back(pane.setup);
  workspace.reset(std::move(setups));
  for (std::size_t i = 0; i < saved.panes.size(); ++i) {
    Pane& pane = workspace.pane(i);
    pane.view() = saved.panes[i].view;
    pane.bookmarks() = std::move(saved.panes[i].bookmarks);
    pane.go_to(saved.panes[i].step);
  }
  workspace.set_focus(saved.focus);
  workspace.set_enlarged(saved.enlarged);
  workspace.linked = saved.linked;
  workspace.skip_rejected = saved.skip_rejected;
  workspace.playback.set_speed(saved.speed);
  if (saved.compared) {
    workspace.compare_neighbours(*saved.compared);
    workspace.comparison()->lockstep = saved.lockstep;
  }
}

std::string write_workspace(Workspace& workspace) {
  std::string text =
      heading(workspace_format) +
      fmt::format("focus = {}\nenlarged = {}\nlinked = {}\nskip_rejected = {}\nspeed = {}\n",
                  workspace.focus() + 1, workspace.enlarged(), workspace.linked,
                  workspace.skip_rejected, workspace.playback.speed());
  if (const auto left = workspace.compared();
      left && workspace.comparison()->is_of_one_instance()) {
    text +=
        fmt::format("compare = {}\n", *left + 1) +
        text_entry("lockstep",
                   lockstep_names.at(static_cast<std::size_t>(workspace.comparison()->lockstep)));
  }
  for (std::size_t i = 0; i < workspace.pane_count(); ++i) text += pane_entries(workspace.pane(i));
  return text;
}

void save_workspace(Workspace& workspace, const std::string& path) {
  const std::string text = write_workspace(workspace);
  if (text.size() > max_file_bytes)
    refuse("{}: these instances together are too large for one file", path);
  write_file(path, text);
  remember_file(workspace.preferences, path);
  workspace.file = workspace.preferences.recent_files.front();
  workspace.notify("Saved as " + workspace.file);
}

Preferences read_preferences(std::string_view text) {
  const toml::table table = parse_toml(text);
  const Fields file(table);
  check_format(file, settings_format);
  const double zoom = file.number("zoom", 1);
  return {read_name<ThemeKind>(file, "theme", theme_names),
          std::isnan(zoom) ? 1 : real(std::clamp(zoom, 0.75, 3.0)), file.texts("recent_files")};
}

std::string write_preferences(const Preferences& preferences) {
  toml::array recent;
  for (const std::string& path : preferences.recent_files) recent.push_back(path);
  return heading(settings_format) +
         text_entry("theme", theme_names.at(static_cast<std::size_t>(preferences.theme))) +
         fmt::format("zoom = {}\n", preferences.zoom) + entry_text("recent_files", recent);
}

}  // namespace backtrack
