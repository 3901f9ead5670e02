// The search in words: the sentence, the call stack and the event log.
#pragma once

#include <span>
#include <string>

#include "visualizers/board/problem_view.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// "REJECTED: CONFLICT"
std::string headline(const Search& search);

struct Caption {
  std::string headline;
  std::string text;
  EventKind kind = EventKind::start;  ///< For the colour.
  std::string_view mark = {};         ///< If not that of the kind.
};
/// On the latest event, or the ending of a run that was judged.
Caption caption_of(const Search& search);
/// The same; but while the search backs up, the headline says what from.
Caption caption_of(const Search& search, const Explanation& why);
Caption caption_of(const Explanation& reply);
/// At the last step. `shows_answer` is whether the board has gone back to the answer.
Caption closing_caption(const Search& search, bool shows_answer);

inline constexpr float sentence_size = 18;
/// Of a caption whose sentence has this many lines at that size.
constexpr float caption_height(int lines) {
  return 30 + real(lines) * sentence_size * Scene::line_spacing;
}
/// A sentence that is too long for `area` shrinks.
void draw_caption(Scene& scene, Rect area, const Caption& caption);

/// The innermost calls that fit, the current one last, each with its variables.
void draw_call_stack(Scene& scene, Rect area, const Search& search, const Outline& outline);

struct LogLine {
  Step step = 0;
  EventKind kind = EventKind::start;
  std::string_view word;  ///< "rejected"
  std::string subject;    ///< "r1c2 = 3 · conflict"
  std::string sentence;
};
/// Of the search's latest event.
LogLine log_line(const Search& search);
inline constexpr float list_row_height = 22;
void draw_log(Scene& scene, Rect area, std::span<const LogLine> lines, Step now);

}  // namespace backtrack
