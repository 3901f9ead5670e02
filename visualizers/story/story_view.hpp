// The search in words: the sentence, the pseudocode, the call stack and the event log.
#pragma once

#include <span>
#include <string>

#include "core/search/search.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// "PRUNE · CONFLICT"
std::string headline(const Event& event);

struct Caption {
  std::string headline;
  std::string text;
  EventKind kind = EventKind::start;  ///< For the colour.
};
/// On the latest event, or the ending of a run that was judged.
Caption caption_of(const Search& search);
void draw_caption(Scene& scene, Rect area, const Caption& caption);

/// The height at which `draw_code` needs no shrinking.
float code_height(const Pseudocode& code);
void draw_code(Scene& scene, Rect area, const Pseudocode& code, const Event& event);

/// The innermost calls that fit, the current one last.
void draw_call_stack(Scene& scene, Rect area, const Search& search);

struct LogLine {
  Step step = 0;
  Event event;
  std::string move;  ///< The name of its move, if it has one.
  std::string sentence;
};
inline constexpr float list_row_height = 22;
void draw_log(Scene& scene, Rect area, std::span<const LogLine> lines, Step now);

}  // namespace backtrack
