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
  std::string_view mark = {};         ///< Replaces the usual mark of that kind.
};
/// The caption of the latest event, or the ending of a run that has one.
Caption caption_of(const Search& search);
/// Like the function above, but while the search backs up, the headline also names the failure.
Caption caption_of(const Search& search, const Explanation& why);
/// The caption that answers a question why.
Caption caption_of(const Explanation& why);
/// The caption of the last step. `shows_answer` is whether the board has gone back to the answer.
Caption closing_caption(const Search& search, bool shows_answer);

inline constexpr float sentence_size = 18;
/// The height of a caption whose sentence has this many lines at that size.
constexpr float caption_height(int lines) {
  return 30 + real(lines) * sentence_size * Scene::line_spacing;
}
/// A sentence that is too long for `area` shrinks.
void draw_caption(Scene& scene, Rect area, const Caption& caption);

/// Draws the innermost calls that fit, each with its variables. The current call comes last.
void draw_call_stack(Scene& scene, Rect area, const Search& search, const Outline& outline);

struct LogLine {
  Step step = 0;
  EventKind kind = EventKind::start;
  std::string_view word;  ///< "rejected"
  std::string subject;    ///< "r1c2 = 3 · conflict"
  std::string sentence;
};
/// The log's line for the search's latest event.
LogLine log_line(const Search& search);
inline constexpr float list_row_height = 22;
void draw_log(Scene& scene, Rect area, std::span<const LogLine> lines, Step now);

}  // namespace backtrack
