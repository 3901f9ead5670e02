// Draws a listing or a recorded program's source, with the current line highlighted.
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
  /// A sign in the margin. A row that has one and is not lit is outlined.
  std::string_view mark = {};
  /// Explains the bar beside the row: a heuristic added it, or it has a bug.
  std::string tip = {};
  bool has_bug = false;
  int number = 0;  ///< The line number, or 0 if the margin shows none.
  int statement_line =
      0;  ///< If a statement starts here: the target of a hotspot that goes to its next run.
};

/// The rows to draw. Their text belongs to the listing or the recording, which must outlive them.
struct CodePage {
  std::vector<CodeRow> rows;
  int focus = 0;  ///< The row to keep in view.
  int top = 0;    ///< The row to start at, if the focus is then still in view.
  bool is_numbered = false;
  bool is_prose = false;  ///< It is pseudocode, which may be set in a narrower font.
  float scale = 1;        ///< More than 1 for a projector.
};

CodePage page_of(const Listing& listing, const Event& event, const Explanation& why);
/// The source of a recorded program. The search must be the replay of one.
CodePage source_page(const Search& search, std::optional<int> detail, bool with_bugs);
/// The expression that is evaluated after a recorded program. It has no rows if there is none.
CodePage call_page(const Search& search);

/// The size that shows the whole page. Given a `width`, the height allows for wrapping to it.
Point code_size(const Scene& scene, const CodePage& page, std::optional<float> width = {});

struct CodeWindow {
  int first = 0;  ///< The first row that shows.
  bool is_whole = true;
};
/// Shows the rows from `first` on, or else those round the focus.
CodeWindow draw_code(Scene& scene, Rect area, const CodePage& page, std::optional<int> first = {});

}  // namespace backtrack
