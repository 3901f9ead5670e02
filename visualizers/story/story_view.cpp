#include "visualizers/story/story_view.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr float code_row_height = 23;

/// Each kind of event has a shape as well as a colour.
std::string mark_of(EventKind kind) {
  switch (kind) {
    case EventKind::choose: return "●";
    case EventKind::unchoose: return "↩";
    case EventKind::reject: return "✕";
    case EventKind::cut: return "■";
    case EventKind::forced: return "◤";
    case EventKind::solution: return "✓";
    case EventKind::deepen: return "↻";
    default: return "○";
  }
}

}  // namespace

std::string headline(const Event& event) {
  if (event.kind == EventKind::forced) return "FORCED BY PROPAGATION";
  std::string text(name(event.kind));
  if (event.reason != Reason::none) text += fmt::format(" · {}", name(event.reason));
  return uppercase(text);
}

Caption caption_of(const Search& search) {
  if (const Ending* ending = search.ending())
    return {ending->headline, ending->text,
            ending->is_fault ? EventKind::cut : EventKind::solution};
  return {headline(search.event()), search.sentence(), search.event().kind};
}

void draw_caption(Scene& scene, Rect area, const Caption& caption) {
  const Tone tone = scene.theme().tone(caption.kind);
  scene.box(area, 8).fill(tone.soft);
  Rect inner = area.inset(12, 6);
  scene.label(inner.take_top(19), caption.headline, {12.5F, tone.strong, Font::bold});
  TextStyle style{area.w > 800 ? 19.F : 15.5F, scene.theme().ink};
  while (style.size > 12 && scene.paragraph_height(inner.w, caption.text, style) > inner.h + 1) {
    style.size -= 0.5F;
  }
  const float height = std::min(inner.h, scene.paragraph_height(inner.w, caption.text, style));
  inner.take_top(std::min((inner.h - height) / 2, 4.F));
  scene.paragraph(inner, caption.text, style);
}

float code_height(const Pseudocode& code) { return real(code.lines().size()) * code_row_height; }

void draw_code(Scene& scene, Rect area, const Pseudocode& code, const Event& event) {
  const Theme& theme = scene.theme();
  const float row_height = std::min(code_row_height, area.h / real(code.lines().size()));
  float size = row_height * 0.64F;
  for (const CodeLine& line : code.lines()) {
    size = std::min(size, (area.w - 14) / scene.fonts().width(line.text, Font::mono, 1));
  }
  const auto lit = std::ranges::find_if(
      code.lines(), [&](const CodeLine& line) { return line.is_lit_by(event); });
  const Tone tone = theme.tone(event.kind);
  if (lit != code.lines().end()) {
    const float y = area.y + real(lit - code.lines().begin()) * row_height;
    scene.box({area.x, y, area.w, row_height}, 4).fill(tone.soft).tag("lit line");
    scene.box({area.x, y, 3, row_height}).fill(tone.strong).tag("lit bar");
  }
  for (auto line = code.lines().begin(); line != code.lines().end(); ++line) {
    scene.text(area.take_top(row_height).at(0, 0.5F) + Point{9, 0}, line->text,
               {size, line == lit ? tone.strong : theme.ink, Font::mono});
  }
}

void draw_call_stack(Scene& scene, Rect area, const Search& search) {
  const Theme& theme = scene.theme();
  const int rows = std::max(2, static_cast<int>(area.h / list_row_height));
  const int first = search.depth() < rows ? 0 : search.depth() - rows + 2;
  if (first > 0) {
    scene.label(area.take_top(list_row_height).inset(8, 0),
                fmt::format("{} above", count_of(first, "call")), {13, theme.muted});
  }
  for (int depth = first; depth <= search.depth(); ++depth) {
    const PathNode node = search.node_at(depth);
    const bool current = depth == search.depth();
    Rect row = area.take_top(list_row_height);
    if (current) scene.box(row, 4).fill(theme.guess.soft);
    scene.hotspot({row, "Click to go to step " + with_commas(node.entered), Hotspot::Action::go_to,
                   node.entered});
    row = row.inset(6, 0);
    scene.label(row.take_left(search.depth() < 1000 ? 30 : 50), std::to_string(depth),
                {13, theme.muted});
    if (!node.forced.empty()) {
      scene.label(row.take_right(74), fmt::format("+{} forced", node.forced.size()),
                  {13, theme.forced.strong, Font::regular, Align::right});
    }
    scene.label(
        row, depth == 0 ? "the first call" : search.move_name(node.move),
        {14, current ? theme.guess.strong : theme.ink, current ? Font::bold : Font::regular});
  }
}

void draw_log(Scene& scene, Rect area, std::span<const LogLine> lines, Step now) {
  const Theme& theme = scene.theme();
  if (lines.empty()) return;
  const TextStyle number{13, theme.muted, Font::regular, Align::right};
  const float number_width =
      std::max(22.F, scene.width(with_commas(lines.back().step), number) + 2);
  for (const LogLine& line : lines) {
    const Tone tone = theme.tone(line.event.kind);
    const float opacity = line.step > now ? 0.5F : 1;
    Rect row = area.take_top(list_row_height);
    if (line.step == now) scene.box(row, 4).fill(tone.soft);
    scene.hotspot({row, line.sentence, Hotspot::Action::go_to, line.step});
    row = row.inset(6, 0);
    scene.label(row.take_left(number_width), with_commas(line.step), number);
    scene.label(row.take_left(26), mark_of(line.event.kind),
                {12, tone.strong.faded(opacity), Font::symbols, Align::centre});
    scene.label(row.take_left(72), name(line.event.kind),
                {13.5F, tone.strong.faded(opacity), Font::medium});
    const bool why = prunes.contains(line.event.kind);
    scene.label(row,
                fmt::format("{}{}{}", line.move, why && !line.move.empty() ? " · " : "",
                            why ? name(line.event.reason) : ""),
                {13.5F, theme.ink.faded(opacity)});
  }
}

}  // namespace backtrack
