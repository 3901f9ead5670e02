#include "app/workspace/history.hpp"

#include <random>
#include <set>

#include "app/files/disk.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::size_t most_kept = 30;

std::string describe(const Snapshot& snapshot) {
  std::vector<std::string> parts;
  if (const auto* edit = std::get_if<OpenEdit>(&snapshot.activity))
    parts.push_back(
        fmt::format("Editing {} {}", edit->problem->title, in_quotes(edit->text->input)));
  if (const auto* score = std::get_if<Score>(&snapshot.activity))
    parts.push_back(fmt::format("Predict, {} of {} right", score->right, score->answered.size()));
  if (const auto* route = std::get_if<Route>(&snapshot.activity))
    parts.push_back("Drive, " + count_of(std::ssize(*route), "click"));
  if (snapshot.place && !snapshot.place->lesson->text.empty())
    parts.push_back(fmt::format("{}{}, slide {}",
                                snapshot.place->has_unsaved_edits() ? "Unsaved draft of " : "",
                                snapshot.place->lesson->title, snapshot.place->slide + 1));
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

std::vector<EarlierWorkspace> described_files(const std::filesystem::path& folder) {
  std::vector<EarlierWorkspace> files;
  const auto now = std::filesystem::file_time_type::clock::now();
  for (const std::filesystem::directory_entry& entry : entries_of(folder)) {
    std::error_code error;
    const auto written = entry.last_write_time(error);
    if (!error && entry.path().extension() == ".toml")
      files.push_back(
          {to_text(entry.path()), description_in(to_text(entry.path())), now - written});
  }
  std::ranges::sort(files, {}, &EarlierWorkspace::age);
  return files;
}

bool are_copies(const EarlierWorkspace& one, const EarlierWorkspace& other) {
  try {
    std::error_code ignored;
    return file_size(to_path(one.path), ignored) == file_size(to_path(other.path), ignored) &&
           one.description == other.description && read_file(one.path) == read_file(other.path);
  } catch (const InputError&) {
    return false;  // Another window has just removed it.
  }
}

}  // namespace

std::vector<EarlierWorkspace> earlier_workspaces(const std::filesystem::path& folder) {
  std::vector<EarlierWorkspace> files;
  for (const EarlierWorkspace& file : described_files(folder)) {
    if (std::ranges::none_of(
            files, [&](const EarlierWorkspace& later) { return are_copies(file, later); }))
      files.push_back(file);
  }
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
  if (entries_of(folder).size() <= most_kept) return;
  // Each start of the program leaves a file much like the one before. Such repeats are removed
  // first, unless they are so new that their windows may still be open.
  constexpr std::size_t spared = 10;
  std::set<std::string> seen;
  std::vector<std::string> paths;
  std::vector<std::string> repeats;
  for (const EarlierWorkspace& file : described_files(folder)) {
    const bool is_new = seen.insert(file.description).second;
    (is_new || paths.size() < spared ? paths : repeats).push_back(file.path);
  }
  paths.insert(paths.end(), repeats.begin(), repeats.end());
  for (; paths.size() > most_kept; paths.pop_back())
    std::filesystem::remove(to_path(paths.back()), ignored);
}

}  // namespace backtrack
