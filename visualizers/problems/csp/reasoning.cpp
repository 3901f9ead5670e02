// The strip under the board that shows why: the scores behind a heuristic's pick, AC-3's queue, or
// the path of a backjump.
#include <ranges>

#include "core/text/wording.hpp"
#include "visualizers/problems/csp/painter.hpp"

namespace backtrack::csp {
namespace {

constexpr float line_height = 27;
constexpr float jump_height = 14;

/// A line with a heading, and then as many rounded labels as fit.
class PillLine {
 public:
  PillLine(Scene& scene, Rect area, std::string_view heading) : scene_(scene), area_(area) {
    const TextStyle style{least_text, scene.theme().muted};
    scene.inscribe(area_.take_left(scene.width(heading, style) + 8), heading, style);
  }

  float width_of(const std::string& text) const {
    return scene_.width(text, {least_text, {}, Font::bold}) + 17;
  }
  float room() const { return area_.w; }

  /// Adds a label and returns its area, which is empty if the line is full. `rest` counts this
  /// label and those still to come.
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

void draw_variable_ranks(const BoardPainter& painter, const Rules& before, Rect area) {
  const bool by_values = before.options().pick == Pick::fewest;
  const auto ranks = before.ranked_variables();
  PillLine line(painter.scene, area, by_values ? "Values left (degree)" : "Degree");
  for (auto rest = std::ssize(ranks); const auto& [rank, var] : ranks) {
    const std::string figures =
        by_values ? fmt::format("{} ({})", rank.first, -rank.second) : std::to_string(-rank.second);
    if (!line.fits(painter.network.name(var) + ": " + figures,
                   var == painter.event.move.var ? painter.theme.guess : plain_tone(painter.theme),
                   rest--))
      break;
  }
}

void draw_value_costs(const BoardPainter& painter, const Rules& before, Rect area) {
  const Move chosen = painter.event.move;
  const auto costs = before.ranked_values(chosen.var);
  PillLine line(painter.scene, area, "Would rule out");
  for (auto rest = std::ssize(costs); const auto& [cost, value] : costs) {
    const Move move{chosen.var, value};
    if (!line.fits(fmt::format("{}: {}", painter.network.value_name(move), cost),
                   move == chosen ? painter.theme.guess : plain_tone(painter.theme), rest--))
      break;
  }
}

void draw_pick(const BoardPainter& painter, Rect area) {
  const Rules before = painter.rules.before_latest();
  if (before.options().pick != Pick::first)
    draw_variable_ranks(painter, before, area.take_top(line_height));
  if (before.options().values != Values::ascending)
    draw_value_costs(painter, before, area.take_top(line_height));
}

void draw_queue(const BoardPainter& painter, const ArcMoment& moment, Rect area) {
  const Theme& theme = painter.theme;
  const Ac3Log& ac3_log = *moment.ac3_log;
  const std::span queue = ac3_log.queue;
  const Rect top = area.take_top(line_height);
  if (moment.turn >= 0) {
    PillLine line(painter.scene, top, "Revising");
    line.add(arc_name(painter.network, queue[moment.turn]),
             moment.kind == ArcMoment::Kind::removes ? theme.forced : theme.accent, 1);
    if (moment.first_new < moment.end)
      line.add(fmt::format("{} queued", moment.end - moment.first_new), theme.guess, 1);
  }
  // The user may later move an arc forward in the queue. Leave out any that had not arrived by now.
  std::vector<int> waiting;
  for (int place = moment.turn + 1; place < std::ssize(queue); ++place) {
    if (ac3_log.arrival(place) < moment.end) waiting.push_back(place);
  }
  PillLine line(painter.scene, area.take_top(line_height),
                waiting.empty() ? "The queue is empty" : "Queue");
  const bool is_turn_over =
      moment.turn < 0 || ac3_log.revisions[moment.turn].removals == painter.rules.memory().reported;
  for (auto rest = std::ssize(waiting); const int place : waiting) {
    const std::string name = arc_name(painter.network, queue[place]);
    const bool is_new = ac3_log.arrival(place) >= moment.first_new;
    const auto pill = line.add(name, is_new ? theme.guess : plain_tone(theme), rest--);
    if (pill.w == 0) break;
    if (painter.input.asking && is_turn_over)
      painter.scene.hotspot({pill,
                             name + "\nClick to revise this arc next",
                             Hotspot::Action::open,
                             queue[place],
                             {nobody, moment.turn + 1}});
  }
}

struct Guess {
  int var;
  Tone tone;
  bool is_passed = false;
  std::string tip = {};
};

/// The guesses that stand, those that the jump has passed, and the variable that is failing.
std::vector<Guess> guesses_of(const BoardPainter& painter, const Conflict& conflict,
                              bool is_going_back) {
  const Theme& theme = painter.theme;
  const auto tone_for = [&](int var) {
    return std::ranges::count(conflict.culprits, var) > 0 ? Tone{theme.card, theme.ink}
                                                          : plain_tone(theme);
  };
  std::vector<Guess> guesses;
  for (const Decision& decision : painter.rules.decisions()) {
    if (!decision.is_guess) continue;
    const Conflict& own = painter.rules.memory().conflicts[guesses.size()];
    guesses.push_back({decision.move.var, tone_for(decision.move.var), false,
                       "Conflict set: " + set_text(painter.network, own.culprits)});
  }
  if (is_going_back && painter.event.reason != Reason::innocent)
    guesses.push_back({painter.event.move.var, tone_for(painter.event.move.var)});
  for (const Move move : conflict.passed | std::views::reverse)
    guesses.push_back({move.var, {theme.accent.strong, {}}, true});
  if (conflict.var != nobody) guesses.push_back({conflict.var, theme.prune});
  return guesses;
}

void draw_jump(const BoardPainter& painter, Rect area) {
  const Rules::Memory& memory = painter.rules.memory();
  const bool is_going_back = painter.event.kind == EventKind::unchoose;
  const Conflict none;
  const Conflict& conflict = is_going_back                         ? memory.failure
                             : prunes.contains(painter.event.kind) ? memory.conflicts.back()
                                                                   : none;
  const std::vector<Guess> guesses = guesses_of(painter, conflict, is_going_back);
  area.take_top(jump_height);
  PillLine line(painter.scene, area.take_top(line_height), "Guesses");
  auto first = std::ssize(guesses);
  for (float room = line.room() - 44;
       first > 0 && (room -= line.width_of(painter.network.name(guesses[first - 1].var))) > 0;)
    --first;
  Rect target =
      first > 0 ? line.add(fmt::format("+{}", first), {painter.theme.muted, {}}, 1) : Rect{};
  Rect last;
  for (const Guess& guess : std::span(guesses).subspan(first)) {
    last = line.add(painter.network.name(guess.var), guess.tone, 1, guess.is_passed);
    if (!guess.tip.empty()) painter.scene.hotspot({last, guess.tip});
    if (!conflict.culprits.empty() && guess.var == conflict.culprits.back()) target = last;
  }
  if (conflict.var == nobody || conflict.has_solution) return;
  PillLine(painter.scene, area.take_top(line_height),
           "Conflict set of " + painter.network.name(conflict.var))
      .add(set_text(painter.network, conflict.culprits), plain_tone(painter.theme), 1);
  if (!is_going_back || target.w == 0 || last.w == 0 || conflict.culprits.empty()) return;
  const Point lift{0, 2 - jump_height};
  const Color color = painter.theme.accent.strong;
  painter.scene.line(last.at(0.5F, 0), last.at(0.5F, 0) + lift, color, 2.5F);
  painter.scene.line(last.at(0.5F, 0) + lift, target.at(0.5F, 0) + lift, color, 2.5F);
  painter.scene.arrow(target.at(0.5F, 0) + lift, target.at(0.5F, 0), color, 2.5F, 9);
}

}  // namespace

void draw_reasoning(const BoardPainter& painter, Rect& area) {
  const Options& options = painter.rules.options();
  const int picks =
      one_if(options.pick != Pick::first) + one_if(options.values != Values::ascending);
  const float height = painter.rules.jumps()                 ? 2 * line_height + jump_height
                       : options.propagate == Propagate::arc ? 2 * line_height
                                                             : real(picks) * line_height;
  if (height == 0 || area.h < height + 130) return;
  const Rect strip = area.take_bottom(height);
  area.take_bottom(4);
  if (painter.event.kind == EventKind::choose && picks > 0 && !painter.input.detail) {
    draw_pick(painter, strip);
  } else if (painter.moment) {
    draw_queue(painter, *painter.moment, strip);
  } else if (painter.rules.jumps()) {
    draw_jump(painter, strip);
  }
}

}  // namespace backtrack::csp
