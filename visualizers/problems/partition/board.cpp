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
        event_(why_.about == Explanation::About::failure ? input.search.event() : why_.event),
        text_(caption_size(input.area)) {
    Rect area = input.area;
    draw_board_heading(scene, area, heading(), theme_.tone(event_.kind).strong);
    queue_ = area.take_top(text_ * 2.4F);
    area.take_top(4);
    sums_ = area.take_bottom(text_ * 2.8F);
    area.take_right(text_ * 3.9F);
    groups_ = VisibleRange::around(std::max(event_.move.value, 0), rules_.numbers().groups,
                                   static_cast<int>(area.w / 34));
    bins_ = Rect::around(area.centre(), std::min(area.w, real(groups_.count) * text_ * 8), area.h);
    // There is headroom for an overflow; a taller one is cut off at the top.
    unit_ = bins_.h * 0.72F / real(std::max<Step>(rules_.target(), 1));
  }

  void paint() {
    scene_.add_to_key({"□", "waiting", theme_.ink});
    scene_.add_to_key({"■", "placed", theme_.guess.strong});
    paint_queue();
    for (int group = groups_.first; groups_.holds(group); ++group) paint_bin(group);
    if (event_.reason == Reason::symmetry) paint_skipped(event_.move.value);
    paint_margin();
    std::vector<Step> filled(rules_.groups().size());
    const bool solved = input_.search.event().kind == EventKind::solution;
    for (const Event& block : input_.search.played()) {
      paint_block(block.move, filled[block.move.value], solved ? theme_.solution : theme_.guess,
                  true);
      filled[block.move.value] += rules_.number(block.move.var);
    }
    if (event_.reason == overshoot) paint_overshoot(event_.move, filled[event_.move.value], true);
    if (event_.kind == EventKind::unchoose) paint_node_left();
  }

 private:
  /// The arithmetic of the step.
  std::string heading() const {
    const Rules& then =
        why_.about == Explanation::About::question ? rules_at(why_, rules_) : rules_;
    const auto [index, group] = event_.move;
    const Numbers& numbers = rules_.numbers();
    if (event_.kind == EventKind::solution)
      return fmt::format("Every group adds up to {}", rules_.target());
    if (event_.kind == EventKind::start) {
      return fmt::format(
          "total {} ÷ {} groups {}", numbers.sum(), numbers.groups,
          rules_.hopeless() ? "is no whole number" : fmt::format("= target {}", rules_.target()));
    }
    if (event_.kind == EventKind::unchoose) {
      if (rules_.placed() + 1 == sites(rules_)) return "Going back, to look for other solutions";
      return fmt::format("No group is left to try for the next number, {}",
                         rules_.number(rules_.order()[rules_.placed() + 1]));
    }
    if (event_.reason == Reason::symmetry)
      return fmt::format("group {} is empty, the same as group {}", group, group - 1);
    if (index < 0 || group < 0) return {};
    const Step number = rules_.number(index);
    const Step sum = then.groups()[group].sum + (event_.kind == EventKind::choose ? 0 : number);
    return fmt::format("group {}: {} + {} = {} {} target {}", group, sum - number, number, sum,
                       sum > rules_.target() ? ">" : "≤", rules_.target());
  }

  /// Shows the node that the search has just left, and what became of the next number in each
  /// group.
  void paint_node_left() {
    paint_block(event_.move, rules_.groups()[event_.move.value].sum, {theme_.ink, theme_.card},
                false);
    scene_.add_to_key({"- -", "taken back", theme_.ink});
    Rules left = rules_;
    left.play(event_.move);
    if (left.placed() == sites(left)) return;
    for (Rules::Choices choices = left.branch(); !choices.empty();) {
      const Candidate next = left.next(choices);
      const Step below = left.groups()[next.move.value].sum;
      if (next.objection == overshoot) {
        paint_overshoot(next.move, below, false);
      } else if (next.objection == Reason::symmetry) {
        paint_skipped(next.move.value);
      } else {
        paint_block(next.move, below, {theme_.muted, theme_.rule}, false);
        scene_.add_to_key({"■", "tried already", theme_.faint});
      }
    }
  }

  void paint_overshoot(Move move, Step below, bool is_real) {
    paint_block(move, below, theme_.prune, is_real);
    scene_.add_to_key({"■", "over the target", theme_.prune.strong});
  }

  /// Crosses out the groups from `first` on.
  void paint_skipped(int first) {
    for (int group = std::max(first, groups_.first); groups_.holds(group); ++group) {
      const Rect bin = bin_of(group);
      scene_.cross(bin.at(0.5F, 0.6F), std::min(bin.w * 0.2F, 12.F), theme_.prune.strong, "skipped",
                   group);
    }
    scene_.add_to_key({"✕", "another empty group", theme_.prune.strong});
  }

  /// Draws the line of the target, and names it and the rows of figures under the bins.
  void paint_margin() {
    const float y = level(rules_.target());
    scene_.line({bins_.x, y}, {bins_.right() + 4, y}, theme_.solution.strong, 2).dashed(6);
    const auto write = [&](float middle, const std::string& words, Color color, Font font) {
      scene_.inscribe({bins_.right() + 7, middle - text_ * 0.6F, text_ * 3.4F, text_ * 1.2F}, words,
                      {text_, color, font});
    };
    write(y - text_ * 0.6F, "target", theme_.solution.strong, Font::bold);
    if (y + text_ * 1.2F < sums_.y)
      write(y + text_ * 0.6F, std::to_string(rules_.target()), theme_.solution.strong, Font::bold);
    write(sums_.at(0, 0.3F).y, "sum", theme_.ink, Font::regular);
    write(sums_.at(0, 0.77F).y, "group", theme_.muted, Font::regular);
  }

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
        if (index == event_.move.var)
          scene_.box(card, 5).stroke(theme_.tone(event_.kind).strong, 3);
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
    if (event_.kind == EventKind::start && is_cause(why_, move.var)) {
      scene_.box(block, 5).stroke(theme_.ink, 3).tag("ring", move.var);
      scene_.add_to_key({"□", "leaves no room for it", theme_.ink});
    }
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
    Rect caption{bin.x - 4, sums_.y + 3, bin.w + 8, sums_.h - 3};
    scene_.inscribe(caption.take_top(caption.h / 2), std::to_string(rules_.groups()[group].sum),
                    {text_ * 1.1F, theme_.ink, Font::bold, Align::centre});
    scene_.inscribe(caption, std::to_string(group),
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
          .tree = {.legend = "its group"},
          .locals = locals,
          .least_height = [](const Search&) { return 270.F; },
          .thumbnails = {draw_thumbnail},
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::partition
