#include "visualizers/tree/frontier_view.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/search/frontier/frontier_search.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr float queue_entry_height = 27;
constexpr float queue_caption_height = 20;

void add_pick(Scene& scene, Rect area, int number) {
  scene.answer_spot(area, {-1, number}, fmt::format("Node {}", number));
}

class QueuePainter {
 public:
  QueuePainter(Scene& scene, const TreePlan& plan, const TreeInput& input,
               const FrontierSearch& search)
      : scene_(scene), theme_(scene.theme()), plan_(plan), input_(input), search_(search) {}

  void paint() {
    Rect area = plan_.queue;
    paint_caption(area.take_bottom(queue_caption_height).inset(2, 0));
    Rect row = area.take_bottom(queue_entry_height + 6);
    if (const int taken = search_.taken(); taken >= 0 && !search_.is_over()) {
      const bool is_cut = search_.event().reason == Reason::overtaken;
      paint_entry(row.take_left(width_of(taken)).inset(0, 3), taken,
                  is_cut ? theme_.prune : theme_.guess);
      const Rect gap = row.take_left(24);
      scene_.arrow(gap.at(0.85F, 0.5F), gap.at(0.15F, 0.5F), theme_.muted, 2, 7);
    }
    scene_.box(row, 7).fill(theme_.well);
    paint_waiting(row.inset(4, 3));
  }

 private:
  bool has_bounds() const { return search_.traits().cuts_by_best; }
  bool is_by_bound() const { return !input_.asks && search_.traversal() != Traversal::breadth; }
  float number_width(int number) const {
    return scene_.width(number_text(number), {least_text, {}, Font::bold}) + 6;
  }
  float width_of(int number) const {
    return number_width(number) +
           (has_bounds() ? scene_.width(search_.bound_text(number), {16, {}, Font::bold}) + 12 : 0);
  }

  void paint_waiting(Rect row) {
    const TextStyle aside{least_text, theme_.muted};
    std::vector<int> listed = search_.queue().first;
    const float for_rest = scene_.width("+" + with_commas(search_.waiting()), aside) + 6;
    const bool marks_best = is_by_bound() && has_bounds() && search_.best_node() >= 0;
    float room = row.w - (marks_best ? 10.F : 0.F);
    std::size_t fitting = 0;
    for (; fitting < listed.size(); ++fitting) {
      room -= width_of(listed[fitting]) + 4;
      if (room < (std::cmp_less(fitting + 1, search_.waiting()) ? for_rest : 0)) break;
    }
    listed.resize(fitting);
    if (input_.asks) std::ranges::sort(listed);

    bool is_past_best = !marks_best;
    for (const int number : listed) {
      const bool is_beaten = search_.is_beaten(number);
      if (is_beaten && !std::exchange(is_past_best, true)) paint_best(row.take_left(10));
      const Rect entry = row.take_left(width_of(number));
      row.take_left(4);
      paint_entry(entry, number, is_beaten ? theme_.prune : theme_.accent);
      if (is_beaten)
        scene_.line(entry.at(0, 0.9F), entry.at(1, 0.1F), theme_.prune.strong.faded(0.4F), 1)
            .tag("struck", number);
      if (input_.asks) add_pick(scene_, entry.inset(-2, -3), number);
    }
    const Step rest = search_.waiting() - std::ssize(listed);
    if (rest == 0 && !is_past_best) paint_best(row.take_left(10));
    scene_.inscribe(row.inset(2, 0),
                    rest > 0         ? "+" + with_commas(rest)
                    : listed.empty() ? "empty"
                                     : "",
                    aside);
  }

  /// Marks the best value so far. No entry to the right of this line can beat it.
  void paint_best(Rect place) {
    scene_.line(place.at(0.3F, -0.2F), place.at(0.3F, 1.2F), theme_.solution.strong, 4)
        .tag("best in queue");
  }

  void paint_entry(Rect area, int number, Tone tone) {
    const std::vector<OutlineNode>& nodes = plan_.outline.nodes;
    const auto node = std::ranges::find(nodes, number, &OutlineNode::number);
    if (node != nodes.end() && number == search_.node()) {
      const Point place = plan_.place(static_cast<int>(node - nodes.begin()));
      if (plan_.plot.contains(place))
        scene_.line(area.at(0.5F, 0), place, tone.strong.faded(0.5F), 1.5F).dashed(2).tag("tie");
    }
    const Step made = search_.tree().node(number).made;
    scene_.hotspot({area,
                    fmt::format("Node {}{}\nClick to go to step {}", number,
                                has_bounds() ? ", bound " + search_.bound_text(number) : "",
                                with_commas(made)),
                    Hotspot::Action::go_to, made});
    scene_.box(area, 6).toned(tone, number == search_.node() ? 2.6F : 1.1F).tag("ticket", number);
    const Rect badge = area.take_left(number_width(number));
    scene_.box(badge, 6).fill(tone.strong).tag("stub", number);
    scene_
        .text(badge.centre(), number_text(number),
              {least_text, theme_.card, Font::bold, Align::centre})
        .tag("stub", number);
    if (has_bounds())
      scene_
          .text(area.centre(), search_.bound_text(number),
                {16, tone.strong, Font::bold, Align::centre})
          .tag("ticket", number);
  }

  std::string_view order() const {
    if (input_.asks) return "in the order made";
    if (search_.traversal() == Traversal::breadth) return "oldest first";
    if (!has_bounds()) return "deepest first";
    return search_.tree().objective.minimises ? "lowest bound first" : "highest bound first";
  }

  void paint_caption(Rect line) {
    if (search_.best_node() >= 0) {
      const Objective& objective = search_.tree().objective;
      const TextStyle style{least_text, theme_.solution.strong, Font::bold, Align::right};
      std::string text = "best " + objective.text(search_.best());
      if (has_bounds()) text += ", gap " + objective.gap_text(search_.outlook(), search_.best());
      scene_.inscribe(line.take_right(std::min(scene_.width(text, style) + 8, line.w * 0.6F)), text,
                      style);
    }
    const TextStyle style{least_text, theme_.accent.strong, Font::medium};
    const std::string caption = fmt::format("Frontier, {}", order());
    const std::string expanding = search_.event().kind == EventKind::expand
                                      ? fmt::format("Expanding {}. ", number_text(search_.node()))
                                      : "";
    for (const std::string& text : {expanding + caption, caption, std::string("Frontier")}) {
      if (!scene_.inscribe(line, text, style).text.empty()) return;
    }
  }

  Scene& scene_;
  const Theme& theme_;
  const TreePlan& plan_;
  const TreeInput& input_;
  const FrontierSearch& search_;
};

}  // namespace

std::string number_text(int number) { return fmt::format("#{}", number); }

float queue_height(const Search& search) {
  return frontier_of(search) ? queue_entry_height + 6 + queue_caption_height : 0;
}

void draw_queue(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  if (plan.queue.h > 0) QueuePainter(scene, plan, input, *frontier_of(input.search)).paint();
}

void add_waiting_picks(Scene& scene, const TreePlan& plan) {
  for (int i = 0; const OutlineNode& node : plan.outline.nodes) {
    if (node.waiting > 0 && !is_fold(node) && plan.plot.contains(plan.place(i)))
      add_pick(scene, plan.body(i).inset(-3), node.number);
    ++i;
  }
}

}  // namespace backtrack
