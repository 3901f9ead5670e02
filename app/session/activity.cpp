#include "app/session/activity.hpp"

#include <fmt/ranges.h>

#include "app/files/toml.hpp"
#include "app/practice/drive.hpp"
#include "core/catalog/catalog.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

OpenEdit read_edit(const Fields& table) {
  table.allow_only({"problem", "input", "parameters"});
  return {&require_problem(table.text("problem")),
          std::make_shared<const InstanceText>(
              InstanceText{table.text("input"), table.choices("parameters")})};
}

Score read_score(const Fields& table) {
  table.allow_only({"answered", "right", "streak", "student", "sheet"});
  Score score{read_predictions(table.text("answered", ""))};
  score.right = static_cast<int>(table.count("right", 0, std::ssize(score.answered)));
  score.streak = static_cast<int>(table.count("streak", 0, score.right));
  score.student = table.text("student", "");
  score.is_sheet = table.flag("sheet", false);
  return score;
}

Move read_move(std::string_view var, std::string_view value) {
  return {require_int(var, {"a click's variable", -1, INT_MAX}),
          require_int(value, {"a click's value", -1, INT_MAX})};
}

std::optional<Move> read_click(std::string_view word) {
  if (word == "back") return std::nullopt;
  const auto parts = split_words(word, ":");
  if (parts.size() != 2) refuse("a click is VARIABLE:VALUE or back, not {}", in_quotes(word));
  return read_move(parts[0], parts[1]);
}

/// Reads what follows the step of an answer. It is empty if that has none of the known forms.
std::optional<Prediction> read_prediction(Topic topic, std::span<const std::string_view> parts) {
  if (parts.size() == 1 && parts[0] == "shown") return Prediction{.place = {}, .is_shown = true};
  if (topic == Topic::bound) {
    const auto number = parts.size() == 1 ? parse_decimal(parts[0]) : std::nullopt;
    return number ? std::optional(Prediction{.place = {}, .number = number}) : std::nullopt;
  }
  if (parts.empty()) return Prediction();
  for (const EventKindEntry& entry : event_kinds) {
    if (parts.size() == 3 && entry.name == parts[2])
      return Prediction{read_move(parts[0], parts[1]), entry.kind};
  }
  return std::nullopt;
}

std::string prediction_text(const Prediction& said) {
  if (said.is_shown) return ":shown";
  if (said.number) return ":" + to_string(*said.number);
  if (said.is_blank()) return {};
  return fmt::format(":{}:{}:{}", said.place.var, said.place.value, describe(said.kind).name);
}

}  // namespace

Answers read_predictions(std::string_view text) {
  Answers answers;
  for (const std::string_view word : split_words(text, " \n")) {
    const auto parts = split_words(word, ":");
    const Topic topic = parts.size() > 1 && parts[1] == "bound" ? Topic::bound : Topic::event;
    const auto said =
        parts.empty()
            ? std::nullopt
            : read_prediction(topic, std::span(parts).subspan(topic == Topic::bound ? 2 : 1));
    if (!said)
      refuse("an answer is STEP:VARIABLE:VALUE:EVENT or STEP:bound:NUMBER, not {}",
             in_quotes(word));
    answers.emplace(QuestionId{require_integer(parts[0], {"an answered step", 0, no_limit}), topic},
                    *said);
  }
  return answers;
}

std::string predictions_text(const Score& score) {
  std::vector<std::string> words;
  for (const auto& [id, said] : score.answered)
    words.push_back(fmt::format("{}{}{}", id.step, id.topic == Topic::bound ? ":bound" : "",
                                prediction_text(said)));
  return joined(words, " ");
}

Route read_route(std::string_view text, const Setup& setup) {
  constexpr std::size_t most_clicks = 100'000;
  Route route;
  for (const std::string_view word : split_words(text, " \n")) route.push_back(read_click(word));
  if (route.size() > most_clicks) refuse("a drive has at most {} clicks", with_commas(most_clicks));
  Pane pane(setup, Scheduler::without_threads());
  return Drive(pane, route).route();  // Only the rules can tell whether the route is legal.
}

std::string route_text(const Route& route) {
  std::vector<std::string> words;
  for (const std::optional<Move>& click : route)
    words.push_back(click ? fmt::format("{}:{}", click->var, click->value) : "back");
  return joined(words, " ");
}

Activity read_activity(const Fields& file, const Setup& focused) {
  Activity activity;
  for (const std::string_view key : {"edit", "predict", "drive"}) {
    const std::optional<Fields> table = file.table(key);
    if (!table) continue;
    activity = file.with_line_of(key, [&]() -> Activity {
      if (!holds_alternative<std::monostate>(activity))
        refuse("a workspace has only one of [edit], [predict] and [drive]");
      if (key == "edit") return read_edit(*table);
      if (focused.instance->is_refused()) return {};
      require_practicable(focused);
      if (key == "predict") return read_score(*table);
      table->allow_only({"clicks"});
      return read_route(table->text("clicks", ""), focused);
    });
  }
  return activity;
}

std::string activity_entries(const Activity& activity) {
  if (const auto* edit = std::get_if<OpenEdit>(&activity)) {
    return "\n[edit]\n" + text_entry("problem", edit->problem->name) +
           text_entry("input", edit->text->input) +
           table_entry("parameters", edit->text->parameters);
  }
  if (const auto* score = std::get_if<Score>(&activity)) {
    return fmt::format("\n[predict]\nanswered = '{}'\nright = {}\nstreak = {}\n",
                       predictions_text(*score), score->right, score->streak) +
           (score->student.empty() ? "" : text_entry("student", score->student)) +
           (score->is_sheet ? "sheet = true\n" : "");
  }
  const auto* route = std::get_if<Route>(&activity);
  return route ? "\n[drive]\n" + text_entry("clicks", route_text(*route)) : "";
}

}  // namespace backtrack
