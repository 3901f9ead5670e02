#include "visualizers/boards/knapsack_board.hpp"

#include <fmt/format.h>

#include "core/problems/knapsack/narration.hpp"
#include "core/text/numbers.hpp"
#include "visualizers/boards/parts.hpp"
#include "visualizers/editors/draft.hpp"

namespace backtrack {
namespace {

using knapsack::Amount;
using knapsack::Bound;
using knapsack::Item;

class KnapsackPainter {
 public:
  KnapsackPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<knapsack::Rules>()),
        sack_(rules_.sack()),
        event_(input.search.event()),
        text_(caption_size(input.area)),
        in_best_(sack_.items.size()),
        played_(input.search.played()),
        decisions_(sack_.items.size(), -1) {
    for (const Event& played : played_) decisions_[played.move.var] = played.move.value;
    for (const Move move : input.search.solution_moves())
      in_best_[move.var] = move.value == knapsack::take;
  }

  void paint() {
    const float gauge = text_ * 4.6F;
    const float cards =
        std::min(input_.area.h - 2 * gauge, text_ * (rules_.item_count() > 5 ? 20 : 9));
    Rect area = Rect::around(input_.area.centre(), input_.area.w, cards + 2 * gauge);
    paint_items(area.take_top(cards));
    paint_sack(area.take_top(gauge).inset(4, 0));
    paint_bound(area.inset(4, 0));
  }

 private:
  void paint_items(Rect area) {
    const int most = std::max(4, static_cast<int>(area.w * area.h / (text_ * text_ * 10)));
    const Window window = Window::around(rules_.decided(), rules_.item_count(), most);
    if (window.count < rules_.item_count()) {
      scene_.label(area.take_top(text_ * 1.4F).inset(4, 0),
                   fmt::format("Items {} to {} of {}", window.first + 1,
                               window.first + window.count, rules_.item_count()),
                   {text_, theme_.muted});
    }
    const Shelf shelf(area, window.count, 1.15F, text_ * 6.8F);
    const HeatMap heat(input_.heat);
    for (int i = 0; i < window.count; ++i) {
      const Rect card = shelf.cell(i).inset(std::min(4.F, shelf.cell(i).h * 0.05F));
      paint_item(card, window.first + i, heat);
    }
  }

  void paint_item(Rect card, int rank, const HeatMap& heat) {
    const int index = rules_.order()[rank];
    const Item& item = rules_.item(index);
    const bool taken = decisions_[index] == knapsack::take;
    const bool skipped = decisions_[index] == knapsack::skip;
    const bool refused = event_.kind == EventKind::reject && event_.move.var == index;
    Tone tone = skipped ? Tone{theme_.faint, theme_.well} : Tone{theme_.ink, theme_.card};
    if (taken) tone = event_.kind == EventKind::solution ? theme_.solution : theme_.guess;
    if (refused) tone = theme_.prune;
    const float radius = std::min(7.F, card.h * 0.15F);
    scene_.box(card, radius)
        .fill(tone.soft)
        .stroke(taken ? tone.strong : theme_.rule, 1.5F)
        .tag("item", index);

    const std::string weight = sack_.weight_text(item.weight);
    const std::string ratio =
        item.weight == 0
            ? "weightless"
            : fmt::format("{:.1f} per unit", to_double({item.value, sack_.value_places}) /
                                                 to_double({item.weight, sack_.weight_places}));
    scene_.hotspot({card, fmt::format("{}: weight {}, value {}, {}", sack_.item_name(index), weight,
                                      sack_.value_text(item.value), ratio)});
    heat.draw(scene_, index, card, radius);
    if (input_.answerable) scene_.answer_spot(card, {index, -1}, sack_.item_name(index));

    const bool roomy = card.h >= text_ * 4.6F && card.w >= text_ * 4.8F;
    Rect inner = card.inset(3, card.h * 0.08F);
    const float line = inner.h * (roomy ? 0.26F : 0.42F);
    const TextStyle small{std::min(text_, line * 0.85F), theme_.muted, Font::regular,
                          Align::centre};
    const bool ratio_fits =
        scene_.width("00.0 per unit", small) * 0.8F <= inner.w;  // Alike for all cards.
    if (roomy && (ratio_fits || !item.name.empty()))
      scene_.label(inner.take_bottom(line), item.name.empty() ? ratio : item.name, small);
    scene_.label(inner.take_bottom(line),
                 (scene_.width("weight " + weight, small) <= inner.w ? "weight " : "w ") + weight,
                 small);
    scene_
        .label(inner, sack_.value_text(item.value),
               {std::min(text_ * 1.9F, inner.h * 0.85F), tone.strong, Font::bold, Align::centre})
        .tag("item", index);
    if (skipped) scene_.line(inner.at(0.2F, 0.5F), inner.at(0.8F, 0.5F), theme_.muted, 1.5F);
    if (in_best_[index]) {
      const float size = std::min(text_, card.h * 0.3F);
      scene_.text(card.at(1, 0) + Point{-size * 0.8F, size * 0.8F}, "✓",
                  {size, theme_.solution.strong, Font::symbols, Align::centre});
    }
    if (event_.move.var == index) draw_focus(scene_, card, event_.kind, radius);
  }

