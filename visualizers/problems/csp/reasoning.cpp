// The strip under the board that shows why: the constraints behind the step or the scores behind a
// heuristic's pick, and below those AC-3's queue or the path of a backjump.
#include <ranges>

#include "core/text/wording.hpp"
#include "visualizers/problems/csp/painter.hpp"
#include "visualizers/problems/csp/phrases.hpp"

namespace backtrack::csp {
namespace {

constexpr float line_height = 26;
constexpr float jump_height = 12;

/// A line with a heading, and then as many rounded labels as fit.
class PillLine {
 public:
  PillLine(Scene& scene, Rect area, std::string_view heading) : scene_(scene), area_(area) {
    add_heading(heading);
  }

  void add_heading(std::string_view heading) {
    const TextStyle style{least_text, scene_.theme().muted};
    scene_.inscribe(area_.take_left(scene_.width(heading, style) + 8).inset(2, 0), heading, style);
  }

  float width_of(const std::string& text) const {
    return scene_.width(text, {least_text, {}, Font::bold}) + 17;
  }
  float room() const { return area_.w; }

  /// Adds a label and returns its area, which is empty if the line is full. `rest` counts this
  /// label and those still to come.
  Rect add(const std::string& text, Tone tone, std::ptrdiff_t rest, bool is_dashed = false) {
    if (width_of(text) + (rest > 1 ? 58.F : 0.F) > area_.w) {
      scene_.inscribe(area_.take_left(area_.w), fmt::format("{} more", rest),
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

 private:
  Scene& scene_;
  Rect area_;
};

Tone plain_tone(const Theme& theme) { return {theme.ink, theme.well}; }

/// Writes a heading, and after it the best `count` or fewer scores. `score(i)` gives the `i`th.
void write_scores(Scene& scene, Rect area, std::string heading, std::size_t count,
                  const std::function<Phrase(std::size_t)>& score) {
  std::vector<Phrase> phrases{{{std::move(heading)}}};
  for (std::size_t i = 0; i < std::min(count, most_phrases); ++i) phrases.push_back(score(i));
  write_some_phrases(scene, area, phrases, count + 1);
}

/// The one that is picked is in a box.
Snippet candidate_named(std::string name, bool is_picked) {
  return {std::move(name), is_picked ? Snippet::Look::kept : Snippet::Look::formula};
}

void draw_variable_ranks(const BoardPainter& painter, const Rules& before, Rect area) {
  const bool by_values = before.options().pick == Pick::fewest;
  const auto ranks = before.ranked_variables();
  painter.scene.add_to_key(
      {"", "degree: open constraints", painter.theme.muted,
       "The degree is the number of its constraints with another open variable."});
  write_scores(painter.scene, area, by_values ? "values left (degree):" : "degree:", ranks.size(),
               [&](std::size_t i) {
                 const auto [rank, var] = ranks[i];
                 return Phrase{candidate_named(painter.network.name(var), var == painter.focus()),
                               {by_values ? fmt::format("{} ({})", rank.first, -rank.second)
                                          : std::to_string(-rank.second)}};
               });
}

void draw_value_costs(const BoardPainter& painter, const Rules& before, Rect area) {
  const Move chosen = painter.event.move;
  const auto costs = before.ranked_values(chosen.var);
  write_scores(painter.scene, area, "would rule out:", costs.size(), [&](std::size_t i) {
    const auto [cost, value] = costs[i];
    return Phrase{
        candidate_named(painter.network.value_name({chosen.var, value}), value == chosen.value),
        {count_of(cost, "value")}};
  });
}

void draw_pick(const BoardPainter& painter, Rect area) {
  const Rules before = painter.rules.before_latest();
  const bool orders_values = before.options().values != Values::ascending;
  if (before.options().pick != Pick::first)
    draw_variable_ranks(painter, before, area.take_top(area.h / (orders_values ? 2.F : 1.F)));
  if (orders_values) draw_value_costs(painter, before, area);
}

void draw_queue(const BoardPainter& painter, const ArcMoment& moment, Rect area) {
  const Theme& theme = painter.theme;
  const Ac3Log& ac3_log = *moment.ac3_log;
  const std::span queue = ac3_log.queue;
  PillLine line(painter.scene, area, moment.turn >= 0 ? "Now" : "");
  painter.scene.add_to_key(
      {"X→Y", "arc", theme.ink,
       "To revise it is to remove each value of X that goes with no value of Y."});
  if (moment.turn >= 0) {
    line.add(arc_name(painter.network, queue[moment.turn]),
             moment.kind == ArcMoment::Kind::removes ? theme.forced : theme.accent, 1);
  }
  // The user may later move an arc forward in the queue. Leave out any that had not arrived by now.
  std::vector<int> waiting;
  for (int place = moment.turn + 1; place < std::ssize(queue); ++place) {
    if (ac3_log.arrival(place) < moment.end) waiting.push_back(place);
  }
  line.add_heading(waiting.empty() ? "The queue is empty" : "Queue");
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

/// The arcs into a variable that has shrunk, which join the end of the queue.
void draw_new_arcs(const BoardPainter& painter, const ArcMoment& moment, Rect area) {
  const Ac3Log& ac3_log = *moment.ac3_log;
  std::vector<Phrase> phrases{
      {{painter.network.name(painter.focus()) + " has shrunk. Newly queued:"}}};
  for (int place = moment.turn + 1;
       place < std::ssize(ac3_log.queue) && phrases.size() < most_phrases; ++place) {
    if (ac3_log.arrival(place) >= moment.first_new && ac3_log.arrival(place) < moment.end)
      phrases.push_back(
          {{arc_name(painter.network, ac3_log.queue[place]), Snippet::Look::formula}});
  }
  if (phrases.size() == 1) phrases.push_back({{"none", Snippet::Look::formula}});
  write_some_phrases(painter.scene, area, phrases, 1 + std::max(1, moment.end - moment.first_new));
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
  for (float room = line.room() - 76;
       first > 0 && (room -= line.width_of(painter.network.name(guesses[first - 1].var))) > 0;)
    --first;
  Rect target =
      first > 0 ? line.add(fmt::format("{} older", first), {painter.theme.muted, {}}, 1) : Rect{};
  Rect last;
  for (const Guess& guess : std::span(guesses).subspan(first)) {
    last = line.add(painter.network.name(guess.var), guess.tone, 1, guess.is_passed);
    if (!guess.tip.empty()) painter.scene.hotspot({last, guess.tip});
    if (!conflict.culprits.empty() && guess.var == conflict.culprits.back()) target = last;
  }
  if (conflict.culprits.empty()) return;
  painter.scene.add_to_key({"●", "conflict set", painter.theme.ink,
                            "The guesses to blame for the lost values: " +
                                set_text(painter.network, conflict.culprits)});
  if (!is_going_back || target.w == 0 || last.w == 0 || conflict.var == nobody ||
      conflict.has_solution)
    return;
  const Point lift{0, 2 - jump_height};
  const Color color = painter.theme.accent.strong;
  painter.scene.line(last.at(0.5F, 0), last.at(0.5F, 0) + lift, color, 2.5F);
  painter.scene.line(last.at(0.5F, 0) + lift, target.at(0.5F, 0) + lift, color, 2.5F);
  painter.scene.arrow(target.at(0.5F, 0) + lift, target.at(0.5F, 0), color, 2.5F, 9);
}

}  // namespace

void draw_reasoning(const BoardPainter& painter, Rect& area) {
  const Options& options = painter.rules.options();
  const bool has_ordering = options.pick != Pick::first || options.values != Values::ascending;
  const float footer = painter.rules.jumps()                 ? line_height + jump_height
                       : options.propagate == Propagate::arc ? line_height
                                                             : 0;
  if (area.h < footer + 180) return;
  // The strip has one height for the whole run, so that the picture above it stands still.
  const bool needs_few_rows =
      (options.pick == Pick::first || options.values == Values::ascending) &&
      std::ranges::all_of(painter.network.variables, [](const Var& it) { return it.size() <= 3; });
  const float row = std::clamp(std::min(area.h, area.w) / 22, 19.F, 30.F);
  const Rect bottom = area.take_bottom(footer);
  const Rect strip = area.take_bottom((needs_few_rows || area.h < 260 ? 3.F : 4.F) * row);
  area.take_bottom(6);
  const std::optional<ArcMoment>& moment = painter.moment;
  if (painter.why.about == Explanation::About::latest && painter.event.kind == EventKind::choose &&
      has_ordering && !painter.is_between_events()) {
    draw_pick(painter, strip);
  } else if (moment && moment->kind == ArcMoment::Kind::requeues) {
    draw_new_arcs(painter, *moment, strip);
  } else {
    draw_evidence(painter, strip);
  }
  if (moment) {
    draw_queue(painter, *moment, Rect(bottom).take_bottom(line_height));
  } else if (painter.rules.jumps()) {
    draw_jump(painter, bottom);
  }
}

}  // namespace backtrack::csp
