// The knapsack's items: as cards if those fit, and else as a table.
#include <fmt/format.h>

#include "core/problems/knapsack/narration.hpp"
#include "core/text/numbers.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/knapsack/view.hpp"

namespace backtrack::knapsack {
namespace {

constexpr float least_card_height = 58;
constexpr float item_row_height = 19;

struct ItemState {
  int decision = -1;  ///< `take` or `skip`, or -1 while the item is open.
  bool is_in_bound = false;
  bool is_in_best = false;
};

class ItemPainter {
 public:
  ItemPainter(Scene& scene, const BoardInput& input, const Explanation& why)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<Rules>()),
        sack_(rules_.sack()),
        event_(why.about == Explanation::About::failure ? input.search.event() : why.event),
        focus_color_(why.about == Explanation::About::failure ? theme_.undone.strong
                                                              : tone_of(theme_, why).strong),
        heat_(input.heat),
        states_(sack_.items.size()) {
    for (const Event& played : input.search.played())
      states_[played.move.var].decision = played.move.value;
    for (const Move move : input.search.state().solution_moves())
      states_[move.var].is_in_best = move.value == take;
    if (event_.kind == EventKind::reject || event_.kind == EventKind::solution ||
        why.about == Explanation::About::failure)
      return;
    std::vector<int> counted;
    const std::optional<UpperBound> bound = counted_bound(rules_, counted);
    if (bound && bound->part > 0) counted.push_back(bound->split_item);
    for (const int index : counted) states_[index].is_in_bound = true;
  }

  void paint(Rect area) {
    scene_.add_to_key({"■", "taken", taken_tone().strong});
    scene_.add_to_key({"■", "skipped", theme_.faint});
    if (rules_.cuts_by_best())
      scene_.add_to_key(
          {"- -", "in the bound", theme_.guess.strong, "It is not taken, but counted in the sum."});
    scene_.add_to_key({"□", "in the best sack", theme_.solution.strong});
    if (event_.kind == EventKind::reject)
      scene_.add_to_key({"■", "too heavy", theme_.prune.strong});

    measure();
    const float card = std::max(name_width_, number_width_ + width_of("weight ")) + 12;
    const int columns = static_cast<int>(area.w / card);
    if (rules_.item_count() <= columns * static_cast<int>(area.h / least_card_height)) {
      paint_cards(area, columns);
    } else {
      paint_table(area);
    }
  }

 private:
  float width_of(std::string_view text, Font font = Font::regular) const {
    return scene_.width(text, {least_text, {}, font});
  }
  Tone taken_tone() const {
    return input_.search.event().kind == EventKind::solution ? theme_.solution : theme_.guess;
  }

  /// An even sample stands for a long list.
  void measure() {
    for (int index = rules_.item_count() - 1; index >= 0; index -= 1 + rules_.item_count() / 200) {
      const Item& item = rules_.item(index);
      name_width_ = std::max(name_width_, width_of(sack_.item_name(index), Font::bold));
      number_width_ = std::max({number_width_, width_of(sack_.weight_text(item.weight)),
                                width_of(sack_.value_text(item.value))});
    }
    name_width_ = std::min(name_width_, 130.F);
  }

  void paint_cards(Rect area, int columns) {
    const int count = rules_.item_count();
    if (count == 0) return;
    const int rows = (count + columns - 1) / columns;
    const int across = (count + rows - 1) / rows;
    area = Rect::around(area.centre(), std::min(area.w, real(across) * 150),
                        std::min(area.h, real(rows) * 110));
    for (int rank = 0; rank < count; ++rank)
      paint_card(area.cell(rank / across, rank % across, rows, across).inset(3),
                 rules_.order()[rank]);
  }

  void paint_card(Rect card, int index) {
    const Item& item = rules_.item(index);
    const Color ink = paint_ground(card, index);
    Rect inner = card.inset(2, 2);
    const bool has_ratio = card.h >= 84 && card.w >= 116;  // The same for all cards.
    const float line = inner.h / (has_ratio ? 4.3F : 3.1F);
    const TextStyle small{std::clamp(card.w / 6.5F, least_text, 17.F), ink, Font::regular,
                          Align::centre};
    if (has_ratio)
      scene_.inscribe(inner.take_bottom(line), ratio_text(item),
                      {least_text, theme_.muted, Font::regular, Align::centre});
    scene_.inscribe(inner.take_bottom(line), "value " + sack_.value_text(item.value), small);
    scene_.inscribe(inner.take_bottom(line), "weight " + sack_.weight_text(item.weight), small);
    paint_name(inner, index,
               {std::clamp(inner.h * 0.8F, least_text, 22.F), ink, Font::bold, Align::centre});
  }

