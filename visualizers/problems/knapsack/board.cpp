// The knapsack's items as cards, how full the sack is, and the bound as a sum.
#include <fmt/format.h>

#include "core/problems/knapsack/narration.hpp"
#include "core/text/numbers.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/sum.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/problems/knapsack/view.hpp"

namespace backtrack::knapsack {
namespace {

constexpr std::array<std::string_view, 3> tree_columns{"weight", "value", "bound"};

class KnapsackPainter {
 public:
  KnapsackPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<Rules>()),
        sack_(rules_.sack()),
        why_(input.why()),
        text_(caption_size(input.area)),
        decisions_(sack_.items.size(), -1) {
    for (const Event& played : input.search.played())
      decisions_[played.move.var] = played.move.value;
    if (!why_.causes.limit)
      why_.causes = input.search.state().causes();  // An open item has no sum of its own.
  }

  void paint() {
    Rect area = input_.area;
    if (area.h < sum_height + 70) {
      draw_sum(scene_, area, why_);
      return;
    }
    area = Rect::around(area.centre(), area.w,
                        std::min(area.h, text_ * (rules_.item_count() > 5 ? 30 : 19)));
    draw_sum(scene_, area.take_bottom(area.h > 300 ? sum_height * 1.25F : sum_height), why_);
    area.take_bottom(6);
    if (area.h > 150) paint_sack(area.take_bottom(44).inset(2, 0));
    paint_items(area);
  }

 private:
  void paint_items(Rect area) {
    const int columns = std::max(1, static_cast<int>(area.w / 72));
    const bool all_fit = rules_.item_count() <= columns * static_cast<int>(area.h / 58);
    const int rows = std::max(1, static_cast<int>((area.h - (all_fit ? 0.F : 20.F)) / 58));
    const VisibleRange visible =
        VisibleRange::around(rules_.decided(), rules_.item_count(), columns * rows);
    if (!all_fit) {
      scene_.label(area.take_top(20).inset(4, 0),
                   fmt::format("Items {} to {} of {}", visible.first + 1,
                               visible.first + visible.count, rules_.item_count()),
                   {least_text, theme_.muted});
    }
    const int used_rows = (visible.count + columns - 1) / columns;
    const int across = (visible.count + used_rows - 1) / used_rows;
    area = Rect::around(area.centre(), std::min(area.w, real(across) * 130),
                        std::min(area.h, real(used_rows) * 100));
    const HeatMap heat(input_.heat);
    for (int i = 0; i < visible.count; ++i)
      paint_item(area.cell(i / across, i % across, used_rows, across).inset(2.5F),
                 rules_.order()[visible.first + i], heat);
  }

  void paint_item(Rect card, int index, const HeatMap& heat) {
    const Item& item = rules_.item(index);
    const bool taken = decisions_[index] == take;
    const bool skipped = decisions_[index] == skip;
    const bool in_focus = why_.event.move.var == index;
    Tone tone = skipped ? Tone{theme_.muted, theme_.well} : Tone{theme_.ink, theme_.card};
    if (taken)
      tone = input_.search.event().kind == EventKind::solution ? theme_.solution : theme_.guess;
    if (in_focus && why_.event.kind == EventKind::reject) tone = theme_.prune;
    scene_.box(card, 6)
        .fill(tone.soft)
        .stroke(taken ? tone.strong : theme_.rule, 1.5F)
        .tag("item", index);

    const std::string name = sack_.item_name(index);
    const std::string weight = sack_.weight_text(item.weight);
    const std::string value = sack_.value_text(item.value);
    const std::string ratio =
        item.weight == 0
            ? "weightless"
            : fmt::format("{:.1f} per unit", to_double({item.value, sack_.value_places}) /
                                                 to_double({item.weight, sack_.weight_places}));
    scene_.hotspot({card, fmt::format("{}: weight {}, value {}, {}", name, weight, value, ratio)});
    heat.draw(scene_, index, card, 6);
    if (input_.answerable) scene_.answer_spot(card, {index, -1}, name);

    Rect inner = card.inset(2, 2);
    const TextStyle small{least_text, tone.strong, Font::regular, Align::centre};
    const bool has_ratio = card.h >= 84 && card.w >= 96;  // The same for all cards.
    const float line = inner.h / (has_ratio ? 4.3F : 3.1F);
    if (has_ratio)
      scene_.inscribe(inner.take_bottom(line), ratio,
                      {least_text, theme_.muted, Font::regular, Align::centre});
    scene_.inscribe(inner.take_bottom(line), (card.w >= 84 ? "value " : "v ") + value, small);
    scene_.inscribe(inner.take_bottom(line), (card.w >= 84 ? "weight " : "w ") + weight, small);
    scene_
        .label(
            inner, name,
            {std::clamp(inner.h * 0.8F, least_text, 22.F), tone.strong, Font::bold, Align::centre})
        .tag("item", index);
    if (skipped) scene_.line(inner.at(0.12F, 0.5F), inner.at(0.88F, 0.5F), theme_.muted, 1.5F);
    if (const Event& now = input_.search.event();
        now.kind == EventKind::unchoose && now.move.var == index)
      scene_.box(card.inset(-1), 6).stroke(theme_.ink, 2).dashed().tag("undone");
    if (in_focus) scene_.box(card, 6).stroke(tone_of(theme_, why_).strong, 3).tag("focus");
  }

