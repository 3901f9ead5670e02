// What the listing needs to know of an instance and of a call.
#include "core/problems/game/narration.hpp"
#include "visualizers/code/facts.hpp"
#include "visualizers/problems/game/view.hpp"

namespace backtrack::game {

NamedValues listing_facts(const ListingSubject& subject, Language /*language*/) {
  const std::shared_ptr<const Game> game = shared_data<Game>(subject.instance);
  const auto* position = std::get_if<Opening>(&game->start);
  if (position == nullptr)
    return {{"kind", "tree"},
            {"start", write_text(*game).input},
            {"maximises", subject.settings.is("first", "max") ? "True" : "False"}};
  std::string marks = position->board.text();
  std::erase(marks, '/');
  return {
      {"kind", position->depth ? "limited" : "board"},
      {"start", fmt::format("\"{}\"", marks)},
      {"maximises", position->board.is_turn_of_x() ? "True" : "False"},
      {"empty", std::to_string(squares - position->board.marks() - position->depth.value_or(0))}};
}

ListingCall listing_call(const Search& search, std::span<const Move> path, Move /*trying*/) {
  const Rules& rules = *search.rules_as<Rules>();
  const std::string node = path.empty() ? "START" : move_name(rules, path.back());
  if (!rules.prunes() || path.size() >= rules.calls().size()) return {node, ""};
  const Call& call = rules.calls()[path.size()];
  return {fmt::format("{}, alpha={}, beta={}", node, rules.positions().text_of(call.alpha),
                      rules.positions().text_of(call.beta)),
          ""};
}

}  // namespace backtrack::game
