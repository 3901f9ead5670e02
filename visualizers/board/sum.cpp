#include "visualizers/board/sum.hpp"

#include <fmt/format.h>

namespace backtrack {
namespace {

/// If the vertical line at `x` runs through the area, gives the wider side. Otherwise all of it.
Rect clear_of(float x, Rect area) {
  if (x <= area.x || x >= area.right()) return area;
  return x > area.centre().x ? area.take_left(x - area.x) : area.take_right(area.right() - x);
}

/// "sum = 5 + 3 = 8 > target 7", or as much of it as fits.
std::string equation(const Scene& scene, const Explanation& why, const TextStyle& style,
                     float room) {
  const std::string name = (why.then ? "earlier: " : "") + why.causes.total.name;
  const std::string verdict = against_limit(why.causes.total, why.causes.limit);
  std::string sum;
  for (const Term& term : why.causes.terms) sum += (sum.empty() ? "" : " + ") + term.text;
  for (const std::string& left : {fmt::format("{} = {}", name, sum), sum}) {
    std::string line = fmt::format("{} = {}", left, verdict);
    if (why.causes.terms.size() > 1 && scene.width(line, style) <= room) return line;
  }
  return name + " " + verdict;
}

}  // namespace

std::string against_limit(const Term& total, const std::optional<Term>& limit) {
  if (!limit) return total.text;
  const char sign = total.text == limit->text ? '=' : total.value < limit->value ? '<' : '>';
  return fmt::format("{} {} {} {}", total.text, sign, limit->name, limit->text);
}

void draw_sum(Scene& scene, Rect area, const Explanation& why) {
  const Theme& theme = scene.theme();
  const std::vector<Term>& terms = why.causes.terms;
  const std::optional<Term>& limit = why.causes.limit;
  if (!limit && terms.empty()) return;
  const bool fails = prunes.contains(why.event.kind);
  const Tone verdict = fails                                   ? theme.prune
                       : why.event.kind == EventKind::solution ? theme.solution
                                                               : theme.guess;
  const float text = area.h > sum_bar_height * 1.15F ? 17 : 15;
  const TextStyle heading{text, fails ? verdict.strong : theme.ink, Font::bold, Align::centre};
  scene.inscribe(area.take_top(text + 8), equation(scene, why, heading, area.w), heading);

  const Rect names = area.take_bottom(20);
  const Rect bar = area.inset(2, 2);
  const double reach = limit ? limit->value : 0;
  const double scale = bar.w / std::max({why.causes.total.value, reach, 1e-9});
  const float mark = bar.x + real(reach * scale);
  scene.box(bar, 4).fill(theme.well);
  const auto name = [&](float x, const std::string& words, const TextStyle& style) {
    const float half = scene.width(words, style) / 2 + 1;
    scene.note({std::max(names.x + half, std::min(x, names.right() - half)), names.y + 11}, words,
               style, names);
  };
  if (limit)
    name(mark, limit->name + " " + limit->text,
         {least_text, theme.solution.strong, Font::bold, Align::centre});

  Rect room = bar;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const Rect part = room.take_left(real(terms[i].value * scale));
    if (part.w < 1) continue;
    const bool supposed = terms[i].is_supposed;
    const Tone tone = supposed ? Tone{verdict.strong, fails ? verdict.soft : theme.card}
                      : fails  ? theme.guess
                               : verdict;
    const auto id = static_cast<Step>(i);
    scene.box(part.inset(0.5F, 0), 4).toned(tone, 1.5F).dashed(supposed ? 4 : 0).tag("term", id);
    scene
        .inscribe(clear_of(mark, part).inset(2, 0), terms[i].text,
                  {text, tone.strong, Font::bold, Align::centre})
        .tag("term", id);
    const TextStyle style{least_text, theme.muted, Font::regular, Align::centre};
    if (scene.width(terms[i].name, style) < part.w + 24)
      name(part.centre().x, terms[i].name, style);
  }
  if (limit)
    scene.line({mark, bar.y - 3}, {mark, bar.bottom() + 4}, theme.solution.strong, 4).tag("limit");
}

}  // namespace backtrack
