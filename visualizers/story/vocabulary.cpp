#include "visualizers/story/vocabulary.hpp"

#include "core/search/counts.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::array common_kinds{EventKind::choose, EventKind::forced,   EventKind::reject,
                                  EventKind::cut,    EventKind::unchoose, EventKind::solution};

}  // namespace

void draw_glossary(Scene& scene, Rect area) {
  const Theme& theme = scene.theme();
  const bool wraps = area.w < 700;
  const float height = wraps ? 24 : area.h / 35;
  const float size = height < 19 ? 15 : 16;
  const auto heading = [&](std::string_view text) {
    scene.label(area.take_top(height), text, {15, theme.muted, Font::bold});
  };
  const auto entry = [&](std::string_view mark, std::string_view name, std::string_view meaning,
                         Color color) {
    Rect row = area.take_top(height);
    scene.label(row.take_left(30), mark, {size, color, Font::symbols, Align::centre});
    scene.label(row.take_left(108), name, {size, color, Font::bold});
    if (wraps) {
      area.take_top(
          scene.paragraph({row.x, row.y, row.w, area.h + height}, meaning, {size, theme.ink}) -
          height + 7);
    } else {
      scene.label(row, meaning, {size, theme.ink});
    }
  };
  const auto step = [&](EventKind kind) {
    const EventKindEntry& about = describe(kind);
    entry(about.mark, about.word, about.meaning, theme.tone(kind).strong);
  };
  heading("Steps");
  for (const EventKind kind : common_kinds) step(kind);
  for (const EventKind kind : {EventKind::remove, EventKind::open, EventKind::expand}) step(kind);
  heading("Marks");
  entry("◯", "cause", "A move that the step rests on. A line joins it to what it rules out.",
        theme.ink);
  entry("◌", "was there", "A cause that has been undone, shown while the search backs up.",
        theme.muted);
  entry("△", "fold", "A finished subtree. Its area follows its nodes. A click opens it.",
        theme.muted);
  entry("▼", "shape", "A whole search: across is nodes, down is depth. Grey is the run to beat.",
        theme.guess.strong);
  entry("┃", "limit", "What a sum is held against: the best so far, a capacity or a target.",
        theme.solution.strong);
  entry("♛", "attacker", "In a row with no safe square, the row of the queen that attacks each.",
        theme.prune.strong);
  entry("↓", "call", "In the pseudocode: the recursive call as it is made, or as it returns.",
        theme.accent.strong);
  heading("Words");
  entry("", "heuristic",
        "A rule for what to try first. It changes the work, but no solution is lost.", theme.ink);
  entry("", "domain", "The values that a variable can still take.", theme.ink);
  entry("", "propagation", "Working out what a guess implies, before the next guess.", theme.ink);
  entry("", "support", "A value of a neighbour that agrees with this value.", theme.ink);
  entry("", "frontier", "The nodes that have been made, and wait to be expanded.", theme.ink);
  entry("", "dead end", "Some variable has no value left. Also called a wipeout.", theme.ink);
  entry("", "bound", "The best that any solution below a node could still come to.", theme.ink);
  heading("Counts");
  for (const CountField& field : count_fields)
    entry("", field.name, capitalised(std::string(field.meaning)) + ".", theme.ink);
}

}  // namespace backtrack
