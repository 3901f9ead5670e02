// The call stack of a listing or a recorded program, and what the program has printed.
#pragma once

#include "visualizers/code/listing.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct CallFrame {
  int depth = 0;
  Step entered = 0;
  std::string call;         ///< "solve(row=2)"
  std::string locals = {};  ///< "col=1"
  std::string result = {};  ///< "returns False", if this step ends it.
};
/// The innermost `count` calls. The last is the one that has just returned, if one has.
std::vector<CallFrame> frames_of(const Search& search, std::optional<int> detail, Language language,
                                 int count);
void draw_frames(Scene& scene, Rect area, std::span<const CallFrame> frames);

/// What a recorded program prints. It is empty for any other run.
struct Output {
  std::span<const std::string> whole = {};
  std::span<const std::string> so_far = {};
  std::ptrdiff_t earlier = 0;  ///< The number of lines that were printed before the latest step.
  bool is_over = false;        ///< The program has ended.
};
Output output_of(const Search& search, std::optional<int> detail);

struct OutputRow {
  std::string text;
  std::ptrdiff_t line = 0;
};
/// The end of the output, wrapped to the width, in at most `most` rows.
std::vector<OutputRow> output_rows(const Scene& scene, float width,
                                   std::span<const std::string> lines, std::size_t most);

/// Draws the latest lines that fit, and marks those that this step printed.
void draw_output(Scene& scene, Rect area, const Output& output);

}  // namespace backtrack
