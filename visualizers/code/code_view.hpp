// Code, with its current line lit.
#pragma once

#include "core/analysis/explanation.hpp"
#include "visualizers/code/listing.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// The smallest size at which `Font::mono` looks as large as `least_text`.
inline constexpr float code_text = 14.4F;

/// The width of a character of code, and a little more, since the window rounds the size.
inline float code_column(const Scene& scene) {
  return scene.fonts().width("0", Font::mono, code_text) * 1.01F;
}

struct CodeRow {
  std::string_view text;
  std::optional<EventKind> lit = {};
  std::string_view mark = {};  ///< In the margin. A row that is not lit is outlined for it.
  std::string tip = {};  ///< Why it has a bar beside it: a heuristic added it, or it has a bug.
  std::optional<Step> bug = {};  ///< The step at which that shows.
  int number = 0;                ///< Of the line, if the margin shows it.
};

/// It borrows its text from the listing or the recording.
struct CodePage {
  std::vector<CodeRow> rows;
  int focus = 0;  ///< The row to keep in view...
  int top = 0;    ///< ...with those from this one on, if they fit.
  bool is_numbered = false;
  bool is_prose = false;  ///< It may be set in a font that takes less room.
};

CodePage page_of(const Listing& listing, const Event& event, const Explanation& why);
/// The source of a run that `is_recorded`.
CodePage source_page(const Search& search, bool with_bugs);
/// What Run evaluates after the program. It has no rows if there is nothing, or no program.
CodePage call_page(const Search& search);

/// The room that `draw_code` likes; with a `width`, the height that it then needs.
Point code_size(const Scene& scene, const CodePage& page, std::optional<float> width = {});

struct CodeWindow {
  int first = 0;  ///< The first row that shows.
  bool is_whole = true;
};
/// Shows the rows from `first` on, or else those round the focus.
CodeWindow draw_code(Scene& scene, Rect area, const CodePage& page, std::optional<int> first = {});

}  // namespace backtrack
