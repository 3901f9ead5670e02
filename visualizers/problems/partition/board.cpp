// The numbers that wait in a row, and each group as a bin in which its numbers are stacked.
#include "core/problems/partition/narration.hpp"
#include "core/problems/partition/rules.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/problems/partition/view.hpp"

namespace backtrack::partition {
namespace {

class PartitionPainter {
 public:
  PartitionPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<Rules>()),
        why_(input.why()),
        event_(why_.event),
        text_(caption_size(input.area)) {
    Rect area = input.area;
    queue_ = area.take_top(text_ * 2.6F);
    verdict_ = area.take_top(26);
    sums_ = area.take_bottom(text_ * 2.8F);
    area.take_right(text_ * 3.9F);
    groups_ = VisibleRange::around(std::max(event_.move.value, 0), rules_.numbers().groups,
                                   static_cast<int>(area.w / 34));
    bins_ = Rect::around(area.centre(), std::min(area.w, real(groups_.count) * text_ * 8), area.h);
    // There is headroom for an overflow; a taller one is cut off at the top.
    unit_ = bins_.h * 0.72F / real(std::max<Step>(rules_.target(), 1));
  }

  void paint() {
    paint_queue();
    for (int group = groups_.first; groups_.holds(group); ++group) paint_bin(group);
    std::vector<Step> filled(rules_.groups().size());
    // Blocks that have been taken out since the failure stay as outlines.
    const bool is_past = why_.about == Explanation::About::failure;
    const bool solved = input_.search.event().kind == EventKind::solution;
    for (int placed = 0; const Event& block : (is_past ? *why_.then : input_.search).played()) {
      const bool stands = placed++ < rules_.placed();
      const Tone tone = !stands  ? Tone{theme_.faint, theme_.card}
                        : solved ? theme_.solution
                                 : theme_.guess;
      paint_block(block.move, filled[block.move.value], tone, stands);
      filled[block.move.value] += rules_.number(block.move.var);
    }
    if (event_.reason == overshoot) {
      paint_block(event_.move, filled[event_.move.value], theme_.prune, !is_past);
      const Causes& sum = why_.causes;
      scene_.inscribe(
          verdict_,
          fmt::format("group {}: {} + {} = {} > target {}", event_.move.value, sum.terms[0].text,
                      sum.terms[1].text, sum.total.text, sum.limit->text),
          {16, theme_.prune.strong, Font::bold, Align::centre});
    }
    const float y = level(rules_.target());
    scene_.line({bins_.x, y}, {bins_.right() + 4, y}, theme_.solution.strong, 2).dashed(6);
    const TextStyle style{text_, theme_.solution.strong, Font::bold};
    scene_.label({bins_.right() + 7, y - text_ * 1.2F, text_ * 3.4F, text_ * 1.2F}, "target",
                 style);
    scene_.inscribe({bins_.right() + 7, y, text_ * 3.4F, text_ * 1.2F},
                    std::to_string(rules_.target()), style);
  }

 private:
  float level(Step sum) const { return std::max(bins_.y, bins_.bottom() - real(sum) * unit_); }
  Rect bin_of(int group) const {
    const Rect slot = bins_.cell(0, group - groups_.first, 1, groups_.count);
    return slot.inset(slot.w * 0.12F, 0);
  }

  void paint_queue() {
    const int count = static_cast<int>(rules_.order().size());
    const VisibleRange visible =
        VisibleRange::around(rules_.placed(), count, static_cast<int>(queue_.w / (text_ * 2)));
    const CardGrid cards(queue_, visible.count, 0.9F, queue_.h);
    const HeatMap heat(input_.heat);
    for (int rank = visible.first; visible.holds(rank); ++rank) {
      const int index = rules_.order()[rank];
      const Rect card = cards.cell(rank - visible.first).inset(2);
      const bool away = rank < rules_.placed() ||
                        (input_.search.event().reason == overshoot && event_.move.var == index);
      if (away) {
        scene_.box(card, 5).stroke(theme_.rule).dashed(3);
        scene_.inscribe(card, std::to_string(rules_.number(index)),
                        {text_, theme_.faint, Font::regular, Align::centre});
      } else {
        paint_number(card, index, {theme_.ink, theme_.card}, theme_.faint, true);
        if (index == event_.move.var) scene_.box(card, 5).stroke(tone_of(theme_, why_).strong, 3);
      }
      heat.draw(scene_, index, card, 5);
      if (input_.answerable) scene_.answer_spot(card, {index, -1}, variable(rules_, index).name);
    }
  }

