#include "app/homework/marking.hpp"

#include <fmt/format.h>

#include "app/files/disk.hpp"
#include "app/homework/result_file.hpp"
#include "core/reading/entry.hpp"
#include "core/text/escaping.hpp"
#include "core/text/lines.hpp"

namespace backtrack {
namespace {

/// The columns from `practice` to `program_nodes`.
std::string marks_of(const HandIn& result) {
  require_practicable(result.setup);
  const std::unique_ptr<Search> own = result.setup.start();
  const bool has_ended = own->advance(furthest_answer) < furthest_answer;
  const auto if_known = [&](Step count) { return has_ended ? std::to_string(count) : ""; };
  if (const auto* score = std::get_if<Score>(&result.work)) {
    return fmt::format("predict,{},{},{},{},,,",
                       has_ended && std::ssize(score->answered) >= questions_by(*own), score->right,
                       score->answered.size(), if_known(questions_by(*own)));
  }
  Pane pane(result.setup, Scheduler::without_threads());
  const Drive drive(pane, std::get<Route>(result.work));
  return fmt::format("drive,{},,,,{},{},{}", drive.rivals() != nullptr, drive.counts().nodes(),
                     drive.counts().tried(), if_known(own->counts().nodes()));
}

/// Lists the files below a folder, since a course's site gives each student a subfolder. A folder
/// that yields no file is listed itself, so that no student goes missing.
void list_files(const std::filesystem::path& folder, int depth,
                std::vector<std::filesystem::path>& files) {
  for (const std::filesystem::directory_entry& entry : entries_of(folder)) {
    const std::string name = to_text(entry.path().filename());
    if (name.starts_with('.') || name == "__MACOSX" || name.ends_with(".csv")) continue;
    const std::size_t before = files.size();
    if (depth > 0) list_files(entry.path(), depth - 1, files);
    if (files.size() == before) files.push_back(entry.path());
  }
}

HandIn result_in(const std::filesystem::path& file) {
  std::error_code ignored;
  if (is_folder(file)) refuse("this folder is empty, cannot be read, or is more than three deep");
  if (std::filesystem::is_other(file, ignored)) refuse("this is no ordinary file");
  return read_result(read_text_file(to_text(file)));
}

/// Whether a table's first columns have these names, however a spreadsheet has saved it since.
bool has_columns(std::string_view table, std::initializer_list<std::string_view> names) {
  const std::vector<std::string_view> words = split_words(table.substr(0, 200), ",;\t\"\n");
  return !std::ranges::search(words, names).empty();
}

bool is_inside(const std::string& file, const std::string& folder) {
  std::error_code ignored;
  std::filesystem::path path = std::filesystem::canonical(to_path(file), ignored);
  for (; path.has_relative_path(); path = path.parent_path()) {
    if (std::filesystem::equivalent(path, to_path(folder), ignored)) return true;
  }
  return false;
}

}  // namespace

void protect_from_marks(const std::string& output, const std::string& results) {
  if (!is_ordinary_file(to_path(output))) return;
  const std::string old = read_text_file(output);
  if (old.empty() || has_columns(old, {"file", "student", "title"})) return;
  if (has_columns(old, {"sheet", "name", "input"}) || to_path(output).filename() == "key.html")
    refuse("{} is a homework key, so it is not overwritten; give the marks another name", output);
  if (is_inside(output, results))
    refuse("{} is among the results, so it is not overwritten; give the marks another name",
           output);
}

std::string run_code(const Setup& setup) {
  const InstanceText text = setup.instance->write();
  std::string run = without_verbatim_line(text.input);
  for (const auto& [name, value] : text.parameters) run += fmt::format("\n{}={}", name, value);
  // A later release may add options, so those left at their defaults do not count.
  const Settings usual(setup.problem->options);
  for (const Option& option : setup.settings.table()) {
    const std::string_view value = setup.settings.value(option.name).name;
    if (!usual.is(option.name, value)) run += fmt::format("\n{}={}", option.name, value);
  }
  if (setup.settings.uses_seed()) run += fmt::format("\nseed={}", setup.settings.seed());
  Random hash(0);
  for (const char c : run) hash.stir(static_cast<unsigned char>(c));
  return fmt::format("{}-{:06x}", setup.problem->name, hash.next() >> 40);
}

MarkSheet mark_results(const std::string& path) {
  const bool is_many = is_folder(to_path(path));
  std::vector<std::filesystem::path> files;
  is_many ? list_files(to_path(path), 3, files) : files.push_back(to_path(path));
  if (files.empty()) refuse("{} holds no results", path);
  std::ranges::sort(files);

  MarkSheet sheet{
      "file,student,title,run,practice,finished,right,answered,questions,nodes,tried,program_nodes,"
      "fault\r\n"};
  for (const std::filesystem::path& file : files) {
    sheet.csv += csv_text(to_text(is_many ? file.lexically_relative(to_path(path)) : file));
    try {
      const HandIn result = result_in(file);
      sheet.csv +=
          fmt::format(",{},{},{},{},\r\n", csv_text(result.student), csv_text(result.setup.title),
                      run_code(result.setup), marks_of(result));
    } catch (const InputError& error) {
      sheet.csv += fmt::format(",,,,,,,,,,,,{}\r\n", csv_text(located("", error)));
      ++sheet.faults;
    }
  }
  sheet.csv = csv_file(std::move(sheet.csv));
  return sheet;
}

}  // namespace backtrack