  /// Shows how full the sack is, and how the bound would fill the rest.
  void paint_sack(Rect area) {
    scene_.inscribe(area.take_top(24),
                    fmt::format("weight {} of {}", sack_.weight_text(rules_.weight()),
                                sack_.weight_text(sack_.capacity)),
                    {least_text, theme_.muted});
    scene_.box(area, 4).fill(theme_.well);
    Rect room = area;
    const auto width_of = [&](Amount weight) {
      return area.w * real(weight) / real(std::max<Amount>(sack_.capacity, 1));
    };
    const auto add = [&](int index, Amount weight, bool is_in) {
      const Rect part = room.take_left(width_of(weight));
      if (part.w < 3) return;
      scene_.box(part.inset(0.5F, 0), 4)
          .toned({theme_.guess.strong, is_in ? theme_.guess.soft : theme_.card})
          .dashed(is_in ? 0 : 4)
          .tag("in sack", index);
      scene_
          .inscribe(
              part.inset(2, 0), sack_.item_name(index),
              {least_text, theme_.guess.strong, is_in ? Font::bold : Font::regular, Align::centre})
          .tag("in sack", index);
    };
    scene_.box({area.x, area.y, width_of(rules_.weight()), area.h}, 4).fill(theme_.guess.soft);
    for (const int index : rules_.order().first(rules_.decided())) {
      if (decisions_[index] == take) add(index, rules_.item(index).weight, true);
    }
    if (!rules_.fills_greedily() || why_.causes.total.name != "bound" || why_.then) return;
    const UpperBound upper_bound =
        rules_.upper_bound([&](int index) { add(index, rules_.item(index).weight, false); });
    if (upper_bound.split_item >= 0) add(upper_bound.split_item, upper_bound.part, false);
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Rules& rules_;
  const Sack& sack_;
  Explanation why_;
  float text_;
  std::vector<int> decisions_;  ///< `take` or `skip` for each item, or -1 while it is open.
};

TreeLevel tree_level(const Search& search, int row) {
  const auto& rules = *search.rules_as<Rules>();
  if (row > rules.item_count()) return {};
  const int index = rules.order()[row - 1];
  return {index, rules.sack().item_name(index),
          fmt::format("w{} v{}", rules.sack().weight_text(rules.item(index).weight),
                      rules.sack().value_text(rules.item(index).value))};
}

void draw(Scene& scene, const BoardInput& input) { KnapsackPainter(scene, input).paint(); }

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
                   .legend = "— take   - - skip",
                   .columns = tree_columns,
                   .level = tree_level,
                   .dashed_edge = "skip",
                   .is_primary = true,
                   .face = "value"},
          .locals = locals,
          .thumbnails = {draw_thumbnail, [](const Search&) { return 84.F; }},
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::knapsack
