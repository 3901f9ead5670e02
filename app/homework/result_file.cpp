#include "app/homework/result_file.hpp"

#include <fmt/format.h>

#include "app/files/toml.hpp"
#include "app/session/activity.hpp"
#include "app/session/arrangement_file.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view result_format = "backtrack-result";

void mark(HandIn& result, std::map<Step, Prediction> predictions) {
  Score& score = result.work.emplace<Score>(Score{std::move(predictions)});
  const std::unique_ptr<Search> search = result.setup.start();
  const Questions questions = exercises_for(*search).questions;
  for (const auto& [step, prediction] : score.answered) {
    if (step > furthest_answer)
      refuse("answers are checked up to step {}", with_commas(furthest_answer));
    search->advance(step - search->step());
    if (search->step() < step || !questions.is_scored(*search))
      refuse("the search has no question at step {}", step);
    if (!questions.comes_true(prediction, *search)) result.mistakes.push_back(step);
  }
  score.right = static_cast<int>(score.answered.size() - result.mistakes.size());
}

}  // namespace

bool is_result_text(std::string_view text) { return has_format(text, result_format); }

HandIn read_result(std::string_view text) {
  if (!is_result_text(text)) refuse("this is no result; “Hand in” saves one from Predict or Drive");
  const toml::table table = parse_toml(text);
  const Fields file(table);
  file.require_format(result_format, 1);
  file.allow_only({"format", "version", "student", "practice", "answers", "problem", "title",
                   "input", "parameters", "options", "seed"});
  HandIn result{file.text("student", ""), read_setup(file), {}};
  // Its answers cannot be replayed, but its model can be opened and mended.
  if (result.setup.instance->is_refused()) return result;
  require_practicable(result.setup);
  const auto practice = file.choice<Exercise>("practice", exercise_names);
  if (practice == Exercise::none)
    refuse_line(file.line("practice"), "'practice' must be predict or drive");
  file.with_line_of("answers", [&] {
    const std::string answers = file.text("answers");
    if (practice == Exercise::predict) return mark(result, read_predictions(answers));
    result.work = read_route(answers, result.setup);
  });
  return result;
}

std::string work_left(Session& session) {
  if (const Drive* drive = session.mode<Drive>())
    return drive->rivals() != nullptr ? "" : "You have not driven the search to its end.";
  const Quiz* quiz = session.mode<Quiz>();
  const Pane& pane = session.focused();
  const Step answered = quiz != nullptr ? std::ssize(quiz->tally().answered) : 0;
  // The number that are left would give the size of the search away.
  if (pane.progress().complete() && answered >= questions_by(pane.run().totals())) return {};
  return fmt::format("You have answered {}, and there are more.", count_of(answered, "question"));
}

std::string write_result(const Session& session, std::string_view student) {
  const Activity work = session.activity();
  const auto* score = std::get_if<Score>(&work);
  const auto* route = std::get_if<Route>(&work);
  if (!score && !route) refuse("There is nothing to hand in. Start Predict or Drive first.");
  return format_entries(result_format, 1) + text_entry("student", trimmed(student)) +
         setup_entries(session.focused().setup()) +
         text_entry("practice", score ? "predict" : "drive") +
         text_entry("answers", score ? predictions_text(*score) : route_text(*route));
}

}  // namespace backtrack