  /// The table runs down one block of columns after another. Its numbers give way if only then
  /// all the items fit.
  void paint_table(Rect area) {
    const int count = rules_.item_count();
    const int most_rows = std::max(1, static_cast<int>(area.h / item_row_height) - 1);
    const float names = name_width_ + 14;
    float column = std::max(number_width_ + 6, width_of("weight") + 4);
    const auto blocks_of = [&](float width) {
      return std::max(1, static_cast<int>(area.w / width));
    };
    if (blocks_of(names + 2 * column) * most_rows < count && blocks_of(names) * most_rows >= count)
      column = 0;
    const int most_blocks = blocks_of(names + 2 * column);

    VisibleRange page{0, count};
    int rows = most_rows;
    if (most_blocks * rows < count) {
      rows = std::max(1, rows - 1);
      page = page_of(most_blocks * rows);
      scene_.inscribe(
          area.take_top(item_row_height),
          fmt::format("Items {} to {} of {}", page.first + 1, page.first + page.count, count),
          {least_text, theme_.muted});
    }
    const int blocks = std::min(most_blocks, (count + rows - 1) / rows);
    rows = std::min(rows, (count + blocks - 1) / blocks);
    area = Rect::around(area.centre(), std::min(area.w, real(blocks) * (names + 2 * column) * 1.5F),
                        std::min(area.h, real(rows + 1) * 30));
    for (int i = 0; i < page.count; ++i) {
      const auto line = [&](int row) {
        return area.cell(row, i / rows, rows + 1, blocks).inset(2, 1);
      };
      const int index = rules_.order()[page.first + i];
      const Item& item = rules_.item(index);
      if (i % rows == 0) paint_numbers(line(0), column, "weight", "value", theme_.muted);
      const Rect row = line(i % rows + 1);
      const Color ink = paint_ground(row, index);
      paint_name(paint_numbers(row, column, sack_.weight_text(item.weight),
                               sack_.value_text(item.value), ink),
                 index, {least_text, ink, Font::bold});
    }
  }

  /// The page of the item in focus. So a question about an item never turns the page.
  VisibleRange page_of(int size) const {
    const std::span<const int> order = rules_.order();
    const int rank =
        event_.move.var < 0
            ? std::max(rules_.decided() - 1, 0)
            : static_cast<int>(std::ranges::find(order, event_.move.var) - order.begin());
    const int first = rank / size * size;
    return {first, std::min(size, rules_.item_count() - first)};
  }

  /// Returns the room that is left for the name.
  Rect paint_numbers(Rect row, float column, std::string_view weight, std::string_view value,
                     Color color) {
    row = row.inset(4, 0);
    for (const std::string_view text : {value, weight})
      scene_.inscribe(row.take_right(column), text,
                      {least_text, color, Font::regular, Align::right});
    return row;
  }

  void paint_name(Rect area, int index, const TextStyle& style) {
    const Shape& name = scene_.label(area, sack_.item_name(index), style).tag("item", index);
    if (states_[index].decision != skip) return;
    const float width = scene_.fonts().width(name.text, name.font, name.radius);
    const Point start = name.a - Point{width * share_before(style.align) + 2, 0};
    scene_.line(start, start + Point{width + 4, 0}, theme_.muted, 1.5F);
  }

  std::string ratio_text(const Item& item) const {
    if (item.weight == 0) return "weightless";
    return fmt::format("{:.3g} per weight", to_double({item.value, sack_.value_places}) /
                                                to_double({item.weight, sack_.weight_places}));
  }

  /// Draws all of an item but its text, and returns the colour for that.
  Color paint_ground(Rect area, int index) {
    const auto [decision, is_in_bound, is_in_best] = states_[index];
    const bool in_focus = event_.move.var == index;
    const Tone tone = in_focus && event_.kind == EventKind::reject ? theme_.prune
                      : decision == take                           ? taken_tone()
                      : decision == skip                           ? Tone{theme_.muted, theme_.well}
                                                                   : Tone{theme_.ink, theme_.card};
    const float radius = std::min(6.F, area.h / 5);
    if (is_in_best)
      scene_.box(area.inset(area.h > 30 ? -2 : -0.5F), radius + 2)
          .stroke(theme_.solution.strong, area.h > 30 ? 2 : 1.2F)
          .tag("best item", index);
    scene_.box(area.inset(1), radius)
        .fill(tone.soft)
        .stroke(is_in_bound        ? theme_.guess.strong
                : decision == take ? tone.strong
                                   : theme_.rule,
                area.h > 30 ? 1.5F : 1)
        .dashed(is_in_bound ? 4 : 0)
        .tag("item", index);
    if (in_focus) scene_.box(area.inset(1), radius).stroke(focus_color_, 3).tag("focus");

    const Item& item = rules_.item(index);
    const std::string name = sack_.item_name(index);
    scene_.hotspot(
        {area, fmt::format("{}: weight {}, value {}, {}", name, sack_.weight_text(item.weight),
                           sack_.value_text(item.value), ratio_text(item))});
    heat_.draw(scene_, index, area, radius);
    if (input_.answerable) scene_.answer_spot(area, {index, -1}, name);
    return tone.strong;
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Rules& rules_;
  const Sack& sack_;
  Event event_;  ///< Its move is in focus.
  Color focus_color_;
  HeatMap heat_;
  std::vector<ItemState> states_;
  float name_width_ = 0;
  float number_width_ = 0;
};

}  // namespace

void draw_items(Scene& scene, Rect area, const BoardInput& input, const Explanation& why) {
  ItemPainter(scene, input, why).paint(area);
}

}  // namespace backtrack::knapsack
