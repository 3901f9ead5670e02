#include "app/storage/result_file.hpp"

#include <fmt/format.h>

#include "app/storage/activity_file.hpp"
#include "app/storage/copying.hpp"
#include "app/storage/files.hpp"
#include "app/storage/toml.hpp"
#include "app/storage/workspace_file.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"
#include "visualizers/export/escaping.hpp"

namespace backtrack {
namespace {

constexpr std::string_view result_format = "backtrack-result";
/// A run is replayed this far at most.
constexpr Step furthest_answer = 1'000'000;

Score marked(std::map<Step, Prediction> predictions, const Setup& setup) {
  Score score{std::move(predictions)};
  const std::unique_ptr<Search> search = setup.start();
  for (const auto& [step, prediction] : score.answered) {
    if (step > furthest_answer)
      refuse("answers are checked up to step {}", with_commas(furthest_answer));
    search->advance(step - search->step());
    if (search->step() < step || search->at_end())
      refuse("the search has no question at step {}", step);
    score.right += comes_true(prediction, *search) ? 1 : 0;
  }
  return score;
}

/// The columns from `practice` to `own_nodes`.
std::string marks_of(const HandIn& result) {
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

/// A course's site gives each student a folder.
void list_files(const std::filesystem::path& folder, int depth,
                std::vector<std::filesystem::path>& files) {
  for (const std::filesystem::directory_entry& entry : entries_of(folder)) {
    std::error_code ignored;
    const std::string name = to_text(entry.path().filename());
    if (name.starts_with('.') || name == "__MACOSX") continue;
    if (entry.is_directory(ignored) && depth > 0) list_files(entry.path(), depth - 1, files);
    if (entry.is_regular_file(ignored) && !name.ends_with(".csv")) files.push_back(entry.path());
  }
}

}  // namespace

bool is_result_text(std::string_view text) {
  return text.substr(0, 200).find(result_format) != std::string_view::npos;
}

HandIn read_result(std::string_view text) {
  if (!is_result_text(text)) refuse("this is no result; “Hand in” saves one from Predict or Drive");
  const toml::table table = parse_toml(text);
  const Fields file(table);
  file.require_format(result_format, 1);
  file.allow_only({"format", "version", "student", "practice", "answers", "problem", "title",
                   "input", "parameters", "options", "seed"});
  HandIn result{file.text("student", ""), read_setup(file), {}};
  require_practicable(result.setup);
  const auto practice = file.choice<Exercise>("practice", exercise_names);
  if (practice == Exercise::none)
    refuse_line(file.line("practice"), "'practice' must be predict or drive");
  result.work = file.blaming("answers", [&]() -> Activity {
    const std::string answers = file.text("answers");
    if (practice == Exercise::drive) return read_route(answers, result.setup);
    return marked(read_predictions(answers), result.setup);
  });
  return result;
}

std::string write_result(const Workspace& workspace, std::string_view student) {
  const Activity work = workspace.snapshot().activity;
  const auto* score = std::get_if<Score>(&work);
  const auto* route = std::get_if<Route>(&work);
  if (!score && !route) refuse("There is nothing to hand in. Start Predict or Drive first.");
  return format_entries(result_format, 1) + text_entry("student", trimmed(student)) +
         setup_entries(workspace.focused().setup()) +
         text_entry("practice", score ? "predict" : "drive") +
         text_entry("answers", score ? predictions_text(*score) : route_text(*route));
}

MarkSheet mark_results(const std::string& path) {
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(to_path(path), ignored);
  std::vector<std::filesystem::path> files;
  is_folder ? list_files(to_path(path), 3, files) : files.push_back(to_path(path));
  if (files.empty()) refuse("{} holds no results", path);
  std::ranges::sort(files);

  MarkSheet sheet{
      "file,student,title,run,practice,finished,right,answered,questions,nodes,tried,own_nodes,"
      "fault\r\n"};
  for (const std::filesystem::path& file : files) {
    sheet.csv += csv_text(to_text(is_folder ? file.lexically_relative(to_path(path)) : file));
    try {
      const HandIn result = read_result(decode_text(read_file(to_text(file))));
      sheet.csv +=
          fmt::format(",{},{},{},{},\r\n", csv_text(result.student), csv_text(result.setup.title),
                      run_code(result.setup), marks_of(result));
    } catch (const InputError& error) {
      sheet.csv +=
          fmt::format(",,,,,,,,,,,,{}\r\n", csv_text(located("", error.line(), error.what())));
      ++sheet.faults;
    }
  }
  sheet.csv = csv_file(std::move(sheet.csv));
  return sheet;
}

}  // namespace backtrack
