#include "visualizers/problems/csp/painter.hpp"

#include "core/text/wording.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"

namespace backtrack::csp {
namespace {

constexpr float least_pencil = 8;

constexpr auto named_colors =
    std::to_array<std::pair<std::string_view, std::uint32_t>>({{"red", 0xe5484d},
                                                               {"green", 0x3fb36b},
                                                               {"blue", 0x4a8cf0},
                                                               {"yellow", 0xf2cf3a},
                                                               {"orange", 0xf59a3c},
                                                               {"purple", 0xa874e8},
                                                               {"pink", 0xf28cc0},
                                                               {"white", 0xf4f4f4},
                                                               {"grey", 0xa0a4ab},
                                                               {"gray", 0xa0a4ab},
                                                               {"brown", 0xb5835a},
                                                               {"cyan", 0x45c8dc}});
constexpr Color ink_on_color = Color::hex(0x10141c);

std::optional<Color> color_called(const std::string& name) {
  for (const auto& [known, rgb] : named_colors) {
    if (known == lowercase(name)) return Color::hex(rgb);
  }
  return std::nullopt;
}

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

void write_fitted(Scene& scene, Rect area, const std::string& text, TextStyle style) {
  style.size = std::floor(std::min(style.size, area.h * 0.86F));
  const float width = scene.width(text, style);
  if (width > area.w - 2) style.size = std::floor(style.size * (area.w - 2) / width);
  if (style.size >= least_pencil)
    scene.text(area.at(share_before(style.align), 0.5F), text, style).minor =
        style.size < least_text;
}

BoardPainter::BoardPainter(Scene& canvas, const BoardInput& given)
    : scene(canvas),
      theme(canvas.theme()),
      input(given),
      rules(*given.search.rules_as<Rules>()),
      network(rules.network()),
      event(given.search.event()),
      why(given.why()) {
  const std::vector<ArcMoment> moments = arc_moments(rules, event);
  if (input.detail.value_or(0) < std::ssize(moments)) moment = moments[input.detail.value_or(0)];
  if (is_between_events()) return;
  for (const Cause& cause : why.causes.because) cause_variables_.insert(cause.move.var);
  if (is_backjumping()) {
    const auto& culprits = rules.memory().failure.culprits;
    cause_variables_ = {culprits.begin(), culprits.end()};
  }
  // At a dead end, the neighbours that removed its values are causes too, even if unassigned.
  for (const Removal& removal : why.event == event && event.kind == EventKind::cut
                                    ? rules.trail()
                                    : std::span<const Removal>()) {
    const int other = network.arcs[removal.arc].other;
    if (removal.move.var == event.move.var && other != nobody) cause_variables_.insert(other);
  }
  // While an arc is revised, show only the neighbour. Asking why leads on to the guesses behind it.
  if (const Arc* revised = arc(); revised != nullptr && revised->other != nobody)
    cause_variables_ = {revised->other};
}

int BoardPainter::focus() const {
  if (is_between_events() && arc() != nullptr) return arc()->var;
  return is_backjumping() ? rules.memory().failure.var : why.event.move.var;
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
  if (why.about != Explanation::About::failure || var != focus()) return false;
  return rules.jumps() ? !rules.memory().failure.has_solution
                       : why.event.reason == Reason::wipeout && why.step + 1 == input.search.step();
}

ValueState BoardPainter::value_state(Move move) const {
  if (rules.value_of(move.var) == move.value)
    return rules.decisions()[rules.age(move.var)].is_guess ? ValueState::guessed
                                                           : ValueState::forced;
  if (!network.allows(move) || !rules.is_open(move.var)) return ValueState::absent;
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

std::optional<Color> BoardPainter::color_of(Move move) const {
  const Var& var = network.variables[move.var];
  if (var.size() > std::ssize(named_colors)) return std::nullopt;
  for (int value = 0; value < var.size(); ++value) {
    if (color_called(network.value_name({move.var, value}))) continue;
    return numbers_are_colors ? std::optional(Color::hex(named_colors.at(move.value).second))
                              : std::nullopt;
  }
  return color_called(network.value_name(move));
}

BoardPainter::ChipColors BoardPainter::colors_of(Move move, ValueState state) const {
  const std::optional<Color> color = color_of(move);
  const auto assigned_in = [&](Tone tone) {
    return ChipColors{color.value_or(tone.strong), tone.strong, color ? ink_on_color : theme.card};
  };
  const Tone tone = theme.tone(event.kind);
  switch (state) {
    case ValueState::left:
      return color ? ChipColors{*color, {}, ink_on_color}
                   : ChipColors{theme.well, theme.rule, theme.ink};
    case ValueState::leaving:
      return {color ? mix(*color, theme.card, 0.8F) : tone.soft, tone.strong, tone.strong};
    case ValueState::skipped: return {theme.accent.soft, theme.accent.strong, theme.accent.strong};
    case ValueState::guessed: return assigned_in(theme.guess);
    case ValueState::forced: return assigned_in(theme.forced);
    default: return {{}, theme.rule, theme.faint};
  }
}

void BoardPainter::draw_pencil_mark(Rect area, Move move) const {
  const std::size_t before = scene.shapes().size();
  write_fitted(scene, area.inset(-1), network.value_name(move),
               {11, theme.ink, Font::medium, Align::centre});
  if (scene.shapes().size() == before)
    scene.circle(area.centre(), std::min(area.w, area.h) * 0.3F).fill(theme.muted);
}

void BoardPainter::draw_chip(Rect area, Move move, ValueState state, float size) const {
  const auto [fill, outline, ink] = colors_of(move, state);
  const bool is_leaving = state == ValueState::leaving;
  // Chips this small are pencil marks, which show only the values that are left.
  if (size < 11 && state == ValueState::gone) return;
  if (size < 11 && state == ValueState::left && !color_of(move))
    return draw_pencil_mark(area, move);
  const float radius = std::min(4.F, area.h / 4);
  scene.box(area, radius)
      .fill(fill)
      .stroke(outline, is_leaving ? 2.F : 1.F)
      .dashed(state == ValueState::skipped ? 3 : 0);
  const std::string name = network.value_name(move);
  write_fitted(scene, area, color_of(move) ? uppercase(name.substr(0, 1)) : name,
               {size, ink, ink == theme.faint ? Font::regular : Font::bold, Align::centre});
  if (state == ValueState::gone || is_leaving) {
    const Rect stroke =
        Rect::around(area.centre(), std::min(area.w, area.h * 1.6F), area.h).inset(1.5F);
    scene.line(stroke.at(0, 1), stroke.at(1, 0), ink, is_leaving ? 2.F : 1.F);
  }
  // The user has assigned it, but the search has not played it yet.
  if (rules.is_open(move.var) && std::ranges::count(rules.model().assigned, move) > 0)
    scene.box(area.inset(-1), radius).stroke(theme.forced.strong, 2).dashed(3);
}

void BoardPainter::draw_summary(Rect area, int var,
                                const std::function<ValueState(Move)>& state_of_value) const {
  std::vector<Move> left;
  for (Move move{var, 0}; move.value < network.variables[var].size() && area.h >= 12;
       ++move.value) {
    if (state_of_value(move) == ValueState::left) left.push_back(move);
  }
  std::string text = fmt::format("{} left", left.size());
  if (!left.empty() && area.w > 130)
    text += fmt::format(", {} to {}", network.value_name(left.front()),
                        network.value_name(left.back()));
  write_fitted(scene, area, text, {least_text, theme.muted, Font::regular, Align::centre});
}

void BoardPainter::draw_values(Rect area, int var,
                               const std::function<ValueState(Move)>& state_of_value,
                               bool is_clickable) const {
  const int count = network.variables[var].size();
  float widest = 1;  // In ems.
  for (int value = 0; value < count && count <= 200 && !color_of({var, 0}); ++value)
    widest = std::max(
        widest, scene.width(network.value_name({var, value}), {20, {}, Font::bold}) / 20 + 0.3F);
  const auto size_with = [&](int rows) {
    const int columns = (count + rows - 1) / rows;
    return std::min(area.h / real(rows) / 1.2F, area.w / real(columns) / widest);
  };
  int rows = 1;
  while (rows < count && size_with(rows + 1) > size_with(rows)) ++rows;
  if (count == 0 || count > 200 || size_with(rows) < 4)
    return draw_summary(area, var, state_of_value);
  const int columns = (count + rows - 1) / rows;
  const float size = std::min(size_with(rows), 22.F);
  const Rect block =
      Rect::around(area.centre(), std::min(area.w, real(columns) * (widest + 0.9F) * size),
                   std::min(area.h, real(rows) * 1.9F * size));
  for (int value = 0; value < count; ++value) {
    const Rect cell = block.cell(value / columns, value % columns, rows, columns);
    const ValueState state = state_of_value({var, value});
    if (state == ValueState::absent) {
      scene.box(cell.inset(size > 12 ? 1.5F : 0.5F), 2).fill(theme.well.faded(0.45F));
    } else {
      draw_chip(cell.inset(size > 12 ? 1.5F : 0.5F), {var, value}, state, size);
    }
    if (is_clickable && rules.is_open(var)) add_spot(cell, {var, value});
  }
}

void BoardPainter::draw_values(Rect area, int var) const {
  draw_values(area, var, [this](Move move) { return value_state(move); });
}

void BoardPainter::draw_assigned(Rect area, Move move, bool is_guess) const {
  const Tone tone = is_guess ? theme.guess : theme.forced;
  const std::optional<Color> color = color_of(move);
  scene.box(area, 5).fill(color.value_or(tone.soft));
  if (!is_guess) draw_forced_flag(scene, area, 0);
  write_fitted(scene, area.inset(2, 0), network.value_name(move),
               {std::clamp(area.h * 0.6F, 16.F, 44.F), color ? ink_on_color : tone.strong,
                Font::bold, Align::centre});
}

void BoardPainter::draw_card(Rect area, int var, bool with_name) const {
  scene.box(area, 6).fill(theme.card).stroke(theme.rule);
  draw_role(area, var);
  Rect inner = area.inset(std::min(3.F, area.h * 0.04F));
  if (with_name && area.h >= 24) {
    write_fitted(scene, inner.take_top(std::min(22.F, inner.h * 0.45F)), network.name(var),
                 {17, theme.ink, Font::bold, Align::centre});
  }
  if (const std::optional<Move> given = only_value(network, var);
      given && value_state(*given) == ValueState::left) {
    return write_fitted(
        scene, inner, network.value_name(*given),
        {std::clamp(area.h * 0.6F, 16.F, 44.F), theme.ink, Font::bold, Align::centre});
  }
  if (rules.is_open(var)) return draw_values(inner, var);
  draw_assigned(inner, {var, rules.value_of(var)}, rules.decisions()[rules.age(var)].is_guess);
}

void BoardPainter::draw_role(Rect area, int var) const {
  HeatMap(input.heat).draw(scene, var, area, 6);
  if (var == focus()) {
    const bool is_jump =
        event.kind == EventKind::unchoose && why.about != Explanation::About::question;
    const Tone tone = is_between_events()        ? theme.accent
                      : is_jump && rules.jumps() ? theme.prune
                                                 : tone_of(theme, why);
    scene.box(area.inset(-1), 7).stroke(tone.strong, 3).tag("focus");
  } else if (cause_variables_.contains(var) || (arc() != nullptr && arc()->other == var)) {
    const bool is_undone = rules.is_open(var) && why.about == Explanation::About::failure;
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
