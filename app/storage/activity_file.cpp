#include "app/storage/activity_file.hpp"

#include <fmt/ranges.h>

#include "app/storage/toml.hpp"
#include "core/problems/catalog.hpp"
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
  table.allow_only({"answered", "right", "streak"});
  Score score;
  const std::string steps = table.text("answered", "");
  for (const std::string_view step : split_words(steps, " \n"))
    score.answered.insert(require_integer(step, {"an answered step", 0, no_limit}));
  score.right = static_cast<int>(table.count("right", 0, std::ssize(score.answered)));
  score.streak = static_cast<int>(table.count("streak", 0, score.right));
  return score;
}

std::optional<Move> read_click(std::string_view word) {
  if (word == "back") return std::nullopt;
  const auto parts = split_words(word, ":");
  if (parts.size() != 2) refuse("a click is VARIABLE:VALUE or back, not {}", in_quotes(word));
  return Move{require_int(parts[0], {"a click's variable", -1, INT_MAX}),
              require_int(parts[1], {"a click's value", -1, INT_MAX})};
}

Route read_route(const Fields& table, const Setup& setup) {
  constexpr std::size_t most_clicks = 100'000;
  table.allow_only({"clicks"});
  Route route;
  const std::string clicks = table.text("clicks", "");
  for (const std::string_view word : split_words(clicks, " \n")) route.push_back(read_click(word));
  if (route.size() > most_clicks) refuse("a drive has at most {} clicks", with_commas(most_clicks));
  Pane pane(setup, Scheduler::without_threads());
  return Drive(pane, route).route();  // Only the rules can tell whether it is one.
}

}  // namespace

Activity read_activity(const Fields& file, const Setup& focused) {
  Activity activity;
  for (const std::string_view key : {"edit", "predict", "drive"}) {
    const std::optional<Fields> table = file.table(key);
    if (!table) continue;
    activity = file.blaming(key, [&]() -> Activity {
      if (!holds_alternative<std::monostate>(activity))
        refuse("a workspace has only one of [edit], [predict] and [drive]");
      if (key == "edit") return read_edit(*table);
      if (focused.is_altered()) refuse("a pane with a 'mistake' or a 'trace' has no practice");
      if (key == "predict") return read_score(*table);
      return read_route(*table, focused);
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
                       fmt::join(score->answered, " "), score->right, score->streak);
  }
  const auto* route = std::get_if<Route>(&activity);
  if (route == nullptr) return {};
  std::vector<std::string> words;
  for (const std::optional<Move>& click : *route)
    words.push_back(click ? fmt::format("{}:{}", click->var, click->value) : "back");
  return "\n[drive]\n" + text_entry("clicks", joined(words, " "));
}

}  // namespace backtrack