  /// A number may be drawn twice. Only the real one is animated, and the other is a dashed outline.
  void paint_number(Rect card, int index, Tone tone, Color outline, bool is_real) {
    const std::string_view part = is_real ? "number" : "";
    scene_.box(card, std::min(5.F, card.h / 3))
        .fill(tone.soft)
        .stroke(outline, 1.4F)
        .dashed(is_real ? 0 : 4)
        .tag(part, index);
    scene_
        .inscribe(card.inset(2, 0), std::to_string(rules_.number(index)),
                  {text_ * 1.35F, tone.strong, Font::bold, Align::centre})
        .tag(part, index);
  }

  void paint_block(Move move, Step below, Tone tone, bool is_real) {
    const Rect bin = bin_of(move.value).inset(3, 0);
    const float top = level(below + rules_.number(move.var));
    const Rect block{bin.x, top, bin.w, level(below) - top};
    if (!groups_.holds(move.value) || block.h < 1) return;
    const bool dims = event_.reason == overshoot && move.value != event_.move.value;
    if (dims) tone = {mix(theme_.card, tone.strong, 0.55F), mix(theme_.card, tone.soft, 0.55F)};
    paint_number(block.inset(0, std::min(1.F, block.h / 4)), move.var, tone, tone.strong, is_real);
    if (move == event_.move && is_real) draw_focus(scene_, block, event_.kind, 5);
    if (event_.kind == EventKind::start && is_cause(why_, move.var))
      scene_.box(block, 5).stroke(theme_.ink, 3).tag("ring", move.var);
    if (input_.asking && is_real)
      scene_.answer_spot(block, {move.var, -1}, variable(rules_, move.var).name);
  }

  void paint_bin(int group) {
    Rect bin = bin_of(group);
    bin.take_top(level(rules_.target()) - bin.y);
    const bool dropped = event_.reason == Reason::symmetry && group >= event_.move.value;
    scene_.box(bin).fill(dropped ? theme_.prune.soft : theme_.well.faded(0.7F)).tag("bin", group);
    if (input_.answerable && !input_.asking)
      scene_.answer_spot(bin, {-1, group}, fmt::format("group {}", group));
    const Color wall = dropped ? theme_.prune.strong : theme_.muted;
    scene_.line(bin.at(0, 0), bin.at(0, 1), wall, 2);
    scene_.line(bin.at(0, 1), bin.at(1, 1), wall, 2);
    scene_.line(bin.at(1, 0), bin.at(1, 1), wall, 2);
    if (dropped) {
      scene_.cross(bin.at(0.5F, 0.4F), std::min(bin.w * 0.2F, 12.F), wall, "dropped", group);
      scene_.inscribe(verdict_,
                      group == event_.move.value
                          ? fmt::format("group {} is empty, the same as group {}", group, group - 1)
                          : "",
                      {16, wall, Font::bold, Align::centre});
    }
    Rect caption{bin.x - 4, sums_.y + 3, bin.w + 8, sums_.h - 3};
    scene_.inscribe(caption.take_top(caption.h / 2), std::to_string(rules_.groups()[group].sum),
                    {text_ * 1.1F, theme_.ink, Font::bold, Align::centre});
    scene_.inscribe(caption, fmt::format("{}{}", caption.w > text_ * 4.4F ? "group " : "g", group),
                    {text_, theme_.muted, Font::regular, Align::centre});
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Rules& rules_;
  Explanation why_;
  const Event& event_;  ///< The event that is explained.
  float text_;
  Rect queue_;
  Rect verdict_;
  Rect bins_;
  Rect sums_;
  VisibleRange groups_;
  float unit_;  ///< The height of a block for the number 1.
};

void draw(Scene& scene, const BoardInput& input) { PartitionPainter(scene, input).paint(); }

void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  const auto& rules = *search.rules_as<Rules>();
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

std::string locals(const Search& /*search*/, int depth, Move move) {
  return fmt::format("i = {}, g = {}", depth, move.value);
}

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  return number_list_draft(shared_data<Numbers>(instance)->values);
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Numbers>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"guesses", "rejected", "solutions"},
          .locals = locals,
          .least_height = [](const Search&) { return 270.F; },
          .thumbnails = {draw_thumbnail},
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::partition
