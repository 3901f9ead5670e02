#include "visualizers/boards/partition_board.hpp"

#include "core/problems/partition/narration.hpp"
#include "core/problems/partition/rules.hpp"
#include "visualizers/boards/parts.hpp"
#include "visualizers/editors/draft.hpp"

namespace backtrack {
namespace {

class PartitionPainter {
 public:
  PartitionPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<partition::Rules>()),
        event_(input.search.event()),
        text_(caption_size(input.area)) {
    Rect area = input.area;
    queue_ = area.take_top(text_ * 3);
    area.take_top(6);
    sums_ = area.take_bottom(text_ * 2.8F);
    area.take_right(text_ * 3.6F);
    groups_ = Window::around(std::max(event_.move.value, 0), rules_.numbers().groups,
                             static_cast<int>(area.w / 34));
    bins_ = Rect::around(area.centre(), std::min(area.w, real(groups_.count) * text_ * 8), area.h);
    // There is headroom for an overflow; a taller one is cut off at the top.
    unit_ = bins_.h * 0.7F / real(std::max<Step>(rules_.target(), 1));
  }

  void paint() {
    paint_queue();
    for (int group = groups_.first; groups_.holds(group); ++group) paint_bin(group);
    std::vector<Step> filled(rules_.groups().size());
    for (const Event& placed : input_.search.played()) {
      const Tone tone =
          theme_.tone(event_.kind == EventKind::solution ? event_.kind : EventKind::choose);
      paint_block(placed.move, filled[placed.move.value], tone);
      filled[placed.move.value] += rules_.number(placed.move.var);
    }
    if (event_.reason == Reason::overshoot)
      paint_block(event_.move, filled[event_.move.value], theme_.prune);

    const float y = level(rules_.target());
    scene_.line({bins_.x, y}, {bins_.right() + 4, y}, theme_.solution.strong, 2).dashed(6);
    const TextStyle style{text_, theme_.solution.strong, Font::bold};
    scene_.label({bins_.right() + 7, y - text_ * 1.2F, text_ * 3.2F, text_ * 1.2F}, "target",
                 style);
    scene_.label({bins_.right() + 7, y, text_ * 3.2F, text_ * 1.2F},
                 std::to_string(rules_.target()), style);
  }

 private:
  [[nodiscard]] float level(Step sum) const {
    return std::max(bins_.y, bins_.bottom() - real(sum) * unit_);
  }
  [[nodiscard]] Rect bin_of(int group) const {
    const Rect slot = bins_.cell(0, group - groups_.first, 1, groups_.count);
    return slot.inset(slot.w * 0.12F, 0);
  }

  void paint_queue() {
    const int count = static_cast<int>(rules_.order().size());
    const Window window =
        Window::around(rules_.placed(), count, static_cast<int>(queue_.w / (text_ * 2)));
    const Shelf shelf(queue_, window.count, 0.9F, queue_.h);
    const HeatMap heat(input_.heat);
    for (int rank = window.first; window.holds(rank); ++rank) {
      const int index = rules_.order()[rank];
      const Rect card = shelf.cell(rank - window.first).inset(2);
      const bool away = rank < rules_.placed() ||
                        (event_.reason == Reason::overshoot && event_.move.var == index);
      if (away) {
        scene_.box(card, 5).stroke(theme_.rule).dashed(3);
        scene_.label(card, std::to_string(rules_.number(index)),
                     {text_, theme_.faint, Font::regular, Align::centre});
      } else {
        paint_number(card, index, {theme_.ink, theme_.card}, theme_.faint);
      }
      heat.draw(scene_, index, card, 5);
      if (input_.answerable) scene_.answer_spot(card, {index, -1}, variable(rules_, index).name);
    }
  }

  void paint_number(Rect card, int index, Tone tone, Color outline) {
    scene_.box(card, std::min(5.F, card.h / 3))
        .fill(tone.soft)
        .stroke(outline, 1.4F)
        .tag("number", index);
    if (card.h < 9) return;
    scene_
        .label(card.inset(2, 0), std::to_string(rules_.number(index)),
               {std::min(text_ * 1.35F, card.h * 0.85F), tone.strong, Font::bold, Align::centre})
        .tag("number", index);
  }

  void paint_block(Move move, Step below, Tone tone) {
    const Rect bin = bin_of(move.value).inset(3, 0);
    const float top = level(below + rules_.number(move.var));
    const Rect block{bin.x, top, bin.w, level(below) - top};
    if (!groups_.holds(move.value) || block.h < 1) return;
    paint_number(block.inset(0, std::min(1.F, block.h / 4)), move.var, tone, tone.strong);
    if (move == event_.move) draw_focus(scene_, block, event_.kind, 5);
  }

  void paint_bin(int group) {
    Rect bin = bin_of(group);
    bin.take_top(level(rules_.target()) - bin.y);
    const bool dropped = event_.reason == Reason::symmetry && group >= event_.move.value;
    scene_.box(bin).fill(dropped ? theme_.prune.soft : theme_.well.faded(0.7F)).tag("bin", group);
    if (input_.answerable) scene_.answer_spot(bin, {-1, group}, fmt::format("group {}", group));
    const Color wall = dropped ? theme_.prune.strong : theme_.muted;
    scene_.line(bin.at(0, 0), bin.at(0, 1), wall, 2);
    scene_.line(bin.at(0, 1), bin.at(1, 1), wall, 2);
    scene_.line(bin.at(1, 0), bin.at(1, 1), wall, 2);
    if (dropped) {
      scene_.cross(bin.at(0.5F, 0.4F), std::min(bin.w * 0.2F, 12.F), wall, "dropped", group);
      scene_.label(Rect::around(bin.at(0.5F, 0.7F), bin.w - 4, text_), "same",
                   {text_, wall, Font::medium, Align::centre});
    }
    Rect caption{bin.x - 4, sums_.y + 3, bin.w + 8, sums_.h - 3};
    scene_.label(caption.take_top(caption.h / 2), std::to_string(rules_.groups()[group].sum),
                 {text_ * 1.1F, theme_.ink, Font::bold, Align::centre});
    scene_.label(caption, fmt::format("{}{}", caption.w > text_ * 4 ? "group " : "g", group),
                 {text_, theme_.muted, Font::regular, Align::centre});
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const partition::Rules& rules_;
  const Event& event_;
  float text_;
  Rect queue_;
  Rect bins_;
  Rect sums_;
  Window groups_;
  float unit_;  ///< The height of 1.
};

}  // namespace

Board partition_board() {
  return {
      .draws = has_rules<partition::Rules>,
      .draw = [](Scene& scene, const BoardInput& input) { PartitionPainter(scene, input).paint(); },
      .counts = {"guesses", "rejected", "solutions"},
      .draft = table_draft};
}

}  // namespace backtrack
