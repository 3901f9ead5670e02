// The knapsack's board is its items above its bound.
#include <fmt/format.h>

#include "core/text/wording.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/board/written_sum.hpp"
#include "visualizers/problems/knapsack/view.hpp"

namespace backtrack::knapsack {
namespace {

constexpr std::array<std::string_view, 3> tree_columns{"weight", "value", "bound"};

TreeLevel tree_level(const Search& search, int row) {
  const auto& rules = *search.rules_as<Rules>();
  if (row > rules.item_count()) return {};
  const int index = rules.order()[row - 1];
  return {index,
          rules.sack().item_name(index),
          {rules.sack().weight_text(rules.item(index).weight),
           rules.sack().value_text(rules.item(index).value)}};
}

void draw(Scene& scene, const BoardInput& input) {
  const Explanation why = why_at_node(input);
  const float most = input.search.rules_as<Rules>()->item_count() > 5 ? 32 : 22;
  Rect area = Rect::around(input.area.centre(), std::min(input.area.w, 720.F),
                           std::min(input.area.h, caption_size(input.area) * most));
  const Rect sum = area.take_bottom(written_sum_height(area));
  area.take_bottom(4);
  if (area.h > 0) draw_items(scene, area, input, why);
  draw_bound(scene, sum, why.then ? *why.then : input.search, why);
}

/// Draws the sack, filled from the bottom by weight.
void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  const Sack& sack = search.rules_as<Rules>()->sack();
  const Rect caption = area.take_top(18);
  const float unit = area.h / real(std::max<Amount>(sack.capacity, 1));
  scene.box(area, 3).fill(scene.theme().well);
  Amount value = 0;
  for (const Event& event : played) {
    if (event.move.value != take) continue;
    const Item& item = sack.items[event.move.var];
    value += item.value;
    draw_block(scene, area.take_bottom(real(item.weight) * unit), sack.item_name(event.move.var));
  }
  draw_objective(scene, caption, "value " + sack.value_text(value));
}

std::string locals(const Search& search, int depth, Move move) {
  return fmt::format("i = {} ({}), choice = {}", depth,
                     search.rules_as<Rules>()->sack().item_name(move.var),
                     move.value == take ? "take" : "skip");
}

std::string guess_in_words(const Search& search, Move move) {
  return fmt::format("{} {}", move.value == take ? "took" : "skipped",
                     search.rules_as<Rules>()->sack().item_name(move.var));
}

std::string solution_in_words(const Search& search) {
  const Answer answer = search.state().answer();
  std::vector<std::string> names;
  for (const std::int64_t item : std::get<std::vector<std::int64_t>>(answer.solution))
    names.push_back(search.rules_as<Rules>()->sack().item_name(static_cast<int>(item)));
  if (names.empty()) return "no items";
  return (names.size() == 1 ? "item " : "items ") + listed(names, "and", names.size());
}

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  const Sack& sack = *shared_data<Sack>(instance);
  std::vector<std::vector<std::string>> rows;
  for (const Item& item : sack.items)
    rows.push_back({item.name, sack.weight_text(item.weight), sack.value_text(item.value)});
  return table_draft({"name", "weight", "value"}, std::move(rows));
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Sack>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"best", "cuts", "rejected"},
          .tree = {.pills = true,
                   .legend = "value",
                   .columns = tree_columns,
                   .level = tree_level,
                   .solid_edge = "take",
                   .dashed_edge = "skip",
                   .is_primary = true},
          .locals = locals,
          .thumbnails = {draw_thumbnail, [](const Search&) { return 84.F; }},
          .guess_in_words = guess_in_words,
          .solution_in_words = solution_in_words,
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::knapsack
