// Draws the values of one variable as chips.
#include "core/text/wording.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/csp/painter.hpp"
#include "visualizers/problems/csp/phrases.hpp"

namespace backtrack::csp {
namespace {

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

}  // namespace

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
    case ValueState::never_allowed: return {never_allowed_color(theme), {}, theme.muted};
    case ValueState::undone: return {theme.undone.soft, theme.ink, theme.ink};
    default: return {{}, theme.rule, move.var == focus_ ? theme.muted : theme.faint};
  }
}

void BoardPainter::draw_pencil_mark(Rect area, Move move) const {
  if (!write_fitted(scene, area.inset(-1), network.value_name(move),
                    {11, theme.ink, Font::medium, Align::centre})) {
    scene.circle(area.centre(), std::min(area.w, area.h) * 0.3F).fill(theme.muted);
    scene.add_to_key({"•", "a value left", theme.muted});
  }
}

Rect BoardPainter::write_culprit(Rect chip, Move move, float value_width) const {
  constexpr float least_room = 19;
  const bool is_beside = chip.w - value_width >= least_room;
  if (!is_beside && (chip.h < 24 || chip.w < least_room)) return chip;
  const std::optional<Objection> objection = objection_to(move.var == focus_ ? then : rules, move);
  // Several culprits have no room here. The strip under the board has them.
  if (!objection || objection->constraint->scope.size() != 2) return chip;
  const std::vector<int>& pair = objection->constraint->scope;
  Rect rest = chip;
  const Rect place =
      is_beside ? rest.take_right(chip.w - value_width) : rest.take_bottom(chip.h * 0.45F);
  return write_fitted(scene, place, network.name(pair[0] == move.var ? pair[1] : pair[0]),
                      {least_text, move.var == focus_ ? theme.ink : theme.muted, Font::regular,
                       Align::centre})
             ? rest
             : chip;
}

void BoardPainter::draw_chip(Rect area, Move move, ValueState state, float size) const {
  using enum ValueState;
  const auto [fill, outline, ink] = colors_of(move, state);
  const bool is_struck = state == gone || state == leaving;
  // Chips this small are pencil marks, which leave out lost values, except in the focus.
  if (size < 11 && state == gone && move.var != focus_) return;
  if (size < 11 && state == left && !color_of(move)) return draw_pencil_mark(area, move);
  const float radius = std::min(4.F, area.h / 4);
  scene.box(area, radius)
      .fill(fill)
      .stroke(outline, state == leaving || state == undone ? 2.F : 1.F)
      .dashed(state == skipped || state == undone ? 3 : 0);
  const std::string name =
      color_of(move) ? uppercase(network.value_name(move).substr(0, 1)) : network.value_name(move);
  const TextStyle style{is_struck ? std::min(size, 18.F) : size, ink,
                        ink == theme.faint ? Font::regular : Font::bold, Align::centre};
  const Rect face = is_struck ? write_culprit(area, move, scene.width(name, style) + 6) : area;
  write_fitted(scene, face, name, style);
  if (is_struck)
    strike(scene, face, state == gone && move.var == focus_ ? theme.prune.strong : ink,
           move.var == focus_ ? 1.6F : 1.F);
  if (state == undone) scene.add_to_key({"┅", "undone", theme.ink});
  if (state == tried) scene.add_to_key({"", "tried", theme.faint});
  if (state == skipped) scene.add_to_key({"┅", "jumped over", theme.accent.strong});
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
  const TextStyle style{18, theme.ink, Font::regular, Align::centre};
  if (left.empty()) return void(write_fitted(scene, area, "none", style));
  const std::string least = network.value_name(left.front());
  const std::string ends =
      left.size() == 1 ? least : least + ".." + network.value_name(left.back());
  if (!write_fitted(scene, area, ends, style)) {
    write_fitted(scene, area, fmt::format("{} left", left.size()), style);
  } else if (left.size() > 1) {
    scene.add_to_key({"a..b", "least and greatest value left", theme.ink});
  }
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
  // Beyond a large Sudoku's digits, pencil marks say less than the two ends do.
  if (count == 0 || count > 200 || size_with(rows) < (count > 16 ? 11.F : 4.F))
    return draw_summary(area, var, state_of_value);
  const int columns = (count + rows - 1) / rows;
  const float size = std::min(size_with(rows), 22.F);
  const Rect block =
      Rect::around(area.centre(), std::min(area.w, real(columns) * (widest + 2.2F) * size),
                   std::min(area.h, real(rows) * 2.2F * size));
  for (int value = 0; value < count; ++value) {
    const Rect cell = block.cell(value / columns, value % columns, rows, columns);
    const ValueState state = state_of_value({var, value});
    if (state == ValueState::absent) {
      scene.box(cell.inset(size > 12 ? 1.F : 0.5F), 2).fill(theme.well.faded(0.45F));
    } else {
      draw_chip(cell.inset(size > 12 ? 1.F : 0.5F), {var, value}, state, size);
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

}  // namespace backtrack::csp
