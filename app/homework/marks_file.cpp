#include "app/homework/marks_file.hpp"

#include <fmt/format.h>

#include "app/files/disk.hpp"
#include "app/homework/submissions.hpp"
#include "core/text/escaping.hpp"
#include "core/text/lines.hpp"

namespace backtrack {
namespace {

std::string if_known(std::optional<Step> count) { return count ? std::to_string(*count) : ""; }

/// The columns from `title` to `program_nodes`.
std::string marks_of(const MarkedFile* file) {
  if (file == nullptr || !file->result) return ",,,,,,,,,";
  const std::string run = csv_text(file->result->setup.title) + "," + file->run;
  if (const Score* score = file->score())
    return fmt::format("{},predict,{},{},{},{},,,", run, file->is_finished, score->right,
                       score->right + score->wrong(), if_known(file->questions));
  return fmt::format("{},drive,{},,,,{},{},{}", run, file->is_finished, file->driven.nodes(),
                     file->driven.tried(), if_known(file->program_nodes));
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

std::string marks_csv(const Marking& marking) {
  std::string table =
      "file,student,title,run,practice,finished,right,answered,questions,nodes,tried,program_nodes,"
      "fault,shown,sheet,status\r\n";
  const auto cell = [](const std::string& text) { return text.empty() ? "" : csv_text(text); };
  for (const MarkRow& row : marking.rows()) {
    const Score* score = row.file ? row.file->score() : nullptr;
    table += fmt::format("{},{},{},{},{},{},{}\r\n", cell(row.file ? row.file->name : ""),
                         cell(row.student), marks_of(row.file.get()), cell(row.fault),
                         score != nullptr ? std::to_string(score->shown()) : "", cell(row.sheet),
                         standing_names.at(static_cast<std::size_t>(row.standing)));
  }
  return csv_file(std::move(table));
}

void protect_from_marks(const std::string& output, const Marking& marking) {
  if (!is_ordinary_file(to_path(output))) return;
  const bool is_a_result = std::ranges::any_of(
      marking.paths(), [&](const std::string& path) { return is_inside(output, path); });
  const std::string old = is_zip_name(output) ? "a zip" : read_text_file(output);
  if (old.empty() || has_columns(old, {"file", "student", "title"})) return;
  if (is_key_text(old) || to_path(output).filename() == "key.html" || output.ends_with("-key.zip"))
    refuse("{} is a homework key, so it is not overwritten; give the marks another name", output);
  if (is_a_result)
    refuse("{} is among the results, so it is not overwritten; give the marks another name",
           output);
}

}  // namespace backtrack
