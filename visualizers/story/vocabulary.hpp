// The one vocabulary of headlines, legend, log and glossary. Each word has a colour and a shape.
#pragma once

#include "core/search/counts.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct Word {
  EventKind kind;
  std::string_view mark;
  std::string_view name;
  std::string_view meaning;
};

inline constexpr std::array<Word, event_kind_count> vocabulary{{
    {EventKind::start, "○", "start", "Nothing has been tried yet."},
    {EventKind::choose, "●", "guess",
     "The search picks a value and calls itself. Each call is a node."},
    {EventKind::unchoose, "↩", "undone",
     "The call has returned, so its guess and all that it forced are taken back."},
    {EventKind::reject, "✕", "rejected", "A candidate fails the test, and is never entered."},
    {EventKind::cut, "■", "cut",
     "A node is given up on entry: it is a dead end, or cannot beat the best."},
    {EventKind::forced, "◤", "forced",
     "Only one move is possible, so propagation makes it with no guess."},
    {EventKind::solution, "✓", "solution", "Everything is decided. When optimising: a new best."},
    {EventKind::deepen, "↻", "deepen", "The search starts again with a higher limit."},
    {EventKind::remove, "⊘", "removed",
     "Propagation takes a value that has no support out of a domain."},
    {EventKind::open, "◆", "opened",
     "A child is made. Unless it is cut, it waits on the frontier for its turn."},
    {EventKind::expand, "▶", "expanded",
     "A node leaves the frontier, and all its children are made."},
}};

constexpr const Word& word_for(EventKind kind) {
  return vocabulary.at(static_cast<std::size_t>(kind));
}

/// "too heavy", where a trace says "overweight".
std::string_view plain_name(Reason reason);

/// The six words that every search has, in a row. Returns the width that it took.
float draw_legend(Scene& scene, Rect area, const Counts& run);

/// Those words with their meanings, the marks on the boards, and the counts.
void draw_glossary(Scene& scene, Rect area);

}  // namespace backtrack
