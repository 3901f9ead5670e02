#include "app/storage/workspace_history.hpp"

#include <random>

#include "app/storage/files.hpp"
#include "app/storage/workspace_file.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::size_t most_kept = 30;

std::string describe(const Snapshot& snapshot) {
  std::vector<std::string> parts;
  if (const auto* edit = std::get_if<OpenEdit>(&snapshot.activity))
    parts.push_back(fmt::format("Editing {}", edit->problem->title));
  if (const auto* score = std::get_if<Score>(&snapshot.activity))
    parts.push_back(fmt::format("Predict, {} of {} right", score->right, score->answered.size()));
  if (const auto* route = std::get_if<Route>(&snapshot.activity))
    parts.push_back("Drive, " + count_of(std::ssize(*route), "click"));
  if (snapshot.place && !snapshot.place->lesson->text.empty())
    parts.push_back(
        fmt::format("{}, slide {}", snapshot.place->lesson->title, snapshot.place->slide + 1));
  for (const Arrangement::SavedPane& pane : snapshot.own_panes().panes)
    parts.push_back(pane.setup.full_title());
  return joined(parts, " · ");
}

std::string_view remark_in(std::string_view text) {
  const std::vector<Line> lines = split_lines(text.substr(0, 1000));
  return lines.size() > 2 && lines[2].text.starts_with("# ") ? lines[2].text.substr(2) : "";
}

std::string description_in(const std::string& path) {
  std::string top;
  try {
    read_in_pieces(path, [&](std::string_view piece) { return (top += piece).empty(); });
  } catch (const InputError&) {
    return "A workspace that cannot be read";
  }
  return std::string(is_history_text(top) ? remark_in(top)
                                          : "The last workspace of an older version");
}

std::vector<EarlierWorkspace> files_by_age(const std::filesystem::path& folder) {
  std::vector<EarlierWorkspace> files;
  const auto now = std::filesystem::file_time_type::clock::now();
  for (const std::filesystem::directory_entry& entry : entries_of(folder)) {
    std::error_code error;
    const auto written = entry.last_write_time(error);
    if (!error && entry.path().extension() == ".toml")
      files.push_back({to_text(entry.path()), {}, now - written});
  }
  std::ranges::sort(files, {}, &EarlierWorkspace::age);
  return files;
}

bool holds_text(const std::string& path, std::string_view text) {
  try {
    std::error_code ignored;
    return std::filesystem::file_size(to_path(path), ignored) == text.size() &&
           read_file(path) == text;
  } catch (const InputError&) {
    return false;  // Another window has just removed it.
  }
}

}  // namespace

std::vector<EarlierWorkspace> earlier_workspaces(const std::filesystem::path& folder) {
  std::vector<EarlierWorkspace> files = files_by_age(folder);
  for (EarlierWorkspace& file : files) file.description = description_in(file.path);
  return files;
}

std::string history_text(const Snapshot& snapshot) {
  return write_workspace(snapshot, describe(snapshot));
}

bool is_history_text(std::string_view text) { return !remark_in(text).empty(); }

std::string new_history_name() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}.toml", random(), random());
}

void add_to_history(const std::filesystem::path& folder, const std::string& name,
                    std::string_view text) {
  std::error_code ignored;  // The write reports it.
  std::filesystem::create_directories(folder, ignored);
  write_file(to_text(folder / name), text);
  for (std::size_t kept = 1; const EarlierWorkspace& file : files_by_age(folder)) {
    const std::filesystem::path path = to_path(file.path);
    if (path.filename() == name) continue;
    if (holds_text(file.path, text) || ++kept > most_kept) std::filesystem::remove(path, ignored);
  }
}

}  // namespace backtrack
