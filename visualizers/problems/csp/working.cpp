// The heuristics show their working: the figures behind a pick, AC-3's queue, and the jump.
#include <ranges>

#include "core/text/wording.hpp"
#include "visualizers/problems/csp/painter.hpp"

namespace backtrack::csp {
namespace {

constexpr float line_height = 27;
constexpr float jump_height = 14;

/// A heading, and then as many pills as fit.
class PillLine {
 public:
  PillLine(Scene& scene, Rect area, std::string_view heading) : scene_(scene), area_(area) {
    const TextStyle style{least_text, scene.theme().muted};
    scene.inscribe(area_.take_left(scene.width(heading, style) + 8), heading, style);
  }

  [[nodiscard]] float width_of(const std::string& text) const {
    return scene_.width(text, {least_text, {}, Font::bold}) + 17;
  }
  [[nodiscard]] float room() const { return area_.w; }

  /// `rest` counts this one and those after it. Empty once the line is full.
  Rect add(const std::string& text, Tone tone, std::ptrdiff_t rest, bool is_dashed = false) {
    if (width_of(text) + (rest > 1 ? 36.F : 0.F) > area_.w) {
      scene_.inscribe(area_.take_left(area_.w), fmt::format("+{}", rest),
                      {least_text, scene_.theme().muted});
      return {};
    }
    const Rect pill = area_.take_left(width_of(text)).inset(2);
    scene_.pill(pill)
        .fill(tone.soft)
        .stroke(is_dashed ? tone.strong : Color{})
        .dashed(is_dashed ? 3 : 0);
    scene_.text(pill.centre(), text, {least_text, tone.strong, Font::bold, Align::centre});
    return pill;
  }

  bool fits(const std::string& text, Tone tone, std::ptrdiff_t rest) {
    return add(text, tone, rest).w > 0;
  }

