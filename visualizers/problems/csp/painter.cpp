#include "visualizers/problems/csp/painter.hpp"

#include "core/text/wording.hpp"
#include "visualizers/board/backing_up.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/csp/phrases.hpp"

namespace backtrack::csp {
namespace {

constexpr float least_pencil = 8;

/// The variable's value if its unary constraints leave just one, as for a Sudoku's clue.
std::optional<Move> only_value(const Network& network, int var) {
  const Var& it = network.variables[var];
  if (it.words() != 1 || !is_single(network.domains[it.first_word])) return std::nullopt;
  return Move{var, lowest(network.domains[it.first_word])};
}

/// Where the line from the middle of `area` to a point leaves it.
Point edge_towards(Rect area, Point target) {
  const Point way = target - area.centre();
  const float reach =
      std::max({std::abs(way.x) / (area.w / 2 + 2), std::abs(way.y) / (area.h / 2 + 2), 1.F});
  return area.centre() + way * (1 / reach);
}

}  // namespace

bool write_fitted(Scene& scene, Rect area, const std::string& text, TextStyle style) {
  if (area.w < least_pencil / 2) return false;
  style.size = std::floor(std::min(style.size, area.h * 0.86F));
  const float width = scene.width(text, style);
  if (width > area.w - 2) style.size = std::floor(style.size * (area.w - 2) / width);
  if (style.size < least_pencil) return false;
  scene.text(area.at(share_before(style.align), 0.5F), text, style).minor = style.size < least_text;
  return true;
}

BoardPainter::BoardPainter(Scene& canvas, const BoardInput& given)
    : scene(canvas),
      theme(canvas.theme()),
      input(given),
      rules(*given.search.rules_as<Rules>()),
      network(rules.network()),
      event(given.search.event()),
      why(given.why()),
      then(rules_at(why, rules)),
      numbers_are_colors(is_australia(network)) {
  const std::vector<ArcMoment> moments = arc_moments(rules, event);
  if (why.about == Explanation::About::latest && input.detail.value_or(0) < std::ssize(moments))
    moment = moments[input.detail.value_or(0)];
  focus_ = find_focus();
  if (focus_ != nobody && !is_between_events()) find_losses();
  find_causes();
}

int BoardPainter::find_focus() const {
  if (is_between_events()) return arc()->var;
  if (is_backjumping()) return rules.memory().failure.var;
  return is_backing_up() ? exhausted_variable(why, event.move) : why.event.move.var;
}

bool BoardPainter::is_about_one_value() const {
  return !is_backing_up() && why.event.move.value >= 0 &&
         !Kinds{EventKind::choose, EventKind::unchoose, EventKind::forced}.contains(why.event.kind);
}

void BoardPainter::find_losses() {
  if (why.event.reason == preassigned) return;
  const Move subject = why.event.move;
  // A guess rests on the values before it only if they are taken in order.
  const bool is_guess = !is_backing_up() && why.event.kind == EventKind::choose;
  const bool have_been_tried =
      !rules.memory().is_steered &&
      (is_backing_up() || (is_guess && rules.options().values == Values::ascending));
  const int end =
      is_about_one_value()
          ? subject.value + 1
          : std::min(most_losses, is_guess ? subject.value : network.variables[focus_].size());
  for (Move move{focus_, is_about_one_value() ? subject.value : 0}; move.value < end;
       ++move.value) {
    // Propagation has yet to report such a value, even if it clashes.
    const bool is_still_left = rules.options().propagate != Propagate::none && move != event.move &&
                               then.was_left(move, then.memory().reported);
    std::optional<Objection> objection = is_still_left ? std::nullopt : objection_to(then, move);
    if (objection || have_been_tried) losses.push_back({move, std::move(objection)});
  }
}

void BoardPainter::find_causes() {
  if (is_backjumping()) {
    const std::vector<int>& culprits = rules.memory().failure.culprits;
    cause_variables_.insert(culprits.begin(), culprits.end());
    return;
  }
  if (why.about == Explanation::About::question) {
    for (const Cause& cause : why.causes.because) cause_variables_.insert(cause.move.var);
  }
  if (is_between_events()) {
    const std::vector<int>& scope = network.constraints[arc()->constraint].scope;
    cause_variables_.insert(scope.begin(), scope.end());
  }
  // Only the nearest causes are shown. Asking why leads on to the guesses behind them.
  for (const Loss& loss : losses) {
    if (!loss.objection || why.event.kind == EventKind::choose) continue;
    const std::vector<int>& scope = loss.objection->constraint->scope;
    cause_variables_.insert(scope.begin(), scope.end());
  }
}

void BoardPainter::begin_key() const {
  std::vector<std::string> colors;
  std::string initials;
  for (Move move{0, 0}; move.value < network.variables[0].size() && color_of(move); ++move.value) {
    colors.push_back(network.value_name(move));
    initials += uppercase(colors.back().substr(0, 1));
  }
  if (colors.empty()) {
    scene.add_to_key({"■", "guessed", theme.guess.strong});
  } else if (initials != joined(colors, "")) {
    scene.add_to_key({initials, joined(colors, ", "), theme.ink});
  }
  if (rules.options().propagate == Propagate::arc || !rules.model().assigned.empty()) {
    scene.add_to_key({colors.empty() ? "■" : "◤", "forced", theme.forced.strong,
                      "It was the only value left, or was assigned before the search."});
  }
  scene.add_to_key({"╱", "ruled out", theme.prune.strong,
                    "Beside a struck value is the variable that rules it out."});
  if (!network.unary.empty()) {
    scene.add_to_key({"■", "never allowed", never_allowed_color(theme),
                      "A constraint on this variable alone rules the value out."});
  }
  scene.add_to_key({"▢", "this step", focus_color()});
  scene.add_to_key({"▢", "its causes", theme.ink, "This step follows from what is outlined."});
}

Color BoardPainter::focus_color() const {
  if (is_between_events()) return theme.accent.strong;
  if (is_backing_up() && why.event.kind == EventKind::solution) return theme.undone.strong;
  return is_backjumping() ? theme.prune.strong : tone_of(theme, why).strong;
}

void BoardPainter::note_variables_shown(int count) const {
  if (count < network.size())
    scene.add_to_key(
        {"", fmt::format("{} of {} variables shown", count, network.size()), theme.muted});
}

bool BoardPainter::is_backjumping() const {
  return event.kind == EventKind::unchoose && rules.jumps() &&
         !rules.memory().failure.has_solution && why.about != Explanation::About::question;
}

const Arc* BoardPainter::arc() const {
  if (why.about != Explanation::About::latest) return nullptr;
  int number = nobody;
  if (moment && moment->turn >= 0) {
    number = moment->ac3_log->queue[moment->turn];
  } else if (event.kind == EventKind::remove && rules.options().propagate != Propagate::none) {
    number = rules.trail()[rules.removal_of(event.move)].arc;
  } else if (event.reason == Reason::conflict) {
    number = rules.violated_arc(event.move);
  }
  return number == nobody ? nullptr : &network.arcs[number];
}

bool BoardPainter::has_run_out(int var) const {
  // A student may go back before all the values have been tried.
  return is_backing_up() && var == focus_ &&
         (!rules.memory().is_steered ||
          (why.event.reason == Reason::wipeout && why.event.move.var == var));
}

ValueState BoardPainter::value_state(Move move) const {
  if (rules.value_of(move.var) == move.value)
    return rules.decisions()[rules.age(move.var)].is_guess ? ValueState::guessed
                                                           : ValueState::forced;
  if (!network.allows(move)) return ValueState::never_allowed;
  if (!rules.is_open(move.var)) return ValueState::absent;
  if (is_backing_up() && move.var != focus_ && then.value_of(move.var) == move.value &&
      (move == event.move || cause_variables_.contains(move.var)))
    return ValueState::undone;
  const bool is_refusal = event.kind == EventKind::remove || prunes.contains(event.kind);
  if (is_refusal && event.move == move && !is_between_events()) return ValueState::leaving;
  if (has_run_out(move.var) || !rules.was_left(move, rules.memory().reported) ||
      std::ranges::count(rules.memory().claimed, move, &std::pair<int, Move>::second) > 0)
    return ValueState::gone;
  if (const auto tried = std::ranges::find(input.tried, move, &Event::move);
      tried != input.tried.end())
    return tried->kind == EventKind::reject ? ValueState::gone : ValueState::tried;
  if (event.kind == EventKind::unchoose && event.move == move) return ValueState::tried;
  return event.reason == Reason::innocent && event.move.var == move.var ? ValueState::skipped
                                                                        : ValueState::left;
}

void BoardPainter::draw_card(Rect area, int var, bool with_name) const {
  scene.box(area, 6).fill(theme.card).stroke(theme.rule);
  draw_role(area, var);
  Rect inner = area.inset(std::min(3.F, area.h * 0.04F));
  if (with_name && area.h >= 24) {
    write_fitted(scene, inner.take_top(std::min(22.F, inner.h * 0.38F)), network.name(var),
                 {17, theme.ink, Font::bold, Align::centre});
  }
  if (const std::optional<Move> given = only_value(network, var);
      given &&
      (value_state(*given) == ValueState::left || value_state(*given) == ValueState::undone)) {
    write_fitted(scene, inner, network.value_name(*given),
                 {std::clamp(area.h * 0.6F, 16.F, 44.F), theme.ink, Font::bold, Align::centre});
    return scene.add_to_key({"", "given", theme.ink, "The model allows it no other value."});
  }
  if (rules.is_open(var)) return draw_values(inner, var);
  draw_assigned(inner, {var, rules.value_of(var)}, rules.decisions()[rules.age(var)].is_guess);
}

void BoardPainter::draw_role(Rect area, int var) const {
  HeatMap(input.heat).draw(scene, var, area, 6);
  if (var == focus()) {
    scene.box(area.inset(-1), 7).stroke(focus_color(), 3).tag("focus");
  } else if (cause_variables_.contains(var)) {
    const bool is_undone = rules.is_open(var) && !then.is_open(var);
    scene.box(area.inset(-1), 7).stroke(theme.ink, 2).dashed(is_undone ? 4 : 0).tag("ring", var);
  }
  add_spot(area, {var, -1});
}

void BoardPainter::add_spot(Rect area, Move place) const {
  const std::string name =
      place.value < 0 ? network.variables[place.var].name : move_name(rules, place);
  if (!input.answerable) return scene.hotspot({area, name});
  const bool is_set = std::ranges::count(rules.model().assigned, place.var, &Move::var) > 0;
  const bool is_before_search = input.asking && input.search.counts().guesses() == 0 &&
                                input.search.counts().rejected() == 0 &&
                                input.search.counts().of(Reason::naked_single) == 0;
  if (is_before_search && (place.value < 0 || value_state(place) == ValueState::left)) {
    scene.hotspot({area,
                   name + (is_set && place.value < 0 ? "\nClick for its next value, or none"
                                                     : "\nClick to assign it before the search"),
                   Hotspot::Action::open, 0, place});
  } else {
    scene.answer_spot(area, place, name);
  }
}

void BoardPainter::draw_links(std::span<const Rect> places) const {
  if (focus() == nobody || places[focus()].w == 0) return;
  const Rect target = places[focus()];
  const auto ends = [&](int var) {
    return std::pair(edge_towards(target, places[var].centre()),
                     edge_towards(places[var], target.centre()));
  };
  if (const Arc* revised = arc();
      revised != nullptr && revised->other != nobody && moment && places[revised->other].w > 0) {
    const auto [from, to] = ends(revised->other);
    return scene.arrow(from, to, is_between_events() ? theme.accent.strong : theme.forced.strong, 3,
                       11);
  }
  for (const int var : cause_variables_) {
    if (var == focus() || places[var].w == 0) continue;
    const auto [from, to] = ends(var);
    scene.line(from, to, theme.ink, 2.5F).tag("link", var);
  }
}

}  // namespace backtrack::csp
