#include "app/homework/result_file.hpp"

#include <fmt/format.h>

#include "app/files/toml.hpp"
#include "app/session/activity.hpp"
#include "app/session/arrangement_file.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view result_format = "backtrack-result";
constexpr int newest_result_version = 2;

void mark(HandIn& result, Answers answers, bool is_sheet) {
  result.mistakes = wrong_answers(result.setup, answers);
  Score score{.answered = std::move(answers), .student = result.student, .is_sheet = is_sheet};
  score.right = static_cast<int>(score.answered.size() - result.mistakes.size()) - score.shown();
  result.work = std::move(score);
}

}  // namespace

bool is_result_text(std::string_view text) { return has_format(text, result_format); }

HandIn read_result(std::string_view text) {
  if (is_workspace_text(text))
    refuse("this is a sheet or a workspace, and no result; “Hand in” saves a result");
  if (!is_result_text(text)) refuse("this is no result; “Hand in” saves one from Predict or Drive");
  const toml::table table = parse_toml(text);
  const Fields file(table);
  file.require_format(result_format, newest_result_version);
  file.allow_only({"format", "version", "student", "practice", "answers", "problem", "title",
                   "input", "parameters", "options", "seed", "sheet"});
  HandIn result{file.text("student", ""), read_setup(file), {}};
  result.version = static_cast<int>(file.integer("version"));
  // Its answers cannot be replayed, but its model can be opened and mended.
  if (result.setup.instance->is_refused()) return result;
  require_practicable(result.setup);
  const auto practice = file.choice<Exercise>("practice", exercise_names);
  if (practice == Exercise::none)
    refuse_line(file.line("practice"), "'practice' must be predict or drive");
  file.with_line_of("answers", [&] {
    const std::string answers = file.text("answers");
    if (practice == Exercise::predict)
      return mark(result, read_predictions(answers), file.flag("sheet", false));
    result.work = read_route(answers, result.setup);
  });
  return result;
}

std::optional<Step> questions_in(const HandIn& result) {
  const std::unique_ptr<Search> before = result.setup.start();
  const std::unique_ptr<Search> after = before->clone();
  if (before->clone()->advance(furthest_answer) == furthest_answer) return std::nullopt;
  const Answers& answers = std::get<Score>(result.work).answered;
  const Questions questions = exercises_for(*before).questions;
  Step count = 0;
  for (; after->advance(1) == 1; before->advance(1)) {
    if (result.version == 1) {
      count += questions.can_be_marked(*before, *after) ? 1 : 0;
      continue;
    }
    // Work that was begun in an older version may have answers that are no longer asked for.
    const Step asked = std::ssize(topics_between(*before, *after));
    count += asked == 0 && answers.contains({before->step()}) ? 1 : asked;
  }
  return count;
}

std::string work_left(Session& session) {
  if (const Drive* drive = session.mode<Drive>())
    return drive->rivals() != nullptr ? "" : "You have not driven the search to its end.";
  const Quiz* quiz = session.mode<Quiz>();
  const Answers answers = quiz != nullptr ? quiz->tally().answered : Answers();
  if (!first_open_question(session.focused().setup(), answers)) return {};
  // The number that are left would give the size of the search away.
  return fmt::format("You have done {}, and there are more.",
                     count_of(std::ssize(answers), "question"));
}

std::string write_result(const Session& session, std::string_view student) {
  const Activity work = session.activity();
  const auto* score = std::get_if<Score>(&work);
  const auto* route = std::get_if<Route>(&work);
  if (!score && !route) refuse("There is nothing to hand in. Start Predict or Drive first.");
  return format_entries(result_format, newest_result_version) +
         text_entry("student", trimmed(student)) + setup_entries(session.focused().setup()) +
         (score && score->is_sheet ? "sheet = true\n" : "") +
         text_entry("practice", score ? "predict" : "drive") +
         text_entry("answers", score ? predictions_text(*score) : route_text(*route));
}

}  // namespace backtrack