 private:
  Scene& scene_;
  Rect area_;
};

Tone plain_tone(const Theme& theme) { return {theme.ink, theme.well}; }

void draw_variable_ranks(const BoardPainter& sight, const Rules& before, Rect area) {
  const bool by_values = before.options().pick == Pick::fewest;
  const auto ranks = before.ranked_variables();
  PillLine line(sight.scene, area, by_values ? "Values left (degree)" : "Degree");
  for (auto rest = std::ssize(ranks); const auto& [rank, var] : ranks) {
    const std::string figures =
        by_values ? fmt::format("{} ({})", rank.first, -rank.second) : std::to_string(-rank.second);
    if (!line.fits(sight.network.name(var) + ": " + figures,
                   var == sight.event.move.var ? sight.theme.guess : plain_tone(sight.theme),
                   rest--))
      break;
  }
}

void draw_value_costs(const BoardPainter& sight, const Rules& before, Rect area) {
  const Move chosen = sight.event.move;
  const auto costs = before.ranked_values(chosen.var);
  PillLine line(sight.scene, area, "Would rule out");
  for (auto rest = std::ssize(costs); const auto& [cost, value] : costs) {
    const Move move{chosen.var, value};
    if (!line.fits(fmt::format("{}: {}", sight.network.value_name(move), cost),
                   move == chosen ? sight.theme.guess : plain_tone(sight.theme), rest--))
      break;
  }
}

void draw_pick(const BoardPainter& sight, Rect area) {
  const Rules before = sight.rules.before_latest();
  if (before.options().pick != Pick::first)
    draw_variable_ranks(sight, before, area.take_top(line_height));
  if (before.options().values != Values::ascending)
    draw_value_costs(sight, before, area.take_top(line_height));
}

void draw_queue(const BoardPainter& sight, const ArcMoment& moment, Rect area) {
  const Theme& theme = sight.theme;
  const ArcStory& story = *moment.story;
  const std::span queue = story.queue;
  const Rect top = area.take_top(line_height);
  if (moment.turn >= 0) {
    PillLine line(sight.scene, top, "Revising");
    line.add(arc_name(sight.network, queue[moment.turn]),
             moment.kind == ArcMoment::Kind::removes ? theme.forced : theme.accent, 1);
    if (moment.first_new < moment.end)
      line.add(fmt::format("{} queued", moment.end - moment.first_new), theme.guess, 1);
  }
  // A later pick has moved its arc forward, past the end that the queue had now.
  std::vector<int> waiting;
  for (int place = moment.turn + 1; place < std::ssize(queue); ++place) {
    if (story.arrival(place) < moment.end) waiting.push_back(place);
  }
  PillLine line(sight.scene, area.take_top(line_height),
                waiting.empty() ? "The queue is empty" : "Queue");
  const bool is_turn_over =
      moment.turn < 0 || story.revisions[moment.turn].removals == sight.rules.memory().told;
  for (auto rest = std::ssize(waiting); const int place : waiting) {
    const std::string name = arc_name(sight.network, queue[place]);
    const bool is_new = story.arrival(place) >= moment.first_new;
    const auto pill = line.add(name, is_new ? theme.guess : plain_tone(theme), rest--);
    if (pill.w == 0) break;
    if (sight.input.asking && is_turn_over)
      sight.scene.hotspot({pill,
                           name + "\nClick to revise this arc next",
                           Hotspot::Action::open,
                           queue[place],
                           {nobody, moment.turn + 1}});
  }
}

struct Stop {
  int var;
  Tone tone;
  bool is_passed = false;
  std::string tip = {};
};

/// The guesses that stand, those that the jump has passed, and the variable that is failing.
std::vector<Stop> stops_of(const BoardPainter& sight, const Conflict& conflict,
                           bool is_going_back) {
  const Theme& theme = sight.theme;
  const auto tone_for = [&](int var) {
    return std::ranges::count(conflict.culprits, var) > 0 ? Tone{theme.card, theme.ink}
                                                          : plain_tone(theme);
  };
  std::vector<Stop> stops;
  for (const Decision& decision : sight.rules.decisions()) {
    if (!decision.is_guess) continue;
    const Conflict& own = sight.rules.memory().conflicts[stops.size()];
    stops.push_back({decision.move.var, tone_for(decision.move.var), false,
                     "Conflict set: " + set_text(sight.network, own.culprits)});
  }
  if (is_going_back && sight.event.reason != Reason::innocent)
    stops.push_back({sight.event.move.var, tone_for(sight.event.move.var)});
  for (const Move move : conflict.passed | std::views::reverse)
    stops.push_back({move.var, {theme.accent.strong, {}}, true});
  if (conflict.var != nobody) stops.push_back({conflict.var, theme.prune});
  return stops;
}

void draw_jump(const BoardPainter& sight, Rect area) {
  const Rules::Memory& memory = sight.rules.memory();
  const bool is_going_back = sight.event.kind == EventKind::unchoose;
  const Conflict none;
  const Conflict& conflict = is_going_back                       ? memory.failure
                             : prunes.contains(sight.event.kind) ? memory.conflicts.back()
                                                                 : none;
  const std::vector<Stop> stops = stops_of(sight, conflict, is_going_back);
  area.take_top(jump_height);
  PillLine line(sight.scene, area.take_top(line_height), "Guesses");
  auto first = std::ssize(stops);
  for (float room = line.room() - 44;
       first > 0 && (room -= line.width_of(sight.network.name(stops[first - 1].var))) > 0;)
    --first;
  Rect target =
      first > 0 ? line.add(fmt::format("+{}", first), {sight.theme.muted, {}}, 1) : Rect{};
  Rect last;
  for (const Stop& stop : std::span(stops).subspan(first)) {
    last = line.add(sight.network.name(stop.var), stop.tone, 1, stop.is_passed);
    if (!stop.tip.empty()) sight.scene.hotspot({last, stop.tip});
    if (!conflict.culprits.empty() && stop.var == conflict.culprits.back()) target = last;
  }
  if (conflict.var == nobody || conflict.has_solution) return;
  PillLine(sight.scene, area.take_top(line_height),
           "Conflict set of " + sight.network.name(conflict.var))
      .add(set_text(sight.network, conflict.culprits), plain_tone(sight.theme), 1);
  if (!is_going_back || target.w == 0 || last.w == 0 || conflict.culprits.empty()) return;
  const Point lift{0, 2 - jump_height};
  const Color color = sight.theme.accent.strong;
  sight.scene.line(last.at(0.5F, 0), last.at(0.5F, 0) + lift, color, 2.5F);
  sight.scene.line(last.at(0.5F, 0) + lift, target.at(0.5F, 0) + lift, color, 2.5F);
  sight.scene.arrow(target.at(0.5F, 0) + lift, target.at(0.5F, 0), color, 2.5F, 9);
}

}  // namespace

void draw_working(const BoardPainter& sight, Rect& area) {
  const Options& options = sight.rules.options();
  const int picks =
      one_if(options.pick != Pick::first) + one_if(options.values != Values::ascending);
  const float height = sight.rules.jumps()                   ? 2 * line_height + jump_height
                       : options.propagate == Propagate::arc ? 2 * line_height
                                                             : real(picks) * line_height;
  if (height == 0 || area.h < height + 130) return;
  const Rect strip = area.take_bottom(height);
  area.take_bottom(4);
  if (sight.event.kind == EventKind::choose && picks > 0 && !sight.input.detail) {
    draw_pick(sight, strip);
  } else if (sight.moment) {
    draw_queue(sight, *sight.moment, strip);
  } else if (sight.rules.jumps()) {
    draw_jump(sight, strip);
  }
}

}  // namespace backtrack::csp