  /// Writes the caption of a gauge, and returns the place of its bar.
  Rect gauge(Rect area, const std::string& caption) {
    area.take_top(text_ * 0.6F);
    scene_.label(area.take_top(text_ * 1.7F), caption, {text_, theme_.muted});
    return area.inset(0, 1);
  }

  void paint_sack(Rect area) {
    const bool fills = rules_.fills_greedily() && event_.kind != EventKind::reject &&
                       rules_.decided() < rules_.item_count();
    const Rect bar =
        gauge(area, fmt::format("Sack: {} of {} used{}", sack_.weight_text(rules_.weight()),
                                sack_.weight_text(sack_.capacity),
                                fills ? ", the bound fills the rest" : ""));
    scene_.box(bar, 5).fill(theme_.well.faded(0.6F));
    Rect room = bar;
    const auto add = [&](int index, Amount weight, Tone tone, bool real_item,
                         const std::string& name) {
      const Rect part =
          room.take_left(bar.w * real(weight) / real(std::max<Amount>(sack_.capacity, 1)));
      if (part.w < 3) {
        if (real_item) scene_.box(part).fill(tone.strong);
        return;
      }
      scene_.box(part.inset(1, 0), 5)
          .toned(tone, 1.5F)
          .dashed(real_item ? 0 : 4)
          .tag("in sack", index);
      const TextStyle style{text_, tone.strong, real_item ? Font::bold : Font::regular,
                            Align::centre};
      if (scene_.width(name, style) * 0.8F < part.w - 6) {
        scene_.label(part.inset(3, 0), name, style).tag("in sack", index);
      }
    };
    const auto add_whole = [&](int index, Tone tone, bool real_item) {
      add(index, rules_.item(index).weight, tone, real_item, sack_.item_name(index));
    };

    for (const Event& played : played_) {
      if (played.move.value == knapsack::take) add_whole(played.move.var, theme_.guess, true);
    }
    if (event_.reason == Reason::overweight) {
      add(event_.move.var, rules_.room(), theme_.prune, false,
          "needs " + sack_.weight_text(rules_.item(event_.move.var).weight));
      scene_.cross(bar.at(1, 0.5F) - Point{3, 0}, 5, theme_.prune.strong);
    }
    if (!fills) return;
    const Tone ghost{theme_.guess.strong, theme_.card};
    const knapsack::Ceiling ceiling =
        rules_.ceiling([&](int index) { add_whole(index, ghost, false); });
    if (ceiling.split_item >= 0) {
      add(ceiling.split_item, ceiling.part, ghost, false,
          fmt::format("{}/{} of {}", sack_.weight_text(ceiling.part),
                      sack_.weight_text(rules_.item(ceiling.split_item).weight),
                      sack_.item_name(ceiling.split_item)));
    }
  }

  void paint_bound(Rect area) {
    const bool bounded =
        rules_.options().bound != Bound::none && rules_.decided() < rules_.item_count();
    const Rect bar =
        gauge(area, bounded ? "Bound against best" : "Value against best").inset(0, text_ * 0.25F);
    // No true ceiling is above the root's, which makes that a fixed scale.
    knapsack::Rules root = rules_;
    for (const Event& played : played_) root.undo(played.move);
    const double scale = std::max(1.0, approximate(root, root.ceiling()));
    const auto reach = [&](double amount) { return bar.w * real(std::min(amount / scale, 1.0)); };

    const Tone tone = event_.kind == EventKind::cut        ? theme_.prune
                      : event_.kind == EventKind::solution ? theme_.solution
                                                           : theme_.guess;
    const auto value = static_cast<double>(rules_.value());
    const Rect filled{bar.x, bar.y, reach(bounded ? approximate(rules_, rules_.ceiling()) : value),
                      bar.h};
    scene_.box(bar, 5).fill(theme_.well);
    if (filled.w > 1) scene_.box(filled, 5).toned(tone).tag("bound");

    const std::string text =
        bounded ? "bound " + ceiling_text(rules_) : "value " + sack_.value_text(rules_.value());
    scene_.text({bar.x + 8, bar.centre().y}, text, {text_, tone.strong, Font::bold});

    const float x = bar.x + reach(static_cast<double>(rules_.best()));
    const TextStyle best{text_, theme_.solution.strong, Font::bold, Align::right};
    scene_.line({x, bar.y - 4}, {x, bar.bottom() + 4}, best.color, 3).tag("best");
    const std::string best_text =
        (rules_.best() > 0 ? "✓ best " : "best ") + sack_.value_text(rules_.best());
    const float width = scene_.width(best_text, best);
    const float right =
        std::clamp(x + width / 2, std::min(bar.x + text_ * 10 + width, bar.right()), bar.right());
    scene_.text({right, bar.y - text_ * 1.15F}, best_text, best).tag("best");
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const knapsack::Rules& rules_;
  const knapsack::Sack& sack_;
  const Event& event_;
  float text_;  ///< The size of captions, to which all else is scaled.
  std::vector<bool> in_best_;
  std::vector<Event> played_;
  std::vector<int> decisions_;  ///< For each item; -1 while it is open.
};

}  // namespace

Board knapsack_board() {
  return {
      .draws = has_rules<knapsack::Rules>,
      .draw = [](Scene& scene, const BoardInput& input) { KnapsackPainter(scene, input).paint(); },
      .counts = {"rejected", "cuts", "best"},
      .tree = {.pills = true, .legend = "value (≤ bound)"},
      .draft = table_draft};
}

}  // namespace backtrack
