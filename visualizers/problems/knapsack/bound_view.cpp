// How full the sack is, and the sum that decides a step: the bound, or a weight that is too much.
#include <fmt/format.h>

#include "core/problems/knapsack/narration.hpp"
#include "core/text/numbers.hpp"
#include "visualizers/board/written_sum.hpp"
#include "visualizers/problems/knapsack/view.hpp"

namespace backtrack::knapsack {
namespace {

class BoundPainter {
 public:
  BoundPainter(Scene& scene, const Search& search, const Explanation& why)
      : scene_(scene), rules_(*search.rules_as<Rules>()), sack_(rules_.sack()), why_(why) {
    for (const Event& played : search.played()) {
      if (played.move.value == take) packed_.push_back(played.move.var);
    }
    // A question about an open item has causes only if that item does not fit.
    const bool is_asked = why.event.kind == EventKind::start && !why.causes.because.empty();
    if (why.event.reason == overweight || is_asked) {
      too_heavy_ = why.event.move.var;
    } else if (why.event.kind != EventKind::solution) {
      bound_ = counted_bound(rules_, counted_);
    }
  }

  void paint(Rect area) {
    const float size = written_sum_text(area);
    paint_load(area.take_top(size + 6), size);
    draw_written_sum(scene_, area, size, too_heavy_ >= 0 ? weight_sum() : value_sum(), why_);
  }

 private:
  /// Adds up the items' weights or values, whose unit has so many decimal places.
  SumPart part_of(std::string heading, std::span<const int> items, Amount Item::*amount,
                  int places) const {
    constexpr std::size_t most_listed = 60;
    SumPart part{std::move(heading), ""};
    Amount total = 0;
    for (const int index : items) {
      total += rules_.item(index).*amount;
      if (part.addends.size() == most_listed) {
        ++part.unlisted;
      } else {
        part.addends.push_back(
            {sack_.item_name(index), to_string({rules_.item(index).*amount, places})});
      }
    }
    part.subtotal = to_string({total, places});
    return part;
  }

  static Term term(std::string name, Decimal amount) {
    return {std::move(name), to_double(amount), to_string(amount)};
  }
  std::string sack_heading() const { return packed_.empty() ? "the sack is empty" : "in the sack"; }

  WrittenSum weight_sum() const {
    const int places = sack_.weight_places;
    return {{part_of(sack_heading(), packed_, &Item::weight, places),
             part_of("next", {&too_heavy_, 1}, &Item::weight, places)},
            "weight",
            against_limit(term("", {rules_.weight() + rules_.item(too_heavy_).weight, places}),
                          term("capacity", {sack_.capacity, places}))};
  }

  /// The share of an item that fills the room left.
  SumPart slice() const {
    const auto [whole, index, room] = *bound_;
    const std::string name = sack_.item_name(index);
    const std::string part = sack_.weight_text(room);
    const std::string weight = sack_.weight_text(rules_.item(index).weight);
    const std::string value = bound_text(rules_, {0, index, room});
    // A bound is rounded up, so that it stays a bound.
    const double exact = approximate(rules_, {0, index, room}) * to_double({1, sack_.value_places});
    const bool is_exact =
        to_double(parse_decimal(value).value_or(Decimal{})) <= exact * (1 + 1e-12);
    return {"",
            value,
            {{rules_.fills_greedily()
                  ? fmt::format("as much {} as fits: {} of {}", name, part, weight)
                  : fmt::format("the room left, {}, at the ratio of {}", part, name),
              fmt::format("{} × {}/{} {} {}", sack_.value_text(rules_.item(index).value), part,
                          weight, is_exact ? "=" : "≈", value)}}};
  }

  WrittenSum value_sum() const {
    const int places = sack_.value_places;
    WrittenSum sum{{part_of(sack_heading(), packed_, &Item::value, places)}, "value"};
    Term total = term("", {rules_.value(), places});
    if (why_.event.kind == EventKind::solution) return {sum.parts, "new best", total.text};
    if (bound_) {
      if (!counted_.empty()) {
        sum.parts.push_back(part_of(
            rules_.options().bound == BoundRule::remaining ? "all that is left" : "what fits whole",
            counted_, &Item::value, places));
        sum.parts.back().is_supposed = true;
      }
      if (bound_->split_item >= 0 && bound_->part > 0) sum.parts.push_back(slice());
      sum.name = "bound: at most";
      total = {"", approximate(rules_, *bound_) * to_double({1, places}), bound_text(rules_)};
    }
    // The step that makes a node has yet to hold its bound against the best.
    const bool compares =
        why_.event.kind != EventKind::start && !new_nodes.contains(why_.event.kind);
    const Term best = term("best", {rules_.best(), places});
    sum.result = compares ? against_limit(total, best) : beside_limit(total, best);
    return sum;
  }

  /// Draws the sack's weight as a bar. The dashed parts are not in the sack.
  void paint_load(Rect line, float size) {
    const Theme& theme = scene_.theme();
    const TextStyle style{size, theme.muted};
    const std::string capacity = sack_.weight_text(sack_.capacity);
    const auto words = [&](const std::string& weight) {
      return fmt::format("weight {} of capacity {}", weight, capacity);
    };
    // The words get the room for any weight, so that the bar stands still.
    const std::string widest = capacity + std::string(sack_.weight_places + 1, '0');
    scene_.inscribe(line.take_left(scene_.width(words(widest), style) + 12),
                    words(sack_.weight_text(rules_.weight())), style);
    if (line.w < 40) return;

    Rect room = line.inset(0, 2);
    const Amount excess = too_heavy_ < 0 ? 0 : rules_.item(too_heavy_).weight - rules_.room();
    const float unit = room.w / real(std::max<Amount>(sack_.capacity + excess, 1));
    const Rect sack{room.x, room.y, real(sack_.capacity) * unit, room.h};
    scene_.box(sack, 3).fill(theme.card).stroke(theme.rule).tag("sack");
    scene_.box(room.take_left(real(rules_.weight()) * unit), 3)
        .fill(theme.guess.strong)
        .tag("load");
    const auto suppose = [&](int index, Amount weight, Tone tone) {
      const Rect part = room.take_left(real(weight) * unit);
      if (part.w >= 3) scene_.box(part.inset(0.5F), 3).toned(tone).dashed(3).tag("supposed", index);
    };
    if (too_heavy_ >= 0) suppose(too_heavy_, rules_.item(too_heavy_).weight, theme.prune);
    if (bound_ && rules_.fills_greedily()) {
      for (const int index : counted_) suppose(index, rules_.item(index).weight, theme.guess);
      if (bound_->split_item >= 0) suppose(bound_->split_item, bound_->part, theme.guess);
    }
    scene_.line(sack.at(1, -0.1F), sack.at(1, 1.1F), theme.ink, 2).tag("capacity");
  }

  Scene& scene_;
  const Rules& rules_;
  const Sack& sack_;
  const Explanation& why_;
  std::vector<int> packed_;
  int too_heavy_ = -1;  ///< The item that does not fit, if that is what is explained.
  std::optional<UpperBound> bound_;
  std::vector<int> counted_;  ///< The items that `bound_` counts in full.
};

}  // namespace

void draw_bound(Scene& scene, Rect area, const Search& search, const Explanation& why) {
  BoundPainter(scene, search, why).paint(draw_sum_ground(scene, area));
}

}  // namespace backtrack::knapsack
