#include "visualizers/board/thumbnails.hpp"

#include "core/problems/coloring/rules.hpp"
#include "core/problems/knapsack/rules.hpp"
#include "core/problems/partition/rules.hpp"
#include "visualizers/problems/coloring/board.hpp"
#include "visualizers/problems/queens/board.hpp"
#include "visualizers/problems/sudoku/board.hpp"

namespace backtrack {
namespace {

template <class Rules, class Data>
Rules after(const Data& instance, std::span<const Event> played) {
  Rules rules(std::make_shared<const Data>(instance), {});
  for (const Event& event : played) rules.play(event.move);
  return rules;
}

/// In a solution it no longer matters which moves were forced.
std::vector<Event> as_guesses(std::span<const Event> played) {
  std::vector<Event> guesses(played.begin(), played.end());
  for (Event& event : guesses) event.kind = EventKind::choose;
  return guesses;
}

void queens_thumbnail(Scene& scene, Rect area, const Search& search,
                      std::span<const Event> played) {
  draw_queens(scene, area, after<queens::Rules>(search.rules_as<queens::Rules>()->board(), played),
              as_guesses(played), {}, HeatMap({}));
}

std::optional<Move> mirrored_queen(const Search& search, Move queen) {
  const queens::Board& board = search.rules_as<queens::Rules>()->board();
  const auto image = [&](Move one) { return Move{one.var, board.size - 1 - one.value}; };
  if (std::ranges::any_of(board.pinned, [&](Move pin) { return image(pin) != pin; }))
    return std::nullopt;
  return image(queen);
}

void sudoku_thumbnail(Scene& scene, Rect area, const Search& search,
                      std::span<const Event> played) {
  draw_sudoku(scene, area, after<sudoku::Rules>(search.rules_as<sudoku::Rules>()->puzzle(), played),
              as_guesses(played), {}, HeatMap({}));
}

void coloring_thumbnail(Scene& scene, Rect area, const Search& search,
                        std::span<const Event> played) {
  const coloring::Graph& graph = search.rules_as<coloring::Rules>()->graph();
  const float radius = std::clamp(area.w * 0.24F / std::sqrt(real(graph.size())), 1.F, 11.F);
  const std::vector<Point> points = fit_places(graph.places(), area.inset(radius + 2));
  const bool sparse = graph.edge_count() <= 100;
  for (int vertex = 0; vertex < graph.size() && sparse; ++vertex) {
    for (const int other : graph.neighbours[vertex]) {
      if (other > vertex) scene.line(points[vertex], points[other], scene.theme().faint);
    }
  }
  for (const Event& event : played.first(std::min<std::size_t>(played.size(), 500))) {
    scene.box(Rect::around(points[event.move.var], 2 * radius, 2 * radius), sparse ? radius : 0)
        .fill(scene.theme().series(event.move.value).strong);
  }
}

/// A block with its name, if there is room to see it.
void draw_block(Scene& scene, Rect block, const std::string& name) {
  if (std::min(block.w, block.h) < 2) return;
  scene.box(block.inset(0.5F), 2).toned(scene.theme().guess);
  scene.inscribe(block.inset(2, 0), name,
                 {least_text, scene.theme().guess.strong, Font::medium, Align::centre});
}

/// The sack, filled from the bottom by weight.
void knapsack_thumbnail(Scene& scene, Rect area, const Search& search,
                        std::span<const Event> played) {
  const knapsack::Sack& sack = search.rules_as<knapsack::Rules>()->sack();
  const Rect caption = area.take_top(18);
  const float unit = area.h / real(std::max<knapsack::Amount>(sack.capacity, 1));
  scene.box(area, 3).fill(scene.theme().well);
  knapsack::Amount value = 0;
  for (const Event& event : played) {
    if (event.move.value != knapsack::take) continue;
    const knapsack::Item& item = sack.items[event.move.var];
    value += item.value;
    draw_block(scene, area.take_bottom(real(item.weight) * unit), sack.item_name(event.move.var));
  }
  scene.inscribe(caption, "value " + sack.value_text(value),
                 {least_text, scene.theme().solution.strong, Font::bold, Align::centre});
}

void partition_thumbnail(Scene& scene, Rect area, const Search& search,
                         std::span<const Event> played) {
  const auto& rules = *search.rules_as<partition::Rules>();
  const int groups = rules.numbers().groups;
  std::vector<Rect> bins;
  bins.reserve(static_cast<std::size_t>(groups));
  for (int group = 0; group < groups; ++group) bins.push_back(area.cell(0, group, 1, groups));
  const float unit = area.h / real(std::max<Step>(rules.target(), 1));
  for (const Event& event : played) {
    const Step number = rules.number(event.move.var);
    draw_block(scene, bins[event.move.value].take_bottom(real(number) * unit),
               std::to_string(number));
  }
}

}  // namespace

void draw_moves(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  scene.box(area, 5).fill(scene.theme().well);
  area = area.inset(6, 4);
  const TextStyle style{least_text, scene.theme().ink};
  std::string text;
  for (const Event& event : played) {
    const std::string longer =
        text + (text.empty() ? "" : ", ") + search.state().move_name(event.move);
    if (scene.paragraph_height(area.w, longer + " and more", style) > area.h) {
      text += " and more";
      break;
    }
    text = longer;
  }
  scene.paragraph(area, text, style);
}

Thumbnails queens_thumbnails() {
  return {queens_thumbnail,
          [](const Search& search) {
            return std::clamp(8 * real(search.rules_as<queens::Rules>()->size()), 56.F, 130.F);
          },
          mirrored_queen};
}

Thumbnails sudoku_thumbnails() {
  return {sudoku_thumbnail, [](const Search& search) {
            return (least_text + 2) * real(search.rules_as<sudoku::Rules>()->shape().side());
          }};
}

Thumbnails coloring_thumbnails() { return {coloring_thumbnail}; }
Thumbnails knapsack_thumbnails() {
  return {knapsack_thumbnail, [](const Search&) { return 84.F; }};
}
Thumbnails partition_thumbnails() { return {partition_thumbnail}; }

}  // namespace backtrack
